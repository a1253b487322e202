//! The teachers and guardians of the school's import, and their classes and children.

use std::collections::{BTreeSet, HashMap, HashSet};

use diesel::prelude::*;
use uuid::Uuid;

use super::matching::Match;
use super::{Outcome, Plan, Subject};
use crate::auth::account::normal_email;
use crate::ids::{ClassId, StudentId};
use crate::import::Contents;
use crate::import::contents::{AdultEntry, Place};
use crate::import::values::cells::fold;
use crate::listed::{self, Person, Tie};

/// Two of a person's key, name and email must agree. Keys get renumbered and addresses get shared,
/// and either alone would hand one person's children to another.
#[derive(PartialEq, Eq, Hash)]
enum Marks {
    KeyAndName(String, String),
    KeyAndEmail(String, String),
    NameAndEmail(String, String),
}

fn marks(person: &Person) -> impl Iterator<Item = (bool, Marks)> {
    let (key, name, email) = (&person.source_key, fold(&person.name), &person.email);
    let with_email = email.iter().flat_map(|email| {
        [
            Marks::KeyAndEmail(key.clone(), email.clone()),
            Marks::NameAndEmail(name.clone(), email.clone()),
        ]
    });
    let all = Vec::from_iter(with_email.chain([Marks::KeyAndName(key.clone(), name.clone())]));
    all.into_iter().map(|marks| (person.is_teacher, marks))
}

fn subject_of(person: &Person) -> Subject {
    match person.is_teacher {
        true => Subject::Teacher,
        false => Subject::Guardian,
    }
}

/// `students` and `classes` have the ids of those in the file that are imported.
pub fn plan(
    conn: &mut PgConnection,
    contents: &Contents,
    matches: &[Match],
    students: &[Option<StudentId>],
    classes: &[Option<ClassId>],
    plan: &mut Plan,
) -> QueryResult<()> {
    let stored = Person::all(conn)?;
    let mut by_marks: HashMap<_, Vec<&Person>> = HashMap::new();
    for person in &stored {
        marks(person).for_each(|marks| by_marks.entry(marks).or_default().push(person));
    }
    let children = students
        .iter()
        .zip(&contents.students)
        .map(|(id, it)| id.map(|id| (id.0, &*it.name)));
    let taught = classes
        .iter()
        .zip(&contents.classes)
        .map(|(id, it)| id.map(|id| (id.0, &*it.name)));
    let (children, taught) = (Vec::from_iter(children), Vec::from_iter(taught));

    let mut ties: HashSet<Tie> = HashSet::from_iter(Tie::all(conn)?);
    let (mut found, mut wanted) = (HashSet::new(), HashSet::new());
    let has_only_erased_children = |entry: &&AdultEntry| {
        let is_erased = |child: &usize| matches[*child] == Match::Erased;
        !entry.is_teacher && !entry.ties.is_empty() && entry.ties.iter().all(is_erased)
    };
    for entry in contents
        .adults
        .iter()
        .filter(|it| !has_only_erased_children(it))
    {
        let person = identify(entry, &by_marks, &mut found, plan);
        let (targets, verb) = match entry.is_teacher {
            true => (&taught, "teaches"),
            false => (&children, "is a guardian of"),
        };
        for (to, name) in entry.ties.iter().filter_map(|place| targets[*place]) {
            let tie = Tie { person, to };
            wanted.insert(tie);
            if ties.insert(tie) {
                plan.effects.tied.push(tie);
                let text = format!("{} {verb} {name}", entry.name);
                plan.report
                    .note(Outcome::Added, Subject::Link, &entry.place, text);
            }
        }
    }

    // A set without any guardians says nothing about them.
    let has = |is_teacher| contents.adults.iter().any(|it| it.is_teacher == is_teacher);
    let (has_teachers, has_guardians) = (has(true), has(false));
    let is_covered = |person: &&Person| {
        contents.complete_for.is_some()
            && if person.is_teacher {
                has_teachers
            } else {
                has_guardians
            }
    };
    let covered: HashMap<Uuid, &Person> = stored
        .iter()
        .filter(is_covered)
        .map(|it| (it.id, it))
        .collect();
    let names: HashMap<Uuid, &str> = children.into_iter().chain(taught).flatten().collect();
    let ended = ties.difference(&wanted).filter_map(|tie| {
        let (person, name) = (covered.get(&tie.person)?, names.get(&tie.to)?);
        Some((&*person.name, *name, *tie))
    });
    end_ties(conn, BTreeSet::from_iter(ended), plan)?;
    for person in stored.iter().filter(is_covered) {
        if person.unlisted_at.is_none() && !found.contains(&person.id) {
            plan.effects.unlisted.push(person.id);
            let text = format!("{} is no longer listed", person.description());
            plan.report
                .note(Outcome::Ended, subject_of(person), &Place::default(), text);
        }
    }
    Ok(())
}

/// Each comes with the names of its person, and of her class or child.
fn end_ties(
    conn: &mut PgConnection,
    ended: BTreeSet<(&str, &str, Tie)>,
    plan: &mut Plan,
) -> QueryResult<()> {
    plan.effects.untied = ended.iter().map(|(.., tie)| *tie).collect();
    let remaining = listed::with_other_links(conn, &plan.effects.untied)?;
    for (person, name, tie) in ended {
        let mut text = format!("{person} no longer has {name}");
        if remaining.contains(&tie) {
            text = format!(
                "{person} is no longer listed for {name}, but keeps access through a link made by hand"
            );
            plan.report.warn(format!(
                "{text}. After the import, end or keep it on the school's import page."
            ));
        }
        plan.report
            .note(Outcome::Ended, Subject::Link, &Place::default(), text);
    }
    Ok(())
}

fn identify(
    entry: &AdultEntry,
    stored: &HashMap<(bool, Marks), Vec<&Person>>,
    found: &mut HashSet<Uuid>,
    plan: &mut Plan,
) -> Uuid {
    let listed = Person {
        id: Uuid::new_v4(),
        is_teacher: entry.is_teacher,
        source_key: entry.key.clone(),
        name: entry.name.clone(),
        email: entry.email.as_deref().map(normal_email),
        user_id: None,
        unlisted_at: None,
    };
    // An invitation that went to a wrong address must not work once the address is mended.
    let is_same = |it: &&&Person| it.user_id.is_some() || it.email == listed.email;
    let alike = marks(&listed)
        .filter_map(|marks| stored.get(&marks))
        .flatten();
    let known = alike
        .filter(is_same)
        .min_by_key(|it| (it.user_id.is_none(), it.unlisted_at.is_some()));

    let (id, subject) = (known.map_or(listed.id, |it| it.id), subject_of(&listed));
    let is_first_row = found.insert(id);
    if !is_first_row || known.is_some_and(|it| it.unlisted_at.is_none()) {
        plan.report.unchanged(subject);
        return id;
    }
    plan.report
        .note(Outcome::Added, subject, &entry.place, listed.description());
    plan.effects.listed.push(id);
    plan.arrivals
        .people
        .extend(known.is_none().then_some(listed));
    id
}
