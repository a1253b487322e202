//! One measurement toward a goal.

use chrono::NaiveDate;
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::authorship::check_entry;
use crate::checks::Checks;
use crate::db::schema::{assignments, observations, space_members};
use crate::error::{ApiError, ApiResult};
use crate::ids::{AssignmentId, PlanId, StudentId, UserId};
use crate::sync::{Home, Kind, Scope, SpaceKind, stored_in};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = observations, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct Observation {
    student_id: StudentId,
    plan_id: PlanId,
    /// Null once the account is gone.
    pub author_id: Option<UserId>,
    measure_id: Uuid,
    date: NaiveDate,
    /// With `tried`, how many were correct. Null while a linked assignment has no score.
    value: Option<Decimal>,
    tried: Option<i16>,
    /// The server keeps `value` at the student's percentage on it, and `date` at its due date.
    assignment_id: Option<AssignmentId>,
}

stored_in!(Observation, observations);

impl Kind for Observation {
    const NAME: &str = "observation";
    const HOME: Home = Home::NamedBy("studentId", SpaceKind::Student);
    const FIXED: &[&str] = &["studentId", "planId", "authorId", "assignmentId"];

    fn validate(&self, checks: &mut Checks) {
        checks.day("date", self.date);
        if self.assignment_id.is_none() {
            checks
                .that(self.value.is_some(), "value", "This is required.")
                .points("value", self.value);
        }
        if let Some(tried) = self.tried {
            checks.that(tried > 0, "tried", "Use 1 or more.").that(
                self.value <= Some(tried.into()),
                "value",
                "More cannot be correct than were tried.",
            );
        }
    }

    /// A link shows the score to all the student's teachers, so only its own teacher may make one.
    fn check_links(&self, before: Option<&Self>, scope: &mut Scope) -> ApiResult<()> {
        let Some(assignment) = self.assignment_id.filter(|_| before.is_none()) else {
            return Ok(());
        };
        let classes = space_members::table
            .filter(space_members::user_id.eq(scope.user))
            .select(space_members::space_id);
        let hers = assignments::table
            .find(assignment)
            .filter(assignments::space_id.eq_any(classes));
        if diesel::select(diesel::dsl::exists(hers)).get_result(scope.conn)? {
            return Ok(());
        }
        Err(ApiError::field(
            "assignmentId",
            "This is not one of your assignments.",
        ))
    }

    fn check_writer(&self, scope: &mut Scope) -> ApiResult<()> {
        check_entry(scope, self.student_id, self.plan_id, self.author_id)
    }
}
