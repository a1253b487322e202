//! Loads all that attendance is worked out from, for some students and some days. Every figure
//! that the server gives comes from here.

use std::collections::HashMap;

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::meeting::{Attended, Taken};
use super::{AttendanceMark, AttendanceSettings, OfficeDay, RollCall, Timeline};
use crate::base::clock;
use crate::base::db::real::is_real_student;
use crate::base::db::schema::{
    attendance_marks, classes, enrollments, office_days, roll_calls, students,
};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::calendar::school_calendar;
use crate::records::classes::roster::{Class, Stay};

/// Without a calendar, a school year begins on the first of this month.
const JULY: u32 = 7;
/// More than any date that a record can have is away from today.
const YEARS_SEARCHED: u32 = 300;

/// Both days are included.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[schema(as = AttendancePeriod)]
pub struct Period {
    pub from: NaiveDate,
    pub to: NaiveDate,
}

impl Period {
    pub fn day(date: NaiveDate) -> Self {
        Self {
            from: date,
            to: date,
        }
    }

    pub fn after_today(conn: &mut PgConnection) -> QueryResult<Self> {
        let today = clock::today(conn)?;
        Ok(Self {
            from: today + Days::new(1),
            to: today + Months::new(12 * YEARS_SEARCHED),
        })
    }

    /// All the days before this period.
    pub fn before(self) -> Self {
        Self {
            from: self.from - Months::new(12 * YEARS_SEARCHED),
            to: self.from - Days::new(1),
        }
    }

    /// From the first day of the school's calendar until today.
    pub fn year_so_far(conn: &mut PgConnection) -> QueryResult<Self> {
        let today = clock::today(conn)?;
        let first_day = school_calendar(conn)?
            .and_then(|it| it.span())
            .map(|it| it.0);
        let year = today.year() - i32::from(today.month() < JULY);
        let from = first_day.filter(|first| *first <= today);
        let from = from.or(NaiveDate::from_ymd_opt(year, JULY, 1));
        Ok(Self {
            from: from.unwrap_or(today),
            to: today,
        })
    }
}

#[derive(Clone, Copy)]
pub enum Whose<'a> {
    /// Every student who is not a sample or in the trash.
    Everyone,
    Students(&'a [StudentId]),
}

pub struct ClassRolls {
    pub class: Class,
    /// In order, once for each meeting, and without the days on which the class was closed.
    pub taken: Vec<Taken>,
}

impl ClassRolls {
    /// An archived class with no terms has no last day, so only its own roll calls speak for it.
    fn was_running_on(&self, date: NaiveDate) -> bool {
        let has_terms = self
            .class
            .calendar
            .as_ref()
            .is_some_and(|it| it.span().is_some());
        let went_on = || self.taken.last().is_some_and(|last| date <= last.roll.date);
        self.class.is_open_on(date) && (!self.class.archived || has_terms || went_on())
    }
}

pub struct Ledger {
    pub settings: AttendanceSettings,
    pub period: Period,
    pub classes: HashMap<ClassId, ClassRolls>,
    stays: HashMap<StudentId, Vec<Stay>>,
    /// By class, date and meeting.
    marks: HashMap<StudentId, Vec<AttendanceMark>>,
    /// By date.
    office: HashMap<StudentId, Vec<OfficeDay>>,
}

impl Ledger {
    pub fn load(conn: &mut PgConnection, whose: Whose, period: Period) -> QueryResult<Self> {
        let Period { from, to } = period;
        let mut stays = enrollments::table.select(Stay::COLUMNS).into_boxed();
        let mut marks = attendance_marks::table
            .filter(attendance_marks::date.between(from, to))
            .select(AttendanceMark::as_select())
            .into_boxed();
        let mut office = office_days::table
            .filter(office_days::date.between(from, to))
            .select(OfficeDay::as_select())
            .into_boxed();
        match whose {
            Whose::Everyone => {
                let real = students::table.filter(is_real_student());
                stays = stays.filter(enrollments::student_id.eq_any(real.select(students::id)));
            }
            Whose::Students(ids) => {
                stays = stays.filter(enrollments::student_id.eq_any(ids));
                marks = marks.filter(attendance_marks::student_id.eq_any(ids));
                office = office.filter(office_days::student_id.eq_any(ids));
            }
        }
        let mut stays: Vec<Stay> = stays.load(conn)?;
        let classes = load_classes(conn, &stays, period)?;
        stays.retain(|stay| classes.contains_key(&stay.class_id));
        let marks: Vec<AttendanceMark> = marks.load(conn)?;
        let office: Vec<OfficeDay> = office.load(conn)?;
        Ok(Self {
            settings: AttendanceSettings::load(conn)?,
            period,
            classes,
            stays: by_student(stays, |it| (it.student_id, it.class_id)),
            marks: by_student(marks, |it| (it.student_id, place_of(it))),
            office: by_student(office, |it| (it.student_id, it.date)),
        })
    }

