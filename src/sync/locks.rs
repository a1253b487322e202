//! Finds the spaces that a push may write to, and locks them before it starts.

use std::collections::{HashMap, HashSet};

use diesel::prelude::*;
use uuid::Uuid;

use super::operation::Fields;
use super::table::Table;
use super::{Home, Operation, registry};
use crate::db::schema::spaces;
use crate::ids::{SpaceId, UserId};

/// Locks in id order, so two pushes never wait for each other in a circle. The caller's own space
/// is always among them, so two tabs that send the same batch take turns.
pub fn lock_spaces<'a>(
    conn: &mut PgConnection,
    user: UserId,
    operations: impl Iterator<Item = &'a Operation>,
) -> QueryResult<HashSet<SpaceId>> {
    let mut by_kind: HashMap<&str, Vec<&Operation>> = HashMap::new();
    for operation in operations {
        if let Ok(table) = operation.table() {
            by_kind.entry(table.name()).or_default().push(operation);
        }
    }
    let mut wanted = HashSet::from([user.space()]);
    for table in registry::TABLES {
        if let Some(operations) = by_kind.get(table.name()) {
            wanted.extend(spaces_for(conn, *table, operations)?);
        }
    }
    let locked = lock_in_order(conn, &Vec::from_iter(wanted))?;
    Ok(HashSet::from_iter(locked))
}

/// Where the records of one kind are, and where the operations would put them.
fn spaces_for(
    conn: &mut PgConnection,
    table: &dyn Table,
    operations: &[&Operation],
) -> QueryResult<Vec<SpaceId>> {
    let ids = Vec::from_iter(operations.iter().map(|operation| operation.id));
    let mut spaces = table.spaces_of(conn, &ids)?;
    let may_create = spaces.len() < ids.len();
    let sets = operations.iter().flat_map(|operation| &operation.set);
    let named = |field| sets.filter_map(move |set| id_in(set, field));

    match table.home() {
        Home::NamedBy(field, _) => spaces.extend(named(field).map(SpaceId)),
        Home::Beside { field, kind } if may_create => {
            if let Some(parents) = registry::table(kind) {
                spaces.extend(parents.spaces_of(conn, &Vec::from_iter(named(field)))?);
            }
        }
        _ => {}
    }
    Ok(spaces)
}

/// Holds the spaces until the transaction ends, and gives those that exist.
pub fn lock_in_order(conn: &mut PgConnection, wanted: &[SpaceId]) -> QueryResult<Vec<SpaceId>> {
    spaces::table
        .filter(spaces::id.eq_any(wanted))
        .order(spaces::id)
        .select(spaces::id)
        .for_no_key_update()
        .load(conn)
}

pub fn id_in(fields: &Fields, field: &str) -> Option<Uuid> {
    fields.get(field)?.as_str()?.parse().ok()
}
