//! Compares the grades that a file states with those that its scores will give here, and offers
//! the method of grading under which they agree.

use std::collections::{HashMap, HashSet};

use rust_decimal::Decimal;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::matching::Known;
use super::scores::Courses;
use super::targets::Targets;
use super::work::Work;
use super::{Outcome, Proposal, Subject};
use crate::base::grading::{Method, Percent};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::{Course, GradeRules, PlannedResult};
use crate::transfer::import::contents::{Place, StatedTotals};
use crate::transfer::import::{Choices, Contents};

const METHODS: [Method; 3] = [Method::Points, Method::Average, Method::Weighted];

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ImportTotals)]
pub struct TotalsCheck {
    /// The heading of the file's column.
    title: String,
    /// A grading method under which all the grades agree. Null if there is none, or a locked term
    /// forbids the change.
    #[schema(required)]
    method: Option<Method>,
    /// Each student whose grade differs from the file's, or would be moved by the method.
    students: Vec<StudentTotals>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ImportStudentTotals)]
struct StudentTotals {
    name: String,
    class_name: String,
    /// The grade in the file, as a percentage. `here` and `withMethod` are percentages too.
    #[schema(required)]
    in_file: Option<Decimal>,
    #[schema(required)]
    here: Option<Decimal>,
    #[schema(required)]
    with_method: Option<Decimal>,
}

/// One student's course as it will be after the import.
struct Forecast<'a> {
    name: &'a str,
    /// The class's index in `Targets::classes`.
    target: usize,
    course: Course,
    stated: Option<Decimal>,
}

/// The sums of one student's scores in the file.
#[derive(Clone, Default)]
struct Sums {
    earned: Decimal,
    possible: Decimal,
    count: u32,
}

pub struct Comparison<'a> {
    pub contents: &'a Contents,
    pub stated: &'a StatedTotals,
    pub targets: &'a Targets,
    pub work: &'a Work<'a>,
    /// Each seat's student.
    pub seated: &'a [Option<StudentId>],
    pub known: &'a [Known],
}

impl<'a> Comparison<'a> {
    pub fn proposal(
        &self,
        courses: Courses,
        results: Vec<(ClassId, StudentId, PlannedResult)>,
        choices: &Choices,
        proposal: &mut Proposal,
    ) {
        let mut all = self.forecasts(courses, results);
        if let Some(warning) = self.warning_of_marks(&all) {
            proposal.report.warn(warning);
        }
        let differing = Vec::from_iter(all.iter().filter(|it| !it.agrees()));
        let Some(warning) = self.warning(&differing) else {
            return;
        };
        let classes: HashSet<usize> = differing.iter().map(|it| it.target).collect();
        all.retain(|it| classes.contains(&it.target));
        let here = Vec::from_iter(all.iter().map(|it| (it.shown(), it.agrees())));

        let agreeing = METHODS.into_iter().find(|method| {
            all.iter_mut()
                .for_each(|it| it.course.rules.method = *method);
            all.iter().all(Forecast::agrees)
        });
        if agreeing.is_none() && !self.stated.is_of_course {
            return;
        }
        let is_locked = |it: &usize| self.targets.classes[*it].1.locked().next().is_some();
        let method = agreeing.filter(|_| !classes.iter().any(is_locked));
        match method.filter(|it| choices.method == Some(*it)) {
            Some(method) => self.change_method(&classes, method, proposal),
            None => proposal
                .report
                .warn(format!("{warning} {}", advice(agreeing, method))),
        }

        let students = all.iter().zip(here).filter_map(|(it, (here, agreed))| {
            let with_method = method.and_then(|_| it.shown());
            let is_moved = method.is_some() && with_method != here;
            (!agreed || is_moved).then(|| StudentTotals {
                name: it.name.into(),
                class_name: self.targets.classes[it.target].1.name.clone(),
                in_file: it.stated,
                here,
                with_method,
            })
        });
        proposal.report.preview.totals = Some(TotalsCheck {
            title: self.stated.title.clone(),
            method,
            students: students.collect(),
        });
    }

    /// The file's students, and then the others in their classes.
    fn forecasts(
        &self,
        mut courses: Courses,
        results: Vec<(ClassId, StudentId, PlannedResult)>,
    ) -> Vec<Forecast<'a>> {
        let (contents, targets) = (self.contents, self.targets);
        let places = targets.classes.iter().enumerate();
        let places: HashMap<ClassId, usize> = places.map(|(place, it)| (it.0, place)).collect();
        for (class, student, result) in results {
            let empty = || Course::empty_in(&targets.classes[places[&class]].1);
            let course = courses.entry((class, student)).or_insert_with(empty);
            course.take(result);
        }

