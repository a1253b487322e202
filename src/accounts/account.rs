//! A person's account.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::appearance::Appearance;
use super::policy::Policy;
use super::provider::identity;
use super::role::{Ability, Role};
use super::{api_tokens, password, session};
use crate::base::checks::{Checks, LINE};
use crate::base::db::schema::users;
use crate::base::db::text_enum::text_enum;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::UserId;
use crate::base::language::Language;
use crate::base::mail::Mailer;
use crate::base::spaces::{SpaceKind, open_space};

text_enum! {
    /// Only an active account can sign in.
    #[serde(rename_all = "lowercase")]
    pub enum AccountStatus { Active, Pending, Deactivated }
}

#[derive(Clone, Serialize, ToSchema, Queryable, Selectable, Insertable)]
#[serde(rename_all = "camelCase")]
pub struct User {
    pub id: UserId,
    pub name: String,
    pub email: String,
    pub school: String,
    pub role: Role,
    /// The person asked to be an administrator, and is a teacher until that is approved.
    pub administrator_requested: bool,
    /// Null until the person has chosen one.
    pub appearance: Option<Appearance>,
    /// When an administrator made a password reset link for this account. Null once its owner has
    /// dismissed the notice.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reset_link_made_at: Option<DateTime<Utc>>,
    /// A new address, which replaces `email` once its owner has opened the link sent there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pending_email: Option<String>,
    /// Whether the Quick Start Guide has opened by itself, on any device.
    pub guide_seen: bool,
    /// Absent until one is chosen. Staff get English whatever it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<Language>,
}

impl User {
    pub fn new(name: &str, email: &str, role: Role) -> Self {
        Self {
            id: UserId(Uuid::new_v4()),
            name: name.trim().into(),
            email: normal_email(email),
            school: String::new(),
            role,
            administrator_requested: false,
            appearance: None,
            reset_link_made_at: None,
            pending_email: None,
            guide_seen: false,
            language: None,
        }
    }

    /// The language that she is written to in, and is taken to write in.
    pub fn reads(&self) -> Language {
        self.role.reads(self.language)
    }

    pub fn lists_by_last_name(&self) -> bool {
        self.appearance.is_some_and(Appearance::lists_by_last_name)
    }
}

/// What a person types to get an account.
#[derive(Clone, Deserialize, ToSchema)]
pub struct Applicant {
    pub name: String,
    pub email: String,
    pub password: String,
}

impl Applicant {
    pub fn check<'a>(&self, checks: &'a mut Checks) -> &'a mut Checks {
        password::check_rules(checks, "password", &self.password)
            .text("name", &self.name, LINE)
            .email("email", &normal_email(&self.email))
    }

    pub fn into_user(self, role: Role) -> User {
        User::new(&self.name, &self.email, role)
    }
}

pub fn normal_email(typed: &str) -> String {
    typed.trim().to_lowercase()
}

pub fn create(conn: &mut PgConnection, user: &User, password_hash: Option<&str>) -> ApiResult<()> {
    conn.transaction(|conn| {
        let created = diesel::insert_into(users::table)
            .values((user, users::password_hash.eq(password_hash)))
            .on_conflict(users::email)
            .do_nothing()
            .execute(conn)?;
        if created == 0 {
            return Err(ApiError::EmailTaken);
        }
        Ok(open_space(
            conn,
            user.id.space(),
            SpaceKind::Teacher,
            Some(user.id),
        )?)
    })
}

pub fn load(conn: &mut PgConnection, id: UserId) -> QueryResult<User> {
    users::table.find(id).select(User::as_select()).first(conn)
}

pub fn has_password(conn: &mut PgConnection, id: UserId) -> QueryResult<bool> {
    let has_hash = users::password_hash.is_not_null();
    users::table.find(id).select(has_hash).first(conn)
}

/// The account with this email, and the hash of its password if it has one.
pub fn find(conn: &mut PgConnection, email: &str) -> QueryResult<Option<(User, Option<String>)>> {
    users::table
        .filter(users::email.eq(normal_email(email)))
        .select((User::as_select(), users::password_hash))
        .first(conn)
        .optional()
}

/// Stores a new password. It also cancels open reset links and any unconfirmed change of email,
/// which someone who knew the old password may have asked for.
pub fn set_password(conn: &mut PgConnection, user: UserId, hash: &str) -> QueryResult<usize> {
    crate::accounts::links::expire_resets(conn, user)?;
    diesel::update(users::table.find(user))
        .set((
            users::password_hash.eq(hash),
            users::pending_email.eq(None::<String>),
        ))
        .execute(conn)
}

/// Sets the password of someone who had lost it. Whoever had the account meanwhile keeps no way in:
/// no sign-in, no API token, and no linked identity under another address. Her second factor stays.
/// It gives whether an identity was unlinked.
pub fn reset_password(
    conn: &mut PgConnection,
    mailer: &Mailer,
    user: &User,
    hash: &str,
) -> QueryResult<bool> {
    set_password(conn, user.id, hash)?;
    session::end_all(conn, user.id)?;
    api_tokens::revoke_all(conn, user.id)?;
    // Where single sign-on is required, the identity is her only way in.
    let may_unlink = !Policy::load(conn)?.needs_provider(user.role);
    let unlinks = may_unlink && identity::is_foreign(conn, user)?;
    if unlinks {
        identity::unlink(conn, mailer, user, user.id)?;
    }
    Ok(unlinks)
}

pub fn has_administrator(conn: &mut PgConnection) -> QueryResult<bool> {
    let administrators = users::table.filter(users::role.eq_any(Ability::Administer.roles()));
    diesel::select(diesel::dsl::exists(administrators)).get_result(conn)
}
