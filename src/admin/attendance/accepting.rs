//! What accepting a family's report marks. It turns no class that she attended into an absence,
//! unless the office asks for whole days.

use chrono::NaiveDate;
use diesel::prelude::*;

use super::office_marks::OfficeMarking;
use crate::accounts::RecordKeeper;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::StudentId;
use crate::families::absences::{AbsenceReport, ReportStatus};
use crate::records::attendance::AttendanceState::{Absent, Present};
use crate::records::attendance::{AttendanceMark, Ledger, OfficeEntry, Period, Whose};
use crate::sync;

pub struct Acceptance<'a> {
    pub report: &'a AbsenceReport,
    pub student: StudentId,
    pub code: Option<&'a str>,
    pub whole_days: bool,
    pub replace: bool,
}

fn ledger_for(
    conn: &mut PgConnection,
    report: &AbsenceReport,
    student: StudentId,
) -> QueryResult<Ledger> {
    let (from, to) = (report.first_day, report.last_day);
    Ledger::load(conn, Whose::Students(&[student]), Period { from, to })
}

fn has_time(report: &AbsenceReport) -> bool {
    report.arrived_at.is_some() || report.left_at.is_some()
}

/// Empty unless the report is waiting, and is for whole days.
pub fn days_at_school(
    conn: &mut PgConnection,
    report: &AbsenceReport,
    student: StudentId,
) -> QueryResult<Vec<NaiveDate>> {
    if report.status != ReportStatus::Waiting || has_time(report) {
        return Ok(Vec::new());
    }
    let ledger = ledger_for(conn, report, student)?;
    Ok(ledger.whole_days(student).days_at_school())
}

impl Acceptance<'_> {
    pub fn carry_out(&self, conn: &mut PgConnection, keeper: RecordKeeper) -> ApiResult<()> {
        let ledger = ledger_for(conn, self.report, self.student)?;
        let days = ledger.school_days_of(self.student, false);
        if days.is_empty() {
            let problem = "The student no longer has school on these days. Decline the report.";
            return Err(ApiError::field("accept", problem));
        }
        let mut attended = days_at_school(conn, self.report, self.student)?;
        attended.retain(|_| !self.whole_days);
        let entry = self.entry(&ledger);
        for date in days.into_iter().filter(|date| !attended.contains(date)) {
            self.marking(date, entry.clone(), self.replace)
                .carry_out(conn, keeper)?;
        }
        if entry.excused {
            self.excuse_what_she_missed(conn, keeper, &ledger, &attended)?;
        }
        Ok(())
    }

    fn entry(&self, ledger: &Ledger) -> OfficeEntry {
        let is_whole_day = !has_time(self.report);
        OfficeEntry {
            state: is_whole_day.then_some(Absent),
            excused: ledger.settings.code(self.code).is_none_or(|it| it.excused),
            code: self.code.filter(|_| is_whole_day).map(String::from),
            arrived_at: self.report.arrived_at.clone(),
            left_at: self.report.left_at.clone(),
            note: Some(self.report.reason.clone()),
        }
    }

    fn marking(&self, date: NaiveDate, entry: OfficeEntry, replace: bool) -> OfficeMarking {
        OfficeMarking {
            student_ids: vec![self.student],
            first_day: date,
            last_day: date,
            with_weekends: false,
            mark: Some(entry),
            seen: None,
            replace,
        }
    }

    /// Excuses the marks that these days have, and leaves their states as they are.
    fn excuse_what_she_missed(
        &self,
        conn: &mut PgConnection,
        keeper: RecordKeeper,
        ledger: &Ledger,
        dates: &[NaiveDate],
    ) -> ApiResult<()> {
        let timeline = ledger.whole_days(self.student);
        let mut days = timeline.marked_days();
        days.retain(|day| dates.contains(&day.date));
        let mut edits = Vec::new();
        for day in days {
            if let Some(office) = day.office.filter(|it| !it.entry.excused) {
                let entry = OfficeEntry {
                    excused: true,
                    code: None,
                    ..office.entry.clone()
                };
                self.marking(day.date, entry, true)
                    .carry_out(conn, keeper)?;
            }
            let missed = day.meetings.iter().filter(|it| it.state != Present);
            let unexcused = missed.filter(|it| !it.excused && !it.by_office);
            for mark in unexcused.filter_map(|it| it.mark) {
                edits.push(sync::edit_for_student(&AttendanceMark {
                    excused: true,
                    code: None,
                    ..mark.clone()
                })?);
            }
        }
        sync::apply_for_school(conn, keeper.id, edits)
    }
}
