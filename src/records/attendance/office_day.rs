//! What the office has entered for one student and day. It stands over every teacher's mark.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use diesel::sql_types::{Array, Uuid as SqlUuid};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::mark::words_for;
use super::{AttendanceSettings, AttendanceState};
use crate::base::checks::{Checks, ITEM};
use crate::base::db::schema::office_days;
use crate::base::error::ApiResult;
use crate::base::ids::{StudentId, UserId};

/// Either a `state` for the whole day, or one or both of the times.
#[derive(
    Clone,
    PartialEq,
    Serialize,
    Deserialize,
    ToSchema,
    Queryable,
    Selectable,
    Insertable,
    AsChangeset,
)]
#[diesel(table_name = office_days, treat_none_as_null = true)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OfficeEntry {
    pub state: Option<AttendanceState>,
    #[serde(default)]
    pub excused: bool,
    /// One of the school's codes, for a whole day.
    pub code: Option<String>,
    /// A late arrival, such as `09:30`. If it is after `leftAt`, she left and came back.
    pub arrived_at: Option<String>,
    /// An early leave.
    pub left_at: Option<String>,
    /// For the office, administrators and an assigned case manager.
    pub note: Option<String>,
}

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = office_days)]
pub struct OfficeDay {
    pub student_id: StudentId,
    pub date: NaiveDate,
    #[diesel(embed)]
    pub entry: OfficeEntry,
    pub marked_by: Option<UserId>,
    pub marked_at: DateTime<Utc>,
}

impl OfficeEntry {
    pub fn check(&self, settings: &AttendanceSettings) -> ApiResult<()> {
        let has_time = self.arrived_at.is_some() || self.left_at.is_some();
        Checks::default()
            .that(
                self.state.is_some() != has_time,
                "state",
                "Give a state for the whole day, or a time, and not both.",
            )
            .time("arrivedAt", self.arrived_at.as_deref())
            .time("leftAt", self.left_at.as_deref())
            .that(
                !has_time || self.arrived_at != self.left_at,
                "leftAt",
                "This is the same as the time of arrival.",
            )
            .optional_text("note", self.note.as_deref(), ITEM)
            .finish()?;
        settings.check_code(self.code.as_deref(), (self.state, self.excused))
    }

    /// When she came, if she was not there at the start of the day.
    pub fn late_arrival(&self) -> Option<&str> {
        let arrived = self.arrived_at.as_deref()?;
        let had_left = self.left_at.as_deref().is_some_and(|left| left < arrived);
        (!had_left).then_some(arrived)
    }

    /// Whether the times put her out of school at this time of day.
    pub fn is_away_at(&self, time: &str) -> bool {
        let is_to_come = self.arrived_at.as_deref().is_some_and(|it| time < it);
        let has_left = self.left_at.as_deref().is_some_and(|it| it <= time);
        let came_back = self.arrived_at.is_some() && self.late_arrival().is_none();
        match came_back {
            true => has_left && is_to_come,
            false => has_left || is_to_come,
        }
    }

    /// For the audit log, which does not quote the note.
    pub fn words(&self) -> String {
        if let Some(state) = self.state {
            return words_for(state, self.excused);
        }
        let late = self.late_arrival().map(|at| format!("arrived at {at}"));
        let left = self.left_at.as_ref().map(|at| format!("left at {at}"));
        let back = self.arrived_at.as_ref().filter(|_| late.is_none());
        let parts = [late, left, back.map(|at| format!("came back at {at}"))];
        let excused = if self.excused { " (excused)" } else { "" };
        Vec::from_iter(parts.into_iter().flatten()).join(" and ") + excused
    }
}

/// Where several of the students have a mark on one day, the first student's stays, with all the
/// notes. The others' are deleted, so that a merge can give the rest to one student.
const JOIN: &str = "
    WITH shared AS (
        SELECT date, (array_agg(student_id ORDER BY array_position($1, student_id)))[1] AS first,
            string_agg(DISTINCT note, E'\\n') AS notes
        FROM office_days WHERE student_id = ANY($1) GROUP BY date
    ), dropped AS (
        DELETE FROM office_days USING shared
        WHERE office_days.date = shared.date AND student_id = ANY($1) AND student_id <> first
    )
    UPDATE office_days SET note = notes, is_copied = false
    FROM shared WHERE office_days.date = shared.date AND student_id = first";

pub fn join_office_days(conn: &mut PgConnection, students: &[StudentId]) -> QueryResult<()> {
    let joining = diesel::sql_query(JOIN).bind::<Array<SqlUuid>, _>(students);
    joining.execute(conn).map(drop)
}
