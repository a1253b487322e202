//! What the school requires of a sign-in. The gate applies it when one starts, and every request
//! applies it again, so a new rule or a new role holds at once.

use chrono::{DateTime, NaiveTime, TimeDelta, Utc};
use chrono_tz::Tz;
use diesel::prelude::*;

use super::role::{Ability, Role};
use crate::base::db::schema::installation;
use crate::base::db::text_enum::text_enum;
use crate::base::error::{ApiResult, Cause};

const DAY: TimeDelta = TimeDelta::hours(24);
/// Required sign-ins end at this hour of the school's night, so that none ends during a lesson.
const NIGHT: TimeDelta = TimeDelta::hours(3);
/// Someone who signs in just before that hour is not signed out at it.
const SHORTEST: TimeDelta = TimeDelta::hours(1);

text_enum! {
    /// Who must have a second factor.
    #[serde(rename_all = "lowercase")]
    pub enum SecondFactorRule { Optional, Administrators, Staff }
}

#[derive(Queryable, Selectable)]
#[diesel(table_name = installation)]
pub struct Policy {
    pub provider_required: bool,
    pub second_factor_rule: SecondFactorRule,
    time_zone: String,
}

impl Policy {
    pub fn load(conn: &mut PgConnection) -> QueryResult<Self> {
        installation::table.select(Self::as_select()).first(conn)
    }

    pub fn needs_provider(&self, role: Role) -> bool {
        self.provider_required && role.may(Ability::WorkAtSchool)
    }

    pub fn needs_second_factor(&self, role: Role) -> bool {
        match self.second_factor_rule {
            SecondFactorRule::Optional => false,
            SecondFactorRule::Administrators => role.may(Ability::Administer),
            SecondFactorRule::Staff => role.may(Ability::WorkAtSchool),
        }
    }

    /// Call it before making an account with a password, which could otherwise never sign in.
    pub fn allow_password(&self, role: Role) -> ApiResult<()> {
        if self.needs_provider(role) {
            return Err(Cause::ProviderRequired.into());
        }
        Ok(())
    }

    /// Until when a sign-in may last, given when the provider last vouched for it. That is in the
    /// far past if it may not go on at all, and in the far future if there is no limit.
    pub fn limit(
        &self,
        role: Role,
        has_second_factor: bool,
        vouched_at: Option<DateTime<Utc>>,
    ) -> DateTime<Utc> {
        if self.needs_second_factor(role) && !has_second_factor {
            return DateTime::<Utc>::MIN_UTC;
        }
        if !self.needs_provider(role) {
            return DateTime::<Utc>::MAX_UTC;
        }
        let zone = self.time_zone.parse().unwrap_or(Tz::UTC);
        vouched_at.map_or(DateTime::<Utc>::MIN_UTC, |at| next_night(at, zone))
    }
}

/// The next 3:00 on the school's clock, and at most a day after `start`.
fn next_night(start: DateTime<Utc>, zone: Tz) -> DateTime<Utc> {
    let clock = (start + SHORTEST).with_timezone(&zone).naive_local();
    let night = (clock - NIGHT).date().and_time(NaiveTime::MIN) + DAY + NIGHT;
    // A clock change can skip 3:00, and then the day's limit is the only one.
    let night = night.and_local_timezone(zone).earliest();
    night.map_or(start + DAY, |it| it.to_utc().min(start + DAY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_required_sign_in_ends_in_the_schools_night_and_within_a_day() {
        for (start, end) in [
            ("2026-01-15T07:30:00-06:00", "2026-01-16T03:00:00-06:00"),
            ("2026-01-15T23:50:00-06:00", "2026-01-16T03:00:00-06:00"),
            ("2026-01-16T01:00:00-06:00", "2026-01-16T03:00:00-06:00"),
            ("2026-01-16T02:55:00-06:00", "2026-01-17T02:55:00-06:00"),
            ("2026-03-07T08:00:00-06:00", "2026-03-08T03:00:00-05:00"),
            // This night has 25 hours.
            ("2026-10-31T03:30:00-05:00", "2026-11-01T02:30:00-06:00"),
        ] {
            let found = next_night(start.parse().unwrap(), Tz::America__Chicago);
            assert_eq!(found, end.parse::<DateTime<Utc>>().unwrap(), "{start}");
        }
    }
}
