//! Lets an import notice a student who was erased, so that none comes back unannounced.
//!
//! Only keyed hashes are kept, which can confirm a name and school ID that a file already holds.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;

use super::plan::Traits;
use crate::db::schema::{erased_students, students};
use crate::error::ApiResult;
use crate::ids::{StudentId, UserId};
use crate::roster::Student;
use crate::school::calendar;
use crate::school::installation::Deriver;

const PURPOSE: &str = "erased student";

/// A namesake with another school ID is another child, and so is one who got the ID later.
enum Mark<'a> {
    Name(&'a str),
    NameAndId(&'a str, Option<&'a str>),
    IdAndKey(&'a str, &'a str),
}

impl Mark<'_> {
    fn hash(&self, deriver: &Deriver) -> Vec<u8> {
        deriver.derive(&match *self {
            Self::Name(name) => [PURPOSE, "name", name, ""],
            Self::NameAndId(name, None) => [PURPOSE, "name without ID", name, ""],
            Self::NameAndId(name, Some(id)) => [PURPOSE, "name and ID", name, id],
            Self::IdAndKey(id, key) => [PURPOSE, "ID and key", id, key],
        })
    }
}

fn id_and_key(traits: &Traits) -> Option<Mark<'_>> {
    Some(Mark::IdAndKey(traits.bare_id()?, traits.key.as_deref()?))
}

/// For the imports of these teachers, and for the school's if the student was the school's.
/// Anyone else would learn that the student had existed.
pub fn remember(conn: &mut PgConnection, id: StudentId, teachers: &[UserId]) -> ApiResult<()> {
    let (student, key): (Student, Option<String>) = students::table
        .find(id)
        .select((Student::as_select(), students::source_key))
        .first(conn)?;
    let traits = Traits::new(
        &student.name,
        student.sis_id.as_deref(),
        None,
        key.as_deref(),
    );
    let name = &traits.name;
    let marks = [Mark::Name(name), Mark::NameAndId(name, traits.bare_id())];
    let (deriver, today) = (Deriver::load(conn)?, calendar::today(conn)?);

    let mut importers = Vec::from_iter(teachers.iter().copied().map(Some));
    importers.extend(student.of_school.then_some(None));
    let mut rows = Vec::new();
    for mark in marks.into_iter().chain(id_and_key(&traits)) {
        rows.extend(importers.iter().map(|teacher| {
            (
                erased_students::mark.eq(mark.hash(&deriver)),
                erased_students::teacher_id.eq(teacher),
                erased_students::erased_on.eq(today),
            )
        }));
    }
    diesel::insert_into(erased_students::table)
        .values(rows)
        .execute(conn)?;
    Ok(())
}

pub struct Erased {
    deriver: Deriver,
    days: HashMap<Vec<u8>, NaiveDate>,
}

impl Erased {
    /// Without a teacher, for the school's import.
    pub fn load(conn: &mut PgConnection, teacher: Option<UserId>) -> ApiResult<Self> {
        let rows = erased_students::table
            .filter(erased_students::teacher_id.is_not_distinct_from(teacher))
            .order(erased_students::erased_on)
            .select((erased_students::mark, erased_students::erased_on))
            .load(conn)?;
        Ok(Self {
            deriver: Deriver::load(conn)?,
            days: HashMap::from_iter(rows),
        })
    }

    /// When the student of this row was erased, if they were.
    pub fn day_of(&self, row: &Traits) -> Option<NaiveDate> {
        if self.days.is_empty() {
            return None;
        }
        let name = &row.name;
        let marks = match row.bare_id() {
            Some(id) => vec![Mark::NameAndId(name, Some(id)), Mark::NameAndId(name, None)],
            None => vec![Mark::Name(name)],
        };
        let mut marks = marks.into_iter().chain(id_and_key(row));
        marks.find_map(|mark| self.days.get(&mark.hash(&self.deriver)).copied())
    }
}
