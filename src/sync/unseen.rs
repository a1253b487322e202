//! Resolves conflicts between an edit and stored values that its sender had not seen. The newer
//! value stays, and the sender is told about the conflict.

use std::collections::HashMap;

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use super::change::fields_of;
use super::history::{self, LastWrite};
use super::keyed_lists::{KeyedList, Preferring};
use super::{EditContext, Fields, Kind, Meta, Operation};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::UserId;

/// An edit's time is worked out from its age, so a slow request makes it seem later than it was.
/// Where only the times tell two edits apart, they must differ by more than this.
const SLOWEST_REQUEST: TimeDelta = TimeDelta::minutes(2);

/// A stored value that the sender of an operation had not seen.
#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct UnseenValue {
    field: String,
    value: Value,
    /// The name of the person who had set it.
    by: Option<String>,
    /// Whether the sender set it herself, for example on another computer.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    own: bool,
}

#[derive(Default)]
pub struct Unseen {
    /// Stored values that were older than the edit, which overwrote them.
    pub replaced: Vec<UnseenValue>,
    /// Stored values that were newer than the edit, and stay.
    pub kept: Vec<UnseenValue>,
}

/// Gives the fields to lay over `edited` so that the newer values stay. Adds to `unseen`
/// what the sender must be told.
pub fn settle<K: Kind>(
    context: &mut EditContext,
    operation: &Operation,
    meta: &Meta,
    (stored, edited): (&K, &K),
    unseen: &mut Unseen,
) -> ApiResult<Fields> {
    let mut corrections = Fields::new();
    let is_current = operation.base_version.is_some_and(|it| it >= meta.version);
    // Her list may hold an earlier edit of hers that was refused, which must not come along.
    let saw_items = K::LISTS_BY_KEY.iter().any(|list| {
        let seen = operation.seen.as_ref().and_then(|it| it.get(list.field));
        seen.and_then(Value::as_array)
            .is_some_and(|it| !it.is_empty())
    });
    if (is_current && !saw_items) || (operation.base_version.is_none() && operation.seen.is_none())
    {
        return Ok(corrections);
    }
    let mut meeting = Meeting {
        operation,
        sender: context.user,
        stored: fields_of(stored)?,
        wanted: fields_of(edited)?,
        seen: Fields::new(),
        writes: HashMap::new(),
        joined_with_stored: Fields::new(),
    };
    meeting.seen = seen_as_stored::<K>(operation, &meeting.stored);
    let mut parts = meeting.changed_parts(K::TOGETHER);
    for field in K::ADDED_TO.iter().filter(|_| !is_current) {
        let list = meeting.with_both_additions(field);
        corrections.extend(list.map(|list| (field.to_string(), list)));
    }
    for list in K::LISTS_BY_KEY {
        corrections.extend(meeting.join(list).map(|it| (list.field.into(), it)));
    }
    for part in &mut parts {
        part.retain(|field| !corrections.contains_key(field));
    }
    for field in meeting.joined_with_stored.keys() {
        corrections.insert(field.clone(), meeting.wanted[field].clone());
    }
    let fields = parts.concat();
    if is_current || !fields.iter().any(|field| meeting.is_in_doubt(field)) {
        return Ok(corrections);
    }
    meeting.writes = history::last_writes(context, K::NAME, meta, operation.base_version, &fields)?;
    for part in &parts {
        meeting.settle(part, &mut corrections, unseen);
    }
    Ok(corrections)
}

/// Refuses to move a record to the trash with values that the sender had not seen: another
/// person's, or those that she herself typed later.
pub fn check_deletion<K: Kind>(
    context: &mut EditContext,
    operation: &Operation,
    meta: &Meta,
    stored: &K,
) -> ApiResult<()> {
    let (Some(base), Some(typed)) = (operation.base_version, operation.typed_at()) else {
        return Ok(());
    };
    if base >= meta.version || meta.deleted_at.is_some() {
        return Ok(());
    }
    let fields = Vec::from_iter(fields_of(stored)?.keys().cloned());
    let writes = history::last_writes(context, K::NAME, meta, Some(base), &fields)?;
    let is_own = |write: &LastWrite| write.user_id == Some(context.user);
    let unseen = writes
        .values()
        .filter(|write| !is_own(write) || write.typed_at > typed + SLOWEST_REQUEST);
    let who = match unseen.max_by_key(|write| write.typed_at) {
        None => return Ok(()),
        Some(write) if is_own(write) => "You",
        Some(write) => write.user_name.as_deref().unwrap_or("Someone"),
    };
    Err(Cause::ChangedBeforeDeletion { who: who.into() }.into())
}

/// An edit beside the stored record that it may conflict with.
struct Meeting<'a> {
    operation: &'a Operation,
    sender: UserId,
    stored: Fields,
    wanted: Fields,
    seen: Fields,
    writes: HashMap<String, LastWrite>,
    /// For a keyed list that is in conflict: what it becomes if the stored value is the newer.
    joined_with_stored: Fields,
}

