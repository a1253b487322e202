//! The kinds of record outside the gradebook, as tables.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::ops::{self, with};
use crate::support::samples::{self, BUILT_IN_SKILL, Sample, one_of_every_kind};
use crate::support::{App, Client, Gradebook, Kinds, Replica};

fn teacher_with_everything(app: &App, name: &str) -> (Client, Gradebook, Vec<Sample>) {
    let teacher = app.teacher(name);
    let book = Gradebook::create(&teacher);
    let records = one_of_every_kind(&teacher, book.records());
    (teacher, book, records)
}

fn of_kind<'a>(records: &'a [Sample], kind: &str) -> &'a Sample {
    records.iter().find(|it| it.kind == kind).unwrap()
}

#[test]
fn each_kind_comes_back_as_saved_and_can_be_deleted_and_restored() {
    let app = App::start();
    let (ada, _, records) = teacher_with_everything(&app, "ada");
    let kinds = Kinds::published(&ada);
    // The gradebook's five are given, and only the server makes an `officeMark`.
    assert_eq!(records.len() + 6, kinds.names().len());

    let mut replica = Replica::of(&ada);
    for Sample { kind, id, fields } in records {
        if kinds.goes_to_trash(kind) {
            ada.save(&[ops::delete(kind, id)]);
            replica.pull(&ada);
            assert!(replica[id]["deletedAt"].is_string(), "{kind}");
            ada.save(&[ops::restore(kind, id)]);
            replica.pull(&ada);
        }
        assert!(replica[id]["deletedAt"].is_null(), "{kind}");
        for (field, value) in fields.as_object().unwrap() {
            assert_eq!(&replica[id][field], value, "{kind}.{field}");
        }
    }
}

#[test]
fn a_kind_with_a_key_has_one_id_and_is_cleared_in_place_of_being_deleted() {
    let app = App::start();
    let (ada, book, mut records) = teacher_with_everything(&app, "ada");
    let kinds = Kinds::published(&ada);
    let classmate = ada.add("student", json!({"name": "Ben"}));
    ada.save(&[ops::enrol(book.class, classmate)]);
    for (kind, id, mut operation) in [
        (
            "grade",
            book.grade,
            ops::grade(book.assignment, book.student, 80),
        ),
        (
            "enrollment",
            book.enrollment,
            ops::enrol(book.class, book.student),
        ),
    ] {
        let fields = operation["set"].take();
        records.push(Sample { kind, id, fields });
    }
    records.retain(|it| kinds.declared(it.kind)["key"].is_object());
    assert!(records.len() >= 2);

    for Sample { kind, id, fields } in records {
        assert_eq!(kinds.derived_id(kind, &fields), Some(id), "{kind}");
        let second = ada.refused(&ops::set(kind, Uuid::new_v4(), fields));
        assert!(second["fields"]["id"].is_string(), "{second}");
        let moved = ada.refused(&ops::set(kind, id, json!({"studentId": classmate})));
        assert!(moved["fields"]["studentId"].is_string(), "{moved}");
        ada.save(&[ops::delete(kind, id)]);
        assert!(Replica::of(&ada)[id]["deletedAt"].is_null(), "{kind}");
    }
}

/// Erasing and merging find a student's rows by these keys. A grade hangs on its enrollment.
#[test]
fn each_kind_about_a_student_has_a_foreign_key_to_them() {
    let lacking =
        "information_schema.columns JOIN information_schema.tables USING (table_schema, table_name)
        WHERE table_schema = 'public' AND table_type = 'BASE TABLE' AND column_name = 'student_id'
            AND table_name <> 'grades'
            AND table_name IN (
                SELECT table_name FROM information_schema.columns WHERE column_name = 'space_id'
            )
            AND table_name::text NOT IN (
                SELECT conrelid::regclass::text FROM pg_constraint
                WHERE confrelid = 'students'::regclass AND confdeltype = 'c'
            )";
    assert_eq!(
        App::start().database.count(lacking),
        0,
        "Give the new table's student_id REFERENCES students ON DELETE CASCADE."
    );
}

