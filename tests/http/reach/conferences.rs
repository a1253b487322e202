//! Offering and booking conferences.

use chrono::{TimeDelta, Timelike, Utc};
use serde_json::{Value, json};
use uuid::Uuid;

use super::enrolled;
use crate::messages::guardian;
use crate::support::{Answer, App, Client, Gradebook, at_once, each, ops};

const SLOTS: &str = "/api/conferences";
const HERS: &str = "/api/family/conferences";

/// A quarter of an hour in two days, which starts this many minutes after noon.
fn slot(minutes: i64) -> Value {
    let noon = Utc::now()
        .date_naive()
        .and_hms_opt(12, 0, 0)
        .unwrap()
        .and_utc();
    let start = noon + TimeDelta::days(2) + TimeDelta::minutes(minutes);
    json!({"id": Uuid::new_v4(), "startsAt": start, "endsAt": start + TimeDelta::minutes(15)})
}

#[track_caller]
pub fn offer(teacher: &Client, minutes: i64) -> String {
    let slot = slot(minutes);
    teacher.done(
        "POST",
        SLOTS,
        json!({"slots": [slot], "location": "Room 4"}),
    );
    slot["id"].as_str().unwrap().into()
}

pub fn book_for(guardian: &Client, student: Uuid, slot: &str) -> Answer {
    guardian.put(&format!("{HERS}/{slot}"), json!({"studentId": student}))
}

fn free_times(guardian: &Client) -> Value {
    each(&guardian.get(HERS).json[0]["freeTimes"], "id")
}

#[test]
fn of_many_who_tap_one_slot_at_once_one_gets_it_and_nobody_learns_who() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let family = |number| {
        let child = enrolled(&admin, book.class, &format!("Child{number}"));
        (guardian(&app, &format!("parent{number}"), child), child)
    };
    let families = Vec::from_iter((0..4).map(family));
    let [wanted, other] = [0, 15].map(|minutes| offer(&ada, minutes));

    let answers = at_once(4, |it| book_for(&families[it].0, families[it].1, &wanted));

    let winner = answers.iter().position(|it| it.status == 204).unwrap();
    for (number, (parent, _)) in families.iter().enumerate().filter(|it| it.0 != winner) {
        assert_eq!(answers[number].cause(), "slot_taken");
        assert_eq!(free_times(parent), json!([other]));
        let sent = parent.get(HERS).text + &answers[number].text;
        assert!(!sent.contains(&format!("Child{winner}")) && !sent.contains("parent"));
        assert_eq!(
            parent
                .send("DELETE", &format!("{HERS}/{wanted}"), "")
                .status,
            404
        );
    }
    let booking = &ada.get(SLOTS).json[0]["booking"];
    assert_eq!(booking["studentName"], format!("Child{winner}"));
}

#[test]
fn she_has_one_booking_a_child_and_teacher_and_keeps_it_if_a_move_fails() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let [pat, sam] = ["pat", "sam"].map(|name| guardian(&app, name, book.student));
    let [first, second, third] = [0, 15, 30].map(|minutes| offer(&ada, minutes));
    let taps = at_once(2, |it| {
        book_for(&pat, book.student, [&first, &second][it]).status
    });
    let (hers, left) = match taps[..] {
        [204, 409] => (&first, &second),
        [409, 204] => (&second, &first),
        _ => panic!("{taps:?}"),
    };
    assert_eq!(book_for(&sam, book.student, left).status, 204);

    let moving = json!({"studentId": book.student, "replaces": hers});
    assert_eq!(
        pat.put(&format!("{HERS}/{left}"), moving.clone()).status,
        409
    );
    assert_eq!(pat.get(HERS).json[0]["booking"]["time"]["id"], **hers);
    pat.done("PUT", &format!("{HERS}/{third}"), moving);
    assert_eq!(free_times(&pat), json!([hers]));

    let clash = book_for(&pat, book.student, &offer(&bo, 35));
    assert_eq!(clash.cause(), "bookings_overlap");
}

