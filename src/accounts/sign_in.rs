//! The answer that signs a browser in.

use std::future::{Ready, ready};
use std::net::IpAddr;

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest, HttpResponse, HttpResponseBuilder};
use serde::Serialize;
use url::Url;
use utoipa::ToSchema;

use super::account::User;
use super::cookies;
use super::gate::{Device, Entrant, Proof};
use super::session::Session;
use super::tokens::{AccessToken, RefreshToken, Signer, Token};
use crate::base::checks::clip;
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::{network, shared};
use crate::base::ids::{SessionId, UserId};
use crate::base::installation::{self, Deriver};
use crate::base::mail::Mailer;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SignedIn {
    /// Send it as `Authorization: Bearer`.
    access_token: String,
    /// The seconds for which the access token works.
    expires_in: i64,
    user: User,
    /// Present when a second factor was set up on the way in. They cannot be read again later.
    #[serde(skip_serializing_if = "Option::is_none")]
    recovery_codes: Option<Vec<String>>,
}

/// The browser or program that a request comes from, whether or not it is signed in.
pub struct Browser {
    pub address: Option<IpAddr>,
    pub refresh_token: Option<RefreshToken>,
    /// The sign-in that a new one replaces.
    pub held: Option<SessionId>,
    user_agent: String,
    /// The origin of the page that sent the request. Programs send none.
    origin: Option<Url>,
    signer: Data<Signer>,
    mailer: Data<Mailer>,
}

impl FromRequest for Browser {
    type Error = ApiError;
    type Future = Ready<ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        ready(Self::of(request))
    }
}

impl Browser {
    fn of(request: &HttpRequest) -> ApiResult<Self> {
        let header = |name| {
            let value = request.headers().get(name);
            value.and_then(|it| it.to_str().ok()).unwrap_or_default()
        };
        let signer = shared::<Signer>(request)?;
        let cookie = request.cookie(cookies::REFRESH);
        let refresh_token = cookie.and_then(|cookie| signer.read::<RefreshToken>(cookie.value()));
        Ok(Self {
            address: network::client_address(request),
            refresh_token,
            held: refresh_token.map(|token| token.session),
            user_agent: clip(header(header::USER_AGENT)),
            origin: header(header::ORIGIN).parse().ok(),
            signer,
            mailer: shared(request)?,
        })
    }

    /// Signs in someone who has typed or set the account's password, if the gate lets her.
    pub async fn sign_in_by_password(
        &self,
        db: &Db,
        user: UserId,
        remember: bool,
    ) -> ApiResult<HttpResponse> {
        let entrant = Entrant::new(user, Proof::Password, remember);
        let (session, user) = self.pass_gate(db, entrant).await?;
        self.answer(db, &session, user, None).await
    }

    pub async fn pass_gate(&self, db: &Db, entrant: Entrant) -> ApiResult<(Session, User)> {
        let device = Device {
            user_agent: self.user_agent.clone(),
            held: self.held,
        };
        let mailer = self.mailer.clone();
        db.run(move |conn| entrant.admit(conn, &mailer, device))
            .await
    }

    pub(super) async fn answer(
        &self,
        db: &Db,
        session: &Session,
        user: User,
        recovery_codes: Option<Vec<String>>,
    ) -> ApiResult<HttpResponse> {
        let mut response = HttpResponse::Ok();
        self.set_cookies(db, session, &mut response).await?;
        Ok(response.json(SignedIn {
            access_token: self.signer.sign(AccessToken {
                session: session.id,
            })?,
            expires_in: AccessToken::LIFETIME.num_seconds(),
            user,
            recovery_codes,
        }))
    }

    pub async fn set_cookies(
        &self,
        db: &Db,
        session: &Session,
        response: &mut HttpResponseBuilder,
    ) -> ApiResult<()> {
        let refresh_token = self.signer.sign(RefreshToken {
            session: session.id,
            generation: session.generation,
        })?;
        let user_id = session.user_id.0.to_string();
        let deriver = db.run(Deriver::load).await?;
        let values = cookies::Values {
            refresh_token,
            storage_key: hex::encode(deriver.derive(&["browser storage", &user_id])),
            user_id,
        };
        cookies::set(response, session, values, self.wants_secure(db).await?);
        Ok(())
    }

    /// Whether the cookies should be `Secure`. The page's own scheme decides before the public
    /// address does: a page over plain http cannot keep a `Secure` cookie, so an administrator who
    /// saved an https address too early could not sign in to correct it.
    async fn wants_secure(&self, db: &Db) -> ApiResult<bool> {
        let is_local = |origin: &Url| matches!(origin.host_str(), Some("localhost" | "127.0.0.1"));
        match self.origin.as_ref() {
            Some(origin) if origin.scheme() == "https" => Ok(true),
            Some(origin) if !is_local(origin) => Ok(false),
            _ => db.run(|conn| Ok(installation::is_https(conn)?)).await,
        }
    }
}
