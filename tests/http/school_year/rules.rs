//! What must hold after every event.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use uuid::Uuid;

use super::world::{Class, World, next_year};
use crate::support::{Replica, ops};

fn id_in(value: &Value) -> Option<Uuid> {
    value.as_str()?.parse().ok()
}

fn by_id(list: &Value, figure: impl Fn(&Value) -> &Value) -> BTreeMap<Uuid, Option<f64>> {
    let entry = |it: &Value| (id_in(&it["id"]).unwrap(), figure(it).as_f64());
    list.as_array().unwrap().iter().map(entry).collect()
}

impl World {
    pub fn check_rules(&mut self) {
        for teacher in &mut self.teachers {
            match teacher.is_active {
                true => teacher.tab.catch_up(&teacher.client),
                false => teacher.client.me().assert_error(401, "signed_out"),
            }
        }
        for (place, teacher) in self.teachers.iter().enumerate().filter(|it| it.1.is_active) {
            self.every_record_says_whose_it_is(&teacher.tab);
            self.she_has_what_was_typed_and_no_more(place, &teacher.tab);
            self.her_scores_are_those_typed(place, &teacher.tab);
            self.each_class_has_its_years_calendar(&teacher.tab);
        }
        self.each_grade_is_the_same_for_every_reader();
        self.attendance_is_the_same_for_every_reader();
        self.issued_cards_are_as_they_were();
    }

    fn every_record_says_whose_it_is(&self, tab: &Replica) {
        for record in tab.records.values() {
            let Some(id) = id_in(&record["studentId"]) else {
                continue;
            };
            let student = self.students.iter().find(|it| it.id == id);
            let name = tab.records.get(&id).map(|it| &it["name"]);
            assert_eq!(name, Some(&json!(student.unwrap().name)), "{record}");
        }
        assert!(!self.erased.iter().any(|id| tab.has(*id)));
    }

    /// Who should have a record follows from the space that the server keeps it in.
    fn she_has_what_was_typed_and_no_more(&self, teacher: usize, tab: &Replica) {
        for record in &self.records {
            let class = self.classes.iter().find(|it| it.id == record.space);
            let student = id_in(&record.fields["studentId"]);
            let outlasts_archiving =
                self.kinds.declared(record.kind)["isPulledFromArchive"] == true;
            let is_hers = match (class, student) {
                _ if record.space == self.teachers[0].client.user_id => teacher == 0,
                (Some(class), _) => {
                    class.teachers.contains(&teacher) && (outlasts_archiving || !class.is_archived)
                }
                (None, student) => self.teaches(teacher, student.unwrap()),
            };
            assert_eq!(
                tab.has(record.id),
                is_hers,
                "teacher {teacher}, {}",
                record.kind
            );
            let typed = record.fields.as_object().unwrap();
            for (field, value) in typed.iter().filter(|_| is_hers) {
                assert_eq!(&tab[record.id][field], value, "{}.{field}", record.kind);
            }
        }
    }

    fn her_scores_are_those_typed(&self, teacher: usize, tab: &Replica) {
        for class in &self.classes {
            let is_hers = class.teachers.contains(&teacher) && !class.is_archived;
            for (student, work) in self
                .students
                .iter()
                .flat_map(|it| class.work.map(|work| (it.id, work)))
            {
                let held = tab.records.get(&ops::derived_id(work, student));
                let typed = self.scores.get(&(student, work)).filter(|_| is_hers);
                assert_eq!(
                    held.and_then(|it| it["score"].as_f64()),
                    typed.map(|it| f64::from(*it))
                );
            }
        }
    }

    fn each_class_has_its_years_calendar(&self, tab: &Replica) {
        let open = self.classes.iter().filter(|it| !it.is_archived);
        for class in open.filter(|it| tab.has(it.id)) {
            let days_off = tab[class.id]["calendar"]["daysOff"].as_array().unwrap();
            let days = days_off
                .iter()
                .map(|it| it["start"].as_str().unwrap().into());
            assert_eq!(BTreeSet::from_iter(days), self.days_off);
        }
        for copy in self.copies.iter().filter(|it| tab.has(**it)) {
            assert_eq!(tab[*copy]["calendar"]["terms"], next_year()["terms"]);
        }
    }

    fn each_grade_is_the_same_for_every_reader(&self) {
        let children = self.parent.get("/api/family/children").json;
        let children = children.as_array().unwrap();
        for (place, student) in self.students.iter().enumerate() {
            let classes = self
                .classes
                .iter()
                .filter(|it| it.ever.contains(&student.id));
            let graded = |it: &Class| (it.id, self.grade(student.id, it));
            let record = self
                .admin
                .get(&format!("/api/students/{}/record", student.id))
                .json;
            let on_record = by_id(&record["classes"], |it| &it["percent"]);
            assert_eq!(on_record, classes.clone().map(graded).collect());

            let child = children.iter().find(|it| it["id"] == json!(student.id));
            self.each_level_is_the_models(place, &record, child);
            let at_home = child.map(|it| by_id(&it["classes"], |it| &it["grade"]["percent"]));
            let open = classes.filter(|it| !it.is_archived && it.present.contains(&student.id));
            assert_eq!(
                at_home,
                (!student.is_barred).then(|| open.map(graded).collect())
            );
        }

        let report = self.admin.get("/api/admin/reports/grades").json;
        let reported = by_id(&report["classes"], |it| &it["figures"]["gradedStudents"]);
        for class in self.classes.iter().filter(|it| !it.is_archived) {
            let graded = class.present.iter().filter_map(|it| self.grade(*it, class));
            let count = reported.get(&class.id).copied().flatten().unwrap_or(0.0);
            assert_eq!(count, graded.count() as f64);
        }
    }
}
