//! A child's attendance, and what she missed. It has none of the staff's notes.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::missed::{self, MissedDay};
use super::visible::Visible;
use crate::base::db::schema::students;
use crate::base::ids::ClassId;
use crate::families::absences::AbsenceReport;
use crate::records::attendance::AttendanceState::{self, Absent, Present};
use crate::records::attendance::{
    AttendanceTotals, ClassAttendance, Day, Ledger, Period, Timeline, Whose,
};

/// How far back the missed lessons and work are listed.
const MISSED_WINDOW: Days = Days::new(30);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChildAttendance {
    period: Period,
    /// False when the reader follows only some of the child's classes. The totals and the days are
    /// then of those classes.
    covers_all_classes: bool,
    totals: AttendanceTotals,
    classes: Vec<ClassAttendance>,
    /// The days on which the child was not simply present, the latest first.
    days: Vec<ChildDay>,
    /// The days to come that the office has marked, the soonest first.
    coming: Vec<ChildDay>,
    /// What the child's present classes did on the days that she missed, in the last 30 days. The
    /// latest is first.
    pub(super) missed: Vec<MissedDay>,
    /// False for a teacher's private student, who has no office.
    can_report: bool,
    /// The reader's own reports, the latest first.
    pub(super) reports: Vec<AbsenceReport>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ChildDay {
    date: NaiveDate,
    #[schema(required)]
    state: Option<AttendanceState>,
    excused: bool,
    /// The name of the office's code for the whole day.
    #[schema(required)]
    code_name: Option<String>,
    #[schema(required)]
    arrived_at: Option<String>,
    #[schema(required)]
    left_at: Option<String>,
    /// Those at which the child was tardy or absent, unless the office marked the whole day.
    meetings: Vec<ChildMeeting>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ChildMeeting {
    class_name: String,
    state: AttendanceState,
    excused: bool,
    #[schema(required)]
    arrived_at: Option<String>,
}

pub fn within(conn: &mut PgConnection, visible: &Visible) -> QueryResult<ChildAttendance> {
    let (child, period) = (visible.child, Period::year_so_far(conn)?);
    let ledger = Ledger::load(conn, Whose::Students(&[child]), period)?;
    let followed = &visible.classes_ever;
    let mut stays = ledger.stays_of(child).iter();
    let covers_all_classes = stays.all(|stay| followed.contains(&stay.class_id));
    let timeline = match covers_all_classes {
        true => ledger.whole_days(child),
        false => ledger.days_in(child, followed),
    };
    let mut coming = Vec::new();
    if covers_all_classes {
        let period = Period::after_today(conn)?;
        let later = Ledger::load(conn, Whose::Students(&[child]), period)?;
        coming = exceptions(&later.whole_days(child), &later);
    }
    let mut missed = Vec::new();
    for class in &visible.classes {
        let dates = missed_dates(&ledger, &timeline, visible, *class);
        missed.extend(missed::on(conn, child, *class, &dates)?);
    }
    missed.sort_by_key(|it| std::cmp::Reverse(it.date));
    let of_school = students::table.find(child).select(students::of_school);
    Ok(ChildAttendance {
        period,
        covers_all_classes,
        totals: timeline.totals(),
        classes: ClassAttendance::among(&ledger, child, followed),
        days: exceptions(&timeline, &ledger).into_iter().rev().collect(),
        coming,
        missed,
        can_report: of_school.first(conn)?,
        reports: Vec::new(),
    })
}

/// The recent days on which the child was absent from the class. Where it took no attendance, her
/// day decides.
fn missed_dates(
    ledger: &Ledger,
    timeline: &Timeline,
    visible: &Visible,
    class: ClassId,
) -> BTreeSet<NaiveDate> {
    let stays = ledger.stays_of(visible.child);
    let was_in = |date| stays.iter().any(|it| it.class_id == class && it.has(date));
    let was_absent = |day: &Day| {
        let meetings = day.meetings.iter();
        let own = meetings.filter(|it| it.taken.slot.class_id == class);
        own.map(|it| it.state).max().or(day.state) == Some(Absent)
    };
    let first = ledger.period.to - MISSED_WINDOW;
    let days = timeline.marked_days().into_iter();
    let missed = days.filter(|day| day.date >= first && was_in(day.date) && was_absent(day));
    missed.map(|day| day.date).collect()
}

fn exceptions(timeline: &Timeline, ledger: &Ledger) -> Vec<ChildDay> {
    let days = timeline.marked_days().into_iter();
    days.filter_map(|day| ChildDay::new(&day, ledger)).collect()
}

impl ChildDay {
    /// `None` if the child was simply present.
    fn new(day: &Day, ledger: &Ledger) -> Option<Self> {
        let office = day.office.map(|it| &it.entry);
        let is_whole_day = office.is_some_and(|it| it.state.is_some());
        let mut meetings = Vec::new();
        for attended in day.meetings.iter().filter(|it| it.state != Present) {
            let mark = attended.mark.filter(|_| !attended.by_office);
            let class = &ledger.classes[&attended.taken.slot.class_id].class;
            meetings.extend((!is_whole_day).then(|| ChildMeeting {
                class_name: class.name.clone(),
                state: attended.state,
                excused: attended.excused,
                arrived_at: mark.and_then(|it| it.arrived_at.clone()),
            }));
        }
        let code = office.and_then(|it| ledger.settings.code(it.code.as_deref()));
        (office.is_some() || !meetings.is_empty()).then(|| Self {
            date: day.date,
            state: day.state,
            excused: day.excused || day.state.is_none() && office.is_some_and(|it| it.excused),
            code_name: code.map(|it| it.name.clone()),
            arrived_at: office.and_then(|it| it.arrived_at.clone()),
            left_at: office.and_then(|it| it.left_at.clone()),
            meetings,
        })
    }
}
