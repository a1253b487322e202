//! CSV that a spreadsheet opens safely and the importer reads back. The screens write the same
//! shapes in `frontend/src/lib/csv.ts` and `domain/gradebook/gradesTable.ts`.

use std::fs::File;
use std::io::{self, Write};

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use crate::records::classes::gradebook::GradeMark;
use crate::records::classes::roster::FinalMark;

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// One class, with its assignments in order.
pub struct GradebookSheet {
    pub class: String,
    pub by_standards: bool,
    pub work: Vec<SheetWork>,
    pub students: Vec<SheetStudent>,
}

pub struct SheetWork {
    pub title: String,
    pub total: Decimal,
    pub due_date: NaiveDate,
    pub category: String,
}

pub struct SheetStudent {
    pub name: String,
    pub sis_id: Option<String>,
    /// The percentage and the letter.
    pub current: Option<(Decimal, String)>,
    /// It stands in place of them.
    pub mark: Option<FinalMark>,
    /// One for each assignment.
    pub grades: Vec<(Option<Decimal>, Option<GradeMark>)>,
}

impl GradebookSheet {
    pub fn to_csv(&self) -> anyhow::Result<Vec<u8>> {
        let row = |first: [&str; 5], cell: fn(&SheetWork) -> String| {
            let cells = first
                .into_iter()
                .map(String::from)
                .chain(self.work.iter().map(cell));
            Vec::from_iter(cells.map(|cell| text(&cell)))
        };
        let headings = [
            "Student",
            "School ID",
            "Class",
            "Current Grade (%)",
            "Letter",
        ];
        let above = [
            row(headings, |it| {
                format!("{} (out of {})", it.title, it.total.normalize())
            }),
            row(["Due date", "", "", "", ""], |it| it.due_date.to_string()),
            row(["Category", "", "", "", ""], |it| it.category.clone()),
        ];
        csv(above
            .into_iter()
            .chain(self.students.iter().map(|it| self.row_of(it))))
    }

    fn row_of(&self, student: &SheetStudent) -> Vec<String> {
        let (percent, letter) = match (student.mark, &student.current) {
            (Some(mark), _) => (mark.to_string(), String::new()),
            (None, Some((percent, letter))) => (percent.to_string(), text(letter)),
            (None, None) if self.by_standards => ("By standards".into(), String::new()),
            (None, None) => ("N/A".into(), String::new()),
        };
        let id = text(student.sis_id.as_deref().unwrap_or_default());
        let scores = student.grades.iter().map(|grade| match grade {
            (_, Some(GradeMark::Excused)) => "Excused".into(),
            (Some(score), _) => score.normalize().to_string(),
            (None, Some(GradeMark::Missing)) => "Missing".into(),
            (None, None) => String::new(),
        });
        let first = [text(&student.name), id, text(&self.class), percent, letter];
        first.into_iter().chain(scores).collect()
    }
}

/// Writes JSON objects with the same fields as CSV, one to a row. Nested values stay JSON.
pub struct ObjectsCsv {
    writer: csv::Writer<File>,
    has_headings: bool,
}

impl ObjectsCsv {
    pub fn begin(file: File) -> io::Result<Self> {
        Ok(Self {
            writer: writer(file)?,
            has_headings: false,
        })
    }

    pub fn add(&mut self, list: &RawValue) -> anyhow::Result<()> {
        let cell = |value: &Value| match value {
            Value::Null => String::new(),
            Value::String(string) => text(string),
            other => other.to_string(),
        };
        for object in serde_json::from_str::<Vec<&RawValue>>(list.get())? {
            let fields: Map<String, Value> = serde_json::from_str(object.get())?;
            if !std::mem::replace(&mut self.has_headings, true) {
                self.writer.write_record(fields.keys())?;
            }
            self.writer.write_record(fields.values().map(cell))?;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<File> {
        self.writer.into_inner().map_err(|error| error.into_error())
    }
}

fn writer<W: Write>(mut out: W) -> io::Result<csv::Writer<W>> {
    out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    Ok(csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(out))
}

pub fn csv(rows: impl Iterator<Item = Vec<String>>) -> anyhow::Result<Vec<u8>> {
    let mut writer = writer(Vec::new())?;
    for row in rows {
        writer.write_record(row)?;
    }
    Ok(writer.into_inner()?)
}

/// Keeps a spreadsheet from running the text as a formula, or turning it into a number or a date.
pub fn text(cell: &str) -> String {
    let bare = cell.trim_start_matches('\'');
    let looks_numeric = cell
        .trim_start_matches('.')
        .starts_with(|it: char| it.is_ascii_digit())
        && cell
            .chars()
            .all(|it| it.is_ascii_digit() || "./:eE-".contains(it));
    if bare.starts_with(['\t', '\r']) || bare.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else if looks_numeric && !(cell.len() == 10 && cell.parse::<NaiveDate>().is_ok()) {
        format!("=\"{cell}\"")
    } else {
        cell.into()
    }
}
