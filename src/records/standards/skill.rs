//! A skill that a teacher tracks, beside the four built-in ones.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::{Checks, LINE, PROSE};
use crate::base::db::schema::skills;
use crate::base::db::text_enum::text_enum;
use crate::base::ids::SpaceId;
use crate::billing::Feature;
use crate::sync::{Home, Kind, stored_in};

/// The space of the built-in skills. It has no members, so nobody can change them.
pub(super) const BUILT_IN: SpaceId = SpaceId(uuid::Uuid::nil());

text_enum! {
    pub enum SkillCategory {
        #[serde(rename = "Critical Thinking")]
        CriticalThinking,
        #[serde(rename = "Problem Solving")]
        ProblemSolving,
        Communication,
        Collaboration,
    }
}

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = skills)]
#[serde(rename_all = "camelCase")]
pub struct Skill {
    name: String,
    category: SkillCategory,
    description: String,
}

stored_in!(Skill, skills);

impl Kind for Skill {
    const NAME: &str = "skill";
    const HOME: Home = Home::Teacher;
    const FEATURE: Feature = Feature::ProgressMonitoring;

    fn validate(&self, checks: &mut Checks) {
        checks
            .text("name", &self.name, LINE)
            .text("description", &self.description, PROSE);
    }
}
