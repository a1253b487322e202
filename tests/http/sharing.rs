//! What co-teachers share beyond the gradebook: lessons and plans, and nothing else.

use serde_json::json;
use uuid::Uuid;

use crate::support::samples::{self, one_of_each};
use crate::support::{App, Replica, ops};

#[test]
fn a_co_teacher_gets_only_the_records_of_the_class_and_of_the_plans() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let mut records = one_of_each(&ada, book.class, book.student);
    let replica = Replica::of(&bo);
    records.retain(|record| replica.has(record.id));
    let kinds: Vec<&str> = records.iter().map(|record| record.kind).collect();
    assert_eq!(
        kinds,
        [
            "plan",
            "lesson",
            "unit",
            "reschedule",
            "planReport",
            "observation",
            "accommodationUse",
            "acknowledgement"
        ]
    );
}

#[test]
fn a_moved_lesson_leaves_its_old_space_on_the_next_pull() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let private_class = ada.add("class", json!({"name": "Geometry"}));
    let lesson = ada.add("lesson", samples::lesson(book.class));
    let (mut hers, mut his) = (Replica::of(&ada), Replica::of(&bo));

    for class in [
        Some(private_class),
        Some(book.class),
        None,
        Some(book.class),
    ] {
        ada.save(&[ops::set("lesson", lesson, json!({"classId": class}))]);
        hers.catch_up(&ada);
        his.catch_up(&bo);
        assert_eq!(hers[lesson]["spaceId"], json!(class.unwrap_or(ada.user_id)));
        assert_eq!(his.has(lesson), class == Some(book.class));
    }
}

#[test]
fn only_the_case_manager_changes_a_plan_or_its_reports() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let report = ada.add("planReport", samples::plan_report(book.student, plan));
    let his_plan = bo.add("plan", samples::plan(book.student, &bo));

    for op in [
        ops::set("plan", plan, json!({"notes": "Mine"})),
        ops::set("plan", plan, json!({"caseManagerId": bo.user_id})),
        ops::delete("plan", plan),
        ops::restore("plan", plan),
        ops::set("plan", Uuid::new_v4(), samples::plan(book.student, &ada)),
        ops::set("planReport", report, json!({"comments": "Mine"})),
        ops::set("planReport", report, json!({"planId": his_plan})),
        ops::delete("planReport", report),
        ops::set(
            "planReport",
            Uuid::new_v4(),
            samples::plan_report(book.student, plan),
        ),
    ] {
        assert_eq!(bo.refused(&op)["code"], "forbidden", "{op}");
    }
    ada.save(&[ops::set("plan", plan, json!({"notes": "Revised"}))]);
    assert_eq!(Replica::of(&bo)[plan]["notes"], "Revised");
}

#[test]
fn a_co_teacher_who_loses_the_student_loses_the_plan_and_keeps_her_own_log() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let report = ada.add("planReport", samples::plan_report(book.student, plan));
    let call = bo.add("communication", samples::communication(book.student));
    let mut replica = Replica::of(&bo);
    assert!(replica.has(plan) && replica.has(report));

    ada.save(&[ops::delete("enrollment", book.enrollment)]);
    replica.catch_up(&bo);
    assert!(!replica.has(plan) && !replica.has(report));
    bo.history("plan", plan).assert_error(404, "not_found");
    assert!(!bo.get("/api/auth/export").text.contains("Confidential"));

    app.remove_co_teacher(book.class, &bo);
    bo.save(&[ops::set(
        "communication",
        call,
        json!({"status": "Completed"}),
    )]);
}
