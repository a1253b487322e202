//! A class's standards and their evidence, rubrics and retakes, as the server keeps them.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::samples::{self, BUILT_IN_SKILL};
use crate::support::{App, Client, Gradebook, Replica, ops};

fn tags(standard: Uuid) -> Value {
    json!([{"id": standard, "code": null, "name": "As the tag words it"}])
}

fn tag_work(book: &Gradebook, standard: Uuid) -> Value {
    let fields = json!({"standards": tags(standard)});
    ops::set("assignment", book.assignment, fields)
}

fn evidence(book: &Gradebook, standard: Uuid, level: &str) -> Value {
    json!({
        "classId": book.class, "studentId": book.student, "skillId": standard, "level": level,
        "date": "2026-09-01", "title": "Exit ticket", "notes": "For staff only",
    })
}

fn marks(method: f64, claim: f64) -> Value {
    let mark = |(id, points)| json!({"criterionId": id, "points": points, "outOf": 4, "comment": "Neat diagram"});
    json!([("Method", method), ("Claim", claim)].map(mark))
}

fn retake(number: u128, date: &str, score: u32) -> Value {
    json!({"id": Uuid::from_u128(number), "date": date, "score": score, "rubricMarks": []})
}

fn at_home(teacher: &Client, book: &Gradebook) -> Value {
    let path = format!("/api/students/{}/family-preview", book.student);
    teacher.get(&path).json["classes"][0].take()
}

#[test]
fn a_tag_gives_the_class_a_copy_that_outlives_the_teachers_skill() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let fields = json!({"name": "Proof", "category": "Problem Solving", "description": "Argues"});
    let skill = ada.add("skill", fields);
    ada.save(&[tag_work(&book, skill)]);
    let copy = ops::derived_id(book.class, skill);
    assert_eq!(Replica::of(&bo)[copy]["name"], "Proof");

    let shared = bo.add("progressRecord", evidence(&book, skill, "2"));
    let own = ops::with(evidence(&book, skill, "4"), "classId", Value::Null);
    let own = ada.add("progressRecord", own);
    assert_eq!(Replica::of(&ada)[own]["level"], "Advanced");
    assert!(!Replica::of(&bo).has(own));

    ada.save(&[ops::delete("skill", skill)]);
    ada.empty_trash();
    let tab = Replica::of(&ada);
    assert!(tab.has(shared) && !tab.has(own));
    let mastery = &at_home(&bo, &book)["standards"][0]["mastery"];
    assert_eq!(*mastery, json!({"value": 2.65, "level": 3}));
}

#[test]
fn a_tag_reveals_nothing_of_another_teachers_skill() {
    let app = App::start();
    let (ada, bo) = (app.teacher("ada"), app.teacher("bo"));
    let fields = json!({"name": "Private", "category": "Communication", "description": "Private"});
    let skill = ada.add("skill", fields);
    bo.save(&[tag_work(&Gradebook::create(&bo), skill)]);
    assert!(!bo.pull(&Value::Null).to_string().contains("Private"));
}

#[test]
fn evidence_must_fit_the_class_and_stays_in_it() {
    let app = App::start();
    let ada = app.teacher("ada");
    let (book, other) = (Gradebook::create(&ada), Gradebook::create(&ada));
    let good = evidence(&book, BUILT_IN_SKILL, "3");
    let refused_in = |id: Uuid, fields: Value, field: &str| {
        let result = ada.refused(&ops::set("progressRecord", id, fields));
        assert!(result["fields"][field].is_string(), "{result}");
    };
    refused_in(Uuid::new_v4(), good.clone(), "skillId");

    ada.save(&[tag_work(&book, BUILT_IN_SKILL)]);
    let id = ada.add("progressRecord", good);
    refused_in(id, json!({"level": "5"}), "level");
    refused_in(id, json!({"studentId": other.student}), "studentId");
    refused_in(id, json!({"date": "2199-01-01"}), "date");
    refused_in(id, json!({"classId": null}), "classId");
}

