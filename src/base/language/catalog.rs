//! The words of the mail that a family can get, from the catalogs in `templates/families`.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

use chrono::{Datelike, NaiveDate, NaiveTime, Timelike};
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use strum::VariantArray;

use super::Language;
use crate::base::mail::one_line;

/// What a message's placeholders stand for.
pub type Values<'a> = [(&'static str, FluentValue<'a>)];

/// A mail's words.
#[derive(Clone)]
pub struct Letter {
    pub subject: String,
    pub body: String,
}

impl Letter {
    /// Adds a paragraph.
    pub fn and(mut self, paragraph: &str) -> Self {
        self.body = format!("{}\n\n{paragraph}", self.body);
        self
    }
}

static CATALOGS: LazyLock<HashMap<Language, FluentBundle<FluentResource>>> = LazyLock::new(|| {
    Language::VARIANTS
        .iter()
        .map(|it| (*it, it.catalog()))
        .collect()
});

impl Language {
    fn source(self) -> &'static str {
        match self {
            Self::En | Self::Qps => include_str!("../../../templates/families/en.ftl"),
            Self::Es => include_str!("../../../templates/families/es.ftl"),
            Self::Ar => include_str!("../../../templates/families/ar.ftl"),
            Self::Zh => include_str!("../../../templates/families/zh.ftl"),
            Self::Vi => include_str!("../../../templates/families/vi.ftl"),
        }
    }

    /// A test fails on a catalog with a mistake, so none is reported here.
    fn catalog(self) -> FluentBundle<FluentResource> {
        let mut catalog = FluentBundle::new_concurrent(Vec::from_iter(self.code().parse()));
        // Fluent's own direction marks would go around links too, and break them.
        catalog.set_use_isolating(false);
        if self == Self::Qps {
            catalog.set_transform(Some(in_wide_letters));
        }
        let parsed = FluentResource::try_new(self.source().into());
        catalog.add_resource_overriding(parsed.unwrap_or_else(|(readable, _)| readable));
        catalog
    }

    /// The message with this id. A text value is kept to one line, so it cannot add a line of its own.
    pub fn say(self, id: &str, values: &Values) -> String {
        self.format(id, None, values)
    }

    /// The message with this id, and its `.subject`.
    pub fn letter(self, id: &str, values: &Values) -> Letter {
        Letter {
            subject: self.format(id, Some("subject"), values),
            body: self.say(id, values),
        }
    }

    fn format(self, id: &str, attribute: Option<&str>, values: &Values) -> String {
        let catalog = &CATALOGS[&self];
        let pattern = catalog.get_message(id).and_then(|message| match attribute {
            Some(name) => Some(message.get_attribute(name)?.value()),
            None => message.value(),
        });
        let Some(pattern) = pattern else {
            tracing::error!("the catalog {} lacks {id}", self.code());
            return id.into();
        };
        let arguments = values
            .iter()
            .map(|(name, value)| (*name, self.placed(name, value)));
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments), Vec::new());
        let text = catalog.format_pattern(pattern, Some(&arguments), &mut errors);
        for error in errors {
            tracing::error!("{id} in the catalog {}: {error}", self.code());
        }
        text.into()
    }

    fn placed<'a>(self, name: &str, value: &FluentValue<'a>) -> FluentValue<'a> {
        let FluentValue::String(text) = value else {
            return value.clone();
        };
        if name == "url" {
            return self.link_to(&one_line(text)).into();
        }
        // In Arabic, a name in Latin letters must not set its line's direction. The values that
        // choose between wordings stay as they are.
        match self == Self::Ar && !matches!(name, "half" | "mark") {
            true => format!("\u{2068}{}\u{2069}", one_line(text)).into(),
            false => one_line(text).into(),
        }
    }

    /// `form` is `short-day`, `day-of-week` or `day-of-year`.
    pub fn day(self, form: &str, day: NaiveDate) -> String {
        let parts = [
            ("year", day.year().into()),
            ("month", day.month().into()),
            ("day", day.day().into()),
            ("weekday", day.weekday().number_from_monday().into()),
        ];
        self.say(form, &parts)
    }

    pub fn time(self, time: NaiveTime) -> String {
        let half = if time.hour12().0 { "pm" } else { "am" };
        let clock = time.format("%-I:%M").to_string();
        self.say("time", &[("clock", clock.into()), ("half", half.into())])
    }

    pub fn list(self, items: &[String]) -> String {
        items.join(&self.say("between-items", &[]))
    }

    /// The school's name, or words for a school that has none yet.
    pub fn school(self, name: &str) -> String {
        match name.trim() {
            "" => self.say("the-school", &[]),
            name => name.into(),
        }
    }
}

