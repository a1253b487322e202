//! The days and times at which a class can take attendance.

use chrono::NaiveDate;

use super::Class;
use crate::records::classes::calendar::{Schedule, Timetable};

impl Class {
    /// False on a day off, on a snow day and outside the terms. A weekend is open, since a class
    /// that took attendance then did meet.
    pub fn is_open_on(&self, date: NaiveDate) -> bool {
        let calendar = self.calendar.as_ref();
        calendar.is_none_or(|it| it.why_closed(date).is_none())
            && self.closures.0.iter().all(|it| it.date != date)
    }

    /// The start and end of each of the day's meetings. A class without a timetable has one, with
    /// no times, on each school day.
    pub fn meeting_times_on(&self, date: NaiveDate) -> Vec<Option<(String, String)>> {
        if !self.is_open_on(date) {
            return Vec::new();
        }
        let daily = Timetable::every_weekday();
        let schedule = Schedule {
            calendar: &self.calendar.clone().unwrap_or_default(),
            timetable: self.timetable.as_ref().unwrap_or(&daily),
            closures: &self.closures,
        };
        let meetings = schedule.meetings(date, date).into_iter();
        let times = meetings.map(|(_, it)| (it.start.clone(), it.end.clone()));
        times
            .map(|it| self.timetable.is_some().then_some(it))
            .collect()
    }
}
