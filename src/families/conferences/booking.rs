//! Taking a slot and giving it up. The view `live_bookings` says which bookings hold.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::lapses;
use crate::base::checks::{Checks, LINE};
use crate::base::db::schema::{conference_bookings, conference_slots, live_bookings};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::{ClassId, StudentId, UserId};
use crate::base::mail::Mailer;

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = conference_slots)]
pub struct Slot {
    pub id: Uuid,
    pub teacher_id: UserId,
    pub class_ids: Vec<ClassId>,
    pub starts_at: DateTime<Utc>,
    pub ends_at: DateTime<Utc>,
    pub location: String,
}

#[derive(Clone, Queryable, QueryableByName, Selectable)]
#[diesel(table_name = live_bookings)]
pub struct Booking {
    pub slot_id: Uuid,
    pub teacher_id: UserId,
    pub starts_at: DateTime<Utc>,
    pub ends_at: DateTime<Utc>,
    pub location: String,
    pub student_id: StudentId,
    pub guardian_id: Option<UserId>,
    pub interpreter: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BookingRequest {
    pub student_id: StudentId,
    /// The language for which an interpreter is wanted, such as `Somali`. Left out for none.
    interpreter: Option<String>,
    /// For a guardian: the slot of her booking with this teacher about this child, to move it here.
    pub replaces: Option<Uuid>,
}

impl BookingRequest {
    pub fn check(&self) -> ApiResult<()> {
        Checks::default()
            .optional_text("interpreter", self.interpreter.as_deref(), LINE)
            .finish()
    }
}

impl Slot {
    /// Of two people who want it at once, the second waits here and then finds it taken.
    pub fn lock(conn: &mut PgConnection, id: Uuid) -> QueryResult<Self> {
        conference_slots::table
            .find(id)
            .select(Self::as_select())
            .for_no_key_update()
            .first(conn)
    }

    pub fn is_for(&self, class: ClassId) -> bool {
        self.class_ids.is_empty() || self.class_ids.contains(&class)
    }

    pub fn booking(&self, conn: &mut PgConnection) -> QueryResult<Option<Booking>> {
        live_bookings::table
            .find(self.id)
            .select(Booking::as_select())
            .first(conn)
            .optional()
    }

    /// Books the locked slot, or changes the interpreter of the same booking. Gives the booking if
    /// it is new.
    pub fn book(
        &self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        request: &BookingRequest,
        guardian: Option<UserId>,
    ) -> ApiResult<Option<Booking>> {
        lapses::cancel_among(conn, mailer, Some(&[self.id]))?;
        let held = self.booking(conn)?;
        if held
            .as_ref()
            .is_some_and(|it| (it.student_id, it.guardian_id) != (request.student_id, guardian))
        {
            return Err(Cause::SlotTaken.into());
        }
        if held.is_none() && self.starts_at <= Utc::now() {
            return Err(Cause::SlotPassed.into());
        }
        let interpreter = request
            .interpreter
            .as_deref()
            .map(str::trim)
            .filter(|it| !it.is_empty());
        let columns = (
            conference_bookings::student_id.eq(request.student_id),
            conference_bookings::guardian_id.eq(guardian),
            conference_bookings::interpreter.eq(interpreter),
        );
        diesel::insert_into(conference_bookings::table)
            .values((conference_bookings::slot_id.eq(self.id), columns))
            .on_conflict(conference_bookings::slot_id)
            .do_update()
            .set(columns)
            .execute(conn)?;
        Ok(self.booking(conn)?.filter(|_| held.is_none()))
    }
}

impl Booking {
    /// Her bookings that have not ended, the soonest first.
    pub fn of_guardian(conn: &mut PgConnection, guardian: UserId) -> QueryResult<Vec<Self>> {
        live_bookings::table
            .filter(live_bookings::guardian_id.eq(guardian))
            .filter(live_bookings::ends_at.gt(Utc::now()))
            .order(live_bookings::starts_at)
            .select(Self::as_select())
            .load(conn)
    }

    pub fn cancel(&self, conn: &mut PgConnection) -> QueryResult<usize> {
        diesel::delete(conference_bookings::table.find(self.slot_id)).execute(conn)
    }
}
