//! CSV that a spreadsheet opens safely and the importer reads back. The screens write the same
//! shapes in `frontend/src/lib/csv.ts` and `domain/gradesTable.ts`.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde_json::Value;

use crate::gradebook::GradeMark;

const BYTE_ORDER_MARK: &str = "\u{FEFF}";

/// One class, with its assignments in order.
pub struct GradebookSheet {
    pub class: String,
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
        let (percent, letter) = match &student.current {
            Some((percent, letter)) => (percent.to_string(), text(letter)),
            None => ("N/A".into(), String::new()),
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

/// A list of objects with the same fields. A list or an object within one stays JSON.
pub fn objects_csv(list: &Value) -> anyhow::Result<Vec<u8>> {
    let objects = Vec::from_iter(
        list.as_array()
            .into_iter()
            .flatten()
            .filter_map(Value::as_object),
    );
    let headings = objects.first().map(|first| first.keys().cloned().collect());
    let cell = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(string) => text(string),
        other => other.to_string(),
    };
    csv(headings
        .into_iter()
        .chain(objects.iter().map(|it| it.values().map(cell).collect())))
}

pub fn csv(rows: impl Iterator<Item = Vec<String>>) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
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
