//! The school's identity provider, which the server speaks OpenID Connect with.

mod diagnosis;
pub mod identity;
mod membership;
mod protocol;
mod transport;

use std::sync::Arc;

use anyhow::{Context, bail, ensure};
use openidconnect::{ClientId, ClientSecret, IssuerUrl};
use serde::Serialize;
use url::Url;
use utoipa::ToSchema;

pub use diagnosis::Finding;
pub use identity::Identity;
pub use protocol::{Prompt, Secrets};

use crate::base::config::{OidcOptions, given};
use crate::base::http::outgoing;
use transport::Transport;

/// The tenant of personal Microsoft accounts, which anyone can join.
const PERSONAL_TENANT: &str = "9188040d-6c67-4c5b-b112-36a304b66dad";

/// Google and Microsoft each show a school's members in a way of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum ProviderKind {
    Google,
    Microsoft,
    Other,
}

#[derive(Clone)]
pub struct Provider {
    pub kind: ProviderKind,
    pub domains: Vec<String>,
    issuer: IssuerUrl,
    client_id: ClientId,
    client_secret: ClientSecret,
    transport: Arc<Transport>,
}

impl Provider {
    pub fn from_options(options: &OidcOptions) -> anyhow::Result<Option<Self>> {
        let all = [
            &options.oidc_issuer,
            &options.oidc_client_id,
            &options.oidc_client_secret,
            &options.oidc_domains,
        ];
        let (issuer, id, secret, domains) = match all.map(|it| given(it).map(str::trim)) {
            [None, None, None, None] => return Ok(None),
            [Some(issuer), Some(id), Some(secret), Some(domains)] => (issuer, id, secret, domains),
            _ => bail!(
                "--oidc-issuer, --oidc-client-id, --oidc-client-secret and --oidc-domains are \
                 needed together"
            ),
        };
        let issuer = IssuerUrl::new(issuer.into()).context("cannot use --oidc-issuer")?;
        Ok(Some(Self {
            kind: kind_of(issuer.url())?,
            domains: read_domains(domains)?,
            issuer,
            client_id: ClientId::new(id.into()),
            client_secret: ClientSecret::new(secret.into()),
            transport: Arc::default(),
        }))
    }

    pub fn issuer(&self) -> &str {
        &self.issuer
    }

    pub fn client_id(&self) -> &str {
        &self.client_id
    }
}

fn kind_of(issuer: &Url) -> anyhow::Result<ProviderKind> {
    ensure!(
        outgoing::is_private(issuer),
        "--oidc-issuer must start with https://"
    );
    match issuer.host_str() {
        Some("accounts.google.com") => Ok(ProviderKind::Google),
        Some("login.microsoftonline.com" | "login.microsoftonline.us") => {
            // Under `common`, the administrator of any other tenant could claim any address.
            let is_own = |id: &str| id.parse::<uuid::Uuid>().is_ok() && id != PERSONAL_TENANT;
            ensure!(
                tenant_of(issuer).is_some_and(is_own),
                "--oidc-issuer must be the school's own tenant: \
                 https://login.microsoftonline.com/TENANT-ID/v2.0"
            );
            Ok(ProviderKind::Microsoft)
        }
        _ => Ok(ProviderKind::Other),
    }
}

/// The tenant's id in an issuer of Microsoft's.
fn tenant_of(issuer: &Url) -> Option<&str> {
    issuer.path_segments()?.next()
}

fn read_domains(list: &str) -> anyhow::Result<Vec<String>> {
    let typed = list.split([',', ' ']).filter(|it| !it.is_empty());
    let domains = Vec::from_iter(typed.map(|it| it.trim_start_matches('@').to_lowercase()));
    let is_plain = |it: char| it.is_alphanumeric() || it == '.' || it == '-';
    let is_domain = |it: &String| it.contains('.') && it.chars().all(is_plain);
    ensure!(
        !domains.is_empty() && domains.iter().all(is_domain),
        "--oidc-domains takes domains such as school.org, with commas between"
    );
    Ok(domains)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_issuer_is_private_and_at_microsoft_names_one_tenant() {
        let microsoft = |tenant| format!("https://login.microsoftonline.com/{tenant}/v2.0");
        for (issuer, kind) in [
            ("https://accounts.google.com", Some(ProviderKind::Google)),
            ("https://id.school.test/realm", Some(ProviderKind::Other)),
            ("http://127.0.0.1:9000", Some(ProviderKind::Other)),
            ("http://[::1]:9000", Some(ProviderKind::Other)),
            ("http://localhost:9000", Some(ProviderKind::Other)),
            ("http://localhost.school.test", None),
            ("http://id.school.test", None),
            (
                &microsoft("11111111-2222-3333-4444-555555555555"),
                Some(ProviderKind::Microsoft),
            ),
            (&microsoft("common"), None),
            (&microsoft("organizations"), None),
            (&microsoft(PERSONAL_TENANT), None),
        ] {
            assert_eq!(kind_of(&issuer.parse().unwrap()).ok(), kind, "{issuer}");
        }
    }

    #[test]
    fn domains_are_read_as_people_type_them() {
        let read = read_domains("School.test, @staff.school.test,").unwrap();
        assert_eq!(read, ["school.test", "staff.school.test"]);
        for wrong in [
            "*",
            ",",
            "*.school.test",
            "https://school.test",
            "ada@school.test",
        ] {
            assert!(read_domains(wrong).is_err(), "{wrong}");
        }
    }
}
