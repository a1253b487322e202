//! What keeps a card from being issued.

use std::collections::HashSet;

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::reported::{EarlierTerm, Reported};
use super::{GpaCourse, TermClass, names_a_plan};
use crate::base::db::schema::{assignments, grades};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::Grade;
use crate::records::classes::roster::{Enrollment, TermState};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CardObstacle)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    pub class_id: ClassId,
    class_name: String,
    #[serde(skip)]
    pub uncounted: Vec<EarlierTerm>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CardObstacleKind)]
pub enum ObstacleKind {
    /// The school has not locked the term in this class.
    NotLocked,
    /// She has a score that is held from the family, so the card would differ from the grid.
    HeldWork,
    /// The class's name mentions a plan. Give it a title.
    PlanInName,
    PlanInComment,
    /// The school's grade points lack her letter.
    NoGradePoints,
    /// Her final grade would leave out terms that a class of the same title graded before she left
    /// it. Carry them, or have the teacher override the course's grade.
    EarlierSection,
}

impl Obstacle {
    pub(super) fn all_in(reported: &Reported, has_held_work: bool) -> Vec<Self> {
        let Reported { class, card, .. } = reported;
        let is_unlocked = class.state().is_some_and(|it| it != TermState::Closed);
        let mut comments = card.comment.iter().chain(&card.final_comment);
        let mut courses = reported.term_course.iter().chain(&card.result);
        let lacks_points = |it: &GpaCourse| it.letter.is_some() && it.points.is_none();
        let checks = [
            (ObstacleKind::NotLocked, reported.is_current && is_unlocked),
            (ObstacleKind::HeldWork, has_held_work),
            (ObstacleKind::PlanInName, names_a_plan(&card.name)),
            (
                ObstacleKind::PlanInComment,
                comments.any(|it| names_a_plan(it)),
            ),
            (ObstacleKind::NoGradePoints, courses.any(lacks_points)),
            (ObstacleKind::EarlierSection, !reported.uncounted.is_empty()),
        ];
        let found = checks.into_iter().filter(|(_, holds)| *holds);
        Vec::from_iter(found.map(|(kind, _)| Self {
            kind,
            class_id: class.id,
            class_name: class.class.name.clone(),
            uncounted: reported.uncounted.clone(),
        }))
    }
}

/// The students with a held result in the class's first `terms` terms, their own or a carried one.
pub(super) fn with_held_work(
    conn: &mut PgConnection,
    class: &TermClass,
    enrolled: &[Enrollment],
    terms: usize,
) -> QueryResult<HashSet<StudentId>> {
    let held: Vec<(StudentId, NaiveDate)> = grades::table
        .inner_join(assignments::table.on(assignments::id.eq(grades::assignment_id)))
        .filter(assignments::class_id.eq(class.id).and(assignments::held))
        .filter(assignments::deleted_at.is_null())
        .filter(Grade::has_result())
        .select((grades::student_id, assignments::due_date))
        .load(conn)?;
    // A final grade takes in all of the class's work, even what is due after the course's end.
    let is_over = class.places.len() <= terms;
    let mut students = HashSet::new();
    for (own, term) in class.calendar.terms.iter().enumerate() {
        if !is_over && !class.places[..terms].contains(&Some(own)) {
            continue;
        }
        let in_term = held
            .iter()
            .filter(|(_, due)| class.calendar.term_at(*due) == own);
        students.extend(in_term.map(|(student, _)| *student));
        let carries = |it: &&Enrollment| {
            let carried = it.finals.carried_for(Some(&term.id));
            carried.is_some_and(|it| it.held)
        };
        students.extend(enrolled.iter().filter(carries).map(|it| it.student_id));
    }
    Ok(students)
}
