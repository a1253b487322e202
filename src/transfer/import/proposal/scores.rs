//! Compares a file's scores with the stored ones. A blank in the file never clears a score.

use std::collections::{BTreeSet, HashMap, HashSet};

use diesel::prelude::*;
use rust_decimal::Decimal;
use serde_json::json;

use super::targets::Targets;
use super::work::{Slot, Work};
use super::{Outcome, Proposal, Subject};
use crate::base::checks::MAX_POINTS;
use crate::base::ids::{AssignmentId, ClassId, StudentId};
use crate::records::classes::gradebook::{
    Course, Grade, GradeMark, Gradebook, PlannedResult, Reader,
};
use crate::sync::live_in;
use crate::transfer::import::contents::GradeEntry;
use crate::transfer::import::values::scores::Score;
use crate::transfer::import::{Choices, Contents};

pub type Courses = HashMap<(ClassId, StudentId), Course>;

/// A grade as one cell shows it.
#[derive(Clone, Copy, PartialEq)]
pub enum Cell {
    Points(Decimal),
    Mark(GradeMark),
}

impl Cell {
    fn of(grade: &Grade) -> Option<Self> {
        let excused = grade.mark.filter(|mark| *mark == GradeMark::Excused);
        let points = grade.score.map(|it| Self::Points(it.normalize()));
        excused
            .map(Self::Mark)
            .or(points)
            .or(grade.mark.map(Self::Mark))
    }

    /// The cell that the file's score becomes. `None` without a total, or for a word that is not on
    /// the class's scale.
    pub fn in_file(entry: &GradeEntry, slot: &Slot) -> Option<Self> {
        let score = entry.score.under(&slot.rules)?;
        let points = score.points(slot.total?).map(Self::Points);
        points.or(score.mark().map(Self::Mark))
    }

    fn as_result(self, slot: &Slot) -> PlannedResult {
        let (score, mark) = match self {
            Self::Points(points) => (Some(points), None),
            Self::Mark(mark) => (None, Some(mark)),
        };
        PlannedResult {
            assignment: slot.id,
            category: slot.category.id.clone(),
            term: slot.term,
            due_date: slot.due_date,
            total_points: slot.total.unwrap_or_default(),
            score,
            mark,
        }
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Points(points) => write!(out, "{points}"),
            Self::Mark(mark) => write!(out, "{mark}"),
        }
    }
}

pub struct Scores<'a> {
    contents: &'a Contents,
    stored: HashMap<(AssignmentId, StudentId), Grade>,
    /// The students' courses before the import.
    courses: Courses,
    by_student: Vec<Vec<&'a GradeEntry>>,
}

impl<'a> Scores<'a> {
    pub fn load(
        conn: &mut PgConnection,
        contents: &'a Contents,
        targets: &Targets,
    ) -> QueryResult<Self> {
        let places = BTreeSet::from_iter(targets.places.values().copied());
        let has_grades = |it: &usize| *it < targets.stored && !contents.assignments.is_empty();
        let classes = places.into_iter().filter(has_grades);
        let classes = Vec::from_iter(classes.map(|it| targets.classes[it].0));
        let mut courses = Courses::new();
        for &class in &classes {
            let found = Gradebook::open(conn, class, Reader::Staff)?.all_courses(conn)?;
            courses.extend(found.into_iter().map(|(id, it)| ((class, id), it)));
        }
        let spaces = Vec::from_iter(classes.iter().map(|it| it.space()));
        let stored = live_in::<Grade>(conn, &spaces)?.into_iter();
        let mut by_student = vec![Vec::new(); contents.students.len()];
        for entry in &contents.grades {
            by_student[contents.seats[entry.seat].student].push(entry);
        }
        Ok(Self {
            contents,
            stored: stored
                .map(|(_, it)| ((it.assignment_id, it.student_id), it))
                .collect(),
            courses,
            by_student,
        })
    }

