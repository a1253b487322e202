//! Password reset links that an administrator makes. Such a link gives access to the account, so
//! its owner is always told.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, post};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::AccountLink;
use super::managed::{Managed, manage};
use crate::accounts::links::{IssuedLink, LinkPurpose};
use crate::accounts::{Administrator, Caller};
use crate::base::audit::AuditAction;
use crate::base::db::Db;
use crate::base::db::schema::users;
use crate::base::error::{ApiResult, Cause};
use crate::base::mail::{Mail, Mailer};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(make_reset_link)
        .service(dismiss_reset_notice);
}

/// Makes a link that sets a new password for another person. It replaces any earlier one.
#[utoipa::path(tag = "users", responses((status = 200, body = AccountLink)))]
#[post("/api/admin/users/{id}/reset-link")]
async fn make_reset_link(
    administrator: Administrator,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
) -> ApiResult<Json<AccountLink>> {
    manage(&db, administrator, *id, move |conn, account| {
        account.refuse_own(Cause::OwnPassword)?;
        let link = account.issue_link(conn, LinkPurpose::Reset)?;
        let mailed_to = tell_owner(conn, &mailer, account, &link)?;
        account.audit(conn, AuditAction::ResetLinkMade, "")?;
        Ok(Json(AccountLink { link, mailed_to }))
    })
    .await
}

/// Gives the address that the link was mailed to, if it was.
fn tell_owner(
    conn: &mut PgConnection,
    mailer: &Mailer,
    account: &Managed,
    link: &IssuedLink,
) -> QueryResult<Option<String>> {
    diesel::update(users::table.find(account.user.id))
        .set(users::reset_link_made_at.eq(Utc::now()))
        .execute(conn)?;
    let actor: String = users::table
        .find(account.actor)
        .select(users::name)
        .first(conn)?;
    let values = [("actor", actor.into()), ("url", link.url.as_str().into())];
    let letter = account
        .user
        .reads()
        .letter("reset-by-administrator", &values);
    let mail = Mail::from_letter(&account.user.email, &letter);
    Ok(mailer.queue(conn, &mail)?.then_some(mail.recipient))
}

/// Dismisses the caller's notice that an administrator made a reset link for her account.
#[utoipa::path(tag = "users", responses((status = 204, description = "Dismissed")))]
#[delete("/api/auth/reset-notice")]
async fn dismiss_reset_notice(caller: Caller, db: Data<Db>) -> ApiResult<HttpResponse> {
    let clear = diesel::update(users::table.find(caller.user.id))
        .set(users::reset_link_made_at.eq(None::<DateTime<Utc>>));
    db.run(move |conn| Ok(clear.execute(conn)?)).await?;
    Ok(HttpResponse::NoContent().finish())
}
