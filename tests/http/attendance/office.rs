//! The day's list, the office's marks and the settings.

use serde_json::{Value, json};

use super::School;
use crate::live::Tab;
use crate::support::attendance::{OFFICE_MARKS, counts, excused, mark, mark_id, roll_call};
use crate::support::{Gradebook, Replica, each, ops};

const SETTINGS: &str = "/api/admin/attendance/settings";

impl School {
    fn list(&self, date: &str) -> Value {
        self.office
            .get(&format!("/api/admin/attendance/day?date={date}"))
            .json
    }

    /// Counted from today, as `day` is. It is at least a week ago.
    fn past_monday(&self) -> i64 {
        let is_monday = |days: &i64| {
            let date: chrono::NaiveDate = self.day(*days).parse().unwrap();
            chrono::Datelike::weekday(&date) == chrono::Weekday::Mon
        };
        (-20..-13).find(is_monday).unwrap()
    }

    pub fn change_settings(&self, change: impl FnOnce(&mut Value)) -> crate::support::Answer {
        let mut settings = self.admin.get("/api/attendance/settings").json;
        change(&mut settings);
        self.admin.put(SETTINGS, json!({"settings": settings}))
    }
}

#[test]
fn the_list_says_who_went_missing_and_which_classes_are_awaited() {
    let school = School::open();
    let monday = school.past_monday();
    let date = school.day(monday);
    let private = Gradebook::create(&school.ada);
    let absence = mark(private.class, private.student, &date, "absent");
    school.ada.save(&[roll_call(private.class, &date), absence]);
    let mut tab = Tab::open(&school.office);
    school.take(school.algebra, monday, Value::Null);
    assert!(tab.hears("attendance"));

    let list = school.list(&date);
    assert_eq!(
        each(&list["classes"], "name"),
        json!(["Biology", "Algebra"])
    );
    assert_eq!(each(&list["classes"], "isAwaited"), json!([true, false]));
    assert_eq!(
        (&list["enrolled"], &list["students"]),
        (&json!(1), &json!([]))
    );

    school.take(school.biology, monday, "absent");
    let list = school.list(&date);
    assert_eq!(each(&list["students"], "hasGoneMissing"), json!([true]));
    assert_eq!(counts(&list["tally"]), [1, 0, 0, 0]);
    school.office.mark_day(
        school.sam,
        &date,
        json!({"leftAt": "09:45", "excused": true}),
    );
    let entry = &school.list(&date)["students"][0];
    assert_eq!(
        (&entry["hasGoneMissing"], &entry["isOut"]),
        (&json!(false), &json!(true))
    );
}

#[test]
fn a_late_arrival_is_tardy_unless_she_missed_most_of_the_day() {
    let school = School::open();
    for (days, time) in [(-3, "08:20"), (-2, "09:45")] {
        school.take(school.algebra, days, "absent");
        school.take(school.biology, days, Value::Null);
        school
            .office
            .mark_day(school.sam, &school.day(days), json!({"arrivedAt": time}));
    }
    school
        .office
        .mark_day(school.sam, &school.day(-1), json!({"arrivedAt": "08:20"}));
    assert_eq!(school.totals(), [3, 1, 0, 2]);
}

#[test]
fn daily_attendance_is_the_day_and_covers_her_other_classes() {
    let school = School::open();
    let date = school.day(school.past_monday());
    school.change_settings(|it| it["daily"] = json!(true));
    let path = |class| format!("/api/admin/classes/{class}/attendance");
    let absent = json!([{"studentId": school.sam, "code": "absent"}]);
    let roll = |marks: Value| json!({"date": date, "meeting": 0, "marks": marks});
    school
        .office
        .done("PUT", &path(school.algebra), roll(absent));
    assert_eq!(
        each(&school.list(&date)["classes"], "isAwaited"),
        json!([false, false])
    );
    let stored = Replica::of(&school.ada);
    assert_eq!(
        stored[mark_id(school.algebra, school.sam, &date)]["state"],
        "absent"
    );

    school
        .office
        .done("PUT", &path(school.biology), roll(json!([])));
    school.change_settings(|it| it["daily"] = json!(false));
    assert_eq!(school.totals(), [1, 1, 0, 0]);
    let unseen = roll(json!([{"studentId": school.sam, "code": "tardy"}]));
    school
        .office
        .put(&path(school.algebra), unseen)
        .assert_error(409, "conflict");
    let outsider = roll(json!([{"studentId": school.admin.add_student("Kim"), "code": "tardy"}]));
    school
        .office
        .put(&path(school.algebra), outsider)
        .assert_names("studentId");
}

#[test]
fn a_run_of_days_skips_days_off_and_replaces_no_mark_unseen() {
    let school = School::open();
    let day = |after_monday| school.day(school.past_monday() + after_monday);
    school.set_days_off(json!([{"name": "Break", "start": day(1), "end": day(1)}]));
    let marking = |first, last, mark: Value| json!({"studentIds": [school.sam], "firstDay": day(first), "lastDay": day(last), "mark": mark});
    let send = |body| school.office.put(OFFICE_MARKS, body);
    assert_eq!(send(marking(0, 7, excused())).json, json!({"days": 5}));
    assert_eq!(send(marking(0, 7, excused())).status, 200);

    let trip = marking(
        7,
        7,
        json!({"state": "present", "excused": true, "code": "activity"}),
    );
    send(trip.clone()).assert_error(409, "conflict");
    let seen = &school.office.attendance_of(school.sam)["days"][0]["office"]["markedAt"];
    assert_eq!(send(ops::with(trip, "seen", seen.clone())).status, 200);
    assert_eq!(school.totals(), [5, 4, 4, 0]);

    let private = Gradebook::create(&school.ada).student;
    for (body, field) in [
        (marking(1, 1, excused()), "firstDay"),
        (marking(5, 5, excused()), "firstDay"),
        (marking(3, 2, excused()), "lastDay"),
        (marking(0, 1000, excused()), "lastDay"),
        (marking(8, 8, json!({})), "state"),
        (marking(8, 8, json!({"leftAt": "25:00"})), "leftAt"),
        (
            ops::with(marking(8, 8, excused()), "studentIds", json!([private])),
            "studentIds",
        ),
    ] {
        send(body).assert_names(field);
    }
}

#[test]
fn a_saved_code_keeps_its_meaning_and_is_retired_when_left_out() {
    let school = School::open();
    let field = "codes[2].state";
    school
        .change_settings(|it| it["codes"][2]["excused"] = json!(false))
        .assert_names(field);
    school
        .change_settings(|it| it["codes"][0]["retired"] = json!(true))
        .assert_names("codes");
    let saved = school.change_settings(|it| drop(it["codes"].as_array_mut().unwrap().pop()));
    assert_eq!(
        each(&saved.json["codes"], "retired"),
        json!([false, false, false, false, true])
    );

    let stale = ops::with(saved.json.clone(), "daily", true);
    let body = json!({"settings": stale, "seen": ops::with(saved.json, "makeUpDays", 3)});
    school
        .admin
        .put(SETTINGS, body)
        .assert_error(409, "conflict");
}
