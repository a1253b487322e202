//! A child's classes: teachers, grade, work and homework.

use chrono::{Days, NaiveDate};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::school_days::SchoolDays;
use super::visible::Visible;
use super::work::{self, ChildGrade};
use crate::accounts::account::AccountStatus;
use crate::base::clock;
use crate::base::db::names::sort_key;
use crate::base::db::schema::{classes, lessons, space_members, users};
use crate::base::ids::{AssignmentId, ClassId};
use crate::records::classes::gradebook::{Attachments, Course, CourseWork, Gradebook, Reader};
use crate::records::classes::roster::Class;
use crate::records::standards::{AssignmentRubric, StandardResult, StandardsBook};

/// Homework is shown for lessons this near to today, before or after. Over a break it reaches
/// back to the last meeting.
const HOMEWORK_WINDOW: Days = Days::new(7);

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChildClass {
    pub id: ClassId,
    pub name: String,
    pub teachers: Vec<String>,
    /// The current grade, from released work only. Null when nothing counts yet, or the class is
    /// graded by standards.
    #[schema(required)]
    pub grade: Option<ChildGrade>,
    /// What the grade is worked out from, for explaining it.
    pub course: Course,
    /// The index in `course.terms` of the term that today falls in. It is 0 if there are no terms.
    pub present_term: usize,
    /// Her level in each standard for which she has released evidence.
    pub standards: Vec<StandardResult>,
    /// Released results, the latest first.
    pub scores: Vec<CourseWork>,
    /// Marked missing by the teacher, the earliest first.
    pub missing: Vec<CourseWork>,
    /// Due today or later and without a released result, the soonest first.
    pub upcoming: Vec<CourseWork>,
    /// The latest first.
    pub homework: Vec<ChildHomework>,
    /// For each piece of work in `course` that has instructions, attachments or a rubric.
    pub directions: Vec<WorkDirections>,
    /// The day on which the class last met, up to today. Null if it has no timetable, or has not met
    /// for 30 days.
    #[schema(required)]
    pub last_meeting: Option<NaiveDate>,
    /// The first school day after today. Null if there is none for 30 days.
    #[schema(required)]
    pub next_school_day: Option<NaiveDate>,
}

#[derive(Serialize, ToSchema)]
pub struct WorkDirections {
    /// The assignment's id.
    pub id: AssignmentId,
    #[schema(required)]
    pub instructions: Option<String>,
    pub attachments: Attachments,
    /// Null while the work is held.
    #[schema(required)]
    pub rubric: Option<AssignmentRubric>,
}

#[derive(Queryable, Serialize, ToSchema)]
pub struct ChildHomework {
    pub id: Uuid,
    /// The day of the lesson that sets it.
    pub date: NaiveDate,
    /// The lesson's title.
    pub title: String,
    pub homework: String,
}

pub fn within(conn: &mut PgConnection, visible: &Visible) -> QueryResult<Vec<ChildClass>> {
    let today = clock::today(conn)?;
    let named: Vec<(ClassId, Class)> = classes::table
        .filter(classes::id.eq_any(&visible.classes))
        .order((sort_key(classes::name), classes::id))
        .select((classes::id, Class::as_select()))
        .load(conn)?;
    let mut found = Vec::new();
    for (id, class) in named {
        let days = SchoolDays::around(&class, today);
        let first = days
            .last_meeting
            .unwrap_or(today)
            .min(today - HOMEWORK_WINDOW);
        let book = Gradebook::open(conn, id, Reader::Family)?;
        let mut course = book.course_of(conn, visible.child)?;
        let mut standards =
            StandardsBook::open(conn, id, Some(visible.child))?.results(visible.child, &course);
        standards.retain(|it| !it.evidence.is_empty());
        let work = work::sort(&mut course, today);
        let present_term = class.calendar.as_ref().map_or(0, |it| it.term_at(today));
        found.push(ChildClass {
            id,
            name: class.name,
            last_meeting: class.timetable.and(days.last_meeting),
            next_school_day: days.next,
            teachers: teachers(conn, id)?,
            grade: work::grade_of(&course),
            directions: directions(&book, &course),
            course,
            present_term,
            standards,
            scores: work.scores,
            missing: work.missing,
            upcoming: work.upcoming,
            homework: homework(conn, id, first, today + HOMEWORK_WINDOW)?,
        });
    }
    Ok(found)
}

fn directions(book: &Gradebook, course: &Course) -> Vec<WorkDirections> {
    let assignments = book.assignments().iter();
    assignments
        .filter(|(id, _)| course.work.iter().any(|work| work.id == *id))
        .map(|(id, assignment)| WorkDirections {
            id: *id,
            instructions: assignment.instructions.clone(),
            attachments: assignment.attachments.clone(),
            rubric: assignment.rubric.clone().filter(|_| !assignment.held),
        })
        .filter(|it| it.instructions.is_some() || !it.attachments.is_empty() || it.rubric.is_some())
        .collect()
}

fn teachers(conn: &mut PgConnection, class: ClassId) -> QueryResult<Vec<String>> {
    space_members::table
        .inner_join(users::table.on(users::id.eq(space_members::user_id)))
        .filter(space_members::space_id.eq(class.space()))
        .filter(users::status.eq(AccountStatus::Active))
        .order(sort_key(users::name))
        .select(users::name)
        .load(conn)
}

fn homework(
    conn: &mut PgConnection,
    class: ClassId,
    first: NaiveDate,
    last: NaiveDate,
) -> QueryResult<Vec<ChildHomework>> {
    let mut set: Vec<ChildHomework> = lessons::table
        .filter(lessons::space_id.eq(class.space()))
        .filter(lessons::deleted_at.is_null())
        .filter(lessons::date.between(first, last))
        .filter(lessons::homework.is_not_null())
        .order((lessons::date.desc(), lessons::created_at.desc()))
        .select((
            lessons::id,
            lessons::date,
            lessons::title,
            lessons::homework.assume_not_null(),
        ))
        .load(conn)?;
    set.retain(|lesson| !lesson.homework.trim().is_empty());
    Ok(set)
}
