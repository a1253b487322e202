//! Reading and tidying cells, for standards and rubrics alike.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};
use rust_decimal::Decimal;

use crate::transfer::import::files::{Row, Table};
use crate::transfer::import::values::cells;

/// Only these are tags, so that `a <b and c> d` in a statement of mathematics stays.
static TAG: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let blocks = "p|br|div|li|ul|ol|h[1-6]|table|tbody|tr|td|th";
    let inline = "a|b|i|u|em|strong|span|font|img";
    let attributes = r#"(?:\s+[\w-]+\s*=\s*(?:"[^"]*"|'[^']*'))*"#;
    Regex::new(&format!(
        r"(?i)</?(?:({blocks})|{inline}){attributes}\s*/?>"
    ))
    .ok()
});
static ENTITY: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"&#?\w{1,8};").ok());

/// Canvas keeps descriptions as HTML.
pub fn without_markup(html: &str) -> String {
    let (Some(tag), Some(entity)) = (&*TAG, &*ENTITY) else {
        return html.into();
    };
    if !html.contains(['<', '&']) {
        return html.into();
    }
    let text = tag.replace_all(html, |it: &Captures| it.get(1).map_or("", |_| "\n"));
    let text = entity.replace_all(&text, |it: &Captures| match &it[0] {
        "&nbsp;" => " ".to_owned(),
        other => quick_xml::escape::unescape(other).map_or(other.into(), String::from),
    });
    let lines = text.lines().map(cells::tidy).filter(|it| !it.is_empty());
    Vec::from_iter(lines).join("\n")
}

pub fn filled(text: &str) -> Option<String> {
    (!cells::is_blank(text)).then(|| text.into())
}

/// Splits a text that has more than `most` characters, between words if it can. The first part
/// ends with `…`.
pub fn cut(text: &str, most: usize) -> (String, Option<String>) {
    let Some((end, _)) = text.char_indices().nth(most - 1) else {
        return (text.into(), None);
    };
    if text.chars().nth(most).is_none() {
        return (text.into(), None);
    }
    let space = text[..end].rfind(' ').filter(|it| *it > end / 2);
    let (start, rest) = text.split_at(space.unwrap_or(end));
    (format!("{start}…"), Some(format!("…{}", rest.trim_start())))
}

pub fn paragraphs(first: Option<String>, second: Option<String>) -> Option<String> {
    [first, second]
        .into_iter()
        .flatten()
        .reduce(|a, b| a + "\n" + &b)
}

/// Reads `3`, `2.5` or `2,5`. `1,000` could mean two things, so it is no number.
pub fn number(text: &str) -> Option<Decimal> {
    let is_ambiguous = text.split_once(',').is_some_and(|(_, rest)| rest.len() > 2);
    let is_plain = text
        .chars()
        .all(|it| it.is_ascii_digit() || ".,".contains(it));
    if is_ambiguous || !is_plain || text.len() > 20 {
        return None;
    }
    let number: Decimal = text.replace(',', ".").parse().ok()?;
    Some(number.normalize())
}

/// The column with this heading, which is given as `cells::fold` would give it.
pub fn column(header: &Row, heading: &str) -> Option<usize> {
    header
        .cells
        .iter()
        .position(|it| cells::fold(it) == heading)
}

/// Whether a row is more than a ruled line.
pub fn has_words(row: &Row) -> bool {
    row.filled().any(|it| it.contains(char::is_alphanumeric))
}

/// The rows under a header, without ruled lines and repeats of the header.
pub fn rows_under<'a>(header: &Row, rows: &'a [Row]) -> Vec<&'a Row> {
    let is_data = |it: &&Row| it.line > header.line && it.cells != header.cells && has_words(it);
    rows.iter().filter(is_data).collect()
}

/// The delimiter and the first row that `is_header` accepts.
pub fn find_header(table: &Table, is_header: impl Fn(&Row) -> bool) -> Option<(char, Row)> {
    table.delimiters().iter().find_map(|delimiter| {
        let header = table.preview(*delimiter).into_iter().find(&is_header)?;
        Some((*delimiter, header))
    })
}

/// Such as `row 2, row 5, row 9 and 4 more`.
pub fn some_of(places: &[String]) -> String {
    const SHOWN: usize = 3;
    let shown = places[..places.len().min(SHOWN)].join(", ");
    match places.len().saturating_sub(SHOWN) {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}
