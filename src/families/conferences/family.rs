//! `/api/family/conferences`: a guardian sees free times and her own bookings, and nobody else's.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, put};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{Array, Text, Uuid as SqlUuid};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::booking::{Booking, BookingRequest, Slot};
use super::notices::{self, Change};
use crate::accounts::Caller;
use crate::base::db::Db;
use crate::base::db::schema::{conference_slots, live_bookings};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, StudentId, UserId};
use crate::base::mail::Mailer;
use crate::families::messages::take_turn;

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_family_conferences);
    config.service(book_conference).service(cancel_conference);
}

const TEACHERS: &str = "
    SELECT students.id AS student_id, students.name AS student_name,
        teacher.id AS teacher_id, teacher.name AS teacher_name,
        array_agg(classes.id) AS class_ids,
        array_agg(classes.name ORDER BY sort_key(classes.name)) AS class_names
    FROM guardian_classes AS follows
    JOIN taught_children USING (class_id, student_id)
    JOIN users AS teacher ON teacher.id = teacher_id AND teacher.id <> follows.guardian_id
    JOIN students ON students.id = follows.student_id
    JOIN classes ON classes.id = follows.class_id
    WHERE follows.guardian_id = $1
    GROUP BY students.id, teacher.id
    ORDER BY sort_key(students.name), students.id, sort_key(teacher.name), teacher.id";

/// One teacher of one of her children.
#[derive(QueryableByName, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ChildsTeacher {
    #[diesel(sql_type = SqlUuid)]
    student_id: StudentId,
    #[diesel(sql_type = Text)]
    student_name: String,
    #[diesel(sql_type = SqlUuid)]
    teacher_id: UserId,
    #[diesel(sql_type = Text)]
    teacher_name: String,
    #[diesel(sql_type = Array<SqlUuid>)]
    #[serde(skip)]
    class_ids: Vec<ClassId>,
    #[diesel(sql_type = Array<Text>)]
    class_names: Vec<String>,
}

impl ChildsTeacher {
    fn all(conn: &mut PgConnection, guardian: UserId) -> QueryResult<Vec<Self>> {
        diesel::sql_query(TEACHERS)
            .bind::<SqlUuid, _>(guardian)
            .load(conn)
    }

    fn offers(&self, slot: &Slot) -> bool {
        slot.teacher_id == self.teacher_id && self.class_ids.iter().any(|class| slot.is_for(*class))
    }

