//! Changing an account's address. The old one is told, and the new one is confirmed first,
//! since whoever reads its mail can reset the password.

use actix_web::web::Data;
use actix_web::{HttpResponse, delete};
use diesel::prelude::*;

use crate::accounts::Caller;
use crate::accounts::account::{self, User};
use crate::accounts::attempts::Attempt;
use crate::accounts::links::{Link, LinkPurpose};
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::schema::users;
use crate::base::error::{ApiError, ApiResult};
use crate::base::installation::School;
use crate::base::mail::{Mail, Mailer};

/// The most changes of address that one account may ask for in 15 minutes.
const MAX_REQUESTS: i32 = 5;

/// Starts a change of address. If the server cannot send mail, the address changes at once: nothing
/// could confirm it, and no reset link could be mailed to it.
pub fn ask_to_change(
    conn: &mut PgConnection,
    mailer: &Mailer,
    user: &User,
    email: &str,
) -> ApiResult<()> {
    if !mailer.can_send(conn)? {
        return change(conn, mailer, user, email).map(drop);
    }
    check(conn, user, email)?;
    Attempt::at("new address", &user.email, None).count_up_to(conn, MAX_REQUESTS)?;
    diesel::update(users::table.find(user.id))
        .set(users::pending_email.eq(email))
        .execute(conn)?;
    let link = Link {
        user_id: Some(user.id),
        email: Some(email.into()),
        language: Some(user.reads()),
        ..Link::new(LinkPurpose::Verify, None)
    };
    let link = link.issue(conn)?;
    let to_new = user
        .reads()
        .letter("confirm-new-address", &[("url", link.url.into())]);
    let to_new = Mail::from_letter(email, &to_new);
    mailer.queue(conn, &to_new.carrying(link.id))?;
    let to_old = user
        .reads()
        .letter("address-change-requested", &[("email", email.into())]);
    let to_old = Mail::from_letter(&user.email, &to_old);
    mailer.queue(conn, &to_old)?;
    Ok(())
}

fn check(conn: &mut PgConnection, user: &User, email: &str) -> ApiResult<()> {
    School::load(conn)?.check_domain(user.role, email)?;
    match account::find(conn, email)? {
        Some(_) => Err(ApiError::EmailTaken),
        None => Ok(()),
    }
}

pub(super) fn change(
    conn: &mut PgConnection,
    mailer: &Mailer,
    user: &User,
    email: &str,
) -> ApiResult<User> {
    check(conn, user, email)?;
    let changed = diesel::update(users::table.find(user.id))
        .set((
            users::email.eq(email),
            users::pending_email.eq(None::<String>),
        ))
        .returning(User::as_select())
        .get_result(conn)?;
    let event = Event {
        user_id: Some(user.id),
        ..Event::new(AuditAction::EmailChanged, user.id)
    };
    event.record(conn)?;
    let to_old = user
        .reads()
        .letter("address-changed", &[("email", email.into())]);
    let to_old = Mail::from_letter(&user.email, &to_old);
    mailer.queue(conn, &to_old)?;
    Ok(changed)
}

/// Cancels a change of address that has not been confirmed.
#[utoipa::path(tag = "accounts", responses((status = 204, description = "Cancelled")))]
#[delete("/api/auth/pending-email")]
pub async fn cancel_address_change(caller: Caller, db: Data<Db>) -> ApiResult<HttpResponse> {
    let cancel = diesel::update(users::table.find(caller.user.id))
        .set(users::pending_email.eq(None::<String>));
    db.run(move |conn| Ok(cancel.execute(conn)?)).await?;
    Ok(HttpResponse::NoContent().finish())
}
