//! Reads the classes' records, and turns them into each student's rows.

use std::collections::{HashMap, HashSet};
use std::panic::resume_unwind;
use std::sync::mpsc::sync_channel;
use std::thread;

use diesel::prelude::*;

use super::obstacles::with_held_work;
use super::row::{Row, Source};
use super::{ReportCardSettings, TermClass};
use crate::base::db::schema::enrollments;
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::{Course, Gradebook, Reader};
use crate::records::classes::roster::Enrollment;
use crate::records::standards::StandardsBook;

/// How many classes' records may wait in memory for the arithmetic.
const READ_AHEAD: usize = 4;

#[derive(Default)]
pub struct SchoolRows<'a> {
    /// In the order of the classes.
    pub by_student: HashMap<StudentId, Vec<Row<'a>>>,
    pub held: HashSet<(StudentId, ClassId)>,
}

struct ClassRecords<'a> {
    class: &'a TermClass,
    enrolled: Vec<Enrollment>,
    courses: Vec<(StudentId, Course)>,
    standards: StandardsBook,
    held: HashSet<StudentId>,
}

impl<'a> SchoolRows<'a> {
    /// Reading and the arithmetic each take seconds for a whole school, so a second thread does the
    /// arithmetic while this one reads the next class. `terms` is the number of the card's terms.
    pub fn load(
        conn: &mut PgConnection,
        mut rosters: impl Iterator<Item = (&'a TermClass, Vec<StudentId>)>,
        settings: &ReportCardSettings,
        terms: usize,
    ) -> QueryResult<Self> {
        let (sender, receiver) = sync_channel::<ClassRecords<'a>>(READ_AHEAD);
        thread::scope(|scope| {
            let working = scope.spawn(move || {
                let mut rows = Self::default();
                for records in receiver {
                    rows.add(&records, settings, terms);
                }
                rows
            });
            let reading = rosters.try_for_each(|(class, roster)| {
                // Sending fails only if the other thread has panicked, which joining it passes on.
                _ = sender.send(ClassRecords::read(conn, class, &roster, settings, terms)?);
                Ok(())
            });
            drop(sender);
            let rows = working.join().unwrap_or_else(|panic| resume_unwind(panic));
            reading.map(|()| rows)
        })
    }

    fn add(&mut self, records: &ClassRecords<'a>, settings: &ReportCardSettings, terms: usize) {
        for (student, course) in &records.courses {
            let mut enrolled = records.enrolled.iter();
            let Some(enrollment) = enrolled.find(|it| it.student_id == *student) else {
                continue;
            };
            let source = Source {
                enrollment,
                course,
                standards: records.standards.results(*student, course),
                settings,
            };
            let row = Row::new(records.class, &source, terms);
            self.by_student.entry(*student).or_default().push(row);
        }
        self.held
            .extend(records.held.iter().map(|it| (*it, records.class.id)));
    }
}

impl<'a> ClassRecords<'a> {
    fn read(
        conn: &mut PgConnection,
        class: &'a TermClass,
        roster: &[StudentId],
        settings: &ReportCardSettings,
        terms: usize,
    ) -> QueryResult<Self> {
        let enrolled: Vec<Enrollment> = enrollments::table
            .filter(enrollments::class_id.eq(class.id))
            .filter(enrollments::student_id.eq_any(roster))
            .select(Enrollment::as_select())
            .load(conn)?;
        let book = Gradebook::open(conn, class.id, Reader::Family)?;
        let (courses, only) = match roster {
            [student] => (book.courses(conn, roster)?, Some(*student)),
            _ => (book.all_courses(conn)?, None),
        };
        Ok(Self {
            class,
            courses,
            standards: match settings.sections.standards {
                true => StandardsBook::open(conn, class.id, only)?,
                false => StandardsBook::default(),
            },
            held: with_held_work(conn, class, &enrolled, &book, terms)?,
            enrolled,
        })
    }
}
