//! Booked conferences as a calendar file.

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use chrono::Utc;
use diesel::prelude::*;
use icalendar::{Calendar, Component, Event, EventLike};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::booking::Booking;
use crate::accounts::Caller;
use crate::accounts::account::{self, User};
use crate::base::db::Db;
use crate::base::db::schema::live_bookings;
use crate::base::error::{ApiError, ApiResult};
use crate::base::mail::one_line;
use crate::families::guardians::link::Child;

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_conference_calendar);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct CalendarChoice {
    /// Only the booking of this slot.
    slot: Option<Uuid>,
}

#[derive(Serialize, ToSchema)]
struct ConferenceCalendar {
    /// The text of an iCalendar file. Save it as `.ics`.
    content: String,
}

/// Gives the caller's coming conferences, as a teacher and as a guardian. It is a 404 if there are none.
#[utoipa::path(tag = "conferences", params(CalendarChoice), responses((status = 200, body = ConferenceCalendar)))]
#[get("/api/conferences/calendar")]
async fn read_conference_calendar(
    caller: Caller,
    db: Data<Db>,
    choice: Query<CalendarChoice>,
) -> ApiResult<Json<ConferenceCalendar>> {
    db.run(move |conn| {
        let user = &caller.user;
        let mut bookings: Vec<Booking> = live_bookings::table
            .filter(live_bookings::teacher_id.eq(user.id))
            .filter(live_bookings::ends_at.gt(Utc::now()))
            .select(Booking::as_select())
            .load(conn)?;
        bookings.extend(Booking::of_guardian(conn, user.id)?);
        bookings.retain(|it| choice.slot.is_none_or(|slot| slot == it.slot_id));
        if bookings.is_empty() {
            return Err(ApiError::NotFound);
        }
        let mut calendar = Calendar::new();
        for booking in &bookings {
            calendar.push(event(conn, user, booking)?);
        }
        Ok(Json(ConferenceCalendar {
            content: calendar.to_string(),
        }))
    })
    .await
}

/// A calendar is often kept by another company, so the event has only the child's first name.
fn event(conn: &mut PgConnection, reader: &User, booking: &Booking) -> QueryResult<Event> {
    let is_teacher = booking.teacher_id == reader.id;
    let other = if is_teacher {
        booking.guardian_id
    } else {
        Some(booking.teacher_id)
    };
    let person = match other {
        Some(id) => account::load(conn, id)?.name,
        None => "the family".into(),
    };
    let child = Child::find(conn, booking.student_id)?.first_name();
    let mut event = Event::new();
    event
        .uid(&format!("{}@teacher-toolkit", booking.slot_id))
        .summary(&reader.reads().say(
            "conference-event",
            &[("child", child.into()), ("person", person.into())],
        ))
        .starts(booking.starts_at)
        .ends(booking.ends_at);
    if !booking.location.is_empty() {
        event.location(&one_line(&booking.location));
    }
    if let Some(language) = booking.interpreter.as_deref().filter(|_| is_teacher) {
        event.description(&format!("Interpreter wanted: {}", one_line(language)));
    }
    Ok(event.done())
}
