//! Attendance: what is stored, what is refused, and that every reader gets one total.

mod changes;
mod families;
mod office;

use chrono::{TimeDelta, Timelike, Utc};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::attendance::{counts, excused, mark, mark_id, office_mark_id, roll_call};
use crate::support::{App, Client, Replica, ops};

/// A school with one student, Sam, who has been in Ada's Algebra and Bo's Biology all year.
struct School {
    admin: Client,
    office: Client,
    ada: Client,
    bo: Client,
    /// Sam's confirmed guardian.
    pat: Client,
    algebra: Uuid,
    biology: Uuid,
    sam: Uuid,
    /// The school's clock is set so that it is about noon, and no test meets midnight.
    hours_from_utc: i64,
    app: App,
}

impl School {
    fn open() -> Self {
        Self::on(App::start())
    }

    fn on(app: App) -> Self {
        let hours_from_utc = 12 - i64::from(Utc::now().hour());
        let zone = format!("Etc/GMT{:+}", -hours_from_utc);
        let setting = format!("UPDATE installation SET time_zone = '{zone}'");
        app.database.execute(&setting);
        let (admin, ada, bo) = (app.administrator(), app.teacher("ada"), app.teacher("bo"));
        let school = Self {
            office: app.office(&admin),
            pat: app.parent("pat"),
            algebra: ada.add("class", json!({"name": "Algebra"})),
            biology: bo.add("class", json!({"name": "Biology"})),
            sam: admin.add_student("Sam"),
            hours_from_utc,
            admin,
            ada,
            bo,
            app,
        };
        school.set_days_off(json!([]));
        for class in [school.algebra, school.biology] {
            school.admin.enroll(class, school.sam);
        }
        school.app.link_guardian(school.sam, &school.pat, None);
        school
    }

    /// Counted from the school's today.
    fn day(&self, days: i64) -> String {
        let moment = Utc::now() + TimeDelta::hours(self.hours_from_utc + 24 * days);
        moment.date_naive().to_string()
    }

    fn set_days_off(&self, days_off: Value) {
        let year =
            json!({"id": "y", "name": "Year", "start": self.day(-100), "end": self.day(100)});
        let calendar = json!({"terms": [year], "daysOff": days_off});
        assert_eq!(self.admin.put("/api/admin/calendar", calendar).status, 200);
    }

    /// Takes one class's attendance from 08:00 to 09:30, or Biology's from 10:00 to 10:45.
    fn take(&self, class: Uuid, days: i64, sams_state: impl Into<Value>) {
        let (teacher, start, end) = match class == self.biology {
            true => (&self.bo, "10:00", "10:45"),
            false => (&self.ada, "08:00", "09:30"),
        };
        let (date, state) = (self.day(days), sams_state.into());
        let mut roll = roll_call(class, &date);
        (roll["set"]["startsAt"], roll["set"]["endsAt"]) = (json!(start), json!(end));
        let marks = (!state.is_null()).then(|| mark(class, self.sam, &date, state));
        teacher.save(&Vec::from_iter([roll].into_iter().chain(marks)));
    }

    fn at_home(&self, guardian: &Client) -> Value {
        guardian.get("/api/family/children").json[0]["attendance"].take()
    }

    /// Sam's `[recorded, absent, excused, tardy]`, after checking that every reader gets the same.
    #[track_caller]
    fn totals(&self) -> [u64; 4] {
        let kept = self.office.attendance_of(self.sam);
        let home = self.at_home(&self.pat);
        let record = self
            .admin
            .get(&format!("/api/students/{}/record", self.sam));
        let report = self.office.get("/api/admin/attendance/report").json;
        assert_eq!(home["totals"], kept["totals"]);
        assert_eq!(home["classes"], kept["classes"]);
        assert_eq!(record.json["attendance"]["totals"], kept["totals"]);
        let students = report["students"].as_array().unwrap();
        let reported = students
            .iter()
            .find(|it| it["student"]["id"] == json!(self.sam));
        let totals = counts(&kept["totals"]);
        assert_eq!(reported.map_or([0; 4], |it| counts(&it["totals"])), totals);
        totals
    }

