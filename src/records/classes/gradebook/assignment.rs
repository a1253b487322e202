//! A piece of work set for a class.

use chrono::NaiveDate;
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Attachments, Grade, GradeRules};
use crate::base::audit::{AuditAction, Differences, Note};
use crate::base::checks::{Checks, LINE, PROSE};
use crate::base::db::schema::{assignments, grades};
use crate::base::db::text_enum::text_enum;
use crate::base::error::ApiResult;
use crate::base::ids::{AssignmentId, ClassId};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::classes::roster::Class;
use crate::records::standards::{AssignmentRubric, ClassStandard, StandardTag, StandardTags};
use crate::sync::{Act, EditContext, Home, Kind, Operation, stored_in};

text_enum! {
    #[derive(strum::Display)]
    #[serde(rename_all = "lowercase")]
    #[strum(serialize_all = "lowercase")]
    pub enum AssignmentType { Homework, Quiz, Test, Project, Participation }
}

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = assignments, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct Assignment {
    class_id: ClassId,
    pub title: String,
    #[serde(rename = "type")]
    pub assignment_type: AssignmentType,
    /// Zero makes the assignment extra credit.
    pub total_points: Decimal,
    pub due_date: NaiveDate,
    /// Its grades are kept from families until the teacher releases them.
    #[serde(default)]
    pub held: bool,
    /// The id of a category in the class's rules. Null means the one that `type` names.
    category: Option<String>,
    #[serde(default)]
    pub never_drop: bool,
    /// For a copy of an assignment, the id of the original. All copies share it.
    origin_id: Option<Uuid>,
    /// What to do. Families read this and the attachments, even while the grades are held.
    pub instructions: Option<String>,
    #[serde(default)]
    pub attachments: Attachments,
    /// Each score is evidence for these. The class gets a copy of any that it lacks.
    #[serde(default)]
    pub standards: StandardTags,
    pub rubric: Option<AssignmentRubric>,
}

stored_in!(Assignment, assignments);

impl Kind for Assignment {
    const NAME: &str = "assignment";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const FIXED: &[&str] = &["classId"];
    const ADDED_TO: &[&str] = &["attachments", "standards"];

    fn validate(&self, checks: &mut Checks) {
        checks
            .text("title", &self.title, LINE)
            .points("totalPoints", self.total_points)
            .optional_text("category", self.category.as_deref(), 100)
            .optional_text("instructions", self.instructions.as_deref(), PROSE)
            .day("dueDate", self.due_date);
        self.attachments.validate(checks);
        self.standards.validate("standards", checks);
        if let Some(AssignmentRubric(rubric)) = &self.rubric {
            checks.text("rubric", &rubric.title, LINE);
            rubric.validate_criteria("rubric", checks);
        }
    }

    fn follow_ups(
        &self,
        _: Uuid,
        _: Option<&Self>,
        context: &mut EditContext,
    ) -> QueryResult<Vec<Operation>> {
        ClassStandard::copies_for(self.class_id, self.tags(), context)
    }

    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        let attached = before.map(|it| &it.attachments);
        self.attachments
            .check_added(attached, context.conn, context.user)
    }

    const FREE_OF_LOCKS: &[&str] = &["held", "originId", "instructions", "attachments"];

    fn check_unlocked(&self, context: &mut EditContext) -> ApiResult<()> {
        Class::load(context.conn, self.class_id)?.check_unlocked(self.due_date)
    }

    /// Audits a change only if the assignment has grades, since until then it affects nobody's
    /// grade.
    fn audit(&self, id: Uuid, act: Act<Self>, context: &mut EditContext) -> QueryResult<Vec<Note>> {
        let words = match act {
            Act::Created => None,
            Act::Edited(old) => {
                let rules = Class::load(context.conn, self.class_id)?.rules;
                self.changes_from(old, &rules.unwrap_or_default())
            }
            Act::Deleted => Some("deleted".into()),
            Act::Restored => Some("restored".into()),
        };
        let Some(words) = words else {
            return Ok(Vec::new());
        };
        let graded: i64 = grades::table
            .filter(grades::assignment_id.eq(id))
            .filter(Grade::has_result())
            .count()
            .get_result(context.conn)?;
        let text = match graded {
            0 => return Ok(Vec::new()),
            1 => format!("{words} (1 grade)"),
            _ => format!("{words} ({graded} grades)"),
        };
        Ok(vec![Note {
            assignment: Some(AssignmentId(id)),
            ..Note::new(AuditAction::AssignmentChanged, text)
        }])
    }
}

impl Assignment {
    fn changes_from(&self, old: &Self, rules: &GradeRules) -> Option<String> {
        let category = |it: &Self| {
            let id = it.category_id();
            let listed = rules.categories.iter().find(|each| each.id == id);
            listed.map_or(id, |each| each.name.clone())
        };
        let total = |it: &Self| it.total_points.normalize();
        let criteria = |it: &Self| it.rubric.as_ref().map(|it| it.0.criteria.all().to_vec());
        let drops = ("never dropped", "may be dropped");
        Differences::default()
            .value("total", total(old), total(self))
            .value("due date", old.due_date, self.due_date)
            .value("category", category(old), category(self))
            .flag(old.never_drop, self.never_drop, drops)
            .flag(old.held, self.held, ("held", "released"))
            .that(old.standards != self.standards, "standards changed")
            .that(criteria(old) != criteria(self), "rubric changed")
            .words()
    }

    /// Its own tags, and those of its rubric's criteria.
    pub fn tags(&self) -> impl Iterator<Item = &StandardTag> {
        let criteria = self.rubric.iter().flat_map(|it| it.0.criteria.all());
        let of_criteria = criteria.flat_map(|it| it.standards.iter());
        self.standards.iter().chain(of_criteria)
    }

    pub fn category_id(&self) -> String {
        let of_type = || self.assignment_type.to_string();
        self.category.clone().unwrap_or_else(of_type)
    }
}
