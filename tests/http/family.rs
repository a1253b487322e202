//! What a guardian is sent about a child, and above all what she is not.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{App, Client, Gradebook, each, ops, samples};

const CHILDREN: &str = "/api/family/children";

fn day(from_today: i64) -> String {
    (Utc::now().date_naive() + TimeDelta::days(from_today)).to_string()
}

/// Sets work out of 10 points, and gives the student this result for it.
fn work(
    teacher: &Client,
    book: &Gradebook,
    title: &str,
    due: i64,
    held: bool,
    result: Value,
) -> Uuid {
    let fields = json!({
        "classId": book.class, "title": title, "type": "quiz",
        "totalPoints": 10, "dueDate": day(due), "held": held,
    });
    let id = teacher.add("assignment", fields);
    let result = ops::with(result, "assignmentId", json!(id));
    let result = ops::with(result, "studentId", json!(book.student));
    teacher.save(&[ops::set("grade", ops::derived_id(id, book.student), result)]);
    id
}

pub fn child(guardian: &Client) -> Value {
    guardian.get(CHILDREN).json[0].clone()
}

fn sharing(id: Uuid) -> String {
    format!("/api/shared-documents/{id}")
}

#[track_caller]
fn share(teacher: &Client, id: Uuid) {
    let answer = teacher.send("POST", &sharing(id), "");
    assert_eq!(answer.status, 200, "{}", answer.text);
}

fn preview(student: Uuid) -> String {
    format!("/api/students/{student}/family-preview")
}

#[test]
fn a_held_grade_leaves_no_trace_until_it_is_released() {
    let app = App::start();
    let (ada, pat) = (app.teacher("ada"), app.parent("pat"));
    let book = Gradebook::create(&ada);
    app.link_guardian(book.student, &pat, Some(&ada));
    ada.save(&[ops::delete("assignment", book.assignment)]);
    work(
        &ada,
        &book,
        "First",
        -5,
        false,
        json!({"score": 9, "feedback": "Neat"}),
    );
    let before = pat.get(CHILDREN).text;
    let held = work(
        &ada,
        &book,
        "Second",
        -3,
        true,
        json!({"score": 3, "feedback": "Oh"}),
    );
    work(&ada, &book, "Third", -2, true, json!({"mark": "missing"}));

    assert_eq!(pat.get(CHILDREN).text, before);
    let class = &child(&pat)["classes"][0];
    assert_eq!(class["grade"], json!({"percent": 90.0, "letter": "A"}));
    assert_eq!(class["teachers"], json!(["ada"]));
    assert_eq!(each(&class["scores"], "feedback"), json!(["Neat"]));
    assert_eq!(ada.get(&preview(book.student)).json, child(&pat));

    ada.save(&[ops::set("assignment", held, json!({"held": false}))]);
    assert_eq!(child(&pat)["classes"][0]["grade"]["percent"], 60.0);

    work(&ada, &book, "Lost", -2, false, json!({"mark": "missing"}));
    work(&ada, &book, "Next", 3, false, json!({}));
    work(&ada, &book, "Early", 4, true, json!({"score": 1}));
    let class = &child(&pat)["classes"][0];
    assert_eq!(class["grade"]["percent"], 40.0);
    assert_eq!(each(&class["missing"], "title"), json!(["Lost"]));
    assert_eq!(each(&class["upcoming"], "title"), json!(["Next", "Early"]));
    assert_eq!(each(&class["upcoming"], "score"), json!([null, null]));
}

