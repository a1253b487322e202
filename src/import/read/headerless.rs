//! Reads a list with no header, telling its columns apart by what they hold.

use std::collections::BTreeSet;

use super::sheet::{Columns, Sheet};
use crate::import::files::{Row, Table};
use crate::import::limits::Budget;
use crate::import::sources::Field;
use crate::import::values::{cells, names};
use crate::import::{Choices, Contents, ImportError};

/// Gives the delimiter too.
pub fn read(
    table: &Table,
    choices: &Choices,
    budget: &mut Budget,
    contents: &mut Contents,
) -> Result<(Sheet, char), ImportError> {
    let delimiter = choose_delimiter(table);
    let mut rows = table.take_rows(delimiter, budget)?;
    if rows.is_empty() {
        return Err(ImportError::Empty);
    }
    for row in &mut rows {
        remove_list_marker(row);
        split_off_email(row);
    }
    if delimiter == ',' {
        rejoin_names(&mut rows);
    }

    let mut sheet = Sheet::of(rows);
    sheet.columns = guess_columns(&sheet).unwrap_or_default();
    if sheet.columns.has_names() && choices.columns.is_empty() {
        contents.warn(describe(&sheet.columns));
    }
    if choices.header_row.is_none() && has_unfamiliar_header(&sheet) {
        sheet.header = sheet.rows.remove(0);
    }
    Ok((sheet, delimiter))
}

/// The first delimiter that splits at least half of the rows, or else any row.
fn choose_delimiter(table: &Table) -> char {
    let best = table.delimiters().iter().min_by_key(|&&delimiter| {
        let preview = table.preview(delimiter);
        let split = preview.iter().filter(|row| row.width > 1).count();
        (split == 0, split * 2 < preview.len(), preview.is_empty())
    });
    best.copied().unwrap_or(',')
}

/// "1. Ann Lee" or "• Ann Lee".
fn remove_list_marker(row: &mut Row) {
    let Some((marker, rest)) = row.cell(0).split_once(' ') else {
        return;
    };
    let is_numbered = marker
        .strip_suffix(['.', ')'])
        .is_some_and(cells::is_number);
    if is_numbered || ["-", "*", "•"].contains(&marker) {
        row.cells[0] = rest.trim().to_owned();
    }
}

/// "Ann Lee <ann@example.org>", as copied from an address list.
fn split_off_email(row: &mut Row) {
    let Some((name, last_word)) = row.cells.last().and_then(|cell| cell.rsplit_once(' ')) else {
        return;
    };
    let email = last_word.trim_matches(['<', '>', '(', ')']);
    if cells::is_email(email) {
        let parts = [name.trim().to_owned(), email.to_owned()];
        row.cells.pop();
        row.cells.extend(parts);
    }
}

/// Puts back the commas of "Lee, Ann" and "Ann Lee, Jr.", which were taken for delimiters.
fn rejoin_names(rows: &mut [Row]) {
    let second_cells: Vec<&str> = rows.iter().map(|row| row.cell(1)).collect();
    let second_is_class = is_repetitive(&second_cells);

    for row in rows {
        let Some(start) = row.cells.iter().position(|cell| cells::is_words(cell)) else {
            continue;
        };
        let class_follows = second_is_class && row.cell(start).contains(' ');
        let mut wants_given_name = !class_follows && !row.cell(start).contains(',');
        loop {
            let next = row.cell(start + 1);
            if !names::is_suffix(next) {
                if !wants_given_name || !cells::is_words(next) {
                    break;
                }
                wants_given_name = false;
            }
            let part = row.cells.remove(start + 1);
            row.cells[start] = format!("{}, {part}", row.cells[start]);
        }
    }
}

fn guess_columns(sheet: &Sheet) -> Option<Columns> {
    let values: Vec<Vec<&str>> = (0..sheet.width())
        .map(|column| sheet.values_in(column).collect())
        .collect();
    let first_mostly = |test: fn(&str) -> bool| values.iter().position(|cells| mostly(cells, test));
    let name = first_mostly(cells::is_words)
        .or_else(|| first_mostly(|cell| cells::has_letter(cell) && cell.contains(' ')))?;

    let is_one_word = mostly(&values[name], |cell| !cell.contains([' ', ',']));
    let next_is_words = values
        .get(name + 1)
        .is_some_and(|next| mostly(next, cells::is_words));
    let mut columns = Columns::default();
    if is_one_word && next_is_words {
        columns.set(name, Some(Field::GivenName));
        columns.set(name + 1, Some(Field::FamilyName));
    } else {
        columns.set(name, Some(Field::Name));
    }

    for (column, cells) in values.iter().enumerate() {
        if columns.field_at(column).is_none() {
            let field = guess_field(cells).filter(|field| !columns.has(*field));
            columns.set(column, field);
        }
    }
    Some(columns)
}

fn guess_field(values: &[&str]) -> Option<Field> {
    if mostly(values, |cell| cell.contains('@')) {
        Some(Field::Email)
    } else if mostly(values, is_date_or_phone) {
        None
    } else if mostly(values, is_school_id) && !is_repetitive(values) {
        Some(Field::SisId)
    } else if mostly(values, is_class_name)
        || (is_repetitive(values) && mostly(values, cells::is_number))
    {
        Some(Field::Class)
    } else {
        None
    }
}

fn is_date_or_phone(cell: &str) -> bool {
    let groups = cell.split(|character: char| !character.is_ascii_digit());
    groups.filter(|group| !group.is_empty()).count() >= 3
}

fn is_school_id(cell: &str) -> bool {
    !cell.contains(' ') && cell.bytes().filter(u8::is_ascii_digit).count() >= 3
}

/// A single letter is more likely a gender or an initial.
fn is_class_name(cell: &str) -> bool {
    cells::has_letter(cell) && cell.chars().count() > 1
}

fn mostly(values: &[&str], test: fn(&str) -> bool) -> bool {
    let passing = values.iter().filter(|value| test(value)).count();
    passing > 0 && passing * 2 >= values.len()
}

/// Classes repeat down a list; names and IDs mostly do not.
fn is_repetitive(values: &[&str]) -> bool {
    let filled: Vec<_> = values.iter().filter(|value| !value.is_empty()).collect();
    let distinct: BTreeSet<_> = filled.iter().collect();
    !filled.is_empty() && distinct.len() * 2 <= filled.len()
}

/// A first row with a word where the others have emails or IDs is a header we do not know.
fn has_unfamiliar_header(sheet: &Sheet) -> bool {
    let Some(first) = sheet.rows.first() else {
        return false;
    };
    let values = [Field::SisId, Field::Email].map(|field| sheet.optional(first, field));
    values.iter().any(Option::is_some) && values.iter().flatten().all(|it| cells::is_words(it))
}

fn describe(columns: &Columns) -> String {
    let labels: Vec<_> = columns.iter().map(|(_, field)| field.label()).collect();
    format!(
        "No known headings were found, so each row was read as: {}. \
         A name with a comma was read as Last, First. If that is wrong, map the columns yourself.",
        labels.join(", ")
    )
}
