//! `/api/auth/second-factor`: the caller's own second factor.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, post, put};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Enrollment, SecondFactorOffer, codes};
use crate::accounts::Caller;
use crate::accounts::account::User;
use crate::accounts::confirmation::Confirming;
use crate::accounts::notice;
use crate::accounts::policy::Policy;
use crate::accounts::tokens::Signer;
use crate::base::audit::AuditAction;
use crate::base::db::Db;
use crate::base::db::schema::second_factors;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::mail::Mailer;

pub fn configure(config: &mut ServiceConfig) {
    config.service(offer_second_factor);
    config.service(enable_second_factor);
    config.service(disable_second_factor);
    config.service(replace_recovery_codes);
}

/// Gives a new secret for an authenticator app. It needs a confirmed sign-in, and changes nothing.
#[utoipa::path(tag = "accounts", responses((status = 200, body = SecondFactorOffer)))]
#[post("/api/auth/second-factor/offer")]
async fn offer_second_factor(
    caller: Confirming,
    db: Data<Db>,
    signer: Data<Signer>,
) -> ApiResult<Json<SecondFactorOffer>> {
    let user = caller.confirmed().await?.user;
    db.run(move |conn| SecondFactorOffer::new(conn, &signer, &user))
        .await
        .map(Json)
}

#[derive(Deserialize, ToSchema)]
struct AcceptedOffer {
    offer: String,
    /// The app's first code.
    code: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RecoveryCodes {
    /// Each works once, in place of the app's code. They cannot be read again later.
    recovery_codes: Vec<String>,
}

/// Turns the second factor on, or moves it to another app, and ends the caller's other sign-ins.
#[utoipa::path(tag = "accounts", request_body = AcceptedOffer, responses((status = 200, body = RecoveryCodes)))]
#[put("/api/auth/second-factor")]
async fn enable_second_factor(
    Caller { user, session }: Caller,
    db: Data<Db>,
    mailer: Data<Mailer>,
    signer: Data<Signer>,
    Body(accepted): Body<AcceptedOffer>,
) -> ApiResult<Json<RecoveryCodes>> {
    let enrollment = Enrollment::check(&signer, &user, &accepted.offer, &accepted.code)?;
    let save = move |conn: &mut PgConnection| enrollment.save(conn, &mailer, &user, Some(session));
    let recovery_codes = db.run(move |conn| conn.transaction(save)).await?;
    Ok(Json(RecoveryCodes { recovery_codes }))
}

/// Turns the second factor off, unless the school requires it. It needs a confirmed sign-in.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Turned off")))]
#[delete("/api/auth/second-factor")]
async fn disable_second_factor(
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
) -> ApiResult<HttpResponse> {
    let user = caller.confirmed().await?.user;
    db.run(move |conn| conn.transaction(|conn| disable(conn, &mailer, &user)))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

fn disable(conn: &mut PgConnection, mailer: &Mailer, user: &User) -> ApiResult<()> {
    if Policy::load(conn)?.needs_second_factor(user.role) {
        return Err(Cause::SecondFactorRequired.into());
    }
    super::remove(conn, user.id)?;
    notice::send(conn, mailer, user, "two-step-turned-off", &[])?;
    let action = AuditAction::SecondFactorChanged;
    Ok(notice::audit_own(conn, user.id, action, "Turned off")?)
}

/// Makes new recovery codes in place of the old. It needs a confirmed sign-in.
#[utoipa::path(tag = "accounts", responses((status = 200, body = RecoveryCodes)))]
#[post("/api/auth/second-factor/recovery-codes")]
async fn replace_recovery_codes(
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
) -> ApiResult<Json<RecoveryCodes>> {
    let user = caller.confirmed().await?.user;
    db.run(move |conn| conn.transaction(|conn| replace_codes(conn, &mailer, &user)))
        .await
        .map(Json)
}

fn replace_codes(
    conn: &mut PgConnection,
    mailer: &Mailer,
    user: &User,
) -> ApiResult<RecoveryCodes> {
    let (recovery_codes, hashes) = codes::new_recovery_codes();
    let replaced = diesel::update(second_factors::table.find(user.id))
        .set(second_factors::recovery_hashes.eq(hashes))
        .execute(conn)?;
    if replaced == 0 {
        return Err(Cause::NoSecondFactor.into());
    }
    notice::send(conn, mailer, user, "recovery-codes-replaced", &[])?;
    let action = AuditAction::SecondFactorChanged;
    notice::audit_own(conn, user.id, action, "Made new recovery codes")?;
    Ok(RecoveryCodes { recovery_codes })
}
