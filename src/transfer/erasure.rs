//! Erases a student for good, with every record about them, whichever teacher made it.

use actix_web::web::{self, Data, Path};
use actix_web::{HttpResponse, post};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::Administrator;
use crate::admin::registrar::lookup;
use crate::base::audit::{self, AuditAction, Event};
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::body::Body;
use crate::base::ids::{FileId, StudentId, UserId};
use crate::families::{roster_adults, translation};
use crate::files::{Uploads, catalog};
use crate::sync::holders;
use crate::sync::removal::{self, Removal};
use crate::transfer::import;

pub fn configure(config: &mut ServiceConfig) {
    config.service(erase_student);
}

#[derive(Deserialize, ToSchema)]
struct ErasureRequest {
    /// The student's name, typed as a confirmation.
    name: String,
}

/// Removes the quoted values from all receipts, since a receipt does not say which record it is
/// about. Little is lost: only a repeated operation reads them, and the history has them too.
const SCRUB_RECEIPTS: &str = "
    UPDATE receipts SET outcome = outcome - 'replaced' - 'kept'
    WHERE outcome -> 'replaced' IS NOT NULL OR outcome -> 'kept' IS NOT NULL";

/// Erases a student. Their id is refused from then on.
#[utoipa::path(tag = "erasure", request_body = ErasureRequest, responses((status = 204, description = "Erased")))]
#[post("/api/admin/students/{id}/erase")]
async fn erase_student(
    administrator: Administrator,
    db: Data<Db>,
    uploads: Data<Uploads>,
    id: Path<Uuid>,
    Body(request): Body<ErasureRequest>,
) -> ApiResult<HttpResponse> {
    let student = StudentId(*id);
    let freed = db
        .run_in_turn(move |conn| {
            conn.transaction(|conn| erase(conn, administrator.id, student, &request.name))
        })
        .await?;
    web::block(move || uploads.remove(&freed))
        .await
        .map_err(ApiError::internal)?;
    Ok(HttpResponse::NoContent().finish())
}

/// Gives the files that went with the student's messages, for the caller to remove from the disk.
fn erase(
    conn: &mut PgConnection,
    by: UserId,
    student: StudentId,
    typed: &str,
) -> ApiResult<Vec<FileId>> {
    let removal = Removal::begin(conn, &[student.space()])?;
    if lookup::student(conn, student)?.name.trim() != typed.trim() {
        return Err(ApiError::field("name", "This is not the student's name."));
    }
    let teachers = holders::of(conn, student.space(), &removal.mentions)?;
    import::erased::remember(conn, student, &teachers)?;
    roster_adults::forget_guardians_of(conn, student)?;
    audit::removals::erasing(conn, student)?;
    let files = catalog::used_in(conn, &[student.space()])?;
    translation::forget_all(conn)?;
    removal::close_spaces(conn, &[student.space()])?;
    removal.finish(conn)?;
    diesel::sql_query(SCRUB_RECEIPTS).execute(conn)?;
    Event::new(AuditAction::StudentErased, by).record(conn)?;
    Ok(catalog::delete_if_unused(conn, &files)?)
}