    pub fn stored_cell(&self, slot: &Slot, student: StudentId) -> Option<Cell> {
        let cell = self.stored.get(&(slot.id, student)).and_then(Cell::of);
        match self.retaken_result(slot, student) {
            Some(result) if cell != Some(Cell::Mark(GradeMark::Excused)) => {
                Some(Cell::Points(result.normalize()))
            }
            _ => cell,
        }
    }

    /// What the student's attempts come to, if she has retaken the work.
    fn retaken_result(&self, slot: &Slot, student: StudentId) -> Option<Decimal> {
        let course = self.courses.get(&(slot.class, student))?;
        let work = course.work.iter().find(|it| it.id == slot.id)?;
        work.score.filter(|_| !work.attempts.is_empty())
    }

    /// Whether the file's cell only repeats what is stored. Our exports send other systems a zero
    /// for missing work, or a score after its penalty, and those systems send the same back.
    pub fn repeats_stored(&self, new: Cell, slot: &Slot, student: StudentId) -> bool {
        let Some(old) = self.stored_cell(slot, student) else {
            return false;
        };
        let counted = || {
            let course = self.courses.get(&(slot.class, student))?;
            let mut work = course.work.iter();
            let work = work.find(|it| it.id == slot.id && Some(it.total_points) == slot.total)?;
            course.points_counted(work).map(Cell::Points)
        };
        new == old
            || (new == Cell::Points(Decimal::ZERO) && old == Cell::Mark(GradeMark::Missing))
            || (self.contents.may_have_counted_scores && counted() == Some(new))
    }

    /// The reason to skip this score: a file cannot say which attempt at retaken work it is, and a
    /// score would not count in a term whose grade was carried from another class.
    fn obstacle(&self, slot: &Slot, student: StudentId) -> Option<String> {
        if let Some(result) = self.retaken_result(slot, student) {
            let result = result.normalize();
            return Some(format!(
                "is left out, since the work was retaken and its attempts come to {result}"
            ));
        }
        let course = self.courses.get(&(slot.class, student))?;
        let (term, carried) = course.carried_term(slot.term)?;
        let class = &carried.class_name;
        Some(format!(
            "is left out, since the grade for {term} was carried from {class}"
        ))
    }

    pub fn are_same(&self, work: &Work, row: usize, student: StudentId) -> bool {
        self.by_student[row].iter().all(|entry| {
            work.slot(entry.assignment, entry.seat).is_none_or(|slot| {
                let new = Cell::in_file(entry, slot);
                let is_no_score = entry.score.under(&slot.rules).is_none();
                slot.is_skipped
                    || is_no_score
                    || new.is_some_and(|it| self.repeats_stored(it, slot, student))
            })
        })
    }

