//! `/api/standards/sets`: the school's sets of standards, and a teacher's own.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, get, post, put};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::copies::{self, ClassOnOlderScale};
use super::{
    Editor, Revision, ScalePreview, Set, Standard, StandardSet, StandardSetDetails, outline,
};
use crate::accounts::Teacher;
use crate::base::db::Db;
use crate::base::db::schema::standard_sets;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::UserId;
use crate::records::standards::Scale;

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_standard_sets);
    config.service(create_standard_set);
    config.service(read_standard_set);
    config.service(preview_standard_set);
    config.service(save_standard_set);
    config.service(delete_standard_set);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StandardSetOutline {
    set: StandardSet,
    /// Each comes before those under it. Retired ones are included.
    standards: Vec<Standard>,
    /// The open classes whose scale is not the set's. Only an editor of the set is told.
    on_older_scales: Vec<ClassOnOlderScale>,
}

impl StandardSetOutline {
    fn of(conn: &mut PgConnection, reader: Editor, id: Uuid) -> ApiResult<Self> {
        let set = reader.read(conn, id)?;
        let on_older_scales = match reader.may_edit(&set) {
            true => copies::on_older_scales(conn, &set)?,
            false => Vec::new(),
        };
        Ok(Self {
            on_older_scales,
            set: reader.describe_one(conn, id)?,
            standards: outline::load(conn, id)?,
        })
    }
}

/// A user's own sets, for her export.
pub fn sets_owned_by(conn: &mut PgConnection, user: UserId) -> ApiResult<Vec<StandardSetOutline>> {
    let owner = Editor::load(conn, user)?;
    let sets = owner.sets(conn)?;
    let own = sets.iter().filter(|it| it.owner_id.is_some());
    own.map(|it| StandardSetOutline::of(conn, owner, it.id))
        .collect()
}

/// Lists the school's sets and the caller's own, by title.
#[utoipa::path(tag = "standards", responses((status = 200, body = Vec<StandardSet>)))]
#[get("/api/standards/sets")]
async fn list_standard_sets(teacher: Teacher, db: Data<Db>) -> ApiResult<Json<Vec<StandardSet>>> {
    db.run(move |conn| {
        let reader = Editor::load(conn, teacher.id)?;
        let sets = reader.sets(conn)?;
        Ok(Json(reader.describe(conn, &sets)?))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NewStandardSet {
    title: String,
    subject: Option<String>,
    grade_level: Option<String>,
    /// Without it, the four levels of skills.
    scale: Option<Scale>,
    /// Only for an administrator. Otherwise the set is the caller's own.
    #[serde(default)]
    of_school: bool,
}

/// Creates an empty set.
#[utoipa::path(tag = "standards", request_body = NewStandardSet, responses((status = 200, body = StandardSet)))]
#[post("/api/standards/sets")]
async fn create_standard_set(
    teacher: Teacher,
    db: Data<Db>,
    Body(typed): Body<NewStandardSet>,
) -> ApiResult<Json<StandardSet>> {
    let details = StandardSetDetails {
        title: typed.title,
        subject: typed.subject,
        grade_level: typed.grade_level,
        scale: typed.scale.unwrap_or_default(),
    };
    db.run(move |conn| {
        let editor = Editor::load(conn, teacher.id)?;
        let set = editor.draft(typed.of_school, details.checked()?)?;
        conn.transaction(|conn| set.insert(conn, editor))?;
        editor.describe_one(conn, set.id).map(Json)
    })
    .await
}

/// Reads a set with its whole outline.
#[utoipa::path(tag = "standards", responses((status = 200, body = StandardSetOutline)))]
#[get("/api/standards/sets/{id}")]
async fn read_standard_set(
    teacher: Teacher,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<StandardSetOutline>> {
    db.run(move |conn| {
        let reader = Editor::load(conn, teacher.id)?;
        StandardSetOutline::of(conn, reader, *id).map(Json)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct StandardSetReplacement {
    details: StandardSetDetails,
    /// The details as the sender read them. If they have changed since, the answer is 409.
    seen: Option<StandardSetDetails>,
    /// Gives the scale to the open classes on an older one, even if it does not change.
    catch_up: Option<bool>,
}

impl StandardSetReplacement {
    fn details_for(&self, set: &Set) -> ApiResult<StandardSetDetails> {
        let next = self.details.clone().checked()?;
        // No conflict if the stored details are already those sent, as when a request is retried.
        if set.details != next && self.seen.as_ref().is_some_and(|it| *it != set.details) {
            return Err(Cause::StandardsChangedElsewhere.into());
        }
        Ok(next)
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StandardSetPreview {
    /// Null if the scale stays as it is, without `catchUp`. Then no level moves.
    #[schema(required)]
    scale_change: Option<ScalePreview>,
}

/// Says which classes would take the scale and which levels would move, and saves nothing.
#[utoipa::path(tag = "standards", request_body = StandardSetReplacement, responses((status = 200, body = StandardSetPreview)))]
#[post("/api/standards/sets/{id}/preview")]
async fn preview_standard_set(
    teacher: Teacher,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(typed): Body<StandardSetReplacement>,
) -> ApiResult<Json<StandardSetPreview>> {
    let _turn = db.long_turn().await?;
    db.run(move |conn| {
        let set = Editor::load(conn, teacher.id)?.read_as_editor(conn, *id)?;
        let next = typed.details_for(&set)?.scale;
        let scale_change = ScalePreview::of(conn, &set, &next, typed.catch_up == Some(true))?;
        Ok(Json(StandardSetPreview { scale_change }))
    })
    .await
}

/// Replaces a set's title, subject, grade level and scale, and updates the classes' copies.
#[utoipa::path(tag = "standards", request_body = StandardSetReplacement, responses((status = 200, body = StandardSet)))]
#[put("/api/standards/sets/{id}")]
async fn save_standard_set(
    teacher: Teacher,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(typed): Body<StandardSetReplacement>,
) -> ApiResult<Json<StandardSet>> {
    let save = move |conn: &mut PgConnection| -> ApiResult<_> {
        let editor = Editor::load(conn, teacher.id)?;
        let set = editor.lock(conn, *id)?;
        let revision = Revision {
            details: typed.details_for(&set)?,
            catch_up: typed.catch_up == Some(true),
            ..Revision::of(conn, set)?
        };
        revision.save(conn, editor, "reordered")?;
        editor.describe_one(conn, *id).map(Json)
    };
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| conn.transaction(&save)).await
}

/// Deletes a set for good. Classes keep their copies of its standards, and their evidence.
#[utoipa::path(tag = "standards", responses((status = 204, description = "Deleted")))]
#[delete("/api/standards/sets/{id}")]
async fn delete_standard_set(
    teacher: Teacher,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    let delete = move |conn: &mut PgConnection| -> ApiResult<()> {
        let editor = Editor::load(conn, teacher.id)?;
        let set = editor.lock(conn, *id)?;
        diesel::delete(standard_sets::table.find(set.id)).execute(conn)?;
        Ok(set.audit(conn, editor, "deleted")?)
    };
    db.run(move |conn| conn.transaction(delete)).await?;
    Ok(HttpResponse::NoContent().finish())
}
