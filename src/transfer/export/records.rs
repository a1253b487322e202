//! Reads a teacher's classes as sheets, archived ones too.

use std::collections::HashMap;

use diesel::prelude::*;

use super::sheets::{GradebookSheet, SheetStudent, SheetWork, text};
use crate::accounts::account::User;
use crate::base::db::names::{sort_key, student_sort_key};
use crate::base::db::schema::{classes, enrollments, students};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::{Assignment, Course, Gradebook, Reader};
use crate::records::classes::roster::{Class, Student};
use crate::records::standards::{StandardResult, StandardsBook};
use crate::sync::{self, Kind, live_in};

#[derive(Default)]
pub struct Classes {
    pub gradebooks: Vec<GradebookSheet>,
    /// Rows of CSV, without the headings.
    pub roster: Vec<Vec<String>>,
    /// The same, with a row for each student and standard that has evidence.
    pub levels: Vec<Vec<String>>,
}

impl Classes {
    pub fn of(conn: &mut PgConnection, teacher: &User) -> QueryResult<Self> {
        let spaces = sync::all_spaces(conn, teacher.id)?;
        let ids = Vec::from_iter(spaces.iter().map(|space| space.id));
        let seen = live_in::<Student>(conn, &ids)?
            .into_iter()
            .filter_map(|(id, student)| {
                let in_full = spaces.iter().any(|space| space.id.0 == id && space.in_full);
                Some((
                    StudentId(id),
                    if in_full {
                        student
                    } else {
                        student.name_only()?
                    },
                ))
            });
        let students: HashMap<StudentId, Student> = seen.collect();

        let in_order: Vec<ClassId> = classes::table
            .filter(classes::id.eq_any(&ids))
            .order((sort_key(classes::name), classes::created_at))
            .select(classes::id)
            .load(conn)?;
        let mut taught = live_in::<Class>(conn, &ids)?;
        taught.sort_by_key(|(id, _)| in_order.iter().position(|it| it.0 == *id));
        let by_name = student_sort_key(
            students::name,
            students::family_name,
            teacher.lists_by_last_name(),
        );

        let mut classes = Self::default();
        for (id, class) in taught {
            let enrolled_ids: Vec<StudentId> = enrollments::table
                .inner_join(students::table.on(students::id.eq(enrollments::student_id)))
                .filter(
                    enrollments::class_id
                        .eq(id)
                        .and(enrollments::ended_on.is_null()),
                )
                .order((by_name, students::id))
                .select(enrollments::student_id)
                .load(conn)?;
            let mut courses =
                Gradebook::open(conn, ClassId(id), Reader::Staff)?.courses(conn, &enrolled_ids)?;
            courses.sort_by_key(|(id, _)| enrolled_ids.iter().position(|it| it == id));
            let standards = StandardsBook::open(conn, ClassId(id), None)?;
            for (id, course) in &courses {
                if let Some(student) = students.get(id) {
                    classes.add_levels(&class, student, &standards.results(*id, course));
                }
            }
            let courses = courses
                .into_iter()
                .filter_map(|(id, it)| Some((students.get(&id)?, it)));
            let courses = Vec::from_iter(courses);
            let mut work = live_in::<Assignment>(conn, &[ClassId(id).space()])?;
            work.sort_by_key(|(_, it)| it.due_date);
            classes.add(&class, &work, &courses);
        }
        Ok(classes)
    }

    fn add_levels(&mut self, class: &Class, student: &Student, results: &[StandardResult]) {
        for result in results.iter().filter(|it| !it.evidence.is_empty()) {
            let (standard, mastery) = (&result.standard, result.mastery);
            self.levels.push(vec![
                text(&student.name),
                text(student.sis_id.as_deref().unwrap_or_default()),
                text(&class.name),
                text(standard.code.as_deref().unwrap_or_default()),
                text(&standard.name),
                mastery.map_or(String::new(), |it| it.value.to_string()),
                text(mastery.map_or("", |it| standard.scale.name_of(it.level))),
            ]);
        }
    }

    fn add(
        &mut self,
        class: &Class,
        work: &[(uuid::Uuid, Assignment)],
        courses: &[(&Student, Course)],
    ) {
        let categories = class.rules.clone().unwrap_or_default().categories;
        let described = work.iter().map(|(_, it)| {
            let category = categories.iter().find(|each| each.id == it.category_id());
            SheetWork {
                title: it.title.clone(),
                total: it.total_points,
                due_date: it.due_date,
                category: category.map(|it| it.name.clone()).unwrap_or_default(),
            }
        });
        let students = courses.iter().map(|(student, course)| {
            let shown = course.grade().map(|grade| course.rules.show(&grade));
            let results: HashMap<_, _> = course
                .work
                .iter()
                .map(|it| (it.id.0, (it.score, it.mark)))
                .collect();
            SheetStudent {
                name: student.name.clone(),
                sis_id: student.sis_id.clone(),
                current: shown.map(|it| (it.percent, it.letter)),
                mark: course.mark,
                grades: work
                    .iter()
                    .map(|(id, _)| results.get(id).copied().unwrap_or_default())
                    .collect(),
            }
        });
        self.gradebooks.push(GradebookSheet {
            class: class.name.clone(),
            by_standards: class.rules.as_ref().is_some_and(|it| it.by_standards),
            work: described.collect(),
            students: students.collect(),
        });
        for (student, _) in courses.iter().filter(|_| !class.archived) {
            let Student {
                name,
                sis_id,
                email,
                notes,
                ..
            } = student;
            let cells = [
                Some(name),
                sis_id.as_ref(),
                email.as_ref(),
                Some(&class.name),
                notes.as_ref(),
            ];
            self.roster.push(
                cells
                    .map(|it| it.map_or(String::new(), |it| text(it)))
                    .into(),
            );
        }
    }
}
