//! An IEP or a 504 plan. The student's teachers read it, and its case manager changes it.

use std::collections::HashSet;

use chrono::NaiveDate;
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::goal_ids;
use super::measure::Measures;
use crate::base::audit::{AuditAction, Differences, Note};
use crate::base::checks::{Checks, PROSE};
use crate::base::db::schema::{history, observations, plans, students};
use crate::base::db::text_enum::text_enum;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::{PlanId, StudentId, UserId};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::standards::GoalStandards;
use crate::sync::{
    AboutStudent, Act, ActingAs, EditContext, Fields, Given, Home, Kind, Stored, stored_in,
};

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
    pub(super) case_manager_id: UserId,
    /// Whether an administrator chose the case manager, who then reads the student's whole record
    /// even without teaching the student. If false, the case manager is the plan's author, and has
    /// the plan only while she teaches the student.
    #[serde(default)]
    manager_assigned: bool,
    #[serde(rename = "type")]
    plan_type: PlanType,
    start_date: NaiveDate,
    review_date: NaiveDate,
    accommodations: Vec<String>,
    goals: Vec<String>,
    /// One id for each of `goals`, in the same order. A goal's measure has the same id. If this is
    /// left out, the server matches goals by their wording.
    #[serde(default)]
    goal_ids: Vec<Uuid>,
    notes: Option<String>,
    /// Extended time: the school days added to each of the student's coming due dates.
    #[serde(default)]
    extra_days: i16,
    #[serde(default = "Measures::none")]
    pub(super) measures: Measures,
    /// The standards that the goals work toward.
    #[serde(default)]
    goal_standards: GoalStandards,
}

stored_in!(Plan, plans);

impl Plan {
    fn with_goals_tied(mut self, before: Option<&Self>, given: &Fields) -> Self {
        if !given.contains_key("goalIds") {
            let (goals, ids) = before.map_or((&[][..], &[][..]), |it| (&it.goals, &it.goal_ids));
            self.goal_ids = goal_ids::carried_over(goals, ids, &self.goals);
            goal_ids::release_moved(&self.goals, &mut self.goal_ids, &self.measures);
        }
        goal_ids::tie(&self.goals, &mut self.goal_ids, &mut self.measures);
        self
    }

    fn check_goals(&self, before: Option<&Self>) -> ApiResult<()> {
        let distinct: HashSet<&Uuid> = self.goal_ids.iter().collect();
        let counts = [self.goal_ids.len(), distinct.len()];
        let mut checks = Checks::default();
        checks.that(
            counts == [self.goals.len(); 2],
            "goalIds",
            "Give each goal one id of its own.",
        );
        let none = Measures::none();
        let stored = before.map_or(&none, |it| &it.measures);
        self.measures.check_percentages(stored, &mut checks);
        checks.finish()
    }

    /// Whether the student is the school's, and another teacher has made an entry under the plan.
    fn is_in_schools_use(&self, id: Uuid, context: &mut EditContext) -> QueryResult<bool> {
        let of_school = students::table
            .find(self.student_id)
            .select(students::of_school);
        let colleagues_entries = history::table
            .filter(history::space_id.eq(self.student_id))
            .filter(history::user_id.is_distinct_from(context.user))
            .filter(history::after.contains(serde_json::json!({"planId": id})));
        Ok(of_school.first(context.conn)?
            && select(exists(colleagues_entries)).get_result(context.conn)?)
    }

    /// Describes an edit for the audit log, without the plan's wording. The history has that.
    fn changes_from(&self, old: &Self) -> Option<String> {
        Differences::default()
            .that(old.plan_type != self.plan_type, "type changed")
            .value("days of extended time", old.extra_days, self.extra_days)
            .value("start", old.start_date, self.start_date)
            .value("review date", old.review_date, self.review_date)
            .that(
                old.accommodations != self.accommodations,
                "accommodations changed",
            )
            .that(
                old.goals != self.goals
                    || old.goal_ids != self.goal_ids
                    || old.goal_standards != self.goal_standards
                    || old.measures != self.measures,
                "goals changed",
            )
            .that(old.notes != self.notes, "notes changed")
            .words()
    }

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
    const FEATURE: Feature = Feature::SpecialEducation;
    const ABOUT_STUDENT: AboutStudent = AboutStudent::InOwnSection;
    const FIXED: &[&str] = &["studentId"];
    const TOGETHER: &[&str] = &["goals", "goalIds"];
    const ADDED_TO: &[&str] = &["accommodations", "goalStandards"];
    const SET_BY_SCHOOL: &[&str] = &["managerAssigned"];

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
        self.goal_standards.validate(checks);
    }

    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        let is_reassigned = before.is_some_and(|it| it.case_manager_id != self.case_manager_id);
        if is_reassigned && context.acting_as != ActingAs::School {
            let problem = "Only an administrator changes the case manager.";
            return Err(ApiError::field("caseManagerId", problem));
        }
        self.check_goals(before)
    }

    /// Refuses to change a measure's unit to or from `%` once it has observations. An observation
    /// of 25% would otherwise become one of 25 problems.
    fn check_edit(&self, id: Uuid, before: &Self, context: &mut EditContext) -> ApiResult<()> {
        let rescaled = self.measures.rescaled_since(&before.measures);
        let observed = observations::table
            .filter(observations::plan_id.eq(id))
            .filter(observations::measure_id.eq_any(&rescaled))
            .filter(observations::deleted_at.is_null());
        if !rescaled.is_empty() && select(exists(observed)).get_result(context.conn)? {
            let problem = "This measure has observations in its unit. Start a new measure.";
            return Err(ApiError::field("measures", problem));
        }
        Ok(())
    }

    fn completed(self, given: Given, _: &mut EditContext) -> QueryResult<Self> {
        Ok(self.with_goals_tied(None, given.fields))
    }

    fn revised(self, before: &Self, given: Given, _: &mut EditContext) -> QueryResult<Self> {
        Ok(self.with_goals_tied(Some(before), given.fields))
    }

    fn check_writer(&self, context: &mut EditContext) -> ApiResult<()> {
        if self.case_manager_id == context.user || context.acting_as == ActingAs::School {
            return Ok(());
        }
        Err(Cause::CaseManagerOnly.into())
    }

    /// An author may delete her plan, for example if she wrote it for the wrong student. Once the
    /// school relies on the plan, only an administrator may.
    fn check_trash(&self, id: Uuid, is_deletion: bool, context: &mut EditContext) -> ApiResult<()> {
        if context.acting_as == ActingAs::School {
            return Ok(());
        }
        if self.manager_assigned || is_deletion && self.is_in_schools_use(id, context)? {
            return Err(Cause::PlanReliedOn.into());
        }
        Ok(())
    }

    fn audit(&self, _: Uuid, act: Act<Self>, context: &mut EditContext) -> QueryResult<Vec<Note>> {
        let (words, had_extra_days) = match act {
            Act::Created => (Some("written".into()), false),
            Act::Edited(old) => (self.changes_from(old), old.extra_days > 0),
            Act::Deleted => (Some("deleted".into()), false),
            Act::Restored => (Some("restored".into()), false),
        };
        let name = match self.plan_type {
            PlanType::Iep => "IEP",
            PlanType::Section504 => "504 plan",
        };
        let moves_grades = had_extra_days || self.extra_days > 0;
        Ok(Vec::from_iter(words.map(|words| Note {
            student: Some(self.student_id),
            only_for_school: !moves_grades && context.acting_as == ActingAs::Teacher,
            ..Note::new(AuditAction::PlanChanged, format!("{name}: {words}"))
        })))
    }
}
