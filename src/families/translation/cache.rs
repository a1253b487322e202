//! What the translation server has answered, so that a text is sent to it once.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use diesel::prelude::*;

use crate::base::db::schema::translations::dsl::{key, made_at, text, translations};

pub fn find(conn: &mut PgConnection, keys: &[Vec<u8>]) -> QueryResult<HashMap<Vec<u8>, String>> {
    let rows: Vec<(Vec<u8>, String)> = translations
        .filter(key.eq_any(keys))
        .select((key, text))
        .load(conn)?;
    Ok(HashMap::from_iter(rows))
}

pub fn store(conn: &mut PgConnection, under: &[u8], translated: &str) -> QueryResult<usize> {
    diesel::insert_into(translations)
        .values((key.eq(under), text.eq(translated)))
        .on_conflict_do_nothing()
        .execute(conn)
}

/// A row does not say whose words it holds, so an erasure forgets them all.
pub fn forget_all(conn: &mut PgConnection) -> QueryResult<usize> {
    diesel::delete(translations).execute(conn)
}

pub fn forget_before(conn: &mut PgConnection, cutoff: DateTime<Utc>) -> QueryResult<usize> {
    diesel::delete(translations.filter(made_at.lt(cutoff))).execute(conn)
}