#[test]
fn the_bytes_hold_nothing_of_others_or_for_staff() {
    let app = App::start();
    let (ada, pat, other) = (app.teacher("ada"), app.parent("pat"), app.parent("secret"));
    let book = Gradebook::create(&ada);
    let student = book.student;
    let classmate = ada.add("student", json!({"name": "Secret classmate"}));
    let theirs = json!({"feedback": "Secret praise"});
    ada.save(&[
        ops::enrol(book.class, classmate),
        ops::grade(book.assignment, classmate, 12.34),
        ops::set("grade", ops::derived_id(book.assignment, classmate), theirs),
        ops::set(
            "student",
            student,
            json!({"notes": "Secret note", "sisId": "secret"}),
        ),
    ]);
    app.link_guardian(student, &pat, None);
    app.link_guardian(student, &other, None);
    work(
        &ada,
        &book,
        "Held",
        3,
        true,
        json!({"score": 3.21, "feedback": "Secret"}),
    );
    ada.add(
        "lesson",
        ops::with(samples::lesson(book.class), "date", day(0)),
    );
    ada.add("communication", samples::communication(student));
    ada.add(
        "checkIn",
        json!({"studentId": student, "mood": 1, "date": day(0), "notes": "Secret"}),
    );
    for (level, date) in [("Advanced", day(-1)), ("Beginning", day(-9))] {
        let record = json!({
            "studentId": student, "skillId": samples::BUILT_IN_SKILL,
            "level": level, "date": date, "notes": "Secret",
        });
        ada.add("progressRecord", record);
    }
    let plan = ada.add("plan", samples::plan(student, &ada));
    ada.add("planReport", samples::plan_report(student, plan));
    share(&ada, plan);
    share(&ada, ada.add("plan", samples::plan(classmate, &ada)));

    let answer = pat.get(CHILDREN);
    let child = &answer.json[0];
    assert_eq!(each(&child["skills"], "level"), json!(["Advanced"]));
    assert_eq!(
        each(&child["classes"][0]["homework"], "homework"),
        json!(["Page 4"])
    );
    assert_eq!(each(&child["documents"], "sourceId"), json!([plan]));
    let (classmate, other) = (classmate.to_string(), other.user_id.to_string());
    let absent = [
        "secret",
        &classmate,
        &other,
        ":12.34",
        ":3.21",
        "notes",
        "go slowly",
        "warm-up",
        "confidential",
        "called home",
        "mood",
        "steady",
        "@",
    ];
    for text in absent {
        assert!(
            !answer.text.to_lowercase().contains(text),
            "{text} in {}",
            answer.text
        );
    }
}

#[test]
fn only_a_link_in_force_shows_a_child_and_only_as_far_as_it_reaches() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let student = book.student;
    let art = bo.add("class", json!({"name": "Art"}));
    bo.save(&[ops::enrol(art, student)]);
    share(&ada, ada.add("plan", samples::plan(student, &ada)));
    let level = json!({
        "studentId": student, "skillId": samples::BUILT_IN_SKILL, "level": "Advanced", "date": day(0),
    });
    ada.add("progressRecord", level);
    let seen = bo.get(&preview(student)).json;
    assert_eq!(
        (&seen["skills"], &seen["documents"]),
        (&json!([]), &json!([]))
    );
    app.remove_co_teacher(book.class, &bo);

    let [unlinked, revoked, barred, by_bo, confirmed] =
        ["una", "rev", "bar", "bob", "con"].map(|name| app.parent(name));
    for guardian in [&revoked, &barred, &confirmed] {
        app.link_guardian(student, guardian, None);
    }
    app.link_guardian(student, &confirmed, Some(&bo));
    app.link_guardian(student, &by_bo, Some(&bo));
    app.database.execute(&format!(
        "UPDATE guardian_links SET revoked_at = now() WHERE guardian_id = '{}';
         INSERT INTO guardian_bars (student_id, user_id, name) VALUES ('{student}', '{}', 'Bea')",
        revoked.user_id, barred.user_id
    ));

    let (stranger, administrator) = (app.teacher("cy"), app.administrator());
    for caller in [&unlinked, &revoked, &barred, &ada, &administrator] {
        assert_eq!(caller.get(CHILDREN).text, "[]");
    }
    assert_eq!(app.visitor().get(CHILDREN).status, 401);
    assert_eq!(each(&confirmed.get(CHILDREN).json, "id"), json!([student]));
    assert_eq!(
        each(&child(&confirmed)["classes"], "name"),
        json!(["Algebra", "Art"])
    );
    assert!(confirmed.get(CHILDREN).text.contains("Extra time"));
    assert_eq!(each(&child(&by_bo)["classes"], "name"), json!(["Art"]));
    for text in ["Algebra", "Fractions", "Extra time", "Advanced"] {
        assert!(!by_bo.get(CHILDREN).text.contains(text), "{text}");
    }

    let path = preview(student);
    assert_eq!(
        each(&ada.get(&path).json["classes"], "name"),
        json!(["Algebra"])
    );
    assert_eq!(bo.get(&path).json, child(&by_bo));
    for (caller, status) in [(&stranger, 404), (&confirmed, 403), (&app.visitor(), 401)] {
        assert_eq!(caller.get(&path).status, status);
    }
}

