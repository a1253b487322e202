//! When in a day a student joined or left a class. Without it, a student who changes section at noon
//! would be present at her new class's morning roll call.

use chrono::{DateTime, NaiveDate, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::Checks;
use crate::base::db::json_column::json_list;

/// Older ones are dropped.
const KEPT: usize = 40;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = RosterMoment)]
pub struct Moment {
    /// The school's day at that time.
    pub date: NaiveDate,
    pub at: DateTime<Utc>,
    /// False if she left.
    pub joined: bool,
}

json_list! { pub struct Moments(Vec<Moment>); }

impl Moments {
    pub(super) fn validate(&self, checks: &mut Checks) {
        checks.list("moments", &self.0);
    }

    pub(super) fn add(&mut self, moment: Moment) {
        self.0.push(moment);
        self.0.drain(..self.0.len().saturating_sub(KEPT));
    }

    /// For one of her days in the class: whether she was in it when a roll call was taken.
    pub fn was_in_at(&self, date: NaiveDate, taken_at: DateTime<Utc>) -> bool {
        let mut of_day = self.0.iter().filter(|it| it.date == date);
        let latest = of_day.clone().rfind(|it| it.at <= taken_at);
        match latest {
            Some(latest) => latest.joined,
            None => of_day.next().is_none_or(|first| !first.joined),
        }
    }
}
