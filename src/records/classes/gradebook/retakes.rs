//! A student's later attempts at one assignment.

use std::collections::HashSet;

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::checks::Checks;
use crate::base::db::json_column::json_list;
use crate::records::standards::RubricMarks;

const FIELD: &str = "retakes";
const MAX_RETAKES: usize = 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Retake {
    id: Uuid,
    date: NaiveDate,
    /// Null while its rubric is only partly filled. It does not count until then.
    #[schema(required)]
    score: Option<Decimal>,
    #[serde(default)]
    #[schema(required)]
    rubric_marks: RubricMarks,
}

json_list! {
    pub struct Retakes(Vec<Retake>);
}

/// The first attempt or a retake, once it has a score.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Attempt {
    pub date: NaiveDate,
    pub score: Decimal,
    pub rubric_marks: RubricMarks,
    /// Present on a first attempt that was marked missing. Its score is the credit for missing work.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub missing: bool,
}

impl PartialEq for Retakes {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Retakes {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `first` and then the retakes by date. The first is never dated after a retake, as it would be
    /// if it was scored before its due date. Empty when no retake has a score.
    pub fn after(&self, first: Option<Attempt>) -> Vec<Attempt> {
        let scored = self.0.iter().filter_map(|it| {
            Some(Attempt {
                date: it.date,
                score: it.score?,
                rubric_marks: it.rubric_marks.clone(),
                missing: false,
            })
        });
        let mut attempts = Vec::from_iter(scored);
        attempts.sort_by_key(|it| it.date);
        if let Some((first, next)) = first.zip(attempts.first()) {
            let date = first.date.min(next.date);
            attempts.insert(0, Attempt { date, ..first });
        }
        attempts
    }

    /// These, and those of `other` that they lack.
    pub(super) fn joined_with(mut self, other: Self) -> Self {
        for retake in other.0 {
            let is_same = |it: &Retake| {
                it.id == retake.id || (it.date, it.score) == (retake.date, retake.score)
            };
            if !self.0.iter().any(is_same) {
                self.0.push(retake);
            }
        }
        self
    }

    /// For the audit log, such as `[18 on 2026-10-05]`.
    pub(super) fn in_words(&self) -> Option<String> {
        let attempts = self.after(None);
        let words = |it: &Attempt| format!("{} on {}", it.score.normalize(), it.date);
        let listed = Vec::from_iter(attempts.iter().map(words)).join("; ");
        (!attempts.is_empty()).then(|| format!("[{listed}]"))
    }

    pub(super) fn validate(&self, checks: &mut Checks) {
        for retake in &self.0 {
            checks.day(FIELD, retake.date).points(FIELD, retake.score);
            retake.rubric_marks.validate(FIELD, checks);
        }
        let ids = HashSet::<_>::from_iter(self.0.iter().map(|it| it.id));
        checks
            .that(
                self.0.len() <= MAX_RETAKES,
                FIELD,
                format!("List at most {MAX_RETAKES} retakes."),
            )
            .that(
                ids.len() == self.0.len(),
                FIELD,
                "Give each retake its own id.",
            );
    }
}
