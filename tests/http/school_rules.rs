//! The settings that reach the whole school: grading rules, the logo and the bell schedule.

use serde_json::{Value, json};

use crate::office::picture;
use crate::support::{App, Client, Gradebook, Replica, each, ops};

fn scale(lowest_a: u8) -> Value {
    json!({"letters": [{"letter": "A", "from": lowest_a}, {"letter": "F", "from": 0}]})
}

#[track_caller]
fn set_rules(admin: &Client, rules: Value) -> Value {
    let answer = admin.send(
        "PUT",
        "/api/admin/rules",
        &json!({"rules": rules}).to_string(),
    );
    assert_eq!(answer.status, 200, "{}", answer.text);
    answer.json
}

fn lowest_a(teacher: &Client, class: uuid::Uuid) -> Value {
    Replica::of(teacher)[class]["rules"]["letters"][0]["from"].clone()
}

#[test]
fn a_class_follows_the_school_until_its_teacher_departs_and_again_when_she_returns() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    ada.save(&[book.set_grade(json!({"score": 85}))]);

    let preview = admin
        .post("/api/admin/rules/preview", json!({"rules": scale(80)}))
        .json;
    let moved = &preview["grades"]["examples"][0];
    assert_eq!([&moved["before"], &moved["after"]], ["85% B", "85% A"]);
    // A student without a grade has none in a class of levels either, so only the first is listed.
    let ungraded = ada.add("student", json!({"name": "Ungraded"}));
    ada.save(&[ops::enrol(book.class, ungraded)]);
    let by_standards = json!({"rules": {"byStandards": true}});
    let preview = admin.post("/api/admin/rules/preview", by_standards).json;
    assert_eq!(preview["grades"]["count"], 1);
    assert_eq!(lowest_a(&ada, book.class), Value::Null);
    assert_eq!(set_rules(&admin, scale(80))["following"], 1);
    let later = ada.add("class", json!({"name": "Later"}));
    let sample = ada.add("class", json!({"name": "Sample", "sample": true}));
    assert_eq!(
        json!([book.class, later, sample].map(|it| lowest_a(&ada, it))),
        json!([80.0, 80.0, null])
    );

    ada.save(&[ops::set("class", book.class, json!({"rules": scale(70)}))]);
    assert_eq!(set_rules(&admin, scale(95))["departed"], 1);
    assert_eq!(
        [book.class, later].map(|it| lowest_a(&ada, it)),
        [70.0, 95.0]
    );
    ada.save(&[ops::set(
        "class",
        book.class,
        json!({"rulesOfSchool": true}),
    )]);
    assert_eq!(lowest_a(&ada, book.class), 95.0);

    let stale = json!({"rules": scale(60), "seen": scale(80)}).to_string();
    admin
        .send("PUT", "/api/admin/rules", &stale)
        .assert_error(409, "conflict");
}

#[test]
fn no_grade_moves_in_a_locked_or_archived_class_or_one_that_would_lose_a_category() {
    let app = App::start();
    let (admin, ada) = (app.administrator(), app.teacher("ada"));
    let terms = json!([{"id": "fall", "name": "Fall", "start": "2020-08-24", "end": "2020-12-18"}]);
    let calendar = json!({"terms": terms, "daysOff": []});
    let locked = ada.add(
        "class",
        json!({"name": "Locked", "calendar": calendar, "lockedTerms": ["fall"]}),
    );
    admin.send("PUT", "/api/admin/calendar", &calendar.to_string());
    let archived = ada.add("class", json!({"name": "Old"}));
    ada.save(&[ops::set("class", archived, json!({"archived": true}))]);
    let with_quizzes = Gradebook::create(&ada).class;

    let essays = json!([{"id": "essay", "name": "Essay", "weight": 100, "dropLowest": 0}]);
    let reach = set_rules(&admin, ops::with(scale(80), "categories", essays));
    assert_eq!(
        each(&reach["heldBack"], "obstacle"),
        json!(["categoryInUse", "lockedTerm"])
    );
    ada.save(&[ops::set("class", locked, json!({"lockedTerms": []}))]);
    ada.save(&[ops::set("class", archived, json!({"archived": false}))]);
    assert_eq!(
        [locked, archived, with_quizzes].map(|it| lowest_a(&ada, it)),
        [90.0; 3]
    );
}

#[test]
fn the_logo_is_public_as_a_picture() {
    let app = App::start();
    let saved = app
        .administrator()
        .send("PUT", "/api/admin/logo", &picture(1).to_string());
    assert!(saved.json["logoId"].is_string());
    let logo = app.visitor().open("GET", "/api/school/logo", "").unwrap();
    assert_eq!(logo.headers()["content-type"], "image/jpeg");
}

#[test]
fn a_bell_schedule_from_a_stale_form_is_refused() {
    let app = App::start();
    let admin = app.administrator();
    let save = |name: &str| {
        let body =
            json!({"periods": [{"name": name, "start": "08:00", "end": "08:50"}], "seen": []});
        admin
            .send("PUT", "/api/admin/bell-schedule", &body.to_string())
            .status
    };
    assert_eq!(["First", "First", "Other"].map(save), [200, 200, 409]);
}
