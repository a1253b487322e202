//! Reading and validating input, with errors that name the field.

use chrono::{Datelike, NaiveDate, NaiveTime};
use rust_decimal::Decimal;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::base::error::{ApiError, ApiResult, FieldErrors};

/// The most characters in a name or a title.
pub const LINE: usize = 200;
/// The most characters in notes, feedback and other free text.
pub const PROSE: usize = 10_000;
/// The most items in a list.
const LIST: usize = 100;
/// The most characters in one item of a list, or in a link.
pub const ITEM: usize = 2_000;
pub const EMAIL: usize = 254;
pub const MAX_POINTS: u32 = 100_000;
/// The most problems that one error lists. Receipts store errors, and a caller can send any number
/// of unknown fields.
const MAX_PROBLEMS: usize = 20;

/// Collects the problems of one input, so that a form can show them together.
#[derive(Default)]
pub struct Checks(FieldErrors);

impl Checks {
    pub fn that(&mut self, holds: bool, field: &str, problem: impl Into<String>) -> &mut Self {
        if !holds && self.0.len() < MAX_PROBLEMS {
            self.0.entry(field.into()).or_insert(problem.into());
        }
        self
    }

    pub fn text(&mut self, field: &str, value: &str, max: usize) -> &mut Self {
        self.that(!value.trim().is_empty(), field, "This is required.")
            .optional_text(field, Some(value), max)
    }

    pub fn optional_text(&mut self, field: &str, value: Option<&str>, max: usize) -> &mut Self {
        let fits = value.is_none_or(|text| text.chars().count() <= max);
        self.that(fits, field, format!("Use at most {max} characters."))
    }

    pub fn list<T>(&mut self, field: &str, items: &[T]) -> &mut Self {
        self.that(items.len() <= LIST, field, format!("List at most {LIST}."))
    }

    pub fn text_list(&mut self, field: &str, items: &[String]) -> &mut Self {
        for item in items {
            self.text(field, item, ITEM);
        }
        self.list(field, items)
    }

    /// Only http and https: any other scheme could run script when the link is clicked.
    pub fn web_address(&mut self, field: &str, value: Option<&str>) -> &mut Self {
        let is_valid = value.is_none_or(is_web_address);
        self.optional_text(field, value, ITEM).that(
            is_valid,
            field,
            "Enter an address that starts with http:// or https://.",
        )
    }

    pub fn email(&mut self, field: &str, value: &str) -> &mut Self {
        self.text(field, value, EMAIL).that(
            looks_like_email(value),
            field,
            "Enter an email address such as name@school.org.",
        )
    }

    pub fn day(&mut self, field: &str, value: impl Into<Option<NaiveDate>>) -> &mut Self {
        let in_range = value
            .into()
            .is_none_or(|day| (1900..=2200).contains(&day.year()));
        self.that(in_range, field, "Use a year from 1900 to 2200.")
    }

    /// A time of day, written so that times sort as text.
    pub fn time(&mut self, field: &str, value: Option<&str>) -> &mut Self {
        let is_valid = |text: &str| {
            let time = NaiveTime::parse_from_str(text, "%H:%M");
            time.is_ok_and(|time| time.format("%H:%M").to_string() == text)
        };
        self.that(
            value.is_none_or(is_valid),
            field,
            "Give a time such as 08:05.",
        )
    }

    pub fn points(&mut self, field: &str, value: impl Into<Option<Decimal>>) -> &mut Self {
        let Some(points) = value.into() else {
            return self;
        };
        let in_range = (Decimal::ZERO..=MAX_POINTS.into()).contains(&points);
        let decimals = points.normalize().scale();
        self.that(in_range, field, format!("Use 0 to {MAX_POINTS}."))
            .that(decimals <= 2, field, "Use at most two decimals.")
    }

    pub fn finish(&mut self) -> ApiResult<()> {
        if self.0.is_empty() {
            return Ok(());
        }
        Err(ApiError::Invalid(std::mem::take(&mut self.0)))
    }
}

/// The slashes matter: a browser reads `https:settings` as a path on the page's own site.
fn is_web_address(text: &str) -> bool {
    let lowered = text.trim_start().to_ascii_lowercase();
    (lowered.starts_with("http://") || lowered.starts_with("https://"))
        && url::Url::parse(text).is_ok()
}

fn looks_like_email(text: &str) -> bool {
    let is_plain = |c: char| !c.is_whitespace() && !c.is_control() && !"@<>,;\"".contains(c);
    let is_part = |part: &str| !part.is_empty() && part.chars().all(is_plain);
    text.split_once('@')
        .is_some_and(|(local, domain)| is_part(local) && domain.split('.').all(is_part))
}

/// Reads a typed value out of JSON.
pub fn parse<T: DeserializeOwned>(value: &Value) -> ApiResult<T> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let path = error.path().to_string();
        let reason = error.inner().to_string();
        let parent = if path == "." { "" } else { &path };
        match reason.strip_prefix("missing field `") {
            Some(rest) => {
                let field = join(parent, rest.trim_end_matches('`'));
                ApiError::field(field, "This is required.")
            }
            None if parent.is_empty() => ApiError::BadRequest("Send a JSON object.".into()),
            None => ApiError::field(clip(parent), format!("Not valid: {}.", clip(&reason))),
        }
    })
}

/// Postgres cannot store the NUL character, in text or in JSON.
pub fn refuse_nul(path: &str, value: &Value) -> ApiResult<()> {
    let refusal = || ApiError::field(path, "Remove the NUL character.");
    match value {
        Value::String(text) if text.contains('\0') => Err(refusal()),
        Value::Array(items) => items.iter().try_for_each(|item| refuse_nul(path, item)),
        Value::Object(fields) => fields
            .iter()
            .try_for_each(|(name, field)| refuse_nul(&clip(&join(path, name)), field)),
        _ => Ok(()),
    }
}

fn join(parent: &str, field: &str) -> String {
    if parent.is_empty() {
        return field.into();
    }
    format!("{parent}.{field}")
}

/// Makes a caller's text fit to be quoted in an error and stored in a receipt.
pub fn clip(text: &str) -> String {
    text.chars().filter(|c| *c != '\0').take(LINE).collect()
}
