//! After a change of section, each grade is on the card once, and credits are earned once.

use serde_json::{Value, json};

use super::{Class, School, lines};
use crate::support::each;

impl School {
    /// Sam goes from Biology to Bo's section, whose Spring score is 80. History is left off.
    fn move_sam(&self, day: &str) -> Class {
        let section = Class::new(&self.history.teacher, "Biology 2");
        self.list(&self.history, json!({"isLeftOff": true}));
        self.admin.enroll(section.id, self.sam);
        section.set(self.sam, json!({"startedOn": day}));
        section.score(self.sam, 1, 80.0);
        self.biology.set(self.sam, json!({"endedOn": day}));
        section
    }

    fn lines(&self, term: usize) -> Vec<String> {
        lines(&self.preview(term)["card"])
    }
}

#[test]
fn a_class_that_she_left_reports_the_terms_that_she_had_there() {
    let school = School::open();
    school.move_sam("2025-12-10");
    assert_eq!(school.lines(0), ["Biology: 88 B = -"]);
    assert_eq!(
        school.lines(1),
        ["Biology: 88 B, 95 A = -", "Biology 2: -, 80 B = 80 B"]
    );
    let left_on = each(&school.preview(1)["card"]["classes"], "leftOn");
    assert_eq!(left_on, json!(["2025-12-10", null]));

    school
        .biology
        .set(school.sam, json!({"endedOn": "2025-11-16"}));
    assert_eq!(school.lines(1)[0], "Biology: 88 B, - = -");
    school.biology.set(
        school.sam,
        json!({"finals": [{"term": null, "mark": "withdrawn"}]}),
    );
    assert_eq!(school.lines(1)[0], "Biology: 88 B, - = withdrawn");
}

#[test]
fn grades_that_went_with_her_are_under_the_new_class_alone() {
    let school = School::open();
    let (old, new) = (&school.biology, school.move_sam("2025-12-10"));
    let work = json!([{"category": "quiz", "totalPoints": 100, "earned": 88}]);
    let carried = json!({"classId": old.id, "className": "Biology", "percent": 88, "held": false, "work": work});
    new.set(
        school.sam,
        json!({"finals": [{"term": "fall", "carried": carried}]}),
    );
    old.set(
        school.sam,
        json!({"movedScores": [{"from": old.work[1], "to": new.work[1]}]}),
    );
    assert_eq!(school.lines(0), ["Biology 2: 88 B = -"]);
    assert_eq!(school.lines(1), ["Biology 2: 88 B, 80 B = 84 B"]);

    // She goes back, and her first class's own work counts again.
    old.set(school.sam, json!({"endedOn": null, "movedScores": []}));
    let moved = json!([{"from": new.work[1], "to": old.work[1]}]);
    new.set(
        school.sam,
        json!({"endedOn": "2026-01-09", "movedScores": moved}),
    );
    assert_eq!(school.lines(1), ["Biology: 88 B, 95 A = 92 A"]);
}

#[test]
fn a_move_in_the_last_week_earns_the_credits_once() {
    let school = School::open();
    let section = school.move_sam("2026-01-20");
    for class in [&school.biology, &section] {
        school.list(class, json!({"title": "Biology", "credits": 1}));
    }
    let card: &Value = &school.preview(1)["card"];
    for gpa in ["termGpa", "yearGpa"] {
        assert_eq!(each(&card[gpa]["courses"], "letter"), json!(["B"]));
    }
}

#[test]
fn a_teachers_move_leaves_one_grade_and_one_comment_though_the_scores_stay() {
    let school = School::open();
    let (old, new) = (&school.biology, school.move_sam("2025-12-10"));
    let finals = json!([{"term": "spring", "comment": "Well done"}]);
    old.set(school.sam, json!({"finals": finals}));
    new.set(school.sam, json!({"finals": finals}));
    let comments = each(&school.preview(1)["card"]["classes"], "comment");
    assert_eq!(comments, json!([null, "Well done"]));
    old.set(school.sam, json!({"movedTo": new.id}));
    assert_eq!(
        school.lines(1),
        ["Biology: 88 B, - = -", "Biology 2: -, 80 B = 80 B"]
    );
}

#[test]
fn a_final_waits_until_the_office_has_her_earlier_section_counted() {
    let school = School::open();
    let section = school.move_sam("2025-12-10");
    for class in [&school.biology, &section] {
        school.list(class, json!({"title": "Biology", "credits": 1}));
    }
    school.lock_and_issue(0);
    assert_eq!(school.lock_and_issue(1)["heldBack"], 1);
    assert_eq!(school.obstacles(1), json!(["earlierSection"]));

    for is_preview in [true, false] {
        let body = json!({"classId": section.id, "isPreview": is_preview});
        let carried = school.act(1, &format!("students/{}/carry", school.sam), body);
        assert_eq!(
            json!([
                each(&carried["terms"], "name"),
                carried["before"]["percent"],
                carried["after"]["percent"]
            ]),
            json!([["Fall"], "80", "84"])
        );
    }
    assert_eq!(
        school.lines(1),
        ["Biology: -, 95 A = -", "Biology: 88 B, 80 B = 84 B"]
    );
    assert_eq!(school.act(1, "issue", json!({}))["issued"], 1);
    assert_eq!(each(&school.read(0, "/check"), "changed"), json!([[]]));

    // Her first teacher regrades Fall, so the copy is out of date until it is carried again.
    school.reopen(0, &school.biology);
    school.biology.score(school.sam, 0, 98.0);
    assert_eq!(
        each(&school.read(0, "/check"), "changed"),
        json!([["Biology"]])
    );
    assert_eq!(school.correct(0)["heldBack"], 1);
    let body = json!({"classId": section.id, "isPreview": false});
    let carried = school.act(0, &format!("students/{}/carry", school.sam), body);
    assert_eq!(carried["terms"][0]["after"]["percent"], "98");
    let preview = school.preview(0);
    assert_eq!(preview["card"]["classes"][0]["teachers"], json!(["ada"]));
    assert_eq!(
        lines(&preview["later"][0]["card"])[1],
        "Biology: 98 A, 80 B = 89 B"
    );
    assert_eq!(school.correct(0)["laterCorrected"], 1);
}

#[test]
fn a_student_who_left_early_gets_a_final_from_an_override() {
    let school = School::open();
    school.admin.withdraw(school.sam, "2025-12-10");
    assert_eq!(school.lines(1)[0], "Biology: 88 B, 95 A = -");
    school.biology.set(
        school.sam,
        json!({"finals": [{"term": null, "percent": 90}]}),
    );
    assert_eq!(school.lines(1)[0], "Biology: 88 B, 95 A = 90 A");
}
