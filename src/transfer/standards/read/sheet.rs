//! Reads a sheet of standards that has headings.

use std::collections::{BTreeSet, HashMap};

use super::drafts::{Draft, Drafts};
use super::headings::{Role, role_of};
use super::{Listing, codes};
use crate::base::checks::{ITEM, clip};
use crate::base::text::caseless;
use crate::transfer::import::files::Row;
use crate::transfer::import::values::cells;
use crate::transfer::standards::refusal::Refusal;
use crate::transfer::standards::text::{cut, filled, paragraphs, rows_under};

/// The most columns that are read for one purpose, such as strands.
const MAX_ALIKE: usize = 5;

/// The standards that stand for the values of a column such as Strand.
#[derive(Default)]
pub struct Strands(HashMap<(Option<usize>, String), usize>);

impl Strands {
    /// Finds or adds each strand under the one before it, and gives the last.
    pub fn path(
        &mut self,
        drafts: &mut Drafts,
        names: &[&str],
        member: &Draft,
    ) -> Result<Option<usize>, Refusal> {
        let mut parent = None;
        for name in names {
            let key = (parent, compared(name));
            let index = match self.0.get(&key) {
                Some(index) => *index,
                None => drafts.push(Draft {
                    parent,
                    rank: member.rank,
                    ..Draft::from_line(member.at.clone(), name)
                })?,
            };
            self.0.insert(key, index);
            parent = Some(index);
        }
        Ok(parent)
    }
}

struct Columns {
    key: Option<usize>,
    code: Option<usize>,
    name: Option<usize>,
    descriptions: Vec<usize>,
    parent: Option<usize>,
    strands: Vec<usize>,
    grade: Option<usize>,
    subject: Option<usize>,
}

impl Columns {
    fn of(header: &Row, rows: &[&Row]) -> Self {
        let roles = Vec::from_iter(header.cells.iter().map(|it| role_of(it)));
        let all = |role| {
            let columns = (0..roles.len()).filter(|it| roles[*it] == Some(role));
            Vec::from_iter(columns.take(MAX_ALIKE))
        };
        let first = |role| all(role).first().copied();
        let holds_codes = |column: &usize| {
            let values = rows.iter().map(|row| row.cell(*column));
            let values = Vec::from_iter(values.filter(|it| !it.is_empty()).take(100));
            values.iter().filter(|it| codes::is_code(it)).count() * 2 > values.len()
        };
        // A column headed Standard may hold the code, with the statement under Description.
        let mut wording = [all(Role::Name), all(Role::Description)].concat();
        let coded = wording.iter().copied().find(holds_codes);
        let code = first(Role::Code).or(coded.filter(|_| wording.len() > 1));
        wording.retain(|it| Some(*it) != code);

        let ids = all(Role::Id);
        let coded_id = ids.iter().copied().find(holds_codes);
        let code = code.or(coded_id).or(ids.first().copied());
        Self {
            key: ids.into_iter().find(|it| Some(*it) != code),
            code,
            name: wording.first().copied(),
            descriptions: wording.into_iter().skip(1).collect(),
            parent: first(Role::Parent),
            strands: all(Role::Strand),
            grade: first(Role::Grade),
            subject: first(Role::Subject),
        }
    }

    fn uses(&self, column: usize) -> bool {
        let single = [
            self.key,
            self.code,
            self.name,
            self.parent,
            self.grade,
            self.subject,
        ];
        single.contains(&Some(column))
            || self.descriptions.contains(&column)
            || self.strands.contains(&column)
    }

    /// `None` for a row that gives no standard, such as one with only a strand.
    fn draft(&self, row: &Row) -> Option<Draft> {
        let at = format!("row {}", row.line);
        let descriptions = self.descriptions.iter().map(|it| filled(row.cell(*it)));
        let mut description = descriptions.fold(None, paragraphs);
        let name = value(row, self.name).or_else(|| description.take());
        let draft = match (value(row, self.code), name) {
            (None, None) => return None,
            (None, Some(name)) => Draft::from_line(at, &name),
            // A heading in a merged cell lands in the first column.
            (Some(text), None) if !codes::is_code(&text) => Draft::from_line(at, &text),
            (code, name) => Draft {
                code,
                ..Draft::new(at, &name.unwrap_or_default())
            },
        };
        Some(Draft {
            // A row's number identifies nothing once a row is added above it.
            key: value(row, self.key).filter(|it| !cells::is_number(it)),
            description,
            rank: i64::try_from(row.line).unwrap_or(i64::MAX),
            ..draft
        })
    }
}

/// Only the start is compared, since one huge cell may stand for thousands of rows.
fn compared(text: &str) -> String {
    caseless(&cut(text, ITEM).0)
}

fn value(row: &Row, column: Option<usize>) -> Option<String> {
    filled(row.cell(column?))
}

