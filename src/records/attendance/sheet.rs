//! One class's roll calls and marks, in a small form that does not depend on its calendar or roster.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;

use super::meeting::{Mark, Slot, Taken};
use super::{AttendanceMark, Period, RollCall, Whose};
use crate::base::db::schema::{attendance_marks, roll_calls};
use crate::base::ids::{ClassId, StudentId};

#[derive(Clone, Default)]
pub struct Sheet {
    /// In order, and once for each meeting.
    pub taken: Vec<Taken>,
    /// By date and meeting.
    pub marks: HashMap<StudentId, Vec<Mark>>,
}

pub type Sheets = HashMap<ClassId, Arc<Sheet>>;

/// Gives a sheet for each class, even an empty one.
pub fn read(
    conn: &mut PgConnection,
    classes: &[ClassId],
    whose: Whose,
    Period { from, to }: Period,
) -> QueryResult<HashMap<ClassId, Sheet>> {
    let rolls: Vec<(RollCall, DateTime<Utc>)> = roll_calls::table
        .filter(roll_calls::class_id.eq_any(classes))
        .filter(roll_calls::date.between(from, to))
        .filter(roll_calls::deleted_at.is_null())
        .select((RollCall::as_select(), roll_calls::created_at))
        .load(conn)?;
    let marks = attendance_marks::table
        .filter(attendance_marks::date.between(from, to))
        .select(AttendanceMark::as_select())
        .into_boxed();
    let marks: Vec<AttendanceMark> = match whose {
        Whose::Everyone => marks.filter(attendance_marks::class_id.eq_any(classes)),
        Whose::Students(ids) => marks.filter(attendance_marks::student_id.eq_any(ids)),
    }
    .load(conn)?;

    let mut sheets: HashMap<ClassId, Sheet> =
        classes.iter().map(|id| (*id, Sheet::default())).collect();
    for (roll, at) in rolls {
        sheets.entry(roll.class_id).or_default().add_roll(roll, at);
    }
    for mark in marks {
        let sheet = sheets.entry(mark.class_id).or_default();
        let hers = sheet.marks.entry(mark.student_id).or_default();
        hers.push(Mark::new(mark));
    }
    sheets.values_mut().for_each(Sheet::put_in_order);
    Ok(sheets)
}

impl Sheet {
    /// A class mostly meets at the times of one of its latest meetings, and then shares its slot.
    fn add_roll(&mut self, roll: RollCall, at: DateTime<Utc>) {
        const LATEST: usize = 10;
        let (date, slot) = (roll.date, Slot::new(roll));
        let mut latest = self.taken.iter().rev().take(LATEST);
        let known = latest.find(|it| *it.slot == slot).map(|it| it.slot.clone());
        let slot = known.unwrap_or_else(|| Arc::new(slot));
        self.taken.push(Taken { date, at, slot });
    }

    fn put_in_order(&mut self) {
        // Of two roll calls for one meeting, the browser takes the same one.
        let rank = |it: &Taken| {
            (
                it.date,
                it.slot.meeting,
                !it.slot.whole_day,
                it.slot.order,
                it.at,
            )
        };
        self.taken.sort_by_key(rank);
        self.taken.dedup_by_key(|it| (it.date, it.slot.meeting));
        for marks in self.marks.values_mut() {
            marks.sort_by_key(|it| (it.date, it.meeting));
        }
    }

    /// Takes `later` in place of its own days from `first` on. It keeps only what is counted of
    /// those marks, and so no note.
    pub fn replace_from(&mut self, first: NaiveDate, later: Self) {
        self.taken.retain(|it| it.date < first);
        self.taken.extend(later.taken);
        for marks in self.marks.values_mut() {
            marks.retain(|it| it.date < first);
        }
        for (student, marks) in later.marks {
            let counted = marks.into_iter().map(|it| Mark { stored: None, ..it });
            self.marks.entry(student).or_default().extend(counted);
        }
    }
}
