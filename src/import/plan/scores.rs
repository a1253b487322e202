//! Compares a file's scores with the stored ones. A blank in the file never clears a score.

use std::collections::{HashMap, HashSet};

use diesel::prelude::*;
use rust_decimal::Decimal;
use serde_json::json;

use super::targets::Targets;
use super::work::{Slot, Work};
use super::{Outcome, Plan, Subject};
use crate::checks::MAX_POINTS;
use crate::gradebook::{Grade, GradeMark};
use crate::ids::{AssignmentId, StudentId};
use crate::import::contents::GradeEntry;
use crate::import::{Choices, Contents};
use crate::sync::live_in;

/// A grade as one cell shows it.
#[derive(Clone, Copy, PartialEq)]
enum Cell {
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

    fn in_file(entry: &GradeEntry, slot: &Slot) -> Option<Self> {
        let points = entry.score.points(slot.total?).map(Self::Points);
        points.or(entry.score.mark().map(Self::Mark))
    }

    /// A system without a mark for missing work is sent a zero, and sends that back.
    fn stands_for(self, stored: Self) -> bool {
        let is_zero = self == Self::Points(Decimal::ZERO);
        self == stored || (is_zero && stored == Self::Mark(GradeMark::Missing))
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Points(points) => write!(out, "{points}"),
            Self::Mark(mark) => write!(out, "{mark:?}"),
        }
    }
}

pub struct Scores<'a> {
    contents: &'a Contents,
    stored: HashMap<(AssignmentId, StudentId), Grade>,
    by_student: Vec<Vec<&'a GradeEntry>>,
}

impl<'a> Scores<'a> {
    pub fn load(
        conn: &mut PgConnection,
        contents: &'a Contents,
        targets: &Targets,
    ) -> QueryResult<Self> {
        let spaces = targets
            .places
            .values()
            .map(|it| targets.classes[*it].0.space());
        let spaces = Vec::from_iter(spaces.filter(|_| !contents.assignments.is_empty()));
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
            by_student,
        })
    }

    fn stored_cell(&self, slot: &Slot, student: StudentId) -> Option<Cell> {
        self.stored.get(&(slot.id, student)).and_then(Cell::of)
    }

    pub fn are_same(&self, work: &Work, row: usize, student: StudentId) -> bool {
        self.by_student[row].iter().all(|entry| {
            work.slot(entry.assignment, entry.seat).is_none_or(|slot| {
                let cells = Cell::in_file(entry, slot).zip(self.stored_cell(slot, student));
                slot.is_skipped || cells.is_some_and(|(new, old)| new.stands_for(old))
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
            .map(|(_, slot, student)| (slot.id, student))
            .collect();
        let scored = self
            .stored
            .iter()
            .filter(|(_, grade)| grade.score.is_some());
        scored
            .filter(|(pair, _)| !written.contains(pair))
            .map(|(pair, _)| pair.0)
            .collect()
    }

    pub fn plan(
        &self,
        work: &Work,
        seated: &[Option<StudentId>],
        choices: &Choices,
        plan: &mut Plan,
    ) {
        let mut written = HashSet::new();
        let mut has_extra_credit = false;
        for (entry, slot, student) in self.placed(work, seated) {
            let Some(new) = Cell::in_file(entry, slot).filter(|_| !slot.is_refused) else {
                continue;
            };
            let (old, total) = (
                self.stored_cell(slot, student),
                slot.total.unwrap_or_default(),
            );
            let refusal = match (new, old) {
                _ if !written.insert((slot.id, student)) => Some("repeats an earlier row".into()),
                _ if entry.score.is_share() && total.is_zero() => {
                    Some("is a share of no points".into())
                }
                (Cell::Points(points), _) if points > MAX_POINTS.into() => {
                    Some("is too large".into())
                }
                (_, Some(old)) if new.stands_for(old) => {
                    plan.report.unchanged(Subject::Score);
                    continue;
                }
                (_, Some(old)) if choices.keep_scores => {
                    Some(format!("is left out, and {old} stays"))
                }
                _ => None,
            };
            let seat = &self.contents.seats[entry.seat];
            let title = &self.contents.assignments[entry.assignment].title;
            let whose = format!("{}, {title}", self.contents.students[seat.student].name);
            if let Some(reason) = refusal {
                let text = format!("{whose}: {new} {reason}.");
                plan.report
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
                    format!("{whose}: {old} becomes {new}{remark}"),
                ),
                None => (Outcome::Added, format!("{whose}: {new}{remark}")),
            };
            plan.report
                .note(outcome, Subject::Score, &entry.place, text);
            let mut fields = fields_for(new, entry, stored);
            fields["assignmentId"] = json!(slot.id);
            fields["studentId"] = json!(student);
            plan.set("grade", student.under(slot.id.0), fields);
        }
        if has_extra_credit {
            let warning =
                "Some scores are above their assignment's total, and count as extra credit.";
            plan.report.warn(warning.into());
        }
    }
}

/// As if it were typed into the grid. Feedback that is there already stays.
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
