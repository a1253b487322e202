//! One student's classes, with their work and current grade in each.

use chrono::NaiveDate;
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::teachers;
use crate::base::db::names::sort_key;
use crate::base::db::real::is_real_class;
use crate::base::db::schema::{classes, enrollments};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::{CourseWork, GradeRules, Gradebook, Reader, ShownGrade};
use crate::records::classes::roster::{FinalMark, Finals, MovedScores};
use crate::records::standards::{StandardResult, StandardsBook};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecordClass {
    id: ClassId,
    name: String,
    teachers: Vec<String>,
    started_on: Option<NaiveDate>,
    ended_on: Option<NaiveDate>,
    archived: bool,
    rules: GradeRules,
    /// The current grade as the class shows it, held work included. Null when nothing counts.
    percent: Option<Decimal>,
    letter: Option<String>,
    /// It stands in place of the grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<FinalMark>,
    /// The terms of the class's calendar, in order.
    terms: Vec<RecordTerm>,
    /// Her level in each standard for which she has evidence, held work included.
    standards: Vec<StandardResult>,
    work: Vec<CourseWork>,
    finals: Finals,
    moved_scores: MovedScores,
}

#[derive(Serialize, ToSchema)]
struct RecordTerm {
    id: String,
    name: String,
    grade: ShownGrade,
}

type Days = (Option<NaiveDate>, Option<NaiveDate>);

/// The student's classes, the current ones first.
pub fn of(conn: &mut PgConnection, student: StudentId) -> QueryResult<Vec<RecordClass>> {
    let rows: Vec<(ClassId, String, bool, Days, Finals, MovedScores)> = enrollments::table
        .inner_join(classes::table.on(classes::id.eq(enrollments::class_id)))
        .filter(enrollments::student_id.eq(student))
        .filter(is_real_class())
        .order((
            enrollments::ended_on.is_not_null(),
            classes::archived,
            sort_key(classes::name),
        ))
        .select((
            classes::id,
            classes::name,
            classes::archived,
            (enrollments::started_on, enrollments::ended_on),
            enrollments::finals,
            enrollments::moved_scores,
        ))
        .load(conn)?;

    let mut found = Vec::new();
    for (id, name, archived, (started_on, ended_on), finals, moved_scores) in rows {
        let book = Gradebook::open(conn, id, Reader::Staff)?;
        let course = book.course_of(conn, student)?;
        let shown = course.shown_in(None);
        let terms = book
            .terms()
            .iter()
            .enumerate()
            .map(|(place, term)| RecordTerm {
                id: term.id.clone(),
                name: term.name.clone(),
                grade: course.shown_in(Some(place)),
            });
        let terms = Vec::from_iter(terms);
        let mut standards = StandardsBook::open(conn, id, Some(student))?.results(student, &course);
        standards.retain(|it| !it.evidence.is_empty());
        let teachers = teachers::of_class(conn, id)?;
        found.push(RecordClass {
            id,
            name,
            teachers: teachers.into_iter().map(|it| it.name).collect(),
            started_on,
            ended_on,
            archived,
            rules: course.rules,
            percent: shown.percent,
            letter: shown.letter,
            mark: shown.mark,
            terms,
            standards,
            work: course.work,
            finals,
            moved_scores,
        });
    }
    Ok(found)
}
