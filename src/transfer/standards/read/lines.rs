//! Reads standards that have no headings: pasted lines, or a sheet's bare rows.

use super::drafts::{Draft, Drafts};
use super::{Listing, StandardsFormat, codes, headings};
use crate::transfer::import::files::{Row, Table};
use crate::transfer::import::limits::Budget;
use crate::transfer::import::values::cells;
use crate::transfer::standards::refusal::Refusal;
use crate::transfer::standards::text::filled;

const BULLETS: &str = "•◦▪▫■□●○‣·*-–—+➢✓☐\u{F0B7}\u{F0A7}";
const SPACES_A_TAB: usize = 8;

/// A list's mark. At one indentation, a later kind is under an earlier one.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Bullet {
    None,
    Number,
    Letter,
    Dot,
}

/// A list's numbers are no codes, since they change when a line is added.
fn bullet_of(word: &str) -> Option<Bullet> {
    let label = word.strip_suffix(['.', ')']).unwrap_or_default();
    let label = label.strip_prefix('(').unwrap_or(label);
    let is_one = |text: &str| text.chars().count() == 1;
    if cells::is_number(label) {
        Some(Bullet::Number)
    } else if is_one(label) && cells::has_letter(label) {
        Some(Bullet::Letter)
    } else if is_one(word) && (BULLETS.contains(word) || word == "o") {
        Some(Bullet::Dot)
    } else {
        // The heading of Markdown.
        word.chars().all(|it| it == '#').then_some(Bullet::None)
    }
}

/// The row's filled cells, without a leading bullet.
fn without_bullet(row: &Row) -> (Bullet, Vec<&str>) {
    let mut texts = Vec::from_iter(row.filled());
    let first = texts.first().copied().unwrap_or_default();
    let (word, rest) = first.split_once(char::is_whitespace).unwrap_or((first, ""));
    let (bullet, rest) = match bullet_of(word) {
        Some(bullet) => (bullet, rest),
        None => match first.strip_prefix(['•', '●', '▪']) {
            Some(rest) => (Bullet::Dot, rest),
            None => return (Bullet::None, texts),
        },
    };
    texts[0] = rest.trim_start();
    texts.retain(|it| !it.is_empty());
    (bullet, texts)
}

/// Which of several cells is a code. A plain number is one only if nothing else is.
fn code_among(texts: &[&str]) -> Option<usize> {
    let plain_number = texts.first().filter(|it| cells::is_number(it)).map(|_| 0);
    let found = texts.iter().take(4).position(|it| codes::is_code(it));
    found.or(plain_number).filter(|_| texts.len() > 1)
}

/// Sentences have commas and semicolons too, so those split cells only in text that shows it.
fn delimiter_of(table: &Table) -> char {
    let text = table.text();
    let splits_cells = |delimiter: &char| {
        let rows = table.preview(*delimiter);
        let split = Vec::from_iter(rows.iter().filter(|it| it.width > 1));
        let is_even = split.windows(2).all(|it| it[0].width == it[1].width);
        let is_exported = text.contains(&format!("{delimiter}\""))
            || text.contains(&format!("\"{delimiter}"))
            || !text.contains(&format!("{delimiter} "));
        let has_code = |row: &Row| row.filled().count() > 1 && row.filled().any(codes::is_code);
        match rows.iter().filter(|it| has_code(it)).count() * 2 > rows.len() {
            true => is_exported || (*delimiter != ',' && is_even),
            false => rows.len() > 1 && split.len() == rows.len() && is_even && is_exported,
        }
    };
    let has_tabs = table.preview('\t').iter().any(|it| it.filled().count() > 1);
    match table.delimiters() {
        [only] => *only,
        _ if has_tabs => '\t',
        all => all.iter().copied().find(splits_cells).unwrap_or('\t'),
    }
}

fn first_column(row: &Row) -> usize {
    row.cells.iter().take_while(|it| it.is_empty()).count()
}

/// The spaces at the start of each row's line.
fn spaces_before(text: &str, rows: &[Row]) -> Vec<usize> {
    let mut lines = text.split('\n').zip(1..);
    let spaces = rows.iter().map(|row| {
        let line = lines.find(|(_, number)| *number == row.line);
        let start = line.map_or("", |it| it.0).chars();
        let padding = start.take_while(|it| it.is_whitespace());
        padding.filter(|it| *it != '\t').count()
    });
    spaces.collect()
}

