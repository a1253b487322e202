//! What one class puts on a student's card, given her other classes. Mirrors
//! `frontend/src/domain/reportCards/cardClass.ts`.

use super::card::{CardClass, CardGrade, CardTerm};
use super::row::Row;
use super::term_stay::ClassStay;
use super::{GpaCourse, ReportCardSettings, TermClass};
use crate::base::ids::ClassId;
use crate::records::classes::calendar::Term;

/// A carried grade is rounded at more decimals than this.
const COMPARED_DECIMALS: u32 = 4;

pub struct Reported<'a> {
    pub class: &'a TermClass,
    pub card: CardClass,
    /// Whether it reports the card's own term, and not only earlier ones.
    pub is_current: bool,
    /// Its part in the term's GPA.
    pub term_course: Option<GpaCourse>,
    /// The terms that do not count here as an earlier section graded them.
    pub uncounted: Vec<EarlierTerm>,
}

#[derive(Clone)]
pub struct EarlierTerm {
    /// The class that graded it, and its index in that class's calendar.
    pub from: ClassId,
    pub place_there: usize,
    /// Its index among the card's terms, and the term as her present class has it.
    pub place: usize,
    pub term: Term,
}

impl<'a> Row<'a> {
    /// `None` if the class has nothing on the card. `rows` are all of hers, with this one.
    pub fn reported(&self, rows: &[Self], settings: &ReportCardSettings) -> Option<Reported<'a>> {
        let stays = Vec::from_iter(rows.iter().map(|it| &it.stay));
        let places = 0..self.stay.terms.len();
        let reports = Vec::from_iter(places.map(|place| self.stay.reports(place, &stays)));
        let has_final = self.gives_final(rows, &stays);
        if !has_final && !reports.contains(&true) {
            return None;
        }
        let mut card = self.whole.clone();
        for (place, _) in reports.iter().enumerate().filter(|(_, is)| !**is) {
            card.terms[place] = CardTerm::default();
        }
        let current = reports.len() - 1;
        let is_current = reports[current];
        if !is_current {
            (card.comment, card.final_comment) = (None, None);
            (card.standards, card.scales) = (Vec::new(), Vec::new());
        }
        // A move copies her comment to the new class.
        let is_repeated = |text: &mut String| {
            let mut later = rows.iter().filter(|it| it.stay.ends_after(&self.stay));
            later.any(|it| {
                it.stay.reports(current, &stays) && it.whole.comment.as_ref() == Some(text)
            })
        };
        card.comment.take_if(is_repeated);
        let listing = &self.class.listing;
        match has_final {
            true => card.result = listing.course(card.final_grade.as_ref(), settings),
            false => (card.final_grade, card.final_comment) = (None, None),
        }
        card.final_ignores_overrides &= has_final;
        if let Some(giver) = self.giver_of(current, rows) {
            card.teachers.clone_from(&giver.whole.teachers);
        }
        let mut uncounted = self.outdated_terms(rows, &reports);
        if has_final {
            uncounted.extend(self.uncounted_terms(rows, &stays));
        }
        let has_finished = self.stay.terms[self.last_place()].is_finished;
        card.left_on = self.stay.ended_on.filter(|_| !has_finished);
        let counts = settings.sections.gpa
            && is_current
            && has_finished
            && !self.is_continued(rows, current, &stays);
        let term_course = listing.course(card.terms[current].grade.as_ref(), settings);
        Some(Reported {
            class: self.class,
            card,
            is_current,
            term_course: term_course.filter(|_| counts),
            uncounted,
        })
    }

    /// The card's own term, or the course's last if that is earlier.
    fn last_place(&self) -> usize {
        self.class.places.len().min(self.stay.terms.len()) - 1
    }

    /// A student who has finished the course gets its grade. One who left early gets only an
    /// override or a mark, and neither if she went on in another section.
    fn gives_final(&self, rows: &[Self], stays: &[&ClassStay]) -> bool {
        let last = self.last_place();
        if self.stay.terms[last].is_finished {
            let is_over = self.class.places.len() <= self.stay.terms.len();
            return is_over
                && self.stay.reports(last, stays)
                && !self.is_continued(rows, last, stays);
        }
        let is_marked = matches!(self.whole.final_grade, Some(CardGrade::Marked { .. }));
        (is_marked || self.is_decided)
            && !self.stay.was_moved_on(stays)
            && (0..=last).all(|place| !self.stay.is_taken_over(place, stays))
    }

    /// Whether she moved, in the term's last days, to a class of the same title that has graded her
    /// too. Only that one then counts, or she would earn the credits twice.
    fn is_continued(&self, rows: &[Self], place: usize, stays: &[&ClassStay]) -> bool {
        rows.iter().any(|other| {
            other.stay.ends_after(&self.stay)
                && other.has_title_of(self)
                && other.stay.reports(place, stays)
                && other.whole.terms[place].grade.is_some()
        })
    }

    /// The class whose grade this one shows for the term, if that was carried.
    fn giver_of<'b>(&self, place: usize, rows: &'b [Self]) -> Option<&'b Self> {
        let giver = self.stay.terms[place]
            .carried_from
            .filter(|_| self.whole.terms[place].is_carried)?;
        rows.iter().find(|it| it.class.id == giver)
    }

    fn earlier_term(&self, place: usize, from: &Self) -> Option<EarlierTerm> {
        Some(EarlierTerm {
            from: from.class.id,
            place_there: from.class.own_term(place)?.0,
            place,
            term: self.class.own_term(place)?.1.clone(),
        })
    }

    /// A carried grade is a copy, and the teacher who gave it may have corrected hers since.
    fn outdated_terms(&self, rows: &[Self], reports: &[bool]) -> Vec<EarlierTerm> {
        let outdated = |place: usize| {
            let giver = self.giver_of(place, rows).filter(|_| reports[place])?;
            let [copy, original] =
                [self, giver].map(|it| Some(it.grades[place].as_ref()?.round(COMPARED_DECIMALS)));
            self.earlier_term(place, giver)
                .filter(|_| copy.zip(original).is_some_and(|(a, b)| a != b))
        };
        (0..reports.len()).filter_map(outdated).collect()
    }

    fn has_title_of(&self, other: &Self) -> bool {
        self.whole.name.to_lowercase() == other.whole.name.to_lowercase()
    }

    /// The office moves a student between two teachers without her grades, so the new class's final
    /// would come from its own few weeks. A class that gave her a final is a course of its own.
    fn uncounted_terms(&self, rows: &[Self], stays: &[&ClassStay]) -> Vec<EarlierTerm> {
        let is_calculated = !self.is_decided && !self.whole.letters.is_empty();
        let earlier_term = |place: usize| {
            let has_graded = |other: &&Self| {
                self.stay.ends_after(&other.stay)
                    && other.has_title_of(self)
                    && other.stay.reports(place, stays)
                    && !other.gives_final(rows, stays)
                    && matches!(
                        other.whole.terms[place].grade,
                        Some(CardGrade::Lettered { .. })
                    )
            };
            let from = rows
                .iter()
                .filter(has_graded)
                .max_by_key(|it| it.stay.ended_on)?;
            self.earlier_term(place, from)
        };
        let places = 0..=self.last_place();
        let ungraded = places.filter(|it| is_calculated && self.whole.terms[*it].grade.is_none());
        ungraded.filter_map(earlier_term).collect()
    }
}
