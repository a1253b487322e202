//! A mail server at fault pauses the queue, and a refused mail shows where it was sent from.

use serde_json::{Value, json};

use crate::support::program::data_dir;
use crate::support::{App, Client, Gradebook, wait_until};

const DAILY_LIMIT: &str = "550 5.4.5 Daily user sending limit exceeded.";
const NO_SUCH_USER: &str = "550 5.1.1 No such user";
const RETRY_ALL: &str = "/api/admin/mail/failures/retry";
const STAFF: &str = "/api/admin/staff-invitations";

fn queue_digests(app: &App, count: usize) {
    app.database.execute(&format!(
        "INSERT INTO mail_queue (id, recipient, subject, body, rank)
         SELECT gen_random_uuid(), 'p' || n || '@home.test', 'News', 'Hello', 3
         FROM generate_series(1, {count}) AS n"
    ));
}

fn pause(head: &Client) -> Value {
    head.get("/api/admin/mail").json["pause"].take()
}

fn wait_for_pause(app: &App, head: &Client) -> Value {
    wait_until("the queue pauses", || !pause(head).is_null());
    let being_sent = "mail_queue WHERE claimed_until IS NOT NULL";
    wait_until("no mail is under way", || {
        app.database.count(being_sent) == 0
    });
    pause(head)
}

/// As when the time for the next try has come.
fn let_time_pass(app: &App) {
    app.database.execute(
        "UPDATE mail_queue SET next_attempt_at = now(), created_at = now() - interval '1 hour'
         WHERE next_attempt_at IS NOT NULL;
         UPDATE mail_health SET next_try_at = now()",
    );
}

fn invite_staff(head: &Client, email: &str) {
    head.post(STAFF, json!({"email": email, "role": "teacher"}));
}

#[test]
fn a_fault_of_the_account_pauses_every_copy_and_loses_no_mail() {
    let (app, mailbox) = App::start_with_mail();
    let (head, folder) = (app.administrator(), data_dir());
    let _copy = mailbox.start_server(&app.database, &folder);
    for (command, reply) in [
        ("DATA", DAILY_LIMIT),
        ("RCPT", "550 5.7.30 Basic authentication is not supported"),
        ("MAIL", "550 Go away"),
        ("RCPT", "550 Sender verify failed"),
    ] {
        mailbox.refuse_at(command, Some(reply));
        queue_digests(&app, 10);
        let told = wait_for_pause(&app, &head);
        assert_eq!(
            [&told["reason"], &told["waiting"]],
            [&json!(reply), &json!(10)]
        );
        assert!(
            app.database
                .count("mail_queue WHERE last_error IS NOT NULL")
                <= 2
        );
        assert_eq!(app.database.count("mail_queue WHERE attempts > 0"), 0);

        mailbox.refuse_with(None);
        let_time_pass(&app);
        app.wait_for_empty_queue();
        assert_eq!(pause(&head), Value::Null);
    }
    assert_eq!(mailbox.all().len(), 40);
}

#[test]
fn a_run_of_unclear_refusals_pauses_the_queue_but_unknown_addresses_do_not() {
    let (app, mailbox) = App::start_with_mail();
    let head = app.administrator();
    let given_up = || {
        app.database
            .count("mail_queue WHERE next_attempt_at IS NULL")
    };
    mailbox.refuse_with(Some(NO_SUCH_USER));
    queue_digests(&app, 6);
    wait_until("all are given up on", || given_up() == 6);
    assert_eq!((pause(&head), mailbox.connections()), (Value::Null, 1));

    mailbox.refuse_with(Some("550 Not today"));
    assert_eq!(head.send("POST", RETRY_ALL, "").json["queued"], 6);
    assert_eq!(wait_for_pause(&app, &head)["waiting"], 6);
    assert_eq!(given_up(), 0);

    mailbox.refuse_with(None);
    head.send("POST", RETRY_ALL, "");
    app.wait_for_empty_queue();
    assert_eq!(mailbox.all().len(), 6);
}

