//! Carries a change of a set into the classes that hold copies of its standards.

use std::collections::{HashMap, HashSet};

use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Editor, Set};
use crate::base::db::names::sort_key;
use crate::base::db::schema::{class_standards, classes, progress_records, standards};
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, SkillId};
use crate::records::classes::gradebook::{ChangedGrades, Gradebook, Reader};
use crate::records::classes::roster::Class;
use crate::records::standards::library::wordings_in_library;
use crate::records::standards::{ClassStandard, Scale, StandardsBook, Wording};
use crate::sync::{self, Batch, Kind};

const EXAMPLES: usize = 500;

/// What another scale would do in the classes that use the set.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ScalePreview {
    /// How many open classes would take it.
    following: usize,
    /// The open classes that would keep their cut-offs and their mastery level.
    held_back: Vec<ClassKeepingScale>,
    /// How many archived classes use the set, if its scale changes. They keep their wording too.
    archived: usize,
    grades: ChangedGrades,
}

#[derive(Serialize, ToSchema)]
struct ClassKeepingScale {
    name: String,
    obstacle: ScaleObstacle,
}

/// An open class whose scale is not the set's.
#[derive(Serialize, ToSchema)]
pub struct ClassOnOlderScale {
    name: String,
    /// Null if it can take the set's scale now.
    #[schema(required)]
    obstacle: Option<ScaleObstacle>,
}

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum ScaleObstacle {
    LockedTerm,
    /// It has levels, perhaps in the trash, that were given on a scale of another size.
    OtherLevels,
}

/// A class with its copies of one set's standards. Those in the trash follow too, since they can
/// be restored.
struct Holder {
    id: ClassId,
    class: Class,
    /// Whether it is neither in the trash nor a sample.
    is_counted: bool,
    copies: Vec<(Uuid, ClassStandard)>,
}

/// The classes that use the set, and that it reaches.
fn class_ids(conn: &mut PgConnection, set: &Set) -> QueryResult<Vec<ClassId>> {
    let in_set = standards::table.filter(standards::set_id.eq(set.id));
    let ids: Vec<ClassId> = class_standards::table
        .filter(class_standards::standard_id.eq_any(in_set.select(standards::id)))
        .select(class_standards::class_id)
        .distinct()
        .load(conn)?;
    set.reached_among(conn, ids)
}

/// By name. Such a class was locked or archived when the scale changed, or has rejoined the set.
pub(super) fn on_older_scales(
    conn: &mut PgConnection,
    set: &Set,
) -> QueryResult<Vec<ClassOnOlderScale>> {
    let scale = &set.details.scale;
    let in_set = standards::table.filter(standards::set_id.eq(set.id));
    let ids: Vec<ClassId> = class_standards::table
        .filter(class_standards::standard_id.eq_any(in_set.select(standards::id)))
        .filter(class_standards::scale.ne(scale))
        .filter(class_standards::deleted_at.is_null())
        .select(class_standards::class_id)
        .distinct()
        .load(conn)?;
    let ids = set.reached_among(conn, ids)?;
    let mut behind = Vec::new();
    for holder in open_holders(conn, set, &ids)? {
        if holder.is_counted && !holder.is_on(scale) {
            let obstacle = holder.obstacle(conn, scale)?;
            let name = holder.class.name;
            behind.push(ClassOnOlderScale { name, obstacle });
        }
    }
    Ok(behind)
}

/// Those of the classes that are not archived, by name.
fn open_holders(conn: &mut PgConnection, set: &Set, ids: &[ClassId]) -> QueryResult<Vec<Holder>> {
    let open: Vec<(ClassId, Class, bool)> = classes::table
        .filter(classes::id.eq_any(ids).and(classes::archived.eq(false)))
        .order(sort_key(classes::name))
        .select((
            classes::id,
            Class::as_select(),
            classes::deleted_at.is_null().and(classes::sample.eq(false)),
        ))
        .load(conn)?;
    let in_set = standards::table.filter(standards::set_id.eq(set.id));
    let copies: Vec<(Uuid, ClassStandard)> = class_standards::table
        .filter(class_standards::class_id.eq_any(open.iter().map(|it| it.0)))
        .filter(class_standards::standard_id.eq_any(in_set.select(standards::id)))
        .select((class_standards::id, ClassStandard::as_select()))
        .load(conn)?;
    let mut by_class: HashMap<ClassId, Vec<_>> = HashMap::new();
    for (id, copy) in copies {
        by_class.entry(copy.class_id).or_default().push((id, copy));
    }
    let holders = open.into_iter().map(|(id, class, is_counted)| Holder {
        id,
        class,
        is_counted,
        copies: by_class.remove(&id).unwrap_or_default(),
    });
    Ok(holders.collect())
}

impl Holder {
    fn standards(&self) -> HashSet<SkillId> {
        HashSet::from_iter(self.copies.iter().map(|(_, copy)| copy.standard_id))
    }

    fn is_on(&self, scale: &Scale) -> bool {
        self.copies.iter().all(|(_, copy)| copy.scale == *scale)
    }

