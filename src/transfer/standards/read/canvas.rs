//! Reads a Canvas outcomes CSV.

use std::collections::HashSet;

use super::drafts::{Draft, Drafts};
use super::{Listing, canvas_scale, codes};
use crate::base::checks::clip;
use crate::transfer::import::files::Row;
use crate::transfer::standards::refusal::Refusal;
use crate::transfer::standards::text::{column, filled, rows_under, without_markup};

pub fn is_header(row: &Row) -> bool {
    column(row, "vendorguid").is_some() && column(row, "objecttype").is_some()
}

/// A column that the file may lack.
#[derive(Clone, Copy)]
pub struct Column(pub Option<usize>);

impl Column {
    pub fn of(self, row: &Row) -> &str {
        self.0.map_or("", |it| row.cell(it))
    }
}

pub fn read(header: &Row, rows: &[Row], listing: &mut Listing) -> Result<Drafts, Refusal> {
    let named = |heading| Column(column(header, heading));
    let [guid, kind, state, parent_guids] =
        ["vendorguid", "objecttype", "workflowstate", "parentguids"].map(named);
    let wording = ["title", "description", "displayname"].map(named);

    let (mut drafts, mut deleted) = (Drafts::default(), HashSet::new());
    let (mut kept, mut outcomes) = (Vec::new(), Vec::new());
    for row in rows_under(header, rows) {
        let at = format!("row {}", row.line);
        let is_outcome = kind.of(row).eq_ignore_ascii_case("outcome");
        if !is_outcome && !kind.of(row).eq_ignore_ascii_case("group") {
            return Err(Refusal::BadValue {
                line: row.line,
                value: clip(kind.of(row)),
                expected: "an object_type. Use outcome or group",
            });
        }
        if guid.of(row).is_empty() {
            let what = "vendor_guid";
            return Err(Refusal::Missing { what, at });
        }
        if state.of(row).eq_ignore_ascii_case("deleted") {
            deleted.insert(guid.of(row));
            continue;
        }
        drafts.push(Draft {
            key: Some(guid.of(row).into()),
            ..worded(at, wording.map(|it| it.of(row)))
        })?;
        kept.push(row);
        outcomes.extend(is_outcome.then_some(row));
    }

    let indexes = drafts.by_key()?;
    let (mut parents, mut orphans) = (Vec::new(), Vec::new());
    for (row, draft) in kept.iter().zip(&drafts.all) {
        let mut found = Vec::new();
        for parent in parent_guids.of(row).split_whitespace() {
            match indexes.get(parent) {
                Some(index) => found.push(*index),
                None if deleted.contains(parent) => {}
                None => {
                    let (at, parent) = (draft.at.clone(), clip(parent));
                    return Err(Refusal::NoParent { at, parent });
                }
            }
        }
        if found.is_empty() && !parent_guids.of(row).is_empty() {
            orphans.push(draft.at.clone());
        }
        parents.push(found);
    }
    drafts.link(&parents, listing)?;
    let mut deleted = Vec::from_iter(deleted.into_iter().map(clip));
    deleted.sort();
    listing.warn_of(&deleted, "Entries that are marked as deleted are left out");
    listing.warn_of(&orphans, "Entries of a deleted group are put at the top");
    canvas_scale::read(header, &outcomes, listing)?;
    Ok(drafts)
}

/// Canvas has no field for a code. Schools put it in the title, or else in the display name.
fn worded(at: String, [title, description, display_name]: [&str; 3]) -> Draft {
    let description = filled(&without_markup(description));
    let statement = description.clone().or_else(|| filled(display_name));
    if let Some(statement) = statement.filter(|_| codes::is_code(title)) {
        return Draft {
            code: Some(title.into()),
            ..Draft::new(at, &statement)
        };
    }
    let draft = Draft::from_line(at, title);
    let shown_code = codes::is_code(display_name).then(|| display_name.into());
    Draft {
        code: draft.code.or(shown_code),
        description,
        ..draft
    }
}
