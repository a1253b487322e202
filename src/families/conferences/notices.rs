//! Mailing both sides when a conference is booked or canceled. The mail names no child.

use chrono::Utc;
use diesel::prelude::*;

use super::booking::Booking;
use crate::accounts::account;
use crate::base::clock;
use crate::base::error::ApiResult;
use crate::base::language::Language;
use crate::base::mail::{Mail, Mailer};
use crate::families::notifications::{MailTopic, Notifier};

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Booked,
    CanceledByGuardian,
    CanceledByTeacher,
    /// The teacher no longer teaches the child, or the guardian no longer follows her.
    Lapsed,
}

/// Gives whether the guardian is mailed.
pub fn tell(
    conn: &mut PgConnection,
    mailer: &Mailer,
    booking: &Booking,
    change: Change,
) -> ApiResult<bool> {
    let notifier = Notifier::if_available(conn, mailer)?.filter(|_| booking.ends_at > Utc::now());
    let (Some(notifier), Some(guardian)) = (notifier, booking.guardian_id) else {
        return Ok(false);
    };
    let (teacher, guardian) = (
        account::load(conn, booking.teacher_id)?,
        account::load(conn, guardian)?,
    );
    let zone = clock::time_zone(conn)?;
    let start = booking.starts_at.with_timezone(&zone);
    let write = |other: &str, language: Language| {
        let mut time = language.time(start.time());
        // The screens then use the browser's zone, which the server does not know.
        if zone == chrono_tz::UTC {
            time.push_str(" UTC");
        }
        let values = [
            ("person", other.into()),
            (
                "day",
                language.day("day-of-week", start.date_naive()).into(),
            ),
            ("time", time.into()),
            ("url", format!("{}/conferences", notifier.public_url).into()),
        ];
        match change {
            Change::Booked => language.letter("conference-booked", &values),
            _ => language.letter("conference-canceled", &values),
        }
    };
    if change != Change::CanceledByTeacher {
        let to_teacher = |language| write(&guardian.name, language);
        notifier.queue(conn, &[teacher.id], MailTopic::Messages, to_teacher)?;
    }
    let to_guardian = |language| write(&teacher.name, language);
    match change {
        Change::CanceledByGuardian => Ok(false),
        Change::Booked => {
            Ok(notifier.queue(conn, &[guardian.id], MailTopic::Messages, to_guardian)? > 0)
        }
        // This one goes whatever mail she has turned off, or she would come for nothing.
        Change::CanceledByTeacher | Change::Lapsed => {
            mailer.queue(
                conn,
                &Mail::from_letter(&guardian.email, &to_guardian(guardian.reads())),
            )?;
            Ok(true)
        }
    }
}
