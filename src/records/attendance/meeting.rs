//! One student at one meeting: the teacher's mark, and what the office's makes of it. Mirrors
//! `frontend/src/domain/attendance/meeting.ts`.

use std::sync::Arc;

use chrono::{DateTime, NaiveDate, Utc};

use super::AttendanceState::{self, Absent, Present, Tardy};
use super::{AttendanceMark, OfficeEntry, RollCall};
use crate::base::ids::ClassId;

/// What a meeting without times weighs against the day's others.
const USUAL_MINUTES: u32 = 45;

/// A roll call without its date.
#[derive(PartialEq)]
pub struct Slot {
    pub class_id: ClassId,
    pub meeting: i16,
    pub whole_day: bool,
    pub starts_at: Option<String>,
    pub ends_at: Option<String>,
    pub minutes: u32,
    /// Sorts a day's meetings. Those without a time come last.
    pub order: u32,
}

impl Slot {
    pub fn new(roll: RollCall) -> Self {
        let start = roll.starts_at.as_deref().and_then(minutes_into_day);
        let end = roll.ends_at.as_deref().and_then(minutes_into_day);
        let length = start.zip(end).map(|(start, end)| end - start);
        Self {
            class_id: roll.class_id,
            meeting: roll.meeting,
            whole_day: roll.whole_day,
            starts_at: roll.starts_at,
            ends_at: roll.ends_at,
            minutes: length.unwrap_or(USUAL_MINUTES),
            order: start.unwrap_or(u32::MAX),
        }
    }
}

/// A meeting whose attendance was taken.
#[derive(Clone)]
pub struct Taken {
    pub date: NaiveDate,
    /// When the roll call was submitted.
    pub at: DateTime<Utc>,
    pub slot: Arc<Slot>,
}

/// What is counted of a class's mark.
#[derive(Clone)]
pub struct Mark {
    pub date: NaiveDate,
    pub meeting: i16,
    pub state: Option<AttendanceState>,
    pub excused: bool,
    /// The whole record, unless the ledger is only for totals.
    pub stored: Option<Box<AttendanceMark>>,
}

impl Mark {
    pub fn new(stored: AttendanceMark) -> Self {
        Self {
            date: stored.date,
            meeting: stored.meeting,
            state: stored.state,
            excused: stored.excused,
            stored: Some(Box::new(stored)),
        }
    }
}

fn minutes_into_day(time: &str) -> Option<u32> {
    let (hours, minutes) = time.split_once(':')?;
    Some(hours.parse::<u32>().ok()? * 60 + minutes.parse::<u32>().ok()?)
}

#[derive(Clone, Copy)]
pub struct Attended<'a> {
    pub taken: &'a Taken,
    /// The teacher's, which is kept even where the office's stands over it.
    pub mark: Option<&'a AttendanceMark>,
    pub state: AttendanceState,
    pub excused: bool,
    /// Whether `state` comes from the office.
    pub by_office: bool,
}

impl<'a> Attended<'a> {
    pub fn new(taken: &'a Taken, mark: Option<&'a Mark>, office: Option<&OfficeEntry>) -> Self {
        let offices = office.and_then(|it| Some((state_by_office(it, &taken.slot)?, it.excused)));
        let teachers = mark.and_then(|it| Some((it.state?, it.excused)));
        let (state, excused) = offices.or(teachers).unwrap_or((Present, false));
        Self {
            taken,
            mark: mark.and_then(|it| it.stored.as_deref()),
            state,
            excused,
            by_office: offices.is_some(),
        }
    }
}

/// `None` where the office's mark says nothing of this meeting.
fn state_by_office(office: &OfficeEntry, slot: &Slot) -> Option<AttendanceState> {
    if office.state.is_some() {
        return office.state;
    }
    let start = slot.starts_at.as_deref().filter(|_| !slot.whole_day);
    let Some((start, end)) = start.zip(slot.ends_at.as_deref()) else {
        // Without an end, nobody can say that she missed all of it.
        let arrived = office.late_arrival()?;
        return start.is_none_or(|it| it < arrived).then_some(Tardy);
    };
    let arrived = office.arrived_at.as_deref();
    let came_during = arrived.is_some_and(|it| start < it && it < end);
    let state = if came_during { Tardy } else { Absent };
    office.is_away_at(start).then_some(state)
}

#[cfg(test)]
mod tests {
    use serde::Deserialize;
    use serde_json::{Value, json};
    use uuid::Uuid;

    use super::*;

    #[derive(Deserialize)]
    struct Case {
        name: String,
        roll: Value,
        office: OfficeEntry,
        expected: Option<AttendanceState>,
    }

    #[test]
    fn office_cases() {
        let text = include_str!("../../../tests/fixtures/office-mark-cases.json");
        for mut case in serde_json::from_str::<Vec<Case>>(text).unwrap() {
            case.roll["classId"] = json!(Uuid::nil());
            case.roll["date"] = json!("2026-09-11");
            case.roll["meeting"] = json!(0);
            let roll = serde_json::from_value(case.roll).unwrap();
            let found = state_by_office(&case.office, &Slot::new(roll));
            assert_eq!(found, case.expected, "{}", case.name);
        }
    }
}