    fn audit(&self) -> Vec<String> {
        let mut lines = self.admin.audit_lines("");
        lines.retain(|line| line.contains("mark from"));
        lines
    }
}

#[test]
fn a_day_follows_from_the_meetings_that_were_taken() {
    let school = School::open();
    let School {
        algebra, biology, ..
    } = school;
    assert_eq!(school.totals(), [0; 4]);
    for (days, first, second) in [
        (-4, json!(null), json!(null)),
        (-3, json!("absent"), json!(null)),
        (-2, json!(null), json!("absent")),
        (-1, json!("tardy"), json!(null)),
    ] {
        school.take(algebra, days, first);
        school.take(biology, days, second);
    }
    // A mark whose meeting was never taken counts nowhere.
    school
        .ada
        .save(&[mark(algebra, school.sam, &school.day(-9), "absent")]);
    assert_eq!(school.totals(), [4, 1, 0, 1]);
    assert_eq!(school.app.database.count("attendance_marks"), 4);

    let classes = &school.office.attendance_of(school.sam)["classes"];
    assert_eq!(counts(&classes[0]["totals"]), [4, 1, 0, 1]);
    assert_eq!(counts(&classes[1]["totals"]), [4, 1, 0, 0]);
    let report = school.office.get("/api/admin/attendance/report").json;
    assert_eq!(report["overall"]["rate"], 75.0);
    assert_eq!(counts(&report["days"][1]), [1, 1, 0, 0]);
    assert_eq!(counts(&report["classes"][1]["totals"]), [4, 1, 0, 0]);
}

#[test]
fn the_offices_mark_stands_over_one_that_arrives_later_and_both_are_kept() {
    let school = School::open();
    let (sam, algebra, date) = (school.sam, school.algebra, school.day(-1));
    school
        .office
        .mark_day(sam, &date, ops::with(excused(), "note", "DENTIST"));
    school.take(algebra, -1, "tardy");
    assert_eq!(school.totals(), [1, 1, 1, 0]);

    let tab = Replica::of(&school.ada);
    let copy = office_mark_id(algebra, sam, &date);
    assert_eq!(tab[copy]["excused"], true);
    assert_eq!(tab[mark_id(algebra, sam, &date)]["state"], "tardy");
    assert!(
        !school
            .ada
            .pull(&Value::Null)
            .to_string()
            .contains("DENTIST")
    );
    assert!(!school.at_home(&school.pat).to_string().contains("DENTIST"));
    let overruling = ops::set("officeMark", copy, json!({"state": null}));
    assert_eq!(
        school.ada.refused(&overruling)["cause"]["code"],
        "kept_by_office"
    );

    school.office.mark_day(sam, &date, Value::Null);
    assert_eq!(school.totals(), [1, 0, 0, 1]);
    assert!(Replica::of(&school.ada)[copy]["state"].is_null());
    assert_eq!(
        school.audit(),
        [
            format!("office | Sam | {date}, the office's mark from none to absent (excused)"),
            format!("office | Sam | {date}, the office's mark from absent (excused) to none"),
        ]
    );
}

#[test]
fn two_teachers_who_take_one_meeting_lose_nothing_and_count_it_once() {
    let school = School::open();
    let (algebra, date) = (school.algebra, school.day(0));
    let kim = school.admin.add_student("Kim");
    school.admin.enroll(algebra, kim);
    school.app.add_co_teacher(algebra, &school.bo);
    for (teacher, student) in [(&school.ada, school.sam), (&school.bo, kim)] {
        let absent = ops::with(mark(algebra, student, &date, "absent"), "baseVersion", 0);
        let results = teacher.push(&[roll_call(algebra, &date), absent]);
        assert!(
            results.iter().all(|it| it.as_object().unwrap().len() == 2),
            "{results:?}"
        );
    }
    assert_eq!(school.totals(), [1, 1, 0, 0]);
    assert_eq!(
        counts(&school.office.attendance_of(kim)["totals"]),
        [1, 1, 0, 0]
    );
}

