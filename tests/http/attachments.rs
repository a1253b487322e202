//! An assignment's instructions, links and files: who gets them, and how long the files last.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::messages::guardian;
use crate::support::{App, Client, Gradebook, ops};

fn attach(book: &Gradebook, attachment: Value) -> Value {
    let fields = json!({"attachments": [attachment]});
    ops::set("assignment", book.assignment, fields)
}

fn attach_file(book: &Gradebook, file: Uuid) -> Value {
    attach(book, json!({"title": "Lab sheet", "fileId": file}))
}

fn download_status(reader: &Client, file: Uuid) -> u16 {
    let status = reader.get(&format!("/api/files/{file}")).status;
    let link = reader.send("POST", &format!("/api/files/{file}/link"), "");
    assert_eq!(link.status, status);
    status
}

#[test]
fn a_file_reaches_the_classes_teachers_and_families_while_it_is_attached() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let cy = app.teacher("cy");
    let pat = guardian(&app, "pat", book.student);
    let lee = guardian(&app, "lee", Gradebook::create(&ada).student);
    let file = ada.upload("lab.pdf", "Measure twice");
    let statuses = || [&ada, &bo, &pat, &cy, &lee].map(|it| download_status(it, file));
    assert_eq!(statuses(), [200, 404, 404, 404, 404]);

    let instructions = json!({"instructions": "Wear goggles"});
    ada.save(&[
        attach_file(&book, file),
        ops::set("assignment", book.assignment, instructions),
        book.set_grade(json!({"score": 5})),
    ]);
    assert_eq!(statuses(), [200, 200, 200, 404, 404]);
    assert_eq!(
        pat.get("/api/family/children").json[0]["classes"][0]["directions"],
        json!([{
            "id": book.assignment,
            "instructions": "Wear goggles",
            "attachments": [{"title": "Lab sheet", "fileId": file}],
            "rubric": null,
        }])
    );

    ada.save(&[ops::delete("assignment", book.assignment)]);
    assert_eq!(statuses(), [200, 200, 404, 404, 404]);
    ada.save(&[ops::restore("assignment", book.assignment)]);
    app.remove_co_teacher(book.class, &bo);
    app.administrator().unenroll(book.class, book.student);
    assert_eq!(statuses(), [200, 404, 404, 404, 404]);
}

#[test]
fn a_teacher_attaches_only_web_links_and_files_that_she_has_as_a_teacher() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let cy = app.teacher("cy");
    app.link_guardian(book.student, &cy, None);
    let (bos, cys) = (Gradebook::create(&bo), Gradebook::create(&cy));
    let file = ada.upload("lab.pdf", "Measure twice");
    let is_refused = |by: &Client, edit| by.refused(&edit)["fields"]["attachments"].is_string();

    assert!(is_refused(&bo, attach_file(&bos, file)));
    ada.save(&[attach_file(&book, file)]);
    bo.save(&[attach_file(&bos, file)]);
    assert!(is_refused(&cy, attach_file(&cys, file)));

    for bad in [
        json!({"title": "A"}),
        json!({"title": "A", "url": "javascript:alert(1)"}),
    ] {
        let refusal = ada.refused(&attach(&book, bad));
        assert!(refusal["fields"]["attachments[0].url"].is_string());
    }
}

#[test]
fn an_attached_file_outlasts_its_uploader_and_goes_with_its_last_assignment() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let (file, private) = (bo.upload("lab.pdf", "Lab"), bo.upload("key.pdf", "Key"));
    bo.save(&[attach_file(&book, file)]);
    assert_eq!(bo.get("/api/files").json["unusedIds"], json!([private]));
    let deleting = bo.send("DELETE", &format!("/api/files/{file}"), "");
    deleting.assert_error(409, "conflict");

    bo.delete_account();
    assert_eq!(ada.get(&format!("/api/files/{file}")).text, "Lab");
    assert!(!app.is_on_disk(private));

    ada.save(&[ops::delete("assignment", book.assignment)]);
    ada.empty_trash();
    assert!(!app.is_on_disk(file));
}
