//! What makes a plan's goal measurable: from where, to where, and by when.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::checks::{Checks, ITEM, LINE};
use crate::db::json_column::json_list;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum GoalDirection {
    Up,
    Down,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Measure {
    /// Observations name this, so they stay with a goal that is reworded.
    pub(super) id: Uuid,
    /// The goal's wording, as the plan lists it.
    goal: String,
    baseline: Decimal,
    target: Decimal,
    unit: String,
    direction: GoalDirection,
    start_date: NaiveDate,
    target_date: NaiveDate,
}

json_list! {
    pub struct Measures(Vec<Measure>);
}

impl Measure {
    pub fn validate(&self, field: &str, checks: &mut Checks) {
        let leads_to_target = match self.direction {
            GoalDirection::Up => self.baseline < self.target,
            GoalDirection::Down => self.baseline > self.target,
        };
        checks
            .text(field, &self.goal, ITEM)
            .text(field, &self.unit, LINE)
            .points(field, self.baseline)
            .points(field, self.target)
            .day(field, self.start_date)
            .day(field, self.target_date)
            .that(
                leads_to_target,
                field,
                "The direction must lead from the baseline to the target.",
            )
            .that(
                self.start_date < self.target_date,
                field,
                "The target date must follow the start.",
            );
    }
}

impl PartialEq for Measures {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Measures {
    pub fn none() -> Self {
        Self(Vec::new())
    }

    pub fn validate(&self, checks: &mut Checks) {
        checks.list("measures", &self.0);
        for measure in &self.0 {
            measure.validate("measures", checks);
        }
    }
}
