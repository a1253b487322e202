//! Who gets an announcement, once, and what its sender learns.

use chrono::{TimeDelta, Utc};
use serde_json::{Value, json};

use super::{FOR_SCHOOL, contact, enrolled, speaking, to_everyone};
use crate::messages::{ANNOUNCE, announcement, guardian};
use crate::support::program::run;
use crate::support::{App, Client, at_once, each, ops, wait_until};

const HERS: &str = "/api/family/announcements";

fn path_of(announcement: &Value) -> String {
    format!(
        "/api/announcements/{}",
        announcement["id"].as_str().unwrap()
    )
}

fn bodies(guardian: &Client) -> Value {
    each(&guardian.get(HERS).json["items"], "body")
}

fn for_tomorrow(announcement: Value) -> Value {
    let tomorrow = Utc::now() + TimeDelta::days(1);
    ops::with(announcement, "sendAt", tomorrow.to_rfc3339())
}

fn let_the_time_come(app: &App) {
    app.database
        .execute("UPDATE announcements SET send_at = now()");
    let _copies = at_once(2, |_| app.start_copy());
    let waiting = "announcements WHERE sent_at IS NULL AND failure IS NULL";
    wait_until("it is sent", || app.database.count(waiting) == 0);
}

#[test]
fn each_adult_gets_it_once_and_the_sender_sees_who_is_left() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, _, book) = app.schools_class();
    let [twin, alone] = ["Twin Núñez", "Unreached"].map(|it| enrolled(&admin, book.class, it));
    let pat = guardian(&app, "pat", book.student);
    app.link_guardian(twin, &pat, None);
    for child in [book.student, twin] {
        admin.add_contact(child, speaking("Spanish", contact("rosa")));
    }
    admin.add_contact(alone, json!({"name": "Lin", "language": "Mandarin"}));

    let snow = to_everyone("Closed for snow");
    at_once(3, |_| admin.post(FOR_SCHOOL, snow.clone()));

    let mail = mailbox.take("rosa@home.test");
    assert!(mail.body.contains("Closed for snow") && mail.body.contains("familias"));
    assert!(!mail.body.contains("Núñez") && !mail.body.contains("Algebra"));
    mailbox.take("pat@school.test");
    app.wait_for_empty_queue();
    assert!(mailbox.all().is_empty());
    assert_eq!(bodies(&pat), json!(["Closed for snow"]));

    pat.done(
        "POST",
        &format!("{HERS}/read"),
        json!({"ids": [snow["id"]]}),
    );
    let report = admin.get(&path_of(&snow)).json;
    assert_eq!(report["familiesRead"], 1);
    assert_eq!(report["reach"]["families"], 1);
    assert_eq!(report["reach"]["contactsMailed"], 1);
    assert_eq!(
        each(&report["students"], "isReached"),
        json!([true, false, true])
    );
    assert_eq!(report["students"][1]["language"], "zh");
}

#[test]
fn it_goes_only_to_the_chosen_grade_or_class() {
    let app = App::start();
    let (admin, _, book) = app.schools_class();
    let third_grader = admin.add_student("Third");
    app.database
        .execute("UPDATE students SET grade_level = '3' WHERE name = 'Third'");
    let (pat, sam) = (
        guardian(&app, "pat", book.student),
        guardian(&app, "sam", third_grader),
    );

    let to_grade = ops::with(to_everyone("Third grade"), "gradeLevels", json!(["3"]));
    admin
        .post(FOR_SCHOOL, to_grade.clone())
        .assert_names("wholeSchool");
    admin.post(
        FOR_SCHOOL,
        ops::with(to_grade.clone(), "wholeSchool", false),
    );
    admin.post(FOR_SCHOOL, announcement(book.class, "Algebra"));
    let preview = ops::with(to_everyone("Draft"), "isPreview", true);
    assert_eq!(admin.post(FOR_SCHOOL, preview).json["families"], 2);

    assert_eq!(bodies(&pat), json!(["Algebra"]));
    assert_eq!(bodies(&sam), json!(["Third grade"]));

    let widened = admin
        .post(FOR_SCHOOL, ops::with(to_grade, "gradeLevels", json!([])))
        .json;
    assert_eq!([&widened["families"], &widened["alreadyHadIt"]], [2, 1]);
    assert_eq!(bodies(&sam), json!(["Third grade"]));
    assert_eq!(bodies(&pat).as_array().unwrap().len(), 2);
}

#[test]
fn a_barred_person_gets_nothing_as_an_account_or_as_a_contact() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, ada, book) = app.schools_class();
    let barred = guardian(&app, "barred", book.student);
    admin.add_contact(
        book.student,
        json!({"name": "B", "email": "Barred@school.test"}),
    );
    admin.add_contact(book.student, contact("rosa"));
    admin.bar(book.student, &barred);

    admin.post(FOR_SCHOOL, to_everyone("Early pickup"));
    ada.post(ANNOUNCE, announcement(book.class, "Trip"));

    app.wait_for_empty_queue();
    let recipients = Vec::from_iter(mailbox.all().into_iter().map(|it| it.recipient));
    assert_eq!(recipients, ["rosa@home.test", "rosa@home.test"]);
    assert_eq!(bodies(&barred), json!([]));
}

