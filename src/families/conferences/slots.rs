//! `/api/conferences`: a teacher's own slots.

use std::collections::HashMap;

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, get, post, put};
use chrono::{DateTime, TimeDelta, Utc};
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::booking::{Booking, BookingRequest, Slot};
use super::lapses;
use super::notices::{self, Change};
use crate::accounts::Teacher;
use crate::base::checks::{Checks, LINE};
use crate::base::db::Db;
use crate::base::db::schema::{
    conference_slots, live_bookings, space_members, students, taught_children, users,
};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, StudentId, UserId};
use crate::base::mail::Mailer;
use crate::billing::{Entitlement, Feature};
use crate::families::messages::take_turn;

const MAX_OPEN_SLOTS: usize = 1000;
const LONGEST: TimeDelta = TimeDelta::hours(4);
const FURTHEST: TimeDelta = TimeDelta::days(366);
const SHOWN_AFTERWARDS: TimeDelta = TimeDelta::days(14);

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_conference_slots)
        .service(offer_conference_slots);
    config
        .service(book_for_family)
        .service(withdraw_conference_slots);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ConferenceSlot {
    id: Uuid,
    /// Empty for all of her classes.
    class_ids: Vec<ClassId>,
    starts_at: DateTime<Utc>,
    ends_at: DateTime<Utc>,
    location: String,
    #[schema(required)]
    booking: Option<SlotBooking>,
}

#[derive(Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SlotBooking {
    student_id: StudentId,
    student_name: String,
    /// Null when the teacher booked it herself.
    #[schema(required)]
    guardian_name: Option<String>,
    /// The language for which an interpreter is wanted.
    #[schema(required)]
    interpreter: Option<String>,
}

/// Lists the caller's slots from 14 days ago on, the earliest first.
#[utoipa::path(tag = "conferences", responses((status = 200, body = Vec<ConferenceSlot>)))]
#[get("/api/conferences")]
async fn list_conference_slots(
    teacher: Teacher,
    db: Data<Db>,
) -> ApiResult<Json<Vec<ConferenceSlot>>> {
    db.run(move |conn| Ok(Json(list(conn, teacher.id)?))).await
}

fn slots_after(
    conn: &mut PgConnection,
    teacher: UserId,
    moment: DateTime<Utc>,
) -> QueryResult<Vec<Slot>> {
    conference_slots::table
        .filter(conference_slots::teacher_id.eq(teacher))
        .filter(conference_slots::ends_at.gt(moment))
        .order(conference_slots::starts_at)
        .select(Slot::as_select())
        .load(conn)
}