/// Each row's strands. Where no strand is written twice running, as with merged cells, an empty
/// cell means the one above.
fn strands_of<'a>(rows: &[&'a Row], columns: &[usize]) -> Vec<Vec<&'a str>> {
    let repeats = |column: &usize| {
        let is_same = |it: &[&Row]| it[0].cell(*column) == it[1].cell(*column);
        let mut pairs = rows.windows(2);
        pairs.any(|it| is_same(it) && !it[0].cell(*column).is_empty())
    };
    let repeating = Vec::from_iter(columns.iter().map(repeats));
    let mut current = vec![""; columns.len()];
    let paths = rows.iter().map(|row| {
        for (place, column) in columns.iter().enumerate() {
            let text = row.cell(*column);
            if text != current[place] && (repeating[place] || !text.is_empty()) {
                current[place..].fill("");
                current[place] = text;
            }
        }
        Vec::from_iter(current.iter().copied().filter(|it| !cells::is_blank(it)))
    });
    paths.collect()
}

pub fn read(header: &Row, all: &[Row], listing: &mut Listing) -> Result<Drafts, Refusal> {
    let mut above = all.iter().take_while(|it| it.line < header.line);
    listing.title = above
        .find_map(|it| it.filled().next())
        .unwrap_or_default()
        .into();
    let rows = rows_under(header, all);
    let mut columns = Columns::of(header, &rows);
    note_columns(header, &rows, &mut columns, listing)?;

    let mut drafts = Drafts::default();
    let (mut sources, mut unread) = (Vec::new(), Vec::new());
    for (place, row) in rows.iter().enumerate() {
        let Some(mut draft) = columns.draft(row) else {
            continue;
        };
        if !draft.add_grades(&value(row, columns.grade).unwrap_or_default()) {
            unread.push(draft.at.clone());
        }
        drafts.push(draft)?;
        sources.push(place);
    }
    listing.warn_of(
        &unread,
        "Some grade levels were not understood, and are left out",
    );

    let known = Known::of(
        &drafts,
        sources.iter().map(|it| value(rows[*it], columns.key)),
    );
    let (paths, mut strands) = (strands_of(&rows, &columns.strands), Strands::default());
    for (index, place) in sources.into_iter().enumerate() {
        let member = Draft {
            rank: drafts.all[index].rank,
            ..Draft::new(drafts.all[index].at.clone(), "")
        };
        drafts.all[index].parent = match value(rows[place], columns.parent) {
            Some(parent) => match known.find(&parent, index) {
                Some(found) => Some(found),
                None if codes::is_code(&parent) || cells::is_number(&parent) => {
                    let (at, parent) = (member.at, clip(&parent));
                    return Err(Refusal::NoParent { at, parent });
                }
                None => strands.path(&mut drafts, &[&parent], &member)?,
            },
            None => match known.strand(&paths[place], index) {
                Some(found) => Some(found).filter(|it| *it != index),
                None => strands.path(&mut drafts, &paths[place], &member)?,
            },
        };
    }
    if columns.parent.is_none() {
        if columns.strands.is_empty() {
            drafts.nest_under_headings();
        }
        drafts.nest_by_codes();
    }
    Ok(drafts)
}

/// Warns of unused columns, and takes the subject. Several subjects become the top of the outline.
fn note_columns(
    header: &Row,
    rows: &[&Row],
    columns: &mut Columns,
    listing: &mut Listing,
) -> Result<(), Refusal> {
    // An unquoted comma in a statement shifts the cells after it.
    let is_shifted = |it: &&&Row| header.width > 0 && it.cells.len() > header.width;
    if let Some(row) = rows.iter().find(is_shifted) {
        return Err(Refusal::BadValue {
            line: row.line,
            value: clip(row.cell(row.cells.len() - 1)),
            expected: "under any heading. If a statement has a comma, put it in quotation marks",
        });
    }
    let unused = (0..header.cells.len()).filter(|it| !columns.uses(*it));
    let unused = unused.filter_map(|it| filled(&clip(header.cell(it))));
    listing.warn_of(&Vec::from_iter(unused), "These columns are not used");
    let mut subjects = BTreeSet::from_iter(rows.iter().filter_map(|it| value(it, columns.subject)));
    match subjects.len() {
        0 | 1 => listing.subject = subjects.pop_first().as_deref().map(clip),
        _ => {
            columns.strands =
                Vec::from_iter(columns.subject.into_iter().chain(columns.strands.clone()))
        }
    }
    Ok(())
}

/// The rows that a cell can name, by their ids, their codes and their statements.
struct Known([HashMap<String, Vec<usize>>; 3]);

impl Known {
    fn of(drafts: &Drafts, ids: impl Iterator<Item = Option<String>>) -> Self {
        let mut maps: [HashMap<String, Vec<usize>>; 3] = Default::default();
        for (index, (draft, id)) in drafts.all.iter().zip(ids).enumerate() {
            let texts = [id.as_ref(), draft.code.as_ref(), Some(&draft.name)];
            for (map, text) in maps.iter_mut().zip(texts) {
                if let Some(text) = text {
                    map.entry(compared(text)).or_default().push(index);
                }
            }
        }
        Self(maps)
    }

    /// Of several rows, the nearest above the one that asks.
    fn find(&self, text: &str, asking: usize) -> Option<usize> {
        let text = compared(text);
        let found = self.0.iter().find_map(|map| map.get(&text))?;
        let above = found.partition_point(|it| *it < asking);
        found.get(above.saturating_sub(1)).copied()
    }

    /// A strand may have a row of its own. A plain number, as under Unit, names no row.
    fn strand(&self, path: &[&str], asking: usize) -> Option<usize> {
        match path {
            [only] if !cells::is_number(only) => self.find(only, asking),
            _ => None,
        }
    }
}
