//! The totals stay right when the calendar, the roster or the student changes.

use serde_json::{Value, json};

use super::School;
use crate::support::attendance::{counts, excused, mark, office_mark_id, roll_call};
use crate::support::{Replica, each, ops, wait_until};

impl School {
    fn wait_for_copies(&self) {
        let waiting = || self.app.database.count("office_days WHERE NOT is_copied");
        wait_until("the office's marks are copied", || waiting() == 0);
    }

    fn edit_enrollment(&self, fields: Value) {
        let id = ops::derived_id(self.algebra, self.sam);
        self.ada.save(&[ops::set("enrollment", id, fields)]);
    }
}

#[test]
fn a_closed_day_counts_nowhere_until_it_opens_again() {
    let school = School::open();
    let [closed, to_come] = [-1, 3].map(|days| school.day(days));
    school.take(school.algebra, -2, Value::Null);
    school.take(school.algebra, -1, "absent");
    school.office.mark_day(school.sam, &closed, excused());
    school.office.mark_day(school.sam, &to_come, excused());
    assert_eq!(school.totals(), [2, 1, 1, 0]);
    assert_eq!(school.at_home(&school.pat)["coming"][0]["date"], to_come);

    let snow = json!({"name": "Snow", "start": closed, "end": to_come, "closure": "shift"});
    school.set_days_off(json!([snow]));
    // It was taken offline, before the day was closed.
    school.take(school.biology, -1, "absent");
    assert_eq!(school.totals(), [1, 0, 0, 0]);
    assert_eq!(school.at_home(&school.pat)["coming"], json!([]));
    school.set_days_off(json!([]));
    assert_eq!(school.totals(), [2, 1, 1, 0]);
}

#[test]
fn a_student_who_changes_section_and_back_has_only_her_own_days_in_each() {
    let school = School::open();
    let (sam, algebra) = (school.sam, school.algebra);
    let other = school.ada.add("class", json!({"name": "Algebra 2"}));
    let joining = json!({"classId": other, "studentId": sam, "startedOn": school.day(-3)});
    school
        .ada
        .save(&[ops::set("enrollment", ops::derived_id(other, sam), joining)]);
    school.take(algebra, -5, "absent");
    school.edit_enrollment(json!({"endedOn": school.day(-4)}));
    school.take(other, -5, Value::Null);
    school.take(other, -3, "tardy");
    school.take(algebra, -3, Value::Null);
    school.take(algebra, -2, Value::Null);
    assert_eq!(school.totals(), [2, 1, 0, 1]);

    school.edit_enrollment(json!({"endedOn": null}));
    school.take(algebra, 0, Value::Null);
    assert_eq!(school.totals(), [3, 1, 0, 1]);
    let classes = &school.office.attendance_of(sam)["classes"];
    assert_eq!(counts(&classes[0]["totals"]), [2, 1, 0, 0]);
    assert_eq!(counts(&classes[1]["totals"]), [1, 0, 0, 1]);
}

#[test]
fn the_offices_marks_follow_her_to_a_new_class_and_leave_the_old_one() {
    let school = School::open();
    let (sam, algebra, [past, to_come]) =
        (school.sam, school.algebra, [-1, 5].map(|it| school.day(it)));
    school.take(algebra, -1, "absent");
    school.office.mark_day(sam, &to_come, excused());
    let art = school.bo.add("class", json!({"name": "Art"}));
    school.office.enroll(art, sam);
    school.office.unenroll(algebra, sam);
    school.wait_for_copies();
    assert_eq!(
        Replica::of(&school.bo)[office_mark_id(art, sam, &to_come)]["state"],
        "absent"
    );

    // Her former teacher still hears of the past. A later `endedOn` tells her nothing new.
    school.office.mark_day(sam, &past, excused());
    let tab = Replica::of(&school.ada);
    assert!(tab[office_mark_id(algebra, sam, &to_come)]["state"].is_null());
    assert_eq!(tab[office_mark_id(algebra, sam, &past)]["excused"], true);
    school.edit_enrollment(json!({"endedOn": school.day(50)}));
    school
        .office
        .mark_day(sam, &to_come, json!({"state": "present"}));
    school.office.mark_day(sam, &school.day(6), excused());
    let tab = Replica::of(&school.ada);
    assert!(tab[office_mark_id(algebra, sam, &to_come)]["state"].is_null());
    assert!(!tab.has(office_mark_id(algebra, sam, &school.day(6))));
}

#[test]
fn a_withdrawal_ends_her_days_and_a_return_leaves_a_gap_unless_it_mends_a_mistake() {
    let school = School::open();
    for days in [-6, -4, -2] {
        school.take(school.algebra, days, "absent");
    }
    school.office.withdraw(school.sam, &school.day(-4));
    assert_eq!(school.totals(), [1, 1, 0, 0]);
    school.office.readmit(school.sam);
    assert_eq!(school.totals(), [3, 3, 0, 0]);

    school.office.withdraw(school.sam, &school.day(-4));
    let path = format!("/api/admin/students/{}/readmission", school.sam);
    let readmission = json!({"restoreClasses": true, "enteredOn": school.day(-2)});
    school.office.done("POST", &path, readmission);
    assert_eq!(school.totals(), [2, 2, 0, 0]);

    school.office.withdraw(school.sam, &school.day(-2));
    let earlier = "UPDATE enrollments SET ended_at = now() - interval '4 days'";
    school.app.database.execute(earlier);
    school.take(school.algebra, -1, Value::Null);
    school.office.readmit(school.sam);
    school.take(school.algebra, 0, Value::Null);
    assert_eq!(school.totals(), [2, 1, 0, 0]);
}

