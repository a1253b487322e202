//! How a class's grades are worked out and shown. Mirrors `frontend/src/domain/grading/rules.ts`.

use std::collections::HashSet;

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Jsonb;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::Checks;
use crate::base::db::json_column::stored_as_json;
use crate::base::grading::{LateRule, MasteryRule, Method, Percent, RetakeRule};

const FIELD: &str = "rules";
const MAX_NAME: usize = 100;
const MAX_LETTER: usize = 20;
const MAX_DROPS: u8 = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct GradeRules {
    pub method: Method,
    pub categories: Vec<GradeCategory>,
    pub missing_percent: Decimal,
    pub floor_percent: Option<Decimal>,
    pub late: Option<LateRule>,
    /// The letter scale, from the highest band down. The last starts at 0, and is the failing
    /// grade.
    pub letters: Vec<LetterBand>,
    pub decimals: u8,
    /// One weight for each term. If the count does not match, the terms weigh the same. Null means
    /// that all work is graded together, whatever its term.
    pub term_weights: Option<Vec<Decimal>>,
    pub retakes: RetakeRule,
    /// How a student's evidence for a standard becomes her level.
    pub mastery: MasteryRule,
    /// Whether the class is graded by standards alone. It then has no percentage and no letter.
    pub by_standards: bool,
}

stored_as_json!(GradeRules);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct GradeCategory {
    /// Assignments refer to this by their `category`, or by their `type` if that is null.
    pub id: String,
    pub name: String,
    pub weight: Decimal,
    pub drop_lowest: u8,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct LetterBand {
    pub letter: String,
    pub from: Decimal,
}

/// A grade as its class shows it.
pub struct Shown {
    /// Rounded to the number of decimals that the class shows.
    pub percent: Decimal,
    pub letter: String,
    pub passes: bool,
}

impl Default for GradeRules {
    fn default() -> Self {
        let category = |name: &str| GradeCategory {
            id: name.to_lowercase(),
            name: name.into(),
            weight: 20.into(),
            drop_lowest: 0,
        };
        let band = |(letter, from): (&str, u8)| LetterBand {
            letter: letter.into(),
            from: from.into(),
        };
        Self {
            method: Method::Average,
            categories: ["Homework", "Quiz", "Test", "Project", "Participation"]
                .map(category)
                .into(),
            missing_percent: Decimal::ZERO,
            floor_percent: None,
            late: None,
            letters: [("A", 90), ("B", 80), ("C", 70), ("D", 60), ("F", 0)]
                .map(band)
                .into(),
            decimals: 0,
            term_weights: None,
            retakes: RetakeRule::default(),
            mastery: MasteryRule::default(),
            by_standards: false,
        }
    }
}

impl GradeRules {
    /// The letter follows the rounded number, so that it never contradicts what is shown.
    pub fn show(&self, grade: &Percent) -> Shown {
        let percent = grade.round(self.decimals.into());
        let band = self.letters.iter().find(|band| percent >= band.from);
        Shown {
            percent,
            letter: band.map(|it| it.letter.clone()).unwrap_or_default(),
            passes: band.is_some_and(|it| !it.from.is_zero()),
        }
    }

    pub fn validate(&self, checks: &mut Checks) {
        let late = self
            .late
            .iter()
            .flat_map(|it| [it.percent_per_day, it.floor_percent]);
        let percentages = (late.chain(self.floor_percent).chain([self.missing_percent]))
            .chain(self.retakes.cap_percent)
            .chain(self.categories.iter().map(|it| it.weight))
            .chain(self.letters.iter().map(|it| it.from))
            .chain(self.term_weights.iter().flatten().copied());
        for percent in percentages {
            let is_in_range = (Decimal::ZERO..=Decimal::ONE_HUNDRED).contains(&percent);
            checks
                .that(is_in_range, FIELD, "Use percentages from 0 to 100.")
                .points(FIELD, percent);
        }
        checks
            .that(self.decimals <= 2, FIELD, "Show at most two decimals.")
            .that(
                (1..=99).contains(&self.mastery.weight),
                FIELD,
                "Give the newest evidence a weight from 1 to 99.",
            )
            .that(
                (1..=10).contains(&self.mastery.times),
                FIELD,
                "Ask for mastery 1 to 10 times.",
            )
            .list(FIELD, self.term_weights.as_deref().unwrap_or_default());
        self.validate_categories(checks);
        self.validate_letters(checks);
    }

    fn validate_categories(&self, checks: &mut Checks) {
        for GradeCategory {
            id,
            name,
            drop_lowest,
            ..
        } in &self.categories
        {
            checks
                .text(FIELD, id, MAX_NAME)
                .text(FIELD, name, MAX_NAME)
                .that(
                    *drop_lowest <= MAX_DROPS,
                    FIELD,
                    format!("Drop at most {MAX_DROPS}."),
                );
        }
        let ids = HashSet::<_>::from_iter(self.categories.iter().map(|it| &it.id));
        checks
            .list(FIELD, &self.categories)
            .that(!ids.is_empty(), FIELD, "List at least one category.")
            .that(
                ids.len() == self.categories.len(),
                FIELD,
                "Give each category its own id.",
            );
    }

    fn validate_letters(&self, checks: &mut Checks) {
        for band in &self.letters {
            checks.text(FIELD, &band.letter, MAX_LETTER);
        }
        let falls = self
            .letters
            .is_sorted_by(|upper, lower| upper.from > lower.from);
        let ends_at_zero = self.letters.last().is_some_and(|it| it.from.is_zero());
        let is_scale = self.letters.len() >= 2 && falls && ends_at_zero;
        checks.list(FIELD, &self.letters).that(
            is_scale,
            FIELD,
            "List two or more letters, from the highest down to 0.",
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_letter_follows_the_number_shown() {
        let percent = Percent::of(119.into(), 200.into()).unwrap();
        for (decimals, letter, passes) in [(0, "D", true), (1, "F", false)] {
            let shown = GradeRules {
                decimals,
                ..GradeRules::default()
            }
            .show(&percent);
            assert_eq!((shown.letter.as_str(), shown.passes), (letter, passes));
        }
    }
}
