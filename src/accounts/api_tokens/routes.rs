//! `/api/auth/tokens`: the caller's own API tokens.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post};
use askama::Template;
use chrono::{TimeDelta, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{ApiToken, ListedApiToken, PREFIX, TokenScope};
use crate::accounts::Caller;
use crate::accounts::account::User;
use crate::accounts::confirmation::Confirming;
use crate::accounts::links::hash;
use crate::accounts::notice;
use crate::accounts::role::Role;
use crate::base::audit::AuditAction;
use crate::base::checks::{Checks, LINE};
use crate::base::db::Db;
use crate::base::db::schema::api_tokens;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::mail::{Mail, Mailer};

const MAX_TOKENS: i64 = 20;
const MAX_DAYS: i64 = 366;

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_api_tokens).service(make_api_token);
    config.service(revoke_api_token);
}

/// Lists the caller's API tokens, the newest first. An expired one stays until it is revoked.
#[utoipa::path(tag = "accounts", responses((status = 200, body = Vec<ListedApiToken>)))]
#[get("/api/auth/tokens")]
async fn list_api_tokens(caller: Caller, db: Data<Db>) -> ApiResult<Json<Vec<ListedApiToken>>> {
    let own = api_tokens::table
        .filter(api_tokens::user_id.eq(caller.user.id))
        .order(api_tokens::created_at.desc());
    db.run(move |conn| {
        let tokens = own.select(ApiToken::as_select()).load(conn)?.into_iter();
        let listed: QueryResult<_> = tokens.map(|it| it.listed(conn, &caller.user)).collect();
        Ok(Json(listed?))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
struct ApiTokenRequest {
    name: String,
    scopes: Vec<TokenScope>,
    /// For how many days it works, from 1 to 366.
    days: i64,
}

#[derive(Serialize, ToSchema)]
struct NewApiToken {
    token: ApiToken,
    /// Send it as `Authorization: Bearer`. It cannot be read again later.
    secret: String,
}

/// Makes an API token. It needs a confirmed sign-in.
#[utoipa::path(tag = "accounts", request_body = ApiTokenRequest, responses((status = 200, body = NewApiToken)))]
#[post("/api/auth/tokens")]
async fn make_api_token(
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
    Body(mut request): Body<ApiTokenRequest>,
) -> ApiResult<Json<NewApiToken>> {
    request.scopes.sort();
    request.scopes.dedup();
    request.check(caller.unconfirmed.user.role)?;
    let user = caller.confirmed().await?.user;
    db.run(move |conn| conn.transaction(|conn| request.make(conn, &mailer, &user)))
        .await
        .map(Json)
}

#[derive(Template)]
#[template(path = "mail/api_token.txt")]
struct TokenMail<'a> {
    description: &'a str,
}

impl ApiTokenRequest {
    fn check(&self, role: Role) -> ApiResult<()> {
        if !self.scopes.iter().all(|scope| scope.suits(role)) {
            return Err(Cause::ScopeBeyondRole.into());
        }
        let is_in_range = (1..=MAX_DAYS).contains(&self.days);
        Checks::default()
            .text("name", &self.name, LINE)
            .that(!self.scopes.is_empty(), "scopes", "Choose what it may do.")
            .that(is_in_range, "days", format!("Use 1 to {MAX_DAYS} days."))
            .finish()
    }

    fn make(
        &self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        user: &User,
    ) -> ApiResult<NewApiToken> {
        let own = api_tokens::table.filter(api_tokens::user_id.eq(user.id));
        if own.count().get_result::<i64>(conn)? >= MAX_TOKENS {
            return Err(Cause::TooManyApiTokens { limit: MAX_TOKENS }.into());
        }
        let secret = format!("{PREFIX}{}", hex::encode(rand::random::<[u8; 24]>()));
        let token: ApiToken = diesel::insert_into(api_tokens::table)
            .values((
                api_tokens::id.eq(Uuid::new_v4()),
                api_tokens::user_id.eq(user.id),
                api_tokens::name.eq(self.name.trim()),
                api_tokens::scopes.eq(&self.scopes),
                api_tokens::secret_hash.eq(hash(&secret)),
                api_tokens::expires_at.eq(Utc::now() + TimeDelta::days(self.days)),
            ))
            .returning(ApiToken::as_select())
            .get_result(conn)?;

        let powers = Vec::from_iter(self.scopes.iter().map(|scope| scope.title())).join(", ");
        let description = format!("“{}”, which can {powers}", token.name);
        let (subject, body) = (
            "An API token was made for your account",
            TokenMail {
                description: &description,
            },
        );
        mailer.queue(conn, &Mail::from_template(&user.email, subject, &body))?;
        let detail = format!("Made {description}");
        notice::audit_own(conn, user.id, AuditAction::ApiTokenChanged, &detail)?;
        Ok(NewApiToken { token, secret })
    }
}

/// Revokes one of the caller's API tokens.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Revoked")))]
#[delete("/api/auth/tokens/{id}")]
async fn revoke_api_token(caller: Caller, db: Data<Db>, id: Path<Uuid>) -> ApiResult<HttpResponse> {
    let owner = caller.user.id;
    db.run(move |conn| super::revoke(conn, owner, *id, Some(owner)))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
