//! One student's whole record as a file, for a family that asks or a school that they move to.

use actix_web::post;
use actix_web::web::{Data, Json, Path};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::Serialize;
use serde_json::Value;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::record::{self, StudentRecord};
use crate::accounts::Administrator;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::schema::{guardianships, shared_documents, users};
use crate::base::error::ApiResult;
use crate::base::ids::{StudentId, UserId};
use crate::base::image::Image;
use crate::records::classes::roster::photo::photo_of;
use crate::records::report_cards::{IssuedCard, TransferCourse};

pub fn configure(config: &mut ServiceConfig) {
    config.service(export_student_record);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ExportedRecord {
    exported_at: DateTime<Utc>,
    record: StudentRecord,
    photo: Option<Image>,
    guardians: Vec<ExportedGuardian>,
    /// The plans and reports as they were shared with the family.
    shared_documents: Vec<Value>,
    /// Every version, the latest first.
    report_cards: Vec<IssuedCard>,
    transfer_courses: Vec<TransferCourse>,
}

#[derive(Queryable, Serialize, ToSchema)]
struct ExportedGuardian {
    name: String,
    email: String,
}

/// Exports a student's whole record, and notes the export in the audit log.
#[utoipa::path(tag = "registrar", responses((status = 200, body = ExportedRecord)))]
#[post("/api/admin/students/{id}/export")]
async fn export_student_record(
    administrator: Administrator,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<ExportedRecord>> {
    db.run(move |conn| conn.transaction(|conn| export(conn, administrator.id, StudentId(*id))))
        .await
        .map(Json)
}

fn export(conn: &mut PgConnection, by: UserId, student: StudentId) -> ApiResult<ExportedRecord> {
    let linked = guardianships::table.filter(guardianships::student_id.eq(student));
    let exported = ExportedRecord {
        exported_at: Utc::now(),
        record: record::read(conn, student)?,
        photo: photo_of(conn, student)?.map(|bytes| Image::of(&bytes)),
        guardians: users::table
            .filter(users::id.eq_any(linked.select(guardianships::guardian_id)))
            .select((users::name, users::email))
            .load(conn)?,
        shared_documents: shared_documents::table
            .filter(shared_documents::student_id.eq(student))
            .order(shared_documents::shared_at)
            .select(shared_documents::content)
            .load(conn)?,
        report_cards: IssuedCard::all_of(conn, student)?,
        transfer_courses: TransferCourse::all_of(conn, student)?,
    };
    let event = Event {
        student_id: Some(student),
        ..Event::new(AuditAction::RecordExported, by)
    };
    event.record(conn)?;
    Ok(exported)
}
