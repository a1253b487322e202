//! Attendance through the year's events: every reader gets the model's total.

use std::collections::BTreeSet;

use serde_json::json;

use super::events::SNOW_DAY;
use super::world::{Cast, World};
use crate::support::attendance::{counts, excused, mark, office_mark_id, roll_call};

const AFTER_WITHDRAWAL: &str = "2021-03-08";
/// Both classes took attendance on these. Events close the first two.
const DAYS: [&str; 4] = ["2020-09-11", SNOW_DAY, "2021-02-08", AFTER_WITHDRAWAL];

/// Of a student who has been in one class from the start. Anyone else joined after all the `DAYS`.
#[derive(Default)]
pub struct Attendance {
    pub class: usize,
    pub is_withdrawn: bool,
    absent: BTreeSet<&'static str>,
    excused: BTreeSet<&'static str>,
}

impl Attendance {
    pub fn in_class(class: usize) -> Self {
        Self {
            class,
            ..Self::default()
        }
    }
}

impl World {
    pub fn take_all_attendance(&self) {
        for class in &self.classes {
            let rolls = DAYS.map(|date| roll_call(class.id, date));
            self.teachers[0].client.save(&rolls);
        }
    }

    /// The student's class, unless she has no days or nobody can write in it.
    fn open_class_of(&self, student: usize) -> Option<usize> {
        let class = self.students[student].attendance.as_ref()?.class;
        (!self.classes[class].is_archived).then_some(class)
    }

    pub fn mark_absent(&mut self, cast: Cast) {
        let (date, class) = (DAYS[cast.number % 4], self.open_class_of(cast.student));
        let teacher = class.and_then(|class| self.teacher_of(class));
        let student = &mut self.students[cast.student];
        let (Some(teacher), Some(model)) = (teacher, &mut student.attendance) else {
            return;
        };
        if !self.days_off.contains(date) {
            let class = self.classes[model.class].id;
            teacher.save(&[mark(class, student.id, date, "absent")]);
            model.absent.insert(date);
        }
    }

    /// Never the last day, whose copies follow a withdrawal only after a few seconds.
    pub fn excuse(&mut self, cast: Cast) {
        let date = DAYS[cast.number % 3];
        if self.open_class_of(cast.student).is_some() && !self.days_off.contains(date) {
            let student = &mut self.students[cast.student];
            self.admin.mark_day(student.id, date, excused());
            student.attendance.as_mut().unwrap().excused.insert(date);
        }
    }

    fn expected(&self, model: &Attendance) -> [u64; 4] {
        let is_hers = |date: &&str| !(model.is_withdrawn && *date == AFTER_WITHDRAWAL);
        let days = DAYS.into_iter().filter(is_hers);
        let days = days.filter(|date| !self.days_off.contains(*date));
        let count =
            |holds: &dyn Fn(&str) -> bool| days.clone().filter(|it| holds(it)).count() as u64;
        let is_excused = |date: &str| model.excused.contains(date);
        let is_absent = |date: &str| is_excused(date) || model.absent.contains(date);
        [count(&|_| true), count(&is_absent), count(&is_excused), 0]
    }

    pub fn attendance_is_the_same_for_every_reader(&self) {
        let children = self.parent.get("/api/family/children").json;
        for student in &self.students {
            let kept = self.admin.attendance_of(student.id);
            let model = student.attendance.as_ref();
            // An archived class keeps the calendar that it had.
            if model.is_none_or(|it| !self.classes[it.class].is_archived) {
                let expected = model.map_or([0; 4], |it| self.expected(it));
                assert_eq!(counts(&kept["totals"]), expected);
            }
            let mut children = children.as_array().unwrap().iter();
            let child = children.find(|it| it["id"] == json!(student.id));
            // After the rollover, the family's year has none of these days.
            let is_this_year = |it: &&serde_json::Value| it["period"]["from"] == "2020-08-24";
            if let Some(at_home) = child.map(|it| &it["attendance"]).filter(is_this_year) {
                assert_eq!(at_home["totals"], kept["totals"]);
            }
            if let Some(model) = model {
                self.her_teachers_have_the_offices_marks(student.id, model);
            }
        }
    }

    fn her_teachers_have_the_offices_marks(&self, student: uuid::Uuid, model: &Attendance) {
        let class = &self.classes[model.class];
        let teachers = class.teachers.iter().map(|it| &self.teachers[*it]);
        for teacher in teachers.filter(|it| it.is_active && !class.is_archived) {
            for date in &model.excused {
                let copy = &teacher.tab[office_mark_id(class.id, student, date)];
                assert_eq!(copy["excused"], true);
            }
        }
    }
}
