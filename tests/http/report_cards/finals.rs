//! Marks, and two teachers' edits of one student's finals.

use serde_json::{Value, json};

use super::{School, lines};
use crate::support::{Client, Replica, each, ops};

impl School {
    /// An edit of Sam's finals in Biology, made `minutes` ago on a screen that showed none.
    fn send_finals(&self, teacher: &Client, finals: Value, minutes: u64) -> Value {
        let mut op = self.biology.enrollment(self.sam, json!({"finals": finals}));
        op["baseVersion"] = json!(0);
        op["seen"] = json!({"finals": []});
        op["age"] = json!(minutes * 60_000);
        let result = teacher.push(&[op]).remove(0);
        assert_eq!(result["status"], "applied", "{result}");
        result
    }

    fn stored_finals(&self) -> Value {
        Replica::of(&self.biology.teacher)[ops::derived_id(self.biology.id, self.sam)]["finals"]
            .clone()
    }
}

#[test]
fn edits_of_different_terms_or_fields_are_all_kept_and_only_the_same_field_conflicts() {
    let school = School::open();
    let (ada, bo) = (&school.biology.teacher, &school.history.teacher);
    school.app.add_co_teacher(school.biology.id, bo);
    school.send_finals(ada, json!([{"term": "fall", "comment": "Ada's"}]), 30);
    let others = json!([{"term": "fall", "percent": 90}, {"term": "spring", "comment": "Later"}]);
    let result = school.send_finals(bo, others, 600);
    assert_eq!(
        (&result["kept"], &result["replaced"]),
        (&Value::Null, &Value::Null)
    );

    let older = json!([{"term": "fall", "comment": "Old", "conduct": "S"}]);
    let result = school.send_finals(bo, older, 900);
    assert_eq!(result["kept"][0]["value"][0]["comment"], "Ada's");
    let mut expected = json!([
        {"term": "fall", "percent": 90.0, "conduct": "S", "comment": "Ada's"},
        {"term": "spring", "percent": null, "comment": "Later"},
    ]);
    assert_eq!(school.stored_finals(), expected);

    let result = school.send_finals(bo, json!([{"term": "fall", "comment": "New"}]), 0);
    assert_eq!(result["replaced"][0]["value"][0]["comment"], "Ada's");
    expected[0]["comment"] = json!("New");
    assert_eq!(school.stored_finals(), expected);
}

#[test]
fn a_mark_stands_in_place_of_a_grade_and_an_incomplete_term_leaves_the_course_incomplete() {
    let school = School::open();
    let finals = json!([{"term": "fall", "mark": "incomplete"}, {"term": "spring", "percent": 97}]);
    school.biology.set(school.sam, json!({"finals": finals}));
    school.history.set(
        school.sam,
        json!({"finals": [{"term": null, "mark": "pass"}]}),
    );
    assert_eq!(
        lines(&school.preview(1)["card"]),
        [
            "Biology: incomplete, 97 A = incomplete",
            "History: 72 C, 59 F = pass"
        ]
    );
    let history = &school.pat.get("/api/family/children").json[0]["classes"][1];
    assert_eq!(
        (&history["grade"], &history["course"]["mark"]),
        (&Value::Null, &json!("pass"))
    );
    let audited =
        "bo | Sam Ortiz | History: final grade for the course from the calculated grade to Pass";
    assert_eq!(school.admin.audit_lines("").last().unwrap(), audited);

    school.biology.set(
        school.sam,
        json!({"finals": [{"term": "fall", "percent": 100}]}),
    );
    assert_eq!(
        school.preview(1)["card"]["classes"][0]["finalIgnoresOverrides"],
        true
    );
    let excused = json!([{"term": "fall", "mark": "noGrade"}]);
    let decided = json!([{"term": "fall", "mark": "incomplete"}, {"term": null, "percent": 80}]);
    for (finals, line) in [
        (excused, "noGrade, 95 A = 92 A"),
        (decided, "incomplete, 95 A = 80 B"),
    ] {
        school.biology.set(school.sam, json!({"finals": finals}));
        assert_eq!(
            lines(&school.preview(1)["card"])[0],
            format!("Biology: {line}")
        );
    }
}

#[test]
fn a_comment_that_a_locked_term_refuses_does_not_take_the_next_with_it() {
    let school = School::open();
    school.act(0, "lock", json!({}));
    let ada = &school.biology.teacher;
    let version = &Replica::of(ada)[ops::derived_id(school.biology.id, school.sam)]["version"];
    let [late, timely] =
        ["fall", "spring"].map(|term| json!({"term": term, "percent": null, "comment": term}));
    let edits = [
        (json!([]), json!([late])),
        (json!([late]), json!([late, timely])),
    ]
    .map(|(seen, finals)| {
        let op = school
            .biology
            .enrollment(school.sam, json!({"finals": finals}));
        ops::with(
            ops::with(op, "seen", json!({"finals": seen})),
            "baseVersion",
            version.clone(),
        )
    });
    assert_eq!(
        each(&json!(ada.push(&edits)), "status"),
        json!(["rejected", "applied"])
    );
    assert_eq!(school.stored_finals(), json!([timely]));
}
