//! Who changed each record, when, and from what.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{Jsonb, Nullable, Uuid as SqlUuid};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;
use uuid::Uuid;

use super::change::Change;
use super::operation::Fields;
use super::{Meta, Scope, access, registry};
use crate::db::prepared;
use crate::db::schema::{history, users};
use crate::db::text_enum::text_enum;
use crate::error::{ApiError, ApiResult};
use crate::ids::{SpaceId, UserId};

/// Keeps the statement of a large import to a few megabytes.
const ROWS_AT_ONCE: usize = 5_000;

const RECORD: &str = "
    INSERT INTO history
        (user_id, import_id, space_id, version, kind, record_id, action, before, after)
    SELECT $1, $2, * FROM jsonb_to_recordset($3) AS change (
        space_id uuid, version bigint, kind text, id uuid, action text, before jsonb, after jsonb
    )";

text_enum! {
    #[serde(rename_all = "lowercase")]
    pub enum HistoryAction { Create, Update, Delete, Restore }
}

#[derive(Queryable, Serialize, ToSchema)]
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
    before: Value,
    #[schema(value_type = HashMap<String, Value>)]
    after: Value,
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
pub struct Replaced {
    field: String,
    value: Value,
    /// The name of the person who had set it.
    by: Option<String>,
}

pub fn record(
    conn: &mut PgConnection,
    user: Option<UserId>,
    import: Option<Uuid>,
    changes: Vec<Change>,
) -> QueryResult<()> {
    let row_of = |change: Change| {
        json!({
            "space_id": change.meta.space_id,
            "version": change.meta.version,
            "kind": change.kind,
            "id": change.meta.id,
            "action": change.action,
            "before": change.before,
            "after": change.after,
        })
    };
    let mut rows = changes.into_iter().map(row_of).peekable();
    while rows.peek().is_some() {
        prepared(RECORD)
            .bind::<Nullable<SqlUuid>, _>(user)
            .bind::<Nullable<SqlUuid>, _>(import)
            .bind::<Jsonb, _>(Value::from_iter(rows.by_ref().take(ROWS_AT_ONCE)))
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
    let unseen = entries(scope.conn, kind, record.id, record.space_id, seen)?;
    let by_someone_else = |(field, value): (&String, &Value)| {
        let last = unseen.iter().find(|it| it.after.get(field).is_some())?;
        let is_theirs = last.user_id != Some(scope.user) && last.after.get(field) == Some(value);
        (is_theirs && !value.is_null()).then(|| Replaced {
            field: field.clone(),
            value: value.clone(),
            by: last.user_name.clone(),
        })
    };
    Ok(overwritten.iter().filter_map(by_someone_else).collect())
}

pub fn of_record(
    conn: &mut PgConnection,
    user: UserId,
    kind: &str,
    id: Uuid,
) -> ApiResult<Vec<HistoryEntry>> {
    let table = registry::table(kind).ok_or(ApiError::NotFound)?;
    let space = table.spaces_of(conn, &[id])?.pop();
    let space = space.ok_or(ApiError::NotFound)?;
    match access::one_space(conn, user, space)? {
        Some(access) if access.in_full => Ok(entries(conn, kind, id, space, 0)?),
        _ => Err(ApiError::NotFound),
    }
}

/// Newest first. What happened while the record was in another space belongs to that space.
fn entries(
    conn: &mut PgConnection,
    kind: &str,
    id: Uuid,
    space: SpaceId,
    after_version: i64,
) -> QueryResult<Vec<HistoryEntry>> {
    history::table
        .left_join(users::table)
        .filter(history::record_id.eq(id).and(history::kind.eq(kind)))
        .filter(history::space_id.eq(space))
        .filter(history::version.gt(after_version))
        .order(history::id.desc())
        .select((
            history::version,
            history::at,
            history::user_id,
            users::name.nullable(),
            history::action,
            history::before,
            history::after,
        ))
        .load(conn)
}
