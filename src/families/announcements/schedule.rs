//! The job that sends announcements at their set time, to whoever is in the audience then.

use chrono::Utc;
use diesel::prelude::*;

use super::announcement::Announcement;
use super::delivery::{self, Delivery};
use crate::base::db::Db;
use crate::base::db::schema::announcements;
use crate::base::error::{ApiError, ApiResult};
use crate::base::mail::Mailer;
use crate::families::translation::Translator;

const NO_AUDIENCE: &str =
    "By then it had no students, or its sender could no longer write to them.";

#[diesel::dsl::auto_type]
fn waiting() -> _ {
    announcements::table.filter(
        announcements::sent_at
            .is_null()
            .and(announcements::failure.is_null()),
    )
}

/// For a restore: the families may have had these already, and last month's snow day must not go twice.
pub fn hold_back_overdue(conn: &mut PgConnection) -> QueryResult<()> {
    let why = "A backup from before its time was restored, so it may have gone already.";
    diesel::update(waiting().filter(announcements::send_at.le(Utc::now())))
        .set(announcements::failure.eq(why))
        .execute(conn)
        .map(drop)
}

pub async fn send_due(db: &Db, mailer: Mailer, translator: &Translator) -> ApiResult<()> {
    let due = waiting()
        .filter(announcements::send_at.le(Utc::now()))
        .order(announcements::send_at);
    let due: Vec<Announcement> = db
        .run(move |conn| Ok(due.select(Announcement::as_select()).load(conn)?))
        .await?;
    for announcement in due {
        let id = announcement.id;
        let failure = match send(db, mailer, translator, announcement).await {
            Ok(()) => continue,
            // The next run tries again. One announcement's trouble must not hold up the rest.
            Err(error) if error.is_server_fault() => {
                tracing::warn!("cannot send an announcement: {}", error.for_log());
                continue;
            }
            Err(ApiError::NotFound) => NO_AUDIENCE.into(),
            Err(refusal) => refusal.to_string(),
        };
        let failed = diesel::update(waiting().filter(announcements::id.eq(id)))
            .set(announcements::failure.eq(failure));
        db.run(move |conn| Ok(failed.execute(conn)?)).await?;
    }
    Ok(())
}

async fn send(
    db: &Db,
    mailer: Mailer,
    translator: &Translator,
    seen: Announcement,
) -> ApiResult<()> {
    let versions = delivery::translate(db, mailer, translator, &seen).await?;
    let deliver = move |conn: &mut PgConnection| {
        // Another copy of the server may have sent it, or its sender canceled or moved it.
        let still_due = waiting()
            .filter(announcements::id.eq(seen.id))
            .filter(announcements::send_at.le(Utc::now()))
            .filter(announcements::body.eq(&seen.body));
        let found = still_due
            .select(Announcement::as_select())
            .for_update()
            .first(conn)
            .optional()?;
        let Some(announcement) = &found else {
            return Ok(());
        };
        let sender = &announcement.sender(conn)?;
        if !announcement.of_school && announcement.open_classes(conn)?.is_empty() {
            return Err(ApiError::NotFound);
        }
        let (mailer, versions) = (&mailer, &versions);
        let reach = Delivery {
            announcement,
            sender,
            mailer,
            versions,
        }
        .carry_out(conn)?;
        reach.has_students().then_some(()).ok_or(ApiError::NotFound)
    };
    db.run(move |conn| conn.transaction(deliver)).await
}
