//! One class's part of one student's card. Mirrors `cardRow.ts`, `cardStandards.ts` and
//! `cardClass.ts` in `frontend/src/domain/reportCards`.

use super::card::{CardClass, CardGrade, CardStandard, CardTerm};
use super::term_stay::ClassStay;
use super::{GpaCourse, ReportCardSettings, TermClass, names_a_plan};
use crate::base::grading::Percent;
use crate::records::classes::gradebook::Course;
use crate::records::classes::roster::{Enrollment, Final, FinalMark};
use crate::records::standards::StandardResult;

/// All that the class could put on the card, before her other classes are taken into account.
pub struct Row<'a> {
    pub class: &'a TermClass,
    pub stay: ClassStay,
    whole: CardClass,
}

/// What the class does put on the card.
pub struct Reported<'a> {
    pub class: &'a TermClass,
    pub card: CardClass,
    /// Whether it reports the card's own term, and not only earlier ones.
    pub is_current: bool,
    /// Its part in the term's GPA.
    pub term_course: Option<GpaCourse>,
}

/// One student's records in one class, as her family may see them.
pub struct Source<'a> {
    pub enrollment: &'a Enrollment,
    pub course: &'a Course,
    pub standards: Vec<StandardResult>,
    pub settings: &'a ReportCardSettings,
}

impl Source<'_> {
    fn grade(&self, mark: Option<FinalMark>, percent: Option<Percent>) -> Option<CardGrade> {
        if let Some(mark) = mark {
            return Some(CardGrade::Marked { mark });
        }
        let rules = &self.course.rules;
        let shown = rules.show(&percent?);
        let figure = format!("{:.*}", usize::from(rules.decimals), shown.percent);
        Some(CardGrade::Lettered {
            percent: Some(figure).filter(|_| self.settings.sections.percentages),
            letter: shown.letter,
            passes: shown.passes,
        })
    }

    fn term(&self, class: &TermClass, place: usize) -> Option<CardTerm> {
        let (own, term) = class.own_term(place)?;
        let given = self.enrollment.finals.of(Some(&term.id));
        let sections = self.settings.sections;
        Some(CardTerm {
            grade: self.grade(self.course.term_mark(own), self.course.term_grade(own)),
            conduct: (given.and_then(|it| it.conduct.clone())).filter(|_| sections.conduct),
            effort: (given.and_then(|it| it.effort.clone())).filter(|_| sections.effort),
            is_carried: given.is_some_and(|it| it.carried.is_some()),
        })
    }

    fn comment(&self, given: Option<&Final>) -> Option<String> {
        let text = given?.comment.as_deref()?.trim();
        (self.settings.sections.comments && !text.is_empty()).then(|| text.into())
    }

    /// A class that is graded by standards lists them all, and any other those that she has a level
    /// in. A teacher's own skill may be named for a plan's goal, and is then left out.
    fn standards(&self, class: &TermClass, terms: usize) -> (Vec<CardStandard>, Vec<Vec<String>>) {
        let (mut standards, mut scales) = (Vec::new(), Vec::new());
        for result in &self.standards {
            let level_after = |place| {
                let (own, _) = class.own_term(place)?;
                let next = class.calendar.terms.get(own + 1).map(|it| it.start);
                Some(
                    result
                        .mastery_before(next, self.course.rules.mastery)?
                        .level,
                )
            };
            let levels = Vec::from_iter((0..terms).map(level_after));
            let standard = result.standard.clone();
            let is_listed = self.course.rules.by_standards || levels.iter().any(Option::is_some);
            let texts = [
                standard.code.as_ref(),
                Some(&standard.name),
                standard.strand.as_ref(),
            ];
            if !is_listed || texts.into_iter().flatten().any(|it| names_a_plan(it)) {
                continue;
            }
            let names = Vec::from_iter(standard.scale.levels.into_iter().map(|it| it.name));
            let known = scales.iter().position(|it| *it == names);
            let scale = known.unwrap_or(scales.len());
            scales.extend(known.is_none().then_some(names));
            standards.push(CardStandard {
                code: standard.code,
                name: standard.name,
                strand: standard.strand,
                scale,
                levels,
            });
        }
        (standards, scales)
    }
}

impl<'a> Row<'a> {
    /// `terms` is the number of the card's terms.
    pub fn new(class: &'a TermClass, source: &Source, terms: usize) -> Self {
        let Source {
            enrollment, course, ..
        } = *source;
        let own_term = class.own_term(terms - 1);
        let given = own_term.and_then(|(_, term)| enrollment.finals.of(Some(&term.id)));
        let (standards, scales) = source.standards(class, terms);
        let is_over = class.places.len() <= terms;
        let percent = is_over.then(|| course.grade()).flatten();
        let letters = Some(&course.rules.letters).filter(|_| !course.rules.by_standards);
        let whole = CardClass {
            id: class.id,
            name: class.title().into(),
            teachers: class.teachers.clone(),
            left_on: None,
            credits: class.listing.credits,
            terms: Vec::from_iter((0..terms).map(|it| source.term(class, it).unwrap_or_default())),
            final_grade: source.grade(course.mark, percent),
            comment: source.comment(given),
            final_comment: source.comment(enrollment.finals.of(None)),
            attendance: None,
            standards,
            scales,
            letters: letters.cloned().unwrap_or_default(),
            result: None,
        };
        Self {
            class,
            stay: ClassStay::of(class, enrollment, course, terms),
            whole,
        }
    }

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
        let listing = &self.class.listing;
        match has_final {
            true => card.result = listing.course(card.final_grade.as_ref(), settings),
            false => (card.final_grade, card.final_comment) = (None, None),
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
        })
    }

    /// The card's own term, or the course's last if that is earlier.
    fn last_place(&self) -> usize {
        self.class.places.len().min(self.stay.terms.len()) - 1
    }

    /// A student who has finished the course gets its grade. One who left early gets only a mark,
    /// such as Withdrawn, and none if her grades went with her.
    fn gives_final(&self, rows: &[Self], stays: &[&ClassStay]) -> bool {
        let last = self.last_place();
        if self.stay.terms[last].is_finished {
            let is_over = self.class.places.len() <= self.stay.terms.len();
            return is_over
                && self.stay.reports(last, stays)
                && !self.is_continued(rows, last, stays);
        }
        let is_marked = matches!(self.whole.final_grade, Some(CardGrade::Marked { .. }));
        is_marked && (0..=last).all(|place| !self.stay.is_taken_over(place, stays))
    }

    /// Whether she moved, in the term's last days, to a class of the same title that has graded her
    /// too. Only that one then counts, or she would earn the credits twice.
    fn is_continued(&self, rows: &[Self], place: usize, stays: &[&ClassStay]) -> bool {
        rows.iter().any(|other| {
            other.stay.ends_after(&self.stay)
                && other.class.title() == self.class.title()
                && other.stay.reports(place, stays)
                && other.whole.terms[place].grade.is_some()
        })
    }
}
