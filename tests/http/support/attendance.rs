//! Taking attendance, as a teacher and as the office.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Answer, Client, ops};

pub const OFFICE_MARKS: &str = "/api/admin/attendance/marks";

fn keyed(student: Uuid, name: &str) -> Uuid {
    ops::derived_id(Uuid::new_v5(&Uuid::NAMESPACE_URL, name.as_bytes()), student)
}

/// The day's first meeting, without times.
pub fn roll_call(class: Uuid, date: &str) -> Value {
    let fields = json!({"classId": class, "date": date, "meeting": 0});
    ops::set("rollCall", Uuid::new_v4(), fields)
}

pub fn mark_id(class: Uuid, student: Uuid, date: &str) -> Uuid {
    keyed(student, &format!("attendanceMark/{class}/{date}/0"))
}

pub fn mark(class: Uuid, student: Uuid, date: &str, state: impl Into<Value>) -> Value {
    let fields = json!({
        "classId": class, "studentId": student, "date": date, "meeting": 0, "state": state.into(),
    });
    ops::set("attendanceMark", mark_id(class, student, date), fields)
}

pub fn office_mark_id(class: Uuid, student: Uuid, date: &str) -> Uuid {
    keyed(student, &format!("officeMark/{class}/{date}"))
}

pub fn excused() -> Value {
    json!({"state": "absent", "excused": true})
}

/// `[recorded, absent, excused, tardy]`.
pub fn counts(totals: &Value) -> [u64; 4] {
    ["recorded", "absent", "excused", "tardy"].map(|name| totals[name].as_u64().unwrap())
}

impl Client {
    pub fn put(&self, path: &str, body: Value) -> Answer {
        self.send("PUT", path, &body.to_string())
    }

    /// Replaces any mark that the office has made.
    #[track_caller]
    pub fn mark_day(&self, student: Uuid, date: &str, mark: Value) {
        let marking = json!({
            "studentIds": [student], "firstDay": date, "lastDay": date, "mark": mark, "replace": true,
            "withWeekends": true,
        });
        let answer = self.put(OFFICE_MARKS, marking);
        assert_eq!(answer.status, 200, "{}", answer.text);
    }

    /// Of all years.
    pub fn attendance_of(&self, student: Uuid) -> Value {
        let path = format!("/api/admin/students/{student}/attendance?from=2000-01-01");
        self.get(&path).json
    }
}
