//! Secrets that people copy from paper.

use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

/// Crockford's Base32, which has no letter that looks like a digit.
const ALPHABET: &[u8] = b"0123456789abcdefghjkmnpqrstvwxyz";

/// Such as `7kq2-x9md`. Each character is five bits.
pub fn new(groups: usize, length: usize) -> String {
    let character = |_| ALPHABET.choose(&mut rand::rng()).copied().map(char::from);
    let group = |_| String::from_iter((0..length).filter_map(character));
    Vec::from_iter((0..groups).map(group)).join("-")
}

/// A code as it was typed, without its spaces, dashes, capitals and look-alikes. Chinese keyboards
/// type wide letters, and Arabic ones their own digits.
pub fn plain(typed: &str) -> String {
    const ARABIC_ZERO: u32 = '٠' as u32;
    let characters = typed.nfkc().filter(|it| it.is_alphanumeric());
    let plain = characters.map(|it| match it.to_ascii_lowercase() {
        'o' => '0',
        'i' | 'l' => '1',
        '٠'..='٩' => char::from_digit(u32::from(it) - ARABIC_ZERO, 10).unwrap_or(it),
        other => other,
    });
    plain.collect()
}
