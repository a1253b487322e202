//! The terms, and how far each class is with one.

use std::collections::HashMap;

use actix_web::get;
use actix_web::web::{Data, Json, Path};
use chrono::NaiveDate;
use diesel::dsl::{count_star, exists};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::base::db::Db;
use crate::base::db::real::is_real_student;
use crate::base::db::schema::{assignments, enrollments, grades, report_cards, students};
use crate::base::error::ApiResult;
use crate::base::ids::ClassId;
use crate::records::classes::calendar::Term;
use crate::records::classes::gradebook::Grade;
use crate::records::classes::roster::{TermNotice, TermState};
use crate::records::report_cards::{ReportTerm, TermClass};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_report_terms)
        .service(read_term_progress);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedReportTerm {
    /// What the other routes name it by.
    id: Uuid,
    term: Term,
    year: String,
    is_of_this_year: bool,
    /// Whether its cards have the year's final grades.
    is_last: bool,
    /// How many cards are issued, without replaced versions.
    issued: i64,
}

/// Lists this year's terms in order, and then those of each earlier year.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = Vec<ListedReportTerm>)))]
#[get("/api/admin/report-cards/terms")]
async fn list_report_terms(
    _: RecordKeeper,
    db: Data<Db>,
) -> ApiResult<Json<Vec<ListedReportTerm>>> {
    db.run(|conn| {
        let counts: Vec<(Uuid, i64)> = report_cards::table
            .filter(report_cards::is_replaced.eq(false))
            .group_by(report_cards::report_term_id)
            .select((report_cards::report_term_id, count_star()))
            .load(conn)?;
        let counts = HashMap::<_, _>::from_iter(counts);
        let listed = ReportTerm::all(conn)?
            .into_iter()
            .map(|it| ListedReportTerm {
                id: it.id,
                year: it.year(),
                is_of_this_year: it.is_of_this_year,
                is_last: it.so_far().len() == it.calendar.terms.len(),
                issued: counts.get(&it.id).copied().unwrap_or_default(),
                term: it.term,
            });
        Ok(Json(listed.collect()))
    })
    .await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TermProgress {
    /// Those that are under way in the term with a student of the school's, by name.
    classes: Vec<ClosingClass>,
    /// How many enrolled students are private to a teacher, and so get no card from the school.
    private_students: i64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ClosingClass {
    id: ClassId,
    name: String,
    teachers: Vec<String>,
    state: TermState,
    archived: bool,
    /// Whether it has no work, level or final so far. It is then on no card, and is not locked.
    is_empty: bool,
    has_credits: bool,
    /// How many of its graded assignments so far are held from families.
    held_work: usize,
    #[schema(required)]
    notice: Option<TermNotice>,
}

fn progress(conn: &mut PgConnection, report: &ReportTerm) -> QueryResult<TermProgress> {
    let all = TermClass::all(conn, report)?;
    let graded = grades::table
        .filter(grades::assignment_id.eq(assignments::id))
        .filter(Grade::has_result());
    let held: Vec<(ClassId, NaiveDate)> = assignments::table
        .filter(assignments::class_id.eq_any(Vec::from_iter(all.iter().map(|it| it.id))))
        .filter(assignments::held.and(assignments::deleted_at.is_null()))
        .filter(exists(graded))
        .select((assignments::class_id, assignments::due_date))
        .load(conn)?;
    let closing = |it: TermClass| {
        let term = it.running.as_ref()?;
        let place = it.calendar.term_at(term.start);
        let is_its = |(class, due): &&(ClassId, NaiveDate)| {
            *class == it.id && it.calendar.term_at(*due) <= place
        };
        Some(ClosingClass {
            id: it.id,
            state: it.state()?,
            archived: it.class.archived,
            is_empty: it.is_empty,
            has_credits: it.listing.credits.is_some(),
            held_work: held.iter().filter(is_its).count(),
            notice: it.class.notice_of(&term.id).cloned(),
            name: it.class.name,
            teachers: it.teachers,
        })
    };
    let enrolled = enrollments::table
        .filter(enrollments::ended_on.is_null())
        .select(enrollments::student_id);
    Ok(TermProgress {
        classes: all.into_iter().filter_map(closing).collect(),
        private_students: students::table
            .filter(is_real_student().and(students::of_school.eq(false)))
            .filter(students::id.eq_any(enrolled))
            .count()
            .get_result(conn)?,
    })
}

/// Says which classes have completed the term. It holds no grade.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = TermProgress)))]
#[get("/api/admin/report-cards/terms/{id}")]
async fn read_term_progress(
    _: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<TermProgress>> {
    db.run(move |conn| {
        let report = ReportTerm::find(conn, *id)?;
        Ok(Json(progress(conn, &report)?))
    })
    .await
}
