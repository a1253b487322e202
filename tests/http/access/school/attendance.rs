//! The attendance of the access table's school.

use chrono::{Days, Utc};
use serde_json::json;
use uuid::Uuid;

use super::School;
use crate::support::attendance::{excused, mark, roll_call};
use crate::support::{Gradebook, ops};

impl School {
    /// The absent student is in a class whose roster no route in the table changes. Otherwise the
    /// job that copies the office's marks could change tables between two requests.
    pub(super) fn keep_attendance(&mut self, book: &Gradebook) {
        let [admin, owner, linked] =
            ["admin", "owner", "linked"].map(|it| self.callers[it].clone());
        let day = (Utc::now().date_naive() - Days::new(2)).to_string();
        let student = admin.add_student("Zulu Absent");
        let class = owner.add("class", json!({"name": "Zoology"}));
        admin.enroll(class, student);
        self.app.link_guardian(student, &linked, None);
        for (class, student) in [(class, student), (book.class, book.student)] {
            let mut absence = mark(class, student, &day, "absent");
            absence["set"]["note"] = json!("MARK-NOTE");
            owner.save(&[roll_call(class, &day), absence]);
        }
        admin.mark_day(student, &day, ops::with(excused(), "note", "OFFICE-NOTE"));
        let id = Uuid::new_v4();
        let report = json!({"studentId": student, "firstDay": day, "lastDay": day, "reason": "FAMILYS-REASON"});
        linked.done("PUT", &format!("/api/family/absence-reports/{id}"), report);

        self.name("absentee", student);
        self.name("absentees_class", class);
        self.name("absence_report", id);
        self.name("absent_on", day);
        self.name(
            "attendance_settings",
            admin.get("/api/attendance/settings").json,
        );
    }
}
