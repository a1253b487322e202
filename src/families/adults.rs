//! The adults on students' records whom no bar covers, with or without an account.

use std::collections::HashMap;

use diesel::prelude::*;
use uuid::Uuid;

use crate::base::db::schema::{contacts, family_adults, students};
use crate::base::ids::{StudentId, UserId};
use crate::base::language::Language;

/// One adult on one student's record. The view `family_adults` explains the ids.
#[derive(Queryable, Selectable)]
#[diesel(table_name = family_adults)]
pub struct Adult {
    pub student_id: StudentId,
    pub adult_id: Uuid,
    pub contact_id: Option<Uuid>,
    pub person_id: Option<Uuid>,
    pub guardian_id: Option<UserId>,
    pub name: String,
    pub email: Option<String>,
    language: Option<String>,
    pub relationship: Option<String>,
    pub has_custody_note: bool,
    pub may_pick_up: Option<bool>,
}

impl Adult {
    /// False for someone who is recorded as something else, such as a neighbor or an aunt.
    pub fn may_be_parent(&self) -> bool {
        const PARENTS: [&str; 9] = [
            "mother",
            "father",
            "mom",
            "dad",
            "parent",
            "guardian",
            "stepmother",
            "stepfather",
            "stepparent",
        ];
        let relationship = self
            .relationship
            .as_deref()
            .unwrap_or_default()
            .to_lowercase();
        let mut words = relationship.split([' ', '/']);
        self.person_id.is_some()
            || relationship.trim().is_empty()
            || words.any(|it| PARENTS.contains(&it))
    }
}

/// The students' adults, each with the language that she is written to in.
pub fn of(conn: &mut PgConnection, children: &[StudentId]) -> QueryResult<Vec<(Adult, Language)>> {
    let homes = home_languages(conn, children)?;
    let mut adults: Vec<Adult> = family_adults::table
        .filter(family_adults::student_id.eq_any(children))
        .order((family_adults::adult_id, family_adults::student_id))
        .select(Adult::as_select())
        .load(conn)?;
    join_doubles(&mut adults);
    let with_language = |adult: Adult| {
        let home = homes.get(&adult.student_id).and_then(Option::as_deref);
        let language = Language::on_record(adult.language.as_deref(), home);
        (adult, language)
    };
    Ok(adults.into_iter().map(with_language).collect())
}

/// The language on the child's record for the adult with this name.
pub fn language_of(conn: &mut PgConnection, child: StudentId, name: &str) -> QueryResult<Language> {
    let spoken: Option<Option<String>> = contacts::table
        .filter(contacts::student_id.eq(child))
        .filter(contacts::name.eq(name))
        .filter(contacts::deleted_at.is_null())
        .select(contacts::language)
        .first(conn)
        .optional()?;
    let home = home_languages(conn, &[child])?.remove(&child).flatten();
    Ok(Language::on_record(
        spoken.flatten().as_deref(),
        home.as_deref(),
    ))
}

pub fn home_languages(
    conn: &mut PgConnection,
    children: &[StudentId],
) -> QueryResult<HashMap<StudentId, Option<String>>> {
    let named = students::table.filter(students::id.eq_any(children));
    let rows = named
        .select((students::id, students::home_language))
        .load(conn)?;
    Ok(HashMap::from_iter::<Vec<(StudentId, Option<String>)>>(rows))
}

/// Contacts with the same name and the same address are one adult, even if nobody has linked them.
fn join_doubles(adults: &mut [Adult]) {
    let (mut first, mut same_as) = (HashMap::new(), HashMap::new());
    for adult in adults.iter().filter(|it| it.email.is_some()) {
        let key = (adult.name.trim().to_lowercase(), adult.email.clone());
        let id = *first.entry(key).or_insert(adult.adult_id);
        same_as.entry(adult.adult_id).or_insert(id);
    }
    for adult in adults {
        adult.adult_id = *same_as.get(&adult.adult_id).unwrap_or(&adult.adult_id);
    }
}
