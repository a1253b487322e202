//! An IEP or a 504 plan. The student's teachers read it, and its case manager changes it.

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::measure::Measures;
use crate::checks::{Checks, PROSE};
use crate::db::schema::plans;
use crate::db::text_enum::text_enum;
use crate::error::{ApiError, ApiResult};
use crate::ids::{PlanId, StudentId, UserId};
use crate::sync::{Authority, Home, Kind, Scope, SpaceKind, Stored, stored_in};

text_enum! {
    pub enum PlanType {
        #[serde(rename = "IEP")]
        Iep,
        #[serde(rename = "504")]
        Section504,
    }
}

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = plans, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct Plan {
    student_id: StudentId,
    case_manager_id: UserId,
    #[serde(rename = "type")]
    plan_type: PlanType,
    start_date: NaiveDate,
    review_date: NaiveDate,
    accommodations: Vec<String>,
    goals: Vec<String>,
    notes: Option<String>,
    /// Extended time: the school days added to each of the student's coming due dates.
    #[serde(default)]
    extra_days: i16,
    #[serde(default = "Measures::none")]
    measures: Measures,
}

stored_in!(Plan, plans);

impl Plan {
    pub(super) fn of_student(
        conn: &mut PgConnection,
        id: PlanId,
        student: StudentId,
    ) -> ApiResult<Self> {
        Self::find(conn, id.0)?
            .map(|(_, plan)| plan)
            .filter(|plan| plan.student_id == student)
            .ok_or_else(|| ApiError::field("planId", "This is not a plan of that student."))
    }
}

impl Kind for Plan {
    const NAME: &str = "plan";
    const HOME: Home = Home::NamedBy("studentId", SpaceKind::Student);
    const FIXED: &[&str] = &["studentId"];

    fn validate(&self, checks: &mut Checks) {
        checks
            .day("startDate", self.start_date)
            .day("reviewDate", self.review_date)
            .text_list("accommodations", &self.accommodations)
            .text_list("goals", &self.goals)
            .optional_text("notes", self.notes.as_deref(), PROSE)
            .that(
                (0..=20).contains(&self.extra_days),
                "extraDays",
                "Use 0 to 20.",
            );
        self.measures.validate(checks);
    }

    fn check_links(&self, before: Option<&Self>, scope: &mut Scope) -> ApiResult<()> {
        let is_reassigned = before.is_some_and(|it| it.case_manager_id != self.case_manager_id);
        if is_reassigned && scope.authority != Authority::School {
            let problem = "Only an administrator changes the case manager.";
            return Err(ApiError::field("caseManagerId", problem));
        }
        Ok(())
    }

    fn check_writer(&self, scope: &mut Scope) -> ApiResult<()> {
        if self.case_manager_id == scope.user || scope.authority == Authority::School {
            return Ok(());
        }
        Err(ApiError::Forbidden(
            "Only its case manager may change a plan.".into(),
        ))
    }
}
