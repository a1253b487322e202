//! Applies one operation to one record.

use std::mem::discriminant;

use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use uuid::Uuid;

use super::access::SpaceAccess;
use super::history::{self, HistoryAction};
use super::locks::id_in;
use super::operation::{Action, Fields};
use super::unseen::{self, Unseen};
use super::{Act, ActingAs, EditContext, Home, Kind, Meta, Operation, STUDENT_FIELD, registry};
use crate::base::audit::Note;
use crate::base::checks::{self, Checks};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::SpaceId;

/// What an operation did, for the history and the spaces' versions.
pub struct Change {
    pub kind: &'static str,
    pub meta: Meta,
    pub action: HistoryAction,
    /// The changed fields, kept as JSON text because an import holds a hundred thousand changes.
    pub before: Option<Box<RawValue>>,
    pub after: Option<Box<RawValue>>,
    /// The space that the record moved out of.
    pub left: Option<SpaceId>,
    pub typed_at: Option<DateTime<Utc>>,
    pub notes: Vec<Note>,
    follow_ups: Vec<Operation>,
}

impl Change {
    fn new<K: Kind>(meta: Meta, action: HistoryAction) -> Self {
        Self {
            kind: K::NAME,
            meta,
            action,
            before: None,
            after: None,
            left: None,
            typed_at: None,
            notes: Vec::new(),
            follow_ups: Vec::new(),
        }
    }
}

pub struct Applied {
    /// `None` when the record stays as it is.
    pub change: Option<Change>,
    pub unseen: Unseen,
}

pub fn apply<K: Kind>(context: &mut EditContext, operation: &Operation) -> ApiResult<Applied> {
    let mut unseen = Unseen::default();
    let change = change::<K>(context, operation, &mut unseen)?.map(|change| Change {
        typed_at: operation.typed_at(),
        ..change
    });
    Ok(Applied { change, unseen })
}

fn change<K: Kind>(
    context: &mut EditContext,
    operation: &Operation,
    unseen: &mut Unseen,
) -> ApiResult<Option<Change>> {
    let action = operation.action()?;
    // Only `set` needs a subscription. A teacher may always delete or restore her records.
    if let Action::Set(_) = action {
        context.entitlement.require(K::FEATURE)?;
    }
    let Some((meta, stored)) = context.find::<K>(operation.id)? else {
        return match action {
            Action::Set(set) => create::<K>(context, operation, set).map(Some),
            Action::Delete | Action::Restore => Err(ApiError::NotFound),
        };
    };
    let access = context.writable(meta.space_id)?;
    context.count_read(&stored)?;
    stored.check_writer(context)?;
    check_open(context, access, &stored, operation.set.as_ref())?;
    if K::IS_PERMANENT {
        let kind = K::NAME.into();
        return Err(Cause::RecordPermanent { kind }.into());
    }

    let edited = match action {
        Action::Set(set) => merge::<K>(fields_of(&stored)?, set)?,
        Action::Restore => return set_deleted(context, access, meta, &stored, false),
        Action::Delete => match K::ONE_PER_STUDENT {
            Some(rules) => (rules.cleared)(&stored, context)?,
            None => {
                unseen::check_deletion(context, operation, &meta, &stored)?;
                return set_deleted(context, access, meta, &stored, true);
            }
        },
    };
    let corrections = unseen::settle(context, operation, &meta, (&stored, &edited), unseen)?;
    let mut edited = match corrections.is_empty() {
        true => edited,
        false => merge(fields_of(&edited)?, &corrections)?,
    };
    if let Some(set) = &operation.set {
        edited = edited.revised(&stored, operation.given(set), context)?;
    }
    update(context, meta, &stored, &edited)
}

/// Applies the follow-ups of these changes, and adds what they changed.
pub fn follow_up(context: &mut EditContext, changes: &mut Vec<Change>) -> ApiResult<()> {
    let mut operations = Vec::new();
    for change in changes.iter_mut() {
        let typed_at = change.typed_at;
        operations.extend(change.follow_ups.drain(..).map(|it| (it, typed_at)));
    }
    for (operation, typed_at) in operations {
        context.is_following_up = true;
        let followed = context.apply(&operation, []);
        context.is_following_up = false;
        changes.extend(followed?.change.map(|change| Change { typed_at, ..change }));
    }
    Ok(())
}

