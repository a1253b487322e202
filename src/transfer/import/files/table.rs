//! One file or sheet as rows of tidied text.

use std::cell::Cell;

use super::decode::Decoded;
use super::delimited::Delimited;
use crate::transfer::import::ImportError;
use crate::transfer::import::limits::Budget;

/// How many rows are searched for the header and the delimiter.
const PREVIEW_ROWS: usize = 30;
/// The most bytes in the preview. It is read several times, so a huge line is cut short.
const PREVIEW_BYTES: usize = 1 << 20;
/// A placeholder delimiter for workbooks, whose cells are already separate.
const NO_DELIMITER: char = '\0';

#[derive(Clone, Default)]
pub struct Row {
    /// The line of the file on which the row starts, from 1.
    pub line: usize,
    /// The cells, without the empty ones at the end.
    pub cells: Vec<String>,
    /// The number of cells on a text file's line, including empty ones. Zero in a workbook.
    pub width: usize,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().map(String::as_str);
        cells.filter(|cell| !cell.is_empty())
    }
}

pub struct Table {
    pub name: String,
    guessed_encoding: Option<&'static str>,
    body: Body,
}

enum Body {
    /// Its delimiter is still to be chosen.
    Text(Delimited),
    /// A workbook's first rows, and all its rows. `take_rows` moves those out, as a copy would
    /// double the memory.
    Cells(Vec<Row>, Cell<Vec<Row>>),
}

impl Table {
    pub(super) fn of_text(name: &str, decoded: Decoded) -> Self {
        Self {
            name: name.into(),
            guessed_encoding: decoded.guessed_encoding,
            body: Body::Text(Delimited::new(decoded.text)),
        }
    }

    pub(super) fn of_cells(name: String, rows: Vec<Row>) -> Self {
        Self {
            name,
            guessed_encoding: None,
            body: Body::Cells(
                rows.iter().take(PREVIEW_ROWS).cloned().collect(),
                rows.into(),
            ),
        }
    }

    /// The file's name without its folder and extension.
    pub fn stem(&self) -> &str {
        let name = self.name.rsplit(['/', '\\']).next().unwrap_or(&self.name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// A warning if the encoding was guessed. `file` is the name to use in it.
    pub fn encoding_warning(&self, file: &str) -> Option<String> {
        let encoding = self.guessed_encoding?.replace("windows", "Windows");
        Some(format!(
            "{file} was read as {encoding} text. Check that accented names look right, \
             or else save it as CSV UTF-8."
        ))
    }

    /// The whole text, with its indentation. A workbook has none.
    pub fn text(&self) -> &str {
        match &self.body {
            Body::Text(delimited) => &delimited.text,
            Body::Cells(..) => "",
        }
    }

    pub fn is_workbook(&self) -> bool {
        matches!(self.body, Body::Cells(..))
    }

    pub fn delimiters(&self) -> &[char] {
        match &self.body {
            Body::Text(text) => &text.delimiters,
            Body::Cells(..) => &[NO_DELIMITER],
        }
    }

    /// The first rows, as far as they can be read with this delimiter.
    pub fn preview(&self, delimiter: char) -> Vec<Row> {
        match &self.body {
            Body::Text(text) => {
                let rows = text.rows_within(PREVIEW_BYTES, delimiter);
                rows.map_while(Result::ok).take(PREVIEW_ROWS).collect()
            }
            Body::Cells(first, _) => first.clone(),
        }
    }

    /// Every row that is not empty. Call it once.
    pub fn take_rows(&self, delimiter: char, budget: &mut Budget) -> Result<Vec<Row>, ImportError> {
        match &self.body {
            Body::Text(text) => {
                let mut counted = |row: Row| budget.spend_row(&row).map(|()| row);
                let rows = text.rows(delimiter);
                rows.map(|row| row.and_then(&mut counted)).collect()
            }
            Body::Cells(_, rows) => Ok(rows.take()),
        }
    }
}
