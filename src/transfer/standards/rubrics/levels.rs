//! The points in a level's heading, such as "Excellent (4)", or in one of its cells.

use std::sync::LazyLock;

use regex_lite::Regex;
use rust_decimal::Decimal;
use unicode_normalization::UnicodeNormalization;

use crate::base::checks::{PROSE, clip};
use crate::transfer::import::values::cells;
use crate::transfer::standards::text::number;

/// A number, or a range such as 9-10.
const AMOUNT: &str = r"(\d+(?:[.,]\d+)?)(?:\s*(?:-|–|to)\s*(\d+(?:[.,]\d+)?))?";
const UNIT: &str = r"\s*(?:points?|pts?\.?|marks?)";
const LOW_WORDS: &str = "beginning beginner below emerging novice poor needs not inadequate \
    unsatisfactory developing limited minimal incomplete basic unacceptable weak missing";

static IN_HEADING: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    compiled([
        format!(r"[(\[]\s*{AMOUNT}(?:{UNIT}|\s*%)?\s*[)\]]"),
        format!(r"^{AMOUNT}(?:{UNIT}|\s*%)?(?:$|[\s:.=)–—-])"),
        format!(r"[\s:=]{AMOUNT}(?:{UNIT}|\s*%)?(?:$|:)"),
    ])
});

/// A cell must say "points" or use brackets, since "3 sources are cited" gives no points.
static IN_CELL: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    compiled([
        format!(r"[(\[]\s*{AMOUNT}(?:{UNIT})?\s*[)\]]\.?$"),
        format!(r"^[(\[]\s*{AMOUNT}(?:{UNIT})?\s*[)\]]"),
        format!(r"^{AMOUNT}(?:{UNIT}(?:$|\s*[\n:–—-])|$)"),
        format!(r"\s{AMOUNT}{UNIT}$"),
    ])
});

fn compiled<const N: usize>(patterns: [String; N]) -> Vec<Regex> {
    let compile = |pattern: &String| Regex::new(&format!("(?i){pattern}")).ok();
    patterns.iter().filter_map(compile).collect()
}

/// A text without its points, and the points. A range gives its higher end.
pub struct Pointed {
    pub words: String,
    pub points: Decimal,
    pub is_range: bool,
}

fn take_points(text: &str, patterns: &[Regex]) -> Option<Pointed> {
    let found = patterns.iter().find_map(|it| it.captures(text))?;
    let (whole, other_end) = (found.get(0)?, found.get(2));
    let points = number(&found[1])?;
    let words = format!("{} {}", &text[..whole.start()], &text[whole.end()..]);
    let is_padding = |it: char| it.is_whitespace() || ":=–—-".contains(it);
    Some(Pointed {
        words: words.trim_matches(is_padding).into(),
        points: other_end
            .map_or(Some(points), |it| number(it.as_str()))?
            .max(points),
        is_range: other_end.is_some(),
    })
}

pub fn in_heading(heading: &str) -> Option<Pointed> {
    // Some keyboards type wider brackets and digits.
    let plain = String::from_iter(clip(heading).nfkc());
    let mut found = take_points(&plain, &IN_HEADING)?;
    if matches!(&*cells::fold(&found.words), "" | "level" | "score") {
        found.words = heading.into();
    }
    Some(found)
}

pub fn in_cell(cell: &str) -> Option<Pointed> {
    (cell.len() <= PROSE).then(|| take_points(cell, &IN_CELL))?
}

/// Whether a level's name sounds like the lowest, as "Beginning" does.
pub fn sounds_low(name: &str) -> bool {
    let words = cells::words(name);
    LOW_WORDS
        .split(' ')
        .any(|low| words.iter().any(|it| it == low))
}