fn create<K: Kind>(
    context: &mut EditContext,
    operation: &Operation,
    set: &Fields,
) -> ApiResult<Change> {
    let id = operation.id;
    let typed_at = operation.typed_at().filter(|_| K::IS_CREATED_WHEN_TYPED);
    let record = merge::<K>(Fields::new(), set)?.completed(operation.given(set), context)?;
    let after = fields_of(&record)?;
    if let Some(rules) = K::ONE_PER_STUDENT
        && rules.key.id(K::NAME, &after) != Some(id)
    {
        return Err(ApiError::field("id", rules.key.advice(K::NAME)));
    }
    if let Home::Opens(kind) = K::HOME {
        context.open(SpaceId(id), kind)?;
    }
    refuse_schools_flags::<K>(context, |flag| after.get(flag) == Some(&Value::Bool(true)))?;
    let home = find_home(context, K::HOME, id, &after)?;
    record.check_writer(context)?;
    check_open(context, home, &record, None)?;
    record.check_links(None, context)?;

    let meta = Meta {
        id,
        space_id: home.id,
        version: home.version + 1,
        created_at: typed_at.unwrap_or_else(Utc::now),
        deleted_at: None,
    };
    context.store(&record, &meta, K::insert)?;
    record.created(id, context)?;
    context.forget(SpaceId(id));
    Ok(Change {
        after: Some(to_raw_value(&after)?),
        notes: record.audit(id, Act::Created, context)?,
        follow_ups: record.follow_ups(id, None, context)?,
        ..Change::new::<K>(meta, HistoryAction::Create)
    })
}

/// Leaves `deleted_at` as it is: an edit never revives a record.
fn update<K: Kind>(
    context: &mut EditContext,
    stored_meta: Meta,
    stored: &K,
    edited: &K,
) -> ApiResult<Option<Change>> {
    let all_fields = fields_of(edited)?;
    let mut before = fields_of(stored)?;
    let mut after = all_fields.clone();
    before.retain(|field, value| after.get(field) != Some(value));
    after.retain(|field, _| before.contains_key(field));
    if after.is_empty() {
        return Ok(None);
    }
    if let Some(field) = fixed_fields::<K>().find(|field| after.contains_key(*field)) {
        return Err(ApiError::field(field, "This cannot be changed."));
    }
    refuse_schools_flags::<K>(context, |flag| after.contains_key(flag))?;
    let home = match K::HOME {
        Home::Beside { .. } => context.writable(stored_meta.space_id)?,
        home => find_home(context, home, stored_meta.id, &all_fields)?,
    };
    if home.id != stored_meta.space_id {
        check_may_take::<K>(context, &stored_meta)?;
    }
    check_open(context, home, edited, Some(&after))?;
    edited.check_links(Some(stored), context)?;
    edited.check_edit(stored_meta.id, stored, context)?;

    let meta = Meta {
        space_id: home.id,
        version: home.version + 1,
        ..stored_meta
    };
    context.store(edited, &meta, K::update)?;
    context.forget(SpaceId(meta.id));
    Ok(Some(Change {
        before: Some(to_raw_value(&before)?),
        after: Some(to_raw_value(&after)?),
        notes: edited.audit(meta.id, Act::Edited(stored), context)?,
        follow_ups: edited.follow_ups(meta.id, Some(stored), context)?,
        left: Some(stored_meta.space_id).filter(|old| *old != home.id),
        ..Change::new::<K>(meta, HistoryAction::Update)
    }))
}

fn fixed_fields<K: Kind>() -> impl Iterator<Item = &'static str> {
    let mut fields = K::FIXED.to_vec();
    if let Some(rules) = K::ONE_PER_STUDENT {
        fields.extend(rules.key.fields());
        fields.push(STUDENT_FIELD);
    }
    fields.into_iter()
}

fn set_deleted<K: Kind>(
    context: &mut EditContext,
    access: SpaceAccess,
    stored_meta: Meta,
    stored: &K,
    deleted: bool,
) -> ApiResult<Option<Change>> {
    if stored_meta.deleted_at.is_some() == deleted {
        return Ok(None);
    }
    if deleted && matches!(K::HOME, Home::Opens(_)) && context.shares(access.id)? {
        let kind = K::NAME.into();
        return Err(Cause::RecordShared { kind }.into());
    }
    stored.check_trash(stored_meta.id, deleted, context)?;
    let meta = Meta {
        version: access.version + 1,
        deleted_at: deleted.then(Utc::now),
        ..stored_meta
    };
    context.store(stored, &meta, K::update)?;
    let (action, act) = if deleted {
        (HistoryAction::Delete, Act::Deleted)
    } else {
        (HistoryAction::Restore, Act::Restored)
    };
    Ok(Some(Change {
        notes: stored.audit(meta.id, act, context)?,
        ..Change::new::<K>(meta, action)
    }))
}