#[test]
fn both_are_mailed_and_get_a_calendar_file_and_the_teacher_sees_the_interpreter() {
    let (app, mailbox) = App::start_with_mail();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let pat = guardian(&app, "pat", book.student);
    let slot = offer(&ada, 0);
    let request = json!({"studentId": book.student, "interpreter": "Somali"});
    pat.done("PUT", &format!("{HERS}/{slot}"), request);

    assert_eq!(ada.get(SLOTS).json[0]["booking"]["interpreter"], "Somali");
    for (person, name, other) in [(&ada, "ada", "pat"), (&pat, "pat", "ada")] {
        let mail = mailbox.take(&format!("{name}@school.test")).body;
        assert!(mail.starts_with(&format!("Your conference with {other} is booked")));
        let file = person.get(&format!("{SLOTS}/calendar")).text;
        assert!(file.contains(&format!("SUMMARY:Conference about Zoë with {other}")));
        assert!(file.contains("T120000Z") && !file.contains("Núñez"));
    }

    pat.done("PUT", "/api/notifications", json!({"mailOnMessage": false}));
    let withdraw = |body| ada.post(&format!("{SLOTS}/withdraw"), body);
    assert_eq!(withdraw(json!({"ids": [slot]})).cause(), "slot_just_booked");
    let seen = json!({"ids": [slot], "bookedIds": [slot]});
    assert_eq!(withdraw(seen).json, json!({"canceled": 1, "mailed": 1}));
    assert!(mailbox.take("pat@school.test").body.contains("canceled"));
    assert_eq!(pat.get(HERS).json, json!([]));
}

#[test]
fn a_booking_ends_with_a_move_or_a_bar_and_frees_its_slot() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let [mover, stayer] = ["Mover", "Stayer"].map(|name| enrolled(&admin, book.class, name));
    let (barred, moved) = (
        guardian(&app, "b", book.student),
        guardian(&app, "m", mover),
    );
    let slots = [0, 15].map(|minutes| offer(&ada, minutes));
    book_for(&barred, book.student, &slots[0]);
    book_for(&moved, mover, &slots[1]);

    admin.bar(book.student, &barred);
    admin.unenroll(book.class, mover);

    assert_eq!(each(&ada.get(SLOTS).json, "booking"), json!([null, null]));
    assert_eq!(barred.get(&format!("{SLOTS}/calendar")).status, 404);
    let pat = guardian(&app, "pat", stayer);
    assert_eq!(free_times(&pat), json!(slots));
    assert_eq!(book_for(&pat, stayer, &slots[0]).status, 204);
    assert_eq!(book_for(&pat, book.student, &slots[1]).status, 404);
}

#[test]
fn slots_are_offered_once_never_overlap_and_keep_to_their_classes() {
    let app = App::start();
    let ada = app.teacher("ada");
    let (book, other) = (Gradebook::create(&ada), Gradebook::create(&ada));
    let offered = json!({"slots": [slot(0)], "classIds": [other.class]});
    for _ in 0..2 {
        ada.done("POST", SLOTS, offered.clone());
    }
    let overlapping = ada.post(SLOTS, json!({"slots": [slot(30), slot(10)]}));
    assert_eq!(overlapping.cause(), "slots_overlap");
    let past = ops::with(slot(0), "startsAt", json!(Utc::now().with_nanosecond(0)));
    ada.post(SLOTS, json!({"slots": [past]}))
        .assert_names("slots");
    assert_eq!(app.database.count("conference_slots"), 1);

    let pat = guardian(&app, "pat", book.student);
    assert_eq!(pat.get(HERS).json, json!([]));
    let id = offered["slots"][0]["id"].as_str().unwrap();
    assert_eq!(book_for(&pat, book.student, id).status, 404);
}

#[test]
fn both_sides_are_told_of_a_booking_that_lapsed_and_it_does_not_come_back() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, ada, book) = app.schools_class();
    let stayer = enrolled(&admin, book.class, "Stayer");
    let (pat, sam) = (
        guardian(&app, "pat", book.student),
        guardian(&app, "sam", stayer),
    );
    book_for(&pat, book.student, &offer(&ada, 0));
    book_for(&sam, stayer, &offer(&ada, 15));
    for reader in ["ada", "ada", "pat", "sam"] {
        mailbox.take(&format!("{reader}@school.test"));
    }

    admin.unenroll(book.class, book.student);
    let _next_run = mailbox.start_server(&app.database, app.folder());

    for reader in ["ada@school.test", "pat@school.test"] {
        assert!(mailbox.take(reader).body.contains("is canceled"));
    }
    admin.enroll(book.class, book.student);
    assert!(pat.get(HERS).json[0]["booking"].is_null());
    let hers = sam.get(HERS).json[0]["booking"]["time"]["id"].take();

    // Someone takes the slot before the job has seen that it is free.
    admin.unenroll(book.class, stayer);
    assert_eq!(
        book_for(&pat, book.student, hers.as_str().unwrap()).status,
        204
    );
    assert!(mailbox.take("sam@school.test").body.contains("is canceled"));
}
