//! A filled rubric, and the score that it gives. Mirrors `frontend/src/domain/rubrics/marks.ts`.

use std::collections::HashSet;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::rubric::{MAX_CRITERIA, MAX_ID};
use super::{Criterion, Rubric};
use crate::base::checks::{Checks, ITEM};
use crate::base::db::json_column::json_list;
use crate::base::grading::Percent;

/// What a student was given for one criterion. It holds its own numbers, so that an edit of the
/// rubric cannot change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RubricMark {
    pub criterion_id: String,
    /// Null while there is only a comment.
    #[schema(required)]
    pub points: Option<Decimal>,
    /// The points of the criterion's best rating when the mark was given.
    pub out_of: Decimal,
    #[schema(required)]
    pub comment: Option<String>,
}

json_list! {
    pub struct RubricMarks(Vec<RubricMark>);
}

impl PartialEq for RubricMarks {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl RubricMarks {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The points given for a criterion, and the points that were possible.
    pub(super) fn given_for(&self, criterion: &Criterion) -> Option<(Decimal, Decimal)> {
        let mark = self.0.iter().find(|it| it.criterion_id == criterion.id)?;
        Some((mark.points?, mark.out_of))
    }

    /// The rubric's share of the assignment's points, to two decimals. Work that is worth no points
    /// gets the rubric's own. `None` until every criterion is marked.
    pub fn score(&self, rubric: &Rubric, total_points: Decimal) -> Option<Decimal> {
        let (mut earned, mut possible) = (Decimal::ZERO, Decimal::ZERO);
        for criterion in rubric.criteria.all() {
            let (points, out_of) = self.given_for(criterion)?;
            earned += points;
            possible += out_of;
        }
        if total_points.is_zero() {
            return Some(earned);
        }
        Percent::of(earned, possible).map(|it| it.share_of(total_points))
    }

    pub fn validate(&self, field: &str, checks: &mut Checks) {
        for mark in &self.0 {
            let fits = !mark.out_of.is_zero() && mark.points.is_none_or(|it| it <= mark.out_of);
            checks
                .text(field, &mark.criterion_id, MAX_ID)
                .points(field, mark.points)
                .points(field, mark.out_of)
                .that(fits, field, "Give at most the criterion's points.")
                .optional_text(field, mark.comment.as_deref(), ITEM);
        }
        let criteria = HashSet::<_>::from_iter(self.0.iter().map(|it| &it.criterion_id));
        checks
            .that(
                criteria.len() == self.0.len(),
                field,
                "Mark each criterion once.",
            )
            // A mark stays when its criterion is removed, so there can be more than a rubric has.
            .that(
                self.0.len() <= 2 * MAX_CRITERIA,
                field,
                "There are too many marks.",
            );
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn rubric_cases() {
        let text = include_str!("../../../tests/fixtures/rubric-cases.json");
        for case in serde_json::from_str::<Vec<Value>>(text).unwrap() {
            let rubric = Rubric::deserialize(&case["rubric"]).unwrap();
            let marks = RubricMarks::deserialize(&case["marks"]).unwrap();
            let total = serde_json::from_value(case["totalPoints"].clone()).unwrap();
            let score = json!(marks.score(&rubric, total)).as_f64();
            assert_eq!(score, case["score"].as_f64(), "{}", case["name"]);
        }
    }
}
