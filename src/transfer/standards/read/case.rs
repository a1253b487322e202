//! Reads a CASE 1.0 or 1.1 package: the JSON in which states publish their standards.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::drafts::{Draft, Drafts};
use super::{Listing, StandardsFormat};
use crate::base::checks::clip;
use crate::transfer::import::ImportError;
use crate::transfer::import::values::cells;
use crate::transfer::standards::refusal::Refusal;
use crate::transfer::standards::text::{filled, number, without_markup};

/// The most entries in any list. It bounds the memory that a file of tiny entries can take.
const MAX_ENTRIES: usize = 100_000;
const MAX_GRADES: usize = 20;
const MAX_GRADE_BYTES: usize = 20;

/// A field whose type differs between publishers, such as a number that some send as text.
type Loose<'a> = Option<&'a RawValue>;

#[derive(Deserialize)]
struct Package<'a> {
    #[serde(rename = "CFDocument", borrow)]
    document: Option<Document<'a>>,
    #[serde(rename = "CFItems")]
    items: Option<Bounded<Item<'a>>>,
    #[serde(rename = "CFAssociations")]
    associations: Option<Bounded<Association<'a>>>,
}

#[derive(Default, Deserialize)]
struct Document<'a> {
    #[serde(borrow)]
    identifier: Loose<'a>,
    title: Loose<'a>,
    subject: Loose<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item<'a> {
    #[serde(borrow)]
    identifier: Loose<'a>,
    human_coding_scheme: Loose<'a>,
    full_statement: Loose<'a>,
    notes: Loose<'a>,
    education_level: Loose<'a>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Association<'a> {
    #[serde(borrow)]
    association_type: Loose<'a>,
    #[serde(rename = "originNodeURI")]
    origin: Loose<'a>,
    #[serde(rename = "destinationNodeURI")]
    destination: Loose<'a>,
    sequence_number: Loose<'a>,
}

#[derive(Deserialize)]
struct Link<'a> {
    #[serde(borrow)]
    identifier: Loose<'a>,
    uri: Loose<'a>,
}

/// A string or a number, tidied. `None` if it is empty or anything else.
fn text(field: Loose) -> Option<String> {
    let json = field?.get();
    let text = match serde_json::from_str::<String>(json) {
        Ok(text) => cells::tidy(&text),
        Err(_) => serde_json::from_str::<serde_json::Number>(json)
            .ok()?
            .to_string(),
    };
    Some(text).filter(|it| !it.is_empty())
}

/// A list of strings, or one string.
fn texts(field: Loose) -> Vec<String> {
    match field.map(|it| serde_json::from_str::<Bounded<&RawValue>>(it.get())) {
        Some(Ok(list)) => list.0.into_iter().filter_map(|it| text(Some(it))).collect(),
        _ => Vec::from_iter(text(field)),
    }
}

/// Identifiers are UUIDs, which may be written in either case.
fn key(field: Loose) -> Option<String> {
    text(field).map(|it| it.to_lowercase())
}

/// The identifier that a link gives, or else the end of its address.
fn linked_key(field: Loose) -> Option<String> {
    let link = serde_json::from_str::<Link>(field?.get()).ok();
    let (identifier, uri) = link.map_or((None, field), |it| (it.identifier, it.uri));
    key(identifier).or_else(|| key(uri)?.rsplit('/').next().map(String::from))
}

/// The file's text, if it starts as a JSON object or a list of them does.
pub fn json_in(bytes: &[u8]) -> Result<Option<Cow<'_, str>>, Refusal> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let mut start = text.chars().filter(|it| !it.is_whitespace());
    match (start.next(), start.next()) {
        (Some('{'), Some('"' | '}') | None) if is_malformed => Err(ImportError::NotText.into()),
        (Some('{'), Some('"' | '}') | None) => Ok(Some(text)),
        (Some('['), Some('{' | '[' | ']')) => Err(Refusal::NoPackage),
        // A package with something before it is to be refused as broken, and not read as lines.
        _ if text.contains("\"CFItems\"") => Ok(Some(text)),
        _ => Ok(None),
    }
}

pub fn read(json: &str, listing: &mut Listing) -> Result<Drafts, Refusal> {
    let broken = |error: serde_json::Error| Refusal::BrokenPackage(clip(&error.to_string()));
    let package: Package = serde_json::from_str(json).map_err(broken)?;
    let document = package.document.unwrap_or_default();
    listing.format = StandardsFormat::Case;
    listing.title = text(document.title).unwrap_or_default();
    listing.subject = texts(document.subject).first().map(|it| clip(it));
    listing.source_key = key(document.identifier).as_deref().map(clip);

    let mut drafts = Drafts::default();
    let items = package.items.ok_or(Refusal::NoPackage)?.0;
    for (item, number) in items.iter().zip(1..) {
        drafts.push(item.draft(number)?)?;
    }
    let indexes = drafts.by_key()?;
    let (mut parents, mut strays) = (vec![Vec::new(); items.len()], Vec::new());
    for link in package.associations.map_or(Vec::new(), |it| it.0) {
        if text(link.association_type).as_deref() != Some("isChildOf") {
            continue;
        }
        let origin = linked_key(link.origin).unwrap_or_default();
        let Some(&child) = indexes.get(&origin) else {
            strays.push(format!("“{}”", clip(&origin)));
            continue;
        };
        if parents[child].is_empty() {
            let place = text(link.sequence_number).and_then(|it| number(&it));
            drafts.all[child].rank = place.and_then(|it| it.try_into().ok()).unwrap_or(i64::MAX);
        }
        let parent = linked_key(link.destination).unwrap_or_default();
        match indexes.get(&parent) {
            Some(index) => parents[child].push(*index),
            None if listing.source_key.as_ref() == Some(&parent) => {}
            None => {
                let (at, parent) = (drafts.all[child].at.clone(), clip(&parent));
                return Err(Refusal::NoParent { at, parent });
            }
        }
    }
    listing.warn_of(&strays, "The package places items that it does not hold");
    drafts.link(&parents, listing)?;
    Ok(drafts)
}

impl Item<'_> {
    fn draft(&self, number: usize) -> Result<Draft, Refusal> {
        let Some(key) = key(self.identifier) else {
            let (what, at) = ("identifier", format!("item {number}"));
            return Err(Refusal::Missing { what, at });
        };
        let plain = |field| filled(&without_markup(&text(field)?));
        let mut draft = Draft {
            at: format!("item {number} (“{}”)", clip(&key)),
            key: Some(key),
            code: text(self.human_coding_scheme),
            name: plain(self.full_statement).unwrap_or_default(),
            description: plain(self.notes),
            rank: i64::MAX,
            ..Draft::default()
        };
        // One that is no grade level here, such as "Other", does not spoil the rest.
        let levels = texts(self.education_level).into_iter().take(MAX_GRADES);
        for level in levels.filter(|it| it.len() <= MAX_GRADE_BYTES) {
            draft.add_grades(&level);
        }
        Ok(draft)
    }
}

/// A list of at most `MAX_ENTRIES`.
struct Bounded<T>(Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Bounded<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(BoundedVisitor(PhantomData))
    }
}

struct BoundedVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for BoundedVisitor<T> {
    type Value = Bounded<T>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<Self::Value, A::Error> {
        let mut list = Vec::new();
        while let Some(entry) = entries.next_element()? {
            if list.len() == MAX_ENTRIES {
                let problem = format!("a list has more than {MAX_ENTRIES} entries");
                return Err(A::Error::custom(problem));
            }
            list.push(entry);
        }
        Ok(Bounded(list))
    }
}
