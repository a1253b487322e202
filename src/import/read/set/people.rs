//! The students, teachers and guardians of a school's set.

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::checks::clip;
use crate::import::contents::{AdultEntry, Place};
use crate::import::files::Row;
use crate::import::limits::check_people;
use crate::import::read::roll::Contacts;
use crate::import::read::sheet::Sheet;
use crate::import::read::student;
use crate::import::sources::Field;
use crate::import::sources::headings::is_among;
use crate::import::sources::sets::{GUARDIAN_ROLES, Part, SetSource, TEACHER_ROLES};
use crate::import::values::cells;
use crate::import::{Contents, ImportError};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Role {
    Student,
    Teacher,
    Guardian,
    Other,
}

struct Adult {
    place: Place,
    name: String,
    email: Option<String>,
    is_guardian: bool,
}

/// One row's word that two people are child and guardian.
struct Relation {
    place: Place,
    child: String,
    adult: String,
    /// Otherwise the adult's own role must say so.
    names_a_guardian: bool,
}

pub struct People {
    source: &'static SetSource,
    /// A set spells few roles very many times.
    spellings: HashMap<String, Role>,
    roles: Option<HashSet<(String, Role)>>,
    pub students: HashMap<String, usize>,
    school_ids: HashMap<String, usize>,
    adults: HashMap<String, Adult>,
    entries: HashMap<(String, bool), usize>,
    contacts: Contacts,
    relations: Vec<Relation>,
}

impl People {
    pub fn new(source: &'static SetSource) -> Self {
        Self {
            source,
            spellings: HashMap::new(),
            roles: None,
            students: HashMap::new(),
            school_ids: HashMap::new(),
            adults: HashMap::new(),
            entries: HashMap::new(),
            contacts: Contacts::default(),
            relations: Vec::new(),
        }
    }

    /// `usual` is for a row that names none.
    pub fn role_in(&mut self, sheet: &Sheet, row: &Row, usual: &str) -> Role {
        let spelled = sheet.optional(row, Field::Role).unwrap_or(usual.into());
        *self.spellings.entry(spelled).or_insert_with_key(|spelled| {
            let lists = [
                ("student", Role::Student),
                (TEACHER_ROLES, Role::Teacher),
                (GUARDIAN_ROLES, Role::Guardian),
            ];
            let found = lists.into_iter().find(|(list, _)| is_among(list, spelled));
            found.map_or(Role::Other, |(_, role)| role)
        })
    }

    pub fn read_roles(&mut self, sheet: &Sheet) {
        let role_of = |row| {
            (
                sheet.value(row, Field::PersonKey).to_owned(),
                self.role_in(sheet, row, ""),
            )
        };
        self.roles = Some(sheet.rows.iter().map(role_of).collect());
    }

    pub fn read(
        &mut self,
        part: &Part,
        sheet: &Sheet,
        contents: &mut Contents,
    ) -> Result<(), ImportError> {
        if part.role.is_empty() && !sheet.has(Field::Role) && self.roles.is_none() {
            return Err(ImportError::IncompleteSet(
                self.source.name,
                "roles.csv".into(),
            ));
        }
        for row in &sheet.rows {
            if let Err(reason) = self.read_person(part, sheet, row, contents) {
                contents.skip(sheet.place(row), reason);
            }
            check_people(contents)?;
        }
        Ok(())
    }

    fn read_person(
        &mut self,
        part: &Part,
        sheet: &Sheet,
        row: &Row,
        contents: &mut Contents,
    ) -> Result<(), String> {
        let key = sheet.value(row, Field::Key).to_owned();
        if key.is_empty() || clip(&key) != key {
            return Err("It has no usable key.".into());
        }
        let own = self.role_in(sheet, row, part.role);
        let listed = |role| {
            self.roles
                .as_ref()
                .is_some_and(|it| it.contains(&(key.clone(), role)))
        };
        let [is_student, is_teacher, is_guardian] =
            [Role::Student, Role::Teacher, Role::Guardian].map(|it| own == it || listed(it));

        if is_student {
            let student = self.add_student(&key, sheet, row, contents)?;
            self.contacts.add(sheet, row, student, contents);
        } else if self.adults.contains_key(&key) {
            return Err("An earlier row has the same key.".into());
        } else {
            let adult = Adult {
                place: sheet.place(row),
                name: student::adult_name(sheet, row)?,
                // Where the address is the key, its column is read as that.
                email: student::email_in(sheet, row)
                    .or(Some(key.clone()))
                    .filter(|it| cells::is_email(it)),
                is_guardian,
            };
            self.adults.insert(key.clone(), adult);
        }
        if is_teacher && !is_student {
            self.entry(&key, true, contents);
        }
        let relatives = sheet.value(row, Field::Relatives).split([',', ';']);
        for other in relatives.map(str::trim).filter(|it| !it.is_empty()) {
            let (child, adult) = if is_student {
                (&*key, other)
            } else {
                (other, &*key)
            };
            self.relations.push(Relation {
                place: sheet.place(row),
                child: child.into(),
                adult: adult.into(),
                names_a_guardian: false,
            });
        }
        Ok(())
    }

