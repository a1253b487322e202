//! Knowing every id of a teacher's records gives nobody else anything.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::ops::{self, with};
use crate::support::{App, Gradebook, Replica};

#[test]
fn a_second_teacher_reads_nothing() {
    let app = App::start();
    let (ada, eve) = (app.teacher("ada"), app.teacher("eve"));
    let book = Gradebook::create(&ada);
    let cursor = Replica::of(&ada).cursor;
    ada.save(&[book.set_grade(json!({"score": 99}))]);

    for cursor in [Value::Null, cursor] {
        let pulled = eve.pull(&cursor);
        assert_eq!(pulled["records"], json!({}));
        assert_eq!(pulled["sharedSpaces"], json!([]));
    }
    for (kind, id) in book.records() {
        assert_eq!(ada.history(kind, id).status, 200);
        let answer = eve.history(kind, id);
        answer.assert_error(404, "not_found");
        assert_eq!(answer.text, eve.history(kind, Uuid::new_v4()).text);
    }
}

#[test]
fn a_second_teacher_changes_nothing() {
    let app = App::start();
    let (ada, eve) = (app.teacher("ada"), app.teacher("eve"));
    let (book, own) = (Gradebook::create(&ada), Gradebook::create(&eve));
    let before = [Replica::of(&ada), Replica::of(&eve)];

    let mut attempts = vec![
        ops::enrol(own.class, book.student),
        ops::enrol(book.class, own.student),
        ops::enrol(own.class, ada.user_id),
        ops::enrol(own.class, own.class),
        ops::assignment(Uuid::new_v4(), book.class),
        ops::assignment(Uuid::new_v4(), ada.user_id),
        ops::assignment(Uuid::new_v4(), eve.user_id),
        ops::assignment(own.assignment, book.class),
        ops::assignment(book.assignment, own.class),
        ops::grade(book.assignment, book.student, 0),
        ops::grade(book.assignment, own.student, 0),
        ops::grade(own.assignment, book.student, 0),
    ];
    for (kind, id) in book.records() {
        attempts.extend([
            ops::set(kind, id, json!({})),
            ops::delete(kind, id),
            ops::restore(kind, id),
        ]);
    }
    for id in [book.class, book.student, ada.user_id, eve.user_id] {
        attempts.extend([
            ops::named("class", id, "Mine"),
            ops::named("student", id, "Mine"),
        ]);
    }
    for attempt in attempts {
        let result = eve.refused(&attempt).to_string();
        assert!(
            !result.contains("Zoë") && !result.contains("Algebra"),
            "{result}"
        );
    }
    assert_eq!([Replica::of(&ada), Replica::of(&eve)], before);
}

#[test]
fn reusing_an_id_for_another_kind_or_an_op_id_reaches_nothing() {
    let app = App::start();
    let (ada, eve) = (app.teacher("ada"), app.teacher("eve"));
    let book = Gradebook::create(&ada);
    ada.save(&[with(book.set_grade(json!({"score": 1})), "opId", "first")]);
    let before = Replica::of(&ada);

    eve.save(&[
        with(
            ops::named("class", book.assignment, "Mine"),
            "opId",
            "first",
        ),
        ops::named("student", book.grade, "Mine"),
        ops::assignment(book.class, book.assignment),
    ]);
    assert_eq!(Replica::of(&eve).records.len(), 3);
    let history = eve.history("assignment", book.class).json;
    assert_eq!(history.as_array().unwrap().len(), 1);
    eve.history("assignment", book.assignment)
        .assert_error(404, "not_found");
    assert_eq!(Replica::of(&ada), before);
    ada.save(&[book.set_grade(json!({"score": 2}))]);
}

#[test]
fn a_parent_has_none_of_a_teachers_routes() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let before = Replica::of(&ada);
    let parent = app.visitor().registered("pat", "parent");
    for answer in [
        parent.post("/api/sync/pull", json!({"cursor": before.cursor})),
        parent.post(
            "/api/sync/push",
            json!({"ops": [book.set_grade(json!({"score": 100}))]}),
        ),
        parent.history("grade", book.grade),
        parent.send("POST", "/api/imports", "{}"),
    ] {
        answer.assert_error(403, "forbidden");
    }
    assert_eq!(Replica::of(&ada), before);
}
