//! The classes of a school's set, and who teaches and sits in each.

use std::collections::{HashMap, HashSet};

use super::people::{People, Role};
use crate::checks::clip;
use crate::import::Contents;
use crate::import::contents::{ClassEntry, Seat};
use crate::import::files::Row;
use crate::import::read::sheet::Sheet;
use crate::import::read::student::MAX_CLASS_LENGTH;
use crate::import::sources::Field;
use crate::import::sources::sets::{Part, SetSource};

const NO_TEACHER: &str = "Its teacher is not in the set.";

pub struct Classes {
    source: &'static SetSource,
    by_key: HashMap<String, usize>,
    seats: HashSet<(usize, usize)>,
}

impl Classes {
    pub fn new(source: &'static SetSource) -> Self {
        Self {
            source,
            by_key: HashMap::new(),
            seats: HashSet::new(),
        }
    }

    pub fn read(&mut self, sheet: &Sheet, people: &mut People, contents: &mut Contents) {
        let mut titles: HashMap<String, usize> = HashMap::new();
        for row in &sheet.rows {
            *titles.entry(title_in(sheet, row)).or_default() += 1;
        }
        for row in &sheet.rows {
            let (key, title) = (
                sheet.value(row, Field::Key).to_owned(),
                title_in(sheet, row),
            );
            if key.is_empty() || clip(&key) != key || self.by_key.contains_key(&key) {
                contents.skip(sheet.place(row), "It has no key of its own.");
                continue;
            }
            let period = sheet.optional(row, Field::Period);
            let name = match titles.get(&title) {
                Some(1) => title.clone(),
                _ => format!("{title} ({})", period.as_ref().unwrap_or(&key)),
            };
            let class = contents.classes.len();
            contents.classes.push(ClassEntry {
                place: sheet.place(row),
                key: format!("{}:{key}", self.source.key_prefix),
                title,
                name: name.chars().take(MAX_CLASS_LENGTH).collect(),
            });
            self.by_key.insert(key, class);

            let teachers = sheet.columns.all(Field::Teacher).map(|it| row.cell(it));
            for teacher in teachers.filter(|key| !key.is_empty()) {
                if teach(people, teacher, class, contents).is_none() {
                    contents.warn(format!("{}: {NO_TEACHER}", sheet.place(row)));
                }
            }
        }
    }

    pub fn enrol(
        &mut self,
        part: &Part,
        sheet: &Sheet,
        people: &mut People,
        contents: &mut Contents,
    ) {
        for row in &sheet.rows {
            let role = people.role_in(sheet, row, part.role);
            if let Err(reason) = self.enrol_one(sheet, row, role, people, contents) {
                contents.skip(sheet.place(row), reason);
            }
        }
    }

    fn enrol_one(
        &mut self,
        sheet: &Sheet,
        row: &Row,
        role: Role,
        people: &mut People,
        contents: &mut Contents,
    ) -> Result<(), &'static str> {
        let class = self.by_key.get(sheet.value(row, Field::ClassKey));
        let class = *class.ok_or("Its class is not in the set.")?;
        let person = sheet.value(row, Field::PersonKey);
        match role {
            Role::Teacher => teach(people, person, class, contents).ok_or(NO_TEACHER),
            Role::Student => {
                let student = *people
                    .students
                    .get(person)
                    .ok_or("Its student is not in the set.")?;
                if !self.seats.insert((student, class)) {
                    return Err("It repeats an earlier enrollment.");
                }
                contents.seats.push(Seat {
                    place: sheet.place(row),
                    student,
                    class: Some(class),
                });
                Ok(())
            }
            Role::Guardian | Role::Other => Err("Its role is neither student nor teacher."),
        }
    }
}

fn teach(people: &mut People, teacher: &str, class: usize, contents: &mut Contents) -> Option<()> {
    let entry = people.entry(teacher, true, contents)?;
    contents.adults[entry].ties.insert(class);
    Some(())
}

fn title_in(sheet: &Sheet, row: &Row) -> String {
    let mut titles = [Field::Class, Field::Course, Field::Key].into_iter();
    let title = titles.find_map(|field| sheet.optional(row, field));
    title.unwrap_or_default()
}

/// Puts the seats in the order of the students, with one for each student who is in no class.
pub fn finish(contents: &mut Contents) {
    let seated: HashSet<usize> = contents.seats.iter().map(|seat| seat.student).collect();
    for (student, entry) in contents.students.iter().enumerate() {
        if !seated.contains(&student) {
            contents.seats.push(Seat {
                place: entry.place.clone(),
                student,
                class: None,
            });
        }
    }
    contents.seats.sort_by_key(|seat| seat.student);
}
