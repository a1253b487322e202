//! The authorization code flow, with PKCE, state and nonce.
//!
//! Each step reads the provider's configuration afresh. So new keys work at once, and a provider
//! that is down is noticed before a browser is sent to it.

use std::borrow::Cow;
use std::time::Duration;

use chrono::Utc;
use openidconnect::core::{
    CoreAuthPrompt, CoreAuthenticationFlow, CoreClient, CoreClientAuthMethod,
    CoreErrorResponseType, CoreGenderClaim, CoreJweContentEncryptionAlgorithm,
    CoreJwsSigningAlgorithm as Algorithm, CoreProviderMetadata, CoreTokenResponse,
};
use openidconnect::{
    AuthType, AuthorizationCode, ClaimsVerificationError, CsrfToken, DiscoveryError,
    EndpointMaybeSet, EndpointNotSet, EndpointSet, IdToken, IdTokenClaims, Nonce,
    OAuth2TokenResponse, PkceCodeChallenge, PkceCodeVerifier, RedirectUrl, RequestTokenError,
    Scope, TokenResponse, UserInfoClaims, UserInfoError,
};
use serde::{Deserialize, Serialize};
use url::Url;

use super::membership::{Claims, SchoolClaims};
use super::transport::{TransportError, require_private};
use super::{Identity, Provider, ProviderKind};
use crate::base::checks::clip;
use crate::base::error::{ApiResult, Cause};

/// Only algorithms with a public key. With HMAC, whoever knows the client secret could sign.
const ALGORITHMS: [Algorithm; 9] = [
    Algorithm::RsaSsaPkcs1V15Sha256,
    Algorithm::RsaSsaPkcs1V15Sha384,
    Algorithm::RsaSsaPkcs1V15Sha512,
    Algorithm::RsaSsaPssSha256,
    Algorithm::RsaSsaPssSha384,
    Algorithm::RsaSsaPssSha512,
    Algorithm::EcdsaP256Sha256,
    Algorithm::EcdsaP384Sha384,
    Algorithm::EdDsa,
];
/// Any `max_age` makes a provider say when she last authenticated. This one asks nothing more.
const ANY_AGE: Duration = Duration::from_secs(400 * 24 * 60 * 60);

pub(super) type Client = CoreClient<
    EndpointSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointNotSet,
    EndpointMaybeSet,
    EndpointMaybeSet,
>;
type SchoolIdToken =
    IdToken<SchoolClaims, CoreGenderClaim, CoreJweContentEncryptionAlgorithm, Algorithm>;
type VerifiedClaims = IdTokenClaims<SchoolClaims, CoreGenderClaim>;

/// What the provider should ask of someone who is signed in there already.
#[derive(Clone, Copy)]
pub enum Prompt {
    Nothing,
    WhichAccount,
    Credentials,
}

/// What the server keeps while the browser is at the provider, to check the answer with.
#[derive(Serialize, Deserialize)]
pub struct Secrets {
    nonce: Nonce,
    verifier: String,
    redirect: RedirectUrl,
}

/// Why a step failed. The text is for the log and for administrators.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault {
    #[error("{0}")]
    Down(String),
    #[error("{0}")]
    Misconfigured(String),
    #[error("the provider calls itself {0}")]
    OtherIssuer(String),
    #[error("{0}")]
    CodeRefused(String),
    #[error("the ID token's {0} is wrong")]
    WrongPart(&'static str),
}

impl Fault {
    fn misconfigured(error: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Misconfigured(format!("{:#}", anyhow::Error::new(error)))
    }

    fn into_cause(self) -> Cause {
        tracing::warn!("single sign-on failed: {self}");
        match self {
            Self::Down(_) => Cause::ProviderDown,
            Self::Misconfigured(_) | Self::OtherIssuer(_) => Cause::ProviderMisconfigured,
            Self::CodeRefused(_) => Cause::ProviderVisitSpent,
            Self::WrongPart(part) => Cause::ProviderAnswerRefused { part: part.into() },
        }
    }
}

