//! Photos and PDFs in messages, and long threads.

use serde_json::{Value, json};

use super::PDF;
use crate::messages::{guardian, message, say, thread};
use crate::support::{Answer, App, Client, each, ops};

fn upload(sender: &Client, thread: &str, name: &str, content: &str) -> Answer {
    sender.send("POST", &format!("{thread}/files?name={name}"), content)
}

fn only(file: &Value) -> Value {
    ops::with(message(""), "fileIds", json!([file["id"]]))
}

fn download(reader: &Client, file: &Value) -> Answer {
    reader.get(&format!("/api/files/{}", file["id"].as_str().unwrap()))
}

#[test]
fn only_the_threads_readers_get_its_file_and_only_while_they_are() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let [pat, other] = ["pat", "other"].map(|name| guardian(&app, name, book.student));
    let path = thread(&book, &pat);
    let [note, form] = [&pat, &ada].map(|sender| upload(sender, &path, "a.pdf", PDF).json);
    assert_eq!(download(&ada, &note).status, 404);
    let sent = only(&note);
    for _ in 0..2 {
        pat.done("POST", &path, sent.clone());
    }
    ada.done("POST", &path, only(&form));

    assert_eq!(each(&ada.get(&path).json, "files"), json!([[note], [form]]));
    assert_eq!(download(&ada, &note).text, PDF);
    assert_eq!(download(&pat, &form).text, PDF);
    for stranger in [&other, &admin, &app.teacher("cy")] {
        assert_eq!(download(stranger, &note).status, 404);
    }
    other
        .post(&thread(&book, &other), only(&form))
        .assert_names("fileIds");

    admin.bar(book.student, &pat);
    assert_eq!(download(&pat, &form).status, 404);
    admin.erase(book.student, "Zoë Núñez");
    assert_eq!(download(&pat, &note).status, 404);
}

#[test]
fn nothing_that_can_run_is_taken_or_served_as_a_page() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let pat = guardian(&app, "pat", book.student);
    let path = thread(&book, &pat);
    for content in ["<html><script>1</script>", "<svg onload='1'></svg>"] {
        let refused = upload(&pat, &path, "photo.jpg", content);
        assert_eq!(refused.cause(), "not_photo_or_pdf");
    }
    assert_eq!(app.files_on_disk(), 0);
    let unchecked = json!({"id": ada.upload("page.html", "<script>")});
    ada.post(&path, only(&unchecked)).assert_names("fileIds");

    let both = upload(&pat, &path, "photo.html", "GIF89a<script>1</script>").json;
    assert_eq!(both["name"], "photo.html.gif");
    pat.done("POST", &path, only(&both));
    let headers = download(&ada, &both).headers;
    assert_eq!(headers["x-content-type-options"], "nosniff");
    assert!(
        headers["content-security-policy"]
            .to_str()
            .unwrap()
            .contains("sandbox")
    );
}

#[test]
fn pages_of_a_thread_hold_every_message_once() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let path = thread(&book, &guardian(&app, "pat", book.student));
    for number in 1..=5 {
        say(&ada, &path, &number.to_string());
    }
    app.database.execute("UPDATE messages SET sent_at = now()");
    let whole = ada.get(&path).json;

    let (mut paged, mut query) = (Vec::new(), String::new());
    for _ in 0..3 {
        let page = ada.get(&format!("{path}?limit=2{query}")).json;
        query = format!("&before={}", page[0]["id"].as_str().unwrap());
        paged.splice(..0, page.as_array().unwrap().clone());
    }
    assert_eq!(json!(paged), whole);
}
