//! `/api/admin/tokens`: every API token in the school.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::Administrator;
use crate::accounts::account::User;
use crate::accounts::api_tokens::{ApiToken, ListedApiToken, revoke};
use crate::base::db::Db;
use crate::base::db::schema::{api_tokens, users};
use crate::base::error::ApiResult;
use crate::base::ids::UserId;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_school_tokens)
        .service(revoke_school_token);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OwnedApiToken {
    token: ListedApiToken,
    owner_id: UserId,
    owner_name: String,
    owner_email: String,
}

/// Lists everyone's API tokens, the newest first.
#[utoipa::path(tag = "security", responses((status = 200, body = Vec<OwnedApiToken>)))]
#[get("/api/admin/tokens")]
async fn list_school_tokens(_: Administrator, db: Data<Db>) -> ApiResult<Json<Vec<OwnedApiToken>>> {
    db.run(|conn| {
        let rows: Vec<(ApiToken, User)> = api_tokens::table
            .inner_join(users::table)
            .order(api_tokens::created_at.desc())
            .select((ApiToken::as_select(), User::as_select()))
            .load(conn)?;
        let mut owned = Vec::new();
        for (token, owner) in rows {
            owned.push(OwnedApiToken {
                token: token.listed(conn, &owner)?,
                owner_id: owner.id,
                owner_name: owner.name,
                owner_email: owner.email,
            });
        }
        Ok(Json(owned))
    })
    .await
}

/// Revokes anyone's API token.
#[utoipa::path(tag = "security", responses((status = 204, description = "Revoked")))]
#[delete("/api/admin/tokens/{id}")]
async fn revoke_school_token(
    administrator: Administrator,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    db.run(move |conn| revoke(conn, administrator.id, *id, None))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
