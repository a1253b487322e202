//! Whether the person for whom the provider vouches is a verified member of the school.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use super::{Identity, Provider, ProviderKind, tenant_of};
use crate::accounts::account::normal_email;
use crate::base::checks::Checks;
use crate::base::error::Cause;

/// The claims that are not in the standard.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SchoolClaims {
    /// Google's: the domain whose Workspace has this account.
    hd: Option<String>,
    /// Microsoft's: who authenticated her. For a guest, that is not the school's tenant.
    idp: Option<String>,
}

impl openidconnect::AdditionalClaims for SchoolClaims {}

/// What a genuine answer says.
pub struct Claims {
    pub subject: String,
    pub email: Option<String>,
    pub is_verified: Option<bool>,
    pub username: Option<String>,
    pub name: Option<String>,
    pub authenticated_at: DateTime<Utc>,
    pub school: SchoolClaims,
}

impl Provider {
    pub(super) fn admit_member(&self, claims: Claims) -> Result<Identity, Cause> {
        let email = self.verified_address(&claims);
        let email = email.ok_or(Cause::ProviderAddressUnverified)?;
        if !self.has_domain_of(&email) || !self.is_member(&claims.school) {
            let domains = self.domains.join(" or ");
            return Err(Cause::OutsideDomains { domains });
        }
        let name = claims.name.filter(|name| !name.trim().is_empty());
        Ok(Identity {
            issuer: self.issuer().into(),
            subject: claims.subject,
            name: name.unwrap_or_else(|| email.split('@').take(1).collect()),
            email,
            authenticated_at: claims.authenticated_at,
        })
    }

    fn verified_address(&self, claims: &Claims) -> Option<String> {
        let address = match self.kind {
            // Entra sends no `email_verified`, and nobody checks its `email`. A member's username
            // is set by the school, in a domain that the tenant has proved to be its own.
            ProviderKind::Microsoft => claims.username.as_ref()?,
            _ => claims
                .email
                .as_ref()
                .filter(|_| claims.is_verified == Some(true))?,
        };
        let address = normal_email(address);
        let is_usable = Checks::default().email("email", &address).finish().is_ok();
        is_usable.then_some(address)
    }

    fn is_member(&self, claims: &SchoolClaims) -> bool {
        let hosted_here = claims.hd.as_ref().map(|it| self.lists(&it.to_lowercase()));
        match self.kind {
            // Anyone can make a personal Google account with a verified school address.
            ProviderKind::Google => hosted_here == Some(true),
            ProviderKind::Microsoft => {
                let tenant = tenant_of(self.issuer.url());
                let is_own = |idp: &String| idp.split('/').any(|part| Some(part) == tenant);
                claims.idp.as_ref().is_none_or(is_own)
            }
            ProviderKind::Other => hosted_here != Some(false),
        }
    }

    pub fn has_domain_of(&self, email: &str) -> bool {
        self.lists(email.rsplit('@').next().unwrap_or_default())
    }

    fn lists(&self, domain: &str) -> bool {
        self.domains.iter().any(|listed| listed == domain)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::base::config::OidcOptions;

    const GOOGLE: &str = "https://accounts.google.com";
    const ENTRA: &str =
        "https://login.microsoftonline.com/11111111-2222-3333-4444-555555555555/v2.0";
    const OTHER: &str = "https://id.school.test";

    fn verdict(issuer: &str, token: &Value) -> String {
        let options = OidcOptions {
            oidc_issuer: Some(issuer.into()),
            oidc_client_id: Some("id".into()),
            oidc_client_secret: Some("secret".into()),
            oidc_domains: Some("school.test".into()),
        };
        let text = |claim: &str| token[claim].as_str().map(String::from);
        let claims = Claims {
            subject: "1".into(),
            email: text("email"),
            is_verified: token["verified"].as_bool(),
            username: text("username"),
            name: None,
            authenticated_at: Utc::now(),
            school: serde_json::from_value(token.clone()).unwrap(),
        };
        let provider = Provider::from_options(&options).unwrap().unwrap();
        match provider.admit_member(claims) {
            Ok(identity) => identity.email,
            Err(Cause::ProviderAddressUnverified) => "unverified".into(),
            Err(_) => "outside".into(),
        }
    }

    #[test]
    fn each_provider_shows_a_member_in_its_own_way() {
        let ada = "ada@school.test";
        let home = "https://sts.windows.net/11111111-2222-3333-4444-555555555555/";
        let away = "https://sts.windows.net/99999999-2222-3333-4444-555555555555/";
        for (issuer, token, expected) in [
            (
                GOOGLE,
                json!({"email": ada, "verified": true, "hd": "school.test"}),
                ada,
            ),
            (GOOGLE, json!({"email": ada, "verified": true}), "outside"),
            (
                GOOGLE,
                json!({"email": ada, "verified": true, "hd": "other.test"}),
                "outside",
            ),
            (
                GOOGLE,
                json!({"email": ada, "hd": "school.test"}),
                "unverified",
            ),
            (ENTRA, json!({"username": "Ada@School.test"}), ada),
            (
                ENTRA,
                json!({"username": ada, "email": "head@school.test", "idp": home}),
                ada,
            ),
            (ENTRA, json!({"username": ada, "idp": away}), "outside"),
            (
                ENTRA,
                json!({"username": ada, "idp": "live.com"}),
                "outside",
            ),
            (
                ENTRA,
                json!({"username": "eve@other.test", "email": ada}),
                "outside",
            ),
            (OTHER, json!({"email": ada, "verified": true}), ada),
            (
                OTHER,
                json!({"email": ada, "verified": false}),
                "unverified",
            ),
            (OTHER, json!({"email": ada, "username": ada}), "unverified"),
            (
                OTHER,
                json!({"email": ada, "verified": true, "hd": "other.test"}),
                "outside",
            ),
            (
                OTHER,
                json!({"email": "sam@students.school.test", "verified": true}),
                "outside",
            ),
            (
                OTHER,
                json!({"email": "eve@myschool.test", "verified": true}),
                "outside",
            ),
        ] {
            assert_eq!(verdict(issuer, &token), expected, "{issuer} {token}");
        }
    }
}
