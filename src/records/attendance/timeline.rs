//! One student's days, put together from her meetings and the office's marks.

use chrono::NaiveDate;

use super::AttendanceState::{self, Absent, Present, Tardy};
use super::meeting::Attended;
use super::rules::state_of_day;
use super::{AttendanceSettings, AttendanceTotals, OfficeDay, Period, Tally};

pub struct Timeline<'a> {
    pub(super) settings: &'a AttendanceSettings,
    /// The recorded days on which nobody marked her, so that she was present.
    pub unmarked: Vec<NaiveDate>,
    /// Those of her other days, by date and time.
    pub(super) meetings: Vec<Attended<'a>>,
    /// By date.
    pub(super) office: Vec<&'a OfficeDay>,
    /// Whether these are her days at school, and not only in some classes.
    pub(super) is_of_school: bool,
}

pub struct Day<'a> {
    pub date: NaiveDate,
    /// `None` when all that is known is an early leave.
    pub state: Option<AttendanceState>,
    pub excused: bool,
    pub meetings: &'a [Attended<'a>],
    pub office: Option<&'a OfficeDay>,
}

impl<'a> Timeline<'a> {
    /// The days on which a teacher or the office marked her, in order.
    pub fn marked_days(&self) -> Vec<Day<'_>> {
        let mut days = Vec::new();
        let mut office = self.office.iter().copied().peekable();
        let by_date = |first: &Attended, next: &Attended| first.taken.date == next.taken.date;
        let only_the_offices = |day: &'a OfficeDay| self.day(day.date, &[], Some(day));
        for meetings in self.meetings.chunk_by(by_date) {
            let date = meetings[0].taken.date;
            while let Some(earlier) = office.next_if(|it| it.date < date) {
                days.extend(self.is_of_school.then(|| only_the_offices(earlier)));
            }
            days.push(self.day(date, meetings, office.next_if(|it| it.date == date)));
        }
        days.extend(office.filter(|_| self.is_of_school).map(only_the_offices));
        days
    }

    /// The days on which she was there for at least a part, in order.
    pub fn days_at_school(&self) -> Vec<NaiveDate> {
        let was_there = |day: &Day| {
            let by_office = day.office.is_some_and(|it| it.entry.state != Some(Absent));
            by_office
                || counted_among(day.meetings)
                    .iter()
                    .any(|it| it.state != Absent)
        };
        let marked = self.marked_days().into_iter().filter(was_there);
        let mut dates = Vec::from_iter(marked.map(|day| day.date));
        dates.extend(&self.unmarked);
        dates.sort();
        dates
    }

    pub fn totals(&self) -> AttendanceTotals {
        self.tally_in(Period::ALL).totals(self.settings)
    }

    pub fn tally_in(&self, period: Period) -> Tally {
        let present = self.unmarked.iter().filter(|date| period.has(**date));
        let mut tally = Tally {
            recorded: present.count() as u32,
            ..Tally::default()
        };
        for day in self.marked_days().iter().filter(|it| period.has(it.date)) {
            tally.count(day.state, day.excused);
        }
        tally
    }

    fn day<'b>(
        &self,
        date: NaiveDate,
        meetings: &'b [Attended<'b>],
        office: Option<&'b OfficeDay>,
    ) -> Day<'b> {
        let entry = office.map(|it| &it.entry);
        let counted = counted_among(meetings);
        let taken = counted.iter().map(|it| (it.taken.slot.minutes, it.state));
        let mut state = state_of_day(entry.and_then(|it| it.state), taken, self.settings);
        let came_late = self.is_of_school && entry.is_some_and(|it| it.late_arrival().is_some());
        if came_late && state != Some(Absent) {
            state = Some(Tardy);
        }
        let mut absences = counted.iter().filter(|it| it.state == Absent);
        let excused = match (state, entry) {
            (_, Some(entry)) if entry.state.is_some() => entry.excused,
            (Some(Absent), _) => absences.all(|it| it.excused),
            (Some(Tardy), Some(entry)) if came_late => entry.excused,
            (Some(Tardy), _) => counted.first().is_some_and(|it| it.excused),
            _ => false,
        };
        Day {
            date,
            state,
            excused,
            meetings,
            office,
        }
    }
}

/// Where the day's attendance was taken, it alone counts. If two classes took it, a mark wins over
/// being assumed present.
fn counted_among<'a>(meetings: &'a [Attended<'a>]) -> &'a [Attended<'a>] {
    let daily = meetings.iter().filter(|it| it.taken.slot.whole_day);
    let deciding = daily.max_by_key(|it| (it.state, it.excused));
    deciding.map_or(meetings, std::slice::from_ref)
}

impl Day<'_> {
    /// Whether there is more to say than that she was present.
    pub fn has_exception(&self) -> bool {
        let is_marked = |it: &Attended| {
            let mark = it.mark;
            mark.is_some_and(|mark| mark.state.is_some() || mark.note.is_some())
        };
        self.office.is_some() || self.meetings.iter().any(is_marked)
    }

    /// Whether she was in an earlier class, and is absent from the latest without an excuse.
    pub fn has_gone_missing(&self) -> bool {
        let Some((latest, earlier)) = self.meetings.split_last() else {
            return false;
        };
        let was_seen = earlier.iter().any(|it| matches!(it.state, Present | Tardy));
        was_seen && latest.state == Absent && !latest.excused && !latest.by_office
    }

    /// Whether she is out of school at this time of day, as far as anyone has recorded.
    pub fn is_out_at(&self, time: &str) -> bool {
        let entry = self.office.map(|it| &it.entry);
        if let Some(state) = entry.and_then(|it| it.state) {
            return state == Absent;
        }
        if let Some(entry) = entry {
            return entry.is_away_at(time);
        }
        let latest = counted_among(self.meetings).last();
        self.state == Some(Absent) && latest.is_some_and(|it| it.state == Absent)
    }
}