    fn has_evidence(&self, conn: &mut PgConnection) -> QueryResult<bool> {
        let of_set = self.standards();
        let mut book = StandardsBook::open(conn, self.id, None)?;
        book.standards.retain(|it| of_set.contains(&it.standard_id));
        let courses = Gradebook::open(conn, self.id, Reader::Staff)?.all_courses(conn)?;
        let mut results = courses.iter().flat_map(|(id, it)| book.results(*id, it));
        Ok(results.any(|it| !it.evidence.is_empty()))
    }

    /// Nothing stands in the way of other names alone, because they move no figure.
    fn obstacle(
        &self,
        conn: &mut PgConnection,
        next: &Scale,
    ) -> QueryResult<Option<ScaleObstacle>> {
        let copies = self.copies.iter().map(|(_, copy)| copy);
        if copies.clone().all(|it| it.scale.has_figures_of(next)) {
            return Ok(None);
        }
        if self.class.locked().next().is_some() {
            return Ok(Some(ScaleObstacle::LockedTerm));
        }
        let resized = copies.filter(|it| it.scale.size() != next.size());
        let records = progress_records::table
            .filter(progress_records::class_id.eq(self.id))
            .filter(progress_records::skill_id.eq_any(resized.map(|it| it.standard_id)));
        let has_levels: bool = select(exists(records)).get_result(conn)?;
        Ok(has_levels.then_some(ScaleObstacle::OtherLevels))
    }
}

/// A 3 of 4 is no 3 of 6, so the number of levels is fixed while an open class has evidence.
fn check_size(
    conn: &mut PgConnection,
    set: &Set,
    holders: &[Holder],
    next: &Scale,
) -> ApiResult<()> {
    let size = set.details.scale.size();
    if size == next.size() {
        return Ok(());
    }
    for holder in holders.iter().filter(|it| it.is_counted) {
        if holder.has_evidence(conn)? {
            let class = &holder.class.name;
            let problem = format!(
                "The scale must keep its {size} levels, because {class} has evidence on this set. \
                 You can change their names and cut-offs, or start another set."
            );
            return Err(ApiError::field("scale", problem));
        }
    }
    Ok(())
}

impl ScalePreview {
    /// `None` if the set has this scale already, unless classes on older ones are to `catch_up`.
    pub fn of(
        conn: &mut PgConnection,
        set: &Set,
        next: &Scale,
        catch_up: bool,
    ) -> ApiResult<Option<Self>> {
        let is_new = set.details.scale != *next;
        if !is_new && !catch_up {
            return Ok(None);
        }
        let ids = class_ids(conn, set)?;
        let holders = open_holders(conn, set, &ids)?;
        check_size(conn, set, &holders, next)?;
        let mut preview = Self {
            following: 0,
            held_back: Vec::new(),
            archived: if is_new { ids.len() - holders.len() } else { 0 },
            grades: ChangedGrades::listing(EXAMPLES),
        };
        for holder in holders.iter().filter(|it| it.is_counted && !it.is_on(next)) {
            preview.add(conn, holder, next)?;
        }
        Ok(Some(preview))
    }

    fn add(&mut self, conn: &mut PgConnection, holder: &Holder, next: &Scale) -> QueryResult<()> {
        let name = holder.class.name.clone();
        if let Some(obstacle) = holder.obstacle(conn, next)? {
            self.held_back.push(ClassKeepingScale { name, obstacle });
            return Ok(());
        }
        self.following += 1;
        let of_set = holder.standards();
        self.grades.add_levels(conn, (holder.id, &name), |book| {
            for copy in &mut book.standards {
                if of_set.contains(&copy.standard_id) {
                    copy.scale = next.clone();
                }
            }
        })
    }
}

/// Call it once the library holds the change. `before` is the set as it was, and `next` is its
/// scale now.
///
/// Copies take the scale only when it changes or with `catch_up`, because only then was there a
/// preview. Otherwise, fixing a typing error would move the levels of a class that had once kept its
/// own scale.
pub(super) fn follow(
    conn: &mut PgConnection,
    by: Editor,
    before: &Set,
    next: &Scale,
    catch_up: bool,
) -> ApiResult<()> {
    let ids = class_ids(conn, before)?;
    sync::lock_spaces(conn, &Vec::from_iter(ids.iter().map(|it| it.space())))?;
    let holders = open_holders(conn, before, &ids)?;
    check_size(conn, before, &holders, next)?;

    let used = HashSet::<_>::from_iter(holders.iter().flat_map(Holder::standards));
    let wordings = wordings_in_library(conn, &Vec::from_iter(used))?;
    let wordings = HashMap::<_, _>::from_iter(wordings);
    let mut edits = Vec::new();
    let is_previewed = catch_up || before.details.scale != *next;
    for holder in &holders {
        let takes_scale = is_previewed && holder.obstacle(conn, next)?.is_none();
        for (id, copy) in &holder.copies {
            let Some(original) = wordings.get(&copy.standard_id) else {
                continue;
            };
            let scale = if takes_scale {
                next.clone()
            } else if is_previewed {
                copy.scale.with_names_of(next)
            } else {
                copy.scale.clone()
            };
            let wording = Wording {
                scale,
                ..original.clone()
            };
            if wording != copy.wording() {
                edits.push((ClassStandard::NAME, *id, json!(wording)));
            }
        }
    }
    match edits.is_empty() {
        true => Ok(()),
        false => Batch::for_school(by.id).apply_edits(conn, edits),
    }
}
