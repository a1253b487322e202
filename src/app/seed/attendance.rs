//! An invented teacher's attendance up to yesterday, and her seating charts.

use chrono::{Datelike, NaiveDate};
use diesel::prelude::*;
use rand::Rng;
use serde_json::json;
use uuid::Uuid;

use super::classroom::{Classroom, Pupil, times_of};
use super::script::{Script, days_from_today};
use crate::accounts::RecordKeeper;
use crate::admin::attendance::OfficeMarking;
use crate::base::error::ApiResult;
use crate::base::ids::UserId;
use crate::records::attendance::{AttendanceState, OfficeEntry};

const DESKS_IN_A_ROW: usize = 6;
/// The seat of the one student in each class who is often absent.
const OFTEN_ABSENT: usize = 6;

/// The latest first.
fn past_school_days() -> impl Iterator<Item = NaiveDate> {
    let days = (1..).map(|ago| days_from_today(-ago));
    days.filter(|day| day.weekday().num_days_from_monday() < 5)
}

pub fn add_attendance(script: &mut Script, classes: &[Classroom], days: u8) {
    if days == 0 {
        return;
    }
    for (class, period) in classes.iter().zip(1..) {
        add_seating(script, class);
        let (start, end) = times_of(period);
        for date in past_school_days().take(days.into()) {
            let roll = json!({
                "classId": class.id, "date": date, "meeting": 0, "startsAt": start, "endsAt": end,
            });
            script.add("rollCall", roll);
            for (seat, pupil) in class.pupils.iter().enumerate() {
                let absent_in_100 = if seat == OFTEN_ABSENT { 20 } else { 3 };
                match script.rng.random_range(0..100) {
                    luck if luck < absent_in_100 => mark(script, class.id, pupil, date, "absent"),
                    98.. => mark(script, class.id, pupil, date, "tardy"),
                    _ => {}
                }
            }
        }
    }
}

/// The two default codes have the names of their states.
fn mark(script: &mut Script, class: Uuid, pupil: &Pupil, date: NaiveDate, state: &str) {
    let mark = json!({
        "classId": class, "studentId": pupil.id, "date": date, "meeting": 0,
        "state": state, "code": state,
    });
    script.add_for_student("attendanceMark", mark);
}

fn add_seating(script: &mut Script, class: &Classroom) {
    let mut desks = Vec::new();
    for (seat, pupil) in class.pupils.iter().enumerate() {
        let (id, x, y) = (
            seat.to_string(),
            seat % DESKS_IN_A_ROW,
            seat / DESKS_IN_A_ROW,
        );
        desks.push(json!({"id": id, "x": x, "y": y}));
        let place = json!({"classId": class.id, "studentId": pupil.id, "desk": id});
        script.add_for_student("seatPlace", place);
    }
    script.add("seatingChart", json!({"classId": class.id, "desks": desks}));
}

/// The office excuses the last school day of one student in each class.
pub fn add_excuses(conn: &mut PgConnection, by: UserId, classes: &[Classroom]) -> ApiResult<()> {
    let day = past_school_days().next().unwrap_or(days_from_today(0));
    let marking = OfficeMarking {
        student_ids: classes.iter().map(|class| class.pupils[0].id).collect(),
        first_day: day,
        last_day: day,
        with_weekends: false,
        mark: Some(OfficeEntry {
            state: Some(AttendanceState::Absent),
            excused: true,
            code: Some("excusedAbsence".into()),
            arrived_at: None,
            left_at: None,
            note: Some("Sample note: at the dentist.".into()),
        }),
        seen: None,
        replace: false,
    };
    let office = RecordKeeper {
        id: by,
        lists_by_last_name: false,
        is_administrator: false,
    };
    marking.carry_out(conn, office).map(drop)
}
