//! No teacher destroys, hides or overwrites what is the school's or a colleague's.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{App, Gradebook, Replica, each, ops, samples};

#[test]
fn a_schools_class_cannot_be_deleted_or_hidden_even_when_it_has_emptied() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    admin.unenroll(book.class, book.student);
    ada.save(&[ops::delete("grade", book.grade)]);
    ada.refused(&ops::delete("class", book.class));
    ada.refused(&ops::set("class", book.class, json!({"sample": true})));

    ada.delete_account();
    let classes = admin.get("/api/admin/classes").json;
    assert_eq!(each(&classes["items"], "teachers"), json!([[]]));
    assert_eq!(app.database.count("assignments"), 1);
}

#[test]
fn her_own_class_is_the_schools_while_it_holds_a_grade_of_a_schools_student() {
    let app = App::start();
    let (_, ada, book) = app.schools_class();
    let (reading, quiz) = (ada.add("class", json!({"name": "Reading"})), Uuid::new_v4());
    ada.save(&[
        ops::enrol(reading, book.student),
        ops::assignment(quiz, reading),
    ]);
    ada.save(&[
        ops::delete("class", reading),
        ops::restore("class", reading),
    ]);

    ada.save(&[
        ops::grade(quiz, book.student, 40),
        ops::delete("assignment", quiz),
    ]);
    ada.refused(&ops::delete("class", reading));
    ada.empty_trash();
    ada.save(&[ops::restore("assignment", quiz)]);
}

#[test]
fn a_sample_class_hides_no_real_record() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let sample = ada.add("class", json!({"name": "Period 1", "sample": true}));
    let mark = |class, sample| ops::set("class", class, json!({"sample": sample}));
    ada.refused(&ops::enrol(sample, book.student));
    ada.refused(&mark(Gradebook::create(&ada).class, true));
    // As when she undoes removing the samples.
    ada.save(&[mark(sample, false), mark(sample, true)]);

    let own = ada.add("student", json!({"name": "Ben"}));
    ada.save(&[ops::enrol(sample, own)]);
    admin.enroll(book.class, own);
    assert_eq!(Replica::of(&ada)[sample]["sample"], false);
    ada.refused(&mark(sample, true));
}

#[test]
fn only_an_administrator_changes_who_a_schools_student_is() {
    let app = App::start();
    let (_, ada, book) = app.schools_class();
    let edit = |field: &str, value: Value| ops::set("student", book.student, json!({field: value}));
    for field in ["name", "givenName", "familyName", "sisId", "email"] {
        let refusal = ada.refused(&edit(field, json!("zoe@school.test")));
        assert!(refusal["fields"][field].is_string(), "{refusal}");
    }
    ada.refused(&edit("ofSchool", json!(false)));
    let claimed = json!({"name": "Ben", "ofSchool": true});
    ada.refused(&ops::set("student", Uuid::new_v4(), claimed));
    ada.save(&[edit("notes", json!("Sits in front"))]);
}

#[test]
fn a_colleagues_lesson_is_neither_taken_nor_purged() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let lesson = ada.add("lesson", samples::lesson(book.class));
    for class in [Value::Null, json!(Gradebook::create(&bo).class)] {
        bo.refused(&ops::set("lesson", lesson, json!({"classId": class})));
    }
    let quiz = Uuid::new_v4();
    bo.save(&[ops::assignment(quiz, book.class)]);
    ada.save(&[ops::grade(quiz, book.student, 70)]);

    bo.save(&[
        ops::delete("lesson", lesson),
        ops::delete("assignment", quiz),
    ]);
    bo.empty_trash();
    ada.save(&[
        ops::restore("lesson", lesson),
        ops::restore("assignment", quiz),
    ]);
}