#[test]
fn resets_go_first_then_invitations_that_still_work_all_on_one_connection() {
    let (app, mailbox) = App::start_with_mail();
    let head = app.administrator();
    app.teacher("ada");
    app.database.execute(
        "UPDATE mail_health SET paused_since = now(), next_try_at = now() + interval '1 hour'",
    );
    queue_digests(&app, 5);
    invite_staff(&head, "new@school.test");
    invite_staff(&head, "mistake@school.test");
    let mistake = head.get(STAFF).json[0].take();
    assert_eq!(mistake["delivery"]["state"], "waiting");
    let path = format!("{STAFF}/{}", mistake["id"].as_str().unwrap());
    assert_eq!(head.send("DELETE", &path, "").status, 204);
    let forgotten = json!({"email": "ada@school.test"});
    app.visitor().post("/api/auth/forgot-password", forgotten);

    let_time_pass(&app);
    app.wait_for_empty_queue();
    let order = Vec::from_iter(mailbox.all().into_iter().map(|mail| mail.recipient));
    assert_eq!(order[..2], ["ada@school.test", "new@school.test"]);
    assert_eq!((order.len(), mailbox.connections()), (7, 1));
    assert_eq!(head.get(STAFF).json[0]["delivery"], Value::Null);
}

#[test]
fn mail_that_loses_its_point_during_a_short_pause_is_not_sent() {
    let (app, mailbox) = App::start_with_mail();
    let head = app.administrator();
    let [pat, _] = ["pat", "sam"].map(|name| app.parent(name));
    app.database.execute(
        "UPDATE mail_health SET paused_since = now(), next_try_at = now() + interval '1 hour';
         INSERT INTO mail_queue (id, recipient, subject, body, rank, unsubscribe_url)
         SELECT gen_random_uuid(), email, 'News', 'Hello', 2,
             'https://school.test/unsubscribe?topic=messages'
         FROM users WHERE role = 'parent'",
    );
    pat.done("PUT", "/api/notifications", json!({"mailOnMessage": false}));
    invite_staff(&head, "mistake@school.test");
    let mistake = head.get(STAFF).json[0].take();
    let path = format!("{STAFF}/{}", mistake["id"].as_str().unwrap());
    head.send("DELETE", &path, "");
    let forgotten = json!({"email": "pat@school.test"});
    app.visitor().post("/api/auth/forgot-password", forgotten);
    app.database
        .execute("UPDATE links SET expires_at = now() WHERE purpose = 'reset'");
    assert_eq!(app.database.count("mail_queue"), 4);

    head.send("POST", RETRY_ALL, "");
    app.wait_for_empty_queue();
    let sent = Vec::from_iter(mailbox.all().into_iter().map(|mail| mail.recipient));
    assert_eq!(sent, ["sam@school.test"]);
}

#[test]
fn a_server_that_hangs_up_after_each_mail_is_no_fault() {
    let (app, mailbox) = App::start_with_mail();
    mailbox.hang_up_after_each_mail();
    queue_digests(&app, 3);
    app.wait_for_empty_queue();
    assert_eq!((mailbox.all().len(), mailbox.connections()), (3, 3));
    assert_eq!(app.database.count("mail_health WHERE reason = ''"), 1);
}

#[test]
fn a_refused_invitation_says_so_until_it_is_retried() {
    let (app, mailbox) = App::start_with_mail();
    let (head, ada) = (app.administrator(), app.teacher("ada"));
    let student = Gradebook::create(&ada).student;
    app.database.execute(
        "INSERT INTO listed_people (id, is_teacher, source_key, name, email)
         VALUES (gen_random_uuid(), true, 't1', 'Listed', 'listed@school.test')",
    );
    mailbox.refuse_with(Some(NO_SUCH_USER));
    let guardians = json!({"invitations": [{"studentId": student, "email": "pat@home.test"}]});
    ada.post("/api/guardians/invitations", guardians);
    invite_staff(&head, "new@school.test");
    let roster = json!({"teachers": true, "byMail": true});
    head.post("/api/admin/roster/invitations", roster);
    let given_up = "mail_queue WHERE next_attempt_at IS NULL";
    wait_until("all fail", || app.database.count(given_up) == 3);

    let shown = || {
        json!([
            ada.get("/api/guardians").json["invitations"][0]["delivery"]["reason"],
            head.get(STAFF).json[1]["delivery"]["reason"],
            head.get("/api/admin/roster").json["refusedInvitations"][0]["reason"],
        ])
    };
    assert_eq!(shown(), json!([NO_SUCH_USER, NO_SUCH_USER, NO_SUCH_USER]));

    // The guardian's mail is discarded, and the others go.
    let failures = head.get("/api/admin/mail/failures?search=pat").json;
    let id = failures["items"][0]["id"].as_str().unwrap();
    head.send("DELETE", &format!("/api/admin/mail/failures/{id}"), "");
    mailbox.refuse_with(None);
    head.send("POST", RETRY_ALL, "");
    app.wait_for_empty_queue();
    assert_eq!(shown(), json!([NO_SUCH_USER, null, null]));
}
