//! Adding, editing and retiring one standard of a set.

use actix_web::web::{Data, Json, Path};
use actix_web::{post, put};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::set::filled_line;
use super::{Editor, Revision, Standard};
use crate::accounts::Teacher;
use crate::base::checks::{Checks, ITEM, LINE, PROSE};
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::SkillId;
use crate::base::text::{caseless, single_line};

pub fn configure(config: &mut ServiceConfig) {
    config.service(add_standard);
    config.service(save_standard);
    config.service(retire_standard);
}

#[derive(PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StandardFields {
    code: Option<String>,
    name: String,
    description: Option<String>,
    /// Another standard of the same set. Null puts it at the top.
    parent_id: Option<SkillId>,
}

impl StandardFields {
    fn of(standard: &Standard) -> Self {
        Self {
            code: standard.code.clone(),
            name: standard.name.clone(),
            description: standard.description.clone(),
            parent_id: standard.parent_id,
        }
    }

    /// `before` with these fields, if they suit the set's other standards.
    fn applied_to(&self, before: &Standard, all: &[Standard]) -> ApiResult<Standard> {
        let description = self.description.as_deref().map(str::trim);
        let next = Standard {
            code: filled_line(self.code.as_deref()),
            name: single_line(&self.name),
            description: description.filter(|it| !it.is_empty()).map(String::from),
            parent_id: self.parent_id,
            ..before.clone()
        };
        let is_in_set = |id| all.iter().any(|it| it.id == id);
        // An imported set may repeat a code, so only a newly typed one is checked.
        let new_code = next.code.as_deref().map(caseless);
        let new_code = new_code.filter(|_| next.code != before.code);
        let others = all.iter().filter(|it| it.id != next.id);
        let mut codes = others.filter_map(|it| it.code.as_deref().map(caseless));
        Checks::default()
            .optional_text("code", next.code.as_deref(), LINE)
            .text("name", &next.name, ITEM)
            .optional_text("description", next.description.as_deref(), PROSE)
            .that(
                new_code.is_none_or(|code| !codes.any(|it| it == code)),
                "code",
                "Another standard of this set has this code. It may be a retired one.",
            )
            .that(
                next.parent_id.is_none_or(is_in_set),
                "parentId",
                "Choose a standard of this set.",
            )
            .finish()?;
        Ok(next)
    }
}

fn find(all: &[Standard], id: SkillId) -> ApiResult<&Standard> {
    all.iter().find(|it| it.id == id).ok_or(ApiError::NotFound)
}

/// Stores the standard that `change` makes from the set's standards. `verb` is for the audit log.
async fn revise(
    (teacher, db): (Teacher, Data<Db>),
    set: Uuid,
    verb: &'static str,
    change: impl Fn(&[Standard]) -> ApiResult<Standard> + Send + Sync + 'static,
) -> ApiResult<Json<Standard>> {
    let save = move |conn: &mut PgConnection| -> ApiResult<_> {
        let editor = Editor::load(conn, teacher.id)?;
        let set = editor.lock(conn, set)?;
        let mut revision = Revision::of(conn, set)?;
        let next = change(&revision.standards)?;
        let all = &mut revision.standards;
        let stays = |it: &&mut Standard| it.id == next.id && it.parent_id == next.parent_id;
        match all.iter_mut().find(stays) {
            Some(stored) => *stored = next.clone(),
            // One that is new or has moved comes last among its siblings.
            None => {
                all.retain(|it| it.id != next.id);
                all.push(next.clone());
            }
        }
        revision.save(conn, editor, &format!("{} {verb}", next.label()))?;
        Ok(Json(next))
    };
    db.run_in_turn(move |conn| conn.transaction(&save)).await
}

/// Adds a standard to a set, after the others under its parent.
#[utoipa::path(tag = "standards", request_body = StandardFields, responses((status = 200, body = Standard)))]
#[post("/api/standards/sets/{id}/standards")]
async fn add_standard(
    teacher: Teacher,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(typed): Body<StandardFields>,
) -> ApiResult<Json<Standard>> {
    let blank = Standard {
        id: SkillId(Uuid::new_v4()),
        parent_id: None,
        source_key: None,
        code: None,
        name: String::new(),
        description: None,
        grade_levels: Vec::new(),
        position: 0,
        retired: false,
    };
    let add = move |all: &[Standard]| typed.applied_to(&blank, all);
    revise((teacher, db), *id, "added", add).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StandardReplacement {
    standard: StandardFields,
    /// The standard as the sender read it. If it has changed since, the answer is 409.
    seen: Option<StandardFields>,
}

/// Rewords or moves a standard, and updates the classes' copies.
#[utoipa::path(tag = "standards", request_body = StandardReplacement, responses((status = 200, body = Standard)))]
#[put("/api/standards/sets/{id}/standards/{standard}")]
async fn save_standard(
    teacher: Teacher,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
    Body(typed): Body<StandardReplacement>,
) -> ApiResult<Json<Standard>> {
    let (set, id) = path.into_inner();
    let edit = move |all: &[Standard]| {
        let before = find(all, SkillId(id))?;
        let next = typed.standard.applied_to(before, all)?;
        let is_stale = |seen: &StandardFields| *seen != StandardFields::of(before);
        if next != *before && typed.seen.as_ref().is_some_and(is_stale) {
            return Err(Cause::StandardsChangedElsewhere.into());
        }
        Ok(next)
    };
    revise((teacher, db), set, "edited", edit).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StandardRetirement {
    retired: bool,
}

/// Stops offering one standard, or offers it again. Those under it stay as they are.
#[utoipa::path(tag = "standards", request_body = StandardRetirement, responses((status = 200, body = Standard)))]
#[put("/api/standards/sets/{id}/standards/{standard}/retired")]
async fn retire_standard(
    teacher: Teacher,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
    Body(StandardRetirement { retired }): Body<StandardRetirement>,
) -> ApiResult<Json<Standard>> {
    let (set, id) = path.into_inner();
    let retire = move |all: &[Standard]| {
        let before = find(all, SkillId(id))?.clone();
        Ok(Standard { retired, ..before })
    };
    let verb = if retired { "retired" } else { "restored" };
    revise((teacher, db), set, verb, retire).await
}
