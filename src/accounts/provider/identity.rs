//! A person at the provider, and her link to an account. The link is by issuer and subject, and
//! never by address: a school gives a leaver's address to the next person with that name.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use crate::accounts::account::User;
use crate::accounts::notice;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::schema::identities;
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::UserId;
use crate::base::mail::Mailer;

/// A verified member of the school.
#[derive(Clone, Serialize, Deserialize)]
pub struct Identity {
    pub issuer: String,
    pub subject: String,
    pub email: String,
    pub name: String,
    /// When she last gave the provider her credentials. It is now if the provider does not say.
    pub authenticated_at: DateTime<Utc>,
}

impl Identity {
    pub fn account(&self, conn: &mut PgConnection) -> QueryResult<Option<UserId>> {
        identities::table
            .filter(identities::issuer.eq(&self.issuer))
            .filter(identities::subject.eq(&self.subject))
            .select(identities::user_id)
            .first(conn)
            .optional()
    }

    /// Links it to the account in place of any other identity, and tells the owner if that is new.
    pub fn link(&self, conn: &mut PgConnection, mailer: &Mailer, user: &User) -> ApiResult<()> {
        let linked = self.account(conn)?;
        if linked.is_some_and(|it| it != user.id) {
            return Err(Cause::IdentityTaken.into());
        }
        self.store(conn, user.id)?;
        if linked.is_none() {
            notice::send(
                conn,
                mailer,
                user,
                "identity-linked",
                &[("email", self.email.as_str().into())],
            )?;
            let detail = format!("Linked to {}", self.email);
            notice::audit_own(conn, user.id, AuditAction::SingleSignOnChanged, &detail)?;
        }
        Ok(())
    }

    /// Stores the link, and notes that it was used now.
    pub fn store(&self, conn: &mut PgConnection, user: UserId) -> QueryResult<usize> {
        let columns = (
            identities::issuer.eq(&self.issuer),
            identities::subject.eq(&self.subject),
            identities::email.eq(&self.email),
            identities::last_used_at.eq(Utc::now()),
        );
        diesel::insert_into(identities::table)
            .values((identities::user_id.eq(user), columns))
            .on_conflict(identities::user_id)
            .do_update()
            .set(columns)
            .execute(conn)
    }
}

/// The address of the account's identity. One at a provider that the school has left is ignored.
pub fn email_of(
    conn: &mut PgConnection,
    issuer: &str,
    user: UserId,
) -> QueryResult<Option<String>> {
    let row = identities::table
        .find(user)
        .filter(identities::issuer.eq(issuer));
    row.select(identities::email).first(conn).optional()
}

pub fn last_used_at(conn: &mut PgConnection, user: UserId) -> QueryResult<Option<DateTime<Utc>>> {
    let row = identities::table.find(user);
    row.select(identities::last_used_at).first(conn).optional()
}

pub fn unlink(
    conn: &mut PgConnection,
    mailer: &Mailer,
    user: &User,
    actor: UserId,
) -> QueryResult<()> {
    let removed = diesel::delete(identities::table.find(user.id)).returning(identities::email);
    let Some(email) = removed.get_result::<String>(conn).optional()? else {
        return Ok(());
    };
    notice::send(conn, mailer, user, "identity-unlinked", &[])?;
    let event = Event {
        user_id: Some(user.id),
        detail: format!("Unlinked from {email}"),
        ..Event::new(AuditAction::SingleSignOnChanged, actor)
    };
    event.record(conn)
}

/// Whether the account is linked to an identity whose address is not the account's.
pub fn is_foreign(conn: &mut PgConnection, user: &User) -> QueryResult<bool> {
    let foreign = identities::table
        .find(user.id)
        .filter(identities::email.ne(&user.email));
    diesel::select(diesel::dsl::exists(foreign)).get_result(conn)
}
