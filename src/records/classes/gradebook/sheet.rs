//! Grades packed for a pull. A teacher has thousands, so they travel as columns, without ids.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use diesel::connection::DefaultLoadingMode;
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::Serialize;
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use super::Retakes;
use super::grade::{Grade, GradeMark};
use crate::base::db::schema::grades;
use crate::base::error::ApiResult;
use crate::base::ids::{AssignmentId, SpaceId, StudentId};
use crate::records::standards::RubricMarks;
use crate::sync::{Packed, Row, Since};

/// Grades of one class.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GradeSheet {
    space_id: SpaceId,
    students: Vec<StudentId>,
    assignments: BTreeMap<AssignmentId, GradeColumns>,
}

/// The grades of one assignment, as columns. The same index in each column is one grade.
#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct GradeColumns {
    /// Each grade's student, as an index into the sheet's `students`.
    student: Vec<usize>,
    version: Vec<i64>,
    score: Vec<Option<Decimal>>,
    mark: Vec<Option<GradeMark>>,
    feedback: Vec<Option<String>>,
    submitted_date: Vec<Option<NaiveDate>>,
    /// The indexes of the grades that are marked late.
    late: Vec<usize>,
    /// Students' own due dates, by the index of the grade.
    due_date: BTreeMap<usize, NaiveDate>,
    /// By the index of the grade. Left out when no grade has any.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    rubric_marks: BTreeMap<usize, RubricMarks>,
    /// The same.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    retakes: BTreeMap<usize, Retakes>,
}

impl GradeSheet {
    pub fn pack(conn: &mut PgConnection, wanted: &[Since]) -> ApiResult<Option<Box<RawValue>>> {
        let mut sheets: BTreeMap<SpaceId, Self> = BTreeMap::new();
        for (spaces, since) in wanted {
            let rows = grades::table
                .filter(grades::space_id.eq_any(spaces))
                .filter(grades::version.gt(since))
                .select((grades::space_id, grades::version, Grade::as_select()))
                .load_iter::<(SpaceId, i64, Grade), DefaultLoadingMode>(conn)?;
            for row in rows {
                let (space_id, version, grade) = row?;
                Self::of(&mut sheets, space_id).add(grade, version);
            }
        }
        if sheets.is_empty() {
            return Ok(None);
        }
        Ok(Some(to_raw_value(&Vec::from_iter(sheets.into_values()))?))
    }

    /// Packs grades that are already in memory.
    pub fn pack_rows(rows: Vec<Row<Grade>>) -> ApiResult<Packed> {
        let mut sheets = BTreeMap::new();
        for (meta, grade) in rows {
            Self::of(&mut sheets, meta.space_id).add(grade, meta.version);
        }
        sheets
            .values()
            .map(|sheet| Ok(to_raw_value(sheet)?))
            .collect()
    }

    fn of(sheets: &mut BTreeMap<SpaceId, Self>, space_id: SpaceId) -> &mut Self {
        sheets.entry(space_id).or_insert_with(|| Self {
            space_id,
            students: Vec::new(),
            assignments: BTreeMap::new(),
        })
    }

    fn add(&mut self, grade: Grade, version: i64) {
        let known = self.students.iter().position(|id| *id == grade.student_id);
        let place = known.unwrap_or_else(|| {
            self.students.push(grade.student_id);
            self.students.len() - 1
        });
        let columns = self.assignments.entry(grade.assignment_id).or_default();
        let row = columns.student.len();
        columns.late.extend(grade.late.then_some(row));
        columns
            .due_date
            .extend(grade.due_date.map(|day| (row, day)));
        if !grade.rubric_marks.is_empty() {
            columns.rubric_marks.insert(row, grade.rubric_marks);
        }
        if !grade.retakes.is_empty() {
            columns.retakes.insert(row, grade.retakes);
        }
        columns.student.push(place);
        columns.version.push(version);
        columns.score.push(grade.score);
        columns.mark.push(grade.mark);
        columns.feedback.push(grade.feedback);
        columns.submitted_date.push(grade.submitted_date);
    }
}
