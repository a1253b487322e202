//! `/api/family/report-cards`. A card covers every class, so only a guardian whom the school has
//! confirmed reads it. She reads no version that a correction has replaced.

use std::collections::HashMap;

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, get, post};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::Caller;
use crate::base::db::Db;
use crate::base::db::schema::{
    guardianships, report_card_receipts as receipts, report_cards, students,
};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::{StudentId, UserId};
use crate::records::report_cards::{CardSummary, IssuedCard};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_family_report_cards)
        .service(read_family_report_card)
        .service(acknowledge_report_card);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FamilyCardSummary {
    #[serde(flatten)]
    summary: CardSummary,
    student_name: String,
    /// When the caller acknowledged this version.
    #[schema(required)]
    acknowledged_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FamilyCard {
    #[serde(flatten)]
    issued: IssuedCard,
    /// When the caller acknowledged this version.
    #[schema(required)]
    acknowledged_at: Option<DateTime<Utc>>,
}

fn children_of(conn: &mut PgConnection, guardian: UserId) -> QueryResult<Vec<StudentId>> {
    guardianships::table
        .filter(
            guardianships::guardian_id
                .eq(guardian)
                .and(guardianships::confirmed),
        )
        .select(guardianships::student_id)
        .load(conn)
}

fn receipts_of(
    conn: &mut PgConnection,
    guardian: UserId,
) -> QueryResult<HashMap<Uuid, DateTime<Utc>>> {
    let hers = receipts::table.filter(receipts::guardian_id.eq(guardian));
    let rows: Vec<(Uuid, DateTime<Utc>)> =
        hers.select((receipts::card_id, receipts::at)).load(conn)?;
    Ok(HashMap::from_iter(rows))
}

fn readable(conn: &mut PgConnection, guardian: UserId, id: Uuid) -> ApiResult<IssuedCard> {
    let issued: IssuedCard = report_cards::table
        .find(id)
        .filter(report_cards::student_id.eq_any(children_of(conn, guardian)?))
        .select(IssuedCard::as_select())
        .first(conn)?;
    match issued.summary.is_replaced {
        true => Err(Cause::CardReplaced.into()),
        false => Ok(issued),
    }
}

/// Lists the report cards of the caller's children, the latest term first.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = Vec<FamilyCardSummary>)))]
#[get("/api/family/report-cards")]
async fn list_family_report_cards(
    caller: Caller,
    db: Data<Db>,
) -> ApiResult<Json<Vec<FamilyCardSummary>>> {
    db.run(move |conn| {
        let rows: Vec<(CardSummary, String)> = report_cards::table
            .inner_join(students::table.on(students::id.eq(report_cards::student_id)))
            .filter(report_cards::student_id.eq_any(children_of(conn, caller.user.id)?))
            .filter(report_cards::is_replaced.eq(false))
            .order(CardSummary::newest_first())
            .select((CardSummary::as_select(), students::name))
            .load(conn)?;
        let receipts = receipts_of(conn, caller.user.id)?;
        let listed = rows
            .into_iter()
            .map(|(summary, student_name)| FamilyCardSummary {
                acknowledged_at: receipts.get(&summary.id).copied(),
                summary,
                student_name,
            });
        Ok(Json(listed.collect()))
    })
    .await
}

/// Reads one card as it was issued. If it has been corrected since, the answer is 409.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = FamilyCard)))]
#[get("/api/family/report-cards/{id}")]
async fn read_family_report_card(
    caller: Caller,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<FamilyCard>> {
    db.run(move |conn| {
        Ok(Json(FamilyCard {
            issued: readable(conn, caller.user.id, *id)?,
            acknowledged_at: receipts_of(conn, caller.user.id)?.remove(&id),
        }))
    })
    .await
}

/// Tells the school that the caller has read the card. A second time changes nothing.
#[utoipa::path(tag = "report_cards", responses((status = 204, description = "Acknowledged")))]
#[post("/api/family/report-cards/{id}/acknowledge")]
async fn acknowledge_report_card(
    caller: Caller,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    db.run(move |conn| {
        readable(conn, caller.user.id, *id)?;
        let receipt = (
            receipts::card_id.eq(*id),
            receipts::guardian_id.eq(caller.user.id),
        );
        let insert = diesel::insert_into(receipts::table).values(receipt);
        Ok(insert.on_conflict_do_nothing().execute(conn)?)
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}
