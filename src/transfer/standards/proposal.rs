//! What an import would make of a set's standards, and the preview of that.

use std::collections::{HashMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::matching;
use crate::base::error::ApiResult;
use crate::base::ids::SkillId;
use crate::base::text::caseless;
use crate::records::standards::sets::{Standard, outline};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum StandardChange {
    Added,
    /// Reworded, moved, or offered again after it was retired.
    Changed,
    Unchanged,
    Retired,
}

#[derive(Clone, Copy, Default, Serialize, ToSchema)]
pub struct StandardCounts {
    pub added: usize,
    pub changed: usize,
    pub unchanged: usize,
    pub retired: usize,
}

#[derive(Serialize, ToSchema)]
pub struct PreviewedStandard {
    change: StandardChange,
    /// 0 at the top of the outline.
    depth: usize,
    standard: StandardText,
    /// Only for one that would be changed.
    #[schema(required)]
    before: Option<StandardText>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StandardText {
    #[schema(required)]
    code: Option<String>,
    name: String,
    #[schema(required)]
    description: Option<String>,
    /// The code of the standard that it is under, or else the start of that one's name.
    #[schema(required)]
    parent: Option<String>,
    grade_levels: Vec<String>,
    retired: bool,
}

type ById<'a> = HashMap<SkillId, &'a Standard>;

fn by_id(standards: &[Standard]) -> ById<'_> {
    HashMap::from_iter(standards.iter().map(|it| (it.id, it)))
}

impl StandardText {
    fn of(standard: &Standard, all: &ById) -> Self {
        let parent = standard.parent_id.and_then(|id| all.get(&id));
        Self {
            code: standard.code.clone(),
            name: standard.name.clone(),
            description: standard.description.clone(),
            parent: parent.map(|it| it.label()),
            grade_levels: standard.grade_levels.clone(),
            retired: standard.retired,
        }
    }
}

pub struct Proposal<'a> {
    stored: ById<'a>,
    /// The set's whole outline after the import.
    pub standards: Vec<Standard>,
}

impl<'a> Proposal<'a> {
    pub fn of(stored: &'a [Standard], listed: &[Standard], only_add: bool) -> ApiResult<Self> {
        let matches = matching::pair(stored, listed, only_add);
        let pairs = listed.iter().zip(&matches);
        let pairs = Vec::from_iter(pairs.map(|(new, old)| (new, old.map(|it| &stored[it]))));
        let kept_ids = pairs
            .iter()
            .filter_map(|(new, old)| Some((new.id, (*old)?.id)));
        let kept_ids = HashMap::<_, _>::from_iter(kept_ids);
        let id_for = |id: SkillId| kept_ids.get(&id).copied().unwrap_or(id);
        let columns = Columns::of(listed);

        let mut standards = if only_add {
            stored.to_vec()
        } else {
            Vec::new()
        };
        for (new, old) in pairs {
            let placed = Standard {
                id: id_for(new.id),
                parent_id: new.parent_id.map(id_for),
                ..new.clone()
            };
            match old {
                Some(_) if only_add => {}
                Some(old) => standards.push(columns.fill(placed, old)),
                None => standards.push(placed),
            }
        }
        let present = HashSet::<_>::from_iter(standards.iter().map(|it| it.id));
        let gone = stored.iter().filter(|it| !present.contains(&it.id));
        standards.extend(gone.map(|it| Standard {
            retired: true,
            ..it.clone()
        }));
        Ok(Self {
            stored: by_id(stored),
            standards: outline::arrange(standards)?,
        })
    }

    /// `None` for one that was retired before, and stays so.
    pub fn change_of(&self, next: &Standard) -> Option<StandardChange> {
        let Some(old) = self.stored.get(&next.id) else {
            return Some(StandardChange::Added);
        };
        let as_shown = Standard {
            position: old.position,
            source_key: old.source_key.clone(),
            ..next.clone()
        };
        match (old.retired, next.retired) {
            (true, true) => None,
            (false, true) => Some(StandardChange::Retired),
            _ if as_shown == **old => Some(StandardChange::Unchanged),
            _ => Some(StandardChange::Changed),
        }
    }

