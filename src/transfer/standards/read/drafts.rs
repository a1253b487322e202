//! Standards as a reader finds them, and making an outline of them.

use std::collections::{BTreeSet, HashMap};
use std::iter::{once, successors};

use uuid::Uuid;

use super::{Listing, codes};
use crate::base::checks::{ITEM, LINE, PROSE, clip};
use crate::base::ids::SkillId;
use crate::base::text::{caseless, single_line};
use crate::records::classes::roster::GradeLevel;
use crate::records::standards::sets::Standard;
use crate::records::standards::sets::outline::{self, MAX_STANDARDS, Tangle};
use crate::transfer::import::values::grade_levels;
use crate::transfer::standards::refusal::Refusal;
use crate::transfer::standards::text::{cut, paragraphs};

const MAX_KEY: usize = 500;

#[derive(Default)]
pub struct Draft {
    /// Where it is in the file, such as `row 4`.
    pub at: String,
    pub key: Option<String>,
    pub code: Option<String>,
    pub name: String,
    pub description: Option<String>,
    pub grades: BTreeSet<GradeLevel>,
    /// An index among the drafts.
    pub parent: Option<usize>,
    /// Siblings are ordered by this, and then as they were added.
    pub rank: i64,
}

impl Draft {
    pub fn new(at: String, name: &str) -> Self {
        Self {
            at,
            name: name.into(),
            ..Self::default()
        }
    }

    /// From a text that may start with a code.
    pub fn from_line(at: String, text: &str) -> Self {
        let (code, name) = codes::split(text);
        Self {
            code: code.map(String::from),
            ..Self::new(at, name)
        }
    }

    /// Reads `3`, `K-2`, `09, 10` and the like. If any part is no grade level, it adds none and
    /// gives false.
    pub fn add_grades(&mut self, text: &str) -> bool {
        let mut found = BTreeSet::new();
        if text.len() > LINE {
            return false;
        }
        let text = text.replace("Grades", "").replace("grades", "");
        for part in text.split([',', ';', '/', '&']).map(str::trim) {
            let ends = part.split_once(['-', '–']).unwrap_or((part, part));
            let one = grade_levels::read(part).map(|it| (it, it));
            let range = || grade_levels::read(ends.0.trim()).zip(grade_levels::read(ends.1.trim()));
            match one.or_else(range).filter(|(first, last)| first <= last) {
                Some((first, last)) => {
                    let onward = std::iter::successors(Some(first), |it| it.next());
                    found.extend(onward.take_while(|it| *it <= last));
                }
                None if part.is_empty() => {}
                None => return false,
            }
        }
        self.grades.append(&mut found);
        true
    }

    /// A statement that is too long for a name goes on in the description.
    fn into_standard(self, id: SkillId, parent_id: Option<SkillId>) -> Result<Standard, Refusal> {
        let (name, rest) = cut(&single_line(&self.name), ITEM);
        let description = self.description.filter(|it| *it != self.name);
        let description = paragraphs(rest, description);
        let at = self.at;
        if name.is_empty() {
            let what = "statement";
            return Err(Refusal::Missing { what, at });
        }
        for (what, text, most) in [
            ("identifier", &self.key, MAX_KEY),
            ("code", &self.code, LINE),
            ("text", &description, PROSE),
        ] {
            if text.as_ref().is_some_and(|it| it.chars().count() > most) {
                return Err(Refusal::TooLong { what, at, most });
            }
        }
        let spelled = |level| serde_json::json!(level).as_str().map(String::from);
        Ok(Standard {
            id,
            parent_id,
            source_key: self.key,
            code: self.code.as_deref().map(single_line),
            name,
            description,
            grade_levels: self.grades.into_iter().filter_map(spelled).collect(),
            position: 0,
            retired: false,
        })
    }
}

#[derive(Default)]
pub struct Drafts {
    pub all: Vec<Draft>,
}

impl Drafts {
    /// Gives its index.
    pub fn push(&mut self, draft: Draft) -> Result<usize, Refusal> {
        if self.all.len() == MAX_STANDARDS {
            return Err(Refusal::TooManyStandards);
        }
        self.all.push(draft);
        Ok(self.all.len() - 1)
    }

    /// Adds another sheet's drafts under the one that stands for the sheet.
    pub fn adopt(&mut self, sheet: usize, others: Self) -> Result<(), Refusal> {
        let offset = self.all.len();
        for draft in others.all {
            self.push(Draft {
                at: format!("{} of {}", draft.at, self.all[sheet].at),
                parent: Some(draft.parent.map_or(sheet, |it| it + offset)),
                // A key may be a row's number, which the next sheet uses again.
                key: draft.key.map(|it| format!("{} {it}", self.all[sheet].name)),
                ..draft
            })?;
        }
        Ok(())
    }

    /// Each key's index. Two drafts with one key are refused.
    pub fn by_key(&self) -> Result<HashMap<String, usize>, Refusal> {
        let mut indexes = HashMap::new();
        for (index, draft) in self.all.iter().enumerate() {
            if let Some(key) = &draft.key
                && let Some(first) = indexes.insert(key.clone(), index)
            {
                return Err(self.repeated("identifier", key, (first, index)));
            }
        }
        Ok(indexes)
    }

