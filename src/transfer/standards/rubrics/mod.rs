//! Turns a file into rubrics that are ready to be saved.

mod canvas;
mod grid;
mod levels;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::read::is_outcomes_header;
use super::refusal::Refusal;
use super::text::{cut, find_header, paragraphs};
use crate::base::checks::{Checks, LINE, clip};
use crate::base::error::ApiError;
use crate::base::text::single_line;
use crate::records::standards::{Criteria, Criterion, Rating, Rubric, RubricScoring};
use crate::transfer::import::File;
use crate::transfer::import::files::{self, Table};
use crate::transfer::import::limits::Budget;
pub use canvas::is_header as is_canvas_header;

const MAX_RUBRICS: usize = 100;
const MAX_WARNINGS: usize = 20;
const UNTITLED: &str = "Rubric";

#[derive(Default, Serialize, ToSchema)]
pub struct ReadRubrics {
    pub rubrics: Vec<Rubric>,
    pub warnings: Vec<String>,
}

pub fn read(file: &File) -> Result<ReadRubrics, Refusal> {
    let budget = &mut Budget::default();
    let tables = files::tables(std::slice::from_ref(file), budget)?;
    let mut found = ReadRubrics::default();
    for table in &tables {
        let title = match tables.len() {
            1 => file.name.rsplit_once('.').map_or(&*file.name, |it| it.0),
            _ => &table.name,
        };
        match found.add_table(table, title, budget) {
            Err(Refusal::NoRubric) => found.warn(format!("{} has no rubric.", clip(&table.name))),
            outcome => outcome?,
        }
    }
    match found.rubrics.is_empty() {
        true => Err(Refusal::NoRubric),
        false => Ok(found),
    }
}

impl ReadRubrics {
    fn add_table(
        &mut self,
        table: &Table,
        title: &str,
        budget: &mut Budget,
    ) -> Result<(), Refusal> {
        if find_header(table, is_outcomes_header).is_some() {
            return Err(Refusal::StandardsNotRubrics);
        }
        self.warnings.extend(table.encoding_warning("The file"));
        match find_header(table, canvas::is_header) {
            Some((delimiter, header)) => {
                canvas::read(&header, &table.take_rows(delimiter, budget)?, self)
            }
            None => grid::read(
                table.take_rows(grid::delimiter_of(table), budget)?,
                title,
                self,
            ),
        }
    }

    fn warn(&mut self, warning: String) {
        if self.warnings.len() < MAX_WARNINGS && !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Starts a rubric, and gives its index.
    fn start(&mut self, title: &str, scoring: RubricScoring) -> Result<usize, Refusal> {
        if self.rubrics.len() == MAX_RUBRICS {
            return Err(Refusal::TooManyRubrics(MAX_RUBRICS));
        }
        let title = Some(single_line(title)).filter(|it| !it.is_empty());
        self.rubrics.push(Rubric {
            title: cut(title.as_deref().unwrap_or(UNTITLED), LINE).0,
            scoring,
            criteria: Criteria::default(),
        });
        Ok(self.rubrics.len() - 1)
    }

    /// Adds a criterion to a rubric, unless the rubric could then not be saved.
    fn add(&mut self, rubric: usize, row: CriterionRow) -> Result<(), Refusal> {
        let line = row.line;
        if row.title.is_empty() {
            let (what, at) = ("criterion", format!("row {line}"));
            return Err(Refusal::Missing { what, at });
        }
        let (title, rest) = cut(&single_line(&row.title), LINE);
        let criterion = Criterion {
            id: Uuid::new_v4().to_string(),
            title,
            description: paragraphs(rest, row.description),
            standards: Default::default(),
            ratings: self.ordered(line, row.ratings),
        };
        let rubric = &mut self.rubrics[rubric];
        rubric.criteria = Criteria::new([rubric.criteria.all(), &[criterion]].concat());
        let mut checks = Checks::default();
        rubric.validate_criteria("criteria", &mut checks);
        checks
            .finish()
            .map_err(|error: ApiError| Refusal::BadRubric {
                line,
                problem: error.body().fields.into_values().collect(),
            })
    }

    /// From the most points down. A mark is stored as its points, so ratings with the same points
    /// become one.
    fn ordered(&mut self, line: usize, mut ratings: Vec<Rating>) -> Vec<Rating> {
        ratings.sort_by_key(|it| std::cmp::Reverse(it.points));
        let mut ordered: Vec<Rating> = Vec::new();
        for mut rating in ratings {
            let points = rating.points.round_dp(2);
            if points != rating.points {
                self.warn(format!(
                    "Row {line}: {} points became {points}.",
                    rating.points
                ));
            }
            rating.points = points;
            rating.name = match single_line(&rating.name) {
                name if name.is_empty() => points.to_string(),
                name => name,
            };
            if let Some(same) = ordered.pop_if(|it| it.points == points) {
                self.warn(format!(
                    "Row {line}: the ratings worth {points} were joined into one."
                ));
                rating.name = format!("{} / {}", same.name, rating.name);
                rating.description = paragraphs(same.description, rating.description);
            }
            let (name, rest) = cut(&rating.name, LINE);
            ordered.push(Rating {
                name,
                description: paragraphs(rest, rating.description),
                points,
            });
        }
        ordered
    }
}

/// A criterion as a reader finds it.
struct CriterionRow {
    line: usize,
    title: String,
    description: Option<String>,
    ratings: Vec<Rating>,
}
