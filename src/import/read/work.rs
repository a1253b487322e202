//! Reads assignments and scores, from a column for each assignment or from a row for each score.

use std::collections::{BTreeSet, HashMap};

use super::conventions::Conventions;
use super::sheet::Sheet;
use super::titles::{self, Title};
use crate::checks::{LINE, PROSE, clip};
use crate::import::contents::{AssignmentEntry, GradeEntry, Place};
use crate::import::files::Row;
use crate::import::sources::Field;
use crate::import::sources::headings::is_among;
use crate::import::values::scores::{self, DecimalMark, Score};
use crate::import::values::{cells, dates};
use crate::import::{Choices, Contents};

/// A row that is about a student, with the place of their seat.
pub type Seated<'a> = (&'a Row, usize);

struct Work<'a> {
    sheet: &'a Sheet,
    conventions: Conventions<'a>,
    contents: &'a mut Contents,
}

/// `usual_mark` is for a file whose numbers do not show theirs.
pub fn read(
    sheet: &Sheet,
    seated: &[Seated],
    choices: &Choices,
    usual_mark: Option<DecimalMark>,
    contents: &mut Contents,
) {
    let values = |fields: &'static [Field]| {
        let columns = sheet.columns.iter().filter(|(_, it)| fields.contains(it));
        let in_rows = sheet.work_rows.iter().filter(|(it, _)| fields.contains(it));
        let in_columns = columns.flat_map(|(column, _)| sheet.values_in(column));
        in_columns.chain(in_rows.flat_map(|(_, row)| row.filled()))
    };
    let numbers = values(&[Field::Scores, Field::Score, Field::Points]);
    let conventions = Conventions {
        choices,
        order: dates::order_shown(values(&[Field::DueDate])),
        mark: scores::mark_shown(numbers).or(usual_mark),
    };
    let mut work = Work {
        sheet,
        conventions,
        contents,
    };
    if sheet.has(Field::Score) {
        work.read_rows(seated);
    }
    work.read_columns(seated);
    work.take_totals_from_fractions();
    work.warn_of_rounding();
}

