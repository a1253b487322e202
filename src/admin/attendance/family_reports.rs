//! The office accepts or declines the absences that families report.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, get, post};
use chrono::{Days, NaiveDate};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::accepting::{Acceptance, days_at_school};
use super::students::{self, AttendingStudent};
use crate::accounts::RecordKeeper;
use crate::admin::registrar::lookup;
use crate::base::audit::{AuditAction, Event};
use crate::base::checks::{Checks, ITEM};
use crate::base::clock;
use crate::base::db::Db;
use crate::base::db::schema::{absence_reports, guardianships, users};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{StudentId, UserId};
use crate::base::live::{self, Topic};
use crate::families::absences::{AbsenceReport, ReportStatus};
use crate::records::attendance::tell_the_office;

/// How long after its last day an answered report stays on the list.
const LISTED_FOR: Days = Days::new(7);

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_absence_reports)
        .service(answer_absence_report);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ReceivedReport {
    report: AbsenceReport,
    student: AttendingStudent,
    /// Null if that account was deleted.
    #[schema(required)]
    guardian: Option<String>,
    /// False if only a teacher has linked this guardian, or if the link has ended since.
    is_confirmed: bool,
    /// The days of a waiting report for whole days on which she is recorded as at school.
    days_at_school: Vec<NaiveDate>,
}

/// Lists the reports that wait for an answer and those of the last week, the oldest first.
#[utoipa::path(tag = "attendance", responses((status = 200, body = Vec<ReceivedReport>)))]
#[get("/api/admin/absence-reports")]
async fn list_absence_reports(
    keeper: RecordKeeper,
    db: Data<Db>,
) -> ApiResult<Json<Vec<ReceivedReport>>> {
    db.run(move |conn| {
        let is_recent = absence_reports::last_day.ge(clock::today(conn)? - LISTED_FOR);
        let confirmed = guardianships::table
            .filter(guardianships::student_id.eq(absence_reports::student_id))
            .filter(
                guardianships::guardian_id
                    .nullable()
                    .eq(absence_reports::guardian_id),
            )
            .filter(guardianships::confirmed);
        let rows: Vec<(AbsenceReport, StudentId, Option<String>, bool)> = absence_reports::table
            .left_join(users::table.on(users::id.nullable().eq(absence_reports::guardian_id)))
            .filter(is_recent.or(absence_reports::status.eq(ReportStatus::Waiting)))
            .order(absence_reports::sent_at)
            .select((
                AbsenceReport::as_select(),
                absence_reports::student_id,
                users::name.nullable(),
                diesel::dsl::exists(confirmed),
            ))
            .load(conn)?;
        let ids = Vec::from_iter(rows.iter().map(|row| row.1));
        let students = students::kept_by(conn, keeper, Some(&ids))?;
        let mut received = Vec::new();
        for (report, id, guardian, is_confirmed) in rows {
            let Some(student) = students.iter().find(|it| it.id == id).cloned() else {
                continue;
            };
            received.push(ReceivedReport {
                days_at_school: days_at_school(conn, &report, id)?,
                report,
                student,
                guardian,
                is_confirmed,
            });
        }
        Ok(Json(received))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct ReportAnswer {
    /// Accepting marks the report's school days absent, or notes its times, with its reason as the
    /// note.
    accept: bool,
    /// One of the school's codes for an absence. Without one, the days are excused.
    code: Option<String>,
    /// Marks a day absent even if she was at school for some of it. Otherwise only what she missed
    /// of such a day is excused.
    #[serde(default)]
    whole_days: bool,
    /// The guardian reads this.
    reply: Option<String>,
    /// Replaces the office's marks on those days. Otherwise they give 409.
    #[serde(default)]
    replace: bool,
}

/// Accepts or declines a family's report of an absence.
#[utoipa::path(tag = "attendance", request_body = ReportAnswer, responses((status = 204, description = "Answered")))]
#[post("/api/admin/absence-reports/{id}/answer")]
async fn answer_absence_report(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(answer): Body<ReportAnswer>,
) -> ApiResult<HttpResponse> {
    db.run_in_turn(move |conn| conn.transaction(|conn| answer.carry_out(conn, keeper, *id)))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

impl ReportAnswer {
    fn carry_out(&self, conn: &mut PgConnection, keeper: RecordKeeper, id: Uuid) -> ApiResult<()> {
        let (report, student): (AbsenceReport, StudentId) = absence_reports::table
            .find(id)
            .select((AbsenceReport::as_select(), absence_reports::student_id))
            .for_update()
            .first(conn)?;
        lookup::kept_student(conn, keeper, student)?;
        let mut checks = Checks::default();
        checks
            .optional_text("reply", self.reply.as_deref(), ITEM)
            .finish()?;
        let (status, verb) = match self.accept {
            true => (ReportStatus::Accepted, "accepted"),
            false => (ReportStatus::Declined, "declined"),
        };
        match report.status {
            ReportStatus::Waiting => {}
            // A double tap.
            same if same == status => return Ok(()),
            _ => return Err(ApiError::from(Cause::ReportAnswered)),
        }
        if self.accept {
            let acceptance = Acceptance {
                report: &report,
                student,
                code: self.code.as_deref(),
                whole_days: self.whole_days,
                replace: self.replace,
            };
            acceptance.carry_out(conn, keeper)?;
        }
        let sender: Option<UserId> = diesel::update(absence_reports::table.find(id))
            .set((
                absence_reports::status.eq(status),
                absence_reports::reply.eq(&self.reply),
            ))
            .returning(absence_reports::guardian_id)
            .get_result(conn)?;
        // This has her open page read her children again.
        live::signal(conn, Topic::Access, sender.as_slice(), None)?;
        let (first, last) = (report.first_day, report.last_day);
        let event = Event {
            student_id: Some(student),
            detail: format!("a family's report for {first} to {last} {verb}"),
            ..Event::new(AuditAction::AttendanceChanged, keeper.id)
        };
        event.record(conn)?;
        Ok(tell_the_office(conn)?)
    }
}
