//! Messages and announcements: who sees a thread, and that nothing is sent twice.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{App, Client, Gradebook, PASSWORD, at_once, ops};

const THREADS: &str = "/api/messages/threads";
pub const ANNOUNCE: &str = "/api/messages/announcements";
const LOG: &str = "/api/messages/log";

pub fn thread(book: &Gradebook, guardian: &Client) -> String {
    format!(
        "{THREADS}/{}/{}/{}",
        book.class, book.student, guardian.user_id
    )
}

pub fn message(body: &str) -> Value {
    json!({"id": Uuid::new_v4(), "body": body})
}

pub fn announcement(class: Uuid, body: &str) -> Value {
    json!({"id": Uuid::new_v4(), "classId": class, "body": body})
}

#[track_caller]
pub fn say(sender: &Client, thread: &str, body: &str) -> Value {
    let message = message(body);
    let answer = sender.post(thread, message.clone());
    assert_eq!(answer.status, 204, "{}", answer.text);
    json!({"through": message["id"]})
}

pub fn guardian(app: &App, name: &str, student: Uuid) -> Client {
    let parent = app.parent(name);
    app.link_guardian(student, &parent, None);
    parent
}

fn unread(reader: &Client) -> Value {
    reader.get("/api/messages/unread").json["count"].clone()
}

#[test]
fn a_message_is_unread_until_the_other_side_has_seen_it() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let pat = guardian(&app, "pat", book.student);
    let path = thread(&book, &pat);
    let first = say(&pat, &path, " Is there homework? ");
    say(&pat, &path, "And a test?");
    assert_eq!([&ada, &bo, &pat].map(unread), [2, 2, 0]);

    let read = format!("{path}/read");
    assert_eq!(pat.post(&read, first.clone()).status, 204);
    assert_eq!(unread(&ada), 2);
    assert_eq!(ada.post(&read, first).status, 204);
    say(&bo, &path, "Page 4");
    assert_eq!([&ada, &pat].map(unread), [1, 1]);

    let seen = pat.get(&path).json;
    assert_eq!(seen[0]["body"], "Is there homework?");
    assert!(seen[0]["readAt"].is_string() && seen[1]["readAt"].is_null());
    assert_eq!(seen[2]["senderName"], "bo");
    let listed = &pat.get(THREADS).json[0];
    assert_eq!(listed["teacherNames"], json!(["ada", "bo"]));
    assert_eq!(listed["preview"], "Page 4");
    assert_eq!(listed["unread"], 1);
}

#[test]
fn only_its_guardian_and_the_teachers_of_the_class_reach_a_thread() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let [pat, other, revoked, barred] =
        ["pat", "other", "revoked", "barred"].map(|name| guardian(&app, name, book.student));
    let mark = say(&pat, &thread(&book, &pat), "Secret");
    for former in [&revoked, &barred] {
        say(&ada, &thread(&book, former), "Secret");
    }
    app.database.execute(&format!(
        "UPDATE guardian_links SET revoked_at = now() WHERE guardian_id = '{}';
         INSERT INTO guardian_bars (student_id, user_id, name) VALUES ('{}', '{}', 'Bea')",
        revoked.user_id, book.student, barred.user_id
    ));
    let (colleague, elsewhere) = (app.teacher("cy"), app.parent("elsewhere"));
    app.link_guardian(book.student, &elsewhere, Some(&colleague));

    for (caller, owner) in [
        (&other, &pat),
        (&colleague, &pat),
        (&app.administrator(), &pat),
        (&app.parent("unlinked"), &pat),
        (&elsewhere, &elsewhere),
        (&revoked, &revoked),
        (&barred, &barred),
    ] {
        let path = thread(&book, owner);
        caller.get(&path).assert_error(404, "not_found");
        caller
            .post(&path, message("Hi"))
            .assert_error(404, "not_found");
        let read = caller.post(&format!("{path}/read"), mark.clone());
        read.assert_error(404, "not_found");
        let announced = caller.post(ANNOUNCE, announcement(book.class, "Hi"));
        assert!([403, 404].contains(&announced.status));
        assert_eq!(unread(caller), 0);
        let seen = caller.get(THREADS).text + &caller.get(LOG).text;
        assert!(!seen.contains("Secret") && !seen.contains(&pat.user_id.to_string()));
    }

    for former in [&revoked, &barred] {
        let path = thread(&book, former);
        assert_eq!(ada.get(&path).json[0]["body"], "Secret");
        ada.post(&path, message("Hi")).assert_error(409, "conflict");
    }
}

#[test]
fn a_teacher_is_the_guardian_in_her_own_childs_thread() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    app.link_guardian(book.student, &bo, None);
    let pat = guardian(&app, "pat", book.student);
    say(&bo, &thread(&book, &bo), "As a parent");
    say(&bo, &thread(&book, &pat), "As a teacher");

    let listed = bo.get(THREADS).json;
    assert_eq!(listed.as_array().unwrap().len(), 2);
    assert_eq!(
        [&listed[0]["asGuardian"], &listed[1]["asGuardian"]],
        [false, true]
    );
    assert_eq!([&ada, &bo, &pat].map(unread), [1, 0, 1]);
    assert!(!bo.get(LOG).text.contains("As a parent"));
}

