//! `/api/auth/methods`: the ways in which the caller can sign in.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, get};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::confirmation::{self, Confirming};
use super::policy::Policy;
use super::provider::{Provider, identity};
use super::second_factor::{self, SecondFactorStatus};
use super::{Caller, account};
use crate::base::db::Db;
use crate::base::error::{ApiResult, Cause};
use crate::base::mail::Mailer;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(read_sign_in_methods)
        .service(unlink_identity);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SignInMethods {
    has_password: bool,
    /// The address of the linked account at the identity provider.
    #[schema(required)]
    linked_email: Option<String>,
    /// Whether her role must sign in through the provider.
    provider_required: bool,
    #[schema(required)]
    second_factor: Option<SecondFactorStatus>,
    second_factor_required: bool,
    /// Whether this sign-in was confirmed in the last 10 minutes.
    is_confirmed: bool,
}

/// Reads how the caller can sign in, and what the school requires of her.
#[utoipa::path(tag = "accounts", responses((status = 200, body = SignInMethods)))]
#[get("/api/auth/methods")]
async fn read_sign_in_methods(
    Caller { user, session }: Caller,
    db: Data<Db>,
    provider: Data<Option<Provider>>,
) -> ApiResult<Json<SignInMethods>> {
    db.run(move |conn| {
        let policy = Policy::load(conn)?;
        let linked_email = match provider.get_ref() {
            Some(provider) => identity::email_of(conn, provider.issuer(), user.id)?,
            None => None,
        };
        Ok(Json(SignInMethods {
            has_password: account::has_password(conn, user.id)?,
            linked_email,
            provider_required: policy.needs_provider(user.role),
            second_factor: second_factor::status(conn, user.id)?,
            second_factor_required: policy.needs_second_factor(user.role),
            is_confirmed: confirmation::is_recent(conn, session)?,
        }))
    })
    .await
}

/// Unlinks the caller's account from the identity provider. It needs a confirmed sign-in.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Unlinked")))]
#[delete("/api/auth/identity")]
async fn unlink_identity(
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
) -> ApiResult<HttpResponse> {
    let user = caller.confirmed().await?.user;
    let unlink = move |conn: &mut PgConnection| -> ApiResult<()> {
        Policy::load(conn)?.allow_password(user.role)?;
        if !account::has_password(conn, user.id)? {
            return Err(Cause::NoPasswordLeft.into());
        }
        Ok(identity::unlink(conn, &mailer, &user, user.id)?)
    };
    db.run(move |conn| conn.transaction(unlink)).await?;
    Ok(HttpResponse::NoContent().finish())
}
