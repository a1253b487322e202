//! `data/report-cards.json`, which the browser reads too.

use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

use super::ReportCardSettings;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct File {
    settings: ReportCardSettings,
    plan_words: Patterns,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Patterns {
    any_case: String,
    as_written: String,
}

pub struct Defaults {
    pub settings: ReportCardSettings,
    pub plan_words: Regex,
}

#[expect(
    clippy::expect_used,
    reason = "the file is compiled in, and a test reads it"
)]
pub static DEFAULTS: LazyLock<Defaults> = LazyLock::new(|| {
    let text = include_str!("../../../data/report-cards.json");
    let file: File = serde_json::from_str(text).expect("the file is valid");
    let words = file.plan_words;
    let pattern = format!("(?i:{})|{}", words.any_case, words.as_written);
    Defaults {
        settings: file.settings,
        plan_words: Regex::new(&pattern).expect("the patterns are valid"),
    }
});
