//! When a class meets, and the snow days that its teachers have called.

use chrono::{NaiveDate, NaiveTime};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Jsonb;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::{Checks, LINE};
use crate::base::db::json_column::stored_as_json;

const FIELD: &str = "timetable";
pub const TIMES_PROBLEM: &str = "Give times such as 08:05, and a start before the end.";
/// A rotation turns from Monday to Friday.
const ROTATING_WEEKDAYS: u8 = 5;
/// A class that meets by weekday can meet on Saturday too.
const WEEKDAYS: u8 = 6;
const MAX_ROTATION: u8 = 10;
const MAX_CLOSURES: usize = 366;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
#[serde(deny_unknown_fields)]
pub struct Timetable {
    /// Null means that the class meets by weekday.
    pub rotation: Option<Rotation>,
    /// A day may have several, which must not overlap.
    pub meetings: Vec<Meeting>,
}

stored_as_json!(Timetable);

/// A cycle of days, such as A and B days. It advances by one each school day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rotation {
    pub length: u8,
    /// Which day of the rotation, counted from 0, falls on the first school day on or after `date`.
    pub day: u8,
    pub date: NaiveDate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Meeting {
    /// The day of the rotation, counted from 0. Without a rotation it is the weekday, and 0 is
    /// Monday.
    pub day: u8,
    /// On the school's clock, such as `08:05`.
    pub start: String,
    pub end: String,
}

/// What a closure does to a rotation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum ClosureEffect {
    /// The rotation pauses, as for a holiday: the missed day takes place on the next school day.
    Shift,
    /// The rotation goes on, and the missed day is lost.
    Skip,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Closure {
    pub date: NaiveDate,
    pub effect: ClosureEffect,
    /// The reason that the teacher gave.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
}

#[derive(
    Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow,
)]
#[diesel(sql_type = Jsonb)]
pub struct Closures(pub Vec<Closure>);

stored_as_json!(Closures);

impl Closures {
    pub fn validate(&self, checks: &mut Checks) {
        checks.that(
            self.0.len() <= MAX_CLOSURES,
            "closures",
            format!("List at most {MAX_CLOSURES}."),
        );
        for closure in &self.0 {
            checks.day("closures", closure.date).optional_text(
                "closures",
                closure.name.as_deref(),
                LINE,
            );
        }
    }
}

/// `None` unless both are `HH:MM` and the start comes first.
pub fn clock_times(start: &str, end: &str) -> Option<(NaiveTime, NaiveTime)> {
    let time = |text: &str| {
        NaiveTime::parse_from_str(text, "%H:%M")
            .ok()
            .filter(|_| text.len() == 5)
    };
    time(start)
        .zip(time(end))
        .filter(|(start, end)| start < end)
}

impl Meeting {
    pub fn times(&self) -> Option<(NaiveTime, NaiveTime)> {
        clock_times(&self.start, &self.end)
    }
}

impl Timetable {
    /// Meets all day from Monday to Friday, so its meetings are the school days.
    pub fn every_weekday() -> Self {
        let all_day = |day| Meeting {
            day,
            start: "00:00".into(),
            end: "23:59".into(),
        };
        Self {
            rotation: None,
            meetings: (0..ROTATING_WEEKDAYS).map(all_day).collect(),
        }
    }

    /// How many days of each week, from Monday on, the class can meet.
    pub fn days_a_week(&self) -> u8 {
        match self.rotation {
            Some(_) => ROTATING_WEEKDAYS,
            None => WEEKDAYS,
        }
    }

    /// The meetings by day, and then by time.
    pub fn in_order(&self) -> Vec<&Meeting> {
        let mut meetings = Vec::from_iter(&self.meetings);
        meetings.sort_by_key(|it| (it.day, &it.start));
        meetings
    }

    pub fn validate(&self, checks: &mut Checks) {
        let length = self.rotation.as_ref().map_or(WEEKDAYS, |it| it.length);
        let rotation_day = self.rotation.as_ref().map(|it| it.day);
        let mut days = self.meetings.iter().map(|it| it.day).chain(rotation_day);
        let has_times = self.meetings.iter().all(|it| it.times().is_some());
        let is_one_at_a_time = self
            .in_order()
            .is_sorted_by(|first, next| first.day < next.day || first.end <= next.start);
        checks
            .day(FIELD, self.rotation.as_ref().map(|it| it.date))
            .that(
                (2..=MAX_ROTATION).contains(&length),
                FIELD,
                format!("A rotation has 2 to {MAX_ROTATION} days."),
            )
            .that(days.all(|day| day < length), FIELD, "There is no such day.")
            .that(
                !self.meetings.is_empty(),
                FIELD,
                "List at least one meeting.",
            )
            .list(FIELD, &self.meetings)
            .that(has_times, FIELD, TIMES_PROBLEM)
            .that(is_one_at_a_time, FIELD, "Two meetings of one day overlap.");
    }
}