        let percentages = self.percentages();
        let in_file = contents
            .seats
            .iter()
            .enumerate()
            .filter_map(|(place, seat)| {
                let name = contents.students[seat.student].name.as_str();
                let pair = (targets.of(seat.class).0, self.seated[place]?);
                Some((name, pair, percentages.get(&place).copied()))
            });
        let others = self.known.iter().flat_map(|it| {
            let in_class = |(class, _): &(ClassId, _)| (&*it.student.name, (*class, it.id), None);
            it.classes.iter().map(in_class)
        });
        let forecasts = in_file.chain(others).filter_map(|(name, pair, stated)| {
            Some(Forecast {
                name,
                target: *places.get(&pair.0)?,
                course: courses.remove(&pair)?,
                stated,
            })
        });
        forecasts.collect()
    }

    /// The file's stated grades as percentages, by seat. A total of points is divided by the points
    /// possible. A mean of points is ignored when the assignments' totals differ, as it is no
    /// percentage.
    fn percentages(&self) -> HashMap<usize, Decimal> {
        let (sums, figures) = (self.sums(), &self.stated.figures);
        let holds = |formula: fn(&Sums) -> Option<Decimal>| {
            figures.iter().all(|(seat, figure)| {
                formula(&sums[*seat]).is_none_or(|it| is_rounding_of(*figure, it))
            })
        };
        if holds(|it| (it.count > 0).then_some(it.earned)) {
            let share = |it: &Sums| Some(Percent::of(it.earned, it.possible)?.round(2));
            let shares = figures
                .iter()
                .filter_map(|it| Some((it.0, share(&sums[it.0])?)));
            return shares.collect();
        }
        let are_out_of_100 = |it: &Sums| it.possible == Decimal::from(it.count * 100);
        if holds(|it| it.earned.checked_div(it.count.into())) && !sums.iter().all(are_out_of_100) {
            return HashMap::new();
        }
        figures.iter().copied().collect()
    }

    /// The `Sums` of each seat.
    fn sums(&self) -> Vec<Sums> {
        let mut all = vec![Sums::default(); self.contents.seats.len()];
        for entry in &self.contents.grades {
            let scored = self
                .work
                .slot(entry.assignment, entry.seat)
                .and_then(|slot| {
                    let points = entry.score.under(&slot.rules)?.points(slot.total?);
                    points.zip(slot.total)
                });
            if let Some((points, total)) = scored {
                let sums = &mut all[entry.seat];
                sums.earned += points;
                sums.possible += total;
                sums.count += 1;
            }
        }
        all
    }

    /// A mark stays in place of the grade, whatever the imported scores come to.
    fn warning_of_marks(&self, all: &[Forecast]) -> Option<String> {
        let of_course = all.iter().filter(|_| self.stated.is_of_course);
        let mut marked = of_course.filter_map(|it| Some((it.name, it.stated?, it.course.mark?)));
        let (name, stated, mark) = marked.next()?;
        let who = match marked.count() {
            0 => "1 student keeps".into(),
            others => format!("{} students keep", others + 1),
        };
        Some(format!(
            "{who} a mark in place of the file's “{}”: {name} has {}% there, and {mark} here.",
            self.stated.title,
            stated.normalize()
        ))
    }

    fn warning(&self, differing: &[&Forecast]) -> Option<String> {
        let first = differing.first()?;
        let whose = match differing.len() {
            1 => "1 student's grade".into(),
            count => format!("{count} students' grades"),
        };
        Some(format!(
            "{whose} will differ from the file's “{}”: {} has {}% there, and {}% here.",
            self.stated.title,
            first.name,
            first.stated?.normalize(),
            first.shown()?
        ))
    }

    fn change_method(&self, classes: &HashSet<usize>, method: Method, proposal: &mut Proposal) {
        for (place, (id, class)) in self.targets.classes.iter().enumerate() {
            if !classes.contains(&place) {
                continue;
            }
            let old = class.rules.clone().unwrap_or_default();
            let text = format!(
                "{}: grades go by {} in place of {}",
                class.name,
                name_of(method),
                name_of(old.method)
            );
            proposal.set(
                "class",
                id.0,
                json!({"rules": GradeRules { method, ..old }}),
            );
            if place < self.targets.stored {
                proposal
                    .report
                    .note(Outcome::Changed, Subject::Class, &Place::default(), text);
            }
        }
    }
}

impl Forecast<'_> {
    fn shown(&self) -> Option<Decimal> {
        Some(self.course.rules.show(&self.course.grade()?).percent)
    }

    /// Whether our grade matches the file's. Also true if either is missing.
    fn agrees(&self) -> bool {
        let Some(stated) = self.stated else {
            return true;
        };
        let show = |percent: &Percent| self.course.rules.show(percent).percent;
        self.course.grade().is_none_or(|ours| {
            let theirs = Percent::of(stated, Decimal::ONE_HUNDRED);
            is_rounding_of(stated, ours.round(4)) || theirs.as_ref().map(show) == Some(show(&ours))
        })
    }
}

/// Whether `written` is `exact` to as many decimals as it has, and two at most.
fn is_rounding_of(written: Decimal, exact: Decimal) -> bool {
    let half_a_unit = Decimal::new(5, written.scale().min(2) + 1);
    (written - exact).abs() <= half_a_unit
}

fn name_of(method: Method) -> &'static str {
    match method {
        Method::Average => "the mean of percentages",
        Method::Points => "total points",
        Method::Weighted => "weighted categories",
    }
}

fn advice(agreeing: Option<Method>, offered: Option<Method>) -> String {
    match (agreeing.map(name_of), offered) {
        (Some(method), Some(_)) => format!("They agree if the class is graded by {method}."),
        (Some(method), None) => {
            format!(
                "They agree by {method}, but a locked term keeps the class's rules as they are."
            )
        }
        (None, _) => "No method of grading gives the file's figures. It may weight categories, \
                      drop scores or count blanks as zero, or cover other work than the class has."
            .into(),
    }
}
