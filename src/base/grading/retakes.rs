//! What several attempts at one piece of work come to. Mirrors
//! `frontend/src/domain/grading/retakes.ts`.

use dashu_ratio::RBig;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::percent::{exact, round};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum CountedAttempt {
    #[default]
    Highest,
    Latest,
    Mean,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct RetakeRule {
    pub counts: CountedAttempt,
    /// The most that a retake can earn, as a percentage of the points possible.
    #[schema(required)]
    pub cap_percent: Option<Decimal>,
}

impl RetakeRule {
    /// The result to show, to two decimals. `None` without an attempt.
    pub fn shown(self, attempts: &[Decimal], points: Decimal) -> Option<Decimal> {
        self.result(attempts, points).map(|it| round(&it, 2))
    }

    /// `attempts` are the scores in order. Work that is worth no points has no cap.
    pub(super) fn result(self, attempts: &[Decimal], points: Decimal) -> Option<RBig> {
        let scores = Vec::from_iter(attempts.iter().copied().map(exact));
        let (first, retakes) = scores.split_first()?;
        let uncapped = self.combine(first.clone(), retakes.iter().cloned());
        let Some(percent) = self.cap_percent.filter(|_| !points.is_zero()) else {
            return Some(uncapped);
        };
        let cap = exact(points) * exact(percent) / RBig::from(100);
        let capped = self.combine(first.clone(), retakes.iter().map(|it| it.min(&cap).clone()));
        // A worse retake can take the result below the first attempt. The cap never does.
        Some(capped.max(uncapped.min(first.clone())))
    }

    fn combine(self, first: RBig, retakes: impl ExactSizeIterator<Item = RBig>) -> RBig {
        let count = RBig::from(retakes.len() + 1);
        match self.counts {
            CountedAttempt::Highest => retakes.fold(first, RBig::max),
            CountedAttempt::Latest => retakes.last().unwrap_or(first),
            CountedAttempt::Mean => retakes.fold(first, |sum, it| sum + it) / count,
        }
    }
}
