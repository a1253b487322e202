//! What is on a card, and what holds one back.

use serde_json::{Value, json};

use super::{School, lines};
use crate::support::attendance::{counts, excused, mark, roll_call};
use crate::support::samples::{BUILT_IN_SKILL, plan};
use crate::support::{each, ops};

#[test]
fn a_card_has_each_term_so_far_and_nothing_of_a_section_that_is_off() {
    let school = School::open();
    let (biology, sam) = (&school.biology, school.sam);
    let ada = &biology.teacher;
    ada.save(&[biology.change(json!({"rules": {"decimals": 1}}))]);
    let finals = json!([
        {"term": "fall", "comment": "A good start.", "conduct": "E"},
        {"term": "spring", "comment": "Later"},
    ]);
    biology.set(sam, json!({"finals": finals}));
    let tags = json!([{"id": BUILT_IN_SKILL, "name": "Critical Thinking"}]);
    ada.save(&[ops::set(
        "assignment",
        biology.work[1],
        json!({"standards": tags}),
    )]);
    // With the 95 in Spring, which is a 4, the decaying average is 3.3.
    for (date, level) in [("2025-10-01", "2"), ("2025-12-01", "2")] {
        let record = json!({"classId": biology.id, "studentId": sam, "skillId": BUILT_IN_SKILL, "level": level, "date": date});
        ada.add("progressRecord", record);
    }
    for day in ["2025-09-08", "2025-09-09", "2025-11-10"] {
        ada.save(&[roll_call(biology.id, day)]);
    }
    ada.save(&[mark(biology.id, sam, "2025-09-09", "absent")]);
    school.office.mark_day(sam, "2025-11-11", excused());
    ada.add("plan", plan(sam, ada));

    let fall = &school.preview(0)["card"];
    assert_eq!(lines(fall), ["Biology: 88.0 B = -", "History: 72 C = -"]);
    assert_eq!(fall["year"], "2025–26");
    assert_eq!(
        fall["student"],
        json!({"name": "Sam Ortiz", "sisId": "007", "gradeLevel": "9"})
    );
    assert_eq!(each(&fall["classes"], "teachers"), json!([["ada"], ["bo"]]));
    let first = &fall["classes"][0];
    assert_eq!(first["comment"], "A good start.");
    assert_eq!(first["terms"][0]["conduct"], Value::Null);
    assert_eq!(counts(&first["attendance"]), [2, 1, 0, 0]);
    assert!(!fall.to_string().contains("IEP"));

    let spring = &school.preview(1)["card"];
    assert_eq!(
        lines(spring),
        [
            "Biology: 88.0 B, 95.0 A = 91.5 A",
            "History: 72 C, 59 F = 66 D"
        ]
    );
    assert_eq!(
        spring["classes"][0]["standards"][0]["levels"],
        json!([2, 3])
    );
    assert_eq!(counts(&spring["attendance"]["terms"][1]), [2, 1, 1, 0]);
    assert_eq!(
        counts(&spring["attendance"]["total"]),
        counts(&school.office.attendance_of(sam)["totals"])
    );

    school.change_settings(|settings| {
        for section in settings["sections"].as_object_mut().unwrap().values_mut() {
            *section = json!(*section == false);
        }
    });
    let bare = &school.preview(0)["card"];
    let first = &bare["classes"][0];
    assert_eq!(lines(bare), ["Biology: B = -", "History: C = -"]);
    assert_eq!(first["terms"][0]["conduct"], "E");
    assert_eq!(
        json!([
            first["comment"],
            first["standards"],
            first["attendance"],
            bare["attendance"]
        ]),
        json!([null, [], null, null])
    );
}

#[test]
fn a_card_is_held_back_until_each_obstacle_is_gone() {
    let school = School::open();
    let (biology, history) = (&school.biology, &school.history);
    let hold = |work, held: bool| {
        biology
            .teacher
            .save(&[ops::set("assignment", work, json!({"held": held}))])
    };
    let comment = |text: &str| json!({"finals": [{"term": "fall", "comment": text}]});
    for work in biology.work {
        hold(work, true);
    }
    biology.set(school.sam, comment("He is meeting his IEP goals."));
    let letters = json!([{"letter": "OK", "from": 50}, {"letter": "No", "from": 0}]);
    let renamed = json!({"name": "Special Ed History", "rules": {"letters": letters}});
    history.teacher.save(&[history.change(renamed)]);
    let by_office = school
        .office
        .get(&format!("{}/students/{}", school.terms[0], school.sam));
    by_office.assert_error(409, "conflict");
    assert_eq!(school.act(0, "issue", json!({}))["heldBack"], 1);

    assert_eq!(school.lock_and_issue(0)["heldBack"], 1);
    assert_eq!(
        school.obstacles(0),
        json!(["heldWork", "planInComment", "planInName"])
    );
    let by_office = school.read(0, &format!("/students/{}", school.sam));
    assert_eq!(by_office["card"]["classes"][0]["comment"], Value::Null);
    assert_eq!(lines(&school.preview(0)["card"])[0], "Biology: - = -");
    assert_eq!(
        each(&school.read(0, "")["classes"], "heldWork"),
        json!([1, 0])
    );

    hold(biology.work[0], false);
    school.list(history, json!({"title": "History", "credits": 1}));
    school.reopen(0, biology);
    biology.set(school.sam, comment("He is making progress."));
    assert_eq!(school.obstacles(0), json!(["notLocked", "noGradePoints"]));
    school.change_settings(|it| it["gradePoints"] = json!([{"letter": "ok", "points": 3}]));
    assert_eq!(school.lock_and_issue(0)["issued"], 1);
    assert_eq!(
        lines(&school.at_home()["card"]),
        ["Biology: 88 B = -", "History: 72 OK = -"]
    );
}
