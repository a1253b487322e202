//! The office enters the courses that a student took at other schools.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, put};
use chrono::Datelike;
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::admin::registrar::lookup;
use crate::base::audit::{AuditAction, Event};
use crate::base::checks::{Checks, LINE};
use crate::base::clock;
use crate::base::db::Db;
use crate::base::db::schema::transfer_courses;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::StudentId;
use crate::records::classes::roster::{FinalMark, GradeLevel};
use crate::records::report_cards::{
    ClassListing, GpaCourse, PLAN_PROBLEM, ReportCardSettings, TransferCourse, names_a_plan,
};

const FIRST_YEAR: i32 = 1950;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(save_transfer_course)
        .service(delete_transfer_course);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct TransferEntry {
    school: String,
    /// The year in which that school year began.
    year: i16,
    grade_level: Option<GradeLevel>,
    title: String,
    credits: Decimal,
    weight: Decimal,
    /// One of the letters in the school's `gradePoints`. Give this or `mark`.
    letter: Option<String>,
    mark: Option<FinalMark>,
    /// If not, a passing letter earns its credits and no points.
    counts_in_gpa: bool,
}

impl TransferEntry {
    fn checked(self, conn: &mut PgConnection, id: Uuid) -> ApiResult<TransferCourse> {
        let settings = ReportCardSettings::load(conn)?;
        let listed = self.letter.as_ref().and_then(|it| settings.points_for(it));
        let years = FIRST_YEAR..=clock::today(conn)?.year();
        let mut checks = Checks::default();
        let listing = ClassListing {
            title: Some(self.title.clone()),
            credits: Some(self.credits),
            weight: self.weight,
            ..ClassListing::default()
        };
        listing.validate(&mut checks);
        checks
            .text("school", &self.school, LINE)
            .that(!names_a_plan(&self.school), "school", PLAN_PROBLEM)
            .that(
                years.contains(&self.year.into()),
                "year",
                format!("Use a year from {FIRST_YEAR} to this one."),
            )
            .that(
                self.letter.is_some() != self.mark.is_some(),
                "letter",
                "Give either a letter or a mark.",
            )
            .that(
                self.letter.is_some() == listed.is_some(),
                "letter",
                "The school's grade points do not list this letter.",
            )
            .finish()?;
        let points = listed.map(|it| it.points);
        Ok(TransferCourse {
            id,
            school: self.school.trim().into(),
            year: self.year,
            grade_level: self.grade_level,
            course: GpaCourse {
                title: self.title.trim().into(),
                credits: self.credits,
                weight: self.weight,
                letter: listed.map(|it| it.letter.clone()),
                mark: self.mark,
                points: points.filter(|_| self.counts_in_gpa),
                passes: points > Some(Decimal::ZERO) || self.mark == Some(FinalMark::Pass),
            },
        })
    }
}

fn describe(
    TransferCourse {
        school,
        year,
        course,
        ..
    }: &TransferCourse,
) -> String {
    let grade = course
        .letter
        .clone()
        .or(course.mark.map(|it| it.to_string()));
    let (grade, credits) = (grade.unwrap_or_default(), course.credits.normalize());
    format!(
        "{} at {school} in {year}, grade {grade}, credits {credits}",
        course.title
    )
}

fn audit(
    conn: &mut PgConnection,
    keeper: RecordKeeper,
    student: StudentId,
    detail: String,
) -> QueryResult<()> {
    let event = Event {
        student_id: Some(student),
        detail,
        ..Event::new(AuditAction::TranscriptChanged, keeper.id)
    };
    event.record(conn)
}

/// Adds a course under an id that the sender chooses, or replaces the one that has it.
#[utoipa::path(tag = "report_cards", request_body = TransferEntry, responses((status = 200, body = TransferCourse)))]
#[put("/api/admin/report-cards/students/{id}/courses/{course}")]
async fn save_transfer_course(
    keeper: RecordKeeper,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
    Body(entry): Body<TransferEntry>,
) -> ApiResult<Json<TransferCourse>> {
    let (student, id) = (StudentId(path.0), path.1);
    let save = move |conn: &mut PgConnection| {
        if !lookup::kept_student(conn, keeper, student)?.of_school {
            return Err(ApiError::NotFound);
        }
        let course = entry.checked(conn, id)?;
        let hers = TransferCourse::all_of(conn, student)?;
        let detail = match hers.iter().find(|it| it.id == id) {
            Some(old) => {
                diesel::update(transfer_courses::table.find(id))
                    .set(&course)
                    .execute(conn)?;
                format!("from {} to {}", describe(old), describe(&course))
            }
            None => {
                let row = (transfer_courses::student_id.eq(student), &course);
                let insert = diesel::insert_into(transfer_courses::table).values(row);
                if insert.on_conflict_do_nothing().execute(conn)? == 0 {
                    return Err(Cause::IdInUse.into());
                }
                format!("added {}", describe(&course))
            }
        };
        audit(conn, keeper, student, detail)?;
        Ok(Json(course))
    };
    db.run(move |conn| conn.transaction(save)).await
}

/// Removes a course. The audit log keeps what it said.
#[utoipa::path(tag = "report_cards", responses((status = 204, description = "Removed")))]
#[delete("/api/admin/report-cards/students/{id}/courses/{course}")]
async fn delete_transfer_course(
    keeper: RecordKeeper,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
) -> ApiResult<HttpResponse> {
    let (student, id) = (StudentId(path.0), path.1);
    let remove = move |conn: &mut PgConnection| {
        lookup::kept_student(conn, keeper, student)?;
        let old = diesel::delete(transfer_courses::table.find(id))
            .filter(transfer_courses::student_id.eq(student))
            .returning(TransferCourse::as_returning())
            .get_result(conn)?;
        Ok(audit(
            conn,
            keeper,
            student,
            format!("removed {}", describe(&old)),
        )?)
    };
    db.run(move |conn| conn.transaction(remove)).await?;
    Ok(HttpResponse::NoContent().finish())
}