    /// Each score of the file that has somewhere to go. `seated` has each seat's student.
    fn placed<'b>(
        &'b self,
        work: &'b Work,
        seated: &'b [Option<StudentId>],
    ) -> impl Iterator<Item = (&'b GradeEntry, &'b Slot, StudentId)> {
        self.contents.grades.iter().filter_map(|entry| {
            Some((
                entry,
                work.slot(entry.assignment, entry.seat)?,
                seated[entry.seat]?,
            ))
        })
    }

    /// The assignments with a stored score that the import does not write over.
    pub fn left_alone(
        &self,
        work: &Work,
        seated: &[Option<StudentId>],
        choices: &Choices,
    ) -> HashSet<AssignmentId> {
        let placed = self.placed(work, seated).filter(|_| !choices.keep_scores);
        let written: HashSet<_> = placed
            .filter(|(entry, slot, _)| Cell::in_file(entry, slot).is_some())
            .filter(|(_, slot, student)| self.obstacle(slot, *student).is_none())
            .map(|(_, slot, student)| (slot.id, student))
            .collect();
        let scored = self
            .stored
            .iter()
            .filter(|(_, grade)| grade.score.is_some() || !grade.retakes.is_empty());
        scored
            .filter(|(pair, _)| !written.contains(pair))
            .map(|(pair, _)| pair.0)
            .collect()
    }

    /// Proposes the grades to write, and returns the results that change.
    pub fn proposal(
        &self,
        work: &Work,
        seated: &[Option<StudentId>],
        choices: &Choices,
        proposal: &mut Proposal,
    ) -> Vec<(ClassId, StudentId, PlannedResult)> {
        let mut results = Vec::new();
        let mut written = HashSet::new();
        let mut has_extra_credit = false;
        for (entry, slot, student) in self.placed(work, seated) {
            if slot.is_refused {
                continue;
            }
            let seat = &self.contents.seats[entry.seat];
            let title = &self.contents.assignments[entry.assignment].title;
            let whose = format!("{}, {title}", self.contents.students[seat.student].name);
            let word = match &entry.score {
                Score::Word(word) => Some(word),
                _ => None,
            };
            let Some(new) = Cell::in_file(entry, slot) else {
                let word = word.map_or("", |it| it);
                let text =
                    format!("{whose}: “{word}” is not a score, or a letter of the class's scale.");
                proposal
                    .report
                    .note(Outcome::Skipped, Subject::Entry, &entry.place, text);
                continue;
            };
            let is_share = entry
                .score
                .under(&slot.rules)
                .is_some_and(|it| it.is_share());
            let (old, total) = (
                self.stored_cell(slot, student),
                slot.total.unwrap_or_default(),
            );
            let refusal = match (new, old) {
                _ if !written.insert((slot.id, student)) => Some("repeats an earlier row".into()),
                _ if is_share && total.is_zero() => Some("is a share of no points".into()),
                (Cell::Points(points), _) if points > MAX_POINTS.into() => {
                    Some("is too large".into())
                }
                _ if self.repeats_stored(new, slot, student) => {
                    proposal.report.unchanged(Subject::Score);
                    continue;
                }
                (_, Some(old)) if choices.keep_scores => {
                    Some(format!("is left out, and {old} stays"))
                }
                _ => self.obstacle(slot, student),
            };
            let shown = word.map_or(new.to_string(), |word| format!("{new} ({word})"));
            if let Some(reason) = refusal {
                let text = format!("{whose}: {shown} {reason}.");
                proposal
                    .report
                    .note(Outcome::Skipped, Subject::Score, &entry.place, text);
                continue;
            }

            let stored = self.stored.get(&(slot.id, student));
            let is_extra = matches!(new, Cell::Points(it) if it > total && !total.is_zero());
            let remark = match new {
                Cell::Points(_) if stored.is_some_and(|it| it.late) => ", still marked late",
                _ if is_extra => ", which is above the total",
                _ => "",
            };
            has_extra_credit |= is_extra;
            let (outcome, text) = match old {
                Some(old) => (
                    Outcome::Changed,
                    format!("{whose}: {old} becomes {shown}{remark}"),
                ),
                None => (Outcome::Added, format!("{whose}: {shown}{remark}")),
            };
            proposal
                .report
                .note(outcome, Subject::Score, &entry.place, text);
            let mut fields = fields_for(new, entry, stored);
            fields["assignmentId"] = json!(slot.id);
            fields["studentId"] = json!(student);
            proposal.set("grade", student.under(slot.id.0), fields);
            results.push((slot.class, student, new.as_result(slot)));
        }
        if has_extra_credit {
            let warning =
                "Some scores are above their assignment's total, and count as extra credit.";
            proposal.report.warn(warning.into());
        }
        results
    }

    pub fn into_courses(self) -> Courses {
        self.courses
    }
}

/// The fields to set, as if the cell were typed into the grid. Existing feedback stays.
fn fields_for(cell: Cell, entry: &GradeEntry, stored: Option<&Grade>) -> serde_json::Value {
    let mut fields = match cell {
        Cell::Points(points) => json!({"score": points, "mark": null}),
        Cell::Mark(mark @ GradeMark::Excused) => json!({"mark": mark}),
        Cell::Mark(mark) => {
            json!({"mark": mark, "score": null, "late": false, "submittedDate": null})
        }
    };
    if stored
        .and_then(|it| it.feedback.as_ref())
        .is_none_or(String::is_empty)
    {
        fields["feedback"] = json!(entry.feedback);
    }
    fields
}