impl From<TransportError> for Fault {
    fn from(error: TransportError) -> Self {
        match error {
            TransportError::NotPrivate(_) => Self::Misconfigured(error.to_string()),
            TransportError::Failed(ureq::Error::Timeout(_)) => {
                Self::Down("it did not answer in time".into())
            }
            _ => Self::Down(error.to_string()),
        }
    }
}

impl Provider {
    /// The provider's address to send a browser to, with the `state` that it will bring back.
    pub async fn begin(&self, redirect: Url, prompt: Prompt) -> ApiResult<(Url, String, Secrets)> {
        let this = self.clone();
        let discovered = self.transport.run(move || this.discover()).await?;
        let client = self.client(discovered.map_err(Fault::into_cause)?);
        Ok(self.authorization(&client, redirect, prompt))
    }

    /// Trades the code for the identity of a verified member of the school.
    pub async fn finish(&self, code: String, secrets: Secrets) -> ApiResult<Identity> {
        let this = self.clone();
        let reading = self.transport.run(move || this.read_claims(code, secrets));
        let claims = reading.await?.map_err(Fault::into_cause)?;
        Ok(self.admit_member(claims)?)
    }

    pub(super) fn discover(&self) -> Result<CoreProviderMetadata, Fault> {
        let metadata = match CoreProviderMetadata::discover(&self.issuer, &*self.transport) {
            Ok(metadata) => metadata,
            Err(DiscoveryError::Request(error)) => return Err(error.into()),
            // The library's words quote the provider's own name first.
            Err(DiscoveryError::Validation(words)) => {
                let own_name = words.split('`').nth(1).unwrap_or(&words);
                return Err(Fault::OtherIssuer(own_name.into()));
            }
            Err(error) => return Err(Fault::misconfigured(error)),
        };
        require_private(metadata.authorization_endpoint())?;
        Ok(metadata)
    }

    pub(super) fn client(&self, metadata: CoreProviderMetadata) -> Client {
        let methods = metadata.token_endpoint_auth_methods_supported();
        let takes_basic =
            methods.is_none_or(|it| it.contains(&CoreClientAuthMethod::ClientSecretBasic));
        // Google and Microsoft document the body, and Microsoft has misread secrets in the header.
        let auth_type = match self.kind {
            ProviderKind::Other if takes_basic => AuthType::BasicAuth,
            _ => AuthType::RequestBody,
        };
        let (id, secret) = (self.client_id.clone(), self.client_secret.clone());
        CoreClient::from_provider_metadata(metadata, id, Some(secret)).set_auth_type(auth_type)
    }

    pub(super) fn authorization(
        &self,
        client: &Client,
        redirect: Url,
        prompt: Prompt,
    ) -> (Url, String, Secrets) {
        let (challenge, verifier) = PkceCodeChallenge::new_random_sha256();
        let redirect = RedirectUrl::from_url(redirect);
        let flow = CoreAuthenticationFlow::AuthorizationCode;
        let request = client
            .authorize_url(flow, CsrfToken::new_random, Nonce::new_random)
            .add_scopes(["email", "profile"].map(|it| Scope::new(it.into())))
            .set_pkce_challenge(challenge)
            .set_redirect_uri(Cow::Borrowed(&redirect));
        // Google and Microsoft always show the account, so that the next person at a computer sees
        // whose it is. Other providers need not know `select_account`, and Google cannot be made to
        // ask for credentials.
        let request = match (self.kind, prompt) {
            (ProviderKind::Other, Prompt::Nothing) => request,
            (ProviderKind::Other, _) | (ProviderKind::Microsoft, Prompt::Credentials) => {
                request.add_prompt(CoreAuthPrompt::Login)
            }
            _ => request.add_prompt(CoreAuthPrompt::SelectAccount),
        };
        let request = match self.kind {
            ProviderKind::Google => request,
            _ => request.set_max_age(ANY_AGE),
        };
        let (url, state, nonce) = request.url();
        let secrets = Secrets {
            nonce,
            verifier: verifier.into_secret(),
            redirect,
        };
        (url, state.into_secret(), secrets)
    }

