//! A run of days over which attendance is counted.

use chrono::{Datelike, Days, NaiveDate};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::clock;
use crate::records::classes::calendar::school_calendar;

/// Without a calendar, a school year begins on the first of this month.
const JULY: u32 = 7;

/// Both days are included.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[schema(as = AttendancePeriod)]
pub struct Period {
    pub from: NaiveDate,
    pub to: NaiveDate,
}

impl Period {
    /// Every date that a record can have.
    pub const ALL: Self = Self {
        from: NaiveDate::from_ymd_opt(1900, 1, 1).unwrap(),
        to: NaiveDate::from_ymd_opt(2200, 12, 31).unwrap(),
    };

    pub fn has(self, date: NaiveDate) -> bool {
        self.from <= date && date <= self.to
    }

    pub fn day(date: NaiveDate) -> Self {
        Self {
            from: date,
            to: date,
        }
    }

    pub fn after_today(conn: &mut PgConnection) -> QueryResult<Self> {
        let today = clock::today(conn)?;
        Ok(Self {
            from: today + Days::new(1),
            ..Self::ALL
        })
    }

    /// All the days before this period.
    pub fn before(self) -> Self {
        Self {
            to: self.from - Days::new(1),
            ..Self::ALL
        }
    }

    /// From the first day of the school's calendar until today.
    pub fn year_so_far(conn: &mut PgConnection) -> QueryResult<Self> {
        let today = clock::today(conn)?;
        let first_day = school_calendar(conn)?
            .and_then(|it| it.span())
            .map(|it| it.0);
        let year = today.year() - i32::from(today.month() < JULY);
        let from = first_day.filter(|first| *first <= today);
        let from = from.or(NaiveDate::from_ymd_opt(year, JULY, 1));
        Ok(Self {
            from: from.unwrap_or(today),
            to: today,
        })
    }
}