#[test]
fn bad_input_names_its_field_and_changes_nothing() {
    let app = App::start();
    let (ada, _, records) = teacher_with_everything(&app, "ada");
    let (bo, theirs, their_records) = teacher_with_everything(&app, "bo");
    let their = |kind| json!(of_kind(&their_records, kind).id);
    let step =
        |duration| json!([{"id": "a", "title": "T", "duration": duration, "description": "D"}]);
    let before = Replica::of(&ada);

    for (kind, field, value) in [
        ("lesson", "title", json!(" ")),
        ("lesson", "date", json!("2026-02-30")),
        ("lesson", "classId", json!(theirs.class)),
        ("lesson", "objectives", json!([""])),
        ("lesson", "materials", json!(vec!["Paper"; 101])),
        ("lesson", "activities", step(0)),
        ("template", "activities", step(-1)),
        ("template", "category", json!("Sports")),
        ("resource", "url", json!("javascript:alert(1)")),
        ("resource", "url", json!(" JaVa\nScript:alert(1)//https://")),
        ("resource", "url", json!("data:text/html,hello")),
        ("resource", "url", json!("https:settings")),
        ("resource", "url", Value::Null),
        ("resource", "tags", json!(["a\u{0}"])),
        ("communication", "studentId", json!(theirs.student)),
        ("communication", "studentId", json!(Uuid::new_v4())),
        ("communication", "followUpDate", json!("1800-01-01")),
        ("skill", "name", json!("x".repeat(201))),
        ("progressRecord", "skillId", their("skill")),
        ("progressRecord", "studentId", json!(theirs.student)),
        ("progressRecord", "level", json!("Expert")),
        ("plan", "studentId", json!(theirs.student)),
        ("plan", "type", json!(504)),
        ("planReport", "planId", their("plan")),
        (
            "planReport",
            "goals",
            json!([{"goal": "Read", "progress": "Fine"}]),
        ),
        ("plan", "extraDays", json!(21)),
        ("plan", "measures", json!([{"goal": "Read"}])),
        ("observation", "value", json!(6)),
        ("observation", "tried", json!(0)),
        ("observation", "planId", their("plan")),
        ("accommodationUse", "outcome", json!("lost")),
        ("snooze", "studentId", json!(theirs.student)),
        ("checkIn", "mood", json!(6)),
        ("checkIn", "studentId", json!(theirs.student)),
        ("developmentActivity", "hours", json!(0)),
        ("developmentActivity", "hours", json!(1.1)),
        ("developmentActivity", "hours", json!(70_000)),
        ("selfCareGoal", "completed", json!("yes")),
    ] {
        let sample = of_kind(&records, kind);
        let edit = ops::set(kind, sample.id, json!({field: value}));
        let create = ops::set(
            kind,
            Uuid::new_v4(),
            with(sample.fields.clone(), field, value),
        );
        for op in [edit, create] {
            let result = ada.refused(&op);
            let mut named = result["fields"].as_object().unwrap().keys();
            assert!(
                named.any(|name| name.starts_with(field)),
                "{op} gave {result}"
            );
        }
    }
    let borrowed = samples::file_resource(bo.upload("theirs.txt", "theirs"));
    let result = ada.refused(&ops::set("resource", Uuid::new_v4(), borrowed));
    assert!(result["fields"]["fileId"].is_string());
    assert_eq!(Replica::of(&ada), before);
}

#[test]
fn a_second_teacher_sees_and_changes_nothing() {
    let app = App::start();
    let (ada, _, records) = teacher_with_everything(&app, "ada");
    let bo = app.teacher("bo");
    let before = Replica::of(&ada);

    for Sample { kind, id, fields } in records {
        for op in [
            ops::set(kind, id, fields),
            ops::delete(kind, id),
            ops::restore(kind, id),
        ] {
            assert_eq!(bo.refused(&op)["code"], "not_found", "{op}");
        }
        bo.history(kind, id).assert_error(404, "not_found");
    }
    assert!(Replica::of(&bo).records.is_empty());
    assert_eq!(Replica::of(&ada), before);
}

#[test]
fn the_built_in_skills_can_be_used_and_not_changed() {
    let app = App::start();
    let (ada, _, records) = teacher_with_everything(&app, "ada");
    let progress = of_kind(&records, "progressRecord").id;
    ada.save(&[ops::set(
        "progressRecord",
        progress,
        json!({"skillId": BUILT_IN_SKILL}),
    )]);

    ada.refused(&ops::named("skill", BUILT_IN_SKILL, "Mine"));
    ada.refused(&ops::delete("skill", BUILT_IN_SKILL));
    ada.refused(&ops::named("class", Uuid::nil(), "Their space"));
    assert_eq!(
        app.database
            .count("skills WHERE version = 0 AND deleted_at IS NULL"),
        4
    );
}
