//! A guardian reports an absence, or takes her report back.

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, delete, put};
use chrono::{Days, NaiveDate};
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{AbsenceReport, ReportStatus};
use crate::accounts::Caller;
use crate::base::checks::{Checks, ITEM};
use crate::base::clock;
use crate::base::db::Db;
use crate::base::db::schema::{absence_reports, guardianships, students};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{StudentId, UserId};
use crate::records::attendance::{Ledger, Period, Whose, tell_the_office};

const MAX_DAYS_BACK: u64 = 30;
const MAX_DAYS_AHEAD: u64 = 365;
const MAX_DAYS: i64 = 60;
/// For one guardian and child.
const MAX_WAITING: usize = 10;

pub fn configure(config: &mut ServiceConfig) {
    config.service(report_absence).service(take_report_back);
}

#[derive(Deserialize, ToSchema, Insertable)]
#[diesel(table_name = absence_reports)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NewAbsenceReport {
    student_id: StudentId,
    first_day: NaiveDate,
    last_day: NaiveDate,
    /// For part of one day: when the child comes, or comes back, such as `10:30`.
    arrived_at: Option<String>,
    /// For part of one day: when the child leaves.
    left_at: Option<String>,
    reason: String,
}

/// Reports a child's absence to the office. The sender chooses the id, so sending it again changes
/// nothing.
#[utoipa::path(tag = "absences", request_body = NewAbsenceReport, responses((status = 204, description = "The office has it")))]
#[put("/api/family/absence-reports/{id}")]
async fn report_absence(
    caller: Caller,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(report): Body<NewAbsenceReport>,
) -> ApiResult<HttpResponse> {
    let guardian = caller.user.id;
    db.run(move |conn| {
        report.check_sender(conn, guardian)?;
        let earlier = AbsenceReport::about(conn, report.student_id, Some(guardian))?;
        if let Some(same_id) = earlier.iter().find(|it| it.id == *id) {
            return report.check_is_repeat_of(same_id);
        }
        report.check(conn, &earlier)?;
        let sender = absence_reports::guardian_id.eq(guardian);
        let added = diesel::insert_into(absence_reports::table)
            .values((absence_reports::id.eq(*id), sender, &report))
            .on_conflict_do_nothing()
            .execute(conn)?;
        if added == 0 {
            return Err(Cause::IdInUse.into());
        }
        Ok(tell_the_office(conn)?)
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}

impl NewAbsenceReport {
    fn check_sender(&self, conn: &mut PgConnection, guardian: UserId) -> ApiResult<()> {
        let link = guardianships::table.find((guardian, self.student_id));
        if !select(exists(link)).get_result::<bool>(conn)? {
            return Err(ApiError::NotFound);
        }
        let child = students::table.find(self.student_id);
        match child.select(students::of_school).first(conn)? {
            true => Ok(()),
            false => Err(Cause::NoOfficeForChild.into()),
        }
    }

    fn check_is_repeat_of(&self, stored: &AbsenceReport) -> ApiResult<()> {
        let is_same = (self.first_day, self.last_day, &self.reason)
            == (stored.first_day, stored.last_day, &stored.reason)
            && (&self.arrived_at, &self.left_at) == (&stored.arrived_at, &stored.left_at);
        is_same.then_some(()).ok_or(Cause::IdInUse.into())
    }

    fn check(&self, conn: &mut PgConnection, earlier: &[AbsenceReport]) -> ApiResult<()> {
        let (today, from, to) = (clock::today(conn)?, self.first_day, self.last_day);
        let waiting = earlier
            .iter()
            .filter(|it| it.status == ReportStatus::Waiting);
        let has_time = self.arrived_at.is_some() || self.left_at.is_some();
        Checks::default()
            .text("reason", &self.reason, ITEM)
            .time("arrivedAt", self.arrived_at.as_deref())
            .time("leftAt", self.left_at.as_deref())
            .that(
                !has_time || self.arrived_at != self.left_at,
                "leftAt",
                "This is the same as the time of arrival.",
            )
            .that(
                !has_time || from == to,
                "lastDay",
                "A report with a time is for one day.",
            )
            .that(
                from >= today - Days::new(MAX_DAYS_BACK),
                "firstDay",
                format!("This is over {MAX_DAYS_BACK} days ago. Please contact the office."),
            )
            .that(from <= to, "lastDay", "This is before the first day.")
            .that(
                to <= today + Days::new(MAX_DAYS_AHEAD),
                "lastDay",
                "This is over a year away.",
            )
            .that(
                (to - from).num_days() < MAX_DAYS,
                "lastDay",
                format!("For more than {MAX_DAYS} days, please contact the office."),
            )
            .that(
                waiting.count() < MAX_WAITING,
                "reason",
                format!("The office has yet to answer {MAX_WAITING} of your reports."),
            )
            .finish()?;
        let ledger = Ledger::load(
            conn,
            Whose::Students(&[self.student_id]),
            Period { from, to },
        )?;
        match ledger.school_days_of(self.student_id, false).is_empty() {
            true => Err(ApiError::field(
                "firstDay",
                "Your child has no school then.",
            )),
            false => Ok(()),
        }
    }
}

/// Takes back the caller's own report, while the office has not answered it.
#[utoipa::path(tag = "absences", responses((status = 204, description = "Taken back")))]
#[delete("/api/family/absence-reports/{id}")]
async fn take_report_back(caller: Caller, db: Data<Db>, id: Path<Uuid>) -> ApiResult<HttpResponse> {
    db.run(move |conn| {
        let children = guardianships::table
            .filter(guardianships::guardian_id.eq(caller.user.id))
            .select(guardianships::student_id);
        let hers = absence_reports::table
            .find(*id)
            .filter(absence_reports::guardian_id.eq(caller.user.id))
            .filter(absence_reports::student_id.eq_any(children));
        hers.select(absence_reports::id).first::<Uuid>(conn)?;
        let waiting = hers.filter(absence_reports::status.eq(ReportStatus::Waiting));
        match diesel::delete(waiting).execute(conn)? {
            0 => Err(Cause::ReportAnswered.into()),
            _ => Ok(tell_the_office(conn)?),
        }
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}
