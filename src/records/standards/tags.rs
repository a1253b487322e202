//! How assignments, lessons, rubric criteria and plan goals name standards.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::checks::{Checks, ITEM, LINE};
use crate::base::db::json_column::json_list;
use crate::base::ids::SkillId;

/// Names a standard or a skill. It carries the wording too, so that it can be read where no class
/// has a copy of the standard, as on a plan.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StandardTag {
    pub id: SkillId,
    pub code: Option<String>,
    pub name: String,
}

json_list! {
    pub struct StandardTags(Vec<StandardTag>);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GoalStandard {
    /// One of the plan's `goalIds`.
    goal_id: Uuid,
    standard: StandardTag,
}

json_list! {
    pub struct GoalStandards(Vec<GoalStandard>);
}

impl StandardTag {
    fn validate(&self, field: &str, checks: &mut Checks) {
        checks
            .optional_text(field, self.code.as_deref(), LINE)
            .text(field, &self.name, ITEM);
    }
}

impl StandardTags {
    pub fn iter(&self) -> impl Iterator<Item = &StandardTag> {
        self.0.iter()
    }

    pub fn names(&self, standard: SkillId) -> bool {
        self.iter().any(|tag| tag.id == standard)
    }

    pub fn validate(&self, field: &str, checks: &mut Checks) {
        checks.list(field, &self.0);
        for tag in &self.0 {
            tag.validate(field, checks);
        }
    }
}

impl PartialEq for StandardTags {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl PartialEq for GoalStandards {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl GoalStandards {
    pub fn validate(&self, checks: &mut Checks) {
        checks.list("goalStandards", &self.0);
        for each in &self.0 {
            each.standard.validate("goalStandards", checks);
        }
    }
}
