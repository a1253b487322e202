//! Reads the rows of a `Ledger`.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;

use super::meeting::Taken;
use super::{AttendanceMark, AttendanceSettings, ClassRolls, Ledger, OfficeDay, Period, RollCall};
use crate::base::db::real::is_real_student;
use crate::base::db::schema::{
    attendance_marks, classes, enrollments, office_days, roll_calls, students,
};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::roster::{Class, Stay};

#[derive(Clone, Copy)]
pub enum Whose<'a> {
    /// Every student who is not a sample or in the trash.
    Everyone,
    Students(&'a [StudentId]),
}

/// The classes' marks of each student, by class, date and meeting.
#[derive(Default)]
pub struct Marks(pub(super) HashMap<StudentId, Vec<AttendanceMark>>);

impl Marks {
    pub fn load(conn: &mut PgConnection, whose: Whose, period: Period) -> QueryResult<Self> {
        let mut marks = attendance_marks::table
            .filter(attendance_marks::date.between(period.from, period.to))
            .select(AttendanceMark::as_select())
            .into_boxed();
        if let Whose::Students(ids) = whose {
            marks = marks.filter(attendance_marks::student_id.eq_any(ids));
        }
        let marks: Vec<AttendanceMark> = marks.load(conn)?;
        let place = |it: &AttendanceMark| (it.student_id, (it.class_id, it.date, it.meeting));
        Ok(Self(by_student(marks, place)))
    }
}

impl Ledger {
    pub fn load(conn: &mut PgConnection, whose: Whose, period: Period) -> QueryResult<Self> {
        let marks = Marks::load(conn, whose, period)?;
        Ok(Self::load_without_marks(conn, whose, period)?.with(marks))
    }

    pub fn with(self, marks: Marks) -> Self {
        Self { marks, ..self }
    }

    /// The marks are half of the work for a school's year, so another connection can read them.
    pub fn load_without_marks(
        conn: &mut PgConnection,
        whose: Whose,
        period: Period,
    ) -> QueryResult<Self> {
        // A sample class counts only for its sample students.
        let mut stays = enrollments::table
            .inner_join(students::table.on(students::id.eq(enrollments::student_id)))
            .inner_join(classes::table.on(classes::id.eq(enrollments::class_id)))
            .filter(students::sample.or(classes::sample.eq(false)))
            .select(Stay::COLUMNS)
            .into_boxed();
        let mut office = office_days::table
            .filter(office_days::date.between(period.from, period.to))
            .select(OfficeDay::as_select())
            .into_boxed();
        match whose {
            Whose::Everyone => stays = stays.filter(is_real_student()),
            Whose::Students(ids) => {
                stays = stays.filter(enrollments::student_id.eq_any(ids));
                office = office.filter(office_days::student_id.eq_any(ids));
            }
        }
        let mut stays: Vec<Stay> = stays.load(conn)?;
        let office: Vec<OfficeDay> = office.load(conn)?;
        let (classes, dates) = load_classes(conn, &stays, period)?;
        stays.retain(|stay| classes.contains_key(&stay.class_id));
        Ok(Self {
            settings: AttendanceSettings::load(conn)?,
            period,
            classes,
            dates,
            stays: by_student(stays, |it| (it.student_id, it.class_id)),
            marks: Marks::default(),
            office: by_student(office, |it| (it.student_id, it.date)),
        })
    }
}

/// Groups rows by their student, and sorts each group by the rest of the key.
fn by_student<Row, Order: Ord>(
    rows: Vec<Row>,
    key: impl Fn(&Row) -> (StudentId, Order),
) -> HashMap<StudentId, Vec<Row>> {
    let mut groups: HashMap<StudentId, Vec<Row>> = HashMap::new();
    for row in rows {
        groups.entry(key(&row).0).or_default().push(row);
    }
    for group in groups.values_mut() {
        group.sort_by_key(|row| key(row).1);
    }
    groups
}

/// Also gives the dates of all their roll calls, in order.
fn load_classes(
    conn: &mut PgConnection,
    stays: &[Stay],
    Period { from, to }: Period,
) -> QueryResult<(HashMap<ClassId, ClassRolls>, Vec<NaiveDate>)> {
    let mut ids = Vec::from_iter(stays.iter().map(|stay| stay.class_id));
    ids.sort();
    ids.dedup();
    let found: Vec<(ClassId, Class)> = classes::table
        .filter(classes::id.eq_any(&ids))
        .filter(classes::deleted_at.is_null())
        .select((classes::id, Class::as_select()))
        .load(conn)?;
    let rolls: Vec<RollCall> = roll_calls::table
        .filter(roll_calls::class_id.eq_any(&ids))
        .filter(roll_calls::date.between(from, to))
        .filter(roll_calls::deleted_at.is_null())
        .select(RollCall::as_select())
        .load(conn)?;

    let mut dates = Vec::from_iter(rolls.iter().map(|roll| roll.date));
    dates.sort_unstable();
    dates.dedup();
    let mut classes = HashMap::new();
    for (id, class) in found {
        let taken = Vec::new();
        classes.insert(id, ClassRolls { class, taken });
    }
    for roll in rolls {
        let of_class = classes.get_mut(&roll.class_id);
        if let Some(open) = of_class.filter(|it| it.class.is_open_on(roll.date)) {
            let day = dates.partition_point(|date| *date < roll.date);
            open.taken.push(Taken::new(roll, day));
        }
    }
    for ClassRolls { taken, .. } in classes.values_mut() {
        // Of two roll calls for one meeting, the browser takes the same one.
        taken.sort_by_key(|it| (it.roll.date, it.roll.meeting, !it.roll.whole_day, it.order));
        taken.dedup_by_key(|it| (it.roll.date, it.roll.meeting));
    }
    Ok((classes, dates))
}
