//! A mark in place of a grade: in the reports, on the student's record and in the digest.

use serde_json::json;

use super::terms::{IN_FALL, IN_SPRING, due, enrollment, start_year};
use super::{column, report, seat};
use crate::support::program::data_dir;
use crate::support::{App, ops};

#[test]
fn no_pass_fails_and_the_other_marks_count_as_neither() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    start_year(&head);
    let class = ada.add("class", json!({"name": "Algebra"}));
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| seat(&ada, class, name));
    let quiz = due(&ada, class, IN_FALL);
    let give = |student, mark: &str| {
        let finals = json!([{"term": "fall", "mark": mark}, {"term": null, "mark": mark}]);
        enrollment(class, student, json!({"finals": finals}))
    };
    ada.save(&[
        ops::grade(quiz, ann, 95),
        ops::grade(quiz, bo, 10),
        ops::grade(quiz, cy, 80),
        give(ann, "noPass"),
        give(bo, "pass"),
    ]);

    let expected = json!({
        "students": 3, "gradedStudents": 2, "passingStudents": 1, "passRate": 50.0,
        "average": 80.0, "letters": [0, 1, 0, 0, 0],
    });
    for query in ["", "?term=fall"] {
        assert_eq!(
            report(&head, &format!("grades{query}"))["overall"],
            expected
        );
        let concerns = report(&head, &format!("attention{query}"));
        assert_eq!(column(&concerns, "/mark"), json!(["noPass"]));
    }
    assert_eq!(report(&head, "summary")["studentsFailing"], 1);

    let record = head.get(&format!("/api/students/{ann}/record")).json;
    assert_eq!(record["classes"][0]["mark"], "noPass");
    let terms = &record["classes"][0]["terms"];
    assert_eq!(column(terms, "/name"), json!(["Fall", "Spring"]));
    assert_eq!(terms[0]["grade"]["mark"], "noPass");
    let record = head.get(&format!("/api/students/{cy}/record")).json;
    let percents = column(&record["classes"][0]["terms"], "/grade/percent");
    assert_eq!(percents, json!([80.0, null]));
}

#[test]
fn the_digest_gives_the_present_terms_grade_and_the_years_mark() {
    let (app, mailbox) = App::start_with_mail();
    let ada = app.teacher("ada");
    start_year(&app.administrator());
    let class = ada.add("class", json!({"name": "Algebra"}));
    let ann = seat(&ada, class, "Ann");
    let [first, second] = [IN_FALL, IN_SPRING].map(|day| due(&ada, class, day));
    let finals = json!([{"term": null, "mark": "incomplete"}]);
    ada.save(&[
        ops::grade(first, ann, 20),
        ops::grade(second, ann, 80),
        enrollment(class, ann, json!({"finals": finals})),
    ]);
    app.link_guardian(ann, &app.parent("pat"), None);
    app.database.execute(&format!(
        "UPDATE assignments SET due_date = current_date - 2 WHERE id = '{second}';
         UPDATE users SET created_at = now() - interval '8 days'"
    ));

    let folder = data_dir();
    let _server = mailbox.start_server(&app.database, &folder);
    let body = mailbox.take("pat@school.test").body;
    let expected = "Ann, Algebra\n- Spring: 80% (B)\n- Whole year: Incomplete\n";
    assert!(body.contains(expected), "{body}");
}
