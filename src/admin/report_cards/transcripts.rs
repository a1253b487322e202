//! One student's issued cards and transcript.

use actix_web::web::{Data, Json, Path};
use actix_web::{get, post};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::admin::registrar::lookup;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::ids::StudentId;
use crate::records::report_cards::{CardSummary, IssuedCard, Transcript, TransferCourse};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(read_student_results)
        .service(export_transcript);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StudentResults {
    /// Every version, the latest first.
    cards: Vec<CardSummary>,
    transfer_courses: Vec<TransferCourse>,
    transcript: Transcript,
}

/// Reads a student's issued cards, her courses at other schools, and the transcript that they give.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = StudentResults)))]
#[get("/api/admin/report-cards/students/{id}")]
async fn read_student_results(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<StudentResults>> {
    let id = StudentId(*id);
    db.run(move |conn| {
        let student = lookup::kept_student(conn, keeper, id)?;
        let cards = IssuedCard::all_of(conn, id)?.into_iter();
        Ok(Json(StudentResults {
            cards: cards.map(|it| it.summary).collect(),
            transfer_courses: TransferCourse::all_of(conn, id)?,
            transcript: Transcript::of(conn, id, student)?,
        }))
    })
    .await
}

/// Gives the transcript for printing, and notes that in the audit log.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = Transcript)))]
#[post("/api/admin/report-cards/students/{id}/transcript")]
async fn export_transcript(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<Transcript>> {
    let id = StudentId(*id);
    let export = move |conn: &mut PgConnection| {
        let student = lookup::kept_student(conn, keeper, id)?;
        let event = Event {
            student_id: Some(id),
            detail: "transcript".into(),
            ..Event::new(AuditAction::RecordExported, keeper.id)
        };
        event.record(conn)?;
        Ok(Json(Transcript::of(conn, id, student)?))
    };
    db.run(move |conn| conn.transaction(export)).await
}
