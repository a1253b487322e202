//! The queries that every table of synced records answers.

use chrono::{DateTime, SecondsFormat, Utc};
use diesel::{PgConnection, QueryResult, Queryable};
use serde::{Serialize, Serializer};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::ids::SpaceId;

/// The columns that all synced tables share.
#[derive(Clone, Copy, Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = RecordMeta)]
pub struct Meta {
    pub id: Uuid,
    pub space_id: SpaceId,
    /// The version of the space at the record's last change.
    pub version: i64,
    #[serde(serialize_with = "sortable_time")]
    pub created_at: DateTime<Utc>,
    #[schema(required)]
    pub deleted_at: Option<DateTime<Utc>>,
}

/// Writes a time, or an optional one, with six decimals, so that the texts sort as the times do.
pub fn sortable_time<S: Serializer>(
    time: &(impl Copy + Into<Option<DateTime<Utc>>>),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let time: Option<DateTime<Utc>> = (*time).into();
    let text = time.map(|it| it.to_rfc3339_opts(SecondsFormat::Micros, true));
    text.serialize(serializer)
}

pub trait Stored: Sized {
    const TABLE_NAME: &'static str;

    fn find(conn: &mut PgConnection, id: Uuid) -> QueryResult<Option<(Meta, Self)>>;
    /// Reads the records with these ids, oldest first.
    fn find_all(conn: &mut PgConnection, ids: &[Uuid]) -> QueryResult<Vec<(Meta, Self)>>;
    /// The space of each record that exists.
    fn spaces_of(conn: &mut PgConnection, ids: &[Uuid]) -> QueryResult<Vec<SpaceId>>;
    fn newer_than(
        conn: &mut PgConnection,
        spaces: &[SpaceId],
        version: i64,
    ) -> QueryResult<Vec<(Meta, Self)>>;
    fn insert(&self, conn: &mut PgConnection, meta: &Meta) -> QueryResult<usize>;
    fn update(&self, conn: &mut PgConnection, meta: &Meta) -> QueryResult<usize>;
}

/// The records of these spaces that are not deleted, with their ids, in order of creation.
pub fn live_in<K: Stored>(
    conn: &mut PgConnection,
    spaces: &[SpaceId],
) -> QueryResult<Vec<(Uuid, K)>> {
    let mut rows = K::newer_than(conn, spaces, 0)?;
    rows.retain(|(meta, _)| meta.deleted_at.is_none());
    rows.sort_by_key(|(meta, _)| meta.created_at);
    Ok(rows
        .into_iter()
        .map(|(meta, fields)| (meta.id, fields))
        .collect())
}

/// Implements [`Stored`] for a struct of fields over the table of that name.
macro_rules! stored_in {
    ($fields:ty, $table:ident) => {
        const _: () = {
            use diesel::prelude::*;
            use uuid::Uuid;
            use $crate::base::db::schema::$table as t;
            use $crate::base::ids::SpaceId;
            use $crate::sync::{Meta, Stored};

            const META: (t::id, t::space_id, t::version, t::created_at, t::deleted_at) =
                (t::id, t::space_id, t::version, t::created_at, t::deleted_at);

            impl Stored for $fields {
                const TABLE_NAME: &str = stringify!($table);

                fn find(conn: &mut PgConnection, id: Uuid) -> QueryResult<Option<(Meta, Self)>> {
                    let row = t::table.find(id).select((META, Self::as_select()));
                    row.first(conn).optional()
                }

                fn find_all(
                    conn: &mut PgConnection,
                    ids: &[Uuid],
                ) -> QueryResult<Vec<(Meta, Self)>> {
                    let rows = t::table.filter(t::id.eq_any(ids)).order(t::created_at);
                    rows.select((META, Self::as_select())).load(conn)
                }

                fn spaces_of(conn: &mut PgConnection, ids: &[Uuid]) -> QueryResult<Vec<SpaceId>> {
                    let rows = t::table.filter(t::id.eq_any(ids));
                    rows.select(t::space_id).load(conn)
                }

                fn newer_than(
                    conn: &mut PgConnection,
                    spaces: &[SpaceId],
                    version: i64,
                ) -> QueryResult<Vec<(Meta, Self)>> {
                    t::table
                        .filter(t::space_id.eq_any(spaces).and(t::version.gt(version)))
                        .select((META, Self::as_select()))
                        .load(conn)
                }

                fn insert(&self, conn: &mut PgConnection, meta: &Meta) -> QueryResult<usize> {
                    let place = (t::space_id.eq(meta.space_id), t::version.eq(meta.version));
                    let born = (t::id.eq(meta.id), t::created_at.eq(meta.created_at));
                    diesel::insert_into(t::table)
                        .values((born, place, self))
                        .execute(conn)
                }

                fn update(&self, conn: &mut PgConnection, meta: &Meta) -> QueryResult<usize> {
                    let place = (t::space_id.eq(meta.space_id), t::version.eq(meta.version));
                    diesel::update(t::table.find(meta.id))
                        .set((place, t::deleted_at.eq(meta.deleted_at), self))
                        .execute(conn)
                }
            }
        };
    };
}

pub(crate) use stored_in;
