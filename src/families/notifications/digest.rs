//! The job that sends each guardian one digest a week.

use chrono::{DateTime, Datelike, Days, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;
use diesel::prelude::*;

use super::Notifier;
use super::digest_text::Digest;
use super::preferences::MailTopic;
use crate::base::clock;
use crate::base::db::Db;
use crate::base::db::schema::{guardian_classes, users};
use crate::base::error::ApiResult;
use crate::base::ids::UserId;
use crate::base::mail::Mailer;
use crate::families::{messages, portal};

/// On Sunday, in the school's time zone.
const SENT_AT: TimeDelta = TimeDelta::hours(17);

/// Run it only on a server that has SMTP.
pub async fn send_digests(db: &Db) -> ApiResult<()> {
    db.run(send_due).await
}

fn send_due(conn: &mut PgConnection) -> ApiResult<()> {
    let mailer = Mailer {
        is_configured: true,
    };
    let Some(notifier) = Notifier::if_available(conn, &mailer)? else {
        return Ok(());
    };
    let due_at = last_due(Utc::now(), clock::time_zone(conn)?);
    for guardian in waiting(conn, due_at)? {
        // One family's trouble must not hold up the rest.
        if let Err(error) = conn.transaction(|conn| send(conn, &notifier, guardian, due_at)) {
            tracing::warn!("cannot send a weekly digest: {}", error.for_log());
        }
    }
    Ok(())
}

fn last_due(now: DateTime<Utc>, zone: Tz) -> DateTime<Utc> {
    let day = (now.with_timezone(&zone).naive_local() - SENT_AT).date();
    let sunday = day - Days::new(day.weekday().num_days_from_sunday().into());
    let local = sunday.and_time(NaiveTime::MIN) + SENT_AT;
    let moment = local.and_local_timezone(zone).earliest();
    moment.map_or(local.and_utc(), |moment| moment.to_utc())
}

/// The guardians who still need this week's digest. One who joined after `due_at` waits a week.
fn waiting(conn: &mut PgConnection, due_at: DateTime<Utc>) -> QueryResult<Vec<UserId>> {
    let guardians = guardian_classes::table.select(guardian_classes::guardian_id);
    users::table
        .filter(users::id.eq_any(guardians))
        .filter(users::mail_digest)
        .filter(users::created_at.lt(due_at))
        .filter(
            users::digest_sent_at
                .is_null()
                .or(users::digest_sent_at.lt(due_at)),
        )
        .select(users::id)
        .load(conn)
}

fn send(
    conn: &mut PgConnection,
    notifier: &Notifier,
    guardian: UserId,
    due_at: DateTime<Utc>,
) -> ApiResult<()> {
    // Claim the guardian first, so that only one copy of the server sends her digest.
    let claimed = diesel::update(users::table.find(guardian))
        .filter(
            users::digest_sent_at
                .is_null()
                .or(users::digest_sent_at.lt(due_at)),
        )
        .set(users::digest_sent_at.eq(Utc::now()))
        .execute(conn)?;
    if claimed == 0 {
        return Ok(());
    }
    let children = portal::overview(conn, guardian)?;
    let digest = Digest {
        children: &children,
        unread: messages::count_unread(conn, guardian)?.count,
        today: clock::today(conn)?,
        public_url: &notifier.public_url,
    };
    if digest.has_news() {
        notifier.queue(conn, &[guardian], MailTopic::Digest, |language| {
            digest.letter(language)
        })?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_week_turns_at_five_on_sunday_at_the_school() {
        let due = |now: &str| last_due(now.parse().unwrap(), Tz::America__Los_Angeles).to_rfc3339();
        assert_eq!(due("2026-09-13T23:59:00Z"), "2026-09-07T00:00:00+00:00");
        assert_eq!(due("2026-09-14T00:00:00Z"), "2026-09-14T00:00:00+00:00");
    }
}
