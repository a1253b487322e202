//! Decides which class reports which of a student's terms, so that after a change of section each
//! grade is on her card once. Mirrors `frontend/src/domain/reportCards/reportedTerms.ts`.

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::TermClass;
use crate::base::grading::Percent;
use crate::base::ids::ClassId;
use crate::records::classes::calendar::Term;
use crate::records::classes::gradebook::Course;
use crate::records::classes::roster::{Enrollment, Final};

/// Whoever leaves this close to a term's end has finished the term.
const LAST_DAYS: Days = Days::new(7);
/// Whoever leaves within this time of starting a term has dropped the class, and gets no grade.
const DROP_PERIOD: Days = Days::new(14);

/// One student's time in one class, in one term.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct TermStay {
    /// Whether she was there until the term's end.
    pub is_finished: bool,
    /// Whether the class would report the term, if no other had taken it over.
    is_hers: bool,
    /// Whether her scores were copied to another class.
    has_moved_scores: bool,
    pub carried_from: Option<ClassId>,
    /// Whether the term has a grade or a mark.
    is_graded: bool,
    /// The class to which a teacher moved her.
    moved_to: Option<ClassId>,
}

/// One student's time in one class.
pub struct ClassStay {
    class_id: ClassId,
    pub ended_on: Option<NaiveDate>,
    /// One for each of the card's terms.
    pub terms: Vec<TermStay>,
}

impl TermStay {
    /// What another of her classes needs to know of this one, as far as the term's final tells.
    pub fn with_final(given: Option<&Final>) -> Self {
        Self {
            carried_from: given.and_then(|it| Some(it.carried.as_ref()?.class_id)),
            is_graded: given.is_some_and(Final::is_decided),
            ..Self::default()
        }
    }

    /// `has_grade` says whether the course has one for the term.
    pub fn of(
        enrollment: &Enrollment,
        course: &Course,
        (own, term): (usize, &Term),
        has_grade: bool,
    ) -> Self {
        let given = enrollment.finals.of(Some(&term.id));
        let decided = Self::with_final(given);
        let is_graded = decided.is_graded || has_grade;
        let has_comment = given.is_some_and(|it| it.comment.is_some());
        let first_day = enrollment.started_on.unwrap_or(term.start).max(term.start);
        let stayed_until = |day| enrollment.ended_on.is_none_or(|last| day <= last);
        let is_finished = stayed_until(term.end - LAST_DAYS);
        let has_entry = is_graded || has_comment;
        let is_hers = match is_finished {
            true => first_day <= term.end || has_entry,
            false => stayed_until(first_day + DROP_PERIOD) && has_entry,
        };
        let mut work = course.work.iter().filter(|it| it.term == own);
        Self {
            is_finished,
            is_hers: is_hers || decided.is_graded,
            has_moved_scores: work.any(|it| enrollment.moved_scores.has(it.id)),
            carried_from: decided.carried_from,
            is_graded,
            moved_to: enrollment.moved_to,
        }
    }
}

impl ClassStay {
    /// `grades` has her grade in each of the card's terms.
    pub fn of(
        class: &TermClass,
        enrollment: &Enrollment,
        course: &Course,
        grades: &[Option<Percent>],
    ) -> Self {
        let in_term = |place| match class.own_term(place) {
            Some(term) => TermStay::of(enrollment, course, term, grades[place].is_some()),
            None => TermStay::default(),
        };
        Self {
            class_id: class.id,
            ended_on: enrollment.ended_on,
            terms: (0..grades.len()).map(in_term).collect(),
        }
    }

    /// Her time in the class, for asking about one term alone. That term's index is 0.
    pub fn in_one_term(class_id: ClassId, ended_on: Option<NaiveDate>, term: TermStay) -> Self {
        Self {
            class_id,
            ended_on,
            terms: vec![term],
        }
    }

    /// Whether this class reports the term. `all` are her stays in all of the year's classes.
    pub fn reports(&self, place: usize, all: &[&Self]) -> bool {
        self.terms[place].is_hers && !self.is_taken_over(place, all)
    }

    /// Whether she has left, and her grades of that term count in a class that she went to.
    pub fn is_taken_over(&self, place: usize, all: &[&Self]) -> bool {
        let own = self.terms[place];
        let giver = own.carried_from.unwrap_or(self.class_id);
        let mut later = all.iter().filter(|it| it.ends_after(self)).peekable();
        let has_moved = own.has_moved_scores && later.peek().is_some();
        let takes_over = |it: &&Self| {
            let theirs = it.terms[place];
            let has_graded_anew = own.moved_to == Some(it.class_id) && theirs.is_graded;
            it.class_id == giver || theirs.carried_from == Some(giver) || has_graded_anew
        };
        has_moved || later.any(takes_over)
    }

    /// Whether a teacher moved her from this class to one that she has not come back from.
    pub fn was_moved_on(&self, all: &[&Self]) -> bool {
        let is_next = |next: &&Self| {
            self.terms
                .iter()
                .any(|it| it.moved_to == Some(next.class_id))
        };
        all.iter().any(|it| it.ends_after(self) && is_next(it))
    }

    pub fn ends_after(&self, other: &Self) -> bool {
        let last_day = |it: &Self| it.ended_on.unwrap_or(NaiveDate::MAX);
        last_day(self) > last_day(other)
    }
}
