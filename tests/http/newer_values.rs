//! Of two edits that did not see each other, the newer stays and the sender is told of the other.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::ops::{self, with};
use crate::support::{App, Client, Gradebook, Replica, samples};

const HOUR: u64 = 3_600_000;

/// A computer that last pulled when the grade was 80.
struct Computer<'a> {
    teacher: &'a Client,
    book: &'a Gradebook,
    version: Value,
}

impl<'a> Computer<'a> {
    fn of(teacher: &'a Client, book: &'a Gradebook) -> Self {
        let version = Replica::of(teacher)[book.grade]["version"].clone();
        Self {
            teacher,
            book,
            version,
        }
    }

    fn edit(&self, set: Value, age: u64) -> Value {
        let seen = json!({"score": 80, "mark": null, "late": false, "feedback": null});
        let op = with(
            self.book.set_grade(set),
            "baseVersion",
            self.version.clone(),
        );
        with(with(op, "seen", seen), "age", age)
    }

    fn send(&self, set: Value, age: u64) -> Value {
        self.teacher.push(&[self.edit(set, age)])[0].clone()
    }

    fn stored(&self, field: &str) -> Value {
        Replica::of(self.teacher)[self.book.grade][field].clone()
    }
}

#[test]
fn her_late_edit_leaves_her_newer_score_and_saves_its_other_fields() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let computer = Computer::of(&ada, &book);
    computer.send(json!({"score": 17}), 0);

    let late = [computer.edit(json!({"score": 5, "feedback": "Neat"}), HOUR)];
    let kept = json!([{"field": "score", "value": 17.0, "by": "ada", "own": true}]);
    assert_eq!(ada.push(&late)[0]["kept"], kept);
    assert_eq!(ada.push(&late)[0]["kept"], kept);
    assert_eq!(computer.stored("score"), 17.0);
    assert_eq!(computer.stored("feedback"), "Neat");

    // As the first release queued it: with a version, and not the values seen.
    let queued = with(
        computer.edit(json!({"score": 6}), u64::MAX),
        "seen",
        Value::Null,
    );
    assert_eq!(ada.push(&[queued])[0]["kept"], kept);
}

#[test]
fn the_time_of_typing_decides_and_not_the_time_of_arrival() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let computer = Computer::of(&ada, &book);
    computer.send(json!({"score": 5}), 3 * HOUR);
    let result = computer.send(json!({"score": 17}), HOUR);
    assert_eq!(result["replaced"][0]["value"], 5.0);
    assert_eq!(
        computer.send(json!({"score": 9}), 2 * HOUR)["kept"][0]["value"],
        17.0
    );

    // Typed again since, though it looks like the 80 that she saw.
    computer.send(json!({"score": 80}), 0);
    assert_eq!(
        computer.send(json!({"score": 9}), HOUR)["kept"][0]["value"],
        80.0
    );
}

#[test]
fn a_score_its_mark_and_its_lateness_come_from_one_edit() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let (hers, his) = (Computer::of(&ada, &book), Computer::of(&bo, &book));
    his.send(json!({"mark": "excused", "late": true}), HOUR);

    assert_eq!(
        hers.send(json!({"score": 5}), 2 * HOUR)["kept"][1]["value"],
        "excused"
    );
    assert_eq!(hers.stored("score"), 80.0);

    assert_eq!(
        hers.send(json!({"score": 17}), 0)["replaced"][1]["by"],
        "bo"
    );
    let written = json!({"score": 17.0, "mark": null, "late": false});
    assert_eq!(ada.history("grade", book.grade).json[0]["after"], written);
}

#[test]
fn the_blanks_of_a_new_grade_are_not_newer_than_a_score() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let quiz = Uuid::new_v4();
    ada.save(&[ops::assignment(quiz, book.class)]);
    let id = ops::derived_id(quiz, book.student);
    let address = json!({"assignmentId": quiz, "studentId": book.student});
    bo.save(&[ops::set(
        "grade",
        id,
        with(address.clone(), "feedback", "Neat"),
    )]);

    let late = with(
        ops::set("grade", id, with(address, "score", 5)),
        "age",
        HOUR,
    );
    let seen = json!({"score": null, "mark": null, "late": false});
    let result = &ada.push(&[with(late, "seen", seen)])[0];
    assert_eq!(
        *result,
        json!({"opId": result["opId"], "status": "applied"})
    );
    assert_eq!(Replica::of(&ada)[id]["score"], 5.0);
}

#[test]
fn successive_edits_from_one_outbox_raise_no_notice() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let computer = Computer::of(&ada, &book);
    let step = |from: u32, to: u32, age| {
        with(
            computer.edit(json!({"score": to}), age),
            "seen",
            json!({"score": from}),
        )
    };
    // The second request was quicker than the first, so its edit seems the older.
    for request in [
        vec![step(80, 1, HOUR), step(1, 80, HOUR)],
        vec![step(80, 3, HOUR + 5000), step(3, 4, 0)],
    ] {
        for result in ada.push(&request).iter() {
            assert_eq!(
                *result,
                json!({"opId": result["opId"], "status": "applied"})
            );
        }
    }
    assert_eq!(computer.stored("score"), 4.0);
}

