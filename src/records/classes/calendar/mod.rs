//! Terms and days off. Mirrors `frontend/src/domain/schedule/calendar.ts`.

mod changed_grades;
mod following;
mod new_class;
mod schedule;
mod timetable;

pub use changed_grades::grades_changed_by;
pub use following::{Effect, edits_to_catch_up, edits_to_follow, effect_on, reweighted};
pub use new_class::starting_days;
pub use schedule::Schedule;
pub use timetable::{Closures, TIMES_PROBLEM, Timetable, clock_times};

use std::collections::HashSet;

use chrono::{Datelike, NaiveDate, Weekday};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Jsonb;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::Checks;
use crate::base::db::json_column::stored_as_json;
use crate::base::db::schema::installation;

const MAX_TERMS: usize = 12;
const MAX_NAME: usize = 100;
/// A term that starts this many days after the first belongs to the next school year.
const DAYS_TO_NEXT_YEAR: i64 = 350;
/// Counting stops here: any penalty has long since reached its floor.
const MAX_DAYS_COUNTED: usize = 366;

#[derive(
    Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow,
)]
#[diesel(sql_type = Jsonb)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Calendar {
    /// In order, and not overlapping.
    pub terms: Vec<Term>,
    pub days_off: Vec<DaysOff>,
    /// Whether this is the school's calendar, which only an administrator can change.
    #[serde(default)]
    pub of_school: bool,
    /// Whether the dates are a teacher's guess, for next year's copy of a class. The school's
    /// calendar for that year replaces them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
}

stored_as_json!(Calendar);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Term {
    pub id: String,
    pub name: String,
    pub start: NaiveDate,
    pub end: NaiveDate,
}

/// A run of days off. Both `start` and `end` are included.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct DaysOff {
    pub name: String,
    pub start: NaiveDate,
    pub end: NaiveDate,
    /// Set for unplanned days off, such as snow days. The app offers to move teachers' lessons.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closure: Option<timetable::ClosureEffect>,
}

/// The school's calendar, or `None` if no administrator has set one.
pub fn school_calendar(conn: &mut PgConnection) -> QueryResult<Option<Calendar>> {
    installation::table
        .select(installation::calendar)
        .first(conn)
}

impl Term {
    /// Whether another calendar's term stands for this one. Mirrors `termLike` in
    /// `frontend/src/domain/move/terms.ts`.
    pub fn is_like(&self, other: &Self) -> bool {
        let overlaps = self.start <= other.end && other.start <= self.end;
        overlaps && (self.id == other.id || self.name == other.name || self.end == other.end)
    }
}

impl DaysOff {
    pub fn has(&self, day: NaiveDate) -> bool {
        (self.start..=self.end).contains(&day)
    }
}

impl Calendar {
    pub fn validate(&self, checks: &mut Checks) {
        let terms = self.terms.iter().map(|it| (&it.name, it.start, it.end));
        let days_off = self.days_off.iter().map(|it| (&it.name, it.start, it.end));
        for (name, start, end) in terms.chain(days_off) {
            checks
                .text("calendar", name, MAX_NAME)
                .day("calendar", start)
                .day("calendar", end)
                .that(
                    start <= end,
                    "calendar",
                    "Nothing can end before it starts.",
                );
        }
        for term in &self.terms {
            checks.text("calendar", &term.id, MAX_NAME);
        }
        let ids = HashSet::<_>::from_iter(self.terms.iter().map(|term| &term.id));
        let is_in_order = self
            .terms
            .is_sorted_by(|first, next| first.end < next.start);
        checks
            .list("calendar", &self.days_off)
            .that(
                self.terms.len() <= MAX_TERMS,
                "calendar",
                format!("List at most {MAX_TERMS} terms."),
            )
            .that(
                ids.len() == self.terms.len(),
                "calendar",
                "Give each term its own id.",
            )
            .that(
                is_in_order,
                "calendar",
                "Each term must start after the one before ends.",
            );
    }

    /// The index of the term that `day` falls in: the last one to start on or before it. An earlier
    /// day counts as the first term, so all work has a term.
    pub fn term_at(&self, day: NaiveDate) -> usize {
        self.terms
            .iter()
            .rposition(|term| term.start <= day)
            .unwrap_or(0)
    }

