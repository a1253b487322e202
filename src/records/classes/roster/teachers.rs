//! The names of each class's teachers.

use std::collections::HashMap;

use diesel::prelude::*;

use crate::base::db::names::sort_key;
use crate::base::db::schema::{space_members, users};
use crate::base::ids::ClassId;

pub fn teachers_of(
    conn: &mut PgConnection,
    classes: &[ClassId],
) -> QueryResult<HashMap<ClassId, Vec<String>>> {
    let rows: Vec<(ClassId, String)> = space_members::table
        .inner_join(users::table.on(users::id.eq(space_members::user_id)))
        .filter(space_members::space_id.eq_any(classes))
        .order(sort_key(users::name))
        .select((space_members::space_id, users::name))
        .load(conn)?;
    let mut teachers: HashMap<ClassId, Vec<String>> = HashMap::new();
    for (class, name) in rows {
        teachers.entry(class).or_default().push(name);
    }
    Ok(teachers)
}
