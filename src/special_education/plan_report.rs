//! A progress report on a plan's goals, with the goals as they were worded then.

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Plan;
use super::goal_rating::GoalRatings;
use crate::checks::{Checks, PROSE};
use crate::db::schema::plan_reports;
use crate::db::text_enum::text_enum;
use crate::error::ApiResult;
use crate::ids::{PlanId, StudentId};
use crate::sync::{Home, Kind, Scope, SpaceKind, stored_in};

text_enum! {
    #[serde(rename_all = "lowercase")]
    pub enum ReportPeriod {
        Quarter,
        Semester,
        Year,
    }
}

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = plan_reports, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct PlanReport {
    student_id: StudentId,
    plan_id: PlanId,
    period: ReportPeriod,
    date: NaiveDate,
    goals: GoalRatings,
    comments: Option<String>,
}

stored_in!(PlanReport, plan_reports);

impl Kind for PlanReport {
    const NAME: &str = "planReport";
    const HOME: Home = Home::NamedBy("studentId", SpaceKind::Student);
    const FIXED: &[&str] = &["studentId", "planId"];

    fn validate(&self, checks: &mut Checks) {
        checks
            .day("date", self.date)
            .optional_text("comments", self.comments.as_deref(), PROSE);
        self.goals.validate(checks);
    }

    fn check_writer(&self, scope: &mut Scope) -> ApiResult<()> {
        Plan::of_student(scope.conn, self.plan_id, self.student_id)?.check_writer(scope)
    }
}
