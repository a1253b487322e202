//! Whether a queued mail should be dropped, because its link or its reader has gone since.

use diesel::dsl::{exists, now};
use diesel::prelude::*;
use uuid::Uuid;

use super::MailTopic;
use super::contacts::has_unsubscribed;
use super::preferences::MailChoices;
use crate::accounts::account::AccountStatus;
use crate::accounts::links::{Link, LinkPurpose};
use crate::base::db::schema::{
    announcement_recipients as recipients, barred_addresses, links, users,
};
use crate::base::mail::Mail;

pub fn is_pointless(conn: &mut PgConnection, mail: &Mail) -> QueryResult<bool> {
    let has_point = match mail.link_id {
        Some(link) => link_works(conn, link)?,
        None => match mail.unsubscribe_url.as_deref().and_then(MailTopic::of_link) {
            Some(topic) => is_still_wanted(conn, mail, topic)?,
            None => true,
        },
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
fn is_still_wanted(conn: &mut PgConnection, mail: &Mail, topic: MailTopic) -> QueryResult<bool> {
    if topic == MailTopic::ContactAnnouncements {
        return Ok(!has_unsubscribed(conn, &mail.recipient)? && has_unbarred_child(conn, mail)?);
    }
    let choices = users::table
        .filter(users::email.eq(&mail.recipient))
        .filter(users::status.eq(AccountStatus::Active))
        .select(MailChoices::as_select())
        .first(conn)
        .optional()?;
    Ok(choices.is_some_and(|it| it.has(topic)))
}

/// A contact may have been barred, or the child erased, while the mail waited.
fn has_unbarred_child(conn: &mut PgConnection, mail: &Mail) -> QueryResult<bool> {
    let barred = barred_addresses::table.filter(barred_addresses::email.eq(&mail.recipient));
    let children = recipients::table
        .filter(recipients::mail_id.eq(mail.id))
        .filter(recipients::student_id.ne_all(barred.select(barred_addresses::student_id)));
    diesel::select(exists(children)).get_result(conn)
}