    pub fn counts(&self) -> StandardCounts {
        let mut counts = StandardCounts::default();
        for change in self.standards.iter().filter_map(|it| self.change_of(it)) {
            *match change {
                StandardChange::Added => &mut counts.added,
                StandardChange::Changed => &mut counts.changed,
                StandardChange::Unchanged => &mut counts.unchanged,
                StandardChange::Retired => &mut counts.retired,
            } += 1;
        }
        counts
    }

    pub fn outline(&self) -> Vec<PreviewedStandard> {
        let all = by_id(&self.standards);
        let (mut shown, mut child_depths) = (Vec::new(), HashMap::new());
        for next in &self.standards {
            let depth = next.parent_id.and_then(|id| child_depths.get(&id).copied());
            let depth: usize = depth.unwrap_or(0);
            let change = self.change_of(next);
            child_depths.insert(next.id, depth + usize::from(change.is_some()));
            let Some(change) = change else { continue };
            let before = self.stored.get(&next.id);
            let before = before.filter(|_| change == StandardChange::Changed);
            shown.push(PreviewedStandard {
                change,
                depth,
                standard: StandardText::of(next, &all),
                before: before.map(|it| StandardText::of(it, &self.stored)),
            });
        }
        shown
    }

    /// Evidence stays with a code. That is wrong if the list was renumbered, which shows when one
    /// standard takes the words that another had.
    pub fn renumbering_warning(&self) -> Option<String> {
        let reworded = self.standards.iter().filter_map(|next| {
            let old = *self.stored.get(&next.id)?;
            (caseless(&old.name) != caseless(&next.name)).then_some((old, next))
        });
        let reworded = Vec::from_iter(reworded);
        let given_up = reworded
            .iter()
            .map(|(old, _)| *old)
            .chain(self.newly_retired());
        let given_up = HashMap::<_, _>::from_iter(given_up.map(|it| (caseless(&it.name), it)));
        let added = self.standards.iter();
        let added = added.filter(|it| !self.stored.contains_key(&it.id));
        let mut takers = reworded.iter().map(|(_, next)| *next).chain(added);
        takers.find_map(|taker| {
            let giver = given_up.get(&caseless(&taker.name))?;
            let (taker, giver) = (taker.code.as_ref()?, giver.code.as_ref()?);
            (taker != giver).then(|| {
                format!(
                    "{taker} would get the wording that {giver} has now, so the list may have been \
                     renumbered. Evidence stays with the code. To keep it with the wording, change \
                     the codes in the set first, and then import."
                )
            })
        })
    }

    fn newly_retired(&self) -> impl Iterator<Item = &Standard> {
        let all = self.standards.iter();
        all.filter(|it| self.change_of(it) == Some(StandardChange::Retired))
    }
}

/// What a file says about its standards. A list without descriptions does not erase the set's.
struct Columns {
    has_codes: bool,
    has_descriptions: bool,
    has_grades: bool,
}

impl Columns {
    fn of(listed: &[Standard]) -> Self {
        Self {
            has_codes: listed.iter().any(|it| it.code.is_some()),
            has_descriptions: listed.iter().any(|it| it.description.is_some()),
            has_grades: listed.iter().any(|it| !it.grade_levels.is_empty()),
        }
    }

    fn fill(&self, mut new: Standard, old: &Standard) -> Standard {
        if new.source_key.is_none() {
            new.source_key.clone_from(&old.source_key);
        }
        if !self.has_codes {
            new.code.clone_from(&old.code);
        }
        if !self.has_descriptions {
            new.description.clone_from(&old.description);
        }
        if !self.has_grades {
            new.grade_levels.clone_from(&old.grade_levels);
        }
        new
    }
}
