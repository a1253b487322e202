//! Gives an imported standard the id that it had in a deleted set, so that its evidence joins up.

use std::collections::{HashMap, HashSet};

use diesel::prelude::*;

use super::{Set, Standard};
use crate::base::db::real::is_real_class;
use crate::base::db::schema::{class_standards, classes, skills, standards};
use crate::base::ids::{ClassId, SkillId};
use crate::base::text::caseless;

/// A code, and a name whatever its case.
type Label = (String, String);

fn label(code: Option<&str>, name: &str) -> Option<Label> {
    Some((code?.into(), caseless(name)))
}

/// A class's copy of a standard that is in no set.
#[derive(Queryable)]
struct Stray {
    standard_id: SkillId,
    class_id: ClassId,
    code: Option<String>,
    name: String,
}

/// Makes other imports wait until the transaction ends, so that two sets never take one id.
pub fn wait_for_others(conn: &mut PgConnection) -> QueryResult<()> {
    let locking = "SELECT pg_advisory_xact_lock(hashtext('importing standards'))";
    diesel::sql_query(locking).execute(conn).map(drop)
}

/// Changes the ids of those of `next` that are new to the set and can rejoin. Says how many did.
pub fn rejoin(
    conn: &mut PgConnection,
    set: &Set,
    stored: &[Standard],
    next: &mut [Standard],
) -> QueryResult<usize> {
    let stored = HashSet::<_>::from_iter(stored.iter().map(|it| it.id));
    let mut added: HashMap<Label, Vec<SkillId>> = HashMap::new();
    for standard in next.iter().filter(|it| !stored.contains(&it.id)) {
        if let Some(label) = label(standard.code.as_deref(), &standard.name) {
            added.entry(label).or_default().push(standard.id);
        }
    }
    let strays = strays_with(conn, Vec::from_iter(added.keys().map(|it| it.0.as_str())))?;
    let holding = Vec::from_iter(strays.iter().map(|it| it.class_id));
    let reached = set.reached_among(conn, holding)?;
    let open: Vec<ClassId> = classes::table
        .filter(classes::id.eq_any(&reached))
        .filter(classes::archived.eq(false))
        .filter(is_real_class())
        .select(classes::id)
        .load(conn)?;
    let (reached, open) = (HashSet::from_iter(reached), HashSet::from_iter(open));

    let mut old_ids = HashMap::new();
    for (label, old) in free_ids(&strays, &reached, &open) {
        if let Some([new]) = added.get(&label).map(Vec::as_slice) {
            old_ids.insert(*new, old);
        }
    }
    let id_for = |id: SkillId| old_ids.get(&id).copied().unwrap_or(id);
    for standard in next {
        standard.id = id_for(standard.id);
        standard.parent_id = standard.parent_id.map(id_for);
    }
    Ok(old_ids.len())
}

/// Every copy of each standard that is in no set, is no skill, and has one of the codes in a class.
fn strays_with(conn: &mut PgConnection, codes: Vec<&str>) -> QueryResult<Vec<Stray>> {
    let ids: Vec<SkillId> = class_standards::table
        .filter(class_standards::code.eq_any(codes))
        .select(class_standards::standard_id)
        .distinct()
        .load(conn)?;
    let in_sets = standards::table.filter(standards::id.eq_any(&ids));
    let mut taken: Vec<SkillId> = in_sets.select(standards::id).load(conn)?;
    let of_skills = skills::table.filter(skills::id.eq_any(&ids));
    taken.extend(of_skills.select(skills::id).load::<SkillId>(conn)?);
    class_standards::table
        .filter(class_standards::standard_id.eq_any(&ids))
        .filter(class_standards::standard_id.ne_all(taken))
        .select((
            class_standards::standard_id,
            class_standards::class_id,
            class_standards::code,
            class_standards::name,
        ))
        .load(conn)
}

/// The id that each label stands for in the open classes that the set reaches, if there is no doubt.
///
/// An id that a class out of reach holds too is left alone. Otherwise a teacher's own set could
/// take over a standard that the whole school has used.
fn free_ids(
    strays: &[Stray],
    reached: &HashSet<ClassId>,
    open: &HashSet<ClassId>,
) -> Vec<(Label, SkillId)> {
    let mut ids: HashMap<Option<Label>, HashSet<SkillId>> = HashMap::new();
    let mut labels = HashMap::new();
    let mut left_alone = HashSet::new();
    for stray in strays {
        let id = stray.standard_id;
        if !reached.contains(&stray.class_id) {
            left_alone.insert(id);
        } else if open.contains(&stray.class_id) {
            let label = label(stray.code.as_deref(), &stray.name);
            // Two classes have worded it differently.
            if *labels.entry(id).or_insert_with(|| label.clone()) != label {
                left_alone.insert(id);
            }
            ids.entry(label).or_default().insert(id);
        }
    }
    let only = |(label, ids): (Option<Label>, HashSet<SkillId>)| match Vec::from_iter(ids)[..] {
        [id] if !left_alone.contains(&id) => Some((label?, id)),
        _ => None,
    };
    ids.into_iter().filter_map(only).collect()
}
