//! An account's role and status: promoting, approving, declining, deactivating.

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, delete, post};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::handover::classes_of;
use super::managed::{Managed, manage};
use crate::accounts::account::AccountStatus;
use crate::accounts::links::LinkPurpose;
use crate::accounts::role::{Ability, Role};
use crate::accounts::{Administrator, api_tokens, session};
use crate::base::audit::AuditAction;
use crate::base::db::Db;
use crate::base::db::schema::{links, users};
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::UserId;
use crate::billing::{Stripe, departures, trial};

pub fn configure(config: &mut ServiceConfig) {
    config.service(change_account_role);
    config.service(change_account_status);
    config.service(decline_administrator_request);
}

#[derive(Deserialize, ToSchema)]
struct RoleChange {
    role: Role,
}

/// Changes another person's role, which also settles her request to be an administrator.
#[utoipa::path(tag = "users", request_body = RoleChange, responses((status = 204, description = "Changed"), (status = 202, description = "Changed, but a paid plan is not yet canceled", body = ChargesPending)))]
#[post("/api/admin/users/{id}/role")]
async fn change_account_role(
    administrator: Administrator,
    db: Data<Db>,
    stripe: Data<Option<Stripe>>,
    id: Path<Uuid>,
    Body(change): Body<RoleChange>,
) -> ApiResult<HttpResponse> {
    manage(&db, administrator, *id, move |conn, account| {
        set_role(conn, account, change.role)
    })
    .await?;
    Ok(stop_charges(&db, &stripe, *id).await)
}

#[derive(Serialize, ToSchema)]
struct ChargesPending {
    message: &'static str,
}

/// Stops the account's Stripe charges. Call it after the change is saved, so that an account can be
/// shut out even while Stripe is down.
async fn stop_charges(db: &Db, stripe: &Option<Stripe>, id: Uuid) -> HttpResponse {
    if departures::settle(db, stripe.as_ref(), UserId(id)).await {
        return HttpResponse::NoContent().finish();
    }
    let message = match stripe {
        Some(_) => {
            "Stripe has not yet confirmed that the charges have stopped. The server keeps asking."
        }
        None => "This server has no Stripe keys, so cancel any paid plan in Stripe.",
    };
    HttpResponse::Accepted().json(ChargesPending { message })
}

fn set_role(conn: &mut PgConnection, account: &Managed, role: Role) -> ApiResult<()> {
    account.refuse_own(Cause::OwnRole)?;
    let user = &account.user;
    if role == user.role {
        return Ok(());
    }
    if !role.may(Ability::Teach) && !classes_of(conn, user.id)?.is_empty() {
        return Err(Cause::StillHasClasses.into());
    }
    diesel::update(users::table.find(user.id))
        .set((
            users::role.eq(role),
            users::administrator_requested.eq(false),
        ))
        .execute(conn)?;

    // Cancel the open links that her new role would not let her make.
    let mut lapsed = Vec::new();
    if !role.may(Ability::Administer) {
        lapsed.extend([
            LinkPurpose::Staff,
            LinkPurpose::Reset,
            LinkPurpose::Provider,
        ]);
    }
    if !role.may(Ability::Teach) {
        lapsed.push(LinkPurpose::Guardian);
    }
    diesel::delete(links::table)
        .filter(links::created_by.eq(user.id))
        .filter(links::purpose.eq_any(lapsed))
        .filter(links::used_at.is_null())
        .execute(conn)?;
    let detail = format!("From {} to {}", user.role.name(), role.name());
    account.audit(conn, AuditAction::RoleChanged, &detail)
}

#[derive(Deserialize, ToSchema)]
struct AccountStatusChange {
    active: bool,
}

/// Deactivates or reactivates another person's account. A pending one is declined or approved.
#[utoipa::path(tag = "users", request_body = AccountStatusChange, responses((status = 204, description = "Changed"), (status = 202, description = "Changed, but a paid plan is not yet canceled", body = ChargesPending)))]
#[post("/api/admin/users/{id}/status")]
async fn change_account_status(
    administrator: Administrator,
    db: Data<Db>,
    stripe: Data<Option<Stripe>>,
    id: Path<Uuid>,
    Body(change): Body<AccountStatusChange>,
) -> ApiResult<HttpResponse> {
    let work = if change.active { activate } else { deactivate };
    manage(&db, administrator, *id, work).await?;
    Ok(stop_charges(&db, &stripe, *id).await)
}

fn activate(conn: &mut PgConnection, account: &Managed) -> ApiResult<()> {
    let action = match account.status {
        AccountStatus::Active => return Ok(()),
        AccountStatus::Pending => {
            trial::count_from_now(conn, account.user.id)?;
            AuditAction::AccountApproved
        }
        AccountStatus::Deactivated => AuditAction::AccountReactivated,
    };
    diesel::update(users::table.find(account.user.id))
        .set(users::status.eq(AccountStatus::Active))
        .execute(conn)?;
    account.audit(conn, action, "")
}

pub fn deactivate_account(conn: &mut PgConnection, actor: UserId, id: UserId) -> ApiResult<()> {
    let account = Managed::lock(conn, actor, id)?;
    deactivate(conn, &account)
}

fn deactivate(conn: &mut PgConnection, account: &Managed) -> ApiResult<()> {
    account.refuse_own(Cause::OwnDeactivation)?;
    let (action, detail) = match account.status {
        AccountStatus::Deactivated => return Ok(()),
        AccountStatus::Pending => (AuditAction::RequestDeclined, "For an account"),
        AccountStatus::Active => (AuditAction::AccountDeactivated, ""),
    };
    let id = account.user.id;
    diesel::update(users::table.find(id))
        .set((
            users::status.eq(AccountStatus::Deactivated),
            users::administrator_requested.eq(false),
        ))
        .execute(conn)?;
    session::end_all(conn, id)?;
    api_tokens::revoke_all(conn, id)?;
    diesel::delete(links::table)
        .filter(links::created_by.eq(id).or(links::user_id.eq(id)))
        .filter(links::used_at.is_null())
        .execute(conn)?;
    account.audit(conn, action, detail)
}

/// Declines a request to be an administrator. The account stays a teacher's.
#[utoipa::path(tag = "users", responses((status = 204, description = "Declined")))]
#[delete("/api/admin/users/{id}/administrator-request")]
async fn decline_administrator_request(
    administrator: Administrator,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    manage(&db, administrator, *id, decline).await?;
    Ok(HttpResponse::NoContent().finish())
}

fn decline(conn: &mut PgConnection, account: &Managed) -> ApiResult<()> {
    if !account.user.administrator_requested {
        return Err(Cause::RequestSettled.into());
    }
    diesel::update(users::table.find(account.user.id))
        .set(users::administrator_requested.eq(false))
        .execute(conn)?;
    account.audit(conn, AuditAction::RequestDeclined, "To be an administrator")
}
