//! The date and time in the school's time zone.

use chrono::{NaiveDate, Utc};
use chrono_tz::Tz;
use diesel::prelude::*;

use crate::base::db::schema::installation;

pub fn time_zone(conn: &mut PgConnection) -> QueryResult<Tz> {
    let name: String = installation::table
        .select(installation::time_zone)
        .first(conn)?;
    Ok(name.parse().unwrap_or(Tz::UTC))
}

pub fn today(conn: &mut PgConnection) -> QueryResult<NaiveDate> {
    Ok(Utc::now().with_timezone(&time_zone(conn)?).date_naive())
}

/// The time on the school's clock, such as `08:05`.
pub fn time_of_day(conn: &mut PgConnection) -> QueryResult<String> {
    let now = Utc::now().with_timezone(&time_zone(conn)?);
    Ok(now.format("%H:%M").to_string())
}
