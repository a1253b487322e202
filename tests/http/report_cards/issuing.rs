//! Issued cards stay as they were, reach the right guardians, and are corrected by new versions.

use serde_json::{Value, json};

use super::{Class, ROUTES, School, lines};
use crate::office::picture;
use crate::support::{App, at_once, each, ops};

impl School {
    fn roll_over(&self) {
        let term =
            json!({"id": "fall", "name": "Fall", "start": "2190-08-24", "end": "2191-06-04"});
        let year = json!({"terms": [term], "daysOff": [], "lastGradeLevel": "12"});
        let answer = self.admin.post("/api/admin/rollover", year);
        assert_eq!(answer.status, 200, "{}", answer.text);
    }
}

#[test]
fn a_card_is_issued_once_and_nothing_later_changes_it() {
    let school = School::open();
    school.admin.put("/api/admin/logo", picture(1));
    school.act(0, "lock", json!({}));
    let mut issued = at_once(2, |_| school.act(0, "issue", json!({}))["issued"].as_u64());
    issued.sort();
    assert_eq!(issued, [Some(0), Some(1)]);
    let card = school.at_home();
    assert_eq!(each(&school.read(0, "/check"), "changed"), json!([[]]));

    school.reopen(0, &school.biology);
    school.biology.score(school.sam, 0, 91.0);
    assert_eq!(
        each(&school.read(0, "/check"), "changed"),
        json!([["Biology"]])
    );
    school.admin.unenroll(school.history.id, school.sam);
    school.admin.done("DELETE", "/api/admin/logo", Value::Null);
    school.change_settings(|it| it["sections"]["percentages"] = json!(false));
    assert_eq!(school.lock_and_issue(0)["unchanged"], 1);
    school.roll_over();
    assert_eq!(school.at_home(), card);
    let logo = card["card"]["school"]["logoId"].as_str().unwrap();
    let kept = school
        .app
        .visitor()
        .get(&format!("/api/report-cards/logos/{logo}"));
    assert_eq!(kept.status, 200);

    school.admin.erase(school.sam, "Sam Ortiz");
    assert_eq!(school.app.database.count("report_cards"), 0);
}

#[test]
fn a_correction_is_a_new_version_even_after_the_rollover() {
    let school = School::open();
    school.lock_and_issue(0);
    let first = school.at_home();
    let path = format!("/api/family/report-cards/{}", first["id"].as_str().unwrap());
    school
        .pat
        .done("POST", &format!("{path}/acknowledge"), Value::Null);
    assert_eq!(school.correct(0)["unchanged"], 1);

    school.roll_over();
    let biology = &school.biology;
    school.reopen(0, biology);
    biology
        .teacher
        .save(&[biology.change(json!({"archived": false}))]);
    biology.score(school.sam, 0, 91.0);
    assert_eq!(school.correct(0)["issued"], 1);

    assert_eq!(
        each(&school.read(0, "")["classes"], "archived"),
        json!([true, true])
    );
    let second = school.at_home();
    assert_eq!(
        lines(&second["card"]),
        ["Biology: 91 A = -", "History: 72 C = -"]
    );
    assert_eq!(second["card"]["student"]["gradeLevel"], "9");
    assert_eq!(
        json!([
            second["version"],
            second["reason"],
            second["acknowledgedAt"]
        ]),
        json!([2, "Regraded", null])
    );
    school.pat.get(&path).assert_error(409, "conflict");
    let kept = school.office.post(
        &format!("{ROUTES}/cards/read"),
        json!({"ids": [first["id"]]}),
    );
    assert_eq!(
        (&kept.json[0]["card"], &kept.json[0]["isReplaced"]),
        (&first["card"], &json!(true))
    );
    assert_eq!(
        school.admin.audit_lines("").last().unwrap(),
        "office | Sam Ortiz | Fall 2025–26, version 2: Regraded"
    );
    // The term that was never issued still can be.
    assert_eq!(school.lock_and_issue(1)["issued"], 1);
}

#[test]
fn only_confirmed_guardians_are_told_and_the_office_sees_who_has_not_answered() {
    let (app, mailbox) = App::start_with_mail();
    let school = School::open_on(app);
    let invited = school.app.parent("quinn");
    let students = ["Tia Unconfirmed", "Uma Without"].map(|name| school.admin.add_student(name));
    for student in students {
        school.join(&school.biology, student, &[70.0]);
    }
    school
        .app
        .link_guardian(students[0], &invited, Some(&school.biology.teacher));
    let private = school
        .biology
        .teacher
        .add("student", json!({"name": "Private"}));
    school
        .biology
        .teacher
        .save(&[ops::enrol(school.biology.id, private)]);
    assert_eq!(school.read(0, "")["privateStudents"], 1);

    let told = json!({"studentsReached": 1, "guardiansMailed": 1});
    assert_eq!(
        school.lock_and_issue(0),
        json!({"issued": 3, "heldBack": 0, "unchanged": 0, "laterCorrected": 0, "laterHeldBack": 0, "told": told})
    );
    let mail = mailbox.take("pat@school.test").body;
    assert!(
        mail.contains("/report-cards") && !mail.contains("Sam"),
        "{mail}"
    );
    let cards = school.read(0, "/cards");
    assert_eq!(
        each(&cards, "reach"),
        json!(["online", "unconfirmed", "noAccount"])
    );
    let path = |place: usize| {
        format!(
            "/api/family/report-cards/{}",
            cards[place]["id"].as_str().unwrap()
        )
    };
    assert_eq!(invited.get("/api/family/report-cards").json, json!([]));
    invited.get(&path(1)).assert_error(404, "not_found");
    school.pat.get(&path(2)).assert_error(404, "not_found");

    assert_eq!(school.act(0, "remind-families", Value::Null), told);
    for _ in 0..2 {
        school
            .pat
            .done("POST", &format!("{}/acknowledge", path(0)), Value::Null);
    }
    assert_eq!(
        each(&school.read(0, "/cards")[0]["acknowledgements"], "name"),
        json!(["pat"])
    );
    assert_eq!(
        school.act(0, "remind-families", Value::Null)["guardiansMailed"],
        0
    );

    school.admin.bar(school.sam, &school.pat);
    school.pat.get(&path(0)).assert_error(404, "not_found");
}

#[test]
fn merged_students_keep_both_cards_until_a_correction_makes_them_one() {
    let school = School::open();
    let art = Class::new(&school.biology.teacher, "Art");
    let twin = school.admin.add_student("Samuel Ortiz");
    school.join(&art, twin, &[100.0]);
    school.lock_and_issue(0);
    let guardian = json!({"guardianId": school.pat.user_id, "confirm": true});
    let merge = json!({"studentIds": [school.sam, twin], "guardians": [guardian]});
    school
        .admin
        .done("POST", "/api/admin/merges", json!({"merges": [merge]}));
    let versions = || each(&school.pat.get("/api/family/report-cards").json, "version");
    assert_eq!(versions(), json!([1, 1]));
    assert_eq!(
        each(&school.read(0, "/check"), "changed"),
        json!([["Merged records"]])
    );

    school.correct(0);
    assert_eq!(versions(), json!([2]));
    assert_eq!(
        each(&school.at_home()["card"]["classes"], "name"),
        json!(["Art", "Biology", "History"])
    );
}