#[test]
fn a_correction_is_audited_and_the_first_marks_are_not() {
    let school = School::open();
    let (algebra, [first, second]) = (school.algebra, [-2, -1].map(|it| school.day(it)));
    school.take(algebra, -2, "absent");
    school.take(algebra, -1, Value::Null);
    assert_eq!(school.audit(), [""; 0]);
    school.ada.save(&[
        mark(algebra, school.sam, &first, Value::Null),
        mark(algebra, school.sam, &second, "tardy"),
    ]);
    assert_eq!(
        school.audit(),
        [
            format!("ada | Sam | Algebra: {first}, mark from absent to present"),
            format!("ada | Sam | Algebra: {second}, mark from present to tardy"),
        ]
    );
}

#[test]
fn an_impossible_day_or_a_student_outside_the_class_is_refused_by_field() {
    let school = School::open();
    let (algebra, sam, today) = (school.algebra, school.sam, school.day(0));
    let holiday = school.day(-3);
    school.set_days_off(json!([{"name": "Break", "start": holiday, "end": holiday}]));
    let outsider = school.ada.add("student", json!({"name": "Kim"}));
    school.take(algebra, 0, Value::Null);
    let newcomer = school.admin.add_student("Lee");
    school.admin.enroll(algebra, newcomer);
    let absent_with = |field: &str, value: &str| {
        let mut operation = mark(algebra, sam, &today, "absent");
        operation["set"][field] = json!(value);
        operation
    };
    for (operation, field) in [
        (roll_call(algebra, "2026-02-30"), "date"),
        (roll_call(algebra, &school.day(2)), "date"),
        (roll_call(algebra, &holiday), "date"),
        (roll_call(algebra, &school.day(-101)), "date"),
        (roll_call(school.biology, &today), "classId"),
        (mark(algebra, sam, &school.day(2), "absent"), "date"),
        (mark(algebra, outsider, &today, "absent"), "studentId"),
        (
            mark(algebra, newcomer, &school.day(-1), "absent"),
            "studentId",
        ),
        (absent_with("code", "unknown"), "code"),
        (absent_with("code", "tardy"), "code"),
        (absent_with("arrivedAt", "8:05"), "arrivedAt"),
    ] {
        let result = school.ada.refused(&operation);
        assert!(result["fields"][field].is_string(), "{field}: {result}");
    }
}

#[test]
fn a_teacher_learns_who_is_out_now_only_of_her_own_students() {
    let school = School::open();
    let out = |teacher: &Client| teacher.get("/api/attendance/out-today").json["studentIds"].take();
    assert_eq!(out(&school.bo), json!([]));
    school.take(school.algebra, 0, "absent");
    assert_eq!(out(&school.bo), json!([school.sam]));
    assert_eq!(out(&school.app.teacher("cy")), json!([]));
    let today = school.day(0);
    school
        .office
        .mark_day(school.sam, &today, json!({"arrivedAt": "09:45"}));
    assert_eq!(out(&school.bo), json!([]));
    school
        .office
        .mark_day(school.sam, &today, json!({"leftAt": "11:00"}));
    assert_eq!(out(&school.bo), json!([school.sam]));
}

#[test]
fn the_report_follows_each_change_since_it_was_last_read() {
    let school = School::open();
    let (algebra, date) = (school.algebra, school.day(-5));
    let roll = roll_call(algebra, &date);
    let id = roll["id"].as_str().unwrap().parse().unwrap();
    school.take(algebra, -9, "tardy");
    school.take(algebra, -1, "absent");
    for (change, expected) in [
        (roll, [3, 1, 0, 1]),
        (mark(algebra, school.sam, &date, "absent"), [3, 2, 0, 1]),
        (ops::delete("rollCall", id), [2, 1, 0, 1]),
        (ops::restore("rollCall", id), [3, 2, 0, 1]),
        (ops::named("class", algebra, "Renamed"), [3, 2, 0, 1]),
    ] {
        school.ada.save(&[change]);
        assert_eq!(school.totals(), expected);
    }
}
