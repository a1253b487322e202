//! Each student's level in each of a class's standards. Every level that the server gives comes
//! from here. Mirrors `frontend/src/domain/standards/results.ts`.

use std::collections::HashMap;

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::evidence::{self, Evidence};
use super::{ClassStandard, ProgressRecord};
use crate::base::db::names::sort_key;
use crate::base::db::schema::{assignments, class_standards, progress_records};
use crate::base::grading::{Mastery, MasteryRule};
use crate::base::ids::{AssignmentId, ClassId, SkillId, StudentId};
use crate::records::classes::gradebook::{Assignment, Course};

/// Something with its time of creation, which orders the evidence of one date.
type Made<T> = (DateTime<Utc>, T);

#[derive(Serialize, ToSchema)]
pub struct StandardResult {
    pub standard: ClassStandard,
    /// Null without evidence, or without enough of it for the method `times`.
    #[schema(required)]
    pub mastery: Option<Mastery>,
    /// Oldest first.
    pub evidence: Vec<Evidence>,
}

impl StandardResult {
    /// Her level as it stood at the end of a term: from the evidence before the next one's start.
    pub fn mastery_before(&self, day: Option<NaiveDate>, rule: MasteryRule) -> Option<Mastery> {
        let earlier = self.evidence.iter();
        let earlier = earlier.filter(|it| day.is_none_or(|day| it.date < day));
        let levels = Vec::from_iter(earlier.map(|it| it.level));
        rule.apply(&levels, self.standard.scale.mastery)
    }

    /// Such as `3.48 Proficient`.
    pub fn in_words(&self) -> Option<String> {
        let Mastery { value, level } = self.mastery?;
        Some(format!("{value} {}", self.standard.scale.name_of(level)))
    }
}

/// A class's standards, with its progress records and its tagged work.
#[derive(Default)]
pub struct StandardsBook {
    /// By code, and then by name. A preview may change them.
    pub standards: Vec<ClassStandard>,
    records: HashMap<(StudentId, SkillId), Vec<Made<ProgressRecord>>>,
    work: HashMap<AssignmentId, Made<Assignment>>,
}

impl StandardsBook {
    /// Reads the evidence of one student, or with `None` of all.
    pub fn open(
        conn: &mut PgConnection,
        class: ClassId,
        student: Option<StudentId>,
    ) -> QueryResult<Self> {
        let standards: Vec<ClassStandard> = class_standards::table
            .filter(class_standards::class_id.eq(class))
            .filter(class_standards::deleted_at.is_null())
            .order((
                sort_key(class_standards::code.assume_not_null()),
                sort_key(class_standards::name),
            ))
            .select(ClassStandard::as_select())
            .load(conn)?;
        if standards.is_empty() {
            return Ok(Self::default());
        }
        let mut records = progress_records::table
            .filter(progress_records::class_id.eq(class))
            .filter(progress_records::deleted_at.is_null())
            .select((progress_records::created_at, ProgressRecord::as_select()))
            .into_boxed();
        if let Some(student) = student {
            records = records.filter(progress_records::student_id.eq(student));
        }
        let made = (assignments::created_at, Assignment::as_select());
        let work = assignments::table
            .filter(assignments::class_id.eq(class))
            .select((assignments::id, made))
            .load(conn)?;
        Ok(Self::of(standards, records.load(conn)?, work))
    }

    pub fn of(
        standards: Vec<ClassStandard>,
        mut records: Vec<Made<ProgressRecord>>,
        mut work: Vec<(AssignmentId, Made<Assignment>)>,
    ) -> Self {
        let mut by_cell: HashMap<_, Vec<_>> = HashMap::new();
        records.sort_by_key(|(made, _)| *made);
        for (made, record) in records {
            let made = record.recorded_at.unwrap_or(made);
            let cell = by_cell.entry((record.student_id, record.skill_id));
            cell.or_default().push((made, record));
        }
        work.retain(|(_, (_, assignment))| assignment.tags().next().is_some());
        Self {
            standards,
            records: by_cell,
            work: work.into_iter().collect(),
        }
    }

    /// One result for each standard. Scores come from `course`, so a family's has no held work.
    pub fn results(&self, student: StudentId, course: &Course) -> Vec<StandardResult> {
        let result = |standard: &ClassStandard| {
            let evidence = self.evidence(standard, student, course);
            let levels = Vec::from_iter(evidence.iter().map(|it| it.level));
            StandardResult {
                standard: standard.clone(),
                mastery: course.rules.mastery.apply(&levels, standard.scale.mastery),
                evidence,
            }
        };
        self.standards.iter().map(result).collect()
    }

    fn evidence(
        &self,
        standard: &ClassStandard,
        student: StudentId,
        course: &Course,
    ) -> Vec<Evidence> {
        let mut found: Vec<Made<Evidence>> = Vec::new();
        for work in &course.work {
            if let Some((made, assignment)) = self.work.get(&work.id) {
                let pieces = evidence::from_work(standard, assignment, work);
                found.extend(pieces.into_iter().map(|piece| (*made, piece)));
            }
        }
        let records = self.records.get(&(student, standard.standard_id));
        for (made, record) in records.into_iter().flatten() {
            let piece = Evidence {
                date: record.date,
                level: record.level.number(),
                title: record.title.clone(),
                work: None,
            };
            found.push((*made, piece));
        }
        found.sort_by_key(|(made, piece)| (piece.date, *made));
        found.into_iter().map(|(_, piece)| piece).collect()
    }
}
