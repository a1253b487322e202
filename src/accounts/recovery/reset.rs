//! Setting a forgotten password, by a link from a mail or from an administrator.

use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;

use super::{link_for, open_link, sign_in_status};
use crate::accounts::account::{self, AccountStatus, User, normal_email};
use crate::accounts::attempts::Attempt;
use crate::accounts::links::LinkPurpose;
use crate::accounts::password::{self, Passwords};
use crate::accounts::{Browser, SignedIn};
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::mail::{Mail, Mailer};

#[derive(Deserialize, ToSchema)]
struct ForgottenPassword {
    email: String,
}

/// Mails a reset link. The answer is the same whether or not the address has an account.
#[utoipa::path(tag = "accounts", security(), request_body = ForgottenPassword, responses((status = 204, description = "Mailed, if there is such an account")))]
#[post("/api/auth/forgot-password")]
pub async fn ask_for_reset_link(
    db: Data<Db>,
    mailer: Data<Mailer>,
    Body(request): Body<ForgottenPassword>,
) -> ApiResult<HttpResponse> {
    let email = normal_email(&request.email);
    Checks::default().email("email", &email).finish()?;
    db.run(move |conn| conn.transaction(|conn| mail_link(conn, &mailer, &email)))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

fn mail_link(conn: &mut PgConnection, mailer: &Mailer, email: &str) -> ApiResult<()> {
    if !mailer.can_send(conn)? {
        return Err(Cause::NoResetByMail.into());
    }
    Attempt::count_reset_request(conn, email)?;
    if let Some((user, _)) = account::find(conn, email)?
        && sign_in_status::status(conn, user.id)? != AccountStatus::Deactivated
    {
        let link = link_for(conn, &user, LinkPurpose::Reset)?;
        let letter = user
            .reads()
            .letter("reset-password", &[("url", link.url.into())]);
        mailer.queue(
            conn,
            &Mail::from_letter(&user.email, &letter).carrying(link.id),
        )?;
    }
    Ok(())
}

#[derive(Deserialize, ToSchema)]
struct PasswordReset {
    token: String,
    password: String,
}

/// Sets a new password, ends every sign-in of the account, and revokes its API tokens. Then it goes
/// on as `POST /api/auth/login` does, so a second factor is still asked for.
#[utoipa::path(tag = "accounts", security(), request_body = PasswordReset, responses((status = 200, body = SignedIn)))]
#[post("/api/auth/reset-password")]
pub async fn reset_password(
    browser: Browser,
    db: Data<Db>,
    mailer: Data<Mailer>,
    passwords: Data<Passwords>,
    Body(PasswordReset { token, password }): Body<PasswordReset>,
) -> ApiResult<HttpResponse> {
    password::check_rules(&mut Checks::default(), "password", &password).finish()?;
    let hash = passwords.hash(password).await?;
    let user = db
        .run(move |conn| conn.transaction(|conn| use_link(conn, &mailer, &token, &hash)))
        .await?;
    browser.sign_in_by_password(&db, user.id, false).await
}

fn use_link(conn: &mut PgConnection, mailer: &Mailer, secret: &str, hash: &str) -> ApiResult<User> {
    let (link, user) = open_link(conn, secret, LinkPurpose::Reset)?;
    // A link that the server mailed proves that she reads this address. An administrator's link may
    // have been handed over in person, so it does not.
    if link.created_by.is_none() {
        sign_in_status::confirm_address(conn, user.id, &user.email)?;
    }
    sign_in_status::require_active(conn, mailer, user.id)?;
    link.spend(conn)?;
    account::reset_password(conn, mailer, &user, hash)?;
    Ok(user)
}
