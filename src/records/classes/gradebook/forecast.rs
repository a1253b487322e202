//! A course as it would be after an import, so that the preview can give the grade beforehand.

use chrono::NaiveDate;
use rust_decimal::Decimal;

use super::course::CourseTerm;
use super::{AssignmentType, Course, CourseWork, GradeMark};
use crate::base::ids::AssignmentId;
use crate::records::classes::calendar::Term;
use crate::records::classes::roster::{CarriedTerm, Class};
use crate::records::standards::RubricMarks;

/// A result that is not stored yet.
pub struct PlannedResult {
    pub assignment: AssignmentId,
    /// The id of a category in the class's rules.
    pub category: String,
    pub term: usize,
    pub due_date: NaiveDate,
    pub total_points: Decimal,
    pub score: Option<Decimal>,
    pub mark: Option<GradeMark>,
}

impl Course {
    /// An empty course, for a student who is about to join the class.
    pub fn empty_in(class: &Class) -> Self {
        let term = |it: &Term| CourseTerm {
            name: it.name.clone(),
            overridden: None,
            mark: None,
            carried: None,
        };
        let terms = class.calendar.iter().flat_map(|it| &it.terms);
        Self {
            rules: class.rules.clone().unwrap_or_default(),
            terms: terms.map(term).collect(),
            overridden: None,
            mark: None,
            work: Vec::new(),
            holds_until: None,
        }
    }

    /// Puts a planned result into the course. Existing work stays late if it was, as it does when a
    /// teacher types a score.
    pub fn take(&mut self, result: PlannedResult) {
        if let Some(work) = self.work.iter_mut().find(|it| it.id == result.assignment) {
            work.total_points = result.total_points;
            work.score = result.score;
            work.mark = result.mark;
            return;
        }
        self.work.push(CourseWork {
            id: result.assignment,
            title: String::new(),
            assignment_type: AssignmentType::Homework,
            category: result.category,
            term: result.term,
            total_points: result.total_points,
            never_drop: false,
            due_date: result.due_date,
            class_due_date: result.due_date,
            score: result.score,
            mark: result.mark,
            feedback: None,
            submitted_date: None,
            days_late: 0,
            attempts: Vec::new(),
            rubric_marks: RubricMarks::default(),
        });
    }

    /// The term's name and its carried grade, if the student brought one from another class.
    pub fn carried_term(&self, term: usize) -> Option<(&str, &CarriedTerm)> {
        let term = self.terms.get(term)?;
        Some((&term.name, term.carried.as_ref()?))
    }
}
