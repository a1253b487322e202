//! The levels in which a standard is judged. Mirrors `frontend/src/domain/standards/scale.ts`.

use std::collections::HashSet;

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Jsonb;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::Checks;
use crate::base::db::json_column::stored_as_json;

const FIELD: &str = "scale";
const MAX_NAME: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    /// Two to six, from level 1 up.
    pub levels: Vec<ScaleLevel>,
    /// The number of the lowest level that counts as having mastered the standard.
    pub mastery: u8,
}

stored_as_json!(Scale);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ScaleLevel {
    pub name: String,
    /// The cut-off: the lowest percentage with which a score gives this level.
    pub from: Decimal,
}

/// The scale of skills. On a four-point rubric, each point is one level.
impl Default for Scale {
    fn default() -> Self {
        let level = |(name, from): (&str, u8)| ScaleLevel {
            name: name.into(),
            from: from.into(),
        };
        let levels = [
            ("Beginning", 0),
            ("Developing", 50),
            ("Proficient", 75),
            ("Advanced", 90),
        ];
        Self {
            levels: levels.map(level).into(),
            mastery: 3,
        }
    }
}

impl Scale {
    pub fn size(&self) -> u8 {
        u8::try_from(self.levels.len()).unwrap_or(u8::MAX)
    }

    pub fn name_of(&self, level: u8) -> &str {
        let found = self.levels.get(usize::from(level).wrapping_sub(1));
        found.map_or("", |it| &it.name)
    }

    /// Whether the two differ at most in the names of their levels.
    pub fn has_figures_of(&self, other: &Self) -> bool {
        self.with_names_of(other) == *other
    }

    /// Keeps its cut-offs and its mastery level. A scale of another size keeps its names too.
    pub fn with_names_of(&self, other: &Self) -> Self {
        let mut renamed = self.clone();
        if self.size() == other.size() {
            for (level, model) in renamed.levels.iter_mut().zip(&other.levels) {
                level.name.clone_from(&model.name);
            }
        }
        renamed
    }

    /// The level that a percentage gives, once it is rounded to two decimals, as cut-offs are.
    pub fn level_at(&self, percent: Decimal) -> u8 {
        let reached = (1..).zip(&self.levels).filter(|(_, it)| percent >= it.from);
        reached.last().map_or(1, |(level, _)| level)
    }

    pub fn validate(&self, checks: &mut Checks) {
        for level in &self.levels {
            checks
                .text(FIELD, &level.name, MAX_NAME)
                .points(FIELD, level.from);
        }
        let names = HashSet::<_>::from_iter(self.levels.iter().map(|it| it.name.trim()));
        let rises = self.levels.is_sorted_by(|low, high| low.from < high.from)
            && self.levels.first().is_some_and(|it| it.from.is_zero())
            && self.levels.iter().all(|it| it.from <= Decimal::ONE_HUNDRED);
        checks
            .that((2..=6).contains(&self.size()), FIELD, "List 2 to 6 levels.")
            .that(
                names.len() == self.levels.len(),
                FIELD,
                "Give each level its own name.",
            )
            .that(
                rises,
                FIELD,
                "The cut-offs must rise from 0 to at most 100.",
            )
            .that(
                (1..=self.size()).contains(&self.mastery),
                FIELD,
                "Choose one of the levels as mastery.",
            );
    }
}
