//! What a plan does in the classroom, and what teachers record under it.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::ops::{self, with};
use crate::support::samples::{self, entry};
use crate::support::{App, Client, Gradebook, Replica, wait_until};

/// A Friday, so that whenever the test runs it is coming work.
const DUE: &str = "2100-01-08";

fn observation(book: &Gradebook, plan: Uuid, author: &Client) -> Value {
    let fields = json!({"measureId": Uuid::nil(), "date": "2026-09-01", "value": 1});
    entry(book.student, plan, author, fields)
}

#[test]
fn extended_time_moves_coming_due_dates_by_school_days_and_no_earlier_one() {
    let app = App::start();
    let (ada, administrator) = (app.teacher("ada"), app.administrator());
    let book = Gradebook::create(&ada);
    let (past, coming) = (book.assignment, Uuid::new_v4());
    let monday = json!({"name": "Holiday", "start": "2100-01-11", "end": "2100-01-11"});
    let grade = ops::derived_id(coming, book.student);
    ada.save(&[
        ops::set(
            "class",
            book.class,
            json!({"calendar": {"terms": [], "daysOff": [monday]}}),
        ),
        ops::set("assignment", past, json!({"dueDate": "2020-01-06"})),
        ops::assignment(coming, book.class),
        ops::set("assignment", coming, json!({"dueDate": DUE})),
        ops::grade(coming, book.student, 90),
        ops::set(
            "grade",
            grade,
            json!({"late": true, "submittedDate": "2100-01-13"}),
        ),
    ]);
    let dates = || {
        let record = administrator.get(&format!("/api/students/{}/record", book.student));
        let work = &record.json["classes"][0]["work"];
        json!([work[0]["dueDate"], work[1]["dueDate"], work[1]["daysLate"]])
    };
    assert_eq!(dates(), json!(["2020-01-06", DUE, 2]));

    let plan = ada.add(
        "plan",
        with(samples::plan(book.student, &ada), "extraDays", 2),
    );
    assert_eq!(dates(), json!(["2020-01-06", "2100-01-13", 0]));

    ada.save(&[ops::set("grade", grade, json!({"dueDate": "2100-01-12"}))]);
    assert_eq!(dates(), json!(["2020-01-06", "2100-01-12", 1]));

    ada.save(&[
        ops::set("grade", grade, json!({"dueDate": null})),
        ops::delete("plan", plan),
    ]);
    assert_eq!(dates(), json!(["2020-01-06", DUE, 2]));
}

#[test]
fn a_new_class_gets_the_extended_time_and_no_teacher_can_set_it() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    ada.add(
        "plan",
        with(samples::plan(book.student, &ada), "extraDays", 3),
    );
    let class = Uuid::new_v4();
    ada.save(&[
        ops::named("class", class, "Art"),
        ops::enrol(class, book.student),
    ]);

    let seat = ops::derived_id(class, book.student);
    assert_eq!(Replica::of(&ada)[seat]["extensions"][0]["days"], 3);
    let refusal = ada.refused(&ops::set("enrollment", seat, json!({"extensions": []})));
    assert!(refusal["fields"]["extensions"].is_string());
}

#[test]
fn a_merged_student_keeps_the_extended_time() {
    let app = App::start();
    let (ada, administrator) = (app.teacher("ada"), app.administrator());
    let [kept, other] = [(); 2].map(|()| Gradebook::create(&ada));
    ada.add(
        "plan",
        with(samples::plan(other.student, &ada), "extraDays", 3),
    );
    let before = Replica::of(&ada)[other.enrollment]["extensions"].clone();

    let merges = json!({"merges": [{"studentIds": [kept.student, other.student]}]});
    assert_eq!(administrator.post("/api/admin/merges", merges).status, 204);
    let seat = ops::derived_id(other.class, kept.student);
    assert_eq!(before[0]["days"], 3);
    assert_eq!(Replica::of(&ada)[seat]["extensions"], before);
}

#[test]
fn an_entry_is_its_authors_alone_and_leaves_with_the_student() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let his = bo.add("observation", observation(&book, plan, &bo));
    let read = entry(book.student, plan, &bo, json!({"planVersion": 1}));
    for op in [
        ops::set("observation", his, json!({"value": 2})),
        ops::set("observation", Uuid::new_v4(), observation(&book, plan, &bo)),
        ops::set("acknowledgement", Uuid::new_v4(), read),
        ops::set(
            "disclosure",
            Uuid::new_v4(),
            samples::disclosure(book.student, &bo),
        ),
    ] {
        assert_eq!(ada.refused(&op)["code"], "forbidden", "{op}");
    }

    let mut replica = Replica::of(&bo);
    ada.save(&[ops::delete("enrollment", book.enrollment)]);
    replica.catch_up(&bo);
    assert!(!replica.has(his) && Replica::of(&ada).has(his));
}

#[test]
fn a_linked_observation_follows_the_score_of_her_own_assignment_only() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let link = |assignment| {
        with(
            observation(&book, plan, &bo),
            "assignmentId",
            json!(assignment),
        )
    };
    let linked = bo.add("observation", link(book.assignment));
    let value = || Replica::of(&ada)[linked]["value"].as_f64();
    assert_eq!(value(), Some(80.0));
    assert_eq!(Replica::of(&ada)[linked]["date"], "2026-09-11");

    ada.save(&[book.set_grade(json!({"mark": "excused"}))]);
    // A server makes a pass as it starts.
    let _copy = app.start_copy();
    wait_until("the excused score leaves the goal", || value().is_none());

    let hers = Gradebook::create(&ada).assignment;
    let refusal = bo.refused(&ops::set("observation", Uuid::new_v4(), link(hers)));
    assert!(refusal["fields"]["assignmentId"].is_string());
}

#[test]
fn a_disclosure_stays_on_the_record_as_it_was_noted() {
    let app = App::start();
    let (ada, administrator) = (app.teacher("ada"), app.administrator());
    let book = Gradebook::create(&ada);
    let noted = ada.add("disclosure", samples::disclosure(book.student, &ada));
    for op in [
        ops::set("disclosure", noted, json!({"party": "Nobody"})),
        ops::delete("disclosure", noted),
    ] {
        assert_eq!(ada.refused(&op)["code"], "conflict", "{op}");
    }
    let record = administrator.get(&format!("/api/students/{}/record", book.student));
    assert_eq!(record.json["disclosures"][0]["author"], "ada");
    assert_eq!(record.json["disclosures"][0]["fields"]["party"], "A clinic");
}

#[test]
fn a_caseload_has_only_her_plans_and_no_grades_of_a_private_student() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    bo.add("plan", samples::plan(book.student, &bo));
    let teachers = json!([{"id": ada.user_id, "name": "ada"}]);
    assert_eq!(
        bo.get("/api/caseload").json,
        json!([{"id": book.student, "teachers": teachers, "classes": null}])
    );
    assert_eq!(ada.get("/api/caseload").json, json!([]));
}
