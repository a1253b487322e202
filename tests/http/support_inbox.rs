//! The support inbox: writing to it, its order, and replies by mail and in the app.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{Answer, App, Client, Server, ops, wait_until};

const EMAILS: &str = "/api/support-emails";

fn request(subject: &str) -> Value {
    json!({"from": "ada@home.test", "subject": subject, "message": "It <b>fails</b>"})
}

fn write(sender: &Client, subject: &str) -> String {
    let answer = sender.post(EMAILS, request(subject));
    assert_eq!(answer.status, 200, "{}", answer.text);
    format!("{EMAILS}/{}", answer.json["id"].as_str().unwrap())
}

fn reply(head: &Client, email: &str, body: Value) -> Answer {
    head.post(&format!("{email}/reply"), body)
}

fn subjects(list: &Value) -> Vec<&str> {
    let emails = list.as_array().unwrap().iter();
    emails.map(|it| it["subject"].as_str().unwrap()).collect()
}

#[test]
fn without_mail_only_the_signed_in_sender_reads_the_reply() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    app.database
        .execute("UPDATE installation SET support_forward_to = 'it@school.test'");
    let own = write(&ada, "Printing");
    let anonymous = ops::with(request("Not hers"), "from", "ada@school.test");
    assert_eq!(
        app.visitor().post(EMAILS, anonymous).json["status"],
        "unread"
    );

    reply(&head, &own, json!({"message": " "})).assert_names("message");
    assert_eq!(head.get(&own).json["email"]["status"], "unread");
    let sent = reply(&head, &own, json!({"message": "Try again"})).json;
    assert_eq!(
        (&sent["subject"], &sent["mailed"]),
        (&json!("Re: Printing"), &json!(false))
    );
    let email = &head.get(&own).json["email"];
    assert_eq!(
        (&email["status"], &email["forwardedTo"]),
        (&json!("responded"), &Value::Null)
    );

    let requests = ada.get("/api/support-requests").json;
    assert_eq!(subjects(&requests), ["Printing"]);
    assert_eq!(requests[0]["replies"][0]["message"], "Try again");
    assert_eq!(
        ada.get("/api/auth/export").json["supportRequests"],
        requests
    );

    assert_eq!(head.send("DELETE", &own, "").status, 204);
    head.send("DELETE", &own, "").assert_error(404, "not_found");
    head.get(&own).assert_error(404, "not_found");
    assert_eq!(subjects(&head.get(EMAILS).json), ["Not hers"]);
    assert_eq!(ada.get("/api/support-requests").json, requests);

    head.send("POST", &format!("{own}/restore"), "");
    assert_eq!(head.get(&own).json["replies"][0]["message"], "Try again");
}

#[test]
fn a_deleted_message_is_not_counted_and_only_a_visitors_is_erased_in_the_end() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    for sender in [&ada, &app.visitor()] {
        head.send("DELETE", &write(sender, "Hello"), "");
    }
    assert_eq!(head.get("/api/admin/figures").json["unreadEmails"], 0);
    app.database
        .execute("UPDATE support_emails SET deleted_at = now() - interval '31 days'");
    // Each server sweeps when it starts, unless another is sweeping just then.
    // The last few stay up, so that a slow machine does not end each in the middle of its sweep.
    let mut copies = Vec::new();
    wait_until("one is erased", || {
        copies.truncate(2);
        copies.insert(0, Server::on_database(&app.database.url));
        app.database.count("support_emails") == 1
    });
    assert_eq!(subjects(&ada.get("/api/support-requests").json), ["Hello"]);
}

#[test]
fn the_inbox_names_the_account_and_the_sender_has_a_reply_until_she_reads_it() {
    let app = App::start();
    let (ada, ben, head) = (app.teacher("ada"), app.teacher("ben"), app.administrator());
    let email = write(&ben, "Printing");
    let found = head.get("/api/admin/support-inbox?search=BEN").json["items"][0].take();
    assert_eq!(
        [
            &found["from"],
            &found["accountName"],
            &found["accountEmail"]
        ],
        ["ada@home.test", "ben", "ben@school.test"]
    );

    let unread = |user: &Client| user.get("/api/support-requests/unread").json;
    let answer = |message| reply(&head, &email, json!({"message": message})).json["id"].take();
    let first = json!({"ids": [answer("One")]});
    assert_eq!(unread(&ada), json!({"ids": []}));
    ada.done("POST", "/api/support-requests/read", first.clone());
    assert_eq!(unread(&ben), first);
    let second = json!({"ids": [answer("Two")]});
    ben.done("POST", "/api/support-requests/read", first);
    assert_eq!(unread(&ben), second);
}

