//! Requests to Stripe: forms out, JSON back.

use std::time::Duration;

use actix_web::web::block;
use anyhow::{Context, anyhow};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use tokio::sync::Semaphore;
use ureq::http::Response;
use ureq::tls::TlsConfig;
use ureq::{Agent, Body, RequestBuilder};
use url::Url;

use crate::error::{ApiError, ApiResult};

/// The version whose reference `objects.rs` follows.
const API_VERSION: &str = "2025-08-27.basil";
const TIMEOUT: Duration = Duration::from_secs(10);
/// Each call takes a thread, and database work needs those too.
const CALLS_AT_ONCE: usize = 16;

pub struct Client {
    agent: Agent,
    address: String,
    authorization: String,
    turns: Semaphore,
}

impl Client {
    pub fn new(address: &Url, secret_key: &str) -> Self {
        #[expect(
            deprecated,
            reason = "lettre uses it too, and the other provider needs cmake"
        )]
        let ring = rustls::crypto::ring::default_provider();
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring.into());
        let config = Agent::config_builder()
            .tls_config(tls.build())
            .http_status_as_error(false)
            .timeout_global(Some(TIMEOUT));
        Self {
            agent: config.build().into(),
            address: address.as_str().trim_end_matches('/').into(),
            authorization: format!("Bearer {secret_key}"),
            turns: Semaphore::new(CALLS_AT_ONCE),
        }
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> ApiResult<T> {
        let request = self.sign(self.agent.get(self.url(path)));
        self.call(move || request.call()).await
    }

    pub async fn post<T: DeserializeOwned>(
        &self,
        path: &str,
        form: &[(&str, &str)],
    ) -> ApiResult<T> {
        let request = self.sign(self.agent.post(self.url(path)));
        let owned = |(name, value): &(&str, &str)| (name.to_string(), value.to_string());
        let form = Vec::from_iter(form.iter().map(owned));
        self.call(move || request.send_form(form)).await
    }

    pub async fn delete(&self, path: &str) -> ApiResult<()> {
        let request = self.sign(self.agent.delete(self.url(path)));
        self.call::<IgnoredAny>(move || request.call())
            .await
            .map(drop)
    }

    async fn call<T: DeserializeOwned>(
        &self,
        send: impl FnOnce() -> Result<Response<Body>, ureq::Error> + Send + 'static,
    ) -> ApiResult<T> {
        let answer = async {
            let _turn = tokio::time::timeout(TIMEOUT, self.turns.acquire()).await??;
            Ok(serde_json::from_value(
                block(move || read(send()?)).await??,
            )?)
        };
        answer.await.map_err(ApiError::PaymentService)
    }

    fn url(&self, path: &str) -> String {
        format!("{}{path}", self.address)
    }

    fn sign<Any>(&self, request: RequestBuilder<Any>) -> RequestBuilder<Any> {
        request
            .header("Authorization", &self.authorization)
            .header("Stripe-Version", API_VERSION)
    }
}

fn read(mut response: Response<Body>) -> anyhow::Result<Value> {
    let status = response.status();
    let body: Value = response.body_mut().read_json().context(status)?;
    if !status.is_success() {
        // Not its message, which can quote the key or an email address.
        let (code, field) = (&body["error"]["code"], &body["error"]["param"]);
        return Err(anyhow!("{status}, code {code}, parameter {field}"));
    }
    Ok(body)
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpListener;

    use super::*;

    const TLS_HANDSHAKE: u8 = 22;

    /// The fake in the browser tests speaks plain http.
    #[test]
    fn an_https_address_is_greeted_with_tls() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("https://{}", listener.local_addr().unwrap());
        let first_byte = std::thread::spawn(move || {
            let mut byte = [0];
            listener.accept().unwrap().0.read_exact(&mut byte).unwrap();
            byte
        });
        let client = Client::new(&address.parse().unwrap(), "sk_test");
        let answer = actix_web::rt::System::new().block_on(client.get::<Value>("/"));
        assert!(matches!(answer, Err(ApiError::PaymentService(_))));
        assert_eq!(first_byte.join().unwrap(), [TLS_HANDSHAKE]);
    }
}
