//! The inputs of the grade arithmetic: a class's rules and one student's work.

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::RetakeRule;

/// The default is the mean of the percentages, with no drops, penalties or floor.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Policy {
    pub method: Method,
    /// A category that is not listed has no weight and no drops.
    pub categories: Vec<Category>,
    pub missing_percent: Decimal,
    pub floor_percent: Option<Decimal>,
    pub late: Option<LateRule>,
    pub retakes: RetakeRule,
    /// The terms' weights. If empty, all work is graded together, whatever its term.
    pub terms: Vec<TermRule>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct TermRule {
    pub weight: Decimal,
    /// A percentage that stands in place of the term's own.
    #[serde(rename = "override")]
    pub overridden: Option<Decimal>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = GradeMethod)]
pub enum Method {
    #[default]
    Average,
    Points,
    Weighted,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Category {
    pub name: String,
    /// Used by the weighted method only. Weights need not add up to 100.
    #[serde(default)]
    pub weight: Decimal,
    #[serde(default)]
    pub drop_lowest: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct LateRule {
    pub percent_per_day: Decimal,
    /// The penalty stops at this percentage of the points possible.
    #[serde(default)]
    pub floor_percent: Decimal,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Work {
    pub category: String,
    /// The index of its term in `Policy::terms`.
    #[serde(default)]
    pub term: usize,
    pub points: Decimal,
    /// `None` is blank, which is not the same as zero.
    pub score: Option<Decimal>,
    /// The score of each attempt in order, if there was a retake. They then stand in for `score`.
    #[serde(default)]
    pub attempt_scores: Vec<Decimal>,
    pub mark: Option<Mark>,
    #[serde(default)]
    pub days_late: u32,
    #[serde(default)]
    pub never_drop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Mark {
    Excused,
    Missing,
}
