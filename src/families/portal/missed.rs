//! What a class did on the days that a child missed.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::db::schema::{classes, lessons};
use crate::base::ids::{AssignmentId, ClassId, StudentId};
use crate::records::classes::gradebook::{CourseWork, Gradebook, Reader};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct MissedDay {
    pub date: NaiveDate,
    class_id: ClassId,
    class_name: String,
    pub lessons: Vec<MissedLesson>,
    /// What the class had due on that day.
    work: Vec<MissedWork>,
}

#[derive(Clone, Queryable, Serialize, ToSchema)]
pub struct MissedLesson {
    pub id: Uuid,
    pub title: String,
    #[schema(required)]
    pub homework: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MissedWork {
    id: AssignmentId,
    title: String,
    /// The child's own due date, with any days for making it up.
    due_date: NaiveDate,
}

/// Leaves out a day on which the class had no lesson and no work.
pub fn on(
    conn: &mut PgConnection,
    child: StudentId,
    class_id: ClassId,
    dates: &BTreeSet<NaiveDate>,
) -> QueryResult<Vec<MissedDay>> {
    if dates.is_empty() {
        return Ok(Vec::new());
    }
    let class_name: String = classes::table
        .find(class_id)
        .select(classes::name)
        .first(conn)?;
    let course = Gradebook::open(conn, class_id, Reader::Family)?.course_of(conn, child)?;
    let taught: Vec<(NaiveDate, MissedLesson)> = lessons::table
        .filter(lessons::space_id.eq(class_id.space()))
        .filter(lessons::deleted_at.is_null())
        .filter(lessons::date.eq_any(dates))
        .order((lessons::meeting, lessons::created_at))
        .select((
            lessons::date,
            (lessons::id, lessons::title, lessons::homework),
        ))
        .load(conn)?;
    let missed_work = |it: &CourseWork| MissedWork {
        id: it.id,
        title: it.title.clone(),
        due_date: it.due_date,
    };
    let mut days = Vec::new();
    for &date in dates {
        let lessons = taught.iter().filter(|(day, _)| *day == date);
        let work = course.work.iter().filter(|it| it.class_due_date == date);
        days.push(MissedDay {
            date,
            class_id,
            class_name: class_name.clone(),
            lessons: lessons.map(|(_, lesson)| lesson.clone()).collect(),
            work: work.map(missed_work).collect(),
        });
    }
    days.retain(|day| !(day.lessons.is_empty() && day.work.is_empty()));
    Ok(days)
}
