//! Valid fields for each kind of record outside the gradebook.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{Client, Kinds};

pub const BUILT_IN_SKILL: Uuid = Uuid::from_u128(0x4000_8000_0000_0000_0001);
const DAY: &str = "2026-09-11";

fn activities() -> Value {
    json!([{"id": "a", "title": "Warm-up", "duration": 5, "description": "Recall"}])
}

pub fn lesson(class: impl Into<Option<Uuid>>) -> Value {
    json!({
        "classId": class.into(), "date": DAY, "title": "Halves", "subject": "Math",
        "objectives": ["Halve"], "materials": ["Paper"], "activities": activities(),
        "homework": "Page 4", "notes": "Go slowly",
    })
}

/// Two criteria in four levels. The second names `standards`.
pub fn rubric(standards: Value) -> Value {
    let ratings = [4.0, 3.0, 2.0, 1.0].map(
        |points| json!({"name": format!("Level {points}"), "description": null, "points": points}),
    );
    let criterion = |id: &str, standards: Value| {
        json!({
            "id": id, "title": id, "description": null, "standards": standards, "ratings": ratings,
        })
    };
    let criteria = [
        criterion("Method", json!([])),
        criterion("Claim", standards),
    ];
    json!({"title": "Lab", "scoring": "levels", "criteria": criteria})
}

pub fn file_resource(file: Uuid) -> Value {
    json!({
        "title": "Worksheet", "fileId": file, "category": "Documents",
        "description": "To print", "tags": [],
    })
}

pub fn communication(student: Uuid) -> Value {
    json!({
        "studentId": student, "type": "phone", "date": DAY, "subject": "Late",
        "content": "Called home", "status": "Pending", "followUpDate": "2026-09-18",
    })
}

pub fn plan(student: Uuid, case_manager: &Client) -> Value {
    json!({
        "studentId": student, "caseManagerId": case_manager.user_id, "type": "504",
        "startDate": DAY, "reviewDate": "2027-09-11", "accommodations": ["Extra time"],
        "goals": ["Read aloud"], "notes": "Confidential",
    })
}

pub fn plan_report(student: Uuid, plan: Uuid) -> Value {
    json!({
        "studentId": student, "planId": plan, "period": "quarter", "date": DAY,
        "goals": [{"goal": "Read aloud", "progress": "Limited Progress"}], "comments": "Steady",
    })
}

/// What any entry under a plan has, with `fields`.
pub fn entry(student: Uuid, plan: Uuid, author: &Client, mut fields: Value) -> Value {
    fields["studentId"] = json!(student);
    fields["planId"] = json!(plan);
    fields["authorId"] = json!(author.user_id);
    fields
}

/// Not among `one_of_each`, since it cannot be deleted.
pub fn disclosure(student: Uuid, author: &Client) -> Value {
    json!({
        "studentId": student, "authorId": author.user_id, "party": "A clinic",
        "purpose": "An evaluation", "date": DAY, "contents": "Grades",
    })
}

pub struct Sample {
    pub kind: &'static str,
    pub id: Uuid,
    pub fields: Value,
}

/// Saves `one_of_each`, and a made-up record of every kind that it leaves out. `gradebook` has
/// the class, the student, their enrollment, an assignment and its grade, by kind.
pub fn one_of_every_kind(teacher: &Client, gradebook: [(&'static str, Uuid); 5]) -> Vec<Sample> {
    let id_of = |kind: &str| gradebook.iter().find(|it| it.0 == kind).unwrap().1;
    let mut records = one_of_each(teacher, id_of("class"), id_of("student"));
    let mut given = gradebook.to_vec();
    given.extend(records.iter().map(|it| (it.kind, it.id)));
    records.extend(Kinds::published(teacher).make_the_rest(teacher, &given));
    records
}

/// Saves a fixed set of records about this class and student. A new kind need not join it.
pub fn one_of_each(teacher: &Client, class: Uuid, student: Uuid) -> Vec<Sample> {
    let save = |(kind, fields): (&'static str, Value)| Sample {
        id: teacher.add(kind, fields.clone()),
        kind,
        fields,
    };
    let plan = save(("plan", plan(student, teacher)));
    let skill = json!({"name": "Proof", "category": "Problem Solving", "description": "Argues"});
    let skill = save(("skill", skill));
    let template = json!({
        "name": "Lab", "category": "STEM", "description": "Hands on", "title": "Lab day",
        "subject": "Science", "objectives": ["Measure"], "materials": [], "activities": activities(),
    });
    let resource = json!({
        "title": "Atlas", "url": "https://example.org/atlas", "category": "Websites",
        "description": "Maps", "tags": ["maps"], "favorite": true,
    });
    let progress =
        json!({"studentId": student, "skillId": skill.id, "level": "Advanced", "date": DAY});
    let development = json!({"title": "First aid", "type": "Course", "date": DAY, "hours": 6.25, "status": "In Progress"});
    let entry = |fields| entry(student, plan.id, teacher, fields);
    let observation = json!({"measureId": Uuid::new_v4(), "date": DAY, "value": 3.5, "tried": 5});
    let given = json!({"accommodation": "Extra time", "date": DAY, "outcome": "notNeeded"});
    let snooze = json!({"studentId": student, "until": DAY, "reasons": ["checkIns"]});
    let moves = json!([{"id": Uuid::new_v4(), "from": DAY, "to": DAY}]);
    let reschedule = json!({"classId": class, "closed": [DAY], "opened": [], "moves": moves});
    let others = [
        ("lesson", lesson(class)),
        ("unit", json!({"classId": class, "title": "Fractions"})),
        ("reschedule", reschedule),
        ("comment", json!({"text": "Show your work"})),
        ("template", template),
        ("rubric", rubric(json!([]))),
        ("resource", resource),
        ("communication", communication(student)),
        ("progressRecord", progress),
        ("planReport", plan_report(student, plan.id)),
        (
            "checkIn",
            json!({"studentId": student, "mood": 4, "date": DAY}),
        ),
        ("observation", entry(observation)),
        ("accommodationUse", entry(given)),
        ("acknowledgement", entry(json!({"planVersion": 1}))),
        ("snooze", snooze),
        ("developmentActivity", development),
        (
            "selfCareGoal",
            json!({"title": "Walk", "completed": true, "date": DAY}),
        ),
    ];
    [plan, skill].into_iter().chain(others.map(save)).collect()
}