#[test]
fn a_group_that_meets_a_newer_value_is_held_back_whole() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let computer = Computer::of(&ada, &book);
    computer.send(json!({"score": 17}), 0);
    let before = Replica::of(&ada);
    let group = [
        ops::named("class", Uuid::new_v4(), "Art"),
        computer.edit(json!({"score": 5}), HOUR),
    ];
    for result in ada.push(&group.map(|op| with(op, "group", "g"))).iter() {
        assert_eq!(result["code"], "conflict");
    }
    assert_eq!(Replica::of(&ada), before);
}

#[test]
fn settings_from_two_devices_do_not_undo_each_other() {
    let app = App::start();
    let admin = app.administrator();
    let path = "/api/admin/settings";
    let mut named = admin.get(path).json;
    named["school"]["schoolName"] = json!("Elm");
    named["school"]["publicUrl"] = json!("https://elm.test");
    let seen = admin.send("PUT", path, &named.to_string()).json;
    assert_eq!(seen["school"]["schoolName"], "Elm", "{seen}");
    let save = |field, value| {
        let changed = with(with(seen.clone(), field, value), "seen", seen.clone());
        admin.send("PUT", path, &changed.to_string()).status
    };
    assert_eq!(save("timeZone", "America/Denver"), 200);
    assert_eq!(save("supportForwardTo", "it@school.test"), 409);
    assert_eq!(admin.get(path).json["timeZone"], "America/Denver");

    admin.done("PUT", "/api/notifications", json!({"mailOnMessage": false}));
    admin.done("PUT", "/api/notifications", json!({"mailDigest": true}));
    let choices = json!({"mailOnMessage": false, "mailDigest": true, "mailOnAbsence": true, "mailOnReportCard": true, "mailOnAnnouncement": true});
    assert_eq!(admin.get("/api/notifications").json["choices"], choices);

    let choose = |parts: Value| {
        let body = json!({"appearance": parts});
        admin.send("PATCH", "/api/auth/me", &body.to_string())
    };
    choose(json!({"theme": "dark"})).assert_names("appearance");
    choose(json!({"theme": "dark", "primaryColor": "blue", "fontSize": "small"}));
    let merged = json!({"theme": "dark", "primaryColor": "blue", "fontSize": "large"});
    assert_eq!(
        choose(json!({"fontSize": "large"})).json["appearance"],
        merged
    );
}

#[test]
fn an_administrators_open_form_leaves_the_details_that_she_did_not_change() {
    let app = App::start();
    let (ada, _, book) = app.shared_class();
    let admin = app.administrator();
    let path = format!("/api/admin/students/{}", book.student);
    let seen = json!({"name": "Zoë Núñez", "sisId": null, "email": null});
    for (field, value) in [("name", "Zoë N."), ("sisId", "S-1")] {
        let details = with(seen.clone(), field, value);
        admin.done("PUT", &path, with(details, "seen", seen.clone()));
    }
    let student = &Replica::of(&ada)[book.student];
    assert_eq!([&student["name"], &student["sisId"]], ["Zoë N.", "S-1"]);
}

#[test]
fn two_teachers_who_add_to_one_list_both_keep_their_items() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let lesson = ada.add("lesson", samples::lesson(book.class));
    let version = Replica::of(&ada)[lesson]["version"].clone();
    let save = |teacher: &Client, objectives: Value| {
        let mut op = ops::set("lesson", lesson, json!({"objectives": objectives}));
        op["baseVersion"] = version.clone();
        op["seen"] = json!({"objectives": ["Halve"]});
        let result = teacher.push(&[with(op, "age", 0)]).remove(0);
        (Replica::of(teacher)[lesson]["objectives"].clone(), result)
    };
    save(&bo, json!(["Halve", "Double"]));
    let (stored, result) = save(&ada, json!(["Halve evenly", "Share"]));
    assert_eq!(stored, json!(["Halve evenly", "Share", "Double"]));
    assert_eq!(result["replaced"], Value::Null);

    let (stored, result) = save(&bo, json!(["Split"]));
    assert_eq!(stored, json!(["Split"]));
    assert_eq!(result["replaced"][0]["field"], "objectives");
}

#[test]
fn a_late_delete_leaves_a_record_with_work_that_she_had_not_seen() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let stored = |field: &str| Replica::of(&ada)[book.assignment][field].clone();
    let retitle = |title: &str| ops::set("assignment", book.assignment, json!({"title": title}));
    let delete = |version: &Value, age: u64| {
        let op = ops::delete("assignment", book.assignment);
        with(with(op, "baseVersion", version.clone()), "age", age)
    };
    let reason = |op: Value| ada.refused(&op)["error"].as_str().unwrap().to_owned();

    let opened = stored("version");
    ada.save(&[retitle("Hers, on another computer")]);
    assert!(reason(delete(&opened, HOUR)).starts_with("You changed this"));
    bo.save(&[retitle("His")]);
    assert!(reason(delete(&opened, 0)).starts_with("bo changed this"));
    assert!(stored("deletedAt").is_null());

    // She has now seen his, and her own edit before the delete does not stand in its way.
    let pulled = stored("version");
    ada.save(&[with(retitle("Hers again"), "age", 2 * HOUR)]);
    ada.save(&[delete(&pulled, HOUR)]);
    assert!(stored("deletedAt").is_string());
}