#[test]
fn the_case_manager_shares_a_version_and_withdraws_it() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let pat = app.parent("pat");
    app.link_guardian(book.student, &pat, Some(&ada));
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let report = ada.add("planReport", samples::plan_report(book.student, plan));
    let shown = || each(&child(&pat)["documents"], "sourceId");
    assert_eq!(shown(), json!([]));

    share(&ada, plan);
    ada.save(&[ops::set("plan", plan, json!({"goals": ["Write"]}))]);
    let goals = || child(&pat)["documents"][0]["content"]["goals"].clone();
    assert_eq!(goals(), json!(["Read aloud"]));
    share(&ada, plan);
    assert_eq!(goals(), json!(["Write"]));
    share(&ada, report);

    for (caller, status) in [(&bo, 404), (&app.teacher("cy"), 404), (&pat, 403)] {
        for (method, id) in [("POST", plan), ("DELETE", plan), ("POST", report)] {
            assert_eq!(caller.send(method, &sharing(id), "").status, status);
        }
    }
    assert_eq!(bo.get("/api/shared-documents").text, "[]");
    let (hers, theirs) = (ada.get("/api/shared-documents").json, child(&pat));
    for field in ["sourceId", "sharedAt", "content"] {
        assert_eq!(each(&hers, field), each(&theirs["documents"], field));
    }
    assert_eq!(shown(), json!([report, plan]));

    ada.save(&[ops::delete("plan", plan)]);
    assert_eq!(shown(), json!([]));
    ada.save(&[ops::restore("plan", plan)]);
    assert_eq!(ada.send("DELETE", &sharing(plan), "").status, 204);
    assert_eq!(shown(), json!([report]));

    ada.save(&[ops::delete("plan", plan)]);
    ada.empty_trash();
    assert_eq!(app.database.count("shared_documents"), 0);
}

#[test]
fn held_work_shows_the_students_own_due_date() {
    let app = App::start();
    let (ada, pat) = (app.teacher("ada"), app.parent("pat"));
    let book = Gradebook::create(&ada);
    app.link_guardian(book.student, &pat, None);
    work(
        &ada,
        &book,
        "Essay",
        -1,
        true,
        json!({"score": 3, "dueDate": day(4)}),
    );

    let upcoming = &child(&pat)["classes"][0]["upcoming"];
    assert_eq!(each(upcoming, "dueDate"), json!([day(4)]));
    assert_eq!(each(upcoming, "score"), json!([null]));
}

#[test]
fn a_held_score_is_in_a_shared_report_only_once_it_is_released() {
    let app = App::start();
    let (ada, pat) = (app.teacher("ada"), app.parent("pat"));
    let book = Gradebook::create(&ada);
    app.link_guardian(book.student, &pat, None);
    let held = work(&ada, &book, "Probe", -2, true, json!({"score": 3.7}));
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let measure = json!({
        "id": Uuid::new_v4(), "goal": "Read aloud", "baseline": 10, "target": 80, "unit": "%",
        "direction": "up", "startDate": day(-30), "targetDate": day(30),
    });
    let link = json!({"measureId": measure["id"], "date": day(-2), "assignmentId": held});
    ada.add(
        "observation",
        samples::entry(book.student, plan, &ada, link),
    );
    let points = json!([{"day": day(-9), "value": 20}, {"day": day(-2), "value": 37}]);
    let goals = json!([{"goal": "Read aloud", "evidence": {"measure": measure, "points": points}}]);
    let report = ops::with(samples::plan_report(book.student, plan), "goals", goals);
    let report = ada.add("planReport", report);
    let values = || {
        let goal = &child(&pat)["documents"][0]["content"]["goals"][0];
        each(&goal["evidence"]["points"], "value")
    };

    assert_eq!(ada.send("POST", &sharing(report), "").json["heldPoints"], 1);
    assert_eq!(values(), json!([20.0]));
    ada.save(&[ops::set("assignment", held, json!({"dueDate": day(-1)}))]);
    assert_eq!(values(), json!([20.0]));
    ada.save(&[ops::set("assignment", held, json!({"held": false}))]);
    assert_eq!(values(), json!([20.0, 37.0]));
}