    fn repeated(&self, what: &'static str, value: &str, (a, b): (usize, usize)) -> Refusal {
        Refusal::Repeated {
            what,
            value: clip(value),
            first: self.all[a].at.clone(),
            second: self.all[b].at.clone(),
        }
    }

    /// Takes each draft's parents, and puts it under the first. A circle through any is refused.
    pub fn link(&mut self, parents: &[Vec<usize>], listing: &mut Listing) -> Result<(), Refusal> {
        if let Some(circle) = find_circle(parents) {
            let members = circle.into_iter().map(|index| self.all[index].at.clone());
            return Err(Refusal::Circle(members.collect()));
        }
        let mut shared = Vec::new();
        for (draft, parents) in self.all.iter_mut().zip(parents) {
            draft.parent = parents.first().copied();
            if parents.iter().any(|it| Some(*it) != draft.parent) {
                shared.push(draft.at.clone());
            }
        }
        listing.warn_of(
            &shared,
            "Standards with several parents are put under the first",
        );
        Ok(())
    }

    /// Among standards with codes, one without a code is a heading over those that follow it.
    pub fn nest_under_headings(&mut self) {
        let mut heading = None;
        for (index, draft) in self.all.iter_mut().enumerate() {
            match (draft.parent, &draft.code) {
                (None, None) => heading = Some(index),
                (None, Some(_)) => draft.parent = heading,
                _ => {}
            }
        }
    }

    /// Moves 3.NF.A.1 under its sibling 3.NF.A, or else under 3.NF.
    pub fn nest_by_codes(&mut self) {
        let mut siblings = HashMap::new();
        for (index, draft) in self.all.iter().enumerate().rev() {
            if let Some(code) = &draft.code {
                siblings.insert((draft.parent, caseless(code)), index);
            }
        }
        for draft in &mut self.all {
            let code = caseless(&clip(draft.code.as_deref().unwrap_or_default()));
            let sibling = |prefix: &str| siblings.get(&(draft.parent, prefix.into())).copied();
            let found = codes::prefixes(&code).into_iter().find_map(sibling);
            draft.parent = found.or(draft.parent);
        }
    }

    /// Without keys, two siblings with one code could not be told apart in the next import.
    fn check_codes(&self, listing: &mut Listing) -> Result<(), Refusal> {
        let (mut siblings, mut anywhere, mut again) = (HashMap::new(), BTreeSet::new(), Vec::new());
        for (index, draft) in self.all.iter().enumerate() {
            let Some(code) = draft.code.as_ref().filter(|_| draft.key.is_none()) else {
                continue;
            };
            if let Some(first) = siblings.insert((draft.parent, caseless(code)), index) {
                return Err(self.repeated("code", code, (first, index)));
            }
            if !anywhere.insert(caseless(code)) {
                again.push(format!("{} on {}", clip(code), draft.at));
            }
        }
        listing.warn_of(&again, "Some codes are used more than once");
        Ok(())
    }

    pub fn finish(self, listing: &mut Listing) -> Result<Vec<Standard>, Refusal> {
        if self.all.is_empty() {
            return Err(Refusal::NoStandards);
        }
        self.by_key()?;
        self.check_codes(listing)?;
        let mut ranked = Vec::from_iter(self.all.into_iter().enumerate());
        ranked.sort_by_key(|(_, draft)| draft.rank);
        let places = HashMap::<_, _>::from_iter(ranked.iter().map(|it| it.0).zip(0_usize..));
        let parents = Vec::from_iter(ranked.iter().map(|it| it.1.parent.map(|up| places[&up])));
        let order = outline::order(&parents).map_err(|tangle| match tangle {
            Tangle::Circle(place) => {
                let above = successors(parents[place], |it| parents[*it]);
                let circle = once(place).chain(above.take_while(|it| *it != place));
                Refusal::Circle(circle.map(|it| ranked[it].1.at.clone()).collect())
            }
            Tangle::TooDeep(place) => Refusal::TooDeep(ranked[place].1.at.clone()),
        })?;
        let ids = Vec::from_iter(ranked.iter().map(|_| SkillId(Uuid::new_v4())));
        let finish = |place: usize| {
            let draft = std::mem::take(&mut ranked[place].1);
            draft.into_standard(ids[place], parents[place].map(|it| ids[it]))
        };
        order.into_iter().map(finish).collect()
    }
}

/// Takes each item's parents, and finds items of which each is under the next, and the last under the first.
fn find_circle(parents: &[Vec<usize>]) -> Option<Vec<usize>> {
    #[derive(Clone, Copy, PartialEq)]
    enum Visit {
        NotYet,
        OnPath,
        Done,
    }
    let mut visits = vec![Visit::NotYet; parents.len()];
    for start in 0..parents.len() {
        let mut path = vec![(start, parents[start].iter())];
        while let Some((index, above)) = path.last_mut() {
            visits[*index] = Visit::OnPath;
            match above.find(|it| visits[**it] != Visit::Done).copied() {
                Some(parent) if visits[parent] == Visit::OnPath => {
                    let walked = path.iter().map(|step| step.0);
                    return Some(walked.skip_while(|it| *it != parent).collect());
                }
                Some(parent) => path.push((parent, parents[parent].iter())),
                None => {
                    visits[*index] = Visit::Done;
                    path.pop();
                }
            }
        }
    }
    None
}
