//! Translating without making anyone wait for long, and without holding a database connection.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use actix_web::rt::spawn;
use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout, timeout_at};

use super::cache;
use super::server::TranslationServer;
use crate::accounts::links::hash;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::http::outgoing::apart;
use crate::base::language::Language;

const CALLS_AT_ONCE: usize = 4;
/// A text that has waited this long for its turn is dropped. Its reader's screen asks again.
const LONGEST_QUEUE: Duration = Duration::from_secs(20);

#[derive(Clone)]
pub struct Translator(Arc<Semaphore>);

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Original {
    pub text: String,
    pub from: Language,
    pub to: Language,
}

#[derive(Default)]
pub struct Translated {
    /// Whether the school has named a server.
    pub is_on: bool,
    /// It lacks a text that needs no translation, or that came back the same.
    pub texts: HashMap<Original, String>,
    /// Whether the server failed at a text, or has not answered yet.
    pub is_incomplete: bool,
}

impl Default for Translator {
    fn default() -> Self {
        Self(Arc::new(Semaphore::new(CALLS_AT_ONCE)))
    }
}

impl Original {
    fn key(&self) -> Vec<u8> {
        hash(&format!(
            "{} {} {}",
            self.from.code(),
            self.to.code(),
            self.text
        ))
    }
}

impl Translator {
    /// Gives what is stored, and what the server answers within `patience`. A later answer is stored
    /// for the next request.
    pub async fn translate(
        &self,
        db: &Db,
        originals: Vec<Original>,
        patience: Duration,
    ) -> ApiResult<Translated> {
        let deadline = Instant::now() + patience;
        let keys = Vec::from_iter(originals.iter().map(Original::key));
        let loading =
            db.run(move |conn| Ok((TranslationServer::load(conn)?, cache::find(conn, &keys)?)));
        let (Some(server), stored) = loading.await? else {
            return Ok(Translated::default());
        };
        let (mut texts, mut asked) = (HashMap::new(), HashMap::new());
        let is_needed =
            |it: &Original| server.can_translate(it.from, it.to) && !it.text.trim().is_empty();
        for original in originals.into_iter().filter(is_needed) {
            if let Some(text) = stored.get(&original.key()) {
                texts.insert(original, text.clone());
            } else {
                let ask = || {
                    spawn(
                        self.clone()
                            .ask(db.clone(), server.clone(), original.clone()),
                    )
                };
                asked.entry(original.clone()).or_insert_with(ask);
            }
        }
        let mut is_incomplete = false;
        for (original, answer) in asked {
            match timeout_at(deadline, answer).await {
                Ok(Ok(Some(text))) => _ = texts.insert(original, text),
                _ => is_incomplete = true,
            }
        }
        texts.retain(|original, text| original.text.trim() != text.trim());
        Ok(Translated {
            is_on: true,
            texts,
            is_incomplete,
        })
    }

    async fn ask(self, db: Db, server: TranslationServer, original: Original) -> Option<String> {
        let _turn = timeout(LONGEST_QUEUE, self.0.acquire()).await.ok()?.ok()?;
        // A whole class reads the same homework, so another reader's request may have brought it.
        let (key, wanted) = (original.key(), [original.key()]);
        let stored = db
            .run(move |conn| Ok(cache::find(conn, &wanted)?))
            .await
            .ok()?;
        if let Some(text) = stored.into_values().next() {
            return Some(text);
        }
        let asking = apart(move || server.translate(&original.text, original.from, original.to));
        // The server's own words stay out of the log, since they may quote the text.
        let text = asking
            .await
            .ok()?
            .inspect_err(|_| tracing::warn!("the translation server failed"))
            .ok()?;
        let storing = db.run(move |conn| Ok(cache::store(conn, &key, &text).map(|_| text)?));
        storing.await.ok()
    }
}
