//! How many of each class's students stand at each level of its standards.

use std::collections::HashSet;

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Text};
use serde::Serialize;
use utoipa::ToSchema;

use super::coverage::{Coverage, ReportQuery};
use super::results::renew_for_term;
use super::term::{CoveredTerm, TermQuery};
use super::term_standings::term_standings;
use crate::accounts::Administrator;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::{Gradebook, Reader};
use crate::records::standards::{ClassStandard, StandardsBook};

/// The query for the classes of these enrollments that have standards.
fn classes_among(enrolled: &str) -> String {
    format!(
        "SELECT class_id, class_name, array_agg(student_id) AS students
        FROM {enrolled}
        WHERE class_id IN (SELECT class_id FROM class_standards WHERE deleted_at IS NULL)
        GROUP BY class_id, class_name
        ORDER BY sort_key(class_name), class_id"
    )
}

#[derive(QueryableByName)]
struct CoveredClass {
    #[diesel(sql_type = sql_types::Uuid)]
    class_id: ClassId,
    #[diesel(sql_type = Text)]
    class_name: String,
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    students: Vec<StudentId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportStandard {
    class_name: String,
    standard: ClassStandard,
    /// How many students are at each level of its scale, from level 1 up.
    levels: Vec<usize>,
    /// How many have no level yet.
    without_level: usize,
}

/// One row for each standard of each class. A student's level is her teacher's figure, held work
/// included. With a `term`, it is her level at that term's end.
#[utoipa::path(tag = "reports", params(ReportQuery, TermQuery), responses((status = 200, body = Vec<ReportStandard>)))]
#[get("/api/admin/reports/standards")]
pub async fn report_standards(
    reader: Administrator,
    db: Data<Db>,
    query: Query<ReportQuery>,
    term: Query<TermQuery>,
) -> ApiResult<Json<Vec<ReportStandard>>> {
    let coverage = query.coverage(&reader)?;
    let _turn = db.long_turn().await?;
    let term = renew_for_term(&db, coverage, term.into_inner()).await?;
    db.run(move |conn| {
        let classes = match &term {
            Some(term) => classes_in_term(conn, coverage, term)?,
            None => coverage.load(conn, &classes_among("enrolled"))?,
        };
        let mut rows = Vec::new();
        for class in classes {
            let own = (term.as_ref()).and_then(|it| it.own_terms.get(&class.class_id.0));
            rows.extend(rows_of(conn, &class, own.and_then(|it| it.next_start))?);
        }
        Ok(Json(rows))
    })
    .await
}

/// Each class with the students who count in it in that term.
fn classes_in_term(
    conn: &mut PgConnection,
    coverage: Coverage,
    term: &CoveredTerm,
) -> QueryResult<Vec<CoveredClass>> {
    let standings = term_standings(conn, coverage, term)?;
    let counted = HashSet::<_>::from_iter(standings.iter().map(|it| (it.class_id, it.student.id)));
    let mut classes: Vec<CoveredClass> =
        term.load(conn, coverage, &classes_among("enrolled_in_term"))?;
    for class in &mut classes {
        let id = class.class_id.0;
        class.students.retain(|it| counted.contains(&(id, it.0)));
    }
    classes.retain(|it| !it.students.is_empty());
    Ok(classes)
}

/// Counts the evidence that is dated `before` a day, or with `None` all of it.
fn rows_of(
    conn: &mut PgConnection,
    class: &CoveredClass,
    before: Option<NaiveDate>,
) -> QueryResult<Vec<ReportStandard>> {
    let book = StandardsBook::open(conn, class.class_id, None)?;
    let mut rows = Vec::from_iter(book.standards.iter().map(|standard| ReportStandard {
        class_name: class.class_name.clone(),
        levels: vec![0; standard.scale.levels.len()],
        without_level: 0,
        standard: standard.clone(),
    }));
    let gradebook = Gradebook::open(conn, class.class_id, Reader::Staff)?;
    for (student, course) in gradebook.courses(conn, &class.students)? {
        for (row, result) in rows.iter_mut().zip(book.results(student, &course)) {
            let mastery = result.mastery_before(before, course.rules.mastery);
            let place = mastery.map(|it| usize::from(it.level) - 1);
            match place.and_then(|place| row.levels.get_mut(place)) {
                Some(count) => *count += 1,
                None => row.without_level += 1,
            }
        }
    }
    Ok(rows)
}