impl Work<'_> {
    fn read_columns(&mut self, seated: &[Seated]) {
        let sheet = self.sheet;
        let columns: Vec<usize> = sheet.columns.all(Field::Scores).collect();
        let has_number = |it: &usize| titles::without_number(sheet.header.cell(*it)).is_some();
        // One "Essay (2026)" among plain titles is not numbered.
        let is_numbered = sheet.source.numbers_its_titles && columns.iter().all(has_number);
        let bare = |it| titles::suffix_of(sheet.source, sheet.header.cell(it)).map(|it| it.0);
        let feedback = sheet.columns.all(Field::Feedback);
        let feedback: HashMap<_, _> = feedback.filter_map(|it| Some((bare(it)?, it))).collect();

        let mut assignments = Vec::new();
        for column in columns {
            let title = Title::of(sheet.source, sheet.header.cell(column), is_numbered);
            let entry = self.column_entry(column, &title);
            let feedback = bare(column).and_then(|title| feedback.get(title));
            assignments.push((self.contents.assignments.len(), column, feedback));
            self.contents.assignments.push(entry);
        }
        for &(row, seat) in seated {
            for &(assignment, column, feedback) in &assignments {
                let feedback = feedback.map_or("", |column| row.cell(*column));
                self.add_grade((row, seat), assignment, row.cell(column), feedback);
            }
        }
    }

    fn column_entry(&mut self, column: usize, title: &Title) -> AssignmentEntry {
        let (sheet, contents) = (self.sheet, &mut *self.contents);
        let place = |field| sheet.place(sheet.work_rows.get(&field).unwrap_or(&sheet.header));
        let about = |field| Some(sheet.about(column, field)).filter(|it| !cells::is_blank(it));
        let total = about(Field::Points).or(title.total).unwrap_or_default();
        let due = sheet.about(column, Field::DueDate);
        let class = about(Field::Class).map(|name| {
            let mut classes = contents.classes.iter();
            let place = classes.position(|it| cells::caseless(&it.title) == cells::caseless(name));
            BTreeSet::from_iter(place.map(Some))
        });
        AssignmentEntry {
            key: (column + 1).to_string(),
            title: match title.text {
                "" => format!("Column {}", column + 1),
                text => title_of(text),
            },
            total: self
                .conventions
                .total(total, &place(Field::Points), contents),
            due_date: self.conventions.day(due, &place(Field::DueDate), contents),
            category: about(Field::Category).or(title.category).map(clip),
            classes: class,
            is_uncounted: false,
        }
    }

    fn read_rows(&mut self, seated: &[Seated]) {
        let sheet = self.sheet;
        // A row whose own total is lost takes that of the other rows about its assignment.
        let work_of = |row| [Field::Assignment, Field::DueDate].map(|it| sheet.value(row, it));
        let total_of = |row| scores::number(sheet.value(row, Field::Points), self.conventions.mark);
        let totals = sheet
            .rows
            .iter()
            .filter_map(|row| Some((work_of(row), scores::rounded(total_of(row).ok()?))));
        let totals: HashMap<_, _> = totals.collect();
        let mut known: HashMap<String, usize> = HashMap::new();
        let mut scored: HashMap<(usize, usize), usize> = HashMap::new();
        for &(row, seat) in seated {
            let (place, score) = (sheet.place(row), sheet.value(row, Field::Score));
            let Some(title) = sheet.optional(row, Field::Assignment) else {
                if !cells::is_blank(score) {
                    self.contents.skip(place, "Its score names no assignment.");
                }
                continue;
            };
            let due = sheet.value(row, Field::DueDate);
            let total =
                self.conventions
                    .total(sheet.value(row, Field::Points), &place, self.contents);
            let total = total.or_else(|| totals.get(&work_of(row)).copied());
            let key = format!(
                "{}|{}|{due}",
                cells::caseless(&title),
                total.unwrap_or_default()
            );
            let assignment = *known.entry(key.clone()).or_insert_with(|| {
                let entry = AssignmentEntry {
                    key,
                    title: title_of(&title),
                    total,
                    due_date: self.conventions.day(due, &place, self.contents),
                    category: sheet.optional(row, Field::Category).as_deref().map(clip),
                    classes: None,
                    is_uncounted: is_among("false | no | 0", sheet.value(row, Field::Counted)),
                };
                self.contents.assignments.push(entry);
                self.contents.assignments.len() - 1
            });
            let classes = self.contents.assignments[assignment]
                .classes
                .get_or_insert_default();
            classes.insert(self.contents.seats[seat].class);

            match *scored.entry((seat, assignment)).or_insert(row.line) {
                first if first == row.line => {
                    let feedback = sheet.value(row, Field::Feedback);
                    self.add_grade((row, seat), assignment, score, feedback);
                }
                first => {
                    let reason = format!("Row {first} is about the same student and assignment.");
                    self.contents.skip(place, reason);
                }
            }
        }
    }

    fn add_grade(&mut self, (row, seat): Seated, assignment: usize, text: &str, feedback: &str) {
        if cells::is_blank(text) {
            return;
        }
        let place = self.sheet.place(row);
        let score_type = self.sheet.value(row, Field::ScoreType).to_lowercase();
        let score = match self.conventions.score(text, &place, self.contents) {
            Ok(Score::Points(number)) if score_type.starts_with("percent") => {
                Score::Percent(number)
            }
            Ok(score) => score,
            Err(fault) => return self.skip_score(place, assignment, text, fault),
        };
        let entry = &self.contents.assignments[assignment];
        let class = self.contents.seats[seat].class;
        if entry
            .classes
            .as_ref()
            .is_some_and(|it| !it.contains(&class))
        {
            return self.skip_score(place, assignment, text, "is for another class's work");
        }
        if feedback.chars().count() > PROSE {
            let words = format!("feedback of over {PROSE} characters was left out");
            self.contents.warn(format!("{place}: {words}."));
        }
        let is_kept = |text: &&str| !cells::is_blank(text) && text.chars().count() <= PROSE;
        self.contents.grades.push(GradeEntry {
            place,
            seat,
            assignment,
            score,
            feedback: Some(feedback).filter(is_kept).map(String::from),
        });
    }

    fn skip_score(&mut self, place: Place, assignment: usize, text: &str, fault: impl ToString) {
        let (title, text) = (&self.contents.assignments[assignment].title, clip(text));
        let reason = format!("“{text}” for {title} {}.", fault.to_string());
        self.contents.skip(place, reason);
    }

    /// A column of 17/20 and 12/20 says that the work is out of 20.
    fn take_totals_from_fractions(&mut self) {
        let mut totals = vec![BTreeSet::new(); self.contents.assignments.len()];
        for grade in &self.contents.grades {
            if let Score::OutOf(_, total) = grade.score {
                totals[grade.assignment].insert(scores::rounded(total));
            }
        }
        for (assignment, totals) in self.contents.assignments.iter_mut().zip(totals) {
            let shared = totals.first().filter(|_| totals.len() == 1);
            assignment.total = assignment.total.or(shared.copied());
        }
    }

    fn warn_of_rounding(&mut self) {
        let is_long = |it: &&GradeEntry| matches!(it.score, Score::Points(it) if it.scale() > 2);
        if let Some(GradeEntry { place, .. }) = self.contents.grades.iter().find(is_long) {
            let warning = format!("{place}: scores such as this one are rounded to two decimals.");
            self.contents.warn(warning);
        }
    }
}

fn title_of(text: &str) -> String {
    cells::single_line(text).chars().take(LINE).collect()
}
