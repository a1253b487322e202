//! Which stored student a row is about.

use serde_json::{Value, json};

use super::{OWN, counts, file, live, posted, preview, texts};
use crate::support::{App, Gradebook, ops};

const ROSTER: &str = "Name,ID,Email,Class\n\
    Ann Lee,007,ann@x.org,Art\nSamuel Ortiz,,,Art\nCy Moss,,,Art\nCy Moss,,,Art\nDi Fox,009,,Music";

#[test]
fn a_row_is_matched_by_id_then_email_then_name_and_a_doubt_is_asked() {
    let app = App::start();
    let ada = app.teacher("ada");
    posted(&ada, OWN, &file(ROSTER, json!({})));
    for (row, verdict) in [
        ("Ann Lee-Smith,007,", "same"),
        ("ANN LEE,7,", "same"),
        ("Ann Smith,,ANN@x.org", "same"),
        ("\"Ortíz, Samuel\",,", "same"),
        ("Di Fox,009,", "same"),
        ("Bo Ray,007,", "asked"),
        ("Bo Lee,,ann@x.org", "asked"),
        ("Ann Lee,555,", "asked"),
        ("Sam Ortiz,,", "asked"),
        ("Samuel Ortis,,", "asked"),
        ("Cy Moss,010,", "asked"),
        ("Di Fox,,", "asked"),
        ("Di Fox,555,", "new"),
        ("Bo Lee,008,ann@x.org", "new"),
    ] {
        let seen = preview(
            &ada,
            OWN,
            &file(format!("Name,ID,Email,Class\n{row},Art"), json!({})),
        );
        let found = match (
            seen["doubts"] == json!([]),
            counts(&seen).contains(&"added 1 student".into()),
        ) {
            (false, _) => "asked",
            (true, true) => "new",
            (true, false) => "same",
        };
        assert_eq!(found, verdict, "{row}");
    }
}

#[test]
fn namesakes_get_scores_only_as_she_says_and_are_not_asked_about_again() {
    let app = App::start();
    let ada = app.teacher("ada");
    posted(&ada, OWN, &file(ROSTER, json!({})));
    assert!(posted(&ada, OWN, &file(ROSTER, json!({})))["id"].is_null());

    let scores = "Name,Class,Quiz /10\nCy Moss,Art,4\nCy Moss,Art,9";
    let doubts = preview(&ada, OWN, &file(scores, json!({})))["doubts"].take();
    let candidate = |place: usize| doubts[0]["candidates"][place]["id"].clone();
    let answering = |ids: [Value; 2]| {
        let keys = [0, 1].map(|place| doubts[place]["key"].as_str().unwrap());
        let answers = keys
            .into_iter()
            .zip(ids)
            .map(|(key, id)| (key.into(), json!({"is": "student", "id": id})));
        file(scores, json!({"matches": Value::Object(answers.collect())}))
    };
    ada.post(OWN, file(scores, json!({})))
        .assert_names("choices");
    ada.post(OWN, answering([candidate(1), candidate(1)]))
        .assert_names("choices");
    posted(&ada, OWN, &answering([candidate(1), candidate(0)]));
    let four = live(&ada, "grade")
        .into_iter()
        .find(|it| it["score"] == 4.0)
        .unwrap();
    assert_eq!(four["studentId"], candidate(1));
    assert!(posted(&ada, OWN, &file(scores, json!({})))["id"].is_null());
}

#[test]
fn an_import_neither_finds_nor_reveals_what_she_does_not_see() {
    let app = App::start();
    let (ada, bo) = (app.teacher("ada"), app.teacher("bo"));
    let book = Gradebook::create(&ada);
    ada.save(&[ops::set(
        "student",
        book.student,
        json!({"sisId": "007", "email": "zoe@x.org"}),
    )]);
    let guess = |choices| {
        file(
            "Name,ID,Email,Class\nZoë Núñez,007,zoe@x.org,Algebra",
            choices,
        )
    };

    let claim = json!({"matches": {"0:zoenunez": {"is": "student", "id": book.student}}});
    assert_eq!(
        counts(&preview(&bo, OWN, &guess(claim))),
        ["added 1 class", "added 1 student", "added 1 enrollment"]
    );
    bo.post(
        OWN,
        guess(json!({"classes": {"Algebra": {"id": book.class}}})),
    )
    .assert_names("classes");

    // Bo comes to have her name alone, through a class that Ada has left.
    let club = ada.add("class", json!({"name": "Club"}));
    ada.save(&[ops::enrol(club, book.student)]);
    app.add_co_teacher(club, &bo);
    app.remove_co_teacher(club, &ada);
    app.database
        .execute("UPDATE enrollments SET anchors = false");
    let by_id = preview(
        &bo,
        OWN,
        &file("Name,ID,Class\nSomeone Else,007,Club", json!({})),
    );
    assert_eq!(by_id["doubts"], json!([]));
    let elsewhere = preview(&bo, OWN, &file("Name,Class\nZoë Núñez,Chess", json!({})));
    assert_eq!(
        elsewhere["doubts"][0]["candidates"][0]["description"],
        "Zoë Núñez (Club)"
    );
    let claim = json!({"matches": {"0:zoenunez": {"is": "student", "id": book.student}}});
    let refused = preview(&bo, OWN, &file("Name,Class\nZoë Núñez,Chess", claim));
    assert_eq!(
        texts(&refused, "skipped"),
        ["Only an administrator can put Zoë Núñez in Chess."]
    );
}
