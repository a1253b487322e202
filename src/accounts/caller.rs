//! Extractors by which a handler names who may call it.

use actix_web::dev::Payload;
use actix_web::http::header;
use actix_web::{FromRequest, HttpMessage, HttpRequest};
use futures_util::future::{LocalBoxFuture, TryFutureExt};

use super::account::User;
use super::api_tokens::TokenName;
use super::role::Ability;
use super::tokens::{AccessToken, Signer};
use super::{api_tokens, session};
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::shared;
use crate::base::ids::{SessionId, UserId};

/// Anyone who is signed in. The sign-in is looked up on each request, so signing out takes effect
/// at once. An API token is never a `Caller`, so it reaches no route that manages an account.
pub struct Caller {
    pub user: User,
    pub session: SessionId,
}

/// A teacher, or an administrator, who has all of a teacher's tools.
pub struct Teacher {
    pub id: UserId,
}

pub struct Administrator {
    pub id: UserId,
    pub lists_by_last_name: bool,
}

/// Someone in the office, or an administrator.
#[derive(Clone, Copy)]
pub struct RecordKeeper {
    pub id: UserId,
    pub lists_by_last_name: bool,
    /// Only an administrator reaches teachers' private students.
    pub is_administrator: bool,
}

async fn identify(request: HttpRequest) -> ApiResult<Caller> {
    if api_token(&request).is_some() {
        return Err(Cause::OutOfScope.into());
    }
    let session = claimed_session(&request).ok_or(ApiError::SignedOut)?;
    let user = shared::<Db>(&request)?
        .run_briefly(move |conn| session::user_of(conn, session)?.ok_or(ApiError::SignedOut))
        .await?;
    Ok(Caller { user, session })
}

/// Whoever is signed in, or the owner of an API token whose scopes cover this route.
async fn acting_user(request: HttpRequest) -> ApiResult<User> {
    let Some(secret) = api_token(&request).map(str::to_owned) else {
        return Ok(identify(request).await?.user);
    };
    let pattern = request.match_pattern().unwrap_or_default();
    let route = format!("{} {pattern}", request.method());
    let (owner, name) = shared::<Db>(&request)?
        .run_briefly(move |conn| api_tokens::owner_for(conn, &secret, &route))
        .await?;
    request.extensions_mut().insert(name);
    Ok(owner)
}

/// The name of the API token that the request was accepted with.
pub fn api_token_name(request: &HttpRequest) -> Option<String> {
    request
        .extensions()
        .get::<TokenName>()
        .map(|it| it.0.clone())
}

fn api_token(request: &HttpRequest) -> Option<&str> {
    bearer_token(request).filter(|token| token.starts_with(api_tokens::PREFIX))
}

/// The sign-in that a genuine token names. It may have ended since.
pub fn claimed_session(request: &HttpRequest) -> Option<SessionId> {
    let signer = shared::<Signer>(request).ok()?;
    let AccessToken { session } = signer.read(bearer_token(request)?)?;
    Some(session)
}

fn bearer_token(request: &HttpRequest) -> Option<&str> {
    let value = request.headers().get(header::AUTHORIZATION)?;
    let (scheme, token) = value.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token)
}

impl FromRequest for Caller {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        Box::pin(identify(request.clone()))
    }
}

impl FromRequest for Teacher {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let user = acting_user(request.clone());
        Box::pin(async move {
            let user = user.await?;
            match user.role.may(Ability::Teach) {
                true => Ok(Self { id: user.id }),
                false => Err(Cause::TeachersOnly.into()),
            }
        })
    }
}

/// To anyone without the ability, the route does not exist.
async fn identify_with(ability: Ability, request: HttpRequest) -> ApiResult<User> {
    let user = acting_user(request).await?;
    user.role
        .may(ability)
        .then_some(user)
        .ok_or(ApiError::NotFound)
}

impl FromRequest for Administrator {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let user = identify_with(Ability::Administer, request.clone());
        Box::pin(user.map_ok(|user| Self {
            id: user.id,
            lists_by_last_name: user.lists_by_last_name(),
        }))
    }
}

impl FromRequest for RecordKeeper {
    type Error = ApiError;
    type Future = LocalBoxFuture<'static, ApiResult<Self>>;

    fn from_request(request: &HttpRequest, _: &mut Payload) -> Self::Future {
        let user = identify_with(Ability::KeepRecords, request.clone());
        Box::pin(user.map_ok(|user| Self {
            id: user.id,
            lists_by_last_name: user.lists_by_last_name(),
            is_administrator: user.role.may(Ability::Administer),
        }))
    }
}
