//! One student's attendance as staff read it, with the notes.

use std::collections::HashMap;

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::meeting::Attended;
use super::{
    AttendanceMark, AttendanceState, AttendanceTotals, Day, Ledger, OfficeDay, OfficeEntry, Period,
    Whose,
};
use crate::base::clock;
use crate::base::db::schema::{office_days, users};
use crate::base::ids::{ClassId, StudentId, UserId};

#[derive(Serialize, ToSchema)]
pub struct StudentAttendance {
    pub period: Period,
    /// Her days at school.
    pub totals: AttendanceTotals,
    pub classes: Vec<ClassAttendance>,
    /// The days on which she was not simply present, the latest first.
    pub days: Vec<AttendanceDay>,
    /// The office's marks for days to come, the soonest first. Empty unless the period ends today.
    pub coming: Vec<AttendanceDay>,
}

/// Her days in one class, as its teacher sees them.
#[derive(Serialize, ToSchema)]
pub struct ClassAttendance {
    pub id: ClassId,
    pub name: String,
    pub totals: AttendanceTotals,
}

#[derive(Serialize, ToSchema)]
pub struct AttendanceDay {
    pub date: NaiveDate,
    /// Null while all that is known is an early leave.
    #[schema(required)]
    pub state: Option<AttendanceState>,
    pub excused: bool,
    #[schema(required)]
    office: Option<SignedOfficeEntry>,
    /// Every meeting whose attendance was taken, in order.
    meetings: Vec<AttendedMeeting>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SignedOfficeEntry {
    mark: OfficeEntry,
    /// Null if that account was deleted.
    #[schema(required)]
    marked_by: Option<String>,
    marked_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AttendedMeeting {
    class_id: ClassId,
    class_name: String,
    meeting: i16,
    #[schema(required)]
    starts_at: Option<String>,
    /// What counts.
    state: AttendanceState,
    excused: bool,
    /// Whether `state` comes from the office's mark.
    by_office: bool,
    /// What was marked in the class. It is kept under the office's mark.
    #[schema(required)]
    mark: Option<AttendanceMark>,
}

/// The names of those who have made the office's marks.
pub type Markers = HashMap<UserId, String>;

impl AttendanceDay {
    pub fn markers(conn: &mut PgConnection) -> QueryResult<Markers> {
        let has_marked = office_days::table.filter(office_days::marked_by.eq(users::id.nullable()));
        let named = users::table
            .filter(diesel::dsl::exists(has_marked))
            .select((users::id, users::name));
        Ok(HashMap::from_iter(named.load::<(UserId, String)>(conn)?))
    }

    pub fn new(day: &Day, ledger: &Ledger, markers: &Markers) -> Self {
        let signed = |it: &OfficeDay| SignedOfficeEntry {
            mark: it.entry.clone(),
            marked_by: it.marked_by.and_then(|id| markers.get(&id).cloned()),
            marked_at: it.marked_at,
        };
        let meeting = |it: &Attended| {
            let slot = &it.taken.slot;
            AttendedMeeting {
                class_id: slot.class_id,
                class_name: ledger.classes[&slot.class_id].class.name.clone(),
                meeting: slot.meeting,
                starts_at: slot.starts_at.clone(),
                state: it.state,
                excused: it.excused,
                by_office: it.by_office,
                mark: it.mark.cloned(),
            }
        };
        Self {
            date: day.date,
            state: day.state,
            excused: day.excused,
            office: day.office.map(signed),
            meetings: day.meetings.iter().map(meeting).collect(),
        }
    }
}

impl ClassAttendance {
    /// Those of these classes that have recorded a day of hers, by name.
    pub fn among(ledger: &Ledger, student: StudentId, classes: &[ClassId]) -> Vec<Self> {
        let of_class = |id: &ClassId| {
            Some(Self {
                id: *id,
                name: ledger.classes.get(id)?.class.name.clone(),
                totals: ledger.days_in(student, &[*id]).totals(),
            })
        };
        let mut found = Vec::from_iter(classes.iter().filter_map(of_class));
        found.retain(|it| it.totals.days.recorded > 0);
        found.sort_by(|first, next| first.name.cmp(&next.name));
        found
    }
}

impl StudentAttendance {
    pub fn load(conn: &mut PgConnection, student: StudentId, period: Period) -> QueryResult<Self> {
        let whose = Whose::Students(&[student]);
        let markers = AttendanceDay::markers(conn)?;
        let exceptions = |ledger: &Ledger| -> Vec<AttendanceDay> {
            let timeline = ledger.whole_days(student);
            let days = timeline
                .marked_days()
                .into_iter()
                .filter(Day::has_exception);
            days.map(|day| AttendanceDay::new(&day, ledger, &markers))
                .collect()
        };
        let ledger = Ledger::load(conn, whose, period)?;
        let classes = Vec::from_iter(ledger.stays_of(student).iter().map(|it| it.class_id));
        let mut coming = Vec::new();
        if period.to == clock::today(conn)? {
            let period = Period::after_today(conn)?;
            coming = exceptions(&Ledger::load(conn, whose, period)?);
        }
        Ok(Self {
            period,
            totals: ledger.whole_days(student).totals(),
            classes: ClassAttendance::among(&ledger, student, &classes),
            days: exceptions(&ledger).into_iter().rev().collect(),
            coming,
        })
    }
}
