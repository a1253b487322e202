//! Credits, GPA and transcripts.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{ROUTES, School, lines, listing_of};
use crate::support::{Answer, each, ops};

fn algebra() -> Value {
    json!({
        "school": "Lake School", "year": 2024, "gradeLevel": "8", "title": "Algebra I",
        "credits": 1, "weight": 0, "letter": "b+", "countsInGpa": true,
    })
}

/// Unweighted, weighted, and the credits earned.
fn figures(gpa: &Value) -> [Option<f64>; 3] {
    ["unweighted", "weighted", "creditsEarned"].map(|name| gpa[name].as_f64())
}

impl School {
    fn transcript(&self) -> Value {
        self.office
            .get(&format!("{ROUTES}/students/{}", self.sam))
            .json["transcript"]
            .take()
    }

    fn enter(&self, id: Uuid, course: Value) -> Answer {
        self.office.put(
            &format!("{ROUTES}/students/{}/courses/{id}", self.sam),
            course,
        )
    }
}

#[test]
fn a_transcript_has_issued_results_and_earlier_courses() {
    let school = School::open();
    let (biology, history) = (&school.biology, &school.history);
    school.list(
        biology,
        json!({"title": "Honors Biology", "credits": 1, "weight": 0.5}),
    );
    school.list(
        history,
        json!({"title": "Civics", "credits": 0.5, "endsWith": "fall"}),
    );
    history
        .teacher
        .save(&[ops::delete("assignment", history.work[1])]);
    assert_eq!(school.transcript()["years"], json!([]));

    school.lock_and_issue(0);
    // The term: (3 × 1 + 2 × 0.5) / 1.5, and with the weight (3.5 + 1) / 1.5.
    assert_eq!(
        figures(&school.at_home()["card"]["termGpa"])[..2],
        [Some(2.67), Some(3.0)]
    );
    assert_eq!(
        figures(&school.transcript()["gpa"]),
        [Some(2.0), Some(2.0), Some(0.5)]
    );

    school.lock_and_issue(1);
    assert_eq!(
        lines(&school.at_home()["card"]),
        [
            "Honors Biology: 88 B, 95 A = 92 A",
            "Civics: 72 C, - = 72 C"
        ]
    );
    let course = Uuid::new_v4();
    for _ in 0..2 {
        assert_eq!(school.enter(course, algebra()).status, 200);
    }
    // (3.3 + 4 + 2 × 0.5) / 2.5, and (3.3 + 4.5 + 1) / 2.5.
    let transcript = school.transcript();
    assert_eq!(
        figures(&transcript["gpa"]),
        [Some(3.32), Some(3.52), Some(2.5)]
    );
    assert_eq!(
        each(&transcript["years"], "year"),
        json!(["2024–25", "2025–26"])
    );
    assert_eq!(
        each(&transcript["years"], "otherSchool"),
        json!(["Lake School", null])
    );

    school.list(biology, json!({"title": "Biology", "credits": 1}));
    assert_eq!(school.transcript(), transcript);
    school.correct(1);
    school.enter(course, ops::with(algebra(), "countsInGpa", false));
    assert_eq!(
        figures(&school.transcript()["gpa"]),
        [Some(3.33), Some(3.33), Some(2.5)]
    );

    let printed = school.office.post(
        &format!("{ROUTES}/students/{}/transcript", school.sam),
        Value::Null,
    );
    assert_eq!(printed.json, school.transcript());
    assert_eq!(
        school.admin.audit_lines("").last().unwrap(),
        "office | Sam Ortiz | transcript"
    );
}

#[test]
fn a_listing_or_a_course_that_is_wrong_or_names_a_plan_is_refused() {
    let school = School::open();
    for (field, listing) in [
        ("title", json!({"credits": 1})),
        ("title", json!({"title": "Biology (IEP)"})),
        ("credits", json!({"title": "Biology", "credits": -1})),
        ("weight", json!({"weight": 5})),
        ("endsWith", json!({"endsWith": "summer"})),
    ] {
        let answer = school.office.put(
            &format!("{ROUTES}/listings"),
            listing_of(&school.biology, listing),
        );
        answer.assert_names(field);
    }
    for (field, value) in [
        ("title", json!("Resource Room")),
        ("letter", json!("Q")),
        ("letter", Value::Null),
        ("year", json!(24)),
    ] {
        let course = ops::with(algebra(), field, value);
        school.enter(Uuid::new_v4(), course).assert_names(field);
    }
}

#[test]
fn correcting_an_early_term_reaches_the_later_card_and_the_transcript() {
    let school = School::open();
    school.list(&school.biology, json!({"title": "Biology", "credits": 1}));
    school.lock_and_issue(0);
    let unfinished = &school.transcript()["unfinished"];
    assert_eq!(each(unfinished, "title"), json!(["Biology"]));
    assert_eq!(
        json!([unfinished[0]["term"], unfinished[0]["grade"]["letter"]]),
        json!(["Fall", "B"])
    );
    school.lock_and_issue(1);
    assert_eq!(school.transcript()["unfinished"], json!([]));

    school.reopen(0, &school.biology);
    school.biology.score(school.sam, 0, 70.0);
    assert_eq!(school.correct(0)["laterCorrected"], 1);
    assert_eq!(
        lines(&school.at_home()["card"])[0],
        "Biology: 70 C, 95 A = 83 B"
    );
    assert_eq!(figures(&school.transcript()["gpa"])[0], Some(3.0));
}
