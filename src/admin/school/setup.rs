//! The setup link, which makes the first administrator and works only while there is none.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, post};
use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::basics::{SchoolBasics, check_time_zone};
use crate::accounts::account::{self, AccountStatus, Applicant, User};
use crate::accounts::password::Passwords;
use crate::accounts::role::Role;
use crate::accounts::tokens::{Signer, Token};
use crate::accounts::{Browser, SignedIn};
use crate::admin::users::deactivate_account;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::schema::{installation, users};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::UserId;

pub fn configure(config: &mut ServiceConfig) {
    config.service(set_up).service(list_earlier_accounts);
}

#[derive(Serialize, Deserialize)]
pub struct SetupToken {}

impl Token for SetupToken {
    const PURPOSE: &str = "setup";
    const LIFETIME: TimeDelta = TimeDelta::days(7);
}

#[derive(Deserialize, ToSchema)]
struct SetupLink {
    token: String,
}

#[derive(Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct EarlierAccount {
    id: UserId,
    name: String,
    email: String,
    role: Role,
    created_at: DateTime<Utc>,
}

/// Lists the accounts that were made before setup, when anyone who reached the server could
/// register.
#[utoipa::path(tag = "school", security(), request_body = SetupLink, responses((status = 200, body = Vec<EarlierAccount>)))]
#[post("/api/setup/accounts")]
async fn list_earlier_accounts(
    db: Data<Db>,
    signer: Data<Signer>,
    Body(SetupLink { token }): Body<SetupLink>,
) -> ApiResult<Json<Vec<EarlierAccount>>> {
    signer.read::<SetupToken>(&token).ok_or_else(spent_link)?;
    db.run(|conn| {
        refuse_if_set_up(conn)?;
        Ok(Json(earlier_accounts(conn)?))
    })
    .await
}

fn earlier_accounts(conn: &mut PgConnection) -> QueryResult<Vec<EarlierAccount>> {
    use users::{created_at, email, id, name, role, status};
    users::table
        .filter(status.ne(AccountStatus::Deactivated))
        .order(created_at)
        .select((id, name, email, role, created_at))
        .load(conn)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SetupRequest {
    /// From the link that the server prints.
    token: String,
    /// A new account, or an existing one with its password.
    administrator: Applicant,
    school: SchoolBasics,
    /// An IANA name, such as `America/Chicago`. It decides what 'today' is. UTC if left out.
    time_zone: Option<String>,
    /// The accounts made before setup that stay active. All others are deactivated, even one made a
    /// moment ago. If this is left out, all stay active.
    kept_accounts: Option<Vec<UserId>>,
}

/// Makes the first administrator and names the school.
#[utoipa::path(tag = "school", security(), request_body = SetupRequest, responses((status = 200, body = SignedIn)))]
#[post("/api/setup")]
async fn set_up(
    browser: Browser,
    db: Data<Db>,
    signer: Data<Signer>,
    passwords: Data<Passwords>,
    Body(request): Body<SetupRequest>,
) -> ApiResult<HttpResponse> {
    let SetupRequest {
        token,
        administrator,
        school,
        time_zone,
        kept_accounts,
    } = request;
    signer.read::<SetupToken>(&token).ok_or_else(spent_link)?;
    db.run(refuse_if_set_up).await?;
    let mut checks = Checks::default();
    let school = school.tidied(&mut checks);
    let time_zone = time_zone.unwrap_or_else(|| "UTC".into());
    check_time_zone(&mut checks, &time_zone);
    administrator.check(&mut checks).finish()?;

    let (email, password) = (administrator.email.clone(), administrator.password.clone());
    let hash = passwords.hash(password.clone()).await?;
    let existing = match passwords.verify(&db, &browser, email, password).await {
        Err(ApiError::WrongCredentials) => None,
        other => Some(other?),
    };
    let user = db
        .run(move |conn| {
            conn.transaction(|conn| {
                // The update locks the row, so of two people with the link only one gets past.
                diesel::update(installation::table)
                    .set((&school, installation::time_zone.eq(time_zone)))
                    .execute(conn)?;
                refuse_if_set_up(conn)?;
                let is_new = existing.is_none();
                let user = existing.unwrap_or_else(|| administrator.into_user(Role::Teacher));
                if is_new {
                    account::create(conn, &user, Some(&hash))?;
                }
                if let Some(kept) = kept_accounts {
                    deactivate_all_but(conn, user.id, &kept)?;
                }
                Ok(promote(conn, &user, &school.school_name)?)
            })
        })
        .await?;
    browser.sign_in_by_password(&db, user.id, false).await
}

fn deactivate_all_but(conn: &mut PgConnection, actor: UserId, kept: &[UserId]) -> ApiResult<()> {
    let mut others = earlier_accounts(conn)?;
    others.retain(|it| it.id != actor && !kept.contains(&it.id));
    others
        .iter()
        .try_for_each(|it| deactivate_account(conn, actor, it.id))
}

fn spent_link() -> ApiError {
    Cause::SetupLinkSpent.into()
}

fn refuse_if_set_up(conn: &mut PgConnection) -> ApiResult<()> {
    if account::has_administrator(conn)? {
        return Err(spent_link());
    }
    Ok(())
}

fn promote(conn: &mut PgConnection, user: &User, school: &str) -> QueryResult<User> {
    diesel::update(users::table.find(user.id))
        .set((
            users::role.eq(Role::Administrator),
            users::administrator_requested.eq(false),
            users::school.eq(school),
        ))
        .returning(User::as_select())
        .get_result(conn)
}
