//! What the heading of a column of scores says: a title, and perhaps a total and a category.

use crate::import::sources::Source;
use crate::import::values::cells;
use crate::import::values::scores::{self, DecimalMark};

pub struct Title<'a> {
    pub text: &'a str,
    pub total: Option<&'a str>,
    pub category: Option<&'static str>,
}

impl<'a> Title<'a> {
    /// `is_numbered` says that the titles end with the source's own number.
    pub fn of(source: &Source, heading: &'a str, is_numbered: bool) -> Self {
        let mut text = suffix_of(source, heading).map_or(heading, |(bare, _)| bare);
        if is_numbered {
            text = without_number(text).unwrap_or(text);
        }
        let mut prefixes = source.title_prefixes.iter();
        let prefixed =
            prefixes.find_map(|(prefix, category)| Some((after(text, prefix)?, *category)));
        let (text, category) = prefixed.unwrap_or((text, ""));
        let stated = with_total(text).filter(|_| source.has_totals_in_titles);
        Self {
            text: stated.map_or(text, |(title, _)| title),
            total: stated.map(|(_, total)| total),
            category: Some(category).filter(|name| !name.is_empty()),
        }
    }
}

/// The heading without the source's ending, and that ending's rank. Feedback has none.
pub fn suffix_of<'a>(source: &Source, heading: &'a str) -> Option<(&'a str, Option<usize>)> {
    let ranked = source.score_suffixes.iter().zip((0..).map(Some));
    let mut suffixes = ranked.chain(source.feedback_suffix.iter().map(|it| (it, None)));
    suffixes.find_map(|(suffix, rank)| Some((before(heading, suffix)?, rank)))
}

/// "Cell Quiz" of "Cell Quiz (5501)".
pub fn without_number(heading: &str) -> Option<&str> {
    let (title, number) = in_brackets(heading)?;
    cells::is_number(number).then_some(title)
}

/// "Quiz (out of 20)", "Quiz [20 pts]" or "Quiz /20". A bare "(20)" could be any number.
fn with_total(heading: &str) -> Option<(&str, &str)> {
    let (title, total) = match in_brackets(heading) {
        Some((title, inner)) => {
            let mut marked = ["out of", "/", "max"]
                .iter()
                .filter_map(|it| after(inner, it));
            let with_unit = cells::has_letter(inner).then_some(inner);
            (title, marked.next().or(with_unit)?)
        }
        None => [" /", " out of "]
            .iter()
            .find_map(|it| heading.rsplit_once(it))?,
    };
    let is_number = scores::number(total, Some(DecimalMark::Point)).is_ok();
    is_number.then_some((title.trim(), total))
}

fn in_brackets(heading: &str) -> Option<(&str, &str)> {
    let (title, inner) = heading
        .strip_suffix([')', ']', '）'])?
        .rsplit_once(['(', '[', '（'])?;
    Some((title.trim(), inner.trim())).filter(|(title, _)| !title.is_empty())
}

fn after<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    (start.eq_ignore_ascii_case(prefix) && !rest.is_empty()).then(|| rest.trim())
}

fn before<'a>(text: &'a str, suffix: &str) -> Option<&'a str> {
    let (rest, end) = text.split_at_checked(text.len().checked_sub(suffix.len())?)?;
    (end.eq_ignore_ascii_case(suffix) && !rest.is_empty()).then(|| rest.trim())
}
