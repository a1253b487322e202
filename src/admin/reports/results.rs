//! Caches each enrollment's grades for the reports, and recalculates them when the class changes.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types;
use futures_util::future::join;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

use super::coverage::Coverage;
use super::term::{CoveredTerm, TermQuery};
use crate::base::db::json_column::stored_as_json;
use crate::base::db::schema::{enrollment_results, enrollments, spaces};
use crate::base::db::{Db, alone, transaction_by_keys};
use crate::base::error::ApiResult;
use crate::base::ids::ClassId;
use crate::records::classes::calendar::Term;
use crate::records::classes::gradebook::{Course, Gradebook, Reader, ShownGrade};
use crate::records::classes::roster::{Enrollment, FinalMark};
use crate::records::report_cards::TermStay;
use crate::sync;

/// Keeps a statement under Postgres's limit on parameters.
const ROWS_AT_ONCE: usize = 5000;

/// A result that a crash loses is worked out again, so its commit need not wait for the disk.
const BEGIN: &str = "BEGIN; SET LOCAL synchronous_commit = off";

#[derive(QueryableByName)]
struct StaleClass {
    #[diesel(sql_type = sql_types::Uuid)]
    class_id: Uuid,
}

#[derive(Insertable)]
#[diesel(table_name = enrollment_results, treat_none_as_default_value = false)]
struct EnrollmentResult {
    enrollment_id: Uuid,
    class_version: i64,
    current_grade: Option<String>,
    missing: i64,
    shown: Option<Decimal>,
    letter: Option<String>,
    failing: bool,
    holds_until: Option<NaiveDate>,
    mark: Option<FinalMark>,
    /// A `TermResult` under the id of each of the class's terms.
    terms: Value,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct TermResult {
    /// The unrounded percentage as a fraction.
    pub grade: Option<String>,
    pub shown: ShownGrade,
    pub missing: i64,
    pub stay: TermStay,
}

stored_as_json!(TermResult);

/// Refreshes the cached results in the background, so that a report finds few that are stale.
pub async fn renew_results(db: &Db) -> ApiResult<()> {
    db.run_in_turn(renew_stale_results).await
}

/// The same, for a command that has a connection and no pool.
pub fn renew_stale_results(conn: &mut PgConnection) -> ApiResult<()> {
    let renewing = |conn: &mut PgConnection| {
        let stale = stale_classes(conn, Coverage::default())?;
        renew_from(conn, &Mutex::new(stale))
    };
    alone(conn, "results", renewing).map(drop)
}

/// Brings the covered results up to date. The caller holds a long turn. If a second is free, two
/// connections share the work.
pub async fn renew_for_report(db: &Db, coverage: Coverage) -> ApiResult<()> {
    let stale = db.run(move |conn| stale_classes(conn, coverage)).await?;
    renew_classes(db, stale).await
}

/// The same, for the results that count in a term. Answers `None` if the report is on the whole year.
pub async fn renew_for_term(
    db: &Db,
    coverage: Coverage,
    query: TermQuery,
) -> ApiResult<Option<CoveredTerm>> {
    let find_stale = move |conn: &mut PgConnection| {
        let Some(term) = query.covered(conn)? else {
            return Ok(None);
        };
        let stale = term.load::<StaleClass>(conn, coverage, &stale_among("enrolled_in_term"))?;
        let stale = Vec::from_iter(stale.into_iter().map(|it| it.class_id));
        Ok(Some((term, stale)))
    };
    let Some((term, stale)) = db.run(find_stale).await? else {
        return Ok(None);
    };
    renew_classes(db, stale).await?;
    Ok(Some(term))
}

async fn renew_classes(db: &Db, stale: Vec<Uuid>) -> ApiResult<()> {
    let queue = Arc::new(Mutex::new(stale));
    let worker = || {
        let queue = Arc::clone(&queue);
        db.run_in_turn(move |conn| renew_from(conn, &queue))
    };
    let Some(_turn) = db.spare_long_turn() else {
        return worker().await;
    };
    let (first, second) = join(worker(), worker()).await;
    first.and(second)
}

/// The query for the classes in which one of these enrollments has no result, or an outdated one.
fn stale_among(enrolled: &str) -> String {
    format!(
        "SELECT DISTINCT class_id
        FROM {enrolled}
        JOIN spaces ON spaces.id = class_id
        LEFT JOIN enrollment_results USING (enrollment_id)
        WHERE class_version IS DISTINCT FROM spaces.version OR holds_until < $3"
    )
}

fn stale_classes(conn: &mut PgConnection, coverage: Coverage) -> ApiResult<Vec<Uuid>> {
    let stale = coverage.load::<StaleClass>(conn, &stale_among("enrolled"))?;
    Ok(stale.into_iter().map(|it| it.class_id).collect())
}

/// A class that fails, such as one that is locked, goes back into the queue for the next try.
fn renew_from(conn: &mut PgConnection, queue: &Mutex<Vec<Uuid>>) -> ApiResult<()> {
    let waiting = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    loop {
        let Some(class) = waiting().pop() else {
            return Ok(());
        };
        transaction_by_keys(conn, BEGIN, |conn| renew_class(conn, class))
            .inspect_err(|_| waiting().push(class))?;
    }
}

/// Recalculates one class's results. It locks the class's space, as a push does, so the grades
/// match the version that it stores, and two reports do not do the same work at once.
fn renew_class(conn: &mut PgConnection, class: Uuid) -> ApiResult<()> {
    sync::lock_spaces(conn, &[ClassId(class).space()])?;
    let space = spaces::table.find(class).select(spaces::version);
    let Some(version) = space.first::<i64>(conn).optional()? else {
        return Ok(());
    };
    // The class may have been deleted for good since it was found stale. Its space stays.
    let Some(book) = Gradebook::open(conn, ClassId(class), Reader::Staff).optional()? else {
        return Ok(());
    };
    let courses = HashMap::<_, _>::from_iter(book.all_courses(conn)?);
    let enrolled: Vec<Enrollment> = enrollments::table
        .filter(enrollments::class_id.eq(class))
        .select(Enrollment::as_select())
        .load(conn)?;
    let results = enrolled.iter().filter_map(|enrollment| {
        let course = courses.get(&enrollment.student_id)?;
        Some(result_of(
            (class, version),
            enrollment,
            course,
            book.terms(),
        ))
    });
    let results = Vec::from_iter(results);

    let ids = Vec::from_iter(results.iter().map(|result| result.enrollment_id));
    diesel::delete(enrollment_results::table)
        .filter(enrollment_results::enrollment_id.eq_any(ids))
        .execute(conn)?;
    for rows in results.chunks(ROWS_AT_ONCE) {
        diesel::insert_into(enrollment_results::table)
            .values(rows)
            .execute(conn)?;
    }
    Ok(())
}

fn result_of(
    (class, class_version): (Uuid, i64),
    enrollment: &Enrollment,
    course: &Course,
    terms: &[Term],
) -> EnrollmentResult {
    let missing = Vec::from_iter(course.work.iter().filter(|it| it.is_missing()));
    let in_term = |(place, term): (usize, &Term)| {
        let (grade, shown) = course.graded_in(Some(place));
        let stay = TermStay::of(enrollment, course, (place, term), grade.is_some());
        let result = TermResult {
            grade: grade.map(|it| it.to_fraction()),
            shown,
            missing: missing.iter().filter(|it| it.term == place).count() as i64,
            stay,
        };
        (term.id.clone(), json!(result))
    };
    let (grade, shown) = course.graded_in(None);
    EnrollmentResult {
        enrollment_id: enrollment.student_id.under(class),
        class_version,
        current_grade: grade.map(|it| it.to_fraction()),
        missing: missing.len() as i64,
        shown: shown.percent,
        letter: shown.letter,
        failing: shown.failing,
        holds_until: course.holds_until,
        mark: shown.mark,
        terms: terms.iter().enumerate().map(in_term).collect(),
    }
}
