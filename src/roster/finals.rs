//! A teacher's last word on a student: for a term or the whole course, a grade and a comment.

use std::collections::HashSet;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::checks::{Checks, PROSE};
use crate::db::json_column::json_list;

const MAX_PERCENT: u8 = 200;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Final {
    /// A term's id, or null for the whole course.
    pub term: Option<String>,
    /// Stands in place of the grade that is worked out.
    pub percent: Option<Decimal>,
    /// For the report card.
    pub comment: Option<String>,
}

json_list! { pub struct Finals(Vec<Final>); }

impl Finals {
    pub fn none() -> Self {
        Self(Vec::new())
    }

    pub fn of(&self, term: Option<&str>) -> Option<&Final> {
        self.0.iter().find(|it| it.term.as_deref() == term)
    }

    pub fn override_for(&self, term: Option<&str>) -> Option<Decimal> {
        self.of(term)?.percent
    }

    pub fn iter(&self) -> impl Iterator<Item = &Final> {
        self.0.iter()
    }

    pub fn validate(&self, checks: &mut Checks) {
        for Final {
            term,
            percent,
            comment,
        } in &self.0
        {
            let fits = percent.is_none_or(|it| it <= MAX_PERCENT.into());
            checks
                .that(fits, "finals", format!("Use 0 to {MAX_PERCENT}."))
                .points("finals", *percent)
                .optional_text("finals", term.as_deref(), 100)
                .optional_text("finals", comment.as_deref(), PROSE);
        }
        let terms = HashSet::<_>::from_iter(self.0.iter().map(|it| &it.term));
        checks.list("finals", &self.0).that(
            terms.len() == self.0.len(),
            "finals",
            "List each term once.",
        );
    }
}
