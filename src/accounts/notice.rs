//! Telling an account's owner that the ways into it have changed.

use askama::Template;
use diesel::prelude::*;

use super::account::User;
use crate::base::audit::{AuditAction, Event};
use crate::base::ids::UserId;
use crate::base::mail::{Mail, Mailer};

#[derive(Template)]
#[template(path = "mail/sign_in_notice.txt")]
pub struct Notice<'a> {
    pub subject: &'a str,
    pub what_happened: &'a str,
}

impl Notice<'_> {
    /// Gives whether it was mailed.
    pub fn send(&self, conn: &mut PgConnection, mailer: &Mailer, to: &User) -> QueryResult<bool> {
        mailer.queue(conn, &Mail::from_template(&to.email, self.subject, self))
    }
}

/// Audits what a person did to her own account.
pub fn audit_own(
    conn: &mut PgConnection,
    user: UserId,
    action: AuditAction,
    detail: &str,
) -> QueryResult<()> {
    let event = Event {
        user_id: Some(user),
        detail: detail.into(),
        ..Event::new(action, user)
    };
    event.record(conn)
}
