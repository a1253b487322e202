//! Telling an account's owner that the ways into it have changed.

use diesel::prelude::*;

use super::account::User;
use crate::base::audit::{AuditAction, Event};
use crate::base::ids::UserId;
use crate::base::language::Values;
use crate::base::mail::{Mail, Mailer};

/// Mails the message with this id, and says what to do if it was not she. Gives whether it was mailed.
pub fn send(
    conn: &mut PgConnection,
    mailer: &Mailer,
    to: &User,
    id: &str,
    values: &Values,
) -> QueryResult<bool> {
    let advice = to.reads().say("if-unexpected", &[]);
    let letter = to.reads().letter(id, values).and(&advice);
    mailer.queue(conn, &Mail::from_letter(&to.email, &letter))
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
