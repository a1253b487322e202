//! All that attendance is worked out from, for some students and some days. Every figure that the
//! server gives comes from here.

use std::collections::HashMap;
use std::sync::Arc;

use chrono::{Datelike, NaiveDate, Weekday};

use super::meeting::{Attended, Mark, Taken};
use super::sheet::Sheet;
use super::{AttendanceSettings, OfficeDay, Period, Timeline};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::roster::{Class, Stay};

pub struct ClassRolls {
    pub class: Class,
    sheet: Arc<Sheet>,
    /// For each of the sheet's meetings, the place of its date among the ledger's. `None` outside
    /// the ledger's period, and on a day when the class was closed.
    days: Vec<Option<u32>>,
}

impl ClassRolls {
    pub(super) fn new(class: Class, sheet: Arc<Sheet>, dates: &[NaiveDate]) -> Self {
        let day_of = |taken: &Taken| {
            let place = dates.binary_search(&taken.date).ok()?;
            class.is_open_on(taken.date).then_some(place as u32)
        };
        let days = sheet.taken.iter().map(day_of).collect();
        Self { class, sheet, days }
    }

    /// The meetings that count, in order.
    pub fn taken(&self) -> impl Iterator<Item = &Taken> {
        self.taken_by_day().map(|(_, taken)| taken)
    }

    fn taken_by_day(&self) -> impl Iterator<Item = (usize, &Taken)> {
        let meetings = self.days.iter().zip(&self.sheet.taken);
        meetings.filter_map(|(day, taken)| Some(((*day)? as usize, taken)))
    }

    /// By date and meeting.
    fn marks_of(&self, student: StudentId) -> &[Mark] {
        self.sheet.marks.get(&student).map_or(&[], Vec::as_slice)
    }

    /// An archived class with no terms has no last day, so only its own roll calls speak for it.
    fn was_running_on(&self, date: NaiveDate) -> bool {
        let has_terms = self
            .class
            .calendar
            .as_ref()
            .is_some_and(|it| it.span().is_some());
        let went_on = || self.taken().any(|it| date <= it.date);
        self.class.is_open_on(date) && (!self.class.archived || has_terms || went_on())
    }
}

pub struct Ledger {
    pub settings: AttendanceSettings,
    pub period: Period,
    pub classes: HashMap<ClassId, ClassRolls>,
    /// The days on which any class took attendance, in order.
    pub(super) dates: Vec<NaiveDate>,
    pub(super) stays: HashMap<StudentId, Vec<Stay>>,
    /// By date.
    pub(super) office: HashMap<StudentId, Vec<OfficeDay>>,
}

/// What one of the ledger's dates is for one student.
#[derive(Clone, Copy, PartialEq)]
enum Entry {
    NotTaken,
    Present,
    /// A teacher or the office has marked her, so its meetings must be looked at.
    Marked,
}

impl Ledger {
    /// Her place in each class that she is or was in.
    pub fn stays_of(&self, student: StudentId) -> &[Stay] {
        self.stays.get(&student).map_or(&[], Vec::as_slice)
    }

    /// Whether she was in a class that was open on this day.
    pub fn is_school_day_of(&self, student: StudentId, date: NaiveDate) -> bool {
        let mut stays = self.stays_of(student).iter();
        stays.any(|stay| stay.has(date) && self.classes[&stay.class_id].was_running_on(date))
    }

    /// The period's days that the office can mark for her. A day at a weekend is one only if a
    /// class of hers meets or took attendance then, or `with_weekends`.
    pub fn school_days_of(&self, student: StudentId, with_weekends: bool) -> Vec<NaiveDate> {
        let Period { from, to } = self.period;
        let has_class = |date| {
            let stays = self.stays_of(student).iter().filter(|it| it.has(date));
            let mut classes = stays.map(|it| &self.classes[&it.class_id]);
            classes.any(|rolls| {
                let took_it = rolls.taken().any(|it| it.date == date);
                took_it || !rolls.class.meeting_times_on(date).is_empty()
            })
        };
        let is_weekend = |date: NaiveDate| matches!(date.weekday(), Weekday::Sat | Weekday::Sun);
        let days = from.iter_days().take_while(|date| *date <= to);
        days.filter(|date| self.is_school_day_of(student, *date))
            .filter(|date| with_weekends || !is_weekend(*date) || has_class(*date))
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
        Timeline {
            office: office.collect(),
            is_of_school: true,
            ..self.timeline(student, |_| true)
        }
    }

    /// Her days in some classes: those on which one of them took attendance. The office's other
    /// days are left out, or a class that never takes it would have nothing but absences.
    pub fn days_in(&self, student: StudentId, classes: &[ClassId]) -> Timeline<'_> {
        self.timeline(student, |class| classes.contains(&class))
    }

    fn timeline(&self, student: StudentId, is_wanted: impl Fn(ClassId) -> bool) -> Timeline<'_> {
        let office = self.office_days_of(student);
        let stays = self.stays_of(student).iter();
        let stays = stays.filter(|stay| is_wanted(stay.class_id));
        let stays = stays.map(|stay| (stay, &self.classes[&stay.class_id]));

        let mut entries = vec![Entry::NotTaken; self.dates.len()];
        let marks = stays.clone().flat_map(|(_, rolls)| rolls.marks_of(student));
        let marked = marks.map(|it| it.date);
        for date in marked.chain(office.iter().map(|it| it.date)) {
            if let Ok(day) = self.dates.binary_search(&date) {
                entries[day] = Entry::Marked;
            }
        }
        let mut meetings = Vec::new();
        for (stay, rolls) in stays {
            let marks = rolls.marks_of(student);
            for (day, taken) in rolls
                .taken_by_day()
                .filter(|(_, it)| is_on(it, stay, marks))
            {
                match entries[day] {
                    Entry::Marked => meetings.push(attended(taken, marks, office)),
                    _ => entries[day] = Entry::Present,
                }
            }
        }
        meetings.sort_by_key(|it| (it.taken.date, it.taken.slot.order));
        let days = self.dates.iter().zip(entries);
        let unmarked = days.filter(|(_, entry)| *entry == Entry::Present);
        Timeline {
            settings: &self.settings,
            unmarked: unmarked.map(|(date, _)| *date).collect(),
            meetings,
            office: office.iter().collect(),
            is_of_school: false,
        }
    }
}

/// Whether the roll call had the student.
fn is_on(taken: &Taken, stay: &Stay, marks: &[Mark]) -> bool {
    stay.has(taken.date)
        && (stay.moments.was_in_at(taken.date, taken.at) || mark_at(taken, marks).is_some())
}

fn mark_at<'a>(taken: &Taken, marks: &'a [Mark]) -> Option<&'a Mark> {
    let wanted = (taken.date, taken.slot.meeting);
    let place = marks.binary_search_by_key(&wanted, |it| (it.date, it.meeting));
    place.ok().map(|place| &marks[place])
}

fn attended<'a>(taken: &'a Taken, marks: &'a [Mark], office: &'a [OfficeDay]) -> Attended<'a> {
    let day = office.binary_search_by_key(&taken.date, |it| it.date);
    let entry = day.ok().map(|place| &office[place].entry);
    Attended::new(taken, mark_at(taken, marks), entry)
}
