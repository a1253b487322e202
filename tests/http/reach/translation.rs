//! What leaves for the translation server, and what happens when it is down.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{FOR_SCHOOL, choose_language, contact, speaking, to_everyone};
use crate::messages::{guardian, say, thread};
use crate::support::translator::{Health, TRANSLATION, Translator};
use crate::support::{App, Client, each, ops, samples};

fn translate(reader: &Client, kind: &str, ids: Value) -> Value {
    reader
        .post("/api/translations", json!({"kind": kind, "ids": ids}))
        .json
}

fn spanish_reader(app: &App, name: &str, student: Uuid) -> Client {
    let reader = guardian(app, name, student);
    choose_language(&reader, "es");
    reader
}

#[test]
fn each_side_reads_its_own_language_and_a_text_is_sent_once() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let [rosa, other] = ["rosa", "other"].map(|it| spanish_reader(&app, it, book.student));
    let path = thread(&book, &rosa);
    let ids = json!([
        say(&ada, &path, "Hi")["through"],
        say(&rosa, &path, "Hola")["through"]
    ]);
    let off = json!({"isOn": false, "items": [], "isIncomplete": false});
    assert_eq!(translate(&rosa, "message", ids.clone()), off);

    let translator = Translator::named_by(&admin);
    let texts = |reader| each(&translate(reader, "message", ids.clone())["items"], "text");
    for _ in 0..2 {
        assert_eq!(texts(&rosa), json!(["[es] Hi"]));
        assert_eq!(texts(&ada), json!(["[en] Hola"]));
        assert_eq!([&other, &admin].map(texts), [json!([]), json!([])]);
    }
    assert_eq!(translator.take_texts(), ["Hi", "Hola"]);

    admin.done("DELETE", TRANSLATION, Value::Null);
    assert_eq!(translate(&rosa, "message", ids), off);
    assert_eq!(app.database.count("translations"), 0);
}

#[test]
fn homework_leaves_but_no_plan_or_note_does() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let rosa = spanish_reader(&app, "rosa", book.student);
    let translator = Translator::named_by(&admin);
    let today = chrono::Utc::now().date_naive().to_string();
    let lesson = |day: &str| {
        ada.add(
            "lesson",
            ops::with(samples::lesson(book.class), "date", day),
        )
    };
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let ids = json!([
        lesson(&today),
        lesson("2190-01-01"),
        plan,
        book.grade,
        book.student
    ]);

    for kind in ["message", "announcement", "assignment"] {
        assert_eq!(translate(&rosa, kind, ids.clone())["items"], json!([]));
    }
    let homework = translate(&rosa, "homework", ids);
    assert_eq!(each(&homework["items"], "text"), json!(["[es] Page 4"]));
    assert_eq!(translator.take_texts(), ["Halves", "Page 4"]);
}

#[test]
fn a_stuck_or_failing_server_holds_up_no_message_and_no_announcement() {
    for health in [Health::Stuck, Health::Failing] {
        let (app, mailbox) = App::start_with_mail();
        let (admin, ada, book) = app.schools_class();
        let rosa = spanish_reader(&app, "rosa", book.student);
        admin.add_contact(book.student, speaking("Spanish", contact("luz")));
        let translator = Translator::named_by(&admin);
        translator.set(health);

        let sent = say(&ada, &thread(&book, &rosa), "Hi");
        assert_eq!(rosa.get(&thread(&book, &rosa)).json[0]["body"], "Hi");
        let answer = translate(&rosa, "message", json!([sent["through"]]));
        assert_eq!(
            answer,
            json!({"isOn": true, "items": [], "isIncomplete": true})
        );
        admin.post(FOR_SCHOOL, to_everyone("Snow"));
        let mail = mailbox.take("luz@home.test").body;
        assert!(mail.contains("Snow") && !mail.contains("[es]"));
        translator.set(Health::Well);
    }
}

#[test]
fn an_announcements_mail_has_the_translation_marked_and_the_original() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, _, book) = app.schools_class();
    for (language, name) in [("Chinese", "lin"), ("Arabic", "huda")] {
        admin.add_contact(book.student, speaking(language, contact(name)));
    }
    Translator::named_by(&admin);
    admin.post(FOR_SCHOOL, to_everyone("Snow"));

    let mail = mailbox.take("lin@home.test").body;
    let (translated, original) = mail.split_once("机器翻译").unwrap();
    assert!(translated.contains("[zh-Hans] Snow") && original.contains("\nSnow"));
    // This server has no Arabic.
    assert_eq!(
        mailbox.take("huda@home.test").body.matches("Snow").count(),
        1
    );
}

#[test]
fn a_server_that_does_not_work_is_not_saved() {
    let app = App::start();
    let admin = app.administrator();
    let translator = Translator::named_by(&admin);
    admin.done("DELETE", TRANSLATION, Value::Null);
    translator.set(Health::Failing);
    for url in [&translator.url, "translate", "file:///translate"] {
        admin
            .put(TRANSLATION, json!({"url": url}))
            .assert_names("url");
    }
    assert!(admin.get(TRANSLATION).json["url"].is_null());
}
