//! Testing the setup without signing anyone in, to name what is wrong with it.

use openidconnect::http::header::LOCATION;
use openidconnect::{SyncHttpClient, http};
use serde::Serialize;
use url::Url;
use utoipa::ToSchema;

use super::protocol::{Client, Fault};
use super::{Prompt, Provider};
use crate::base::error::{ApiError, ApiResult, Cause};

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
#[schema(as = ProviderOutcome)]
enum Outcome {
    Passed,
    Failed,
    /// The provider's answer does not show it. Only a real sign-in will.
    Unknown,
}

#[derive(Serialize, ToSchema)]
#[schema(as = ProviderFinding)]
pub struct Finding {
    /// What was tested.
    title: &'static str,
    outcome: Outcome,
    /// What was found, and what to do about it.
    detail: String,
}

impl Finding {
    fn new(title: &'static str, (outcome, detail): (Outcome, String)) -> Self {
        Self {
            title,
            outcome,
            detail,
        }
    }

    pub fn unknown(title: &'static str, detail: String) -> Self {
        Self::new(title, (Outcome::Unknown, detail))
    }

    pub fn failed(title: &'static str, detail: &str) -> Self {
        Self::new(title, (Outcome::Failed, detail.into()))
    }
}

impl Provider {
    pub async fn diagnose(&self, redirect: Url) -> ApiResult<Vec<Finding>> {
        let this = self.clone();
        match self.transport.run(move || this.findings(&redirect)).await {
            Err(ApiError::Refused(Cause::ProviderDown)) => Ok(vec![Finding::failed(
                "Issuer",
                "The provider is too slow to answer.",
            )]),
            other => other,
        }
    }

    fn findings(&self, redirect: &Url) -> Vec<Finding> {
        let issuer = self.issuer();
        let metadata = match self.discover() {
            Ok(metadata) => metadata,
            Err(Fault::Down(why)) => {
                let detail = format!(
                    "This server cannot reach {issuer} ({why}). Check --oidc-issuer, and that the \
                     server may connect to it."
                );
                return vec![Finding::failed("Issuer", &detail)];
            }
            Err(Fault::OtherIssuer(own_name)) => {
                let detail = format!(
                    "The provider calls itself {own_name} and not {issuer}. Set --oidc-issuer to exactly its own name."
                );
                return vec![Finding::failed("Issuer", &detail)];
            }
            Err(why) => {
                let detail = format!("{issuer} is not a usable issuer. Check --oidc-issuer. {why}");
                return vec![Finding::failed("Issuer", &detail)];
            }
        };
        let keys = match metadata.jwks().keys().len() {
            0 => (
                Outcome::Failed,
                "The provider publishes no key that this server can use.".into(),
            ),
            count => (
                Outcome::Passed,
                format!("Keys that the provider publishes: {count}."),
            ),
        };
        let client = self.client(metadata);
        vec![
            Finding::new("Issuer", (Outcome::Passed, format!("{issuer} answers."))),
            Finding::new("Signing keys", keys),
            Finding::new(
                "Client ID and secret",
                self.try_credentials(&client, redirect),
            ),
            Finding::new("Redirect address", self.try_redirect(&client, redirect)),
        ]
    }

    /// Trades a made-up code. A provider that knows the client refuses the code, and not the client.
    fn try_credentials(&self, client: &Client, redirect: &Url) -> (Outcome, String) {
        let (.., secrets) = self.authorization(client, redirect.clone(), Prompt::Nothing);
        match self.exchange(client, "test-of-the-setup".into(), &secrets) {
            Ok(_) | Err(Fault::CodeRefused(_)) => {
                (Outcome::Passed, "The provider does not refuse them.".into())
            }
            Err(Fault::Down(why)) => (
                Outcome::Failed,
                format!("This server cannot reach the provider's token endpoint ({why})."),
            ),
            Err(why) => (
                Outcome::Failed,
                format!(
                    "Check --oidc-client-id and --oidc-client-secret, and that the secret has not \
                     expired. The provider says: {why}"
                ),
            ),
        }
    }

    /// Asks for a sign-in without a page. A provider sends its refusal to the redirect address only
    /// if that is registered.
    fn try_redirect(&self, client: &Client, redirect: &Url) -> (Outcome, String) {
        let (mut url, ..) = self.authorization(client, redirect.clone(), Prompt::Nothing);
        let others = url
            .query_pairs()
            .into_owned()
            .filter(|(name, _)| name != "prompt");
        let others = Vec::from_iter(others);
        url.query_pairs_mut()
            .clear()
            .extend_pairs(others)
            .append_pair("prompt", "none");
        let request = http::Request::get(url.as_str()).body(Vec::new()).ok();
        let answer = request.and_then(|it| self.transport.call(it).ok());
        let leads_back = |answer: &http::Response<_>| {
            let location = answer
                .headers()
                .get(LOCATION)
                .and_then(|it| it.to_str().ok());
            location.is_some_and(|it| it.starts_with(redirect.as_str()))
        };
        match answer {
            Some(it) if leads_back(&it) => {
                (Outcome::Passed, format!("The provider accepts {redirect}"))
            }
            Some(it) if it.status() == http::StatusCode::BAD_REQUEST => (
                Outcome::Failed,
                format!(
                    "The provider refuses it. Correct the school's public address if it is wrong, or else register exactly this for the client: {redirect}"
                ),
            ),
            _ => (
                Outcome::Unknown,
                format!(
                    "The provider does not say. Check that the client has exactly this: {redirect}"
                ),
            ),
        }
    }
}
