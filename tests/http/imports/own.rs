//! A teacher's import into her own classes.

use serde_json::{Value, json};

use super::{FIXTURES, OWN, counts, file, id_of, live, posted, preview, texts, undo};
use crate::support::{App, Gradebook, Replica, at_once, ops};

fn sample(name: &str, choices: Value) -> Value {
    file(
        std::fs::read(format!("{FIXTURES}/{name}")).unwrap(),
        choices,
    )
}

#[test]
fn a_gradebook_is_previewed_imported_once_and_undone_whole() {
    let app = App::start();
    let ada = app.teacher("ada");
    let mut copy = Replica::of(&ada);
    let canvas = sample("canvas-gradebook.csv", json!({}));
    let mut remembered = app.database.remember();
    let seen = preview(&ada, OWN, &canvas);
    assert!(remembered.changed_tables().is_empty());
    assert_eq!(
        counts(&seen),
        [
            "added 2 class",
            "added 6 student",
            "added 6 enrollment",
            "added 8 assignment",
            "added 18 score",
            "skipped 1 entry"
        ]
    );
    assert!(
        texts(&seen, "added")
            .contains(&"Sam Kessary, Cell Quiz: 21, which is above the total".into())
    );

    let mut answers = at_once(2, |_| posted(&ada, OWN, &canvas));
    answers.sort_by_key(|answer| answer["id"].is_null());
    assert_eq!(counts(&answers[0]), counts(&seen));
    assert_eq!(counts(&answers[1]), ["skipped 1 entry"]);
    assert_eq!(app.database.count("grades WHERE score = 0"), 1);
    assert_eq!(
        app.database
            .count("grades WHERE mark = 'excused' AND score IS NULL"),
        2
    );
    assert_eq!(
        app.database
            .count("assignments WHERE title = 'Cell Quiz' AND category = 'quiz'"),
        2
    );
    copy.catch_up(&ada);

    assert_eq!(undo(&ada, OWN, &answers[0]), 0);
    for kind in ["class", "student", "assignment"] {
        assert_eq!(live(&ada, kind), [] as [Value; 0]);
    }
    copy.catch_up(&ada);
    assert_eq!(ada.get(OWN).json[0]["canUndo"], false);
    let again = format!("{OWN}/{}/undo", answers[0]["id"].as_str().unwrap());
    ada.post(&again, Value::Null).assert_error(409, "conflict");
    assert_eq!(counts(&posted(&ada, OWN, &canvas)), counts(&seen));
}

#[test]
fn every_sample_imports_and_a_second_time_changes_nothing() {
    let app = App::start();
    let totals = json!({"assignments": {"7": {"totalPoints": 50}, "8": {"totalPoints": 10}, "9": {"skip": true}}});
    for entry in std::fs::read_dir(FIXTURES).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        if [".csv", ".text", ".xlsx", ".ods"]
            .iter()
            .any(|end| name.ends_with(end))
        {
            let (teacher, body) = (app.teacher(&name), sample(&name, totals.clone()));
            assert!(posted(&teacher, OWN, &body)["id"].is_string(), "{name}");
            assert!(posted(&teacher, OWN, &body)["id"].is_null(), "{name}");
        }
    }
    assert_eq!(app.database.count("imports"), 12);
}

#[test]
fn nothing_is_imported_while_a_question_is_open_or_after_the_preview_went_stale() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let text = "Name,Class,Fractions,Quiz\nDue,,,03/04/2026\nZoë Núñez,algebra,90,4";
    let open = file(text, json!({}));
    assert_eq!(
        preview(&ada, OWN, &open)["unanswered"],
        json!([
            "Row 2: “03/04/2026” can be read two ways.",
            "Say what Quiz is out of."
        ])
    );
    ada.post(OWN, open).assert_names("choices");

    let mut body = file(
        text,
        json!({"dateOrder": "dayFirst", "assignments": {"4": {"totalPoints": 5}}}),
    );
    let seen = preview(&ada, OWN, &body);
    assert_eq!(
        texts(&seen, "changed"),
        ["Zoë Núñez, Fractions: 80 becomes 90"]
    );
    body["fingerprint"] = seen["fingerprint"].clone();
    ada.save(&[book.set_grade(json!({"score": 85}))]);
    ada.post(OWN, body.clone()).assert_error(409, "conflict");
    assert_eq!(app.database.count("assignments"), 1);

    body["fingerprint"] = preview(&ada, OWN, &body)["fingerprint"].take();
    let streamed = ada
        .with("accept", "application/x-ndjson")
        .post(OWN, body)
        .text;
    let events = Vec::from_iter(
        streamed
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()),
    );
    assert_eq!(
        events[0],
        json!({"event": "progress", "done": 0, "total": 3})
    );
    assert_eq!(
        app.database
            .count("assignments WHERE due_date = '2026-04-03' AND total_points = 5"),
        1
    );
    assert_eq!(undo(&ada, OWN, &events[1]), 0);
    assert_eq!(Replica::of(&ada)[book.grade]["score"], 85.0);
}

