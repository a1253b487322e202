//! The one check before a sensitive act: has the caller lately confirmed who she is?

use actix_web::dev::Payload;
use actix_web::web::Data;
use actix_web::{FromRequest, HttpRequest, HttpResponse, post};
use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;
use futures_util::future::LocalBoxFuture;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::password::Passwords;
use super::{Browser, Caller, account, second_factor};
use crate::base::db::Db;
use crate::base::db::schema::sessions;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::http::shared;
use crate::base::ids::SessionId;
use crate::base::mail::Mailer;

pub const LASTS: TimeDelta = TimeDelta::minutes(10);

pub fn configure(config: &mut ServiceConfig) {
    config.service(confirm_identity);
}

/// A caller who wants to do something sensitive. The handler gets her from `confirmed`.
pub struct Confirming {
    pub unconfirmed: Caller,
    request: HttpRequest,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TypedPassword {
    /// Needed unless the sign-in was confirmed in the last 10 minutes.
    pub current_password: Option<String>,
}

impl FromRequest for Confirming {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let request = request.clone();
        Box::pin(async move {
            Ok(Self {
                unconfirmed: Caller::extract(&request).await?,
                request,
            })
        })
    }
}

impl Confirming {
    pub async fn confirmed(self) -> ApiResult<Caller> {
        let (db, caller) = (shared::<Db>(&self.request)?, self.unconfirmed);
        db.run(move |conn| require(conn, &caller).map(|()| caller))
            .await
    }

    /// For a route that also takes the password, which confirms this one request. A wrong one is a
    /// mistake in the `currentPassword` field, and not a 401: she stays signed in.
    pub async fn confirmed_by(self, password: Option<String>) -> ApiResult<Caller> {
        let Some(password) = password else {
            return self.confirmed().await;
        };
        let (db, passwords) = (
            shared::<Db>(&self.request)?,
            shared::<Passwords>(&self.request)?,
        );
        let browser = Browser::extract(&self.request).await?;
        let email = self.unconfirmed.user.email.clone();
        match passwords.verify(&db, &browser, email, password).await {
            Err(ApiError::WrongCredentials) => Err(Cause::NotYourPassword.into()),
            other => other.map(|_| self.unconfirmed),
        }
    }
}

pub fn is_recent(conn: &mut PgConnection, session: SessionId) -> QueryResult<bool> {
    let confirmed_at: Option<DateTime<Utc>> = sessions::table
        .find(session)
        .select(sessions::confirmed_at)
        .first(conn)?;
    Ok(confirmed_at.is_some_and(|at| Utc::now() - at < LASTS))
}

pub fn require(conn: &mut PgConnection, caller: &Caller) -> ApiResult<()> {
    if is_recent(conn, caller.session)? {
        return Ok(());
    }
    match account::has_password(conn, caller.user.id)? {
        true => Err(Cause::PasswordNeeded.into()),
        false => Err(Cause::ConfirmationNeeded.into()),
    }
}

pub fn note(conn: &mut PgConnection, session: SessionId) -> QueryResult<usize> {
    diesel::update(sessions::table.find(session))
        .set(sessions::confirmed_at.eq(Utc::now()))
        .execute(conn)
}

/// Give one of the two.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct IdentityConfirmation {
    current_password: Option<String>,
    /// The authenticator app's code, or a recovery code.
    code: Option<String>,
}

/// Confirms who the caller is, for the next 10 minutes. A browser can also do that through
/// `GET /api/auth/oidc/start?intent=confirm`.
#[utoipa::path(tag = "accounts", request_body = IdentityConfirmation, responses((status = 204, description = "Confirmed")))]
#[post("/api/auth/confirm")]
async fn confirm_identity(
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
    Body(typed): Body<IdentityConfirmation>,
) -> ApiResult<HttpResponse> {
    let session = caller.unconfirmed.session;
    if let Some(code) = typed.code {
        let user = caller.unconfirmed.user;
        db.run(move |conn| second_factor::check(conn, &mailer, &user, &code))
            .await?;
    } else {
        let password = typed.current_password.ok_or(Cause::PasswordNeeded)?;
        caller.confirmed_by(Some(password)).await?;
    }
    db.run(move |conn| Ok(note(conn, session)?)).await?;
    Ok(HttpResponse::NoContent().finish())
}
