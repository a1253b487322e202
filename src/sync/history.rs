//! Who changed each record, when, and from what.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use diesel::dsl::{exists, select, sql};
use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Jsonb, Nullable, Text, Timestamptz, Uuid as SqlUuid};
use serde::Serialize;
use serde_json::Value;
use serde_json::value::RawValue;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{EditContext, Meta, access, registry};
use crate::base::db::prepared;
use crate::base::db::schema::{history, users};
use crate::base::db::text_enum::text_enum;
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::paging::PAGE_SIZE;
use crate::base::ids::UserId;

/// Finds the latest write of each field in `$5` since version `$4`. Versions are counted per space,
/// so a write made before the record moved counts whatever its version.
///
/// A null, false or empty list in a new record is skipped, because nobody typed it. Otherwise a grade
/// created with only feedback would beat a score that was typed earlier but sent later.
const LAST_WRITES: &str = "
    SELECT field, last.* FROM unnest($5) AS field, LATERAL (
        SELECT after -> field AS value, coalesce(typed_at, at) AS typed_at,
            user_id, users.name AS user_name
        FROM history LEFT JOIN users ON users.id = user_id
        WHERE record_id = $1 AND kind = $2 AND (space_id <> $3 OR version > $4)
            AND after -> field IS NOT NULL
            AND NOT (action = 'create' AND after -> field IN ('null', 'false', '[]'))
        ORDER BY history.id DESC LIMIT 1
    ) AS last";

text_enum! {
    #[serde(rename_all = "lowercase")]
    pub enum HistoryAction { Create, Update, Delete, Restore }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct HistoryEntry {
    version: i64,
    at: DateTime<Utc>,
    /// Who made the change. Null if the account was deleted, or the `import` command made it.
    user_id: Option<UserId>,
    user_name: Option<String>,
    action: HistoryAction,
    /// The changed fields as they were.
    #[schema(value_type = HashMap<String, Value>)]
    before: Box<RawValue>,
    #[schema(value_type = HashMap<String, Value>)]
    after: Box<RawValue>,
}

/// The latest change to one field.
#[derive(QueryableByName)]
pub struct LastWrite {
    #[diesel(sql_type = Text)]
    field: String,
    #[diesel(sql_type = Jsonb)]
    pub value: Value,
    #[diesel(sql_type = Timestamptz)]
    pub typed_at: DateTime<Utc>,
    #[diesel(sql_type = Nullable<SqlUuid>)]
    pub user_id: Option<UserId>,
    #[diesel(sql_type = Nullable<Text>)]
    pub user_name: Option<String>,
}

/// The latest write to each of `fields` since version `base`. Unchanged fields are left out.
pub fn last_writes(
    context: &mut EditContext,
    kind: &str,
    record: &Meta,
    base: Option<i64>,
    fields: &[String],
) -> QueryResult<HashMap<String, LastWrite>> {
    let writes: Vec<LastWrite> = prepared(LAST_WRITES)
        .bind::<SqlUuid, _>(record.id)
        .bind::<Text, _>(kind)
        .bind::<SqlUuid, _>(record.space_id)
        .bind::<BigInt, _>(base.unwrap_or(0))
        .bind::<Array<Text>, _>(fields)
        .load(context.conn)?;
    let by_field = writes.into_iter().map(|write| (write.field.clone(), write));
    Ok(by_field.collect())
}

/// Whether anyone but the caller has changed the record in its present space.
pub fn has_other_writers(context: &mut EditContext, record: &Meta) -> QueryResult<bool> {
    let by_others = history::table
        .filter(history::record_id.eq(record.id))
        .filter(history::space_id.eq(record.space_id))
        .filter(history::user_id.is_distinct_from(context.user));
    select(exists(by_others)).get_result(context.conn)
}

/// One page of a record's history, newest first. Changes made while the record was in another space
/// are left out, since the reader may have no access there.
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
            // Read as text, because a `serde_json::Value` can take twenty times the memory.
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
