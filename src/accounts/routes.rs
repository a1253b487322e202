//! `/api/auth`: getting in and out.

use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::password::Passwords;
use super::{Browser, Caller, SignedIn, cookies, session};
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::body::Body;

pub fn configure(config: &mut ServiceConfig) {
    config.service(login);
    config.service(refresh).service(logout);
}

#[derive(Deserialize, ToSchema)]
struct LoginRequest {
    email: String,
    password: String,
    /// Stay signed in for 30 days, not only until the browser closes.
    remember: Option<bool>,
}

/// Signs in. If the account needs a second factor, the answer is 403 with a `ticket` in its `cause`.
#[utoipa::path(tag = "accounts", security(), request_body = LoginRequest, responses((status = 200, body = SignedIn)))]
#[post("/api/auth/login")]
async fn login(
    browser: Browser,
    db: Data<Db>,
    passwords: Data<Passwords>,
    Body(request): Body<LoginRequest>,
) -> ApiResult<HttpResponse> {
    let remember = request.remember.unwrap_or(false);
    let user = passwords
        .verify(&db, &browser, request.email, request.password)
        .await?;
    browser.sign_in_by_password(&db, user.id, remember).await
}

/// Trades the refresh cookie for a new access token.
#[utoipa::path(tag = "accounts", security(("refreshCookie" = [])), responses((status = 200, body = SignedIn)))]
#[post("/api/auth/refresh")]
async fn refresh(browser: Browser, db: Data<Db>) -> ApiResult<HttpResponse> {
    // Do not clear the cookies on a refusal: it could arrive after a newer sign-in has set them.
    let token = browser.refresh_token.ok_or(ApiError::SignedOut)?;
    let (session, user) = db
        .run(move |conn| session::refresh(conn, token)?.ok_or(ApiError::SignedOut))
        .await?;
    browser.answer(&db, &session, user, None).await
}

/// Ends the sign-in that the refresh cookie or the access token belongs to.
#[utoipa::path(tag = "accounts", security(), responses((status = 204, description = "Signed out")))]
#[post("/api/auth/logout")]
async fn logout(browser: Browser, caller: Option<Caller>, db: Data<Db>) -> ApiResult<HttpResponse> {
    let by_cookie = browser.refresh_token.map(|token| token.session);
    let by_bearer = caller.map(|caller| caller.session);
    for id in by_cookie.into_iter().chain(by_bearer) {
        db.run(move |conn| Ok(session::end(conn, id)?)).await?;
    }
    let mut response = HttpResponse::NoContent();
    cookies::clear(&mut response);
    Ok(response.finish())
}
