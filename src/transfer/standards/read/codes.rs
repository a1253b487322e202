//! Telling a standard's code, such as 3.NF.A.1 or MS-LS1-2, from a word, such as 2-digit.

const MAX_LENGTH: usize = 60;
const DASHES: [char; 3] = ['-', '–', '—'];
const JOINERS: [char; 5] = ['.', '-', '–', '_', '('];
const NOT_CODES: [&str; 7] = ["2D", "3D", "2-D", "3-D", "U.S", "U.K", "U.N"];

pub fn is_code(word: &str) -> bool {
    let is_allowed = |it: char| it.is_ascii_alphanumeric() || JOINERS.contains(&it) || it == ')';
    if word.len() > MAX_LENGTH
        || !word.starts_with(|it: char| it.is_ascii_alphanumeric())
        || !word.chars().all(is_allowed)
        || NOT_CODES.contains(&word.trim_end_matches('.'))
    {
        return false;
    }
    let parts = word.trim_end_matches(')').split(JOINERS);
    let parts = Vec::from_iter(parts.filter(|it| !it.is_empty()));
    let has_digit = word.contains(|it: char| it.is_ascii_digit());
    let has_capital = word.contains(char::is_uppercase);
    let has_word = word
        .split(|it: char| !it.is_lowercase())
        .any(|run| run.len() > 2);
    match (parts.len(), has_digit) {
        (1, _) => has_digit && has_capital && !has_word,
        (count, true) => !has_word || (count > 2 && word.contains('.')),
        (_, false) => {
            let is_short = parts.iter().all(|it| it.len() <= 4);
            let is_joined = word.contains('.') || parts.iter().all(|it| it.len() <= 3);
            is_short && is_joined && !word.contains(char::is_lowercase)
        }
    }
}

/// Splits a leading code from the statement after it. A code alone is left as the statement.
pub fn split(text: &str) -> (Option<&str>, &str) {
    let is_end = |it: char| it.is_whitespace() || ":,|—".contains(it);
    let (word, after) = text.split_at(text.find(is_end).unwrap_or(text.len()));
    let bracketed = word.strip_prefix(['[', '(']);
    let bracketed = bracketed.and_then(|it| it.strip_suffix([']', ')']));
    let code = bracketed.unwrap_or(word).trim_end_matches(['.', '-', '–']);

    let after = after.trim_start();
    let after_dash = after.strip_prefix(DASHES);
    // The dash of "-5 is an integer" is no separator.
    let after_dash = after_dash.filter(|it| !it.starts_with(|next: char| next.is_ascii_digit()));
    let after_mark = after.strip_prefix([':', ',', '|']).or(after_dash);
    let statement = after_mark.unwrap_or(after).trim_start();

    let is_quantity = after_mark.is_none()
        && !code.contains(char::is_alphabetic)
        && statement.starts_with(char::is_lowercase)
        && code.matches('.').count() < 2;
    match is_code(code) && !statement.is_empty() && !is_quantity {
        true => (Some(code), statement),
        false => (None, text),
    }
}

/// The codes that this one could be under, the longest first. 4.2A gives 4.2 and 4.
pub fn prefixes(code: &str) -> Vec<&str> {
    let pairs = code.chars().zip(code.char_indices().skip(1));
    let ends = pairs.filter(|(last, (_, next))| {
        let is_turn = last.is_alphanumeric() && last.is_numeric() != next.is_numeric();
        JOINERS.contains(next) || is_turn
    });
    let mut found = Vec::from_iter(ends.map(|(_, (end, _))| &code[..end]));
    found.reverse();
    found
}