    pub(super) fn exchange(
        &self,
        client: &Client,
        code: String,
        secrets: &Secrets,
    ) -> Result<CoreTokenResponse, Fault> {
        let outcome = client
            .exchange_code(AuthorizationCode::new(code))
            .map_err(Fault::misconfigured)?
            .set_pkce_verifier(PkceCodeVerifier::new(secrets.verifier.clone()))
            .set_redirect_uri(Cow::Borrowed(&secrets.redirect))
            .request(&*self.transport);
        outcome.map_err(|error| match error {
            RequestTokenError::Request(error) => error.into(),
            RequestTokenError::ServerResponse(refusal) => match refusal.error() {
                CoreErrorResponseType::InvalidGrant => Fault::CodeRefused(refusal.to_string()),
                _ => Fault::Misconfigured(refusal.to_string()),
            },
            // A parse error may quote the answer, which holds tokens.
            _ => Fault::Misconfigured("its token endpoint's answer cannot be read".into()),
        })
    }

    fn read_claims(&self, code: String, secrets: Secrets) -> Result<Claims, Fault> {
        let client = self.client(self.discover()?);
        let answer = self.exchange(&client, code, &secrets)?;
        let token = verify(&client, &answer, &secrets.nonce)?;
        let now = Utc::now();
        let mut claims = Claims {
            subject: token.subject().to_string(),
            email: token.email().map(|it| it.to_string()),
            is_verified: token.email_verified(),
            username: token.preferred_username().map(|it| it.to_string()),
            name: token.name().and_then(|it| it.get(None)).map(|it| clip(it)),
            authenticated_at: token.auth_time().map_or(now, |at| at.min(now)),
            school: token.additional_claims().clone(),
        };
        // The standard lets a provider keep the address out of the ID token.
        if claims.email.is_none() && self.kind == ProviderKind::Other {
            let subject = Some(token.subject().clone());
            let request = client.user_info(answer.access_token().clone(), subject);
            let info: UserInfoClaims<SchoolClaims, CoreGenderClaim> = request
                .map_err(Fault::misconfigured)?
                .request(&*self.transport)
                .map_err(|error| match error {
                    UserInfoError::Request(error) => error.into(),
                    _ => {
                        Fault::Misconfigured("its userinfo endpoint's answer cannot be used".into())
                    }
                })?;
            claims.email = info.email().map(|it| it.to_string());
            claims.is_verified = info.email_verified();
            claims.name = info.name().and_then(|it| it.get(None)).map(|it| clip(it));
            claims.school = info.additional_claims().clone();
        }
        Ok(claims)
    }
}

fn verify(
    client: &Client,
    answer: &CoreTokenResponse,
    nonce: &Nonce,
) -> Result<VerifiedClaims, Fault> {
    let token = answer.id_token().ok_or(Fault::WrongPart("form"))?;
    // Read it again, this time with the claims that show a school's members.
    let token = token.to_string().parse::<SchoolIdToken>();
    let verifier = client.id_token_verifier().set_allowed_algs(ALGORITHMS);
    let claims = token
        .map_err(|_| Fault::WrongPart("form"))?
        .into_claims(&verifier, nonce);
    claims.map_err(|error| {
        Fault::WrongPart(match error {
            ClaimsVerificationError::Expired(_) => "time",
            ClaimsVerificationError::InvalidAudience(_) => "audience",
            ClaimsVerificationError::InvalidIssuer(_) => "issuer",
            ClaimsVerificationError::InvalidNonce(_) => "nonce",
            ClaimsVerificationError::SignatureVerification(_) => "signature",
            _ => "form",
        })
    })
}
