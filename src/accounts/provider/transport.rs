//! Requests to the provider. One that hangs holds no database connection and none of Tokio's
//! threads, so it slows only the person who is signing in.

use std::sync::Arc;
use std::time::Duration;

use openidconnect::{HttpRequest, HttpResponse, SyncHttpClient};
use tokio::sync::Semaphore;
use ureq::Agent;
use url::Url;

use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::outgoing::{self, apart};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(6);
/// For a wait in line and all the requests of one step together.
const STEP_TIMEOUT: Duration = Duration::from_secs(15);
const STEPS_AT_ONCE: usize = 32;
const MAX_ANSWER_BYTES: u64 = 1 << 20;

pub struct Transport {
    agent: Agent,
    turns: Arc<Semaphore>,
}

#[derive(Debug, thiserror::Error)]
pub enum TransportError {
    #[error("{0} is not an https address")]
    NotPrivate(String),
    #[error("it answered with status {0}")]
    Failing(u16),
    #[error(transparent)]
    Failed(#[from] ureq::Error),
}

impl Default for Transport {
    fn default() -> Self {
        Self {
            agent: outgoing::agent(REQUEST_TIMEOUT),
            turns: Arc::new(Semaphore::new(STEPS_AT_ONCE)),
        }
    }
}

impl Transport {
    /// Runs a step that calls the provider, on a thread of its own.
    pub async fn run<T: Send + 'static>(
        &self,
        step: impl FnOnce() -> T + Send + 'static,
    ) -> ApiResult<T> {
        let in_turn = async {
            let turn = Arc::clone(&self.turns).acquire_owned().await;
            let turn = turn.map_err(ApiError::internal)?;
            apart(move || {
                let _held = turn;
                step()
            })
            .await
        };
        let outcome = tokio::time::timeout(STEP_TIMEOUT, in_turn).await;
        outcome.map_err(|_| Cause::ProviderDown)?
    }
}

pub fn require_private(address: &str) -> Result<(), TransportError> {
    match Url::parse(address) {
        Ok(url) if outgoing::is_private(&url) => Ok(()),
        _ => Err(TransportError::NotPrivate(address.into())),
    }
}

impl SyncHttpClient for Transport {
    type Error = TransportError;

    fn call(&self, request: HttpRequest) -> Result<HttpResponse, TransportError> {
        require_private(&request.uri().to_string())?;
        let response = match request.body().is_empty() {
            true => self.agent.run(request.map(drop))?,
            false => self.agent.run(request)?,
        };
        let (head, mut body) = response.into_parts();
        if head.status.is_server_error() {
            return Err(TransportError::Failing(head.status.as_u16()));
        }
        let bytes = body.with_config().limit(MAX_ANSWER_BYTES).read_to_vec()?;
        Ok(HttpResponse::from_parts(head, bytes))
    }
}