fn refuse_schools_flags<K: Kind>(
    context: &EditContext,
    is_set: impl Fn(&str) -> bool,
) -> ApiResult<()> {
    match K::SET_BY_SCHOOL.iter().find(|flag| is_set(flag)) {
        Some(flag) if context.acting_as == ActingAs::Teacher => {
            Err(ApiError::field(*flag, "Only an administrator sets this."))
        }
        _ => Ok(()),
    }
}

/// Checks that the caller may move a record out of its space. A move leaves nothing behind, not
/// even in the trash, so in a shared space she may move only records that nobody else has edited.
fn check_may_take<K: Kind>(context: &mut EditContext, record: &Meta) -> ApiResult<()> {
    if context.shares(record.space_id)? && history::has_other_writers(context, record)? {
        let kind = K::NAME.into();
        return Err(Cause::ColleaguesWork { kind }.into());
    }
    Ok(())
}

/// Refuses a write in an archived class or a locked term. The class record itself is exempt from
/// archiving, so that it can still be restored or deleted.
fn check_open<K: Kind>(
    context: &mut EditContext,
    space: SpaceAccess,
    record: &K,
    set: Option<&Fields>,
) -> ApiResult<()> {
    if space.archived && !matches!(K::HOME, Home::Opens(_)) {
        return Err(Cause::ClassArchived.into());
    }
    let is_free = |field: &String| K::FREE_OF_LOCKS.contains(&field.as_str());
    if space.has_locks && !set.is_some_and(|set| set.keys().all(is_free)) {
        record.check_unlocked(context)?;
    }
    Ok(())
}

/// The space that a record with these fields belongs in, if the caller may write there.
fn find_home(
    context: &mut EditContext,
    home: Home,
    id: Uuid,
    fields: &Fields,
) -> ApiResult<SpaceAccess> {
    let (field, found) = match home {
        Home::Teacher => return context.writable(context.user.space()),
        Home::Opens(_) => return context.writable(SpaceId(id)),
        Home::NamedBy(field, kind) => {
            let Some(space) = id_in(fields, field) else {
                return context.writable(context.user.space());
            };
            let found = context.writable(SpaceId(space)).and_then(|access| {
                let is_right_kind = access.kind == kind;
                is_right_kind.then_some(access).ok_or(ApiError::NotFound)
            });
            (field, found)
        }
        Home::Beside { field, kind } => (field, home_of(context, kind, id_in(fields, field))),
    };
    found.map_err(|error| match error {
        ApiError::NotFound => ApiError::field(field, error.to_string()),
        other => other,
    })
}

fn home_of(context: &mut EditContext, kind: &str, id: Option<Uuid>) -> ApiResult<SpaceAccess> {
    let (table, id) = registry::table(kind).zip(id).ok_or(ApiError::NotFound)?;
    let space = context.space_of(table, id)?;
    context.writable(space.ok_or(ApiError::NotFound)?)
}

/// Lays `set` over `fields` and reads the result as a valid record.
fn merge<K: Kind>(mut fields: Fields, set: &Fields) -> ApiResult<K> {
    fields.extend(set.clone());
    let merged = Value::Object(fields);
    checks::refuse_nul("", &merged)?;
    let record: K = checks::parse(&merged)?;

    let mut checks = Checks::default();
    record.validate(&mut checks);
    check_read_as_given(&mut checks, set, &fields_of(&record)?);
    checks.finish()?;
    Ok(record)
}

/// Refuses a field that serde did not read exactly as it was sent. Serde is lenient: it skips
/// unknown fields, reads "85" as a decimal, and rounds -1e-300 to zero.
fn check_read_as_given(checks: &mut Checks, set: &Fields, understood: &Fields) {
    for (field, given) in set {
        let Some(read) = understood.get(field) else {
            checks.that(false, &checks::clip(field), "No such field.");
            continue;
        };
        let is_same_type = discriminant(read) == discriminant(given);
        let is_same_number = read.as_f64() == given.as_f64();
        checks.that(is_same_type, field, "This has the wrong type.");
        checks.that(is_same_number, field, "This number has too many digits.");
    }
}

pub fn fields_of(record: &impl Serialize) -> ApiResult<Fields> {
    Ok(serde_json::from_value(serde_json::to_value(record)?)?)
}
