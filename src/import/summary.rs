//! What `import --dry-run --json` prints: who and what was read, without how it was laid out.

use rust_decimal::Decimal;
use serde::{Serialize, Serializer};

use super::contents::Contents;
use crate::gradebook::GradeMark;

#[derive(Serialize)]
pub struct Summary<'a> {
    /// One for each class that a student is in.
    students: Vec<Student<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assignments: Option<Vec<Assignment<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    grades: Option<Vec<Grade<'a>>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Student<'a> {
    name: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    sis_id: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    email: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    class: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Assignment<'a> {
    title: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    total_points: Option<Number>,
}

#[derive(Serialize)]
struct Grade<'a> {
    student: usize,
    assignment: &'a str,
    score: Option<Number>,
    mark: Option<GradeMark>,
}

/// Written as 20, and not as 20.0.
struct Number(Decimal);

impl Serialize for Number {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match u64::try_from(self.0) {
            Ok(whole) if self.0.is_integer() => serializer.serialize_u64(whole),
            _ => Serialize::serialize(&self.0, serializer),
        }
    }
}

impl Contents {
    pub fn summary(&self) -> Summary<'_> {
        let students = self.seats.iter().map(|seat| {
            let student = &self.students[seat.student];
            Student {
                name: &student.name,
                sis_id: student.sis_id.as_deref(),
                email: student.email.as_deref(),
                class: seat.class.map(|class| &*self.classes[class].title),
            }
        });
        let assignments = self.assignments.iter().map(|assignment| Assignment {
            title: &assignment.title,
            total_points: assignment.total.map(Number),
        });
        let grades = self.grades.iter().map(|grade| {
            let assignment = &self.assignments[grade.assignment];
            // Without a total, a percentage is printed as it was written.
            let total = assignment.total.unwrap_or(Decimal::ONE_HUNDRED);
            Grade {
                student: grade.seat,
                assignment: &assignment.title,
                score: grade.score.points(total).map(Number),
                mark: grade.score.mark(),
            }
        });
        let has_work = !self.assignments.is_empty();
        Summary {
            students: students.collect(),
            assignments: has_work.then(|| assignments.collect()),
            grades: has_work.then(|| grades.collect()),
        }
    }
}
