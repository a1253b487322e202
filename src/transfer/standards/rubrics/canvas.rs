//! Reads a Canvas rubric CSV: a row for each criterion, and any number of rubrics.

use std::collections::HashMap;

use super::{CriterionRow, ReadRubrics};
use crate::base::checks::clip;
use crate::records::standards::{Rating, RubricScoring};
use crate::transfer::import::ImportError;
use crate::transfer::import::files::Row;
use crate::transfer::standards::refusal::Refusal;
use crate::transfer::standards::text::{column, filled, number, rows_under, without_markup};

pub fn is_header(row: &Row) -> bool {
    column(row, "rubricname").is_some() && column(row, "criterianame").is_some()
}

pub fn read(header: &Row, rows: &[Row], found: &mut ReadRubrics) -> Result<(), Refusal> {
    let first_rating = column(header, "ratingname").ok_or(ImportError::NoColumn("Rating Name"))?;
    let columns = [
        "rubricname",
        "criterianame",
        "criteriadescription",
        "criteriaenablerange",
    ]
    .map(|heading| column(header, heading));
    let (mut rubrics, mut title) = (HashMap::new(), "");
    for row in rows_under(header, rows) {
        let [rubric_name, name, description, range] =
            columns.map(|column| column.map_or("", |it| row.cell(it)));
        if !rubric_name.is_empty() {
            title = rubric_name;
        }
        let rubric = match rubrics.get(title) {
            Some(index) => *index,
            None => found.start(title, RubricScoring::Points)?,
        };
        rubrics.insert(title, rubric);
        if range.eq_ignore_ascii_case("true") {
            found.warn("Ranges of points are not kept. Each rating gives its most points.".into());
        }
        let criterion = CriterionRow {
            line: row.line,
            title: name.into(),
            description: filled(&without_markup(description)),
            ratings: ratings(row, first_rating)?,
        };
        found.add(rubric, criterion)?;
    }
    Ok(())
}

/// The headings repeat, so a rating's name, description and points are read by their position.
fn ratings(row: &Row, start: usize) -> Result<Vec<Rating>, Refusal> {
    let mut ratings = Vec::new();
    for first in (start..row.cells.len()).step_by(3) {
        let [name, description, points] = [0, 1, 2].map(|it| row.cell(first + it));
        if [name, description, points] == [""; 3] {
            continue;
        }
        if points.is_empty() {
            let at = format!("the rating “{}” on row {}", clip(name), row.line);
            let what = "number of points";
            return Err(Refusal::Missing { what, at });
        }
        ratings.push(Rating {
            name: name.into(),
            description: filled(&without_markup(description)),
            points: number(points).ok_or_else(|| Refusal::BadValue {
                line: row.line,
                value: clip(points),
                expected: "a number of points. Each rating has a name, a description and points",
            })?,
        });
    }
    Ok(ratings)
}
