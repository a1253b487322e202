//! Requests to Stripe: forms out, JSON back.

use std::time::{Duration, Instant};

use actix_web::web::block;
use anyhow::anyhow;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::Value;
use tokio::sync::Semaphore;
use ureq::http::Response;
use ureq::{Agent, Body, RequestBuilder};
use url::Url;
use uuid::Uuid;

use crate::base::error::{ApiError, ApiResult};
use crate::base::http::outgoing;

/// The version whose reference `objects.rs` follows.
const API_VERSION: &str = "2025-08-27.basil";
const TIMEOUT: Duration = Duration::from_secs(10);
/// The pauses before the second try and the third.
const PAUSES: [Duration; 2] = [Duration::from_millis(250), Duration::from_millis(750)];
/// No try begins later than this after the first, because someone is waiting for the answer.
const PATIENCE: Duration = Duration::from_secs(12);
/// Each call takes a thread, and database work needs those too.
const CALLS_AT_ONCE: usize = 16;

pub type Reply<T> = Result<T, Failure>;

#[derive(Debug)]
pub enum Failure {
    /// Stripe has nothing with an id that was sent. `parameter` names the field that held it.
    Missing {
        parameter: String,
    },
    /// The same request could succeed in a moment.
    Passing(anyhow::Error),
    Lasting(anyhow::Error),
}

impl From<Failure> for ApiError {
    fn from(failure: Failure) -> Self {
        Self::PaymentService(match failure {
            Failure::Missing { parameter } => anyhow!("resource_missing, parameter {parameter}"),
            Failure::Passing(cause) | Failure::Lasting(cause) => cause,
        })
    }
}

/// For a request that holds one id: `None` if Stripe does not know it.
pub fn if_known<T>(reply: Reply<T>) -> ApiResult<Option<T>> {
    match reply {
        Err(Failure::Missing { .. }) => Ok(None),
        other => Ok(Some(other?)),
    }
}

/// `None` if Stripe does not know the customer. An unknown price is still an error.
pub fn if_customer_known<T>(reply: Reply<T>) -> ApiResult<Option<T>> {
    match reply {
        Err(Failure::Missing { parameter }) if parameter == "customer" => Ok(None),
        other => Ok(Some(other?)),
    }
}

pub struct Client {
    agent: Agent,
    address: String,
    authorization: String,
    turns: Semaphore,
}

impl Client {
    pub fn new(address: &Url, secret_key: &str) -> Self {
        Self {
            agent: outgoing::agent(TIMEOUT),
            address: address.as_str().trim_end_matches('/').into(),
            authorization: format!("Bearer {secret_key}"),
            turns: Semaphore::new(CALLS_AT_ONCE),
        }
    }

    pub async fn get<T: DeserializeOwned>(&self, path: &str) -> Reply<T> {
        self.call(|| {
            let request = self.sign(self.agent.get(self.url(path)));
            move || request.call()
        })
        .await
    }

    /// Every try has the same idempotency key, so Stripe acts once even if an answer was lost.
    pub async fn post<T: DeserializeOwned>(&self, path: &str, form: &[(&str, &str)]) -> Reply<T> {
        let key = Uuid::new_v4().to_string();
        let owned = |(name, value): &(&str, &str)| (name.to_string(), value.to_string());
        self.call(|| {
            let request = self.sign(self.agent.post(self.url(path)));
            let request = request.header("Idempotency-Key", &key);
            let form = Vec::from_iter(form.iter().map(owned));
            move || request.send_form(form)
        })
        .await
    }

    pub async fn delete(&self, path: &str) -> Reply<IgnoredAny> {
        self.call(|| {
            let request = self.sign(self.agent.delete(self.url(path)));
            move || request.call()
        })
        .await
    }

    async fn call<T, Try>(&self, prepare: impl Fn() -> Try) -> Reply<T>
    where
        T: DeserializeOwned,
        Try: FnOnce() -> Result<Response<Body>, ureq::Error> + Send + 'static,
    {
        let started = Instant::now();
        let mut reply = self.try_once(prepare()).await;
        for pause in PAUSES {
            if !matches!(reply, Err(Failure::Passing(_))) || started.elapsed() > PATIENCE {
                break;
            }
            tokio::time::sleep(pause.mul_f64(rand::random_range(0.5..1.0))).await;
            reply = self.try_once(prepare()).await;
        }
        serde_json::from_value(reply?).map_err(lasting)
    }

    async fn try_once(
        &self,
        send: impl FnOnce() -> Result<Response<Body>, ureq::Error> + Send + 'static,
    ) -> Reply<Value> {
        let waiting = tokio::time::timeout(TIMEOUT, self.turns.acquire());
        let _turn = waiting.await.map_err(lasting)?.map_err(lasting)?;
        let exchange = block(move || read(send().map_err(passing)?));
        exchange.await.map_err(lasting)?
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

fn passing(cause: impl Into<anyhow::Error>) -> Failure {
    Failure::Passing(cause.into())
}

fn lasting(cause: impl Into<anyhow::Error>) -> Failure {
    Failure::Lasting(cause.into())
}

fn read(mut response: Response<Body>) -> Reply<Value> {
    let status = response.status();
    let body = response.body_mut().read_json::<Value>();
    if status.is_success() {
        return body.map_err(passing);
    }
    // Leave out Stripe's message, which can quote the key or an email address.
    let body = body.unwrap_or_default();
    let (code, field) = (&body["error"]["code"], &body["error"]["param"]);
    if code == "resource_missing" {
        let parameter = field.as_str().unwrap_or_default().into();
        return Err(Failure::Missing { parameter });
    }
    let is_passing = match response.headers().get("Stripe-Should-Retry") {
        Some(advice) => advice == "true",
        None => matches!(status.as_u16(), 409 | 429 | 500..),
    };
    let cause = anyhow!("{status}, code {code}, parameter {field}");
    Err(if is_passing {
        passing(cause)
    } else {
        lasting(cause)
    })
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpListener;

    use super::*;

    const TLS_HANDSHAKE: u8 = 22;

    /// The browser tests' fake Stripe speaks plain http, so only this test covers TLS.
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
        assert!(matches!(answer, Err(Failure::Passing(_))));
        assert_eq!(first_byte.join().unwrap(), [TLS_HANDSHAKE]);
    }
}
