//! Reads one table: a roster, with or without scores.

use super::header::{self, Header};
use super::sheet::Sheet;
use super::{columns, headerless, recognise, roll, work};
use crate::checks::clip;
use crate::import::contents::Layout;
use crate::import::files::Table;
use crate::import::limits::{Budget, MAX_SCORES};
use crate::import::sources::tables::PLAIN;
use crate::import::sources::{Field, Headings};
use crate::import::{Choices, Contents, DecimalMark, ImportError};

pub const WINDOWS_1252: &str =
    "was read as Windows-1252 text. Check that accented names look right.";

pub fn read(
    tables: &[Table],
    choices: &Choices,
    budget: &mut Budget,
) -> Result<Contents, ImportError> {
    let headings = PLAIN.headings();
    let is_filled = |it: &&Table| it.delimiters().iter().any(|by| !it.preview(*by).is_empty());
    let filled: Vec<&Table> = tables.iter().filter(is_filled).collect();
    // One that shows no row may still have a fault to name.
    let table = choose(&filled, choices, &headings)?.or(tables.first());
    let table = table.ok_or(ImportError::Empty)?;

    let mut contents = Contents::default();
    if filled.len() > 1 {
        let name = clip(&table.name);
        contents.warn(format!(
            "Of {} sheets or files, only “{name}” is read.",
            filled.len()
        ));
    }
    if table.assumed_windows_1252 {
        contents.warn(format!("The file {WINDOWS_1252}"));
    }
    let (mut sheet, delimiter) = match find_header(table, choices, &headings) {
        Some(header) => (
            under(&header, table, budget, &mut contents)?,
            header.delimiter,
        ),
        None => headerless::read(table, choices, budget, &mut contents)?,
    };
    columns::mark_scores(&mut sheet);
    columns::follow(&mut sheet, choices);

    contents.source = sheet.source.name;
    contents.layout = Some(Layout {
        sheets: filled.iter().map(|it| it.name.clone()).collect(),
        sheet: table.name.clone(),
        header_row: sheet.header.line,
        columns: columns::describe(&sheet),
    });
    if !sheet.columns.has_names() {
        contents.questions.needs_name_column = true;
        return Ok(contents);
    }
    if !sheet.has(Field::Name) && sheet.has(Field::GivenName) != sheet.has(Field::FamilyName) {
        contents
            .warn("Only one of First name and Last name was found, so names may be incomplete.");
    }
    let score_columns = sheet.columns.all(Field::Scores);
    if score_columns.flat_map(|it| sheet.values_in(it)).count() > MAX_SCORES {
        return Err(ImportError::TooManyScores);
    }
    let seated = roll::read(&sheet, &mut contents)?;
    // Where commas part the cells, they seldom mark decimals.
    let usual_mark = (delimiter == ',' || table.is_workbook()).then_some(DecimalMark::Point);
    work::read(&sheet, &seated, choices, usual_mark, &mut contents);
    Ok(contents)
}

/// The chosen one, or else the first with a column of names.
fn choose<'a>(
    tables: &[&'a Table],
    choices: &Choices,
    headings: &Headings,
) -> Result<Option<&'a Table>, ImportError> {
    if let Some(name) = &choices.sheet {
        let chosen = tables.iter().find(|table| table.name == *name);
        let missing = || ImportError::NoSuchSheet(clip(name));
        return Ok(Some(chosen.ok_or_else(missing)?));
    }
    let has_names =
        |it: &&&Table| header::find(it, headings).is_some_and(|it| it.columns.has_names());
    Ok(tables.iter().find(has_names).or(tables.first()).copied())
}

fn find_header(table: &Table, choices: &Choices, headings: &Headings) -> Option<Header> {
    if let Some(line) = choices.header_row {
        return header::best(header::candidates(table, headings).filter(|it| it.row.line == line));
    }
    match header::find(table, headings) {
        Some(found) if found.columns.has_names() => Some(found),
        found => recognise::header_by_shape(table, headings).or(found),
    }
}

fn under(
    header: &Header,
    table: &Table,
    budget: &mut Budget,
    contents: &mut Contents,
) -> Result<Sheet, ImportError> {
    let source = recognise::source_of(header);
    let (mut sheet, above) = header.split(table, &source.headings(), budget)?;
    sheet.source = source;
    recognise::name_first_columns(source, &mut sheet.columns);
    recognise::take_lines_above(&mut sheet, &above, contents);
    if !source.has_row_per_score {
        recognise::take_work_rows(&mut sheet);
    }
    if sheet.rows.is_empty() {
        return Err(ImportError::NoStudents);
    }
    header::align(&mut sheet, header.delimiter, contents);
    Ok(sheet)
}