#[test]
fn a_retried_reply_goes_once_and_a_refused_one_says_so() {
    let (app, mailbox) = App::start_with_mail();
    let head = app.administrator();
    let email = write(&app.visitor(), "Help");
    mailbox.refuse_with(Some("550 5.1.1 No such user"));
    let once = json!({"id": Uuid::new_v4(), "message": "Fixed"});
    for _ in 0..2 {
        assert_eq!(reply(&head, &email, once.clone()).json["mailed"], true);
    }
    reply(&head, &email, ops::with(once, "message", "Other")).assert_error(409, "conflict");
    wait_until("it is refused", || {
        head.get(EMAILS).json[0]["replyRefused"] == true
    });
    assert_eq!(
        head.get(&email).json["replies"][0]["delivery"],
        json!({"state": "refused", "reason": "550 5.1.1 No such user"})
    );

    mailbox.refuse_with(None);
    head.send("POST", "/api/admin/mail/failures/retry", "");
    app.wait_for_empty_queue();
    assert_eq!(mailbox.all().len(), 1);
    let thread = head.get(&email).json;
    assert_eq!(thread["email"]["replyRefused"], false);
    assert_eq!(thread["replies"][0]["delivery"], Value::Null);
}

#[test]
fn requests_are_forwarded_and_replies_mailed_with_typed_text_adding_no_header() {
    let (app, mailbox) = App::start_with_mail();
    let head = app.administrator();
    app.database
        .execute("UPDATE installation SET support_forward_to = 'it@school.test'");
    let email = write(&app.visitor(), "Help\r\nBcc: thief@evil.test");

    let copy = mailbox.take("it@school.test");
    assert_eq!(
        copy.header("Subject"),
        Some("Support: Help Bcc: thief@evil.test")
    );
    assert_eq!(
        (copy.header("Reply-To"), copy.header("Bcc")),
        (Some("ada@home.test"), None)
    );
    assert_eq!(
        head.get(&email).json["email"]["forwardedTo"],
        "it@school.test"
    );
    assert!(
        !app.visitor()
            .get("/api/school")
            .text
            .contains("it@school.test")
    );

    for chosen in ["help@school.test", "me@elsewhere.test"] {
        let body = json!({"from": chosen, "subject": "Re: Help", "message": "Fixed"});
        assert_eq!(reply(&head, &email, body).json["mailed"], true);
        let mail = mailbox.take("ada@home.test");
        assert!(
            mail.header("From").unwrap().contains("toolkit@"),
            "{mail:?}"
        );
        assert_eq!(
            (mail.header("Reply-To"), mail.body.trim()),
            (Some(chosen), "Fixed")
        );
    }
    let forged = json!({"from": "a@b.test\r\nBcc: thief@evil.test", "message": "Fixed"});
    reply(&head, &email, forged).assert_names("from");
}

#[test]
fn unanswered_urgent_and_priority_messages_come_first() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    ada.post("/api/subscription", json!({"tier": "professional"}));
    let urgent = write(&head, "Fire URGENT");
    write(&ada, "Priority");
    write(&head, "Not urgent: 100%");
    let order = ["Fire URGENT", "Priority", "Not urgent: 100%"];
    assert_eq!(subjects(&head.get(EMAILS).json), order);

    head.send(
        "PATCH",
        &format!("{urgent}/status"),
        r#"{"status": "responded"}"#,
    );
    assert_eq!(
        subjects(&head.get(EMAILS).json),
        [order[1], order[2], order[0]]
    );
    for (query, found) in [("status=responded", order[0]), ("search=0%25", order[2])] {
        let page = head.get(&format!("/api/admin/support-inbox?{query}")).json;
        assert_eq!(subjects(&page["items"]), [found]);
    }
    assert_eq!(head.get("/api/admin/figures").json["unreadEmails"], 2);
}

#[test]
fn ten_thousand_messages_come_a_page_at_a_time() {
    let app = App::start();
    app.database.execute(
        "INSERT INTO support_emails (id, sender, request_type, subject, message, urgent, priority)
         SELECT gen_random_uuid(), 'a@b.test', 'question', 'Number ' || n, 'Text', n = 7, false
         FROM generate_series(1, 10000) AS n",
    );
    let page = app.administrator().get("/api/admin/support-inbox").json;
    assert_eq!(page["total"], 10_000);
    assert_eq!(subjects(&page["items"]).len(), 50);
    assert_eq!(subjects(&page["items"])[0], "Number 7");
}

#[test]
fn a_retry_makes_one_message_and_visitors_are_limited_apart_from_accounts() {
    let app = App::start();
    let once = ops::with(request("Once"), "id", Uuid::new_v4().to_string());
    for _ in 0..9 {
        assert_eq!(app.visitor().post(EMAILS, once.clone()).status, 200);
    }
    let other_words = ops::with(once, "message", "Other");
    app.visitor()
        .post(EMAILS, other_words)
        .assert_error(409, "conflict");
    assert_eq!(app.database.count("support_emails"), 1);

    app.visitor()
        .post(EMAILS, request("More"))
        .assert_error(429, "too_many_attempts");
    write(&app.teacher("ada"), "Same address");
    for field in ["from", "subject", "message"] {
        app.visitor()
            .post(EMAILS, ops::with(request("Hi"), field, " "))
            .assert_names(field);
    }
}
