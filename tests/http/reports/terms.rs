//! Reports on one term of the school's calendar.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{column, marked, report, seat};
use crate::support::samples::{self, BUILT_IN_SKILL};
use crate::support::{App, Client, ops};

pub const IN_FALL: &str = "2020-09-11";
pub const IN_SPRING: &str = "2021-02-12";

/// The fall is over, and the spring is always the present term.
pub fn start_year(administrator: &Client) {
    let terms = json!([
        {"id": "fall", "name": "Fall", "start": "2020-08-24", "end": "2020-12-18"},
        {"id": "spring", "name": "Spring", "start": "2021-01-04", "end": "2120-06-04"},
    ]);
    let calendar = json!({"terms": terms, "daysOff": []}).to_string();
    let saved = administrator.send("PUT", "/api/admin/calendar", &calendar);
    assert_eq!(saved.status, 200, "{}", saved.text);
}

pub fn due(teacher: &Client, class: Uuid, day: &str) -> Uuid {
    let fields = json!({
        "classId": class, "title": "Work", "type": "quiz", "totalPoints": 100, "dueDate": day,
    });
    teacher.add("assignment", fields)
}

pub fn enrollment(class: Uuid, student: Uuid, fields: Value) -> Value {
    ops::set("enrollment", ops::derived_id(class, student), fields)
}

#[test]
fn a_term_has_its_own_figures_beside_the_years() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    start_year(&head);
    let class = ada.add("class", json!({"name": "Algebra"}));
    let [ann, bo] = ["Ann", "Bo"].map(|name| seat(&ada, class, name));
    let [first, second] = [IN_FALL, IN_SPRING].map(|day| due(&ada, class, day));
    ada.save(&[
        ops::grade(first, ann, 100),
        ops::grade(second, ann, 50),
        marked(first, bo, "missing"),
        ops::grade(second, bo, 90),
    ]);

    let (year, spring) = (report(&head, "grades"), report(&head, "grades?term=spring"));
    assert_eq!(spring["overall"]["average"], 70.0);
    assert_eq!(spring["overall"]["letters"], json!([1, 0, 0, 0, 1]));
    assert_eq!(spring["year"], year["overall"]);
    for group in ["classes", "teachers"] {
        assert_eq!(spring[group][0]["figures"], spring["overall"]);
        assert_eq!(spring[group][0]["year"], year["overall"]);
    }
    assert!(!year.to_string().contains("year"));
    assert_eq!(report(&head, "grades?term="), year);

    let concerns = report(&head, "attention?term=spring");
    assert_eq!(column(&concerns, "/student/name"), json!(["Ann"]));
    assert_eq!(column(&concerns, "/percent"), json!([50.0]));
    assert_eq!(column(&concerns, "/year/percent"), json!([75.0]));
    let concerns = report(&head, "attention?term=fall");
    assert_eq!(column(&concerns, "/student/name"), json!(["Bo"]));
    assert_eq!(column(&concerns, "/missing"), json!([1]));

    let finals = json!([{"term": "spring", "percent": 70}]);
    ada.save(&[enrollment(class, ann, json!({"finals": finals}))]);
    assert_eq!(report(&head, "attention?term=spring"), json!([]));

    for name in [
        "classes",
        "grades",
        "attention",
        "skills",
        "standards",
        "contact",
    ] {
        head.get(&format!("/api/admin/reports/{name}?term=winter"))
            .assert_names("term");
    }
}

