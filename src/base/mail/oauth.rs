//! Access tokens for XOAUTH2, by OAuth's client credentials grant (RFC 6749, section 4.4).

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use serde_json::Value;
use ureq::Agent;
use url::Url;

use crate::base::config::{MailOptions, given};
use crate::base::http::outgoing;

const MICROSOFT_SCOPE: &str = "https://outlook.office365.com/.default";
const TIMEOUT: Duration = Duration::from_secs(20);
/// A token is replaced this long before it expires.
const MARGIN: Duration = Duration::from_secs(60);

pub struct OAuthClient {
    agent: Agent,
    token_url: Url,
    id: String,
    secret: String,
    scope: String,
    kept: Mutex<Option<Token>>,
}

struct Token {
    value: String,
    fetched_at: Instant,
    lifetime: Duration,
}

impl OAuthClient {
    pub fn from_options(options: &MailOptions) -> anyhow::Result<Option<Self>> {
        let (url, id, secret) = match (
            given(&options.smtp_oauth_token_url),
            given(&options.smtp_oauth_client_id),
            given(&options.smtp_oauth_client_secret),
        ) {
            (None, None, None) => return Ok(None),
            (Some(url), Some(id), Some(secret)) => (url, id, secret),
            _ => bail!(
                "--smtp-oauth-token-url, --smtp-oauth-client-id and --smtp-oauth-client-secret \
                 are needed together"
            ),
        };
        let token_url = Url::parse(url).context("cannot use --smtp-oauth-token-url")?;
        ensure!(
            outgoing::is_private(&token_url),
            "--smtp-oauth-token-url must start with https://"
        );
        let scope = given(&options.smtp_oauth_scope).unwrap_or(MICROSOFT_SCOPE);
        Ok(Some(Self {
            agent: outgoing::agent(TIMEOUT),
            token_url,
            id: id.into(),
            secret: secret.into(),
            scope: scope.into(),
            kept: Mutex::default(),
        }))
    }

    /// The cached token. It blocks while it fetches a new one if that has expired.
    pub fn token(&self) -> anyhow::Result<String> {
        let mut kept = self.kept();
        let is_fresh = |token: &Token| token.fetched_at.elapsed() + MARGIN < token.lifetime;
        let token = match kept.take().filter(is_fresh) {
            Some(token) => token,
            None => self.fetch().context("cannot get an OAuth token")?,
        };
        Ok(kept.insert(token).value.clone())
    }

    pub fn forget_token(&self) {
        *self.kept() = None;
    }

    fn kept(&self) -> MutexGuard<'_, Option<Token>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn fetch(&self) -> anyhow::Result<Token> {
        let mut response = self.agent.post(self.token_url.as_str()).send_form([
            ("grant_type", "client_credentials"),
            ("client_id", self.id.as_str()),
            ("client_secret", self.secret.as_str()),
            ("scope", self.scope.as_str()),
        ])?;
        let answer: Value = response.body_mut().read_json().unwrap_or_default();
        let Some(value) = answer["access_token"].as_str() else {
            let words = answer["error_description"].as_str();
            let words = words.or(answer["error"].as_str()).unwrap_or("no token");
            bail!("{}: {words}", response.status());
        };
        Ok(Token {
            value: value.into(),
            fetched_at: Instant::now(),
            lifetime: Duration::from_secs(answer["expires_in"].as_u64().unwrap_or_default()),
        })
    }
}
