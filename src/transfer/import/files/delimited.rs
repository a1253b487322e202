//! Splits text into rows and cells.
//!
//! The csv crate is not used because it accepts an unclosed quote, swallowing the rows after it.

use super::Row;
use crate::transfer::import::ImportError;
use crate::transfer::import::limits::{MAX_COLUMNS, check_cell};
use crate::transfer::import::values::cells;

/// Commas come last: they are the one delimiter that also turns up inside names.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

pub struct Delimited {
    pub text: String,
    first_line: usize,
    /// The delimiters that the text might use.
    pub delimiters: Vec<char>,
}

impl Delimited {
    pub fn new(text: String) -> Self {
        let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
        match declared_delimiter(first) {
            Some(delimiter) => Self {
                text: rest.into(),
                first_line: 2,
                delimiters: vec![delimiter],
            },
            None => Self {
                text,
                first_line: 1,
                delimiters: DELIMITERS.to_vec(),
            },
        }
    }

    /// The rows that are not empty. Nothing after an error can be trusted.
    pub fn rows(&self, delimiter: char) -> impl Iterator<Item = Result<Row, ImportError>> {
        self.rows_within(self.text.len(), delimiter)
    }

    /// Whether the text ends without a line break, in a row that has fewer cells than all the others.
    pub fn stops_within_a_row(&self) -> bool {
        let is_short = |delimiter: &char| {
            let mut widths = self
                .rows(*delimiter)
                .map_while(Result::ok)
                .map(|row| row.width);
            let first = widths.next().unwrap_or_default();
            let (narrowest, last) = widths.fold((first, first), |(least, last), width| {
                (least.min(last), width)
            });
            last < narrowest
        };
        !self.text.ends_with('\n') && self.delimiters.iter().any(is_short)
    }

    /// Like `rows`, for the first `bytes` of the text. The last row may be cut short.
    pub fn rows_within(
        &self,
        bytes: usize,
        delimiter: char,
    ) -> impl Iterator<Item = Result<Row, ImportError>> {
        let mut reader = Reader {
            rest: &self.text[..self.text.floor_char_boundary(bytes)],
            line: self.first_line,
            delimiter,
        };
        std::iter::from_fn(move || reader.next_row().transpose())
    }
}

/// Excel's `sep=;` line.
fn declared_delimiter(line: &str) -> Option<char> {
    let (key, value) = line.trim_start_matches('"').split_once('=')?;
    let delimiter = value.chars().next()?;
    (key.eq_ignore_ascii_case("sep") && DELIMITERS.contains(&delimiter)).then_some(delimiter)
}

struct Reader<'a> {
    rest: &'a str,
    line: usize,
    delimiter: char,
}

impl Reader<'_> {
    fn next_row(&mut self) -> Result<Option<Row>, ImportError> {
        while !self.rest.is_empty() {
            let past_blank_lines = self.rest.trim_start_matches('\n');
            self.line += self.rest.len() - past_blank_lines.len();
            self.rest = past_blank_lines;

            let row = self.read_row()?;
            if row.filled().next().is_some() {
                return Ok(Some(row));
            }
        }
        Ok(None)
    }

    fn read_row(&mut self) -> Result<Row, ImportError> {
        let line = self.line;
        let (mut cells, mut width) = (Vec::new(), 0);
        loop {
            let past_empty_cells = self.rest.trim_start_matches(self.delimiter);
            width += self.rest.len() - past_empty_cells.len();
            self.rest = past_empty_cells;
            let cell = cells::clean(&self.read_cell()?);
            if !cell.is_empty() {
                if width >= MAX_COLUMNS {
                    return Err(ImportError::TooManyColumns(line));
                }
                cells.resize(width, String::new());
                cells.push(cell);
            }
            width += 1;
            match self.rest.strip_prefix(self.delimiter) {
                Some(rest) => self.rest = rest,
                None => break,
            }
        }
        self.rest = self.rest.strip_prefix('\n').unwrap_or(self.rest);
        self.line += 1;
        cells.shrink_to_fit();
        Ok(Row { line, cells, width })
    }

    /// Stops before the delimiter or line end that closes the cell.
    fn read_cell(&mut self) -> Result<String, ImportError> {
        let ends = [self.delimiter, '\n'];
        let is_padding = |character: char| character.is_whitespace() && !ends.contains(&character);

        if let Some(opened) = self.rest.trim_start_matches(is_padding).strip_prefix('"') {
            let unclosed = ImportError::UnclosedQuote(self.line);
            let Some((quoted, after)) = split_at_closing_quote(opened) else {
                return Err(unclosed);
            };
            let after = after.trim_start_matches(is_padding);
            if after.is_empty() || after.starts_with(ends) {
                check_cell(quoted, self.line)?;
                self.line += quoted.matches('\n').count();
                self.rest = after;
                return Ok(quoted.replace("\"\"", "\""));
            }
            // Text follows the closing quote. That is fine in `"Bo" Lee`. But if the quoted part
            // holds a delimiter, the quote was never closed, and this one opens a later cell.
            if quoted.contains(ends) {
                return Err(unclosed);
            }
        }

        let end = self.rest.find(ends).unwrap_or(self.rest.len());
        let (cell, rest) = self.rest.split_at(end);
        check_cell(cell, self.line)?;
        self.rest = rest;
        Ok(cell.to_owned())
    }
}

fn split_at_closing_quote(text: &str) -> Option<(&str, &str)> {
    let mut from = 0;
    loop {
        let quote = from + text[from..].find('"')?;
        let after = &text[quote + 1..];
        if !after.starts_with('"') {
            return Some((&text[..quote], after));
        }
        from = quote + 2;
    }
}
