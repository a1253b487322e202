//! Finds each of a file's assignments in each class by its title, or plans to make it there.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use chrono::NaiveDate;
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde_json::json;
use uuid::Uuid;

use super::report::AssignmentTarget;
use super::targets::Targets;
use super::{Outcome, Plan, Subject};
use crate::gradebook::{Assignment, AssignmentType, GradeCategory};
use crate::ids::AssignmentId;
use crate::import::choices::AssignmentChoice;
use crate::import::contents::{AssignmentEntry, Place};
use crate::import::values::cells::{self, caseless};
use crate::import::{Choices, Contents};
use crate::sync::live_in;

/// One of the file's assignments in one class.
pub struct Slot {
    pub id: AssignmentId,
    stored: Option<Assignment>,
    /// `None` until it is given.
    pub total: Option<Decimal>,
    due_date: NaiveDate,
    category: GradeCategory,
    /// By choice.
    pub is_skipped: bool,
    /// Whether its scores are left out, for that or any other reason.
    pub is_refused: bool,
}

pub struct Work<'a> {
    contents: &'a Contents,
    choices: &'a Choices,
    targets: &'a Targets,
    /// By the assignment's place in the file, and the class's among the targets.
    slots: BTreeMap<(usize, usize), Slot>,
}

impl<'a> Work<'a> {
    pub fn find(
        conn: &mut PgConnection,
        contents: &'a Contents,
        choices: &'a Choices,
        targets: &'a Targets,
        today: NaiveDate,
    ) -> QueryResult<Self> {
        let mut slots = BTreeMap::new();
        for &target in BTreeSet::from_iter(targets.places.values()) {
            let (id, class) = &targets.classes[target];
            let mut stored = live_in::<Assignment>(conn, &[id.space()])?;
            stored.sort_by_key(|(_, it)| it.due_date);
            let categories = class.rules.clone().unwrap_or_default().categories;
            let goes_here = |it: &Option<usize>| targets.places.get(it) == Some(&target);

            for (place, entry) in contents.assignments.iter().enumerate() {
                if entry
                    .classes
                    .as_ref()
                    .is_none_or(|it| it.iter().any(goes_here))
                {
                    let choice = choices
                        .assignments
                        .get(&entry.key)
                        .cloned()
                        .unwrap_or_default();
                    let found = take_namesake(&mut stored, entry);
                    let slot = Slot::new(entry, &choice, found, &categories, today);
                    slots.extend(slot.map(|slot| ((place, target), slot)));
                }
            }
        }
        Ok(Self {
            contents,
            choices,
            targets,
            slots,
        })
    }

    pub fn slot(&self, assignment: usize, seat: usize) -> Option<&Slot> {
        let target = self.targets.places.get(&self.contents.seats[seat].class)?;
        self.slots.get(&(assignment, *target))
    }

    /// `left_alone` are the assignments with stored scores that the file does not replace.
    pub fn plan(&mut self, left_alone: &HashSet<AssignmentId>, plan: &mut Plan) {
        let mut undated = BTreeSet::new();
        for ((place, target), slot) in &mut self.slots {
            let (entry, (id, class)) = (
                &self.contents.assignments[*place],
                &self.targets.classes[*target],
            );
            let name = format!("{} in {}", entry.title, class.name);
            let old_total = slot.stored.as_ref().map(|it| it.total_points.normalize());
            let refusal = match (class.check_unlocked(slot.due_date), slot.total) {
                _ if slot.is_skipped && entry.is_uncounted => Some("It does not count in the file.".into()),
                _ if slot.is_skipped => Some("You left it out.".into()),
                (Err(locked), _) => Some(locked.to_string()),
                (_, None) => Some("It has no total yet.".into()),
                (_, Some(total)) => old_total.filter(|old| *old != total && left_alone.contains(&slot.id)).map(|old| {
                    format!("It is out of {total} in the file, and has other scores out of {old} here.")
                }),
            };
            let total = slot.total.unwrap_or_default();
            let (outcome, text) = match (refusal, old_total) {
                (Some(reason), _) => (Outcome::Skipped, format!("{name}: {reason}")),
                (None, Some(old)) if old == total => {
                    plan.report.unchanged(Subject::Assignment);
                    continue;
                }
                (None, Some(old)) => {
                    plan.set("assignment", slot.id.0, json!({"totalPoints": total}));
                    (
                        Outcome::Changed,
                        format!("{name}: out of {old} becomes {total}"),
                    )
                }
                (None, None) => {
                    let kind = serde_json::from_value(json!(slot.category.id));
                    let fields = json!({
                        "classId": id, "title": entry.title, "totalPoints": total,
                        "type": kind.unwrap_or(AssignmentType::Homework),
                        "category": slot.category.id, "dueDate": slot.due_date,
                    });
                    plan.set("assignment", slot.id.0, fields);
                    let chosen = self
                        .choices
                        .assignments
                        .get(&entry.key)
                        .and_then(|it| it.due_date);
                    undated.extend(entry.due_date.or(chosen).is_none().then_some(*place));
                    let (category, due) = (&slot.category.name, slot.due_date.format("%b %-d, %Y"));
                    (
                        Outcome::Added,
                        format!("{name}: {category}, out of {total}, due {due}"),
                    )
                }
            };
            plan.report
                .note(outcome, Subject::Assignment, &Place::default(), text);
            slot.is_refused = outcome == Outcome::Skipped;
        }
        if !undated.is_empty() {
            let warning = "Assignments without a due date in the file are due today, unless you choose another day.";
            plan.report.warn(warning.into());
        }
        (0..self.contents.assignments.len()).for_each(|place| self.describe(place, plan));
    }