    /// The school days after `due`, up to and including `handed_in`.
    pub fn days_late(&self, due: NaiveDate, handed_in: NaiveDate) -> u32 {
        let after = due.iter_days().skip(1).take(MAX_DAYS_COUNTED);
        let school_days = after
            .take_while(|day| *day <= handed_in)
            .filter(|day| self.is_school_day(*day));
        school_days.count() as u32
    }

    /// The day `count` school days after `from`, or `from` itself if that is over a year away.
    pub fn add_school_days(&self, from: NaiveDate, count: i16) -> NaiveDate {
        let after = from.iter_days().skip(1).take(MAX_DAYS_COUNTED);
        let mut days = std::iter::once(from).chain(after.filter(|day| self.is_school_day(*day)));
        days.nth(count.unsigned_abs().into()).unwrap_or(from)
    }

    pub fn first_term_of_next_year(&self) -> Option<&Term> {
        let first = self.terms.first()?.start;
        let mut terms = self.terms.iter();
        terms.find(|term| (term.start - first).num_days() >= DAYS_TO_NEXT_YEAR)
    }

    /// The first and the last day of its terms.
    pub fn span(&self) -> Option<(NaiveDate, NaiveDate)> {
        Some((self.terms.first()?.start, self.terms.last()?.end))
    }

    /// Whether it is provisional, and most of its year lies after the school's terms. A summer
    /// term that runs a few days into it does not make it the same year.
    fn is_ahead_of(&self, school: &Self) -> bool {
        let middle = self.span().map(|(first, last)| first + (last - first) / 2);
        self.provisional && middle > school.span().map(|(_, last)| last)
    }

    /// A copy that is no longer marked as the school's, so that a teacher may edit it.
    pub fn released(self) -> Self {
        Self {
            of_school: false,
            ..self
        }
    }

    /// The name of the day off, or that the day is in no term. `None` for any other day, even at a
    /// weekend.
    pub fn why_closed(&self, day: NaiveDate) -> Option<&str> {
        let listed = self.days_off.iter().find(|off| off.has(day));
        listed.map(|off| &*off.name).or(self.outside_terms(day))
    }

    /// The same, without the closures that nobody planned.
    pub fn planned_break(&self, day: NaiveDate) -> Option<&str> {
        let mut planned = self.days_off.iter().filter(|off| off.closure.is_none());
        let listed = planned.find(|off| off.has(day));
        listed.map(|off| &*off.name).or(self.outside_terms(day))
    }

    fn outside_terms(&self, day: NaiveDate) -> Option<&'static str> {
        let is_in_term = self.terms.iter().any(|it| it.start <= day && day <= it.end);
        (!self.terms.is_empty() && !is_in_term).then_some("Outside the terms")
    }

    /// Whether the day is among its days off.
    fn lists(&self, day: NaiveDate) -> bool {
        self.days_off.iter().any(|off| off.has(day))
    }

    fn is_school_day(&self, day: NaiveDate) -> bool {
        !self.lists(day) && !matches!(day.weekday(), Weekday::Sat | Weekday::Sun)
    }

    /// The dates between which work counts for a term: its start, and the next term's start. The
    /// first term has no lower bound, and the last has no upper one.
    pub fn bounds_of(&self, term: &str) -> Option<(Option<NaiveDate>, Option<NaiveDate>)> {
        let place = self.terms.iter().position(|it| it.id == term)?;
        let start = (place > 0).then_some(self.terms[place].start);
        Some((start, self.terms.get(place + 1).map(|next| next.start)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Deserialize)]
    struct Cases {
        calendar: Calendar,
        late: Vec<(NaiveDate, NaiveDate, u32)>,
        terms: Vec<(NaiveDate, usize)>,
    }

    #[test]
    fn calendar_cases() {
        let text = include_str!("../../../../tests/fixtures/calendar-cases.json");
        let Cases {
            calendar,
            late,
            terms,
        } = serde_json::from_str(text).unwrap();
        for (due, handed_in, days) in late {
            assert_eq!(
                calendar.days_late(due, handed_in),
                days,
                "{due} to {handed_in}"
            );
        }
        for (day, term) in terms {
            assert_eq!(calendar.term_at(day), term, "{day}");
        }
    }
}
