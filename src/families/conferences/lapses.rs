//! The job that cancels bookings which no longer hold, as when the teacher or the child has left.

use diesel::prelude::*;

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
        WHERE ends_at > now() AND slot_id NOT IN (SELECT slot_id FROM live_bookings WHERE ends_at > now())
    )
    DELETE FROM conference_bookings AS booking USING lapsed
    WHERE (booking.slot_id, booking.student_id) = (lapsed.slot_id, lapsed.student_id)
        AND booking.guardian_id IS NOT DISTINCT FROM lapsed.guardian_id
    RETURNING lapsed.*";

pub async fn cancel_lapsed(db: &Db, mailer: Mailer) -> ApiResult<()> {
    let cancel = move |conn: &mut PgConnection| {
        for booking in diesel::sql_query(TAKE_LAPSED).load::<Booking>(conn)? {
            notices::tell(conn, &mailer, &booking, Change::Lapsed)?;
        }
        Ok(())
    };
    db.run(move |conn| conn.transaction(cancel)).await
}
