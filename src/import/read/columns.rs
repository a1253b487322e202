//! Decides which columns hold scores, follows the person's own mapping, and describes the result.

use std::collections::HashMap;

use super::sheet::Sheet;
use super::titles::{self, Title};
use crate::checks::clip;
use crate::import::Choices;
use crate::import::contents::Column;
use crate::import::sources::Field;
use crate::import::sources::fields::{NOT_WORK, PRIVATE_WORDS, TOTALS, WORK_WORDS};
use crate::import::sources::headings::{ends_among, has_word, is_among};
use crate::import::values::cells;
use crate::import::values::scores::Score;

const EXAMPLES: usize = 3;
/// A column with larger numbers holds IDs or dates.
const USUAL_TOP_SCORE: u32 = 1_000;

pub fn mark_scores(sheet: &mut Sheet) {
    if sheet.has(Field::Score) {
        return;
    }
    let is_open = |column: &usize| match sheet.columns.field_at(*column) {
        // An assignment may well be called Notes.
        Some(field) => !Field::IDENTITY.contains(&field) && has_points(sheet, *column),
        None => !sheet.header.cell(*column).is_empty(),
    };
    let open: Vec<usize> = (0..sheet.header.cells.len()).filter(is_open).collect();
    if !sheet.source.score_suffixes.is_empty() {
        return mark_by_suffix(sheet, &open);
    }
    let found = match sheet.source.marks_its_work {
        true => Vec::from_iter(open.into_iter().filter(|it| is_marked(sheet, *it))),
        false => likely_scores(sheet, open),
    };
    for column in found {
        sheet.columns.set(column, Some(Field::Scores));
    }
}

fn has_points(sheet: &Sheet, column: usize) -> bool {
    Score::looks_like_one(sheet.about(column, Field::Points))
}

fn is_marked(sheet: &Sheet, column: usize) -> bool {
    let (source, heading) = (sheet.source, sheet.header.cell(column));
    has_points(sheet, column)
        || (source.has_only_work && !ends_among(TOTALS, heading))
        || Title::of(source, heading, false).total.is_some()
        || (source.numbers_its_titles && titles::without_number(heading).is_some())
}

/// Numbers alone might be lockers, so the sheet must show somewhere that it is a gradebook.
fn likely_scores(sheet: &Sheet, mut open: Vec<usize>) -> Vec<usize> {
    let title = |column| Title::of(sheet.source, sheet.header.cell(column), false).text;
    let is_named_as_work = |column| has_word(WORK_WORDS, title(column));
    let is_other = |column| {
        let is_private = has_word(PRIVATE_WORDS, title(column)) && !is_named_as_work(column);
        is_private || is_among(NOT_WORK, title(column)) || ends_among("ID", title(column))
    };
    open.retain(|&column| {
        let is_likely = holds_scores(sheet, column) && !is_other(column);
        !ends_among(TOTALS, title(column)) && (is_marked(sheet, column) || is_likely)
    });
    let is_gradebook = |&column: &usize| is_marked(sheet, column) || is_named_as_work(column);
    if !open.iter().any(is_gradebook) {
        open.clear();
    }
    open
}

fn holds_scores(sheet: &Sheet, column: usize) -> bool {
    let is_usual = |text: &&str| match Score::read(text, None) {
        Ok(Score::Points(points)) => points <= USUAL_TOP_SCORE.into(),
        _ => Score::looks_like_one(text),
    };
    let usual = sheet.values_in(column).filter(is_usual).count();
    usual > 0 && usual * 2 >= sheet.values_in(column).count()
}

fn mark_by_suffix(sheet: &mut Sheet, open: &[usize]) {
    let header = sheet.header.clone();
    let suffixed = open.iter().filter_map(|&column| {
        let (title, rank) = titles::suffix_of(sheet.source, header.cell(column))?;
        let has_prefix = Title::of(sheet.source, title, false).text != title;
        (has_prefix || !ends_among("total", title)).then_some((column, title, rank))
    });
    let suffixed: Vec<_> = suffixed.collect();
    let mut best = HashMap::new();
    for (_, title, rank) in &suffixed {
        let rank = rank.unwrap_or(usize::MAX);
        let known = best.entry(title).or_insert(rank);
        *known = rank.min(*known);
    }
    for (column, title, rank) in &suffixed {
        let field = match rank {
            Some(rank) => (best.get(title) == Some(rank)).then_some(Field::Scores),
            None => Some(Field::Feedback),
        };
        sheet.columns.set(*column, field);
    }
}

pub fn follow(sheet: &mut Sheet, choices: &Choices) {
    for column in 0..sheet.width() {
        if let Some(field) = choices.columns.get(&(column + 1).to_string()) {
            sheet
                .columns
                .set(column, Some(*field).filter(|it| *it != Field::Unused));
        }
    }
}

/// Leaves out those with neither a heading nor a value.
pub fn describe(sheet: &Sheet) -> Vec<Column> {
    let described = (0..sheet.width()).filter_map(|column| {
        let (heading, field) = (sheet.header.cell(column), sheet.columns.field_at(column));
        let is_shown = field.is_some() || !has_word(PRIVATE_WORDS, heading);
        let values = sheet.values_in(column).filter(|_| is_shown);
        let examples: Vec<String> = values.take(EXAMPLES).map(clip).collect();
        (!heading.is_empty() || !examples.is_empty()).then(|| Column {
            number: column + 1,
            heading: clip(&cells::single_line(heading)),
            examples,
            field: field.unwrap_or(Field::Unused),
        })
    });
    described.collect()
}
