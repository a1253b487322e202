//! Calling another server, such as Stripe or an identity provider.

use std::time::Duration;

use tokio::sync::oneshot;
use ureq::Agent;
use ureq::tls::TlsConfig;
use url::{Host, Url};

use crate::base::error::{ApiError, ApiResult};

/// It follows no redirect, so a secret goes only to the address that it was meant for. An error
/// status is an answer like any other.
pub fn agent(timeout: Duration) -> Agent {
    #[expect(
        deprecated,
        reason = "lettre uses it too, and the other provider needs cmake"
    )]
    let ring = rustls::crypto::ring::default_provider();
    let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(ring.into());
    let config = Agent::config_builder()
        .tls_config(tls.build())
        .http_status_as_error(false)
        .max_redirects(0)
        .timeout_global(Some(timeout));
    config.build().into()
}

/// Whether nobody on the network can read what is sent there: it is https, or on this machine.
pub fn is_private(url: &Url) -> bool {
    let is_loopback = match url.host() {
        Some(Host::Domain(name)) => name == "localhost",
        Some(Host::Ipv4(address)) => address.is_loopback(),
        Some(Host::Ipv6(address)) => address.is_loopback(),
        None => false,
    };
    url.scheme() == "https" || (url.scheme() == "http" && is_loopback)
}

/// Runs `work` on a thread outside Tokio. Database work needs Tokio's blocking threads, Tokio waits
/// for them at shutdown, and another server can take minutes to answer.
pub async fn apart<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> ApiResult<T> {
    let (sender, receiver) = oneshot::channel();
    let thread = std::thread::Builder::new().spawn(move || sender.send(work()).is_ok());
    thread.map_err(ApiError::internal)?;
    receiver.await.map_err(ApiError::internal)
}
