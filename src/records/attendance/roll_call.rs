//! The `rollCall` kind: the fact that a meeting's attendance was taken. Whoever was in the class
//! and has no mark was present.

use chrono::{Days, NaiveDate};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::role::Ability;
use crate::base::audit::{AuditAction, Note};
use crate::base::checks::Checks;
use crate::base::clock;
use crate::base::db::schema::{roll_calls, users};
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, UserId};
use crate::base::live::{self, Topic};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::classes::calendar::TIMES_PROBLEM;
use crate::records::classes::roster::Class;
use crate::sync::{Act, EditContext, Home, Kind, stored_in};

/// As many as a timetable can list.
const MAX_MEETINGS: i16 = 100;

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = roll_calls, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct RollCall {
    pub class_id: ClassId,
    pub date: NaiveDate,
    /// Which of the class's meetings that day it is, counted from 0.
    pub meeting: i16,
    /// Whether it is the day's attendance, in a school that takes it once a day.
    #[serde(default)]
    pub whole_day: bool,
    /// The meeting's start, such as `08:05`. It is stored here so that a new timetable does not
    /// change the past. For a class without one it is the time at which attendance was taken.
    pub starts_at: Option<String>,
    /// Null for a class without a timetable.
    pub ends_at: Option<String>,
}

stored_in!(RollCall, roll_calls);

impl Kind for RollCall {
    const NAME: &str = "rollCall";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const IS_CREATED_WHEN_TYPED: bool = true;
    const FIXED: &[&str] = &[
        "classId", "date", "meeting", "wholeDay", "startsAt", "endsAt",
    ];

    fn validate(&self, checks: &mut Checks) {
        let is_in_order = match (&self.starts_at, &self.ends_at) {
            (Some(start), Some(end)) => start < end,
            (_, end) => end.is_none(),
        };
        validate_meeting(checks, self.date, self.meeting);
        checks
            .time("startsAt", self.starts_at.as_deref())
            .time("endsAt", self.ends_at.as_deref())
            .that(is_in_order, "endsAt", TIMES_PROBLEM);
    }

    fn check_links(&self, _: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        check_day(context.conn, self.class_id, self.date)
    }

    fn audit(&self, _: Uuid, act: Act<Self>, _: &mut EditContext) -> QueryResult<Vec<Note>> {
        let verb = match act {
            Act::Created | Act::Edited(_) => return Ok(Vec::new()),
            Act::Deleted => "cleared",
            Act::Restored => "restored",
        };
        let text = format!("the attendance of {} {verb}", self.date);
        Ok(vec![Note {
            class: Some(self.class_id),
            ..Note::new(AuditAction::AttendanceChanged, text)
        }])
    }
}

pub(super) fn validate_meeting(checks: &mut Checks, date: NaiveDate, meeting: i16) {
    checks.day("date", date).that(
        (0..MAX_MEETINGS).contains(&meeting),
        "meeting",
        format!("Count from 0, up to {}.", MAX_MEETINGS - 1),
    );
}

/// Refuses a day that has not come, or on which no school was planned. A snow day is accepted:
/// attendance may have been taken before it was called, and counts if the day opens again.
pub(super) fn check_day(conn: &mut PgConnection, class: ClassId, date: NaiveDate) -> ApiResult<()> {
    // The school's tomorrow is already today for a teacher in a time zone further east.
    if date > clock::today(conn)? + Days::new(1) {
        return Err(ApiError::field("date", "This date is in the future."));
    }
    let calendar = Class::load(conn, class)?.calendar.unwrap_or_default();
    match calendar.planned_break(date) {
        Some(name) => Err(ApiError::field(
            "date",
            format!("There is no school on this day: {name}."),
        )),
        None => Ok(()),
    }
}

/// Tells the open tabs of the office and of administrators that attendance has changed.
pub fn tell_the_office(conn: &mut PgConnection) -> QueryResult<()> {
    let keepers: Vec<UserId> = users::table
        .filter(users::role.eq_any(Ability::KeepRecords.roles()))
        .select(users::id)
        .load(conn)?;
    live::signal(conn, Topic::Attendance, &keepers, None)
}
