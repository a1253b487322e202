//! The grades and levels that other rules, another calendar or another scale would move, for a preview.

use std::collections::HashMap;

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::{Course, Gradebook, Reader};
use crate::base::db::names::sort_key;
use crate::base::db::schema::{enrollments, students};
use crate::base::ids::{ClassId, StudentId};
use crate::records::standards::StandardsBook;

#[derive(Serialize, ToSchema)]
pub struct ChangedGrades {
    count: usize,
    /// The first of the grades that would change: ten for a calendar, and 500 for rules.
    examples: Vec<ChangedGrade>,
    #[serde(skip)]
    most_examples: usize,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ChangedGrade {
    /// With `(left)` after it for a student who has left the class.
    class_name: String,
    student_name: String,
    /// The student's school ID.
    sis_id: Option<String>,
    /// The grade as the class shows it, such as `72% C` or `Pass`, and any levels that would change.
    before: String,
    after: String,
}

impl ChangedGrades {
    pub fn listing(most_examples: usize) -> Self {
        Self {
            count: 0,
            examples: Vec::new(),
            most_examples,
        }
    }

    /// Adds the class's grades that differ once `change` is made to its gradebook.
    pub fn add_class(
        &mut self,
        conn: &mut PgConnection,
        class: (ClassId, &str),
        change: impl FnOnce(Gradebook) -> Gradebook,
    ) -> QueryResult<()> {
        self.compare(conn, class, |book, _| change(book))
    }

    /// Adds the class's levels that differ once `change` is made to its standards.
    pub fn add_levels(
        &mut self,
        conn: &mut PgConnection,
        class: (ClassId, &str),
        change: impl FnOnce(&mut StandardsBook),
    ) -> QueryResult<()> {
        self.compare(conn, class, |book, standards| {
            change(standards);
            book
        })
    }

    fn compare(
        &mut self,
        conn: &mut PgConnection,
        (id, class_name): (ClassId, &str),
        change: impl FnOnce(Gradebook, &mut StandardsBook) -> Gradebook,
    ) -> QueryResult<()> {
        // Those who have left count too, because their grades in this class stay on their records.
        let enrolled: Vec<(StudentId, String, Option<String>, bool)> = enrollments::table
            .inner_join(students::table.on(students::id.eq(enrollments::student_id)))
            .filter(enrollments::class_id.eq(id))
            .filter(students::deleted_at.is_null())
            .order(sort_key(students::name))
            .select((
                students::id,
                students::name,
                students::sis_id,
                enrollments::ended_on.is_not_null(),
            ))
            .load(conn)?;
        let book = Gradebook::open(conn, id, Reader::Staff)?;
        let mut standards = StandardsBook::open(conn, id, None)?;
        let before = labels(book.all_courses(conn)?, &standards);
        let book = change(book, &mut standards);
        let after = labels(book.all_courses(conn)?, &standards);

        for (student, student_name, sis_id, has_left) in enrolled {
            let both = before.get(&student).zip(after.get(&student));
            let Some((before, after)) = both.and_then(|(old, new)| differences(old, new)) else {
                continue;
            };
            self.count += 1;
            if self.examples.len() < self.most_examples {
                self.examples.push(ChangedGrade {
                    class_name: match has_left {
                        true => format!("{class_name} (left)"),
                        false => class_name.into(),
                    },
                    student_name,
                    sis_id,
                    before,
                    after,
                });
            }
        }
        Ok(())
    }
}

/// A grade or a level.
struct Figure {
    /// What is compared. It leaves out a level's name, and is `None` whatever the words for no figure.
    value: Option<String>,
    words: String,
}

/// Each student's grade, and then her level in each standard.
fn labels(
    courses: Vec<(StudentId, Course)>,
    standards: &StandardsBook,
) -> HashMap<StudentId, Vec<Figure>> {
    let figures = |student: StudentId, course: &Course| {
        let shown = course.grade().map(|grade| course.rules.show(&grade));
        let lettered = shown.map(|it| format!("{}% {}", it.percent, it.letter));
        let value = course.mark.map(|it| it.to_string()).or(lettered);
        let words = match &value {
            Some(it) => it.clone(),
            None if course.rules.by_standards => "Levels only".into(),
            None => "N/A".into(),
        };
        let levels = standards.results(student, course).into_iter().map(|it| {
            let level = it.in_words().unwrap_or_else(|| "no level".into());
            Figure {
                value: it.mastery.map(|mastery| mastery.value.to_string()),
                words: format!("{}: {level}", it.standard.label()),
            }
        });
        Vec::from_iter([Figure { value, words }].into_iter().chain(levels))
    };
    HashMap::from_iter(
        courses
            .iter()
            .map(|(id, course)| (*id, figures(*id, course))),
    )
}

/// The figures that differ, before and after. `None` when none does.
fn differences(before: &[Figure], after: &[Figure]) -> Option<(String, String)> {
    let pairs = before.iter().zip(after);
    let differing = pairs.filter(|(old, new)| old.value != new.value);
    let (old, new): (Vec<&str>, Vec<&str>) = differing
        .map(|(old, new)| (&*old.words, &*new.words))
        .unzip();
    (!old.is_empty()).then(|| (old.join("; "), new.join("; ")))
}