fn in_wide_letters(text: &str) -> Cow<'_, str> {
    const TO_FULLWIDTH: u32 = 0xFEE0;
    let widen = |it: char| match it.is_ascii_alphabetic() {
        true => char::from_u32(u32::from(it) + TO_FULLWIDTH).unwrap_or(it),
        false => it,
    };
    Cow::Owned(text.chars().map(widen).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use regex_lite::Regex;

    use super::*;

    /// Each message's id, with its placeholders and whether it has a subject.
    fn outline(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        assert!(FluentResource::try_new(language.source().into()).is_ok());
        let parts = Regex::new(r"(?m)^([a-z-]+) =|(\$[a-z]+|^ +\.subject)").unwrap();
        let (mut messages, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for found in parts.captures_iter(language.source()) {
            id = found.get(1).map_or(id, |it| it.as_str());
            messages
                .entry(id)
                .or_default()
                .extend(found.get(2).map(|it| it.as_str()));
        }
        // A language that does not shorten its months refers to the long ones.
        messages.insert("short-month", BTreeSet::new());
        messages
    }

    #[test]
    fn every_language_has_every_message_with_the_same_placeholders() {
        for language in Language::VARIANTS {
            assert_eq!(
                outline(*language),
                outline(Language::En),
                "{}",
                language.code()
            );
        }
    }

    #[test]
    fn the_code_uses_every_message_and_no_other() {
        let files = walkdir::WalkDir::new("src").into_iter().flatten();
        let code = String::from_iter(files.flat_map(|it| std::fs::read_to_string(it.path())));
        let english = outline(Language::En);
        for id in english.keys() {
            let is_part_of_another = Language::En.source().contains(&format!("{{ {id} }}"));
            assert!(
                is_part_of_another || code.contains(&format!("\"{id}\"")),
                "{id} is not used"
            );
        }
        let calls =
            Regex::new(r#"(?:\.say|\.letter|language\.day|notice::send)\([^"()]*"([a-z-]+)""#)
                .unwrap();
        for call in calls.captures_iter(&code) {
            assert!(english.contains_key(&call[1]), "{} is missing", &call[1]);
        }
    }

    #[test]
    fn dates_and_plurals_follow_the_language() {
        let day = "2026-09-04".parse().unwrap();
        let days = [Language::En, Language::Es, Language::Zh, Language::Vi]
            .map(|it| it.day("day-of-week", day));
        assert_eq!(
            days,
            [
                "Friday, September 4",
                "viernes 4 de septiembre",
                "9月4日星期五",
                "thứ Sáu, ngày 4 tháng 9"
            ]
        );
        let late = |count: i32| Language::Ar.say("work-late", &[("count", count.into())]);
        assert_eq!(
            [2, 3, 11].map(late),
            ["متأخر يومين", "متأخر 3 أيام", "متأخر 11 يومًا"]
        );
    }

    #[test]
    fn a_name_adds_no_line_and_a_link_stays_whole() {
        let values = [
            ("sender", "Ada\nClick here".into()),
            ("url", "https://a.test/m".into()),
        ];
        let body = Language::Ar.say("new-message", &values);
        assert!(
            body.contains("\u{2068}Ada Click here\u{2069}")
                && body.ends_with("\nhttps://a.test/m?lang=ar")
        );
    }
}