    /// A student has a row for each contact.
    fn add_student(
        &mut self,
        key: &str,
        sheet: &Sheet,
        row: &Row,
        contents: &mut Contents,
    ) -> Result<usize, String> {
        let mut entry = student::read(sheet, row, contents)?;
        if let Some(&known) = self.students.get(key) {
            let is_same = contents.students[known].name == entry.name;
            return is_same
                .then_some(known)
                .ok_or("An earlier row has the same key.".into());
        }
        if self.source.key_is_a_school_id && entry.sis_id.is_none() {
            entry.sis_id = Some(key.to_owned()).filter(|id| id.len() <= student::MAX_ID_LENGTH);
        }
        let next = contents.students.len();
        if let Some(id) = &entry.sis_id {
            let holder = *self.school_ids.entry(cells::caseless(id)).or_insert(next);
            if let Some(other) = contents.students.get(holder) {
                return Err(format!("Row {} has the same school ID.", other.place.row));
            }
        }
        entry.key = Some(format!("{}:{key}", self.source.key_prefix));
        contents.students.push(entry);
        self.students.insert(key.into(), next);
        Ok(next)
    }

    pub fn relate(&mut self, part: &Part, sheet: &Sheet, contents: &mut Contents) {
        for row in &sheet.rows {
            if self.role_in(sheet, row, part.role) != Role::Guardian {
                contents.skip(sheet.place(row), "It is not about a parent or a guardian.");
                continue;
            }
            self.relations.push(Relation {
                place: sheet.place(row),
                child: sheet.value(row, Field::PersonKey).to_owned(),
                adult: sheet.value(row, Field::Relatives).to_owned(),
                names_a_guardian: true,
            });
        }
    }

    /// The adult's place in the contents, as a teacher or as a guardian. One person can be both.
    pub fn entry(&mut self, key: &str, is_teacher: bool, contents: &mut Contents) -> Option<usize> {
        let adult = self.adults.get(key)?;
        let entry = self.entries.entry((key.into(), is_teacher));
        Some(*entry.or_insert_with(|| {
            contents.adults.push(AdultEntry {
                place: adult.place.clone(),
                is_teacher,
                key: format!("{}:{key}", self.source.key_prefix),
                name: adult.name.clone(),
                email: adult.email.clone(),
                ties: BTreeSet::new(),
            });
            contents.adults.len() - 1
        }))
    }

    pub fn finish(mut self, contents: &mut Contents) {
        for relation in std::mem::take(&mut self.relations) {
            let known = self
                .students
                .get(&relation.child)
                .zip(self.adults.get(&relation.adult));
            let Some((&child, adult)) = known else {
                contents.skip(
                    relation.place,
                    "A relative whom it names is not in the set.",
                );
                continue;
            };
            if !adult.is_guardian && !relation.names_a_guardian {
                let reason = format!("{} is not listed as a parent or a guardian.", adult.name);
                contents.skip(relation.place, reason);
            } else if let Some(entry) = self.entry(&relation.adult, false, contents) {
                contents.adults[entry].ties.insert(child);
            }
        }
        for (key, adult) in self.adults {
            let is_used = |is_teacher| self.entries.contains_key(&(key.clone(), is_teacher));
            if !is_used(true) && !is_used(false) {
                let reason = "It is not a student, a teacher or a student's guardian.";
                contents.skip(adult.place, reason);
            }
        }
    }
}