    fn has(&self, booking: &Booking) -> bool {
        (booking.teacher_id, booking.student_id) == (self.teacher_id, self.student_id)
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FamilyConference {
    #[serde(flatten)]
    with: ChildsTeacher,
    #[schema(required)]
    booking: Option<OwnBooking>,
    /// The times that can be booked, the earliest first. It is empty when all are taken.
    free_times: Vec<ConferenceTime>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ConferenceTime {
    /// The slot's.
    id: Uuid,
    starts_at: DateTime<Utc>,
    ends_at: DateTime<Utc>,
    location: String,
}

#[derive(Serialize, ToSchema)]
struct OwnBooking {
    time: ConferenceTime,
    #[schema(required)]
    interpreter: Option<String>,
}

/// Lists each teacher of the caller's children who offers times, or with whom she has booked.
#[utoipa::path(tag = "conferences", responses((status = 200, body = Vec<FamilyConference>)))]
#[get("/api/family/conferences")]
async fn list_family_conferences(
    caller: Caller,
    db: Data<Db>,
) -> ApiResult<Json<Vec<FamilyConference>>> {
    db.run(move |conn| Ok(Json(list(conn, caller.user.id)?)))
        .await
}

fn list(conn: &mut PgConnection, guardian: UserId) -> QueryResult<Vec<FamilyConference>> {
    let teachers = ChildsTeacher::all(conn, guardian)?;
    let bookings = Booking::of_guardian(conn, guardian)?;
    let coming: Vec<Slot> = conference_slots::table
        .filter(conference_slots::teacher_id.eq_any(teachers.iter().map(|it| it.teacher_id)))
        .filter(conference_slots::starts_at.gt(Utc::now()))
        .order(conference_slots::starts_at)
        .select(Slot::as_select())
        .load(conn)?;
    let taken =
        live_bookings::table.filter(live_bookings::slot_id.eq_any(coming.iter().map(|it| it.id)));
    let taken: Vec<Uuid> = taken.select(live_bookings::slot_id).load(conn)?;
    let time = |id, starts_at, ends_at, location: &str| ConferenceTime {
        id,
        starts_at,
        ends_at,
        location: location.into(),
    };
    let conference = |with: ChildsTeacher| {
        let booking = bookings
            .iter()
            .find(|it| with.has(it))
            .map(|it| OwnBooking {
                time: time(it.slot_id, it.starts_at, it.ends_at, &it.location),
                interpreter: it.interpreter.clone(),
            });
        let offered = Vec::from_iter(coming.iter().filter(|it| with.offers(it)));
        let free = offered.iter().filter(|it| !taken.contains(&it.id));
        let free_times = free
            .map(|it| time(it.id, it.starts_at, it.ends_at, &it.location))
            .collect();
        (booking.is_some() || !offered.is_empty()).then_some(FamilyConference {
            with,
            booking,
            free_times,
        })
    };
    Ok(teachers.into_iter().filter_map(conference).collect())
}

/// Books a slot for one of the caller's children. Repeating it changes only the interpreter.
#[utoipa::path(tag = "conferences", request_body = BookingRequest, responses((status = 204, description = "Booked")))]
#[put("/api/family/conferences/{id}")]
async fn book_conference(
    caller: Caller,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
    Body(request): Body<BookingRequest>,
) -> ApiResult<HttpResponse> {
    request.check()?;
    db.run_in_turn(move |conn| {
        conn.transaction(|conn| book(conn, &mailer, caller.user.id, *id, &request))
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}

fn book(
    conn: &mut PgConnection,
    mailer: &Mailer,
    guardian: UserId,
    id: Uuid,
    request: &BookingRequest,
) -> ApiResult<()> {
    take_turn(conn, guardian)?;
    let slot = Slot::lock(conn, id)?;
    let mut others = Booking::of_guardian(conn, guardian)?;
    let is_hers = others.extract_if(.., |it| it.slot_id == id).count() > 0;
    let mut teachers = ChildsTeacher::all(conn, guardian)?.into_iter();
    let is_open =
        |it: &ChildsTeacher| it.offers(&slot) || (is_hers && it.teacher_id == slot.teacher_id);
    let with = teachers.find(|it| it.student_id == request.student_id && is_open(it));
    let with = with.ok_or(ApiError::NotFound)?;

    let earlier = others
        .extract_if(.., |it| with.has(it))
        .next()
        .filter(|_| !is_hers);
    if let Some(earlier) = earlier {
        if request.replaces != Some(earlier.slot_id) {
            return Err(Cause::AlreadyBooked.into());
        }
        // If the new time turns out to be taken, this is rolled back.
        earlier.cancel(conn)?;
        notices::tell(conn, mailer, &earlier, Change::CanceledByGuardian)?;
    }
    if !is_hers
        && others
            .iter()
            .any(|it| it.starts_at < slot.ends_at && slot.starts_at < it.ends_at)
    {
        return Err(Cause::BookingsOverlap.into());
    }
    if let Some(booking) = slot.book(conn, mailer, request, Some(guardian))? {
        notices::tell(conn, mailer, &booking, Change::Booked)?;
    }
    Ok(())
}

/// Cancels the caller's booking of this slot.
#[utoipa::path(tag = "conferences", responses((status = 204, description = "Canceled")))]
#[delete("/api/family/conferences/{id}")]
async fn cancel_conference(
    caller: Caller,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    let cancel = move |conn: &mut PgConnection| {
        let booking = Slot::lock(conn, *id)?.booking(conn)?;
        let own = booking
            .filter(|it| it.guardian_id == Some(caller.user.id))
            .ok_or(ApiError::NotFound)?;
        own.cancel(conn)?;
        notices::tell(conn, &mailer, &own, Change::CanceledByGuardian)
    };
    db.run(move |conn| conn.transaction(cancel)).await?;
    Ok(HttpResponse::NoContent().finish())
}
