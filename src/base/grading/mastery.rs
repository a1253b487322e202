//! A student's mastery of one standard, from her evidence. Mirrors
//! `frontend/src/domain/standards/mastery.ts`.

use dashu_ratio::RBig;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::percent::{exact, round};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum MasteryMethod {
    Latest,
    Highest,
    Mean,
    Mode,
    Decaying,
    Weighted,
    Times,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct MasteryRule {
    pub method: MasteryMethod,
    /// For `decaying` and `weighted`: the percentage that the newest piece of evidence takes.
    pub weight: u8,
    /// For `times`: how many pieces must reach the scale's mastery level.
    pub times: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
pub struct Mastery {
    /// Rounded to two decimals.
    pub value: Decimal,
    /// `value` rounded half up. Levels count from 1.
    pub level: u8,
}

impl Default for MasteryRule {
    fn default() -> Self {
        Self {
            method: MasteryMethod::Decaying,
            weight: 65,
            times: 2,
        }
    }
}

impl MasteryRule {
    /// `levels` are oldest first. `None` without evidence, or without enough of it for `times`.
    pub fn apply(self, levels: &[u8], mastery_level: u8) -> Option<Mastery> {
        let value = round(&self.unrounded(levels, mastery_level)?, 2);
        let level = u8::try_from(round(&exact(value), 0)).ok()?;
        Some(Mastery { value, level })
    }

    fn unrounded(self, levels: &[u8], mastery_level: u8) -> Option<RBig> {
        let (&last, earlier) = levels.split_last()?;
        match self.method {
            MasteryMethod::Latest => Some(last.into()),
            MasteryMethod::Highest => levels.iter().max().map(|level| RBig::from(*level)),
            MasteryMethod::Mean => mean(levels),
            MasteryMethod::Mode => {
                let count = |level: &&u8| levels.iter().filter(|it| it == level).count();
                // Of several that are equally frequent, `max_by_key` gives the last.
                let most_frequent = levels.iter().max_by_key(count);
                most_frequent.map(|level| RBig::from(*level))
            }
            MasteryMethod::Decaying => {
                let each = levels.iter().map(|level| RBig::from(*level));
                each.reduce(|before, next| self.blend(before, next))
            }
            MasteryMethod::Weighted => Some(match mean(earlier) {
                Some(before) => self.blend(before, last.into()),
                None => last.into(),
            }),
            MasteryMethod::Times => {
                let mut reached = levels.to_vec();
                reached.retain(|level| *level >= mastery_level);
                mean(&reached).filter(|_| reached.len() >= usize::from(self.times))
            }
        }
    }

    fn blend(self, before: RBig, newest: RBig) -> RBig {
        let share = RBig::from(self.weight) / RBig::from(100);
        before * (RBig::ONE - &share) + newest * share
    }
}

fn mean(levels: &[u8]) -> Option<RBig> {
    let sum: usize = levels.iter().map(|level| usize::from(*level)).sum();
    (!levels.is_empty()).then(|| RBig::from(sum) / RBig::from(levels.len()))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn mastery_cases() {
        let text = match std::env::var("MASTERY_CASES") {
            Ok(path) if !path.is_empty() => std::fs::read_to_string(path).unwrap(),
            _ => include_str!("../../../tests/fixtures/mastery-cases.json").to_owned(),
        };
        let cases: Vec<Value> = serde_json::from_str(&text).unwrap();
        assert!(!cases.is_empty());
        for case in cases {
            let number = |value: &Value| value.as_u64().map(|it| u8::try_from(it).unwrap());
            let (given, default) = (&case["rule"], MasteryRule::default());
            let method = Option::deserialize(&given["method"]).unwrap();
            let rule = MasteryRule {
                method: method.unwrap_or(default.method),
                weight: number(&given["weight"]).unwrap_or(default.weight),
                times: number(&given["times"]).unwrap_or(default.times),
            };
            let mut evidence = case["evidence"].as_array().unwrap().clone();
            evidence.sort_by_key(|it| it["date"].to_string());
            let levels = Vec::from_iter(evidence.iter().filter_map(|it| number(&it["level"])));
            let shown = rule
                .apply(&levels, number(&given["mastery"]).unwrap_or(3))
                .map(|it| json!({"twoDecimals": it.value.to_string(), "level": it.level}));
            assert_eq!(json!(shown), case["expected"], "{}", case["name"]);
        }
    }
}
