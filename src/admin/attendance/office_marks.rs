//! The office marks whole days, late arrivals and early leaves, past or to come.

use actix_web::put;
use actix_web::web::{Data, Json};
use chrono::{DateTime, NaiveDate, SubsecRound, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::students::{self, AttendingStudent};
use crate::accounts::RecordKeeper;
use crate::base::audit::{self, AuditAction, Differences, Note};
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::schema::office_days;
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::body::Body;
use crate::base::ids::StudentId;
use crate::records::attendance::{
    AttendanceSettings, Ledger, OfficeDay, OfficeEntry, Period, Whose, copy_office_days,
    tell_the_office,
};
use crate::sync;

/// The most students times days in one request, such as 200 students on a trip of five days.
const MAX_STUDENT_DAYS: usize = 1_000;

pub fn configure(config: &mut ServiceConfig) {
    config.service(save_office_marks);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct OfficeMarking {
    pub student_ids: Vec<StudentId>,
    pub first_day: NaiveDate,
    /// Days off are skipped. So are weekends on which she has no class, unless `withWeekends`.
    pub last_day: NaiveDate,
    #[serde(default)]
    pub with_weekends: bool,
    /// Null takes the office's marks back, and the teachers' count again.
    pub mark: Option<OfficeEntry>,
    /// The `markedAt` of the mark that the sender is changing. Any other mark in the way gives 409.
    pub seen: Option<DateTime<Utc>>,
    /// Replaces whatever is in the way.
    #[serde(default)]
    pub replace: bool,
}

#[derive(Default, Serialize, ToSchema)]
pub struct OfficeMarked {
    /// The days that were marked or cleared, added up over the students.
    days: usize,
}

/// Sets or clears the office's mark for some students and days, for all of them or for none.
#[utoipa::path(tag = "attendance", request_body = OfficeMarking, responses((status = 200, body = OfficeMarked)))]
#[put("/api/admin/attendance/marks")]
async fn save_office_marks(
    keeper: RecordKeeper,
    db: Data<Db>,
    Body(marking): Body<OfficeMarking>,
) -> ApiResult<Json<OfficeMarked>> {
    db.run_in_turn(move |conn| conn.transaction(|conn| marking.carry_out(conn, keeper)))
        .await
        .map(Json)
}

impl OfficeMarking {
    pub fn carry_out(
        &self,
        conn: &mut PgConnection,
        keeper: RecordKeeper,
    ) -> ApiResult<OfficeMarked> {
        let period = self.period()?;
        let ids = &self.student_ids;
        let students = students::kept_by(conn, keeper, Some(ids))?;
        if !ids.iter().all(|id| students.iter().any(|it| it.id == *id)) {
            return Err(ApiError::field("studentIds", "There is no such student."));
        }
        sync::lock_spaces(conn, &Vec::from_iter(ids.iter().map(|id| id.space())))?;
        let ledger = Ledger::load(conn, Whose::Students(ids), period)?;
        if let Some(mark) = &self.mark {
            mark.check(&ledger.settings)?;
        }
        let (mut marked, mut notes) = (OfficeMarked::default(), Vec::new());
        for student in &students {
            for date in self.days_of(student, &ledger)? {
                let stored = ledger.office_days_of(student.id);
                let stored = stored.iter().find(|it| it.date == date);
                marked.days += 1;
                if stored.map(|it| &it.entry) != self.mark.as_ref() {
                    self.check_is_seen(student, stored)?;
                    self.write(conn, keeper, student.id, date)?;
                    notes.push(self.note((student.id, date), stored, &ledger.settings));
                }
            }
        }
        audit::record_notes(conn, Some(keeper.id), &notes)?;
        copy_office_days(conn, Some(keeper.id), ids)?;
        tell_the_office(conn)?;
        Ok(marked)
    }

    fn period(&self) -> ApiResult<Period> {
        let (from, to) = (self.first_day, self.last_day);
        let days = usize::try_from((to - from).num_days() + 1).unwrap_or(0);
        Checks::default()
            .that(
                !self.student_ids.is_empty(),
                "studentIds",
                "Choose a student.",
            )
            .day("firstDay", from)
            .day("lastDay", to)
            .that(from <= to, "lastDay", "This is before the first day.")
            .that(
                days * self.student_ids.len() <= MAX_STUDENT_DAYS,
                "lastDay",
                format!("Mark at most {MAX_STUDENT_DAYS} days at once, over all the students."),
            )
            .finish()?;
        Ok(Period { from, to })
    }

    fn days_of(&self, student: &AttendingStudent, ledger: &Ledger) -> ApiResult<Vec<NaiveDate>> {
        if self.mark.is_none() {
            let marked = ledger.office_days_of(student.id).iter();
            return Ok(marked.map(|it| it.date).collect());
        }
        let days = ledger.school_days_of(student.id, self.with_weekends);
        if days.is_empty() {
            let name = &student.name;
            let problem = format!("{name} has no school then: a weekend, a day off, or no class.");
            return Err(ApiError::field("firstDay", problem));
        }
        Ok(days)
    }

    fn check_is_seen(
        &self,
        student: &AttendingStudent,
        stored: Option<&OfficeDay>,
    ) -> ApiResult<()> {
        match stored.filter(|it| !self.replace && Some(it.marked_at) != self.seen) {
            Some(unseen) => Err(student.marked_otherwise(unseen.date, unseen.entry.words())),
            None => Ok(()),
        }
    }

    fn write(
        &self,
        conn: &mut PgConnection,
        keeper: RecordKeeper,
        student_id: StudentId,
        date: NaiveDate,
    ) -> QueryResult<()> {
        diesel::delete(office_days::table.find((student_id, date))).execute(conn)?;
        if let Some(entry) = self.mark.clone() {
            let day = OfficeDay {
                student_id,
                date,
                entry,
                marked_by: Some(keeper.id),
                // A browser's clock has no finer unit, and it sends this back as `seen`.
                marked_at: Utc::now().trunc_subsecs(3),
            };
            diesel::insert_into(office_days::table)
                .values(day)
                .execute(conn)?;
        }
        Ok(())
    }

    fn note(
        &self,
        (student, date): (StudentId, NaiveDate),
        stored: Option<&OfficeDay>,
        settings: &AttendanceSettings,
    ) -> Note {
        let (was, is) = (stored.map(|it| &it.entry), self.mark.as_ref());
        let named = |entry: &OfficeEntry| match settings.code(entry.code.as_deref()) {
            Some(code) => format!("{} as {}", entry.words(), code.name),
            None => entry.words(),
        };
        let [old, new] = [was, is].map(|it| it.map(named));
        let words = Differences::default()
            .optional("the office's mark", old, new)
            .words();
        let words = words.unwrap_or("the office's note changed".into());
        Note {
            student: Some(student),
            ..Note::new(AuditAction::AttendanceChanged, format!("{date}, {words}"))
        }
    }
}
