//! The backup that one copy of the server makes each night.

use chrono::{DateTime, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;
use diesel::prelude::*;

use super::BackupFolder;
use crate::base::clock;
use crate::base::db::schema::installation;
use crate::base::db::{Db, alone};
use crate::base::error::ApiResult;
use crate::files::Uploads;

pub const JOB: &str = "backup";
/// How long after midnight, in the school's time zone, the backup is due. A server that was off at
/// that time makes it at startup.
const DUE_AT: TimeDelta = TimeDelta::hours(2);

pub async fn back_up_nightly(db: &Db, folder: &BackupFolder, uploads: &Uploads) -> ApiResult<()> {
    let (folder, uploads) = (folder.clone(), uploads.clone());
    db.run(move |conn| back_up_if_due(conn, &folder, &uploads))
        .await
}

fn back_up_if_due(
    conn: &mut PgConnection,
    folder: &BackupFolder,
    uploads: &Uploads,
) -> ApiResult<()> {
    // Check before taking the lock, since an administrator's own backup is refused while it is
    // held.
    if !is_due(conn)? {
        return Ok(());
    }
    alone(conn, JOB, |conn| {
        // Check again: another copy of the server may have just finished one.
        if is_due(conn)? {
            back_up(conn, folder, uploads)?;
        }
        Ok(())
    })?;
    Ok(())
}

fn is_due(conn: &mut PgConnection) -> ApiResult<bool> {
    let last: DateTime<Utc> = installation::table
        .select(installation::backed_up_at)
        .first(conn)?;
    Ok(last < last_due(Utc::now(), clock::time_zone(conn)?))
}

/// Makes a backup, and stores its time or its error for the administrators' page.
pub fn back_up(conn: &mut PgConnection, folder: &BackupFolder, uploads: &Uploads) -> ApiResult<()> {
    use installation::{backed_up_at, backup_checked_at, backup_error};

    let (began, note) = (Utc::now(), diesel::update(installation::table));
    if let Err(error) = folder.add(conn, uploads) {
        note.set(backup_error.eq(format!("{error:#}")))
            .execute(conn)?;
        return Err(error.into());
    }
    note.set((
        backed_up_at.eq(began),
        backup_checked_at.eq(Utc::now()),
        backup_error.eq(None::<String>),
    ))
    .execute(conn)?;
    tracing::info!("made a backup");
    Ok(())
}

fn last_due(now: DateTime<Utc>, zone: Tz) -> DateTime<Utc> {
    let day = (now - DUE_AT).with_timezone(&zone).date_naive();
    let midnight = day.and_time(NaiveTime::MIN);
    let local = midnight.and_local_timezone(zone).earliest();
    // If a clock change skips midnight, fall back to 24 hours ago.
    local.map_or(now - TimeDelta::days(1), |it| it.to_utc() + DUE_AT)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_falls_due_two_hours_into_the_schools_day() {
        for (now, due) in [
            ("2026-01-15T07:59:00Z", "2026-01-14T08:00:00Z"),
            ("2026-01-15T08:00:00Z", "2026-01-15T08:00:00Z"),
            // 2:00 does not exist on this day.
            ("2026-03-08T12:00:00Z", "2026-03-08T08:00:00Z"),
        ] {
            let found = last_due(now.parse().unwrap(), Tz::America__Chicago);
            assert_eq!(found, due.parse::<DateTime<Utc>>().unwrap());
        }
    }
}