#[test]
fn a_retry_sends_once_and_a_guardian_cannot_flood_a_teacher() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let pat = guardian(&app, "pat", book.student);
    let (path, hello) = (thread(&book, &pat), message("Hello"));
    assert_eq!(
        at_once(4, |_| pat.post(&path, hello.clone()).status),
        [204; 4]
    );
    assert_eq!(unread(&ada), 1);
    let reworded = ops::with(hello.clone(), "body", "Other words");
    pat.post(&path, reworded).assert_error(409, "conflict");
    for body in [" \n", "a\0", &"a".repeat(10_001)] {
        pat.post(&path, message(body)).assert_names("body");
    }

    for _ in 1..30 {
        say(&pat, &path, "Again");
    }
    pat.post(&path, message("More"))
        .assert_error(429, "too_many_attempts");
    assert_eq!(pat.post(&path, hello).status, 204);
    app.database
        .execute("UPDATE messages SET sent_at = sent_at - interval '1 hour'");
    say(&pat, &path, "Later");
}

#[test]
fn an_announcement_reaches_each_guardian_alone_and_is_one_entry_in_the_log() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let [classmate, alone] = ["Ben", "Cleo"].map(|name| ada.add("student", json!({"name": name})));
    ada.save(&[classmate, alone].map(|student| ops::enrol(book.class, student)));
    let [pat, sam] = ["pat", "sam"].map(|name| guardian(&app, name, book.student));
    let lee = guardian(&app, "lee", classmate);

    let trip = announcement(book.class, "Trip on Friday");
    for had_it in [0, 2] {
        let reach = ada.post(ANNOUNCE, trip.clone()).json;
        let expected = json!({
            "families": 2, "alreadyHadIt": had_it, "studentsWithoutGuardian": 1,
            "contactsMailed": 0, "studentsUnreached": 1,
        });
        assert_eq!(reach, expected);
    }
    let reworded = ops::with(trip, "body", "No trip");
    ada.post(ANNOUNCE, reworded).assert_error(409, "conflict");
    ada.post(ANNOUNCE, announcement(book.class, ""))
        .assert_names("body");
    say(&pat, &thread(&book, &pat), "We cannot come");
    assert_eq!([&ada, &pat, &sam, &lee].map(unread), [1; 4]);

    let seen = sam.get(THREADS).text + &sam.get(&thread(&book, &sam)).text;
    assert!(seen.contains("Trip on Friday"));
    for absent in ["cannot come", "Ben", "\"pat\"", "\"lee\""] {
        assert!(!seen.contains(absent), "{absent} is in {seen}");
    }
    let log = ada.get(LOG).json;
    assert_eq!(log.as_array().unwrap().len(), 2);
    assert_eq!(log[0]["guardianName"], "pat");
    assert_eq!(log[1]["studentIds"].as_array().unwrap().len(), 2);
}

#[test]
fn a_guardian_who_leaves_downloads_her_messages_and_the_teacher_keeps_them() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let pat = guardian(&app, "pat", book.student);
    let path = thread(&book, &pat);
    say(&ada, &path, "Please call");
    say(&pat, &path, "Tomorrow");
    let exported = pat.get("/api/auth/export").json;
    assert_eq!(exported["messages"][1]["body"], "Tomorrow");

    let leaving = json!({"currentPassword": PASSWORD});
    assert_eq!(pat.post("/api/auth/delete-account", leaving).status, 204);
    let listed = &ada.get(THREADS).json[0];
    assert_eq!(listed["guardianName"], "Former guardian");
    assert_eq!(listed["isOpen"], false);
    assert_eq!(ada.get(&path).json[1]["senderName"], Value::Null);
    assert_eq!(ada.get(LOG).json[1]["body"], "Please call");
    let record = format!("/api/students/{}/record", book.student);
    assert!(
        app.administrator()
            .get(&record)
            .text
            .contains("Please call")
    );
}

#[test]
fn an_announcement_to_several_classes_reaches_each_family_once_or_nobody() {
    let app = App::start();
    let (ada, bo) = (app.teacher("ada"), app.teacher("bo"));
    let [first, second] = [(); 2].map(|()| Gradebook::create(&ada));
    ada.save(&[ops::enrol(second.class, first.student)]);
    let pat = guardian(&app, "pat", first.student);
    let lee = guardian(&app, "lee", second.student);
    let to =
        |classes: [Uuid; 2]| json!({"id": Uuid::new_v4(), "classIds": classes, "body": "Trip"});

    let with_anothers = to([first.class, Gradebook::create(&bo).class]);
    ada.post(ANNOUNCE, with_anothers)
        .assert_error(404, "not_found");
    assert_eq!(unread(&pat), 0);

    let trip = to([first.class, second.class]);
    for had_it in [0, 2] {
        let reach = ada.post(ANNOUNCE, trip.clone()).json;
        assert_eq!([&reach["families"], &reach["alreadyHadIt"]], [2, had_it]);
    }
    assert_eq!([&pat, &lee].map(unread), [1; 2]);
}

#[test]
fn a_guardian_keeps_what_was_written_when_her_child_leaves_the_class() {
    let app = App::start();
    let (head, ada, book) = app.schools_class();
    let [pat, silent] = ["pat", "silent"].map(|name| guardian(&app, name, book.student));
    let path = thread(&book, &pat);
    say(&ada, &path, "Well done");
    head.unenroll(book.class, book.student);

    assert_eq!(pat.get(THREADS).json[0]["isOpen"], false);
    assert_eq!(pat.get(&path).json[0]["body"], "Well done");
    pat.post(&path, message("Hi")).assert_error(409, "conflict");
    assert_eq!(silent.get(THREADS).json, json!([]));

    head.bar(book.student, &pat);
    pat.get(&path).assert_error(404, "not_found");
}