#[test]
fn a_locked_term_keeps_its_evidence_and_changes_are_audited() {
    let app = App::start();
    let (ada, admin) = (app.teacher("ada"), app.administrator());
    let book = Gradebook::create(&ada);
    ada.save(&[tag_work(&book, BUILT_IN_SKILL)]);
    let fields = evidence(&book, BUILT_IN_SKILL, "2");
    let id = ada.add("progressRecord", fields.clone());
    let level = |id, level: &str| ops::set("progressRecord", id, json!({"level": level}));
    ada.save(&[level(id, "3")]);
    let lines = admin.audit_lines("").join("\n");
    assert!(
        lines.contains("Critical Thinking: level from 2 to 3"),
        "{lines}"
    );

    let fall = json!({"id": "fall", "name": "Fall", "start": "2026-08-24", "end": "2026-12-18"});
    let calendar = json!({"calendar": {"terms": [fall], "daysOff": []}});
    ada.save(&[
        ops::set("class", book.class, calendar),
        ops::set("class", book.class, json!({"lockedTerms": ["fall"]})),
    ]);
    let brought = ops::with(fields.clone(), "originId", json!(Uuid::new_v4()));
    let brought = ada.add("progressRecord", brought);
    for op in [
        level(id, "4"),
        level(brought, "4"),
        ops::delete("progressRecord", id),
        ops::set("progressRecord", Uuid::new_v4(), fields),
        ops::delete("classStandard", ops::derived_id(book.class, BUILT_IN_SKILL)),
        book.set_grade(json!({"retakes": [retake(1, "2026-09-20", 90)]})),
    ] {
        assert_eq!(ada.refused(&op)["cause"]["code"], "term_locked", "{op}");
    }
}

#[test]
fn a_class_with_only_levels_of_a_schools_student_is_the_schools() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let class = ada.add("class", json!({"name": "Club"}));
    let copy = json!({"classId": class, "standardId": BUILT_IN_SKILL, "name": "Thinking"});
    ada.save(&[ops::enrol(class, book.student)]);
    ada.add("classStandard", copy);
    let fields = ops::with(
        evidence(&book, BUILT_IN_SKILL, "3"),
        "classId",
        json!(class),
    );
    ada.add("progressRecord", fields);
    ada.refused(&ops::delete("class", class));
    let report = admin.get("/api/admin/reports/standards").json;
    assert_eq!(report[0]["levels"], json!([0, 0, 1, 0]));
}

#[test]
fn a_filled_rubric_gives_the_score_and_reaches_the_family_once_released() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let set_work = |fields| ops::set("assignment", book.assignment, fields);
    let rubric = samples::rubric(tags(BUILT_IN_SKILL));
    ada.save(&[
        set_work(json!({"rubric": rubric, "held": true})),
        book.set_grade(json!({"rubricMarks": marks(4.0, 1.0)})),
    ]);
    assert_eq!(Replica::of(&ada)[book.grade]["score"], 62.5);
    let held = at_home(&ada, &book).to_string();
    assert!(
        !["Neat diagram", "Method", "evidence"]
            .iter()
            .any(|it| held.contains(it))
    );

    ada.save(&[set_work(json!({"held": false}))]);
    let released = at_home(&ada, &book);
    assert_eq!(released["directions"][0]["rubric"], rubric);
    assert_eq!(released["scores"][0]["rubricMarks"][1]["points"], 1.0);
    assert_eq!(released["standards"][0]["mastery"]["level"], 1);

    let mut shorter = rubric;
    shorter["criteria"].as_array_mut().unwrap().remove(0);
    ada.save(&[set_work(json!({"rubric": shorter}))]);
    assert_eq!(at_home(&ada, &book)["grade"]["percent"], 63.0);
}

