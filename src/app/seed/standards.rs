//! The invented school's set of standards, and one class of each teacher that uses it.

use diesel::prelude::*;
use rand::Rng;
use serde_json::{Value, json};
use uuid::Uuid;

use super::classroom::{Classroom, Pupil, Work};
use super::script::{Script, days_from_today};
use crate::base::db::schema::{standard_sets, standards};
use crate::base::ids::{ClassId, SkillId};
use crate::records::standards::{ClassStandard, Scale};

const STANDARDS: [(&str, &str); 4] = [
    ("SAMPLE.1", "Uses the subject's words correctly"),
    ("SAMPLE.2", "Supports a claim with evidence"),
    ("SAMPLE.3", "Plans a task and carries it out"),
    ("SAMPLE.4", "Checks and revises work"),
];
const RATINGS: [&str; 4] = ["Not yet", "Partly", "Fully", "Beyond"];

/// Gives a tag for each of its standards.
pub fn add_set(conn: &mut PgConnection) -> QueryResult<Vec<Value>> {
    let set = Uuid::new_v4();
    diesel::insert_into(standard_sets::table)
        .values((
            standard_sets::id.eq(set),
            standard_sets::title.eq("Sample standards (invented)"),
            standard_sets::scale.eq(Scale::default()),
        ))
        .execute(conn)?;
    let mut tags = Vec::new();
    for (position, (code, name)) in (0..).zip(STANDARDS) {
        let id = standard_id(code);
        diesel::insert_into(standards::table)
            .values((
                standards::id.eq(id),
                standards::set_id.eq(set),
                standards::code.eq(code),
                standards::name.eq(name),
                standards::position.eq::<i32>(position),
            ))
            .execute(conn)?;
        tags.push(json!({ "id": id, "code": code, "name": name }));
    }
    Ok(tags)
}

fn standard_id(code: &str) -> SkillId {
    SkillId(Uuid::new_v5(&Uuid::NAMESPACE_OID, code.as_bytes()))
}

pub fn add_standards(script: &mut Script, class: &Classroom, tags: &[Value]) {
    for (code, name) in STANDARDS {
        let standard = standard_id(code);
        let copy = json!({ "classId": class.id, "standardId": standard, "name": name });
        let id = ClassStandard::id_for(ClassId(class.id), standard);
        script.add_with_id("classStandard", id, copy);
    }
    add_exit_ticket(script, class);

    let of_kind = |kind| class.work.iter().filter(move |it| it.kind == kind);
    for (quiz, tag) in of_kind("quiz").zip(tags.iter().cycle()) {
        script.add_with_id("assignment", quiz.id, json!({ "standards": [tag] }));
    }
    if let Some(quiz) = of_kind("quiz").next_back() {
        add_retakes(script, &class.pupils, quiz);
    }
    let rubric = rubric_of(tags);
    script.add("rubric", rubric.clone());
    if let Some(project) = of_kind("project").next_back() {
        script.add_with_id("assignment", project.id, json!({ "rubric": rubric }));
        fill_rubrics(script, &class.pupils, project);
    }
}

fn level_of(script: &mut Script, pupil: &Pupil) -> u8 {
    match pupil.ability + script.rng.random_range(-0.12..0.12) {
        ..0.58 => 1,
        ..0.72 => 2,
        ..0.92 => 3,
        _ => 4,
    }
}

fn add_exit_ticket(script: &mut Script, class: &Classroom) {
    for pupil in &class.pupils {
        let record = json!({
            "classId": class.id,
            "studentId": pupil.id,
            "skillId": standard_id(STANDARDS[0].0),
            "level": level_of(script, pupil).to_string(),
            "date": days_from_today(-2),
            "title": "Exit ticket",
        });
        script.add("progressRecord", record);
    }
}

fn add_retakes(script: &mut Script, pupils: &[Pupil], quiz: &Work) {
    for pupil in pupils.iter().filter(|it| it.ability < 0.65) {
        let retake = json!({
            "id": Uuid::new_v4(),
            "date": days_from_today(2 - quiz.days_ago),
            "score": (f64::from(quiz.points) * (pupil.ability + 0.2)).round(),
        });
        let grade = json!({ "assignmentId": quiz.id, "studentId": pupil.id, "retakes": [retake] });
        script.add_with_id("grade", pupil.id.under(quiz.id), grade);
    }
}

fn rubric_of(tags: &[Value]) -> Value {
    let rating = |(place, name)| json!({ "name": name, "points": place + 1_usize });
    let ratings = Vec::from_iter(RATINGS.into_iter().enumerate().rev().map(rating));
    let criterion = |tag: &Value| {
        let (id, title) = (&tag["code"], &tag["name"]);
        json!({ "id": id, "title": title, "standards": [tag], "ratings": ratings })
    };
    let criteria = Vec::from_iter(tags.iter().map(criterion));
    json!({ "title": "Sample project rubric", "scoring": "levels", "criteria": criteria })
}

fn fill_rubrics(script: &mut Script, pupils: &[Pupil], project: &Work) {
    for pupil in pupils {
        let marks = STANDARDS.map(|(code, _)| {
            json!({ "criterionId": code, "points": level_of(script, pupil), "outOf": RATINGS.len() })
        });
        let grade = json!({
            "assignmentId": project.id,
            "studentId": pupil.id,
            "mark": null,
            "rubricMarks": marks,
        });
        script.add_with_id("grade", pupil.id.under(project.id), grade);
    }
}
