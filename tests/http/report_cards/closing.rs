//! Completing, locking and reopening a term.

use serde_json::json;

use super::{Class, School};
use crate::support::{App, Replica, each, ops};

#[test]
fn the_office_reminds_the_rest_and_locks_and_only_it_reopens() {
    let (app, mailbox) = App::start_with_mail();
    let school = School::open_on(app);
    let (biology, history) = (&school.biology, &school.history);
    let states = || each(&school.read(0, "")["classes"], "state");
    biology
        .teacher
        .save(&[biology.change(json!({"lockedTerms": ["fall"]}))]);
    assert_eq!(states(), json!(["complete", "open"]));

    let reminded = school.act(0, "remind", json!({}));
    assert_eq!(
        reminded,
        json!({"teachers": ["bo"], "byMail": true, "withoutTeacher": []})
    );
    assert!(
        mailbox
            .take("bo@school.test")
            .body
            .contains("Fall grades in History")
    );
    let notices = || Replica::of(&history.teacher)[history.id]["termNotices"].clone();
    assert_eq!(each(&notices(), "term"), json!(["fall"]));

    for classes in [2, 0] {
        assert_eq!(
            school.act(0, "lock", json!({})),
            json!({"classes": classes})
        );
    }
    assert_eq!(
        (states(), notices()),
        (json!(["closed", "closed"]), json!([]))
    );
    for op in [
        history.change(json!({"lockedTerms": []})),
        history.change(json!({"lockedTerms": [], "closedTerms": []})),
        ops::grade(history.work[0], school.sam, 100),
        history.enrollment(
            school.sam,
            json!({"finals": [{"term": "fall", "mark": "pass"}]}),
        ),
        ops::set(
            "class",
            uuid::Uuid::new_v4(),
            json!({"name": "New", "lockedTerms": ["fall"], "closedTerms": ["fall"]}),
        ),
    ] {
        history.teacher.refused(&op);
    }
    history.score(school.sam, 1, 61.0);

    let without_reason = json!({"classIds": [history.id], "reason": " "});
    let refusal = school
        .office
        .post(&format!("{}/reopen", school.terms[0]), without_reason);
    refusal.assert_names("reason");
    school.reopen(0, history);
    assert_eq!(states(), json!(["closed", "open"]));
    assert_eq!(each(&notices(), "reason"), json!(["A late project"]));
    assert_eq!(
        school.admin.audit_lines("").last().unwrap(),
        "office | - | History: Fall reopened: A late project"
    );
    history.score(school.sam, 0, 75.0);
}

#[test]
fn locking_the_last_term_locks_the_courses_final() {
    let school = School::open();
    let finals = |percent| json!({"finals": [{"term": null, "percent": percent}]});
    school.act(0, "lock", json!({}));
    school.biology.set(school.sam, finals(90));
    school.act(1, "lock", json!({}));
    school
        .biology
        .teacher
        .refused(&school.biology.enrollment(school.sam, finals(100)));
}

#[test]
fn a_class_with_nothing_so_far_is_not_locked_and_one_that_starts_later_is_not_waited_for() {
    let school = School::open();
    let ada = &school.biology.teacher;
    let homeroom = ada.add("class", json!({"name": "Homeroom"}));
    school.admin.enroll(homeroom, school.sam);
    let (later, club) = (Class::new(ada, "Art"), Class::new(ada, "Chess"));
    ada.save(&[ops::delete("assignment", later.work[0])]);
    school.join(&later, school.sam, &[]);
    school.join(&club, school.sam, &[100.0]);
    school.list(&club, json!({"isLeftOff": true}));

    assert_eq!(school.lock_and_issue(0)["issued"], 1);
    let classes = &school.read(0, "")["classes"];
    assert_eq!(
        each(classes, "name"),
        json!(["Biology", "History", "Homeroom"])
    );
    assert_eq!(each(classes, "state"), json!(["closed", "closed", "open"]));
    assert_eq!(
        each(&school.at_home()["card"]["classes"], "name"),
        json!(["Biology", "History"])
    );
}

#[test]
fn a_semester_course_is_locked_whole_with_its_last_term() {
    let school = School::open();
    let (biology, history) = (&school.biology, &school.history);
    let changes = |class: &Class| {
        let finals = json!({"finals": [{"term": null, "percent": 95}]});
        [
            class.enrollment(school.sam, finals),
            ops::grade(class.work[1], school.sam, 100),
        ]
    };
    school.list(biology, json!({"endsWith": "fall"}));
    school.act(0, "lock", json!({}));
    school.list(history, json!({"endsWith": "fall"}));
    for class in [biology, history] {
        for op in changes(class) {
            class.teacher.refused(&op);
        }
        class
            .teacher
            .refused(&class.change(json!({"endsWith": null})));
    }
    school.reopen(0, biology);
    school.list(history, json!({}));
    for class in [biology, history] {
        class.teacher.save(&changes(class));
    }
}