#[test]
fn what_a_teacher_typed_survives_blanks_other_totals_locks_and_her_choice() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let skipped = |text: &str, mut choices: Value| {
        choices["classes"] = json!({"": {"id": book.class}});
        let body = file(text, choices);
        let seen = preview(&ada, OWN, &body);
        posted(&ada, OWN, &body);
        assert_eq!(Replica::of(&ada)[book.grade]["score"], 80.0);
        assert_eq!(
            app.database.count("assignments WHERE total_points = 100"),
            1
        );
        texts(&seen, "skipped").join(" ")
    };
    assert_eq!(skipped("Name,Fractions /100\nZoë Núñez,", json!({})), "");
    assert!(
        skipped(
            "Name,Fractions /100\nZoë Núñez,9",
            json!({"keepScores": true})
        )
        .contains("80 stays")
    );
    assert!(skipped("Name,Fractions /10\nBo Ray,9", json!({})).contains("other scores out of 100"));
    let fall = json!({"id": "fall", "name": "Fall", "start": "2026-09-01", "end": "2026-12-20"});
    let locked = json!({"calendar": {"terms": [fall], "daysOff": []}, "lockedTerms": ["fall"]});
    ada.save(&[ops::set("class", book.class, locked)]);
    assert!(skipped("Name,Fractions /100\nZoë Núñez,9", json!({})).contains("Fall is locked"));
}

#[test]
fn a_fault_partway_stores_nothing() {
    let app = App::start();
    let ada = app.teacher("ada");
    app.database
        .execute("ALTER TABLE grades ADD CONSTRAINT unlucky CHECK (score <> 6.5)");
    let mut remembered = app.database.remember();
    let streaming = ada.with("accept", "application/x-ndjson");
    let answer = streaming.post(OWN, sample("canvas-gradebook.csv", json!({})));
    assert!(
        answer
            .text
            .lines()
            .last()
            .unwrap()
            .starts_with(r#"{"event":"failed""#)
    );
    assert!(remembered.changed_tables().is_empty());
}

#[test]
fn undoing_leaves_what_has_been_worked_on_since() {
    let app = App::start();
    let ada = app.teacher("ada");
    let text = "Name,Class,Quiz /10,Test /10\nAnn Lee,Art,1,2\nBo Ray,Art,3,4\nCy Moss,Music,5,6\nDi Fox,Music,7,8";
    let imported = posted(&ada, OWN, &file(text, json!({})));
    let [ann, di] = ["Ann Lee", "Di Fox"].map(|name| id_of(&ada, "student", "name", name));
    let art = id_of(&ada, "class", "name", "Art");
    let in_art = |it: &Value| it["title"] == "Quiz" && it["classId"] == json!(art);
    let quiz = live(&ada, "assignment").into_iter().find(in_art).unwrap()["id"].take();
    ada.save(&[
        ops::grade(quiz.as_str().unwrap().parse().unwrap(), ann, 10),
        ops::set("student", di, json!({"notes": "Plays the oboe"})),
    ]);

    // Art with its two students and seats, its quiz with both scores, and Di.
    assert_eq!(undo(&ada, OWN, &imported), 9);
    assert_eq!(live(&ada, "class").len(), 1);
    assert_eq!(live(&ada, "student").len(), 3);
    assert_eq!(live(&ada, "assignment")[0]["id"], quiz);
    assert_eq!(app.database.count("grades WHERE score IS NOT NULL"), 2);
    assert_eq!(app.database.count("grades WHERE score IN (10, 3)"), 2);
}

#[test]
fn a_newcomer_joins_every_class_of_a_shared_roster_and_owes_no_earlier_work() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    ada.save(&[ops::set(
        "class",
        book.class,
        json!({"rosterId": book.class}),
    )]);
    ada.add("class", json!({"name": "Reading", "rosterId": book.class}));
    let seen = posted(&ada, OWN, &file("Name,Class\nBo Ray,Algebra", json!({})));
    assert_eq!(counts(&seen), ["added 1 student", "added 2 enrollment"]);
    assert_eq!(
        app.database
            .count("enrollments WHERE started_on IS NOT NULL"),
        1
    );
}
