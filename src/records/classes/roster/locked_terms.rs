//! What a class's locked terms keep from changing. Mirrors
//! `frontend/src/domain/gradebook/lockedTerms.ts`.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;

use super::Class;
use crate::base::db::schema::{assignments, grades};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::{AssignmentId, ClassId, StudentId};
use crate::records::classes::calendar::{Calendar, Term};
use crate::records::classes::gradebook::{Grade, GradeMark, Gradebook, Reader};

impl Class {
    /// The ids of the locked terms, leaving out any that the class's calendar no longer has.
    pub fn locked(&self) -> impl Iterator<Item = &String> {
        let ids = self
            .calendar
            .iter()
            .flat_map(|it| &it.terms)
            .map(|term| &term.id);
        ids.filter(|id| self.locked_terms.contains(id))
    }

    /// Refuses a change to work whose due date is in a locked term.
    pub fn check_unlocked(&self, due: NaiveDate) -> ApiResult<()> {
        match self.locked_term_at(due) {
            Some(term) => {
                let (term, class) = (term.name.clone(), self.name.clone());
                Err(Cause::TermLocked { term, class }.into())
            }
            None => Ok(()),
        }
    }

    /// Whether each locked term would hold the same work, with the same late penalties.
    pub fn keeps_locked_terms_under(
        &self,
        conn: &mut PgConnection,
        id: ClassId,
        next: Option<&Calendar>,
    ) -> QueryResult<bool> {
        let Some(own) = self.calendar.as_ref() else {
            return Ok(true);
        };
        let next = next.cloned().unwrap_or_default();
        let moves = |term: &String| own.bounds_of(term) != next.bounds_of(term);
        if self.locked().any(moves) {
            return Ok(false);
        }
        let has_penalty = self.rules.as_ref().is_some_and(|it| it.late.is_some());
        if self.locked().next().is_none() || !has_penalty || own.days_off == next.days_off {
            return Ok(true);
        }
        let book = Gradebook::open(conn, id, Reader::Staff)?;
        let before = self.locked_days_late(conn, &book)?;
        Ok(before == self.locked_days_late(conn, &book.under(next))?)
    }

    /// Whether the student has a score or a mark on this class's work in the term.
    pub(super) fn has_results(
        &self,
        conn: &mut PgConnection,
        (class, student): (ClassId, StudentId),
        term: &str,
    ) -> QueryResult<bool> {
        let due_dates: Vec<NaiveDate> = grades::table
            .inner_join(assignments::table.on(assignments::id.eq(grades::assignment_id)))
            .filter(
                grades::space_id
                    .eq(class)
                    .and(grades::student_id.eq(student)),
            )
            .filter(Grade::has_result())
            .filter(assignments::deleted_at.is_null())
            .select(assignments::due_date)
            .load(conn)?;
        let is_in_term = |due| self.locked_term_at(due).is_some_and(|it| it.id == term);
        Ok(due_dates.into_iter().any(is_in_term))
    }

    fn locked_term_at(&self, due: NaiveDate) -> Option<&Term> {
        self.locked_term(self.calendar.as_ref()?.term_at(due))
    }

    fn locked_term(&self, place: usize) -> Option<&Term> {
        let term = self.calendar.as_ref()?.terms.get(place)?;
        self.locked_terms.contains(&term.id).then_some(term)
    }

    /// How many days late each score in a locked term is. Excused work is left out.
    fn locked_days_late(
        &self,
        conn: &mut PgConnection,
        book: &Gradebook,
    ) -> QueryResult<HashMap<(StudentId, AssignmentId), u32>> {
        let mut days = HashMap::new();
        for (student, course) in book.all_courses(conn)? {
            for work in &course.work {
                let counts = work.score.is_some() && work.mark != Some(GradeMark::Excused);
                if counts && self.locked_term(work.term).is_some() {
                    days.insert((student, work.id), work.days_late);
                }
            }
        }
        Ok(days)
    }
}
