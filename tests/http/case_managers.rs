//! Only an administrator's assignment makes a case manager more than a plan's author.

use serde_json::{Value, json};

use crate::support::{App, Client, Gradebook, Replica, each, ops, samples};

fn unassigned(admin: &Client, field: &str) -> Value {
    each(
        &admin.get("/api/admin/unassigned-plans").json["items"],
        field,
    )
}

#[test]
fn writing_a_plan_gives_that_plan_while_she_teaches_the_student_and_nothing_more() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let record = format!("/api/students/{}/record", book.student);
    let fields = samples::plan(book.student, &ada);
    let claimed = ops::with(fields.clone(), "managerAssigned", true);
    ada.refused(&ops::set("plan", uuid::Uuid::new_v4(), claimed));
    let plan = ada.add("plan", fields);
    ada.refused(&ops::set("plan", plan, json!({"managerAssigned": true})));

    assert_eq!(ada.get(&record).status, 404);
    assert_eq!(
        each(&ada.get("/api/caseload").json, "classes"),
        json!([null])
    );
    assert_eq!(unassigned(&admin, "managerHasStudent"), json!([true]));

    let mut hers = Replica::of(&ada);
    admin.unenroll(book.class, book.student);
    hers.catch_up(&ada);
    assert!(!hers.has(plan));
    assert_eq!(ada.get("/api/caseload").text, "[]");
    assert_eq!(unassigned(&admin, "managerHasStudent"), json!([false]));
}

#[test]
fn confirming_its_author_makes_no_new_version_and_gives_her_the_whole_record() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let mut hers = Replica::of(&ada);
    let version = hers[plan]["version"].clone();

    admin.assign(plan, &ada);
    admin.unenroll(book.class, book.student);
    hers.catch_up(&ada);
    assert_eq!(hers[plan]["managerAssigned"], true);
    assert_eq!(hers[plan]["version"], version);
    assert_eq!(
        ada.get(&format!("/api/students/{}/record", book.student))
            .status,
        200
    );
    assert_eq!(unassigned(&admin, "id"), json!([]));
}

#[test]
fn only_an_administrator_deletes_a_plan_that_the_school_relies_on() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let (bo, cy) = (app.teacher("bo"), app.teacher("cy"));
    app.add_co_teacher(book.class, &bo);
    let [assigned, acknowledged, mistaken] =
        [(); 3].map(|()| ada.add("plan", samples::plan(book.student, &ada)));
    admin.assign(assigned, &cy);
    let read = samples::entry(book.student, acknowledged, &bo, json!({"planVersion": 1}));
    bo.add("acknowledgement", read);

    cy.refused(&ops::delete("plan", assigned));
    ada.refused(&ops::delete("plan", acknowledged));
    ada.save(&[ops::delete("plan", mistaken)]);
    ada.empty_trash();
    admin.done(
        "DELETE",
        &format!("/api/admin/plans/{assigned}"),
        Value::Null,
    );
    assert!(Replica::of(&cy).records.is_empty());

    let record = admin.get(&format!("/api/students/{}/record", book.student));
    assert_eq!(record.json["deletedPlans"].as_array().unwrap().len(), 2);
    for plan in [assigned, mistaken] {
        admin.done(
            "POST",
            &format!("/api/admin/plans/{plan}/restore"),
            Value::Null,
        );
        assert_eq!(Replica::of(&cy)[plan]["deletedAt"], Value::Null);
    }
}

#[test]
fn a_plan_that_is_passed_on_is_not_an_assignment() {
    let app = App::start();
    let (admin, ada, cy) = (app.administrator(), app.teacher("ada"), app.teacher("cy"));
    let book = Gradebook::create(&ada);
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    admin.assign(plan, &cy);
    cy.delete_account();
    admin.enroll(book.class, book.student);
    assert_eq!(unassigned(&admin, "caseManagerName"), json!(["ada"]));
}
