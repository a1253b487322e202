//! Standards through the year's events: every reader gets the model's level.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use uuid::Uuid;

use super::world::{Cast, Class, World};
use crate::support::ops;
use crate::support::samples::BUILT_IN_SKILL;

/// In Fall, and after both assignments are due.
const DAYS: [&str; 2] = ["2020-10-01", "2021-03-15"];

/// Every class's work has these tags. Its level is the mean, so that no piece of evidence can be
/// lost or doubled unnoticed.
pub fn tags() -> Value {
    json!([{"id": BUILT_IN_SKILL, "name": "Critical Thinking"}])
}

pub fn rules() -> Value {
    json!({"mastery": {"method": "mean", "weight": 65, "times": 2}})
}

fn level_of(score: u32) -> u32 {
    1 + [50, 75, 90]
        .map(|cut_off| u32::from(score >= cut_off))
        .iter()
        .sum::<u32>()
}

fn mastery_by_class(classes: &Value) -> BTreeMap<Uuid, f64> {
    let mastery = |class: &Value| {
        let id = class["id"].as_str()?.parse().ok()?;
        Some((id, class["standards"][0]["mastery"]["value"].as_f64()?))
    };
    classes
        .as_array()
        .unwrap()
        .iter()
        .filter_map(mastery)
        .collect()
}

impl World {
    pub fn record_level(&mut self, cast: Cast) {
        let Some(teacher) = self.teacher_of(cast.class) else {
            return;
        };
        let (class, student) = (&self.classes[cast.class], &mut self.students[cast.student]);
        let (term, level) = (cast.number / 2 % 2, 1 + cast.number as u32 % 4);
        let fields = json!({
            "classId": class.id, "studentId": student.id, "skillId": BUILT_IN_SKILL,
            "level": level.to_string(), "date": DAYS[term],
        });
        let op = ops::set("progressRecord", Uuid::new_v4(), fields);
        if class.is_archived || class.is_locked && term == 0 || !class.ever.contains(&student.id) {
            teacher.refused(&op);
            return;
        }
        teacher.save(&[op]);
        student.levels.push((class.id, level));
    }

    /// A retake that scores 0, of work in Fall. The grade keeps the highest attempt.
    pub fn retake(&mut self, cast: Cast) {
        let teacher = self.teacher_of(cast.class);
        let (class, student) = (&self.classes[cast.class], &mut self.students[cast.student]);
        let is_scored = self.scores.contains_key(&(student.id, class.work[0]));
        let Some(teacher) = teacher.filter(|_| is_scored && !student.retook.contains(&class.id))
        else {
            return;
        };
        let retakes = json!({"retakes": [{"id": class.id, "date": DAYS[0], "score": 0}]});
        let op = ops::set("grade", ops::derived_id(class.work[0], student.id), retakes);
        if class.is_archived || class.is_locked {
            teacher.refused(&op);
            return;
        }
        teacher.save(&[op]);
        student.retook.push(class.id);
    }

    fn mastery(&self, student: usize, class: &Class) -> Option<(Uuid, f64)> {
        let student = &self.students[student];
        let scores = class
            .work
            .iter()
            .filter_map(|it| self.scores.get(&(student.id, *it)));
        let mut levels = Vec::from_iter(scores.copied().map(level_of));
        levels.extend(
            student
                .levels
                .iter()
                .filter(|it| it.0 == class.id)
                .map(|it| it.1),
        );
        levels.extend(student.retook.contains(&class.id).then_some(level_of(0)));
        let hundredths = f64::from(100 * levels.iter().sum::<u32>()) / levels.len() as f64;
        (!levels.is_empty()).then_some((class.id, hundredths.round() / 100.0))
    }

    /// `record` and `child` are what the school and the family read of the student.
    pub fn each_level_is_the_models(&self, student: usize, record: &Value, child: Option<&Value>) {
        let id = self.students[student].id;
        let all = self.classes.iter();
        let expected = all.clone().filter_map(|it| self.mastery(student, it));
        assert_eq!(mastery_by_class(&record["classes"]), expected.collect());
        if let Some(child) = child {
            let open = all.filter(|it| !it.is_archived && it.present.contains(&id));
            let expected = open.filter_map(|it| self.mastery(student, it));
            assert_eq!(mastery_by_class(&child["classes"]), expected.collect());
        }
    }
}
