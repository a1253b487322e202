//! Finds a standard's wording: in the library of sets, among the skills, or in another class.

use diesel::prelude::*;
use uuid::Uuid;

use super::skill::BUILT_IN;
use super::{Scale, Wording};
use crate::base::db::schema::{class_standards, skills, space_members, standard_sets, standards};
use crate::base::ids::{SkillId, UserId};

type LibraryRow = (
    SkillId,
    Option<Uuid>,
    Option<String>,
    String,
    Option<String>,
    Scale,
);

/// What a class's copy of each of these standards should say. It does not check access.
pub fn wordings_in_library(
    conn: &mut PgConnection,
    ids: &[SkillId],
) -> QueryResult<Vec<(SkillId, Wording)>> {
    let rows: Vec<LibraryRow> = standards::table
        .inner_join(standard_sets::table.on(standard_sets::id.eq(standards::set_id)))
        .filter(standards::id.eq_any(ids))
        .select((
            standards::id,
            standards::parent_id,
            standards::code,
            standards::name,
            standards::description,
            standard_sets::scale,
        ))
        .load(conn)?;
    let parents: Vec<(Uuid, String)> = standards::table
        .filter(standards::id.eq_any(rows.iter().filter_map(|row| row.1)))
        .select((standards::id, standards::name))
        .load(conn)?;
    let worded = |(id, parent, code, name, description, scale): LibraryRow| {
        let strand = parents.iter().find(|it| Some(it.0) == parent);
        let wording = Wording {
            code,
            name,
            description,
            strand: strand.map(|it| it.1.clone()),
            scale,
        };
        (id, wording)
    };
    Ok(rows.into_iter().map(worded).collect())
}

/// The wording of a standard in one of the school's sets, or in one of the user's own.
pub(super) fn offered_to(
    conn: &mut PgConnection,
    user: UserId,
    id: SkillId,
) -> QueryResult<Option<Wording>> {
    let owner: Option<Option<UserId>> = standards::table
        .inner_join(standard_sets::table.on(standard_sets::id.eq(standards::set_id)))
        .filter(standards::id.eq(id))
        .select(standard_sets::owner_id)
        // Waits for an editor of the set, whose change would otherwise miss the new copy.
        .for_key_share()
        .first(conn)
        .optional()?;
    if ![Some(None), Some(Some(user))].contains(&owner) {
        return Ok(None);
    }
    Ok(wordings_in_library(conn, &[id])?.pop().map(|it| it.1))
}

/// The wording of a built-in skill, or of one of the user's own.
pub(super) fn of_skill(
    conn: &mut PgConnection,
    user: UserId,
    id: SkillId,
) -> QueryResult<Option<Wording>> {
    let found: Option<(String, String, String)> = skills::table
        .find(id)
        .filter(skills::space_id.eq_any([BUILT_IN, user.space()]))
        .select((skills::name, skills::description, skills::category))
        .first(conn)
        .optional()?;
    Ok(found.map(|(name, description, category)| Wording {
        code: None,
        name,
        description: Some(description),
        strand: Some(category),
        scale: Scale::default(),
    }))
}

/// The latest copy in one of the user's classes. That is all that she has of a standard from a
/// co-teacher's set, or from one that has been deleted.
pub(super) fn in_her_classes(
    conn: &mut PgConnection,
    user: UserId,
    id: SkillId,
) -> QueryResult<Option<Wording>> {
    let hers: Vec<Uuid> = space_members::table
        .filter(space_members::user_id.eq(user))
        .select(space_members::space_id)
        .load(conn)?;
    class_standards::table
        .filter(class_standards::standard_id.eq(id))
        .filter(class_standards::space_id.eq_any(hers))
        .order(class_standards::created_at.desc())
        .select((
            class_standards::code,
            class_standards::name,
            class_standards::description,
            class_standards::strand,
            class_standards::scale,
        ))
        .first(conn)
        .optional()
}
