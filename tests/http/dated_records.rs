//! The rules of check-ins, skill levels and follow-ups, and the stored rows that break them.

use chrono::{Days, Utc};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::ops::{self, with};
use crate::support::samples::{self, BUILT_IN_SKILL};
use crate::support::{App, Client, Gradebook, Replica};

fn in_days(days: u64) -> String {
    (Utc::now().date_naive() + Days::new(days)).to_string()
}

#[track_caller]
fn assert_refused(teacher: &Client, op: &Value, field: &str) {
    let result = teacher.refused(op);
    assert!(result["fields"][field].is_string(), "{op} gave {result}");
}

#[test]
fn an_opt_out_stops_new_check_ins_for_every_teacher_and_leaves_the_earlier_ones() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let opt_out = |skips| ops::set("student", book.student, json!({"skipsCheckIns": skips}));
    let fields = json!({"studentId": book.student, "mood": 2, "date": "2026-09-11"});
    let earlier = bo.add("checkIn", fields.clone());
    ada.save(&[opt_out(true)]);

    let another = ops::set("checkIn", Uuid::new_v4(), fields.clone());
    assert_refused(&bo, &another, "studentId");
    let moved = ops::set("checkIn", earlier, json!({"date": "2026-09-14"}));
    assert_refused(&bo, &moved, "studentId");
    bo.save(&[
        ops::set("checkIn", earlier, json!({"mood": 3, "notes": "Tired"})),
        ops::delete("checkIn", earlier),
        ops::restore("checkIn", earlier),
    ]);

    ada.save(&[opt_out(false)]);
    bo.add("checkIn", fields);
}

#[test]
fn a_skill_level_in_the_future_is_refused_and_a_stored_one_is_not_current() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    let student = Gradebook::create(&ada).student;
    let level = |level: &str, date: String| json!({"studentId": student, "skillId": BUILT_IN_SKILL, "level": level, "date": date});
    let slip = ada.add("progressRecord", level("Advanced", in_days(1)));
    for id in [slip, Uuid::new_v4()] {
        let op = ops::set("progressRecord", id, level("Advanced", in_days(365)));
        assert_refused(&ada, &op, "date");
    }

    app.database
        .execute("UPDATE progress_records SET date = date + 365");
    ada.save(&[ops::set("progressRecord", slip, json!({"notes": "Kept"}))]);
    ada.add("progressRecord", level("Developing", in_days(0)));
    let seen = ada
        .get(&format!("/api/students/{student}/family-preview"))
        .json;
    assert_eq!(seen["skills"][0]["level"], "Developing");
    let report = head.get("/api/admin/reports/skills").json;
    assert_eq!(report[0]["levels"], json!([0, 1, 0, 0]));
}

#[test]
fn a_follow_up_cannot_precede_its_contact_and_a_stored_one_can_be_completed() {
    let app = App::start();
    let ada = app.teacher("ada");
    let contact = samples::communication(Gradebook::create(&ada).student);
    let id = ada.add("communication", contact.clone());
    let edit = |fields| ops::set("communication", id, fields);
    let early = with(contact, "followUpDate", "2026-09-01");
    for op in [
        ops::set("communication", Uuid::new_v4(), early),
        edit(json!({"followUpDate": "2026-09-01"})),
        edit(json!({"date": "2026-09-19"})),
    ] {
        assert_refused(&ada, &op, "followUpDate");
    }
    ada.save(&[edit(json!({"date": "2026-09-18"}))]);

    app.database
        .execute("UPDATE communications SET follow_up_date = date - 7");
    ada.save(&[edit(json!({"status": "Completed"}))]);
}

#[test]
fn a_check_in_that_waited_offline_is_older_than_one_typed_since() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let fields = json!({"studentId": book.student, "mood": 2, "date": "2026-09-11"});
    let (prompt, waited) = (ada.add("checkIn", fields.clone()), Uuid::new_v4());
    ada.save(&[ops::with(
        ops::set("checkIn", waited, fields),
        "age",
        3_600_000,
    )]);
    let stored = Replica::of(&ada);
    assert!(stored[waited]["createdAt"].as_str() < stored[prompt]["createdAt"].as_str());
}
