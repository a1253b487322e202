//! A student's place in a class. It ends, and is never deleted, so their grades stay.

mod dates;
mod final_changes;

use chrono::NaiveDate;
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::moments::Moments;
use super::{Class, Extensions, Finals, Gaps, MovedScores, shared_roster};
use crate::base::audit::{AuditAction, Differences, Note};
use crate::base::checks::Checks;
use crate::base::db::schema::{enrollments, home_enrollments, students};
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, SpaceId, StudentId};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::sync::{
    AboutStudent, Act, ActingAs, EditContext, Given, Home, Key, KeyedList, Kind, OnePerStudent,
    Operation, stored_in,
};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = enrollments, treat_none_as_null = true)]
// Writing `None` as NULL lets Postgres prepare the insert once, which speeds up large imports.
#[diesel(treat_none_as_default_value = false)]
#[serde(rename_all = "camelCase")]
pub struct Enrollment {
    class_id: ClassId,
    pub student_id: StudentId,
    /// Set when the student has left the class.
    pub ended_on: Option<NaiveDate>,
    /// Set for a student who joined late, and so owes no work that was due earlier. If a new
    /// enrollment leaves it out after grading or attendance has begun, the server sets it to the
    /// school's today. An entry date that is still to come takes the place of that.
    pub started_on: Option<NaiveDate>,
    /// The days on which she was out of the class before she came back, which are not her days in
    /// its attendance. Clearing `endedOn` adds them, unless the edit sets this too.
    #[serde(default)]
    gaps: Gaps,
    /// The times at which she joined or left during a day. The server adds them. A roll call of
    /// that day has her only if she was in the class when it was taken, or has a mark in it.
    #[serde(default)]
    moments: Moments,
    #[serde(default = "Finals::none")]
    pub finals: Finals,
    /// The student's extended time. Only the server sets it, from the student's plans.
    #[serde(default = "Extensions::none")]
    pub extensions: Extensions,
    #[serde(default = "MovedScores::none")]
    pub moved_scores: MovedScores,
    /// The class to which a teacher last moved her from this one. Where that class grades her in a
    /// term, this one's grade is left off her report card.
    pub moved_to: Option<ClassId>,
}

stored_in!(Enrollment, enrollments);

impl Kind for Enrollment {
    const NAME: &str = "enrollment";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const ABOUT_STUDENT: AboutStudent = AboutStudent::InOwnSection;
    const ONE_PER_STUDENT: Option<OnePerStudent<Self>> = Some(OnePerStudent {
        key: Key::Parent("classId"),
        cleared: Self::ended,
        merged: Self::joined_with,
    });
    const LISTS_BY_KEY: &[KeyedList] = &[Finals::MERGING];
    const IS_PULLED_FROM_ARCHIVE: bool = true;

    fn validate(&self, checks: &mut Checks) {
        checks
            .day("endedOn", self.ended_on)
            .day("startedOn", self.started_on);
        self.gaps.validate(checks);
        self.moments.validate(checks);
        self.finals.validate(checks);
        self.moved_scores.validate(checks);
    }

