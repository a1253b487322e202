//! From a day's meetings to the day's state, and from days to totals. Mirrors
//! `frontend/src/domain/attendance/rules.ts`.

use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::AttendanceSettings;
use crate::base::db::text_enum::text_enum;

text_enum! {
    #[derive(PartialOrd, Ord, strum::Display)]
    #[serde(rename_all = "lowercase")]
    #[strum(serialize_all = "lowercase")]
    pub enum AttendanceState { Present, Tardy, Absent }
}

use AttendanceState::{Absent, Present, Tardy};

/// A student is chronically absent when she has missed one day in this many.
const CHRONIC_ONE_IN: u32 = 10;

/// `taken` has the minutes and the state of each meeting whose attendance was taken, in order.
/// `None` when nothing was recorded.
pub fn state_of_day(
    office: Option<AttendanceState>,
    taken: impl IntoIterator<Item = (u32, AttendanceState)>,
    settings: &AttendanceSettings,
) -> Option<AttendanceState> {
    if office.is_some() {
        return office;
    }
    let (mut first, mut all, mut missed) = (None, 0, 0);
    for (minutes, state) in taken {
        first = first.or(Some(state));
        all += minutes;
        if state == Absent {
            missed += minutes;
        }
    }
    let is_absent = missed * 100 > all * u32::from(settings.absent_above_percent);
    match first? {
        _ if is_absent => Some(Absent),
        Present => Some(Present),
        Tardy | Absent => Some(Tardy),
    }
}

/// Counts of days, of one student or of many.
#[derive(Clone, Copy, Default, Serialize, ToSchema)]
#[schema(as = AttendanceTally)]
pub struct Tally {
    /// The days on which attendance was taken, or that the office marked.
    pub recorded: u32,
    /// Excused or not.
    pub absent: u32,
    /// How many of the absent days are excused.
    pub excused: u32,
    /// Excused or not.
    pub tardy: u32,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct AttendanceTotals {
    #[serde(flatten)]
    pub days: Tally,
    /// The recorded days that are not absent, as a percentage with one decimal.
    #[schema(required)]
    pub rate: Option<Decimal>,
    pub chronic: bool,
}

impl Tally {
    pub fn count(&mut self, state: Option<AttendanceState>, is_excused: bool) {
        self.recorded += u32::from(state.is_some());
        self.absent += u32::from(state == Some(Absent));
        self.excused += u32::from(state == Some(Absent) && is_excused);
        self.tardy += u32::from(state == Some(Tardy));
    }

    pub fn add(&mut self, other: Self) {
        self.recorded += other.recorded;
        self.absent += other.absent;
        self.excused += other.excused;
        self.tardy += other.tardy;
    }

    /// Rounded half up.
    pub fn rate(self) -> Option<Decimal> {
        let (recorded, absent) = (i64::from(self.recorded), i64::from(self.absent));
        let tenths = ((recorded - absent) * 2000 + recorded).checked_div(2 * recorded)?;
        Some(Decimal::new(tenths, 1))
    }

    /// For one student's days.
    pub fn totals(self, settings: &AttendanceSettings) -> AttendanceTotals {
        let has_enough_days = self.recorded >= settings.chronic_from_days.into();
        AttendanceTotals {
            days: self,
            rate: self.rate(),
            chronic: has_enough_days && self.absent * CHRONIC_ONE_IN >= self.recorded,
        }
    }
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::{Value, json};

    use super::*;

    #[derive(Deserialize)]
    struct Case {
        name: String,
        days: Vec<CaseDay>,
        expected: Value,
    }

    #[derive(Deserialize)]
    struct CaseDay {
        meetings: Vec<CaseMeeting>,
        office: Option<AttendanceState>,
    }

    #[derive(Deserialize)]
    struct CaseMeeting {
        minutes: u32,
        state: Option<AttendanceState>,
    }

    #[test]
    fn attendance_cases() {
        let text = match std::env::var("ATTENDANCE_CASES") {
            Ok(path) => std::fs::read_to_string(path).unwrap(),
            Err(_) => include_str!("../../../tests/fixtures/attendance-cases.json").into(),
        };
        let cases: Vec<Case> = serde_json::from_str(&text).unwrap();
        assert!(!cases.is_empty());
        let settings = AttendanceSettings::default();
        for case in cases {
            let mut tally = Tally::default();
            let mut days = Vec::new();
            for day in &case.days {
                let meetings = day.meetings.iter();
                let taken = meetings.filter_map(|it| Some((it.minutes, it.state?)));
                let state = state_of_day(day.office, taken, &settings);
                tally.count(state, false);
                days.push(state);
            }
            let totals = tally.totals(&settings);
            let found = json!({
                "days": days,
                "recorded": tally.recorded,
                "absent": tally.absent,
                "tardy": tally.tardy,
                "rate": totals.rate.map(|rate| rate.to_string()),
                "chronic": totals.chronic,
            });
            assert_eq!(found, case.expected, "{}", case.name);
        }
    }

    #[test]
    fn a_school_can_set_both_thresholds() {
        let settings = AttendanceSettings {
            absent_above_percent: 25,
            chronic_from_days: 2,
            ..AttendanceSettings::default()
        };
        let day = state_of_day(None, [(90, Present), (45, Absent)], &settings);
        assert_eq!(day, Some(Absent));
        let mut tally = Tally::default();
        tally.count(day, false);
        assert!(!tally.totals(&settings).chronic);
        tally.count(Some(Present), false);
        assert!(tally.totals(&settings).chronic);
    }
}
