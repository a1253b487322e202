//! Whether a queued mail should be dropped, because its link or its reader has gone since.

use diesel::dsl::{exists, now};
use diesel::prelude::*;
use uuid::Uuid;

use super::account::AccountStatus;
use super::links::{Link, LinkPurpose};
use crate::base::db::schema::{links, users};
use crate::base::mail::{Mail, MailRank};

pub fn is_pointless(conn: &mut PgConnection, mail: &Mail) -> QueryResult<bool> {
    let has_point = match mail.link_id {
        Some(link) => link_works(conn, link)?,
        None => mail.unsubscribe_url.is_none() || is_still_wanted(conn, mail)?,
    };
    Ok(!has_point)
}

/// Whether the mail's link still works. It may have expired, or been cancelled, replaced or used.
fn link_works(conn: &mut PgConnection, id: Uuid) -> QueryResult<bool> {
    let usable = links::table
        .find(id)
        .filter(links::used_at.is_null().and(links::expires_at.gt(now)))
        .select(Link::as_select());
    let Some(link) = usable.first(conn).optional()? else {
        return Ok(false);
    };
    let (LinkPurpose::Reset | LinkPurpose::Verify | LinkPurpose::Provider, Some(user)) =
        (link.purpose, link.user_id)
    else {
        return Ok(true);
    };
    let (email, pending): (String, Option<String>) = users::table
        .find(user)
        .select((users::email, users::pending_email))
        .first(conn)?;
    Ok(link.suits_addresses(&email, pending.as_deref()))
}

/// Whether the recipient still wants this mail. She may have unsubscribed, or been deactivated.
fn is_still_wanted(conn: &mut PgConnection, mail: &Mail) -> QueryResult<bool> {
    let reader = users::table
        .filter(users::email.eq(&mail.recipient))
        .filter(users::status.eq(AccountStatus::Active));
    if mail.rank == MailRank::Digest as i16 {
        diesel::select(exists(reader.filter(users::mail_digest))).get_result(conn)
    } else {
        diesel::select(exists(reader.filter(users::mail_on_message))).get_result(conn)
    }
}
