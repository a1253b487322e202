//! A student's place in a class. It ends, and is never deleted, so their grades stay.

use chrono::{NaiveDate, Utc};
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Class, Extensions, Finals};
use crate::checks::Checks;
use crate::db::schema::{enrollments, home_enrollments};
use crate::error::{ApiError, ApiResult};
use crate::ids::{ClassId, StudentId};
use crate::sync::{Authority, Home, Kind, Scope, SpaceKind, stored_in};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = enrollments, treat_none_as_null = true)]
// Lets the insert be prepared once, which an import of thousands needs.
#[diesel(treat_none_as_default_value = false)]
#[serde(rename_all = "camelCase")]
pub struct Enrollment {
    class_id: ClassId,
    student_id: StudentId,
    /// Set when the student has left the class.
    ended_on: Option<NaiveDate>,
    /// Set for a student who joined late, and owes no work that was due before.
    started_on: Option<NaiveDate>,
    #[serde(default = "Finals::none")]
    finals: Finals,
    /// Only the server sets these, from the student's plans.
    #[serde(default = "Extensions::none")]
    extensions: Extensions,
}

stored_in!(Enrollment, enrollments);

impl Kind for Enrollment {
    const NAME: &str = "enrollment";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FIXED: &[&str] = &["classId", "studentId"];
    const IS_PULLED_FROM_ARCHIVE: bool = true;

    fn validate(&self, checks: &mut Checks) {
        checks
            .day("endedOn", self.ended_on)
            .day("startedOn", self.started_on);
        self.finals.validate(checks);
    }

    /// Knowing a student's id is not enough to enrol them.
    fn check_links(&self, before: Option<&Self>, scope: &mut Scope) -> ApiResult<()> {
        let stored = before.map_or_else(Extensions::none, |it| it.extensions.clone());
        if self.extensions != stored && scope.authority == Authority::Own {
            return Err(ApiError::field(
                "extensions",
                "Extended time comes from the student's plan.",
            ));
        }
        if let Some(before) = before.filter(|_| scope.authority == Authority::Own) {
            self.check_locked_finals(before, scope.conn)?;
        }
        let joins = before.is_none_or(|it| it.ended_on.is_some() && self.ended_on.is_none());
        if !joins {
            return Ok(());
        }
        if scope.student(self.student_id)?.in_full {
            return Ok(());
        }
        // A teacher can lose the student by ending the enrollment, and may still undo that.
        let id = self.student_id.under(self.class_id.0);
        if before.is_some() && (anchors(scope.conn, id)? || is_at_home(scope.conn, id)?) {
            return Ok(());
        }
        Err(Scope::unknown_student())
    }

    fn created(&self, id: Uuid, scope: &mut Scope) -> ApiResult<()> {
        if is_at_home(scope.conn, id)? {
            set_anchors(scope.conn, id, true)?;
        }
        Ok(())
    }

    fn derived_id(&self) -> Option<Uuid> {
        Some(self.student_id.under(self.class_id.0))
    }

    fn cleared(&self) -> Option<Self> {
        Some(Self {
            ended_on: self.ended_on.or(Some(Utc::now().date_naive())),
            ..self.clone()
        })
    }
}

impl Enrollment {
    fn check_locked_finals(&self, before: &Self, conn: &mut PgConnection) -> ApiResult<()> {
        let class = Class::load(conn, self.class_id)?;
        let differs = |term: &String| self.finals.of(Some(term)) != before.finals.of(Some(term));
        if class.locked().any(differs) {
            return Err(ApiError::Conflict(
                "This final grade is in a locked term.".into(),
            ));
        }
        Ok(())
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

/// Decides whether the enrollment gives its class's teachers the student in full.
pub fn set_anchors(conn: &mut PgConnection, id: Uuid, anchors: bool) -> QueryResult<()> {
    diesel::update(enrollments::table.find(id))
        .set(enrollments::anchors.eq(anchors))
        .execute(conn)
        .map(drop)
}

pub fn is_or_was_enrolled(
    conn: &mut PgConnection,
    class: ClassId,
    student: StudentId,
) -> QueryResult<bool> {
    select(exists(enrollments::table.find(student.under(class.0)))).get_result(conn)
}
