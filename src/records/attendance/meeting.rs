//! One student at one meeting: the teacher's mark, and what the office's makes of it. Mirrors
//! `frontend/src/domain/attendance/meeting.ts`.

use super::AttendanceState::{self, Absent, Present, Tardy};
use super::{AttendanceMark, OfficeEntry, RollCall};

/// What a meeting without times weighs against the day's others.
const USUAL_MINUTES: u32 = 45;

/// A meeting whose attendance was taken.
pub struct Taken {
    pub roll: RollCall,
    /// The place of its date among the ledger's.
    pub day: usize,
    pub minutes: u32,
    /// Sorts a day's meetings. Those without a time come last.
    pub order: u32,
}

impl Taken {
    pub fn new(roll: RollCall, day: usize) -> Self {
        let start = roll.starts_at.as_deref().and_then(minutes_into_day);
        let end = roll.ends_at.as_deref().and_then(minutes_into_day);
        let length = start.zip(end).map(|(start, end)| end - start);
        Self {
            minutes: length.unwrap_or(USUAL_MINUTES),
            order: start.unwrap_or(u32::MAX),
            roll,
            day,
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
    pub fn new(
        taken: &'a Taken,
        mark: Option<&'a AttendanceMark>,
        office: Option<&OfficeEntry>,
    ) -> Self {
        let offices = office.and_then(|it| Some((state_by_office(it, &taken.roll)?, it.excused)));
        let teachers = mark.and_then(|it| Some((it.state?, it.excused)));
        let (state, excused) = offices.or(teachers).unwrap_or((Present, false));
        Self {
            taken,
            mark,
            state,
            excused,
            by_office: offices.is_some(),
        }
    }
}

/// `None` where the office's mark says nothing of this meeting.
fn state_by_office(office: &OfficeEntry, roll: &RollCall) -> Option<AttendanceState> {
    if office.state.is_some() {
        return office.state;
    }
    let start = roll.starts_at.as_deref().filter(|_| !roll.whole_day);
    let Some((start, end)) = start.zip(roll.ends_at.as_deref()) else {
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
            let found = state_by_office(&case.office, &roll);
            assert_eq!(found, case.expected, "{}", case.name);
        }
    }
}