#[test]
fn a_merge_keeps_the_days_of_both_and_none_between_them() {
    let school = School::open();
    let (sam, algebra) = (school.sam, school.algebra);
    school.take(algebra, -8, "absent");
    school.edit_enrollment(json!({"endedOn": school.day(-8)}));
    school.take(algebra, -5, Value::Null);
    let double = school.admin.add_student("Sam");
    let enrollees = json!({"studentIds": [double], "startedOn": school.day(-3)});
    school
        .admin
        .post(&format!("/api/admin/classes/{algebra}/students"), enrollees);
    let [late, both] = [-3, -2].map(|days| school.day(days));
    school.ada.save(&[
        roll_call(algebra, &late),
        mark(algebra, double, &late, "tardy"),
    ]);
    school
        .office
        .mark_day(sam, &both, ops::with(excused(), "note", "Flu"));
    school
        .office
        .mark_day(double, &both, json!({"state": "absent", "note": "Called"}));
    let audited = school.audit();
    assert_eq!(school.totals(), [2, 2, 1, 0]);

    let guardians = json!([{"guardianId": school.pat.user_id, "confirm": true}]);
    let merges = json!({"merges": [{"studentIds": [sam, double], "guardians": guardians}]});
    school.admin.done("POST", "/api/admin/merges", merges);
    assert_eq!(school.totals(), [3, 2, 1, 1]);
    let latest = &school.office.attendance_of(sam)["days"][0];
    assert_eq!(latest["office"]["mark"]["note"], "Called\nFlu");
    assert_eq!(
        Replica::of(&school.ada)[office_mark_id(algebra, sam, &both)]["excused"],
        true
    );
    assert_eq!(school.audit().len(), audited.len());

    // It was typed offline, under the id that the merge retired.
    school.ada.save(&[mark(algebra, double, &late, "absent")]);
    assert_eq!(school.totals(), [3, 3, 1, 0]);
}

#[test]
fn a_teacher_cannot_destroy_or_hide_the_schools_attendance() {
    let school = School::open();
    let club = school.ada.add("class", json!({"name": "Club"}));
    school.ada.save(&[ops::enrol(club, school.sam)]);
    school
        .ada
        .save(&[ops::set("class", club, json!({"skipsAttendance": true}))]);
    school.take(club, 0, "absent");
    school.ada.refused(&ops::delete("class", club));
    school.ada.refused(&ops::set(
        "class",
        school.algebra,
        json!({"skipsAttendance": true}),
    ));
}

#[test]
fn a_student_who_enters_next_week_has_no_days_until_then() {
    let school = School::open();
    let kim = school.admin.add_student("Kim");
    let entry = json!({"name": "Kim", "details": {"enteredOn": school.day(7)}});
    school
        .office
        .done("PUT", &format!("/api/admin/students/{kim}"), entry);
    school.office.enroll(school.algebra, kim);
    school.take(school.algebra, 0, Value::Null);
    assert_eq!(counts(&school.office.attendance_of(kim)["totals"]), [0; 4]);
}

#[test]
fn a_rollover_cannot_be_undone_once_the_new_year_has_attendance() {
    let school = School::open();
    school.take(school.algebra, -50, "absent");
    let last =
        json!({"id": "y", "name": "Year", "start": school.day(-300), "end": school.day(-40)});
    school.admin.put(
        "/api/admin/calendar",
        json!({"terms": [last], "daysOff": []}),
    );
    let next = json!({"id": "n", "name": "Next", "start": school.day(-2), "end": school.day(200)});
    let year = json!({"terms": [next], "daysOff": [], "lastGradeLevel": "12"});
    assert_eq!(school.admin.post("/api/admin/rollover", year).status, 200);
    let class = school.ada.add("class", json!({"name": "Geometry"}));
    school.admin.enroll(class, school.sam);
    school.take(class, 0, "tardy");

    assert_eq!(counts(&school.at_home(&school.pat)["totals"]), [1, 0, 0, 1]);
    let record = school
        .admin
        .get(&format!("/api/students/{}/record", school.sam));
    assert_eq!(
        counts(&record.json["earlierAttendance"]["totals"]),
        [1, 1, 0, 0]
    );
    let undoing = school.admin.post("/api/admin/rollover/undo", json!({}));
    undoing.assert_error(409, "conflict");
}

#[test]
fn on_the_day_of_a_move_she_is_in_the_roll_calls_that_had_her() {
    let school = School::open();
    let (sam, today) = (school.sam, school.day(0));
    let other = school.ada.add("class", json!({"name": "Algebra 2"}));
    school.take(school.algebra, 0, "absent");
    school.take(other, 0, Value::Null);
    for class in [school.algebra, school.biology] {
        school.office.unenroll(class, sam);
    }
    school.office.enroll(other, sam);
    school.take(school.biology, 0, Value::Null);
    assert_eq!(school.totals(), [1, 1, 0, 0]);
    let classes = || each(&school.office.attendance_of(sam)["classes"], "name");
    assert_eq!(classes(), json!(["Algebra"]));

    school.ada.save(&[mark(other, sam, &today, Value::Null)]);
    assert_eq!(classes(), json!(["Algebra", "Algebra 2"]));
}
