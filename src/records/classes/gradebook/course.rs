//! One student's work in one class, read for the arithmetic. Every figure that the server gives
//! comes from here. Mirrors `frontend/src/domain/gradebook/course.ts`.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::rules::GradeRules;
use super::{AssignmentType, Attempt, GradeMark, Retakes};
use crate::base::grading::{self, Category, Mark, Percent, Policy, TermRule, Work};
use crate::base::ids::AssignmentId;
use crate::base::language::Language;
use crate::records::classes::roster::{CarriedTerm, FinalMark};
use crate::records::standards::RubricMarks;

/// All that a student's grade in a class is worked out from.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Course {
    pub rules: GradeRules,
    pub(super) terms: Vec<CourseTerm>,
    /// The teacher's override of the whole course's grade, as a percentage.
    #[serde(rename = "override")]
    #[schema(required)]
    pub(super) overridden: Option<Decimal>,
    /// Stands in place of the grade.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<FinalMark>,
    /// The assignments, by due date and then by creation. It leaves out the work of a carried term,
    /// and ungraded work that was due while the student was not in the class.
    pub work: Vec<CourseWork>,
    /// The last day on which these figures are sure to hold. After it, the student's extended time
    /// on some work ends, and its Missing mark starts to count.
    #[serde(skip)]
    pub holds_until: Option<NaiveDate>,
}

#[derive(Serialize, ToSchema)]
pub(super) struct CourseTerm {
    pub(super) name: String,
    #[serde(rename = "override")]
    #[schema(required)]
    pub(super) overridden: Option<Decimal>,
    /// Stands in place of the grade.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) mark: Option<FinalMark>,
    #[schema(required)]
    pub(super) carried: Option<CarriedTerm>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CourseWork {
    pub id: AssignmentId,
    pub title: String,
    #[serde(rename = "type")]
    pub(super) assignment_type: AssignmentType,
    /// The id of a category in the class's rules.
    pub(super) category: String,
    /// The index of its term in `terms`.
    pub term: usize,
    pub total_points: Decimal,
    pub(super) never_drop: bool,
    /// The student's own due date if she has one. Otherwise the class's, plus her extended time.
    pub due_date: NaiveDate,
    pub class_due_date: NaiveDate,
    /// After a retake, what the attempts come to by the class's rules, to two decimals.
    #[schema(required)]
    pub score: Option<Decimal>,
    /// A Missing mark is left out while the student still has extended time for the work.
    #[schema(required)]
    pub mark: Option<GradeMark>,
    #[schema(required)]
    pub feedback: Option<String>,
    #[schema(required)]
    pub(super) submitted_date: Option<NaiveDate>,
    pub days_late: u32,
    /// Every attempt in order, once there has been a retake. Otherwise it is left out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub attempts: Vec<Attempt>,
    /// The filled rubric, if the work has a score and no retake. Otherwise it is left out.
    #[serde(default, skip_serializing_if = "RubricMarks::is_empty")]
    pub rubric_marks: RubricMarks,
}

impl Course {
    /// The current grade. `None` when no work counts yet, a mark stands in its place, or the class
    /// is graded by standards.
    pub fn grade(&self) -> Option<Percent> {
        if self.rules.by_standards || self.mark.is_some() {
            return None;
        }
        if let Some(percent) = self.overridden {
            return Percent::of(percent, Decimal::ONE_HUNDRED);
        }
        let own = self.work.iter().map(CourseWork::counted);
        let work = Vec::from_iter(own.chain(self.carried_work()));
        grading::current_grade(&self.policy(), &work)
    }

    /// The same, for the term with this index.
    pub fn term_grade(&self, place: usize) -> Option<Percent> {
        let term = self.terms.get(place)?;
        if self.rules.by_standards || term.mark.is_some() {
            return None;
        }
        if let Some(percent) = term.given_percent() {
            return Percent::of(percent, Decimal::ONE_HUNDRED);
        }
        let own = self.work.iter().filter(|it| it.term == place);
        let policy = Policy {
            terms: Vec::new(),
            ..self.policy()
        };
        grading::current_grade(&policy, &Vec::from_iter(own.map(CourseWork::counted)))
    }

    pub fn term_mark(&self, place: usize) -> Option<FinalMark> {
        self.terms.get(place)?.mark
    }

    /// The name of the term with this index. `None` unless the class has several terms.
    pub fn name_among_terms(&self, place: usize) -> Option<&str> {
        let term = self.terms.get(place).filter(|_| self.terms.len() > 1)?;
        Some(&term.name)
    }

