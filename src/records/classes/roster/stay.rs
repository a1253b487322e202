//! The days on which a student was in a class. Mirrors `frontend/src/domain/attendance/rolls.ts`.

use chrono::{Days, NaiveDate};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Jsonb;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::moments::Moments;
use crate::base::checks::Checks;
use crate::base::db::json_column::stored_as_json;
use crate::base::db::schema::enrollments;
use crate::base::ids::{ClassId, StudentId};

const ONE_DAY: Days = Days::new(1);

/// Days between leaving a class and coming back to it. Both are included.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Gap {
    from: NaiveDate,
    to: NaiveDate,
}

#[derive(
    Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow,
)]
#[diesel(sql_type = Jsonb)]
pub struct Gaps(Vec<Gap>);

stored_as_json!(Gaps);

impl Gaps {
    pub(super) fn validate(&self, checks: &mut Checks) {
        checks.list("gaps", &self.0);
        for Gap { from, to } in &self.0 {
            let problem = "Nothing can end before it starts.";
            checks.day("gaps", *from).day("gaps", *to);
            checks.that(from <= to, "gaps", problem);
        }
    }

    /// Adds the days between these two, if there are any.
    pub(super) fn add_between(&mut self, last_day: NaiveDate, back_on: NaiveDate) {
        let (from, to) = (last_day + ONE_DAY, back_on - ONE_DAY);
        if from <= to {
            self.0.push(Gap { from, to });
        }
    }
}

/// The dates of an enrollment.
#[derive(Queryable)]
pub struct Stay {
    pub class_id: ClassId,
    pub student_id: StudentId,
    pub(super) started_on: Option<NaiveDate>,
    pub(super) ended_on: Option<NaiveDate>,
    pub(super) gaps: Gaps,
    pub moments: Moments,
}

type Columns = (
    enrollments::class_id,
    enrollments::student_id,
    enrollments::started_on,
    enrollments::ended_on,
    enrollments::gaps,
    enrollments::moments,
);

impl Stay {
    pub const COLUMNS: Columns = (
        enrollments::class_id,
        enrollments::student_id,
        enrollments::started_on,
        enrollments::ended_on,
        enrollments::gaps,
        enrollments::moments,
    );

    /// `None` if the student has never been in the class.
    pub fn load(
        conn: &mut PgConnection,
        class: ClassId,
        student: StudentId,
    ) -> QueryResult<Option<Self>> {
        let enrollment = enrollments::table.find(student.under(class.0));
        enrollment.select(Self::COLUMNS).first(conn).optional()
    }

    pub fn has(&self, day: NaiveDate) -> bool {
        self.started_on.is_none_or(|first| first <= day)
            && self.ended_on.is_none_or(|last| day <= last)
            && !self.gaps.0.iter().any(|it| it.from <= day && day <= it.to)
    }

    /// Her gaps, if she comes back to the class on this day.
    pub fn gaps_until(mut self, back_on: NaiveDate) -> Gaps {
        if let Some(last_day) = self.ended_on {
            self.gaps.add_between(last_day, back_on);
        }
        self.gaps
    }

    /// The gaps that remain when two stays turn out to be one student's: the days between them on
    /// which neither had her.
    pub(super) fn gaps_with(&self, other: &Self) -> Gaps {
        let mut candidates = Gaps([&self.gaps.0[..], &other.gaps.0[..]].concat());
        for (earlier, later) in [(self, other), (other, self)] {
            if let Some((last_day, back_on)) = earlier.ended_on.zip(later.started_on) {
                candidates.add_between(last_day, back_on);
            }
        }
        let days_of = |gap: Gap| gap.from.iter_days().take_while(move |day| *day <= gap.to);
        let mut days = Vec::from_iter(candidates.0.into_iter().flat_map(days_of));
        days.retain(|day| !self.has(*day) && !other.has(*day));
        days.sort();
        days.dedup();
        let runs = days.chunk_by(|day, next| *day + ONE_DAY == *next);
        Gaps(Vec::from_iter(runs.map(|run| Gap {
            from: run[0],
            to: run[run.len() - 1],
        })))
    }
}
