//! Confirming an email address by a mailed link: for a new account under a listed domain, or for a
//! change of address.

use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{address, link_for, open_link, sign_in_status};
use crate::accounts::account::{AccountStatus, User};
use crate::accounts::links::LinkPurpose;
use crate::accounts::password::Passwords;
use crate::accounts::{Browser, SignedIn, session};
use crate::base::db::Db;
use crate::base::db::schema::users;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::mail::{Mail, Mailer};

/// The account exists, but cannot sign in yet.
#[derive(Serialize, ToSchema)]
pub struct AwaitingAccess {
    /// What happens next, in words for the person.
    message: String,
    /// Whether she was mailed a link. Otherwise she waits for an administrator.
    mailed: bool,
}

/// Makes a new account pending, and mails its link if mail can be sent. Call it in the transaction
/// that makes the account.
pub fn hold_until_verified(
    conn: &mut PgConnection,
    mailer: &Mailer,
    user: &User,
) -> QueryResult<AwaitingAccess> {
    diesel::update(users::table.find(user.id))
        .set(users::status.eq(AccountStatus::Pending))
        .execute(conn)?;
    let mailed = mailer.can_send(conn)?;
    let message = if mailed {
        let link = link_for(conn, user, LinkPurpose::Verify)?;
        let letter = user
            .reads()
            .letter("confirm-registration", &[("url", link.url.into())]);
        mailer.queue(
            conn,
            &Mail::from_letter(&user.email, &letter).carrying(link.id),
        )?;
        let email = &user.email;
        format!("A link is on its way to {email}. Open it to confirm your address and sign in.")
    } else {
        "You can sign in once an administrator has approved your account.".into()
    };
    Ok(AwaitingAccess { message, mailed })
}

#[derive(Deserialize, ToSchema)]
struct EmailVerification {
    token: String,
    /// The account's password. Without it, a stranger could register with someone's address and get
    /// in when its owner clicks the link. A browser that is signed in to the account leaves it out.
    password: Option<String>,
}

/// Confirms a pending account's address, or an account's new one, and signs it in.
#[utoipa::path(tag = "accounts", security(), request_body = EmailVerification, responses((status = 200, body = SignedIn)))]
#[post("/api/auth/verify-email")]
pub async fn verify_email(
    browser: Browser,
    db: Data<Db>,
    mailer: Data<Mailer>,
    passwords: Data<Passwords>,
    Body(EmailVerification { token, password }): Body<EmailVerification>,
) -> ApiResult<HttpResponse> {
    let secret = token.clone();
    let opening = db.run(move |conn| open_link(conn, &secret, LinkPurpose::Verify));
    let (_, user) = opening.await?;
    let confirm =
        move |conn: &mut PgConnection| conn.transaction(|conn| use_link(conn, &mailer, &token));
    if let Some(password) = password {
        passwords.verify_own(&db, &browser, &user, password).await?;
        db.run(confirm).await?;
        return browser.sign_in_by_password(&db, user.id, false).await;
    }
    let token = browser.refresh_token.ok_or(Cause::NotTheAccountsPassword)?;
    let (session, user) = db
        .run(move |conn| {
            let own = session::refresh(conn, token)?.filter(|(_, holder)| holder.id == user.id);
            let (session, _) = own.ok_or(Cause::NotTheAccountsPassword)?;
            Ok((session, confirm(conn)?))
        })
        .await?;
    browser.answer(&db, &session, user, None).await
}

fn use_link(conn: &mut PgConnection, mailer: &Mailer, secret: &str) -> ApiResult<User> {
    let (link, user) = open_link(conn, secret, LinkPurpose::Verify)?;
    let proved = link.email.as_ref().unwrap_or(&user.email);
    sign_in_status::confirm_address(conn, user.id, proved)?;
    sign_in_status::require_active(conn, mailer, user.id)?;
    link.spend(conn)?;
    match link.email.filter(|email| *email != user.email) {
        Some(email) => address::change(conn, mailer, &user, &email),
        None => Ok(user),
    }
}