    fn describe(&self, place: usize, plan: &mut Plan) {
        let slots = self.slots.range((place, 0)..(place + 1, 0));
        let Some(((_, target), slot)) = slots.min_by_key(|(_, it)| it.stored.is_some()) else {
            return;
        };
        let entry = &self.contents.assignments[place];
        let rules = self.targets.classes[*target]
            .1
            .rules
            .clone()
            .unwrap_or_default();
        let preview = &mut plan.report.preview;
        if slot.total.is_none() && !slot.is_skipped {
            preview
                .unanswered
                .push(format!("Say what {} is out of.", entry.title));
        }
        preview.assignments.push(AssignmentTarget {
            key: entry.key.clone(),
            title: entry.title.clone(),
            is_new: slot.stored.is_none(),
            is_skipped: slot.is_skipped,
            total_points: slot.total,
            asks_total: slot.stored.is_none() && entry.total.is_none(),
            due_date: slot.due_date,
            category: slot.category.name.clone(),
            categories: rules.categories.into_iter().map(|it| it.name).collect(),
        });
    }
}

impl Slot {
    fn new(
        entry: &AssignmentEntry,
        choice: &AssignmentChoice,
        found: Option<(Uuid, Assignment)>,
        categories: &[GradeCategory],
        today: NaiveDate,
    ) -> Option<Self> {
        let (id, stored) = found.unzip();
        let (total, due_date, category) = match &stored {
            Some(stored) => (
                entry.total.or(Some(stored.total_points)),
                stored.due_date,
                categories.iter().find(|it| it.id == stored.category_id()),
            ),
            None => (
                entry.total.or(choice.total_points),
                choice.due_date.or(entry.due_date).unwrap_or(today),
                category_for(entry, choice, categories),
            ),
        };
        Some(Self {
            id: AssignmentId(id.unwrap_or_else(Uuid::new_v4)),
            stored,
            total: total.map(|it| it.normalize()),
            due_date,
            category: category.or(categories.first())?.clone(),
            is_skipped: choice.skip.unwrap_or(entry.is_uncounted),
            is_refused: false,
        })
    }
}

/// Of several with one title, the first that agrees in most. Each is found once.
fn take_namesake(
    stored: &mut Vec<(Uuid, Assignment)>,
    entry: &AssignmentEntry,
) -> Option<(Uuid, Assignment)> {
    let title = caseless(&entry.title);
    let namesakes = stored
        .iter()
        .enumerate()
        .filter(|(_, it)| caseless(&it.1.title) == title);
    let (place, _) = namesakes.min_by_key(|(_, (_, it))| {
        (
            entry.due_date != Some(it.due_date),
            entry.total != Some(it.total_points),
        )
    })?;
    Some(stored.remove(place))
}

/// The one that was chosen, or that the file names, or that the title mentions.
fn category_for<'a>(
    entry: &AssignmentEntry,
    choice: &AssignmentChoice,
    categories: &'a [GradeCategory],
) -> Option<&'a GradeCategory> {
    let named = [&choice.category, &entry.category].into_iter().flatten();
    named.chain([&entry.title]).find_map(|text| {
        let (whole, words) = (cells::fold(text), cells::words(text));
        let is_mentioned = |category: &&GradeCategory| {
            let name = cells::fold(&category.name);
            words
                .iter()
                .any(|word| is_same_noun(word, &name) || is_same_noun(&name, word))
        };
        let exact = categories.iter().find(|it| cells::fold(&it.name) == whole);
        exact.or_else(|| categories.iter().find(is_mentioned))
    })
}

fn is_same_noun(plural: &str, singular: &str) -> bool {
    let ending = plural.strip_prefix(singular);
    ending.is_some_and(|ending| ["", "s", "es", "zes"].contains(&ending))
}
