//! A server with LibreTranslate's `GET /languages` and `POST /translate`. These calls block.

use std::collections::BTreeMap;
use std::time::Duration;

use anyhow::{Context, bail};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::VariantArray;
use ureq::http::Response;
use ureq::{Agent, Body};

use crate::base::checks::clip;
use crate::base::db::json_column::stored_as_json;
use crate::base::db::schema::installation;
use crate::base::http::outgoing;
use crate::base::language::Language;

/// A server without a graphics card takes seconds for a long text.
const TIMEOUT: Duration = Duration::from_secs(30);
const TEST_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_ANSWER_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug, Serialize, Deserialize, AsExpression, FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Jsonb)]
#[serde(rename_all = "camelCase")]
pub struct TranslationServer {
    pub url: String,
    pub api_key: Option<String>,
    /// What it calls each of our languages that it has.
    pub codes: BTreeMap<Language, String>,
}

stored_as_json!(TranslationServer);

impl TranslationServer {
    pub fn load(conn: &mut PgConnection) -> QueryResult<Option<Self>> {
        installation::table
            .select(installation::translation)
            .first(conn)
    }

    /// Asks which languages it has, and has it translate one word, which tests the key.
    pub fn try_out(url: String, api_key: Option<String>) -> anyhow::Result<Self> {
        let agent = outgoing::agent(TEST_TIMEOUT);
        let listed = read(agent.get(format!("{url}/languages")).call()?)?;
        let listed = listed.as_array().context("it gives no list of languages")?;
        let theirs = Vec::from_iter(listed.iter().filter_map(|it| it["code"].as_str()));
        let named = |ours: &Language| {
            // Later releases of LibreTranslate call Simplified Chinese `zh-Hans`.
            let is_it = |code: &&&str| {
                **code == ours.code() || (*ours == Language::Zh && **code == "zh-Hans")
            };
            Some((*ours, (*theirs.iter().find(is_it)?).into()))
        };
        let codes: BTreeMap<_, _> = Language::VARIANTS.iter().filter_map(named).collect();
        let other = codes.keys().copied().find(|it| *it != Language::En);
        let other = other.filter(|_| codes.contains_key(&Language::En));
        let other = other.context("it lacks English, or has none of the families' languages")?;
        let server = Self {
            url,
            api_key,
            codes,
        };
        server.ask(&agent, "Hello", Language::En, other)?;
        Ok(server)
    }

    pub fn can_translate(&self, from: Language, to: Language) -> bool {
        from != to && self.codes.contains_key(&from) && self.codes.contains_key(&to)
    }

    pub fn translate(&self, text: &str, from: Language, to: Language) -> anyhow::Result<String> {
        self.ask(&outgoing::agent(TIMEOUT), text, from, to)
    }

    fn ask(
        &self,
        agent: &Agent,
        text: &str,
        from: Language,
        to: Language,
    ) -> anyhow::Result<String> {
        let mut body = json!({"q": text, "source": self.codes.get(&from), "target": self.codes.get(&to), "format": "text"});
        if let Some(key) = &self.api_key {
            body["api_key"] = key.as_str().into();
        }
        let answer = read(
            agent
                .post(format!("{}/translate", self.url))
                .send_json(body)?,
        )?;
        let translated = answer["translatedText"]
            .as_str()
            .filter(|it| !it.trim().is_empty());
        Ok(translated
            .context("it gives no translation")?
            .replace('\0', ""))
    }
}

fn read(mut response: Response<Body>) -> anyhow::Result<Value> {
    let answer = response
        .body_mut()
        .with_config()
        .limit(MAX_ANSWER_BYTES)
        .read_json::<Value>();
    if !response.status().is_success() {
        let words = answer.unwrap_or_default();
        bail!(
            "it answers {} {}",
            response.status(),
            clip(words["error"].as_str().unwrap_or_default())
        );
    }
    answer.context("its answer is not a translation server's")
}