fn list(conn: &mut PgConnection, teacher: UserId) -> QueryResult<Vec<ConferenceSlot>> {
    let since = Utc::now() - SHOWN_AFTERWARDS;
    let booked: Vec<(Uuid, SlotBooking)> = live_bookings::table
        .inner_join(students::table.on(students::id.eq(live_bookings::student_id)))
        .left_join(users::table.on(users::id.nullable().eq(live_bookings::guardian_id)))
        .filter(live_bookings::teacher_id.eq(teacher))
        .filter(live_bookings::ends_at.gt(since))
        .select((
            live_bookings::slot_id,
            (
                students::id,
                students::name,
                users::name.nullable(),
                live_bookings::interpreter,
            ),
        ))
        .load(conn)?;
    let mut booked = HashMap::<_, _>::from_iter(booked);
    let shown = |slot: Slot| ConferenceSlot {
        booking: booked.remove(&slot.id),
        id: slot.id,
        class_ids: slot.class_ids,
        starts_at: slot.starts_at,
        ends_at: slot.ends_at,
        location: slot.location,
    };
    Ok(slots_after(conn, teacher, since)?
        .into_iter()
        .map(shown)
        .collect())
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OfferedSlots {
    /// Up to 100.
    slots: Vec<OfferedSlot>,
    /// The classes whose families may book. Left out, those of all her classes may.
    #[serde(default)]
    class_ids: Vec<ClassId>,
    /// A room, or a link to a call.
    #[serde(default)]
    location: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OfferedSlot {
    /// An id that the client makes. Sending it again makes no second slot.
    id: Uuid,
    starts_at: DateTime<Utc>,
    ends_at: DateTime<Utc>,
}

/// Offers times to the families of the caller's classes. If one cannot be offered, none is.
#[utoipa::path(tag = "conferences", request_body = OfferedSlots, responses((status = 204, description = "Offered")))]
#[post("/api/conferences")]
async fn offer_conference_slots(
    teacher: Teacher,
    db: Data<Db>,
    Body(offer): Body<OfferedSlots>,
) -> ApiResult<HttpResponse> {
    offer.check()?;
    db.run(move |conn| conn.transaction(|conn| offer.store(conn, teacher.id)))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

impl OfferedSlots {
    fn check(&self) -> ApiResult<()> {
        let all = |holds: fn(&OfferedSlot) -> bool| self.slots.iter().all(holds);
        let are_coming =
            all(|it| it.starts_at > Utc::now() && it.starts_at < Utc::now() + FURTHEST);
        let have_length =
            all(|it| it.starts_at < it.ends_at && it.ends_at - it.starts_at <= LONGEST);
        Checks::default()
            .list("slots", &self.slots)
            .that(!self.slots.is_empty(), "slots", "List at least one.")
            .that(are_coming, "slots", "Choose times in the coming year.")
            .that(
                have_length,
                "slots",
                "A slot ends after it starts, and lasts at most 4 hours.",
            )
            .list("classIds", &self.class_ids)
            .optional_text("location", Some(&self.location), LINE)
            .finish()
    }

    fn store(&self, conn: &mut PgConnection, teacher: UserId) -> ApiResult<()> {
        Entitlement::of(conn, teacher)?.require(Feature::Communication)?;
        for class in &self.class_ids {
            space_members::table
                .find((class.space(), teacher))
                .select(space_members::user_id)
                .first::<UserId>(conn)?;
        }
        take_turn(conn, teacher)?;
        let mut all = slots_after(conn, teacher, Utc::now())?;
        let stored = all.len();
        for &OfferedSlot {
            id,
            starts_at,
            ends_at,
        } in &self.slots
        {
            if all
                .iter()
                .any(|it| (it.id, it.starts_at, it.ends_at) == (id, starts_at, ends_at))
            {
                continue;
            }
            if all
                .iter()
                .any(|it| it.starts_at < ends_at && starts_at < it.ends_at)
            {
                return Err(Cause::SlotsOverlap.into());
            }
            let (class_ids, location) = (self.class_ids.clone(), self.location.trim().into());
            all.push(Slot {
                id,
                teacher_id: teacher,
                class_ids,
                starts_at,
                ends_at,
                location,
            });
        }
        if all.len() > MAX_OPEN_SLOTS {
            return Err(ApiError::field(
                "slots",
                format!("Offer at most {MAX_OPEN_SLOTS} at a time."),
            ));
        }
        diesel::insert_into(conference_slots::table)
            .values(&all[stored..])
            .execute(conn)?;
        Ok(())
    }
}

fn lock_own(conn: &mut PgConnection, teacher: UserId, id: Uuid) -> ApiResult<Slot> {
    let slot = Slot::lock(conn, id)?;
    (slot.teacher_id == teacher)
        .then_some(slot)
        .ok_or(ApiError::NotFound)
}

/// Books one of the caller's free slots for a student's family, as when they have called.
#[utoipa::path(tag = "conferences", request_body = BookingRequest, responses((status = 204, description = "Booked")))]
#[put("/api/conferences/{id}/booking")]
async fn book_for_family(
    teacher: Teacher,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
    Body(request): Body<BookingRequest>,
) -> ApiResult<HttpResponse> {
    request.check()?;
    let book = move |conn: &mut PgConnection| {
        let taught = taught_children::table
            .filter(taught_children::teacher_id.eq(teacher.id))
            .filter(taught_children::student_id.eq(request.student_id));
        if !select(exists(taught)).get_result::<bool>(conn)? {
            return Err(ApiError::NotFound);
        }
        lock_own(conn, teacher.id, *id)?.book(conn, &mailer, &request, None)
    };
    db.run(move |conn| conn.transaction(book)).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SlotWithdrawal {
    /// Up to 100 slots. One that is gone already is skipped.
    ids: Vec<Uuid>,
    /// Those of them that she saw were booked. If another has been booked since, nothing is done.
    #[serde(default)]
    booked_ids: Vec<Uuid>,
    /// True to cancel the bookings and offer the slots again. Otherwise the slots go too.
    #[serde(default)]
    keep_slots: bool,
}

#[derive(Default, Serialize, ToSchema)]
struct WithdrawnSlots {
    /// How many bookings were canceled.
    canceled: usize,
    /// How many of those families are told by mail. She must tell the others.
    mailed: usize,
}

/// Withdraws some of the caller's slots, or cancels their bookings.
#[utoipa::path(tag = "conferences", request_body = SlotWithdrawal, responses((status = 200, body = WithdrawnSlots)))]
#[post("/api/conferences/withdraw")]
async fn withdraw_conference_slots(
    teacher: Teacher,
    db: Data<Db>,
    mailer: Data<Mailer>,
    Body(request): Body<SlotWithdrawal>,
) -> ApiResult<Json<WithdrawnSlots>> {
    Checks::default().list("ids", &request.ids).finish()?;
    db.run_in_turn(move |conn| {
        conn.transaction(|conn| request.carry_out(conn, &mailer, teacher.id))
    })
    .await
    .map(Json)
}

impl SlotWithdrawal {
    fn carry_out(
        &self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        teacher: UserId,
    ) -> ApiResult<WithdrawnSlots> {
        let own = conference_slots::table
            .filter(conference_slots::id.eq_any(&self.ids))
            .filter(conference_slots::teacher_id.eq(teacher));
        let ids: Vec<Uuid> = own
            .clone()
            .order(conference_slots::id)
            .select(conference_slots::id)
            .for_update()
            .load(conn)?;
        lapses::cancel_among(conn, mailer, Some(&ids))?;
        let bookings = live_bookings::table.filter(live_bookings::slot_id.eq_any(ids));
        let mut withdrawn = WithdrawnSlots::default();
        for booking in bookings.select(Booking::as_select()).load(conn)? {
            if !self.booked_ids.contains(&booking.slot_id) {
                return Err(Cause::SlotJustBooked.into());
            }
            booking.cancel(conn)?;
            withdrawn.canceled += 1;
            withdrawn.mailed += usize::from(notices::tell(
                conn,
                mailer,
                &booking,
                Change::CanceledByTeacher,
            )?);
        }
        if !self.keep_slots {
            diesel::delete(own).execute(conn)?;
        }
        Ok(withdrawn)
    }
}