/// The draft that a row's cells give, and the strands that it names before its code.
fn draft_of<'a>(at: String, texts: &[&'a str]) -> (Draft, Vec<&'a str>) {
    let Some(place) = code_among(texts) else {
        let draft = Draft {
            description: filled(&texts[1..].join("\n")),
            ..Draft::from_line(at, texts[0])
        };
        return (draft, Vec::new());
    };
    let (strands, words) = match (&texts[..place], &texts[place + 1..]) {
        (before, []) => (&[][..], before),
        both => both,
    };
    let mut draft = Draft {
        code: Some(texts[place].into()),
        description: filled(&words[1..].join("\n")),
        ..Draft::new(at, words[0])
    };
    // A number before the code is a grade level or the row's number, and no strand.
    let strands = strands.iter().filter(|it| !cells::is_number(it));
    draft.description = draft.description.filter(|it| !cells::is_number(it));
    (draft, strands.copied().collect())
}

pub fn read(table: &Table, budget: &mut Budget, listing: &mut Listing) -> Result<Drafts, Refusal> {
    let delimiter = delimiter_of(table);
    let mut rows = table.take_rows(delimiter, budget)?;
    // Markdown's bold, as a chat or a notes program copies it.
    for cell in rows.iter_mut().flat_map(|it| &mut it.cells) {
        if cell.matches("**").count() == 2 {
            *cell = cell.replace("**", "");
        }
    }
    if rows.first().is_some_and(headings::is_lone_heading) {
        rows.remove(0);
    }
    let code_columns = rows.iter().filter_map(|row| {
        let texts = Vec::from_iter(row.filled());
        code_among(&texts).map(|_| first_column(row))
    });
    let code_columns = Vec::from_iter(code_columns);
    // With all the codes in one column, an empty first cell means no code, and no indentation.
    let is_table = !code_columns.is_empty() && code_columns.iter().all(|it| *it == code_columns[0]);
    let unit = match is_table || delimiter != '\t' {
        true => "row",
        false => "line",
    };
    if unit == "row" {
        listing.format = StandardsFormat::Sheet;
    }

    let (mut drafts, mut strands) = (Drafts::default(), super::sheet::Strands::default());
    let (mut above, mut joined) = (Vec::<((usize, Bullet), usize)>::new(), Vec::new());
    for (row, spaces) in rows.iter().zip(spaces_before(table.text(), &rows)) {
        let (bullet, texts) = without_bullet(row);
        if !texts.iter().any(|it| it.contains(char::is_alphanumeric)) {
            continue;
        }
        let (mut draft, names) = draft_of(format!("{unit} {}", row.line), &texts);
        if completes(&mut drafts, &mut draft) {
            continue;
        }
        let is_continued = bullet == Bullet::None && unit == "line";
        if is_continued && continues(&mut drafts, &draft) {
            joined.push(draft.at);
            continue;
        }
        let column = match is_table {
            true => first_column(row).min(code_columns[0]),
            false => first_column(row),
        };
        let indent = (column * SPACES_A_TAB + spaces, bullet);
        while above.pop_if(|(other, _)| *other >= indent).is_some() {}
        let strand = strands.path(&mut drafts, &names, &draft)?;
        draft.parent = strand.or(above.last().map(|it| it.1));
        above.push((indent, drafts.push(draft)?));
    }
    listing.warn_of(
        &joined,
        "Some lines were joined to the unfinished line above them",
    );
    drafts.nest_under_headings();
    drafts.nest_by_codes();
    Ok(drafts)
}

/// Text that is copied from a web page often has each code on a line above its statement.
fn completes(drafts: &mut Drafts, next: &mut Draft) -> bool {
    let is_bare_code = |it: &Draft| it.code.is_none() && codes::is_code(&it.name);
    let is_statement = next.code.is_none() && !is_bare_code(next);
    let Some(last) = drafts
        .all
        .last_mut()
        .filter(|it| is_statement && is_bare_code(it))
    else {
        return false;
    };
    last.code = Some(std::mem::replace(
        &mut last.name,
        std::mem::take(&mut next.name),
    ));
    last.description = next.description.take();
    true
}

/// Text that is copied from a PDF breaks a statement into lines. This joins such a line to the last.
fn continues(drafts: &mut Drafts, next: &Draft) -> bool {
    let is_unfinished = |it: &&mut Draft| it.code.is_some() && !it.name.ends_with(['.', ':']);
    let is_rest = next.code.is_none()
        && next.description.is_none()
        && next.name.starts_with(char::is_lowercase);
    let Some(last) = drafts
        .all
        .last_mut()
        .filter(is_unfinished)
        .filter(|_| is_rest)
    else {
        return false;
    };
    last.name.push(' ');
    last.name.push_str(&next.name);
    true
}