impl Meeting<'_> {
    /// Splits the changed fields into parts that are settled separately. Each field is its own
    /// part, except that the `together` fields form one.
    fn changed_parts(&self, together: &[&str]) -> Vec<Vec<String>> {
        let changed = self.stored.keys().filter(|it| self.changes(it));
        let (joined, single): (Vec<_>, Vec<_>) =
            changed.partition(|field| together.contains(&field.as_str()));
        let mut parts = Vec::from_iter(single.into_iter().map(|field| vec![field.clone()]));
        if !joined.is_empty() {
            parts.push(together.iter().map(|&field| field.to_owned()).collect());
        }
        parts
    }

    fn changes(&self, field: &str) -> bool {
        self.stored.get(field) != self.wanted.get(field)
    }

    /// A list as the sender saw it, as it is stored and as she wants it, if both sides changed it.
    fn diverged(&self, field: &str) -> Option<[&Vec<Value>; 3]> {
        let seen = self.seen.get(field)?.as_array()?;
        let stored = self.stored.get(field)?.as_array()?;
        let wanted = self.wanted.get(field)?.as_array()?;
        (stored != seen && self.changes(field)).then_some([seen, stored, wanted])
    }

    /// Merges a list that both sides changed, if they changed different things. Otherwise it gives
    /// `None`, and narrows the conflict: whichever side is newer, the other's further changes stay.
    fn join(&mut self, list: &KeyedList) -> Option<Value> {
        let versions = self.diverged(list.field)?.map(Vec::as_slice);
        let [theirs, hers] =
            [Preferring::Stored, Preferring::Wanted].map(|side| list.joined(versions, side));
        if theirs == hers {
            return Some(hers);
        }
        self.joined_with_stored.insert(list.field.into(), theirs);
        self.wanted.insert(list.field.into(), hers);
        None
    }

    /// Merges a list that both sides changed, if one side only appended to it. `None` otherwise.
    fn with_both_additions(&self, field: &str) -> Option<Value> {
        let [seen, stored, wanted] = self.diverged(field)?;
        let (base, longer) = match wanted.starts_with(seen) {
            true => (stored, wanted),
            false => (wanted, stored),
        };
        let added = longer.strip_prefix(seen.as_slice())?;
        let new = added.iter().filter(|item| !base.contains(item));
        Some(base.iter().chain(new).cloned().collect())
    }

    /// Whether the history is needed to settle this field. It is not when the sender saw the stored
    /// value and her edit arrived promptly.
    fn is_in_doubt(&self, field: &str) -> bool {
        let is_late = |typed: DateTime<Utc>| Utc::now() - typed > SLOWEST_REQUEST;
        match self.seen.get(field) {
            Some(seen) if Some(seen) == self.stored.get(field) => {
                self.operation.typed_at().is_some_and(is_late)
            }
            Some(_) => true,
            None => self.changes(field) || self.operation.age.is_some(),
        }
    }

    /// The history's entry for the field's stored value. `None` if this same push set the value,
    /// since its history is not written yet.
    fn write_of(&self, field: &str) -> Option<&LastWrite> {
        let write = self.writes.get(field)?;
        (Some(&write.value) == self.stored.get(field)).then_some(write)
    }

    fn is_unseen(&self, field: &str, write: &LastWrite) -> bool {
        match self.seen.get(field) {
            Some(seen) => *seen != write.value,
            None => self.changes(field) && write.user_id != Some(self.sender),
        }
    }

    /// Whether `write` was typed after the edit. Even a value that the sender saw may have been
    /// typed again since, but then it must be later by `SLOWEST_REQUEST`.
    fn is_newer(&self, field: &str, write: &LastWrite) -> bool {
        let margin = match self.is_unseen(field, write) {
            true => TimeDelta::zero(),
            false => SLOWEST_REQUEST,
        };
        let typed = self.operation.typed_at();
        typed.is_some_and(|typed| write.typed_at > typed + margin)
    }

    /// What the field held on the sender's screen after her edit.
    fn meant(&self, field: &str) -> Option<&Value> {
        let set = self.operation.set.as_ref();
        let is_named = set.is_none_or(|set| set.contains_key(field));
        let seen = self.seen.get(field).filter(|_| !is_named);
        seen.or(self.wanted.get(field))
    }

    fn settle(&self, part: &[String], corrections: &mut Fields, unseen: &mut Unseen) {
        let writes = part.iter().filter_map(|it| Some((it, self.write_of(it)?)));
        let writes = Vec::from_iter(writes);
        let newer = writes.iter().find(|(it, write)| self.is_newer(it, write));
        let older = writes.iter().find(|(it, write)| self.is_unseen(it, write));
        let Some((_, write)) = newer.or(older) else {
            return;
        };

        let mut others = Vec::new();
        for field in part {
            let (Some(stored), Some(meant)) = (self.stored.get(field), self.meant(field)) else {
                continue;
            };
            let stored = self.joined_with_stored.get(field).unwrap_or(stored);
            let staying = if newer.is_some() { stored } else { meant };
            corrections.insert(field.clone(), staying.clone());
            if stored != meant {
                others.push(UnseenValue {
                    field: field.clone(),
                    value: stored.clone(),
                    by: write.user_name.clone(),
                    own: write.user_id == Some(self.sender),
                });
            }
        }
        if newer.is_some() {
            unseen.kept.extend(others);
        } else if others.iter().any(|other| !other.value.is_null()) {
            unseen.replaced.extend(others);
        }
    }
}

/// What the sender saw, written the way the server writes it: 17 as 17.0, and with the defaults
/// that she left out. A value that cannot be read that way stays as it was sent.
fn seen_as_stored<K: Kind>(operation: &Operation, stored: &Fields) -> Fields {
    let mut seen = operation.seen.clone().unwrap_or_default();
    seen.retain(|field, _| stored.contains_key(field));
    for (field, value) in &mut seen {
        if stored.get(field) == Some(value) {
            continue;
        }
        let mut fields = stored.clone();
        fields.insert(field.clone(), value.clone());
        let record = serde_json::from_value::<K>(Value::Object(fields)).ok();
        let rewritten = record.and_then(|it| fields_of(&it).ok()?.remove(field));
        if let Some(rewritten) = rewritten {
            *value = rewritten;
        }
    }
    seen
}
