//! A teacher's quiet hours. Messages still arrive during them, but her mail about them waits.

use actix_web::web::Data;
use actix_web::{HttpResponse, delete, put};
use chrono::{DateTime, Datelike, NaiveDateTime, NaiveTime, TimeDelta, Utc, Weekday};
use chrono_tz::Tz;
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::Teacher;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::json_column::stored_as_json;
use crate::base::db::schema::users;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;

pub fn configure(config: &mut ServiceConfig) {
    config.service(set_quiet_hours).service(clear_quiet_hours);
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = diesel::sql_types::Jsonb)]
#[serde(rename_all = "camelCase")]
pub struct QuietHours {
    /// Such as `18:00`.
    from: String,
    /// Such as `07:00`. If it is before `from`, it is on the next day.
    until: String,
    /// Whether all of Saturday and Sunday are quiet too.
    weekends: bool,
    /// An IANA name, such as `America/Chicago`.
    time_zone: String,
}

stored_as_json!(QuietHours);

impl QuietHours {
    fn check(&self) -> ApiResult<()> {
        Checks::default()
            .time("from", Some(&self.from))
            .time("until", Some(&self.until))
            .that(
                self.from != self.until,
                "until",
                "Choose another time than the start.",
            )
            .that(
                self.time_zone.parse::<Tz>().is_ok(),
                "timeZone",
                "Choose a time zone.",
            )
            .finish()
    }

    /// When the quiet ends, if it is quiet at `now`.
    pub fn end_after(&self, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
        let zone: Tz = self.time_zone.parse().ok()?;
        let [from, until] =
            [&self.from, &self.until].map(|it| NaiveTime::parse_from_str(it, "%H:%M"));
        let (from, until) = (from.ok()?, until.ok()?);
        let is_quiet = |clock: NaiveDateTime| {
            let (has_begun, has_ended) = (clock.time() >= from, clock.time() >= until);
            let is_within = if from < until {
                has_begun && !has_ended
            } else {
                has_begun || !has_ended
            };
            is_within || (self.weekends && matches!(clock.weekday(), Weekday::Sat | Weekday::Sun))
        };
        let clock = now.with_timezone(&zone).naive_local();
        if !is_quiet(clock) {
            return None;
        }
        // It can end only at `until`, or at the midnight after a weekend.
        let days = clock.date().iter_days().take(5);
        let mut ends = days.flat_map(|day| [NaiveTime::MIN, until].map(|time| day.and_time(time)));
        let end = ends.find(|it| *it > clock && !is_quiet(*it))?;
        // A clock change may skip that time.
        let in_zone = |it: NaiveDateTime| it.and_local_timezone(zone).latest();
        Some(
            in_zone(end)
                .or(in_zone(end + TimeDelta::hours(1)))?
                .to_utc(),
        )
    }
}

/// Sets the caller's quiet hours. Mail that is waiting already keeps its time.
#[utoipa::path(tag = "notifications", request_body = QuietHours, responses((status = 204, description = "Saved")))]
#[put("/api/notifications/quiet-hours")]
async fn set_quiet_hours(
    teacher: Teacher,
    db: Data<Db>,
    Body(hours): Body<QuietHours>,
) -> ApiResult<HttpResponse> {
    hours.check()?;
    save(&db, teacher, Some(hours)).await
}

/// Removes the caller's quiet hours.
#[utoipa::path(tag = "notifications", responses((status = 204, description = "Removed")))]
#[delete("/api/notifications/quiet-hours")]
async fn clear_quiet_hours(teacher: Teacher, db: Data<Db>) -> ApiResult<HttpResponse> {
    save(&db, teacher, None).await
}

async fn save(db: &Db, teacher: Teacher, hours: Option<QuietHours>) -> ApiResult<HttpResponse> {
    let update = diesel::update(users::table.find(teacher.id)).set(users::quiet_hours.eq(hours));
    db.run(move |conn| Ok(update.execute(conn)?)).await?;
    Ok(HttpResponse::NoContent().finish())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// September 11, 2026 is a Friday.
    #[test]
    fn quiet_ends_at_its_time_or_after_the_weekend() {
        for (from, until, weekends, now, end) in [
            ("18:00", "07:00", false, "09-10T17:59", None),
            ("18:00", "07:00", false, "09-10T18:00", Some("09-11T07:00")),
            ("18:00", "07:00", false, "09-11T06:59", Some("09-11T07:00")),
            ("18:00", "07:00", false, "09-11T07:00", None),
            ("18:00", "07:00", false, "09-12T12:00", None),
            ("18:00", "07:00", true, "09-11T19:00", Some("09-14T07:00")),
            ("18:00", "07:00", true, "09-12T12:00", Some("09-14T07:00")),
            ("08:00", "15:00", false, "09-11T09:00", Some("09-11T15:00")),
            ("08:00", "15:00", true, "09-13T09:00", Some("09-14T00:00")),
        ] {
            let (from, until, time_zone) = (from.into(), until.into(), "America/Chicago".into());
            let hours = QuietHours {
                from,
                until,
                weekends,
                time_zone,
            };
            let at = |clock: &str| {
                format!("2026-{clock}:00-05:00")
                    .parse::<DateTime<Utc>>()
                    .unwrap()
            };
            assert_eq!(hours.end_after(at(now)), end.map(at), "{now}");
        }
    }
}
