//! The languages that families are written to in. `docs/languages.md` gives the rules.

mod catalog;

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

pub use catalog::{Letter, Values};

use crate::base::db::text_enum::text_enum;

text_enum! {
    #[derive(Default, Hash, PartialOrd, Ord, strum::VariantArray, strum::IntoStaticStr)]
    #[serde(rename_all = "lowercase")]
    #[strum(serialize_all = "lowercase")]
    pub enum Language {
        #[default]
        En,
        Es,
        Ar,
        Zh,
        Vi,
        /// Made up for tests: English in other letters, so that text outside the catalogs shows.
        Qps,
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Names {
    code: Language,
    name: String,
    english_name: String,
    also_called: Vec<String>,
}

/// The frontend reads the same file.
static NAMES: LazyLock<Vec<Names>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../data/languages.json")).unwrap_or_default()
});

impl Language {
    pub fn code(self) -> &'static str {
        self.into()
    }

    /// The start of a link's query, such as `lang=es&`, which opens its page in this language.
    pub fn in_address(self) -> String {
        match self {
            Self::En => String::new(),
            _ => format!("lang={}&", self.code()),
        }
    }

    /// This address, made to open in this language even where the reader is not signed in.
    fn link_to(self, address: &str) -> String {
        if self == Self::En || address.contains("?lang=") {
            return address.into();
        }
        match address.split_once('?') {
            Some((page, query)) => format!("{page}?{}{query}", self.in_address()),
            None => format!("{address}?lang={}", self.code()),
        }
    }

    /// The language on a student's record: the contact's if she has one, and else the home's. Both
    /// are free text, such as `Chinese (Mandarin)`. One that is not offered gives English.
    pub fn on_record(contact: Option<&str>, home: Option<&str>) -> Self {
        let typed = contact.filter(|it| !it.trim().is_empty()).or(home);
        let typed = typed.unwrap_or_default().to_lowercase();
        let words = typed.split(|it: char| !it.is_alphabetic());
        let mut words = words.filter(|word| !word.is_empty()).enumerate();
        let named =
            words.find_map(|(place, word)| NAMES.iter().find(|it| it.has(word, place == 0)));
        named.map_or(Self::En, |it| it.code)
    }
}

impl Names {
    /// A two-letter code counts only as the first word, since `es` is also a word.
    fn has(&self, word: &str, is_first: bool) -> bool {
        let mut names = [&self.name, &self.english_name]
            .into_iter()
            .chain(&self.also_called);
        (is_first && word == self.code.code()) || names.any(|name| name.to_lowercase() == word)
    }
}

/// For what someone wrote. Among Arabic words, 555-010-0177 would otherwise read 0177-010-555.
pub fn with_phones_in_order(text: &str) -> String {
    let has_arabic = text.contains(|it| ('\u{600}'..='\u{6FF}').contains(&it));
    match Regex::new(r"(^|[\s:])([+(]?\d[\d ().-]{5,}\d)") {
        Ok(phone) if has_arabic => phone.replace_all(text, "$1\u{2066}$2\u{2069}").into(),
        _ => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn a_phone_number_keeps_its_order_in_arabic() {
        let text = with_phones_in_order("اتصل (555) 010-0199.");
        assert_eq!(text, "اتصل \u{2066}(555) 010-0199\u{2069}.");
    }

    #[test]
    fn language_cases() {
        let cases = include_str!("../../../tests/fixtures/language-cases.json");
        for case in serde_json::from_str::<Vec<Value>>(cases).unwrap() {
            let found = Language::on_record(case["contact"].as_str(), case["home"].as_str());
            assert_eq!(found.code(), case["language"], "{case}");
        }
    }
}
