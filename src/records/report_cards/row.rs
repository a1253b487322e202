//! One class's part of one student's card. Mirrors `cardRow.ts` and `cardStandards.ts` in
//! `frontend/src/domain/reportCards`.

use super::card::{CardClass, CardGrade, CardStandard, CardTerm};
use super::term_stay::ClassStay;
use super::{ReportCardSettings, TermClass, names_a_plan};
use crate::base::grading::Percent;
use crate::records::classes::gradebook::Course;
use crate::records::classes::roster::{Enrollment, Final, FinalMark};
use crate::records::standards::StandardResult;

/// All that the class could put on the card, before her other classes are taken into account.
pub struct Row<'a> {
    pub class: &'a TermClass,
    pub stay: ClassStay,
    pub whole: CardClass,
    /// Her unrounded grade in each of the card's terms.
    pub grades: Vec<Option<Percent>>,
    /// Whether the teacher has given the course an override or a mark.
    pub is_decided: bool,
}

/// One student's records in one class, as her family may see them.
pub struct Source<'a> {
    pub enrollment: &'a Enrollment,
    pub course: &'a Course,
    pub standards: Vec<StandardResult>,
    pub settings: &'a ReportCardSettings,
}

impl Source<'_> {
    fn grade(&self, mark: Option<FinalMark>, percent: Option<&Percent>) -> Option<CardGrade> {
        if let Some(mark) = mark {
            return Some(CardGrade::Marked { mark });
        }
        let rules = &self.course.rules;
        let shown = rules.show(percent?);
        let figure = format!("{:.*}", usize::from(rules.decimals), shown.percent);
        Some(CardGrade::Lettered {
            percent: Some(figure).filter(|_| self.settings.sections.percentages),
            letter: shown.letter,
            passes: shown.passes,
        })
    }

    fn term(&self, class: &TermClass, place: usize, grade: Option<&Percent>) -> Option<CardTerm> {
        let (own, term) = class.own_term(place)?;
        let given = self.enrollment.finals.of(Some(&term.id));
        let sections = self.settings.sections;
        Some(CardTerm {
            grade: self.grade(self.course.term_mark(own), grade),
            conduct: (given.and_then(|it| it.conduct.clone())).filter(|_| sections.conduct),
            effort: (given.and_then(|it| it.effort.clone())).filter(|_| sections.effort),
            is_carried: given.is_some_and(|it| it.carried.is_some() && !it.is_decided()),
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
        let is_decided = enrollment.finals.of(None).is_some_and(Final::is_decided);
        let percent = (is_over || is_decided).then(|| course.grade()).flatten();
        let grade_in = |place| course.term_grade(class.own_term(place)?.0);
        let grades = Vec::from_iter((0..terms).map(grade_in));
        let card_term = |place| source.term(class, place, grades[place].as_ref());
        let overrides_a_term = enrollment
            .finals
            .iter()
            .any(|it| it.term.is_some() && it.percent.is_some());
        let letters = Some(&course.rules.letters).filter(|_| !course.rules.by_standards);
        let whole = CardClass {
            id: class.id,
            name: class.title().into(),
            teachers: class.teachers.clone(),
            left_on: None,
            credits: class.listing.credits,
            terms: Vec::from_iter((0..terms).map(|it| card_term(it).unwrap_or_default())),
            final_ignores_overrides: overrides_a_term
                && percent.is_some()
                && !is_decided
                && course.rules.term_weights.is_none(),
            final_grade: source.grade(course.mark, percent.as_ref()),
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
            stay: ClassStay::of(class, enrollment, course, &grades),
            grades,
            whole,
            is_decided,
        }
    }
}