    /// Checks that the caller may enroll this student. Knowing the student's id is not enough.
    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        let stored = before.map_or_else(Extensions::none, |it| it.extensions.clone());
        if self.extensions != stored && context.acting_as == ActingAs::Teacher {
            return Err(ApiError::field(
                "extensions",
                "Extended time comes from the student's plan.",
            ));
        }
        if let Some(before) = before.filter(|_| context.acting_as == ActingAs::Teacher) {
            self.check_locked_finals(before, context.conn)?;
        }
        let joins = before.is_none_or(|it| it.ended_on.is_some() && self.ended_on.is_none());
        if !joins {
            return Ok(());
        }
        // Ending an enrollment can cost a teacher her access to the student. She may still undo
        // that.
        let id = self.student_id.under(self.class_id.0);
        let may_enroll = context.student(self.student_id)?.in_full
            || before.is_some() && (anchors(context.conn, id)? || is_at_home(context.conn, id)?);
        if !may_enroll {
            return Err(EditContext::unknown_student());
        }
        if context.acting_as == ActingAs::Teacher && self.hides_schools_student(context.conn)? {
            let problem = "A school's student cannot join a sample class. Choose a real class.";
            return Err(ApiError::field("classId", problem));
        }
        Ok(())
    }

    fn completed(self, given: Given, context: &mut EditContext) -> QueryResult<Self> {
        self.with_first_day(given, context.conn)
    }

    fn revised(self, before: &Self, given: Given, context: &mut EditContext) -> QueryResult<Self> {
        self.with_return_or_end(before, given, context)
    }

    fn also_writes(conn: &mut PgConnection, spaces: &[SpaceId]) -> QueryResult<Vec<SpaceId>> {
        shared_roster::classes_near(conn, spaces)
    }

    fn follow_ups(
        &self,
        _: Uuid,
        before: Option<&Self>,
        context: &mut EditContext,
    ) -> QueryResult<Vec<Operation>> {
        let was_in = before.is_some_and(|it| it.ended_on.is_none());
        if was_in == self.ended_on.is_none() {
            return Ok(Vec::new());
        }
        shared_roster::mirror(context, (self.class_id, self.student_id), self.ended_on)
    }

    fn created(&self, id: Uuid, context: &mut EditContext) -> ApiResult<()> {
        if is_at_home(context.conn, id)? {
            set_anchors(context.conn, id, true)?;
        }
        Ok(())
    }

    fn audit(&self, _: Uuid, act: Act<Self>, context: &mut EditContext) -> QueryResult<Vec<Note>> {
        let old = match act {
            Act::Edited(old) => Some(old),
            _ => None,
        };
        let note = |action, text| Note {
            class: Some(self.class_id),
            student: Some(self.student_id),
            ..Note::new(action, text)
        };
        let place = self.changes_of_place(old, context)?.map(|text| Note {
            only_for_school: old.is_none(),
            ..note(AuditAction::EnrollmentChanged, text)
        });
        let old_finals = old.map_or_else(Finals::none, |it| it.finals.clone());
        let finals = self.changed_overrides(&old_finals, context.conn)?;
        let finals = finals.map(|text| note(AuditAction::GradeChanged, text));
        Ok(place.into_iter().chain(finals).collect())
    }
}

impl Enrollment {
    /// Combines two enrollments in a merge. The earlier start wins, and no start at all counts as
    /// the earliest.
    fn joined_with(mut self, other: Self) -> Self {
        self.gaps = self.stay().gaps_with(&other.stay());
        self.started_on = self.started_on.min(other.started_on);
        if self.extensions == Extensions::none() {
            self.extensions = other.extensions;
        }
        self
    }

    /// Whether the student was in the class on this day, or will be.
    pub fn spans(&self, day: NaiveDate) -> bool {
        self.started_on.is_none_or(|first| first <= day)
            && self.ended_on.is_none_or(|last| day <= last)
    }

    /// Whether this puts a school's student in a sample class, where administrators would not see
    /// the student's grades.
    fn hides_schools_student(&self, conn: &mut PgConnection) -> QueryResult<bool> {
        let of_school = students::table
            .find(self.student_id)
            .select(students::of_school);
        Ok(of_school.first(conn)? && Class::load(conn, self.class_id)?.sample)
    }

    fn changes_of_place(
        &self,
        old: Option<&Self>,
        context: &mut EditContext,
    ) -> QueryResult<Option<String>> {
        let Some(old) = old else {
            // Auditing an import's first roster would add thousands of entries. Only students who
            // join later are audited.
            let is_first_roster = context.is_import
                && (self.started_on.is_none() || !self.is_class_under_way(context.conn)?);
            return Ok((!is_first_roster).then(|| "enrolled".into()));
        };
        let has_ended = |it: &Self| it.ended_on.is_some();
        Ok(Differences::default()
            .flag(
                has_ended(old),
                has_ended(self),
                ("unenrolled", "enrolled again"),
            )
            .optional("first day", old.started_on, self.started_on)
            .that(
                old.gaps != self.gaps && has_ended(old) == has_ended(self),
                "days out of the class changed",
            )
            .words())
    }
}

/// Whether the teacher who added the student teaches the enrollment's class.
fn is_at_home(conn: &mut PgConnection, id: Uuid) -> QueryResult<bool> {
    select(exists(home_enrollments::table.find(id))).get_result(conn)
}

fn anchors(conn: &mut PgConnection, id: Uuid) -> QueryResult<bool> {
    enrollments::table
        .find(id)
        .select(enrollments::anchors)
        .first(conn)
}

/// Sets whether the enrollment anchors the student, which gives the class's teachers that student
/// in full.
pub fn set_anchors(conn: &mut PgConnection, id: Uuid, anchors: bool) -> QueryResult<()> {
    diesel::update(enrollments::table.find(id))
        .set(enrollments::anchors.eq(anchors))
        .execute(conn)
        .map(drop)
}

/// The student's finals in a class. `None` if the student has never been in it.
pub fn finals_of(
    conn: &mut PgConnection,
    class: ClassId,
    student: StudentId,
) -> QueryResult<Option<Finals>> {
    enrollments::table
        .find(student.under(class.0))
        .select(enrollments::finals)
        .first(conn)
        .optional()
}
