//! What a family reads, reports and is mailed.

use serde_json::{Value, json};
use uuid::Uuid;

use super::School;
use crate::support::attendance::{counts, excused, mark};
use crate::support::{Answer, App, Client, Gradebook, each, ops, samples};

impl School {
    fn report(&self, guardian: &Client, id: Uuid, student: Uuid, days: i64) -> Answer {
        let day = self.day(days);
        let report =
            json!({"studentId": student, "firstDay": day, "lastDay": day, "reason": "Flu"});
        guardian.put(&format!("/api/family/absence-reports/{id}"), report)
    }
}

#[test]
fn a_report_waits_for_the_office_and_then_excuses_the_day() {
    let school = School::open();
    let (id, pat, sam) = (Uuid::new_v4(), &school.pat, school.sam);
    let other = school.app.parent("quinn");
    school.app.link_guardian(sam, &other, None);
    school.take(school.algebra, 0, "absent");
    for _ in 0..2 {
        assert_eq!(school.report(pat, id, sam, 0).status, 204);
    }
    assert_eq!(school.totals(), [1, 1, 0, 0]);
    assert_eq!(school.at_home(&other)["reports"], json!([]));
    let received = school.office.get("/api/admin/absence-reports").json;
    assert_eq!(each(&received, "guardian"), json!(["pat"]));

    let path = format!("/api/admin/absence-reports/{id}/answer");
    for _ in 0..2 {
        school
            .office
            .done("POST", &path, json!({"accept": true, "reply": "Get well"}));
    }
    assert_eq!(school.totals(), [1, 1, 1, 0]);
    let report = &school.at_home(pat)["reports"][0];
    assert_eq!(
        (&report["status"], &report["reply"]),
        (&json!("accepted"), &json!("Get well"))
    );
    school
        .office
        .post(&path, json!({"accept": false}))
        .assert_error(409, "conflict");
    let taking_back = pat.send("DELETE", &format!("/api/family/absence-reports/{id}"), "");
    taking_back.assert_error(409, "conflict");

    school
        .report(pat, Uuid::new_v4(), sam, -31)
        .assert_names("firstDay");
    school
        .report(pat, Uuid::new_v4(), sam, 101)
        .assert_names("firstDay");
    let private = Gradebook::create(&school.ada).student;
    school.app.link_guardian(private, pat, Some(&school.ada));
    school
        .report(pat, Uuid::new_v4(), private, 0)
        .assert_error(409, "conflict");
}

#[test]
fn a_link_that_one_teacher_made_shows_her_class_alone_with_what_was_missed() {
    let school = School::open();
    let (invited, date) = (school.app.parent("quinn"), school.day(-1));
    school
        .app
        .link_guardian(school.sam, &invited, Some(&school.bo));
    school.take(school.algebra, -2, "absent");
    school.take(school.biology, -1, "absent");
    school
        .office
        .mark_day(school.sam, &school.day(-3), excused());
    let lesson = ops::with(samples::lesson(school.biology), "date", date.clone());
    let lesson = school.bo.add("lesson", lesson);
    let work = Uuid::new_v4();
    school.bo.save(&[
        ops::assignment(work, school.biology),
        ops::set("assignment", work, json!({"dueDate": date, "held": true})),
        ops::grade(work, school.sam, 73.19),
    ]);

    let seen = school.at_home(&invited);
    assert_eq!(seen["coversAllClasses"], false);
    assert_eq!(counts(&seen["totals"]), [1, 1, 0, 0]);
    assert_eq!(each(&seen["days"], "date"), json!([date]));
    let missed = &seen["missed"][0];
    assert_eq!(
        missed["lessons"],
        json!([{"id": lesson, "title": "Halves", "homework": "Page 4"}])
    );
    assert_eq!(
        missed["work"],
        json!([{"id": work, "title": "Fractions", "dueDate": date}])
    );
    assert!(!seen.to_string().contains("Algebra"));
}

/// Each student stands for one reason to send nothing. Sam is the last to become due, so his mail
/// shows that the job has looked at the others.
#[test]
fn only_todays_unexplained_absence_is_mailed_once_after_the_delay() {
    let (app, mailbox) = App::start_with_mail();
    let school = School::on(app);
    let (algebra, today) = (school.algebra, school.day(0));
    let names = ["Corrected", "Excused", "Reported", "Yesterday", "Recent"];
    let [corrected, is_excused, reported, yesterday, recent] = names.map(|name| {
        let student = school.admin.add_student(name);
        school.admin.enroll(algebra, student);
        school.app.link_guardian(student, &school.pat, None);
        student
    });
    let absent = |student, date: &str| school.ada.save(&[mark(algebra, student, date, "absent")]);
    school.take(algebra, -1, Value::Null);
    absent(yesterday, &school.day(-1));
    school.take(algebra, 0, "absent");
    school.take(school.biology, 0, "absent");
    for student in [corrected, is_excused, reported, recent] {
        absent(student, &today);
    }
    school
        .ada
        .save(&[mark(algebra, corrected, &today, Value::Null)]);
    school.office.mark_day(is_excused, &today, excused());
    school.report(&school.pat, Uuid::new_v4(), reported, 0);
    let age = |condition: String| {
        let update =
            "UPDATE history SET at = at - interval '31 minutes' WHERE after ->> 'studentId'";
        school
            .app
            .database
            .execute(&format!("{update} {condition}"));
    };
    age(format!("IS DISTINCT FROM '{recent}'"));

    let mail = mailbox.take("pat@school.test");
    assert!(
        mail.body
            .starts_with("Sam was marked absent from Algebra, Biology on ")
    );
    assert!(mail.header("List-Unsubscribe").is_some());
    age(format!("= '{recent}'"));
    assert!(
        mailbox
            .take("pat@school.test")
            .body
            .starts_with("Recent was")
    );
    school.app.wait_for_empty_queue();
    assert!(mailbox.all().is_empty());
    assert_eq!(school.app.database.count("absence_notices"), 2);
}

#[test]
fn accepting_a_report_turns_no_class_that_she_attended_into_an_absence() {
    let school = School::open();
    let answer = |id: Uuid, body: Value| {
        let path = format!("/api/admin/absence-reports/{id}/answer");
        school.office.done("POST", &path, body);
    };
    let [missed_one, miscounted, late] = [(); 3].map(|()| Uuid::new_v4());
    for days in [-3, -2, -1] {
        school.take(school.algebra, days, "absent");
        school.take(school.biology, days, Value::Null);
    }
    school.report(&school.pat, missed_one, school.sam, -3);
    let received = school.office.get("/api/admin/absence-reports").json;
    assert_eq!(received[0]["daysAtSchool"], json!([school.day(-3)]));
    answer(missed_one, json!({"accept": true}));
    school.report(&school.pat, miscounted, school.sam, -2);
    answer(miscounted, json!({"accept": true, "wholeDays": true}));
    let day = school.day(-1);
    let report = json!({
        "studentId": school.sam, "firstDay": day, "lastDay": day, "arrivedAt": "08:30", "reason": "Bus",
    });
    school.pat.done(
        "PUT",
        &format!("/api/family/absence-reports/{late}"),
        report,
    );
    answer(late, json!({"accept": true}));

    assert_eq!(school.totals(), [3, 2, 2, 1]);
    let biology = &school.office.attendance_of(school.sam)["classes"][1];
    assert_eq!(counts(&biology["totals"]), [3, 1, 1, 0]);
}
