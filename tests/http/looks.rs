//! Who opened a student's whole record.

use serde_json::{Value, json};

use crate::support::{App, each, samples};

#[test]
fn each_look_is_listed_for_the_student_through_a_merge_a_new_name_and_a_deleted_account() {
    let app = App::start();
    let (head, ada, book) = app.schools_class();
    let (deputy, bo) = (app.administrator_named("deputy"), app.teacher("bo"));
    head.assign(ada.add("plan", samples::plan(book.student, &ada)), &bo);
    let duplicate = head.add_student("Duplicate");
    let record = |id| format!("/api/students/{id}/record");
    let looks = |id| head.get(&format!("/api/admin/students/{id}/looks"));

    assert_eq!(ada.get(&record(book.student)).status, 404);
    bo.get(&record(book.student));
    bo.get(&record(book.student));
    app.database
        .execute("UPDATE audit_events SET at = at - interval '6 minutes'");
    bo.get(&record(book.student));
    deputy.get(&record(duplicate));
    deputy.post(
        &format!("/api/admin/students/{book}/export", book = book.student),
        Value::Null,
    );
    assert_eq!(looks(book.student).json["total"], 3);

    head.done(
        "POST",
        "/api/admin/merges",
        json!({"merges": [{"studentIds": [book.student, duplicate]}]}),
    );
    for reader in [&bo, &deputy] {
        reader.send("PATCH", "/api/auth/me", r#"{"name": "ada"}"#);
    }
    deputy.delete_account();
    assert_eq!(
        head.audit_lines("kind=accountRenamed")[0],
        "ada | - | From bo to ada"
    );
    assert_eq!(
        head.audit_lines("kind=accountDeleted"),
        ["ada (account deleted) | - | "]
    );
    let listed = looks(book.student).json["items"].take();
    let (gone, bo) = (
        "deputy (deputy@school.test) (account deleted)",
        "bo (bo@school.test)",
    );
    assert_eq!(each(&listed, "actorName"), json!([gone, gone, bo, bo]));
    let opened = "recordOpened";
    assert_eq!(
        each(&listed, "action"),
        json!(["recordExported", opened, opened, opened])
    );
}