#[test]
fn a_bar_stops_mail_that_is_waiting() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, _, book) = app.schools_class();
    let late = app.parent("late");
    admin.add_contact(
        book.student,
        json!({"name": "L", "email": "late@school.test"}),
    );
    mailbox.refuse_with(Some("451 Try later"));
    admin.post(FOR_SCHOOL, to_everyone("Early pickup"));
    let put_off = "mail_queue WHERE last_error IS NOT NULL";
    wait_until("it is put off", || app.database.count(put_off) == 1);

    admin.bar(book.student, &late);
    mailbox.refuse_with(None);
    app.database
        .execute("UPDATE mail_queue SET next_attempt_at = now()");
    let _sender = mailbox.start_server(&app.database, app.folder());
    app.wait_for_empty_queue();
    assert!(mailbox.all().is_empty());
}

#[test]
fn a_contact_who_unsubscribes_is_mailed_by_no_sender_and_counts_as_unreached() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, ada, book) = app.schools_class();
    admin.add_contact(book.student, contact("rosa"));
    admin.post(FOR_SCHOOL, to_everyone("First"));
    let token = json!({"token": mailbox.take("rosa@home.test").token()});
    assert_eq!(app.visitor().post("/api/unsubscribe", token).status, 200);

    let reach = ada.post(ANNOUNCE, announcement(book.class, "Second")).json;
    assert_eq!(reach["studentsUnreached"], 1);
    app.wait_for_empty_queue();
    assert!(mailbox.all().is_empty());
}

#[test]
fn one_that_waits_goes_once_to_the_audience_of_its_time_unless_canceled() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let [kept, canceled] = ["Kept", "Canceled"].map(|it| for_tomorrow(to_everyone(it)));
    let of_leaver = for_tomorrow(announcement(book.class, "From a leaver"));
    admin.post(FOR_SCHOOL, kept.clone());
    admin.post(FOR_SCHOOL, canceled.clone());
    ada.post(ANNOUNCE, of_leaver.clone());
    admin.done("DELETE", &path_of(&canceled), Value::Null);
    let pat = guardian(&app, "pat", book.student);
    assert_eq!(bodies(&pat), json!([]));
    admin.hand_over(book.class, &ada, &app.teacher("bo"));

    let_the_time_come(&app);

    assert_eq!(bodies(&pat), json!(["Kept"]));
    assert_eq!(app.database.count("announcement_recipients"), 1);
    assert_eq!(app.database.count("messages"), 0);
    assert!(ada.get(&path_of(&of_leaver)).json["announcement"]["failure"].is_string());
    assert_eq!(admin.send("DELETE", &path_of(&kept), "").status, 409);
}

#[test]
fn a_student_who_left_is_not_written_to_and_leaves_her_teachers_report() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let pat = guardian(&app, "pat", book.student);
    let trip = announcement(book.class, "Trip");
    ada.post(ANNOUNCE, trip.clone());
    assert!(ada.get(&path_of(&trip)).text.contains("Núñez"));

    admin.withdraw(
        book.student,
        &Utc::now().date_naive().pred_opt().unwrap().to_string(),
    );
    admin.post(FOR_SCHOOL, to_everyone("After she left"));
    assert_eq!(bodies(&pat), json!([]));
    assert!(!ada.get(&path_of(&trip)).text.contains("Núñez"));
}

#[test]
fn a_restore_sends_none_again_whose_time_has_passed() {
    let mut app = App::start();
    let (admin, _, _) = app.schools_class();
    for body in ["Passed", "Coming"] {
        admin.post(FOR_SCHOOL, for_tomorrow(to_everyone(body)));
    }
    app.stop();
    app.database
        .execute("UPDATE announcements SET send_at = now() WHERE body = 'Passed'");
    let file = app.folder().path().join("school.zip");
    let file = file.to_str().unwrap();
    run(&mut app.command(&["backup", file]), "").unwrap();
    run(&mut app.command(&["restore", file, "--force"]), "").unwrap();

    let as_expected = "announcements WHERE (failure IS NULL) = (body = 'Coming')";
    assert_eq!(app.database.count(as_expected), 2);
}

#[test]
fn a_neighbor_is_not_the_family_and_a_restricted_contact_is_not_mailed() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, _, book) = app.schools_class();
    let with_aunt = enrolled(&admin, book.class, "Abe");
    let related = |name, relationship| ops::with(contact(name), "relationship", relationship);
    admin.add_contact(with_aunt, related("aunt", "Aunt"));
    for fields in [
        json!({"name": "Layla", "relationship": "Mother"}),
        related("ned", "Neighbor"),
        ops::with(related("rick", "Father"), "custodyNote", "No contact"),
        ops::with(contact("sol"), "mayPickUp", false),
    ] {
        admin.add_contact(book.student, fields);
    }
    let snow = to_everyone("Snow");
    admin.post(FOR_SCHOOL, snow.clone());

    app.wait_for_empty_queue();
    let mut mailed = Vec::from_iter(mailbox.all().into_iter().map(|it| it.recipient));
    mailed.sort();
    assert_eq!(mailed, ["aunt@home.test", "ned@home.test"]);
    let students = admin.get(&path_of(&snow)).json["students"].take();
    assert_eq!(each(&students, "isReached"), json!([true, false]));
}

#[test]
fn one_whose_class_has_emptied_by_its_time_is_not_called_sent() {
    let app = App::start();
    let (admin, _, book) = app.schools_class();
    admin.post(FOR_SCHOOL, for_tomorrow(announcement(book.class, "Trip")));
    admin.unenroll(book.class, book.student);
    let_the_time_come(&app);
    assert_eq!(app.database.count("announcements WHERE sent_at IS NULL"), 1);
}
