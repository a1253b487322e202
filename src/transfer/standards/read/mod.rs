//! Turns a file into a list of standards. Its format is told from its content.

mod canvas;
mod canvas_scale;
mod case;
mod codes;
mod drafts;
mod headings;
mod lines;
mod sheet;

use std::collections::BTreeSet;

use serde::Serialize;
use utoipa::ToSchema;

use super::refusal::Refusal;
use super::rubrics;
use super::text::{find_header, some_of};
use crate::base::checks::clip;
use crate::base::grading::MasteryRule;
use crate::records::standards::Scale;
use crate::records::standards::sets::Standard;
use crate::transfer::import::files::{self, Table};
use crate::transfer::import::limits::{Budget, MAX_FILE_BYTES};
use crate::transfer::import::{File, ImportError};
pub use canvas::is_header as is_outcomes_header;
use drafts::{Draft, Drafts};

const UNTITLED: &str = "Standards";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum StandardsFormat {
    /// One standard on each line.
    #[default]
    Text,
    Sheet,
    CanvasOutcomes,
    Case,
}

/// What a file holds.
#[derive(Default)]
pub struct Listing {
    pub format: StandardsFormat,
    pub title: String,
    pub subject: Option<String>,
    pub source_key: Option<String>,
    /// An outline. Each has a new id.
    pub standards: Vec<Standard>,
    pub scale: Option<Scale>,
    pub method: Option<MasteryRule>,
    pub warnings: Vec<String>,
}

impl Listing {
    /// The grade level, if the standards name only one.
    pub fn grade_level(&self) -> Option<String> {
        let named = self.standards.iter().flat_map(|it| &it.grade_levels);
        let mut levels = BTreeSet::from_iter(named);
        levels.pop_first().filter(|_| levels.is_empty()).cloned()
    }

    /// Adds a warning about some places in the file, if there are any.
    fn warn_of(&mut self, places: &[String], warning: &str) {
        if !places.is_empty() {
            self.warnings
                .push(format!("{warning}: {}.", some_of(places)));
        }
    }
}

pub fn read(file: &File) -> Result<Listing, Refusal> {
    if file.bytes.len() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge.into());
    }
    let mut listing = Listing::default();
    let drafts = match case::json_in(&file.bytes)? {
        Some(json) => case::read(&json, &mut listing)?,
        None => read_tables(file, &mut listing)?,
    };
    listing.standards = drafts.finish(&mut listing)?;
    let stem = file.name.rsplit_once('.').map_or(&*file.name, |it| it.0);
    let titles = [&listing.title, stem].map(|it| clip(it.trim()));
    let title = titles.into_iter().find(|it| !it.is_empty());
    listing.title = title.unwrap_or(UNTITLED.into());
    Ok(listing)
}

fn read_tables(file: &File, listing: &mut Listing) -> Result<Drafts, Refusal> {
    let budget = &mut Budget::default();
    let mut tables = files::tables(std::slice::from_ref(file), budget)?;
    if tables.len() > 1 {
        tables.retain(|it| !it.is_workbook() || !it.preview('\t').is_empty());
    }
    // A workbook often has a sheet of notes besides. Headings tell the standards from those.
    let has_headings =
        |it: &Table| find_header(it, canvas::is_header).is_some() || headings::find(it).is_some();
    if tables.iter().any(has_headings) {
        let others: Vec<Table>;
        (tables, others) = tables.into_iter().partition(has_headings);
        let names = Vec::from_iter(others.iter().map(|it| clip(&it.name)));
        listing.warn_of(&names, "Sheets without headings were left out");
    }
    if let [table] = &tables[..] {
        return read_table(table, budget, listing);
    }
    let mut all = Drafts::default();
    for table in &tables {
        let name = clip(&table.name);
        let sheet = all.push(Draft::new(format!("the sheet {name}"), &name))?;
        all.adopt(sheet, read_table(table, budget, listing)?)?;
    }
    listing.title.clear();
    Ok(all)
}

fn read_table(
    table: &Table,
    budget: &mut Budget,
    listing: &mut Listing,
) -> Result<Drafts, Refusal> {
    listing.warnings.extend(table.encoding_warning("The file"));
    if find_header(table, rubrics::is_canvas_header).is_some() {
        return Err(Refusal::RubricsNotStandards);
    }
    if let Some((delimiter, header)) = find_header(table, canvas::is_header) {
        listing.format = StandardsFormat::CanvasOutcomes;
        return canvas::read(&header, &table.take_rows(delimiter, budget)?, listing);
    }
    if let Some((delimiter, header)) = headings::find(table) {
        listing.format = StandardsFormat::Sheet;
        return sheet::read(&header, &table.take_rows(delimiter, budget)?, listing);
    }
    lines::read(table, budget, listing)
}
