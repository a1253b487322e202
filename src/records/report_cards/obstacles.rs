//! What keeps a card from being issued.

use std::collections::HashSet;

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::reported::{EarlierTerm, Reported};
use super::{GpaCourse, TermClass, names_a_plan};
use crate::base::db::schema::grades;
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::{Grade, Gradebook};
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
    /// it, or that class has changed a grade that was carried. Carry the terms, or have the teacher
    /// override the grade.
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
    book: &Gradebook,
    terms: usize,
) -> QueryResult<HashSet<StudentId>> {
    let mut held: Vec<(StudentId, NaiveDate)> = Vec::new();
    for (id, assignment) in book.assignments().iter().filter(|(_, it)| it.held) {
        let graded: Vec<StudentId> = grades::table
            .filter(
                grades::space_id
                    .eq(class.id)
                    .and(grades::assignment_id.eq(id)),
            )
            .filter(Grade::has_result())
            .select(grades::student_id)
            .load(conn)?;
        held.extend(graded.into_iter().map(|it| (it, assignment.due_date)));
    }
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
