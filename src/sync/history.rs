//! Who changed each record, when, and from what.

use chrono::{DateTime, Utc};
use diesel::dsl::{exists, select, sql};
use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text, Uuid as SqlUuid};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use super::change::Change;
use super::operation::Fields;
use super::{Meta, Scope, access, registry};
use crate::audit;
use crate::db::prepared;
use crate::db::schema::{history, users};
use crate::db::text_enum::text_enum;
use crate::error::{ApiError, ApiResult};
use crate::ids::{SpaceId, UserId};
use crate::web::paging::PAGE_SIZE;

/// Keeps the statement of a large import to a few megabytes.
const ROWS_AT_ONCE: usize = 5_000;

const RECORD: &str = "
    INSERT INTO history
        (user_id, import_id, space_id, version, kind, record_id, action, before, after)
    SELECT $1, $2, space_id, version, kind, id, action, coalesce(before, '{}'), coalesce(after, '{}')
    FROM jsonb_to_recordset($3::jsonb) AS change (
        space_id uuid, version bigint, kind text, id uuid, action text, before jsonb, after jsonb
    )";

text_enum! {
    #[serde(rename_all = "lowercase")]
    pub enum HistoryAction { Create, Update, Delete, Restore }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HistoryEntry {
    version: i64,
    at: DateTime<Utc>,
    /// Null once the account is gone, and for the `import` command.
    user_id: Option<UserId>,
    user_name: Option<String>,
    action: HistoryAction,
    /// The changed fields as they were.
    #[schema(value_type = HashMap<String, Value>)]
    before: Box<RawValue>,
    #[schema(value_type = HashMap<String, Value>)]
    after: Box<RawValue>,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Replaced {
    field: String,
    value: Value,
    /// The name of the person who had set it.
    by: Option<String>,
}

/// As `RECORD` reads it.
#[derive(Serialize)]
struct Row<'a> {
    space_id: SpaceId,
    version: i64,
    kind: &'a str,
    id: Uuid,
    action: HistoryAction,
    before: Option<&'a RawValue>,
    after: Option<&'a RawValue>,
}

impl<'a> Row<'a> {
    fn of(change: &'a Change) -> Self {
        Self {
            space_id: change.meta.space_id,
            version: change.meta.version,
            kind: change.kind,
            id: change.meta.id,
            action: change.action,
            before: change.before.as_deref(),
            after: change.after.as_deref(),
        }
    }
}

/// Writes the history, and the audit log's entries.
pub fn record(
    conn: &mut PgConnection,
    user: Option<UserId>,
    import: Option<Uuid>,
    mut changes: Vec<Change>,
) -> ApiResult<()> {
    let notes = changes.iter_mut().flat_map(|it| it.notes.drain(..));
    audit::record_notes(conn, user, &Vec::from_iter(notes))?;
    for some in changes.chunks(ROWS_AT_ONCE) {
        let rows = Vec::from_iter(some.iter().map(Row::of));
        prepared(RECORD)
            .bind::<Nullable<SqlUuid>, _>(user)
            .bind::<Nullable<SqlUuid>, _>(import)
            .bind::<Text, _>(serde_json::to_string(&rows)?)
            .execute(conn)?;
    }
    Ok(())
}

/// Of the values being `overwritten`, those that someone else set after version `seen`.
pub fn replaced(
    scope: &mut Scope,
    kind: &str,
    record: &Meta,
    seen: i64,
    overwritten: &Fields,
) -> QueryResult<Vec<Replaced>> {
    let mut replaced = Vec::new();
    for (field, value) in overwritten.iter().filter(|(_, value)| !value.is_null()) {
        let last: Option<(Option<UserId>, Option<String>, Value)> = history::table
            .left_join(users::table)
            .filter(history::record_id.eq(record.id).and(history::kind.eq(kind)))
            .filter(history::space_id.eq(record.space_id))
            .filter(history::version.gt(seen).and(history::after.has_key(field)))
            .order(history::id.desc())
            .select((
                history::user_id,
                users::name.nullable(),
                history::after.retrieve_as_object(field.as_str()),
            ))
            .first(scope.conn)
            .optional()?;
        if let Some((writer, by, written)) = last
            && writer != Some(scope.user)
            && written == *value
        {
            let (field, value) = (field.clone(), written);
            replaced.push(Replaced { field, value, by });
        }
    }
    Ok(replaced)
}

/// Whether anyone but the caller has changed the record in its present space.
pub fn has_other_writers(scope: &mut Scope, record: &Meta) -> QueryResult<bool> {
    let by_others = history::table
        .filter(history::record_id.eq(record.id))
        .filter(history::space_id.eq(record.space_id))
        .filter(history::user_id.is_distinct_from(scope.user));
    select(exists(by_others)).get_result(scope.conn)
}

/// One page, newest first. What happened while the record was in another space belongs to that space.
pub fn of_record(
    conn: &mut PgConnection,
    user: UserId,
    (kind, id): (&str, Uuid),
    page: u32,
) -> ApiResult<Vec<HistoryEntry>> {
    let table = registry::table(kind).ok_or(ApiError::NotFound)?;
    let space = table.spaces_of(conn, &[id])?.pop();
    let space = space.ok_or(ApiError::NotFound)?;
    if !access::one_space(conn, user, space)?.is_some_and(|access| access.in_full) {
        return Err(ApiError::NotFound);
    }
    let rows = history::table
        .left_join(users::table)
        .filter(history::record_id.eq(id).and(history::kind.eq(kind)))
        .filter(history::space_id.eq(space))
        .order(history::id.desc())
        .offset(i64::from(page) * PAGE_SIZE)
        .limit(PAGE_SIZE)
        .select((
            (history::version, history::at, history::action),
            (history::user_id, users::name.nullable()),
            // As text: a tree of values can take twenty times the memory.
            (sql::<Text>("before::text"), sql::<Text>("after::text")),
        ))
        .load(conn)?;
    let entry_of = |((version, at, action), (user_id, user_name), (before, after))| {
        Ok(HistoryEntry {
            version,
            at,
            user_id,
            user_name,
            action,
            before: RawValue::from_string(before)?,
            after: RawValue::from_string(after)?,
        })
    };
    rows.into_iter().map(entry_of).collect()
}
