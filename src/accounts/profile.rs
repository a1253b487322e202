//! The caller's own account: her details, appearance and password.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, get, patch, post};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::account::{self, User, normal_email};
use super::appearance::{Appearance, AppearanceChange};
use super::confirmation::Confirming;
use super::password::{self, Passwords};
use super::role::Ability;
use super::{Caller, api_tokens, notice, session};
use crate::accounts::recovery::address;
use crate::base::audit::AuditAction;
use crate::base::checks::{Checks, LINE};
use crate::base::db::Db;
use crate::base::db::schema::users;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::base::language::Language;
use crate::base::mail::Mailer;

pub fn configure(config: &mut ServiceConfig) {
    config.service(me).service(update_me);
    config.service(change_password);
}

/// Reads the caller's account.
#[utoipa::path(tag = "accounts", responses((status = 200, body = User)))]
#[get("/api/auth/me")]
async fn me(caller: Caller) -> Json<User> {
    Json(caller.user)
}

/// Fields left out stay as they are. There is no field for the role.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ProfileUpdate {
    name: Option<String>,
    school: Option<String>,
    email: Option<String>,
    /// Needs the theme, the color and the font size the first time.
    appearance: Option<AppearanceChange>,
    guide_seen: Option<bool>,
    language: Option<Language>,
    /// Needed to change the email, unless the sign-in was confirmed in the last 10 minutes. Where
    /// mail can be sent, the new one is `pendingEmail` until it is confirmed.
    current_password: Option<String>,
}

/// The columns to write. The others are left alone, so two devices do not undo each other.
#[derive(Default, PartialEq, AsChangeset)]
#[diesel(table_name = users)]
struct Changes {
    name: Option<String>,
    school: Option<String>,
    appearance: Option<Appearance>,
    guide_seen: Option<bool>,
    language: Option<Language>,
}

impl ProfileUpdate {
    /// The validated changes, and the new email address if there is one.
    fn changes(&self, stored: &User) -> ApiResult<(Changes, Option<String>)> {
        let trimmed = |text: &String| text.trim().to_owned();
        let email = self.email.as_deref().map(normal_email);
        let appearance = self.appearance.map(|change| change.over(stored.appearance));
        Checks::default()
            .that(
                appearance != Some(None),
                "appearance",
                "Give all three parts.",
            )
            .text("name", self.name.as_ref().unwrap_or(&stored.name), LINE)
            .optional_text("school", self.school.as_deref(), LINE)
            .email("email", email.as_ref().unwrap_or(&stored.email))
            .finish()?;
        let changes = Changes {
            name: self.name.as_ref().map(trimmed),
            school: self.school.as_ref().map(trimmed),
            appearance: appearance.flatten(),
            guide_seen: self.guide_seen,
            language: self.language,
        };
        Ok((changes, email.filter(|email| *email != stored.email)))
    }
}

/// Changes the caller's account.
#[utoipa::path(tag = "accounts", request_body = ProfileUpdate, responses((status = 200, body = User)))]
#[patch("/api/auth/me")]
async fn update_me(
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
    Body(update): Body<ProfileUpdate>,
) -> ApiResult<Json<User>> {
    let (changes, email) = update.changes(&caller.unconfirmed.user)?;
    let Caller { user, .. } = match email {
        Some(_) => caller.confirmed_by(update.current_password).await?,
        None => caller.unconfirmed,
    };
    let save = move |conn: &mut PgConnection| {
        if let Some(email) = &email {
            address::ask_to_change(conn, &mailer, &user, email)?;
        }
        if let Some(name) = changes.name.as_ref().filter(|it| **it != user.name)
            && user.role.may(Ability::WorkAtSchool)
        {
            let detail = format!("From {} to {name}", user.name);
            notice::audit_own(conn, user.id, AuditAction::AccountRenamed, &detail)?;
        }
        let account = users::table.find(user.id);
        if changes != Changes::default() {
            diesel::update(account).set(&changes).execute(conn)?;
        }
        Ok(Json(account.select(User::as_select()).first(conn)?))
    };
    db.run(move |conn| conn.transaction(save)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PasswordChange {
    /// Needed unless the sign-in was confirmed in the last 10 minutes.
    current_password: Option<String>,
    new_password: String,
}

/// Sets or changes the caller's password, and ends her other sign-ins. A change also revokes her API
/// tokens.
#[utoipa::path(tag = "accounts", request_body = PasswordChange, responses((status = 204, description = "Changed")))]
#[post("/api/auth/password")]
async fn change_password(
    caller: Confirming,
    db: Data<Db>,
    passwords: Data<Passwords>,
    Body(change): Body<PasswordChange>,
) -> ApiResult<HttpResponse> {
    password::check_rules(&mut Checks::default(), "newPassword", &change.new_password).finish()?;
    let caller = caller.confirmed_by(change.current_password).await?;
    let hash = passwords.hash(change.new_password).await?;
    db.run(move |conn| replace_password(conn, &caller, &hash))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

fn replace_password(conn: &mut PgConnection, caller: &Caller, hash: &str) -> ApiResult<()> {
    conn.transaction(|conn| {
        // Whoever knew the old password may have made one.
        if account::has_password(conn, caller.user.id)? {
            api_tokens::revoke_all(conn, caller.user.id)?;
        }
        account::set_password(conn, caller.user.id, hash)?;
        session::end_others(conn, caller.user.id, caller.session)?;
        Ok(())
    })
}
