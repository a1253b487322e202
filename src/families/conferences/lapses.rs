//! Canceling bookings which no longer hold, as when the teacher or the child has left.

use diesel::prelude::*;
use diesel::sql_types::{Array, Nullable, Uuid as SqlUuid};
use uuid::Uuid;

use super::booking::Booking;
use super::notices::{self, Change};
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::mail::Mailer;

/// It names the child and the guardian again, so that it spares a booking made at this very moment.
const TAKE_LAPSED: &str = "
    WITH lapsed AS MATERIALIZED (
        SELECT slot_id, teacher_id, starts_at, ends_at, location, student_id, guardian_id, interpreter
        FROM conference_bookings JOIN conference_slots ON id = slot_id
        WHERE ends_at > now() AND ($1 IS NULL OR slot_id = ANY($1))
            AND slot_id NOT IN (SELECT slot_id FROM live_bookings WHERE ends_at > now())
    )
    DELETE FROM conference_bookings AS booking USING lapsed
    WHERE (booking.slot_id, booking.student_id) = (lapsed.slot_id, lapsed.student_id)
        AND booking.guardian_id IS NOT DISTINCT FROM lapsed.guardian_id
    RETURNING lapsed.*";

pub async fn cancel_lapsed(db: &Db, mailer: Mailer) -> ApiResult<()> {
    db.run(move |conn| conn.transaction(|conn| cancel_among(conn, &mailer, None)))
        .await
}

/// Call it for slots that are about to be booked or removed, since the job may not have come yet.
pub fn cancel_among(
    conn: &mut PgConnection,
    mailer: &Mailer,
    slots: Option<&[Uuid]>,
) -> ApiResult<()> {
    let lapsed = diesel::sql_query(TAKE_LAPSED).bind::<Nullable<Array<SqlUuid>>, _>(slots);
    for booking in lapsed.load::<Booking>(conn)? {
        notices::tell(conn, mailer, &booking, Change::Lapsed)?;
    }
    Ok(())
}
