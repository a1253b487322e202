//! The routes that issue a term's cards, and correct them.

use actix_web::post;
use actix_web::web::{Data, Json, Path};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::issue::{CardsIssued, Issue};
use crate::accounts::RecordKeeper;
use crate::base::checks::{Checks, LINE};
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::base::ids::StudentId;
use crate::base::mail::Mailer;
use crate::records::report_cards::{PLAN_PROBLEM, names_a_plan};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(issue_report_cards)
        .service(correct_report_cards);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct CardIssue {
    /// Null for all of the school's students.
    student_ids: Option<Vec<StudentId>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct CardCorrection {
    student_ids: Vec<StudentId>,
    /// It is printed on each corrected card.
    reason: String,
}

/// Stores the card of each student who has none for this term and no obstacle, and tells the families.
#[utoipa::path(tag = "report_cards", request_body = CardIssue, responses((status = 200, body = CardsIssued)))]
#[post("/api/admin/report-cards/terms/{id}/issue")]
async fn issue_report_cards(
    keeper: RecordKeeper,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
    Body(request): Body<CardIssue>,
) -> ApiResult<Json<CardsIssued>> {
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| {
        let issue = Issue {
            by: keeper.id,
            term: *id,
            students: request.student_ids.as_deref(),
            reason: None,
        };
        conn.transaction(|conn| issue.carry_out(conn, &mailer).map(Json))
    })
    .await
}

/// Stores a new version of these students' cards, where it differs, and of their later cards of the
/// year that have changed. The earlier versions are kept.
#[utoipa::path(tag = "report_cards", request_body = CardCorrection, responses((status = 200, body = CardsIssued)))]
#[post("/api/admin/report-cards/terms/{id}/correct")]
async fn correct_report_cards(
    keeper: RecordKeeper,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
    Body(request): Body<CardCorrection>,
) -> ApiResult<Json<CardsIssued>> {
    Checks::default()
        .text("reason", &request.reason, LINE)
        .that(!names_a_plan(&request.reason), "reason", PLAN_PROBLEM)
        .finish()?;
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| {
        let issue = Issue {
            by: keeper.id,
            term: *id,
            students: Some(&request.student_ids),
            reason: Some(request.reason.trim()),
        };
        conn.transaction(|conn| issue.carry_out(conn, &mailer).map(Json))
    })
    .await
}
