//! Mail about messages, the weekly digest, and turning either off.

use serde_json::json;
use uuid::Uuid;

use crate::messages::{ANNOUNCE, announcement, guardian, say, thread};
use crate::support::program::data_dir;
use crate::support::smtp::PUBLIC_URL;
use crate::support::{App, Gradebook, at_once, ops};

const SETTINGS: &str = "/api/notifications";

#[test]
fn a_mail_says_who_wrote_and_nothing_of_the_message_or_the_child() {
    let (app, mailbox) = App::start_with_mail();
    let (ada, bo, book) = app.shared_class();
    let pat = guardian(&app, "pat", book.student);
    let choices = json!({"mailOnMessage": false, "mailDigest": true, "mailOnAbsence": true, "mailOnReportCard": true, "mailOnAnnouncement": true});
    assert_eq!(bo.send("PUT", SETTINGS, &choices.to_string()).status, 204);
    assert_eq!(
        bo.get(SETTINGS).json,
        json!({"choices": choices, "schoolSendsMail": true})
    );

    say(&pat, &thread(&book, &pat), "A private matter");
    let body = mailbox.take("ada@school.test").body;
    assert!(body.starts_with("pat sent you a message"));
    assert!(body.contains(&format!("{PUBLIC_URL}/messages?thread={}", book.class)));
    assert!(!body.contains("private matter") && !body.contains("Zoë"));

    let twin = ada.add("student", json!({"name": "Twin"}));
    ada.save(&[ops::enrol(book.class, twin)]);
    app.link_guardian(twin, &pat, None);
    let trip = announcement(book.class, "Trip");
    for _ in 0..2 {
        assert_eq!(ada.post(ANNOUNCE, trip.clone()).status, 200);
    }
    mailbox.take("pat@school.test");
    app.wait_for_empty_queue();
    assert!(mailbox.all().is_empty());
}

#[test]
fn the_link_in_a_mail_turns_off_that_mail_alone() {
    let (app, mailbox) = App::start_with_mail();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let pat = guardian(&app, "pat", book.student);
    say(&ada, &thread(&book, &pat), "Hello");
    let mail = mailbox.take("pat@school.test");
    assert!(mail.header("List-Unsubscribe").is_some());

    let visitor = app.visitor();
    let unsubscribe = |token: &str| visitor.post("/api/unsubscribe", json!({"token": token}));
    visitor.get(&format!("/unsubscribe?token={}", mail.token()));
    unsubscribe(&mail.token()[..40]).assert_names("token");
    assert_eq!(pat.get(SETTINGS).json["choices"]["mailOnMessage"], true);

    assert_eq!(unsubscribe(mail.token()).json["topic"], "messages");
    assert_eq!(
        pat.get(SETTINGS).json["choices"],
        json!({"mailOnMessage": false, "mailDigest": true, "mailOnAbsence": true, "mailOnReportCard": true, "mailOnAnnouncement": true})
    );
    say(&ada, &thread(&book, &pat), "Hello again");
    app.wait_for_empty_queue();
    assert!(mailbox.all().is_empty());
}

#[test]
fn a_mail_program_unsubscribes_in_one_click() {
    let (app, mailbox) = App::start_with_mail();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let pat = guardian(&app, "pat", book.student);
    say(&ada, &thread(&book, &pat), "Hello");
    let mail = mailbox.take("pat@school.test");
    let body = mail.header("List-Unsubscribe-Post").unwrap();
    assert_eq!(body, "List-Unsubscribe=One-Click");
    let link = mail.header("List-Unsubscribe").unwrap();
    let path = link.trim_matches(['<', '>']).replace(PUBLIC_URL, "");
    let is_wanted = || pat.get(SETTINGS).json["choices"]["mailOnMessage"].take();

    let program = app.visitor().with("origin", "https://webmail.test");
    let program = program.with("content-type", "application/x-www-form-urlencoded");
    assert_eq!(program.get(&path).status, 200);
    assert_eq!(is_wanted(), true);
    assert_eq!(program.send("POST", &path, body).status, 200);
    assert_eq!(is_wanted(), false);
}

#[test]
fn a_school_without_mail_says_so_and_queues_none() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let pat = guardian(&app, "pat", book.student);
    say(&ada, &thread(&book, &pat), "Hello");
    assert_eq!(pat.get(SETTINGS).json["schoolSendsMail"], false);
    assert_eq!(app.database.count("mail_queue"), 0);
}

#[test]
fn several_servers_send_one_digest_of_released_work() {
    let (app, mailbox) = App::start_with_mail();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let held = Uuid::new_v4();
    ada.save(&[
        ops::assignment(held, book.class),
        ops::grade(held, book.student, 31),
    ]);
    for name in ["pat", "unsubscribed", "revoked"] {
        guardian(&app, name, book.student);
    }
    app.database.execute(&format!(
        "UPDATE assignments SET due_date = current_date - 2, held = (id = '{held}');
         UPDATE users SET mail_digest = false WHERE name = 'unsubscribed';
         UPDATE guardian_links SET revoked_at = now()
             WHERE guardian_id = (SELECT id FROM users WHERE name = 'revoked');
         UPDATE users SET created_at = now() - interval '8 days'"
    ));

    let folder = data_dir();
    let copies = at_once(2, |_| mailbox.start_server(&app.database, &folder));
    let digest = mailbox.take("pat@school.test");
    assert!(
        digest
            .body
            .contains("Zoë Núñez, Algebra\n- Current grade: 80% (B)\n- Fractions: 80 / 100\n\n")
    );
    app.wait_for_empty_queue();
    drop(copies);
    assert!(mailbox.all().is_empty());
    assert_eq!(
        app.database.count("users WHERE digest_sent_at IS NOT NULL"),
        1
    );
    let stopped = app
        .visitor()
        .post("/api/unsubscribe", json!({"token": digest.token()}));
    assert_eq!(stopped.json["topic"], "digest");
}