#[test]
fn retakes_added_on_two_computers_are_both_kept() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let base = Replica::of(&ada)[book.grade]["version"].clone();
    for (teacher, added) in [
        (&ada, retake(1, "2026-09-25", 95)),
        (&bo, retake(2, "2026-09-18", 60)),
    ] {
        let mut op = book.set_grade(json!({"retakes": [added]}));
        op["seen"] = json!({"retakes": []});
        op["baseVersion"] = base.clone();
        teacher.save(&[op]);
    }
    let rules = json!({"rules": {"retakes": {"counts": "mean", "capPercent": 90}}});
    ada.save(&[ops::set("class", book.class, rules)]);
    let work = at_home(&ada, &book)["scores"][0].take();
    let attempts = work["attempts"].as_array().unwrap().iter();
    let scores = Vec::from_iter(attempts.map(|it| it["score"].as_f64().unwrap()));
    assert_eq!(scores, [80.0, 60.0, 95.0]);
    // The cap would give 76.67, but it takes nothing off a mean that is below the first attempt.
    assert_eq!(work["score"], 78.33);
}

#[test]
fn a_class_graded_by_standards_has_levels_and_no_percentage() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let finals = json!({"finals": [{"term": null, "percent": 12.5}]});
    ada.save(&[
        tag_work(&book, BUILT_IN_SKILL),
        ops::set("enrollment", book.enrollment, finals),
        ops::set("class", book.class, json!({"rules": {"byStandards": true}})),
    ]);
    ada.add("progressRecord", evidence(&book, BUILT_IN_SKILL, "1"));
    let mastery = json!({"value": 2.3, "level": 2});

    let home = at_home(&ada, &book);
    assert_eq!(
        (&home["grade"], &home["standards"][0]["mastery"]),
        (&Value::Null, &mastery)
    );
    assert!(
        !["12.5", "For staff only"]
            .iter()
            .any(|it| home.to_string().contains(it))
    );
    let path = format!("/api/students/{}/record", book.student);
    let on_record = admin.get(&path).json["classes"][0].take();
    assert_eq!(on_record["percent"], Value::Null);
    assert_eq!(on_record["standards"][0]["mastery"], mastery);
    let report = admin.get("/api/admin/reports/grades").json;
    assert_eq!(report["overall"]["gradedStudents"], 0);
    assert_eq!(report["classes"][0]["byStandards"], true);
    assert_eq!(admin.get("/api/admin/reports/attention").json, json!([]));
}

#[test]
fn two_teachers_mark_different_criteria_and_the_rubric_is_full() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let rubric = json!({"rubric": samples::rubric(json!([]))});
    ada.save(&[
        ops::set("assignment", book.assignment, rubric),
        ops::delete("grade", book.grade),
    ]);
    let base = Replica::of(&ada)[book.grade]["version"].clone();
    for (teacher, place, age) in [(&ada, 1, 0), (&bo, 0, 3_600_000)] {
        let mark = &marks(4.0, 3.0)[place];
        let mut op = book.set_grade(json!({"rubricMarks": [mark], "score": null}));
        op["seen"] = json!({
            "rubricMarks": [], "score": null, "mark": null, "late": false, "submittedDate": null,
        });
        (op["baseVersion"], op["age"]) = (base.clone(), json!(age));
        let result = teacher.push(&[op]).remove(0);
        assert!(
            result["status"] == "applied" && result["kept"].is_null(),
            "{result}"
        );
    }
    assert_eq!(Replica::of(&ada)[book.grade]["score"], 87.5);
}

#[test]
fn a_level_typed_offline_keeps_its_place_in_the_day() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    ada.save(&[
        tag_work(&book, BUILT_IN_SKILL),
        ops::delete("grade", book.grade),
    ]);
    for (level, age) in [("4", 0), ("1", 3_600_000)] {
        let fields = evidence(&book, BUILT_IN_SKILL, level);
        let op = ops::set("progressRecord", Uuid::new_v4(), fields);
        ada.save(&[ops::with(op, "age", age)]);
    }
    let mastery = &at_home(&ada, &book)["standards"][0]["mastery"];
    assert_eq!(mastery["value"], 2.95);
}
