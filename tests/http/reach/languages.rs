//! Which language a mail is in, and that none has words outside the catalogs.

use regex_lite::Regex;
use serde_json::{Value, json};

use super::conferences::book_for;
use super::{FOR_SCHOOL, choose_language, contact, offer, speaking, to_everyone};
use crate::invitations::INVITE;
use crate::messages::{ANNOUNCE, announcement, guardian, say, thread};
use crate::support::{App, Gradebook, ops};

#[test]
fn an_invitation_is_in_the_contacts_language_or_else_the_homes() {
    let (app, mailbox) = App::start_with_mail();
    let ada = app.teacher("ada");
    let student = Gradebook::create(&ada).student;
    ada.save(&[ops::set(
        "student",
        student,
        json!({"homeLanguage": "Vietnamese"}),
    )]);
    for (fields, words, link) in [
        (speaking("Spanish", contact("rosa")), "enlace", "?lang=es&"),
        (contact("mai"), "quý vị", "?lang=vi&"),
        (
            speaking("Somali", contact("ayan")),
            "invites you",
            "?token=",
        ),
    ] {
        let email = fields["email"].as_str().unwrap().to_owned();
        let id = ada.add("contact", ops::with(fields, "studentId", json!(student)));
        let invitee = json!({"studentId": student, "contactId": id, "email": email});
        ada.post(INVITE, json!({"invitations": [invitee]}));
        let mail = mailbox.take(&email).body;
        assert!(mail.contains(words) && mail.contains(link), "{mail}");
    }
}

/// Everything that people type here is digits, so a letter can only be the server's own.
#[test]
fn in_the_made_up_language_no_mail_has_a_latin_letter() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, ada, book) = app.schools_class();
    let pat = guardian(&app, "pat", book.student);
    choose_language(&pat, "qps");
    app.database.execute(
        "UPDATE users SET name = '1', created_at = now() - interval '8 days';
         UPDATE students SET name = '2', given_name = '2';
         UPDATE installation SET time_zone = 'America/Chicago';
         UPDATE classes SET name = '3';
         UPDATE assignments SET title = '4', due_date = current_date - 2",
    );

    say(&ada, &thread(&book, &pat), "5");
    pat.post(&format!("{}/read", thread(&book, &pat)), Value::Null);
    admin.post(FOR_SCHOOL, to_everyone("6"));
    ada.post(ANNOUNCE, announcement(book.class, "7"));
    let slot = offer(&ada, 0);
    book_for(&pat, book.student, &slot);
    mailbox.take("ada@school.test");
    ada.post(
        "/api/conferences/withdraw",
        json!({"ids": [slot], "bookedIds": [slot]}),
    );
    let forgotten = json!({"email": "pat@school.test"});
    app.visitor().post("/api/auth/forgot-password", forgotten);
    pat.confirm().set_up_authenticator();
    let _digest_sender = mailbox.start_server(&app.database, app.folder());

    let (link, letter) = (
        Regex::new(r"https://\S+").unwrap(),
        Regex::new("[A-Za-z]").unwrap(),
    );
    // The message, the announcement, two about the conference, the reset, the app and the digest.
    for _ in 0..7 {
        let mail = mailbox.take("pat@school.test");
        assert!(
            !letter.is_match(&link.replace_all(&mail.body, "")),
            "{}",
            mail.body
        );
        assert!(
            link.find_iter(&mail.body)
                .all(|it| it.as_str().contains("?lang=qps"))
        );
        assert!(mail.header("Subject").unwrap().starts_with("=?utf-8?"));
    }
}
