//! Whole classes, from their records to each student's figures. The browser runs the same cases.

use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::*;
use crate::base::language::Language;
use crate::records::standards::{Scale, StandardsBook};

#[derive(Deserialize)]
struct Case {
    name: String,
    today: NaiveDate,
    rules: GradeRules,
    calendar: Calendar,
    assignments: Vec<Value>,
    students: Vec<StudentCase>,
}

#[derive(Deserialize)]
struct StudentCase {
    name: String,
    enrollment: Value,
    /// By the assignment's title.
    grades: HashMap<String, Value>,
    staff: Value,
    /// What the family sees. Left out when it is the same as `staff`.
    family: Option<Value>,
}

fn record<T: serde::de::DeserializeOwned>(mut fields: Value, given: &Value) -> T {
    let given = given.as_object().unwrap().clone();
    fields.as_object_mut().unwrap().extend(given);
    serde_json::from_value(fields).unwrap()
}

fn figures(case: &Case, student: &StudentCase, reader: Reader) -> Value {
    let id = Uuid::nil();
    let assignments = case.assignments.iter().map(|given| {
        let assignment = record(json!({"classId": id, "type": "homework"}), given);
        (AssignmentId(Uuid::new_v4()), assignment)
    });
    let book = Gradebook {
        id: ClassId(id),
        reader,
        rules: case.rules.clone(),
        calendar: case.calendar.clone(),
        today: case.today,
        assignments: assignments.collect(),
    };
    let grades = book.assignments.iter().filter_map(|(assignment, it)| {
        let ids = json!({"assignmentId": assignment, "studentId": id});
        Some(record(ids, student.grades.get(&it.title)?))
    });
    let enrollment = record(json!({"classId": id, "studentId": id}), &student.enrollment);
    let course = book.course(&enrollment, &by_cell(grades.collect()));
    let work = course
        .work
        .iter()
        .map(|it| (&it.title, course.describe(it, Language::En)));
    json!({
        "grade": course.grade().map(|it| it.round(2).to_string()),
        "work": HashMap::<_, _>::from_iter(work),
    })
}

#[test]
fn class_cases() {
    let text = include_str!("../../../../../tests/fixtures/class-cases.json");
    for case in serde_json::from_str::<Vec<Case>>(text).unwrap() {
        for student in &case.students {
            let name = format!("{}: {}", case.name, student.name);
            let family = student.family.as_ref().unwrap_or(&student.staff);
            assert_eq!(
                figures(&case, student, Reader::Staff),
                student.staff,
                "{name}"
            );
            assert_eq!(&figures(&case, student, Reader::Family), family, "{name}");
        }
    }
}

/// The one student's evidence for the one standard, and her mastery in words.
fn levels(case: &Value, reader: Reader) -> Value {
    let (id, standard) = (Uuid::nil(), "00000000-0000-4000-8000-00000000000a");
    let (mut work, mut grades, mut records) = (Vec::new(), Vec::new(), Vec::new());
    for (second, given) in (0..).zip(case["made"].as_array().unwrap()) {
        let made = chrono::DateTime::from_timestamp(second, 0).unwrap();
        if given["record"].is_object() {
            let ids = json!({"studentId": id, "skillId": standard});
            records.push((made, record(ids, &given["record"])));
            continue;
        }
        let assignment = AssignmentId(Uuid::new_v4());
        let fields: Assignment =
            record(json!({"classId": id, "type": "quiz"}), &given["assignment"]);
        work.push((assignment, (made, fields)));
        let ids = json!({"assignmentId": assignment, "studentId": id});
        grades.push(record(ids, &given["grade"]));
    }
    let book = Gradebook {
        id: ClassId(id),
        reader,
        rules: record(json!({}), &case["rules"]),
        calendar: Calendar::default(),
        today: "2026-12-01".parse().unwrap(),
        assignments: work.iter().map(|(id, it)| (*id, it.1.clone())).collect(),
    };
    let enrollment = record(json!({"classId": id, "studentId": id}), &json!({}));
    let course = book.course(&enrollment, &by_cell(grades));
    let scale = case
        .get("scale")
        .cloned()
        .unwrap_or(json!(Scale::default()));
    let copy = json!({"classId": id, "standardId": standard, "name": "Fractions"});
    let standards = StandardsBook::of(vec![record(copy, &json!({"scale": scale}))], records, work);
    let result = standards.results(StudentId(id), &course).remove(0);
    let pieces = result.evidence.iter();
    let evidence = pieces.map(|it| format!("{} {}", it.date.format("%m-%d"), it.level));
    json!({"evidence": Vec::from_iter(evidence), "mastery": result.in_words()})
}

#[test]
fn evidence_cases() {
    let text = include_str!("../../../../../tests/fixtures/evidence-cases.json");
    for case in serde_json::from_str::<Vec<Value>>(text).unwrap() {
        let (name, staff) = (&case["name"], &case["staff"]);
        let family = case.get("family").unwrap_or(staff);
        assert_eq!(&levels(&case, Reader::Staff), staff, "{name}");
        assert_eq!(&levels(&case, Reader::Family), family, "{name}");
    }
}
