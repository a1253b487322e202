//! A term's or a course's grade as it is shown, marks included. Mirrors
//! `frontend/src/domain/gradebook/shownGrade.ts`.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Course;
use crate::base::grading::Percent;
use crate::records::classes::roster::FinalMark;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct ShownGrade {
    /// As the class shows it. Null when nothing counts, or a mark stands in its place.
    pub percent: Option<Decimal>,
    pub letter: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<FinalMark>,
    /// Whether it is the class's failing letter, or No Pass.
    pub failing: bool,
}

impl Course {
    /// The grade or the mark of the term with this index, or with `None` of the whole course.
    pub fn shown_in(&self, term: Option<usize>) -> ShownGrade {
        self.graded_in(term).1
    }

    /// The same, after the unrounded grade.
    pub fn graded_in(&self, term: Option<usize>) -> (Option<Percent>, ShownGrade) {
        let (grade, mark) = match term {
            Some(place) => (self.term_grade(place), self.term_mark(place)),
            None => (self.grade(), self.mark),
        };
        let shown = grade.as_ref().map(|it| self.rules.show(it));
        let has_failing_letter = shown.as_ref().is_some_and(|it| !it.passes);
        let shown = ShownGrade {
            percent: shown.as_ref().map(|it| it.percent),
            letter: shown.map(|it| it.letter),
            mark,
            failing: has_failing_letter || mark == Some(FinalMark::NoPass),
        };
        (grade, shown)
    }
}