    /// Her place in each class that she is or was in.
    pub fn stays_of(&self, student: StudentId) -> &[Stay] {
        self.stays.get(&student).map_or(&[], Vec::as_slice)
    }

    /// Whether she was in a class that was open on this day.
    pub fn is_school_day_of(&self, student: StudentId, date: NaiveDate) -> bool {
        let mut stays = self.stays_of(student).iter();
        stays.any(|stay| stay.has(date) && self.classes[&stay.class_id].was_running_on(date))
    }

    /// The period's days that the office can mark for her. A run of days skips the weekends, unless
    /// a class of hers meets then.
    pub fn school_days_of(&self, student: StudentId) -> Vec<NaiveDate> {
        let Period { from, to } = self.period;
        let has_class = |date| {
            let stays = self.stays_of(student).iter().filter(|it| it.has(date));
            let mut classes = stays.map(|it| &self.classes[&it.class_id].class);
            classes.any(|class| !class.meeting_times_on(date).is_empty())
        };
        let is_weekend = |date: NaiveDate| matches!(date.weekday(), Weekday::Sat | Weekday::Sun);
        let days = from.iter_days().take_while(|date| *date <= to);
        days.filter(|date| self.is_school_day_of(student, *date))
            .filter(|date| from == to || !is_weekend(*date) || has_class(*date))
            .collect()
    }

    /// The office's marks, with those on days that are not hers.
    pub fn office_days_of(&self, student: StudentId) -> &[OfficeDay] {
        self.office.get(&student).map_or(&[], Vec::as_slice)
    }

    /// Her days at school, from all of her classes.
    pub fn whole_days(&self, student: StudentId) -> Timeline<'_> {
        let office = self.office_days_of(student).iter();
        let office = office.filter(|day| self.is_school_day_of(student, day.date));
        let meetings = self.meetings_of(student, |_| true);
        Timeline::of_school(&self.settings, meetings, office.collect())
    }

    /// Her days in some classes: those on which one of them took attendance.
    pub fn days_in(&self, student: StudentId, classes: &[ClassId]) -> Timeline<'_> {
        let meetings = self.meetings_of(student, |class| classes.contains(&class));
        Timeline::of_classes(&self.settings, meetings, self.office_days_of(student))
    }

    fn meetings_of(
        &self,
        student: StudentId,
        is_wanted: impl Fn(ClassId) -> bool,
    ) -> Vec<Attended<'_>> {
        let all_marks = self.marks.get(&student).map_or(&[][..], Vec::as_slice);
        let mut meetings = Vec::new();
        for stay in self.stays_of(student) {
            if !is_wanted(stay.class_id) {
                continue;
            }
            let marks = all_marks.iter().filter(|it| it.class_id == stay.class_id);
            let mut marks = marks.peekable();
            let mut office = self.office_days_of(student).iter().peekable();
            // All three lists are in order of date, so one pass pairs them.
            for taken in &self.classes[&stay.class_id].taken {
                let RollCall { date, meeting, .. } = taken.roll;
                while marks
                    .next_if(|it| (it.date, it.meeting) < (date, meeting))
                    .is_some()
                {}
                while office.next_if(|it| it.date < date).is_some() {}
                if stay.has(date) {
                    let mark = marks.next_if(|it| (it.date, it.meeting) == (date, meeting));
                    let day = office.peek().filter(|it| it.date == date);
                    meetings.push(Attended::new(taken, mark, day.map(|it| &it.entry)));
                }
            }
        }
        meetings
    }
}

fn place_of(mark: &AttendanceMark) -> (ClassId, NaiveDate, i16) {
    (mark.class_id, mark.date, mark.meeting)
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

fn load_classes(
    conn: &mut PgConnection,
    stays: &[Stay],
    Period { from, to }: Period,
) -> QueryResult<HashMap<ClassId, ClassRolls>> {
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

    let mut classes = HashMap::new();
    for (id, class) in found {
        let taken = Vec::new();
        classes.insert(id, ClassRolls { class, taken });
    }
    for roll in rolls {
        let of_class = classes.get_mut(&roll.class_id);
        if let Some(open) = of_class.filter(|it| it.class.is_open_on(roll.date)) {
            open.taken.push(Taken::new(roll));
        }
    }
    for ClassRolls { taken, .. } in classes.values_mut() {
        // Of two roll calls for one meeting, the browser takes the same one.
        taken.sort_by_key(|it| (it.roll.date, it.roll.meeting, !it.roll.whole_day, it.order));
        taken.dedup_by_key(|it| (it.roll.date, it.roll.meeting));
    }
    Ok(classes)
}
