//! Keeps each class's `officeMark` records equal to the office's days for its students.

use std::collections::HashMap;

use chrono::{DateTime, Days, NaiveDate, Utc};
use diesel::prelude::*;

use super::{OfficeDay, OfficeMark};
use crate::base::db::Db;
use crate::base::db::schema::{classes, enrollments, office_days, office_marks};
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, StudentId, UserId};
use crate::records::classes::roster::Stay;
use crate::sync::{self, ActingAs, Batch};

const STUDENTS_AT_ONCE: i64 = 100;

type Place = (ClassId, StudentId, NaiveDate);

#[derive(Queryable)]
struct Enrolled {
    stay: Stay,
    ended_at: Option<DateTime<Utc>>,
    /// The class is archived, in the trash or off the roster, and gets no new copy.
    is_past: bool,
}

impl Enrolled {
    /// Whether the class had the student on this day. A teacher can edit `endedOn`, so she learns
    /// of no day after the one on which she lost the student.
    fn has(&self, date: NaiveDate) -> bool {
        let last_day = self.ended_at.map(|it| it.date_naive() + Days::new(1));
        self.stay.has(date) && last_day.is_none_or(|last| date <= last)
    }
}

/// Brings these students' copies up to date. Call it in a transaction, under `Db::run_in_turn`.
pub fn copy_office_days(
    conn: &mut PgConnection,
    author: Option<UserId>,
    students: &[StudentId],
) -> ApiResult<()> {
    sync::lock_spaces(conn, &Vec::from_iter(students.iter().map(|it| it.space())))?;
    let theirs = office_days::table.filter(office_days::student_id.eq_any(students));
    let days: Vec<OfficeDay> = diesel::update(theirs)
        .set(office_days::is_copied.eq(true))
        .returning(OfficeDay::as_returning())
        .get_results(conn)?;
    let stored: Vec<OfficeMark> = office_marks::table
        .filter(office_marks::student_id.eq_any(students))
        .select(OfficeMark::as_select())
        .load(conn)?;
    let place_of = |it: &OfficeMark| (it.class_id, it.student_id, it.date);
    let stored: HashMap<Place, OfficeMark> =
        stored.into_iter().map(|it| (place_of(&it), it)).collect();

    let mut wanted: HashMap<Place, OfficeMark> =
        stored.iter().map(|(at, it)| (*at, it.blanked())).collect();
    for enrolled in enrollments_of(conn, students)? {
        let Stay { student_id, .. } = enrolled.stay;
        for day in days.iter().filter(|it| it.student_id == student_id) {
            let copy = copy_of(day, enrolled.stay.class_id);
            let place = place_of(&copy);
            if enrolled.has(day.date) && (!enrolled.is_past || stored.contains_key(&place)) {
                wanted.insert(place, copy);
            }
        }
    }
    wanted.retain(|place, copy| stored.get(place) != Some(copy));

    let edits = wanted.values().map(sync::edit_for_student);
    let batch = Batch {
        author,
        acting_as: ActingAs::School,
        import: None,
    };
    batch.apply_edits(conn, edits.collect::<ApiResult<_>>()?)
}

fn enrollments_of(conn: &mut PgConnection, students: &[StudentId]) -> QueryResult<Vec<Enrolled>> {
    let is_past = classes::archived
        .or(classes::left_roster)
        .or(classes::deleted_at.is_not_null());
    enrollments::table
        .inner_join(classes::table.on(classes::id.eq(enrollments::class_id)))
        .filter(enrollments::student_id.eq_any(students))
        .select((Stay::COLUMNS, enrollments::ended_at, is_past))
        .load(conn)
}

fn copy_of(day: &OfficeDay, class_id: ClassId) -> OfficeMark {
    let entry = day.entry.clone();
    OfficeMark {
        class_id,
        student_id: day.student_id,
        date: day.date,
        state: entry.state,
        excused: entry.excused,
        code: entry.code,
        arrived_at: entry.arrived_at,
        left_at: entry.left_at,
    }
}

/// The job that serves students whose classes have changed. Triggers mark their office days.
pub async fn copy_waiting_office_days(db: &Db) -> ApiResult<()> {
    db.run_in_turn(|conn| {
        loop {
            let waiting: Vec<StudentId> = office_days::table
                .filter(diesel::dsl::not(office_days::is_copied))
                .select(office_days::student_id)
                .distinct()
                .limit(STUDENTS_AT_ONCE)
                .load(conn)?;
            if waiting.is_empty() {
                return Ok(());
            }
            conn.transaction(|conn| copy_office_days(conn, None, &waiting))?;
        }
    })
    .await
}
