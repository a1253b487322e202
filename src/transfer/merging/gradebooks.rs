//! Decides which of the merged students' enrollments and grades stand. Where grades differ, the
//! administrator is asked.

use std::collections::BTreeMap;

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::finals::{self, FinalChoice};
use super::per_student;
use crate::base::db::schema::{assignments, classes, enrollments, grades};
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{AssignmentId, ClassId, StudentId, UserId};
use crate::records::classes::gradebook::Grade;
use crate::records::classes::roster::{Enrollment, set_anchors};
use crate::sync::fields_of;
use crate::sync::{Kind, table_of};

/// The kinds that this file merges.
pub const KINDS: [&str; 2] = [Enrollment::NAME, Grade::NAME];

/// An assignment on which the students' grades differ.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GradeConflict {
    assignment_id: AssignmentId,
    title: String,
    class_name: String,
    grades: Vec<Grade>,
}

/// Chooses whose grade to keep on an assignment.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GradeChoice {
    assignment_id: AssignmentId,
    student_id: StudentId,
}

fn by_assignment(
    conn: &mut PgConnection,
    students: &[StudentId],
) -> QueryResult<BTreeMap<AssignmentId, Vec<Grade>>> {
    // Going through the enrollments lets the index on a class's grades be used.
    let enrolled = enrollments::table.filter(enrollments::student_id.eq_any(students));
    let found: Vec<Grade> = grades::table
        .filter(grades::space_id.eq_any(enrolled.select(enrollments::class_id)))
        .filter(grades::student_id.eq_any(students))
        .order(grades::created_at)
        .select(Grade::as_select())
        .load(conn)?;
    let mut grouped: BTreeMap<AssignmentId, Vec<Grade>> = BTreeMap::new();
    for grade in found {
        grouped.entry(grade.assignment_id).or_default().push(grade);
    }
    Ok(grouped)
}

fn is_filled(grade: &Grade) -> bool {
    let has_result = grade.score.is_some() || grade.mark.is_some() || !grade.retakes.is_empty();
    has_result || grade.feedback.is_some() || !grade.rubric_marks.is_empty()
}

fn disagree(grades: &[Grade]) -> bool {
    let filled = grades.iter().filter(|it| is_filled(it));
    let mut values = filled.map(|it| (it.score, it.mark, it.late, &it.feedback, &it.rubric_marks));
    let first = values.next();
    values.any(|other| Some(other) != first)
}

pub fn conflicts(
    conn: &mut PgConnection,
    students: &[StudentId],
) -> QueryResult<Vec<GradeConflict>> {
    let mut conflicts = Vec::new();
    for (assignment_id, mut grades) in by_assignment(conn, students)? {
        if disagree(&grades) {
            let (title, class_name) = assignments::table
                .inner_join(classes::table.on(classes::id.eq(assignments::class_id)))
                .filter(assignments::id.eq(assignment_id))
                .select((assignments::title, classes::name))
                .first::<(String, String)>(conn)?;
            grades.retain(is_filled);
            conflicts.push(GradeConflict {
                assignment_id,
                title,
                class_name,
                grades,
            });
        }
    }
    Ok(conflicts)
}

/// Gives the kept student every grade. The other students' rows are deleted with those students.
pub fn combine_grades(
    conn: &mut PgConnection,
    by: UserId,
    kept: StudentId,
    students: &[StudentId],
    choices: &[GradeChoice],
) -> ApiResult<()> {
    let mut in_order = Vec::new();
    for mut grades in by_assignment(conn, students)?.into_values() {
        let stands = standing(&grades, choices)?.map(|grade| grade.student_id);
        grades.sort_by_key(|grade| Some(grade.student_id) != stands);
        for grade in &grades {
            in_order.push(fields_of(grade)?);
        }
    }
    per_student::combine(conn, by, kept, table_of::<Grade>(), in_order)
}

fn standing<'a>(grades: &'a [Grade], choices: &[GradeChoice]) -> ApiResult<Option<&'a Grade>> {
    if !disagree(grades) {
        return Ok(grades.iter().find(|it| is_filled(it)).or(grades.first()));
    }
    let is_chosen = |grade: &&Grade| {
        let names_it = |it: &GradeChoice| {
            (it.assignment_id, it.student_id) == (grade.assignment_id, grade.student_id)
        };
        choices.iter().any(names_it)
    };
    let unsettled = || ApiError::field("grades", "Choose one of each set of conflicting grades.");
    grades
        .iter()
        .find(is_chosen)
        .map(Some)
        .ok_or_else(unsettled)
}

/// Enrolls the kept student in every class that any of the students is in.
pub fn combine_enrollments(
    conn: &mut PgConnection,
    by: UserId,
    kept: StudentId,
    students: &[StudentId],
    choices: &[FinalChoice],
) -> ApiResult<()> {
    let mut finals = finals::combine(conn, students, choices)?;
    let rows: Vec<(ClassId, bool, Enrollment)> = enrollments::table
        .filter(enrollments::student_id.eq_any(students))
        .order((
            enrollments::ended_on.desc().nulls_first(),
            enrollments::anchors.desc(),
        ))
        .select((
            enrollments::class_id,
            enrollments::anchors,
            Enrollment::as_select(),
        ))
        .load(conn)?;
    let mut by_class: BTreeMap<ClassId, (bool, Vec<Enrollment>)> = BTreeMap::new();
    for (class, anchors, enrollment) in rows {
        // The first enrollment in each class is the one that is kept.
        let (_, in_class) = by_class.entry(class).or_insert((anchors, Vec::new()));
        in_class.push(enrollment);
    }
    for (class, (anchors, in_class)) in by_class {
        let settled = json!(finals.remove(&class).unwrap_or_default());
        let mut records = Vec::new();
        for enrollment in &in_class {
            let mut fields = fields_of(enrollment)?;
            fields.insert("finals".into(), settled.clone());
            records.push(fields);
        }
        per_student::combine(conn, by, kept, table_of::<Enrollment>(), records)?;
        set_anchors(conn, kept.under(class.0), anchors)?;
    }
    Ok(())
}
