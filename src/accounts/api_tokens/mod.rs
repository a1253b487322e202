//! API tokens, with which a script acts as the token's owner, within its scopes.

mod routes;
mod scope;

use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

pub use routes::configure;
pub use scope::TokenScope;

use super::account::{AccountStatus, User};
use super::links::hash;
use super::policy::Policy;
use super::provider::identity;
use super::second_factor;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::schema::{api_tokens, users};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::UserId;

/// It tells an API token from an access token, and lets a scanner find one that has leaked.
pub const PREFIX: &str = "ttk_";
/// Where single sign-on is required, a token works only while its owner's sign-in would. The
/// nightly roster must also get through a weekend or a break, so it has this much longer.
const ROSTER_GRACE: TimeDelta = TimeDelta::days(30);

#[derive(Queryable, Selectable, Serialize, ToSchema)]
#[diesel(table_name = api_tokens)]
#[serde(rename_all = "camelCase")]
pub struct ApiToken {
    id: Uuid,
    name: String,
    scopes: Vec<TokenScope>,
    created_at: DateTime<Utc>,
    expires_at: DateTime<Utc>,
    #[schema(required)]
    last_used_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ListedApiToken {
    #[serde(flatten)]
    token: ApiToken,
    /// Whether one of its scopes does not work now: its owner's role no longer suits it, or she has
    /// not signed in as the school requires.
    is_paused: bool,
}

impl ApiToken {
    pub fn listed(self, conn: &mut PgConnection, owner: &User) -> QueryResult<ListedApiToken> {
        let mut is_paused = false;
        for scope in &self.scopes {
            is_paused |= !scope.suits(owner.role) || waits_for_sign_in(conn, owner, *scope)?;
        }
        Ok(ListedApiToken {
            token: self,
            is_paused,
        })
    }
}

/// A request's token, among the request's extensions once it has been accepted.
#[derive(Clone)]
pub struct TokenName(pub String);

/// The owner of a token that may make this request. `route` is like `GET /api/sync/classes/{id}`.
pub fn owner_for(
    conn: &mut PgConnection,
    secret: &str,
    route: &str,
) -> ApiResult<(User, TokenName)> {
    let found: Option<(ApiToken, User)> = api_tokens::table
        .inner_join(users::table)
        .filter(api_tokens::secret_hash.eq(hash(secret)))
        .filter(api_tokens::expires_at.gt(Utc::now()))
        .filter(users::status.eq(AccountStatus::Active))
        .select((ApiToken::as_select(), User::as_select()))
        .first(conn)
        .optional()?;
    let (token, owner) = found.ok_or(Cause::ApiTokenSpent)?;
    let mut scopes = token.scopes.into_iter();
    let scope = scopes.find(|scope| scope.covers(route) && scope.suits(owner.role));
    if waits_for_sign_in(conn, &owner, scope.ok_or(Cause::OutOfScope)?)? {
        return Err(Cause::ApiTokenPaused.into());
    }
    diesel::update(api_tokens::table.find(token.id))
        .set(api_tokens::last_used_at.eq(Utc::now()))
        .execute(conn)?;
    Ok((owner, TokenName(token.name)))
}

fn waits_for_sign_in(
    conn: &mut PgConnection,
    owner: &User,
    scope: TokenScope,
) -> QueryResult<bool> {
    let grace = match scope {
        TokenScope::Roster => ROSTER_GRACE,
        _ => TimeDelta::zero(),
    };
    let has_second_factor = second_factor::is_enabled(conn, owner.id)?;
    let vouched_at = identity::last_used_at(conn, owner.id)?;
    let limit = Policy::load(conn)?.limit(owner.role, has_second_factor, vouched_at);
    Ok(limit < Utc::now() - grace)
}

/// Revokes a token. With an `owner`, it must be hers.
pub fn revoke(
    conn: &mut PgConnection,
    actor: UserId,
    id: Uuid,
    owner: Option<UserId>,
) -> ApiResult<()> {
    conn.transaction(|conn| {
        let mut token = diesel::delete(api_tokens::table.find(id)).into_boxed();
        if let Some(owner) = owner {
            token = token.filter(api_tokens::user_id.eq(owner));
        }
        let (owner, name): (UserId, String) = token
            .returning((api_tokens::user_id, api_tokens::name))
            .get_result(conn)?;
        let event = Event {
            user_id: Some(owner),
            detail: format!("Revoked “{name}”"),
            ..Event::new(AuditAction::ApiTokenChanged, actor)
        };
        Ok(event.record(conn)?)
    })
}

pub fn revoke_all(conn: &mut PgConnection, user: UserId) -> QueryResult<usize> {
    diesel::delete(api_tokens::table.filter(api_tokens::user_id.eq(user))).execute(conn)
}
