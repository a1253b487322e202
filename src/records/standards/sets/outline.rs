//! A set's standards as an outline, which lists each standard before those under it.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel::upsert::excluded;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::checks::clip;
use crate::base::db::names::folded;
use crate::base::db::schema::standards;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::SkillId;

/// The most standards in a set or a file. A set may hold as many retired ones again.
pub const MAX_STANDARDS: usize = 10_000;
/// The most levels of an outline.
pub const MAX_DEPTH: usize = 20;
const ROWS_A_STATEMENT: usize = 500;

#[derive(Clone, PartialEq, Serialize, ToSchema, Queryable, Selectable, Insertable)]
#[diesel(table_name = standards, treat_none_as_default_value = false)]
#[serde(rename_all = "camelCase")]
#[schema(as = LibraryStandard)]
pub struct Standard {
    pub id: SkillId,
    #[schema(required)]
    pub parent_id: Option<SkillId>,
    #[serde(skip)]
    pub source_key: Option<String>,
    #[schema(required)]
    pub code: Option<String>,
    pub name: String,
    #[schema(required)]
    pub description: Option<String>,
    pub grade_levels: Vec<String>,
    #[serde(skip)]
    pub position: i32,
    /// It is no longer offered. Classes keep their copies and their evidence.
    pub retired: bool,
}

impl Standard {
    /// Its code, or the start of its name if it has none.
    pub fn label(&self) -> String {
        clip(self.code.as_deref().unwrap_or(&self.name))
    }
}

/// Why some items make no outline, with the index of one that is at fault.
#[derive(Debug, PartialEq)]
pub enum Tangle {
    Circle(usize),
    TooDeep(usize),
}

/// Takes the index of each item's parent, and gives the items' indexes in the order of the
/// outline. Siblings keep their order.
pub fn order(parents: &[Option<usize>]) -> Result<Vec<usize>, Tangle> {
    let mut children = vec![Vec::new(); parents.len()];
    let mut waiting = Vec::new();
    for (index, parent) in parents.iter().enumerate().rev() {
        match parent {
            Some(parent) => children[*parent].push(index),
            None => waiting.push((index, 1)),
        }
    }
    let (mut ordered, mut is_reached) = (Vec::new(), vec![false; parents.len()]);
    while let Some((index, depth)) = waiting.pop() {
        if depth > MAX_DEPTH {
            return Err(Tangle::TooDeep(index));
        }
        ordered.push(index);
        is_reached[index] = true;
        waiting.extend(children[index].iter().map(|child| (*child, depth + 1)));
    }
    let Some(mut stray) = is_reached.iter().position(|it| !it) else {
        return Ok(ordered);
    };
    // It may only hang from a circle. Enough steps upward end on the circle itself.
    for _ in 0..parents.len() {
        stray = parents[stray].unwrap_or(stray);
    }
    Err(Tangle::Circle(stray))
}

/// Puts the standards in the order of the outline, and numbers them.
pub fn arrange(all: Vec<Standard>) -> ApiResult<Vec<Standard>> {
    let offered = all.iter().filter(|it| !it.retired).count();
    if offered > MAX_STANDARDS || all.len() > 2 * MAX_STANDARDS {
        return Err(ApiError::BadRequest(format!(
            "A set holds at most {MAX_STANDARDS} standards, and as many retired ones. \
             Start another set."
        )));
    }
    let indexes = HashMap::<_, _>::from_iter(all.iter().map(|it| it.id).zip(0..));
    let parent_of = |it: &Standard| indexes.get(&it.parent_id?).copied();
    let ordered = order(&Vec::from_iter(all.iter().map(parent_of))).map_err(|tangle| {
        let problem = match tangle {
            Tangle::Circle(_) => "A standard cannot be under itself, or one that it holds.".into(),
            Tangle::TooDeep(index) => {
                let label = all[index].label();
                format!("{label} would be more than {MAX_DEPTH} levels deep.")
            }
        };
        ApiError::field("parentId", problem)
    })?;
    let numbered = ordered.into_iter().zip(0..);
    Ok(Vec::from_iter(numbered.map(|(index, position)| Standard {
        position,
        ..all[index].clone()
    })))
}

pub fn load(conn: &mut PgConnection, set: Uuid) -> QueryResult<Vec<Standard>> {
    standards::table
        .filter(standards::set_id.eq(set))
        .order(standards::position)
        .select(Standard::as_select())
        .load(conn)
}

/// A code without its punctuation, so that `3NFA1` finds `3.NF.A.1`.
pub(super) fn bare(code: &str) -> String {
    code.replace(|it: char| !it.is_alphanumeric(), "")
}

/// Inserts or replaces standards. A new parent must come before its children.
pub(super) fn store(conn: &mut PgConnection, set: Uuid, rows: &[&Standard]) -> QueryResult<()> {
    for some in rows.chunks(ROWS_A_STATEMENT) {
        let values = some.iter().map(|row| {
            let code = row.code.as_deref().unwrap_or_default();
            let description = row.description.as_deref().unwrap_or_default();
            (
                *row,
                standards::set_id.eq(set),
                standards::search_code.eq(folded(bare(code))),
                standards::search_text.eq(folded(format!("{code} {} {description}", row.name))),
            )
        });
        diesel::insert_into(standards::table)
            .values(Vec::from_iter(values))
            .on_conflict(standards::id)
            .do_update()
            .set((
                standards::parent_id.eq(excluded(standards::parent_id)),
                standards::source_key.eq(excluded(standards::source_key)),
                standards::code.eq(excluded(standards::code)),
                standards::name.eq(excluded(standards::name)),
                standards::description.eq(excluded(standards::description)),
                standards::grade_levels.eq(excluded(standards::grade_levels)),
                standards::position.eq(excluded(standards::position)),
                standards::retired.eq(excluded(standards::retired)),
                standards::search_code.eq(excluded(standards::search_code)),
                standards::search_text.eq(excluded(standards::search_text)),
            ))
            .execute(conn)?;
    }
    Ok(())
}