#[test]
fn a_past_term_counts_those_who_finished_it_and_a_carried_grade_once() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    start_year(&head);
    let [old, new] = ["Period 1", "Period 2"].map(|name| ada.add("class", json!({"name": name})));
    let [moved, left, dropped, late] =
        ["Moved", "Left", "Dropped", "Late"].map(|name| seat(&ada, old, name));
    let quiz = due(&ada, old, IN_FALL);
    let carried =
        json!({"classId": old, "className": "Period 1", "percent": 40, "held": false, "work": []});
    let joined =
        json!({"startedOn": "2021-01-04", "finals": [{"term": "fall", "carried": carried}]});
    ada.save(&[
        ops::grade(quiz, moved, 40),
        ops::grade(quiz, left, 50),
        ops::grade(quiz, dropped, 10),
        ops::enrol(new, moved),
        enrollment(new, moved, joined),
        enrollment(old, moved, json!({"endedOn": "2021-01-03"})),
        enrollment(old, left, json!({"endedOn": "2021-01-03"})),
        enrollment(old, dropped, json!({"endedOn": "2020-10-30"})),
        enrollment(old, late, json!({"startedOn": "2021-01-04"})),
    ]);

    let fall = report(&head, "grades?term=fall");
    assert_eq!(fall["overall"]["letters"], json!([0, 0, 0, 0, 2]));
    assert_eq!(column(&fall["classes"], "/figures/students"), json!([1, 1]));
    assert_eq!(
        column(&fall["classes"], "/figures/average"),
        json!([50.0, 40.0])
    );
    let narrowed = report(&head, &format!("attention?term=fall&class={old}"));
    assert_eq!(column(&narrowed, "/student/name"), json!(["Left"]));
    assert_eq!(
        report(&head, "grades?term=spring")["overall"]["students"],
        2
    );

    ada.save(&[ops::set("class", old, json!({"archived": true}))]);
    assert_eq!(
        report(&head, "grades?term=fall")["overall"],
        fall["overall"]
    );
    assert_eq!(
        report(&head, "grades?term=spring")["overall"]["students"],
        1
    );
}

#[test]
fn a_class_with_a_calendar_of_its_own_is_matched_or_named() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    start_year(&head);
    let class = ada.add("class", json!({"name": "Art"}));
    let ann = seat(&ada, class, "Ann");
    ada.save(&[ops::grade(due(&ada, class, IN_FALL), ann, 80)]);
    let terms = json!([
        {"id": "summer", "name": "Summer", "start": "2020-07-01", "end": "2020-07-31"},
        {"id": "own", "name": "Fall", "start": "2020-09-01", "end": "2020-12-11"},
    ]);
    let calendar = json!({"terms": terms, "daysOff": []});
    app.database
        .execute(&format!("UPDATE classes SET calendar = '{calendar}'"));

    assert_eq!(
        report(&head, "grades?term=fall")["overall"]["average"],
        80.0
    );
    assert_eq!(report(&head, "classes?term=fall"), report(&head, "classes"));
    assert_eq!(report(&head, "grades?term=spring")["classes"], json!([]));
    assert_eq!(report(&head, "classes?term=spring")[0]["lacksTerm"], true);
}

#[test]
fn levels_are_those_at_the_terms_end_and_contact_is_within_it() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    start_year(&head);
    let class = ada.add("class", json!({"name": "Art"}));
    let ann = seat(&ada, class, "Ann");
    let copy = json!({"classId": class, "standardId": BUILT_IN_SKILL, "name": "Thinking"});
    ada.add("classStandard", copy);
    for (level, date) in [("1", IN_FALL), ("4", IN_SPRING)] {
        let own =
            json!({"studentId": ann, "skillId": BUILT_IN_SKILL, "level": level, "date": date});
        ada.add("progressRecord", own.clone());
        ada.add("progressRecord", ops::with(own, "classId", json!(class)));
    }
    let call = ops::with(samples::communication(ann), "date", IN_FALL);
    ada.add("communication", call);

    for name in ["standards", "skills"] {
        let in_term = |term: &str| report(&head, &format!("{name}?term={term}"));
        assert_eq!(in_term("fall")[0]["levels"], json!([1, 0, 0, 0]), "{name}");
        assert_eq!(in_term("spring"), report(&head, name));
        assert_ne!(in_term("spring"), in_term("fall"));
    }
    let last_logged = |term: &str| {
        column(
            &report(&head, &format!("contact?term={term}")),
            "/lastLogged",
        )
    };
    assert_eq!(last_logged("fall"), json!([IN_FALL]));
    assert_eq!(last_logged("spring"), json!([null]));
}