    /// A result in words, such as `45 / 50, 1 day late, counts as 40`. Empty when there is none.
    pub fn describe(&self, work: &CourseWork, language: Language) -> String {
        let points = |name, it: Decimal| (name, it.normalize().to_string().into());
        let total = work.total_points;
        let mut words = vec![match (work.mark, work.score) {
            (Some(GradeMark::Excused), _) => return language.say("work-excused", &[]),
            (Some(GradeMark::Missing), None) => return language.say("work-missing", &[]),
            (None, None) => return String::new(),
            (_, Some(score)) if total.is_zero() => {
                language.say("work-extra-credit", &[points("score", score)])
            }
            (_, Some(score)) => language.say(
                "work-score",
                &[points("score", score), points("total", total)],
            ),
        }];
        if work.attempts.len() > 1 {
            words.push(language.say("work-attempts", &[("count", work.attempts.len().into())]));
        }
        if work.days_late != 0 {
            words.push(language.say("work-late", &[("count", work.days_late.into())]));
        }
        let earned = self.points_counted(work);
        if let Some(earned) = earned.filter(|it| Some(*it) != work.score) {
            words.push(language.say("work-counts-as", &[points("points", earned)]));
        }
        language.list(&words)
    }

    /// The points that the work earns after the rules for missing work, late work and the floor.
    pub fn points_counted(&self, work: &CourseWork) -> Option<Decimal> {
        grading::points_shown(&self.policy(), &work.counted())
    }

    fn carried_work(&self) -> impl Iterator<Item = Work> {
        self.terms.iter().enumerate().flat_map(|(term, it)| {
            let work = it.carried.iter().flat_map(|carried| &carried.work);
            work.map(move |each| Work {
                category: each.category.clone(),
                term,
                points: each.total_points,
                score: Some(each.earned),
                attempt_scores: Vec::new(),
                mark: None,
                days_late: 0,
                never_drop: true,
            })
        })
    }

    fn policy(&self) -> Policy {
        let rules = &self.rules;
        let categories = rules.categories.iter().map(|it| Category {
            name: it.id.clone(),
            weight: it.weight,
            drop_lowest: it.drop_lowest.into(),
        });
        Policy {
            method: rules.method,
            categories: categories.collect(),
            missing_percent: rules.missing_percent,
            floor_percent: rules.floor_percent,
            late: rules.late,
            retakes: rules.retakes,
            terms: rules
                .term_weights
                .as_deref()
                .map(|it| self.weigh_terms(it))
                .unwrap_or_default(),
        }
    }

    fn weigh_terms(&self, weights: &[Decimal]) -> Vec<TermRule> {
        let fits = weights.len() == self.terms.len();
        let rule = |(place, term): (usize, &CourseTerm)| TermRule {
            weight: if fits { weights[place] } else { Decimal::ONE },
            overridden: term.given_percent(),
        };
        self.terms.iter().enumerate().map(rule).collect()
    }
}

impl CourseTerm {
    /// The percentage that stands in place of this class's work in the term.
    fn given_percent(&self) -> Option<Decimal> {
        let carried = self.carried.as_ref().map(|it| it.percent);
        self.overridden.or(carried)
    }
}

impl CourseWork {
    pub fn is_missing(&self) -> bool {
        self.mark == Some(GradeMark::Missing) && self.score.is_none()
    }

    /// The attempts that the student made, with the one attempt of work that was not retaken.
    pub fn every_attempt(&self) -> Vec<Attempt> {
        if !self.attempts.is_empty() {
            return Vec::from_iter(self.attempts.iter().filter(|it| !it.missing).cloned());
        }
        Vec::from_iter(self.score.map(|score| Attempt {
            date: self.first_attempts_date(),
            score,
            rubric_marks: self.rubric_marks.clone(),
            missing: false,
        }))
    }

    /// A typed score's `submitted_date` is the day it was typed. So that grading weeks later does
    /// not reorder the evidence, that date counts only for work that was early or is marked late.
    fn first_attempts_date(&self) -> NaiveDate {
        let is_telling = |day: &NaiveDate| self.days_late > 0 || *day < self.class_due_date;
        let handed_in = self.submitted_date.filter(is_telling);
        handed_in.unwrap_or(self.class_due_date)
    }

    /// Adds the retakes to work that holds the first attempt. Missing work counts as one, or a
    /// student who skipped it would escape the cap.
    pub(super) fn retaken(self, retakes: &Retakes, rules: &GradeRules) -> Self {
        let missed = self.is_missing().then(|| Attempt {
            date: self.class_due_date,
            score: self.total_points * rules.missing_percent / Decimal::ONE_HUNDRED,
            rubric_marks: RubricMarks::default(),
            missing: true,
        });
        let attempts = retakes.after(missed.or(self.every_attempt().pop()));
        if attempts.is_empty() {
            return self;
        }
        let scores = Vec::from_iter(attempts.iter().map(|it| it.score));
        Self {
            score: rules.retakes.shown(&scores, self.total_points),
            attempts,
            rubric_marks: RubricMarks::default(),
            ..self
        }
    }

    fn counted(&self) -> Work {
        Work {
            category: self.category.clone(),
            term: self.term,
            points: self.total_points,
            score: self.score,
            attempt_scores: self.attempts.iter().map(|it| it.score).collect(),
            mark: self.mark.map(|mark| match mark {
                GradeMark::Missing => Mark::Missing,
                GradeMark::Excused => Mark::Excused,
            }),
            days_late: self.days_late,
            never_drop: self.never_drop,
        }
    }
}
