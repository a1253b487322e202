//! Getting issued cards home: who has acknowledged them, reminders, and reading them for printing.

use std::collections::HashMap;

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, get, post, put};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::names::student_sort_key;
use crate::base::db::real::is_real_student;
use crate::base::db::schema::{
    guardianships, report_card_receipts as receipts, report_cards, students, users,
};
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::body::Body;
use crate::base::ids::StudentId;
use crate::base::mail::Mailer;
use crate::families::report_cards::{FamiliesTold, tell_families};
use crate::records::classes::roster::GradeLevel;
use crate::records::report_cards::{CardSummary, IssuedCard, ReportTerm};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_issued_cards)
        .service(remind_families)
        .service(read_issued_cards)
        .service(mark_card_signed);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DeliveredCard {
    #[serde(flatten)]
    summary: CardSummary,
    #[serde(flatten)]
    student: Addressee,
    /// The guardians who have acknowledged this version.
    acknowledgements: Vec<CardReceipt>,
    reach: CardReach,
}

#[derive(Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CardAddressee)]
struct Addressee {
    name: String,
    #[schema(required)]
    sis_id: Option<String>,
    /// As it is on the card.
    #[schema(required)]
    grade_level: Option<GradeLevel>,
    /// Whether the office has a copy that the family signed on paper.
    is_signed: bool,
}

#[derive(Queryable, Serialize, ToSchema)]
struct CardReceipt {
    name: String,
    at: DateTime<Utc>,
}

/// Whether the family can read the card in the app.
#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum CardReach {
    Online,
    /// Only teachers have linked her guardians, and no administrator has confirmed one.
    Unconfirmed,
    NoAccount,
}

fn delivered(
    conn: &mut PgConnection,
    keeper: RecordKeeper,
    report: &ReportTerm,
) -> QueryResult<Vec<DeliveredCard>> {
    let by_name = student_sort_key(
        students::name,
        students::family_name,
        keeper.lists_by_last_name,
    );
    let addressee = (
        students::name,
        students::sis_id,
        report_cards::grade_level,
        report_cards::is_signed,
    );
    let cards: Vec<(CardSummary, Addressee)> = report_cards::table
        .inner_join(students::table.on(students::id.eq(report_cards::student_id)))
        .filter(report_cards::report_term_id.eq(report.id))
        .filter(report_cards::is_replaced.eq(false))
        .filter(is_real_student())
        .order((by_name, students::id))
        .select((CardSummary::as_select(), addressee))
        .load(conn)?;
    let found: Vec<(Uuid, CardReceipt)> = receipts::table
        .inner_join(users::table.on(users::id.eq(receipts::guardian_id)))
        .filter(receipts::card_id.eq_any(Vec::from_iter(cards.iter().map(|it| it.0.id))))
        .order(receipts::at)
        .select((receipts::card_id, (users::name, receipts::at)))
        .load(conn)?;
    let mut by_card: HashMap<Uuid, Vec<CardReceipt>> = HashMap::new();
    for (card, receipt) in found {
        by_card.entry(card).or_default().push(receipt);
    }
    // A confirmed link comes last, and so is the one that stays.
    let links: Vec<(StudentId, bool)> = guardianships::table
        .order(guardianships::confirmed)
        .select((guardianships::student_id, guardianships::confirmed))
        .load(conn)?;
    let is_confirmed = HashMap::<_, _>::from_iter(links);
    let row = |(summary, student): (CardSummary, Addressee)| DeliveredCard {
        acknowledgements: by_card.remove(&summary.id).unwrap_or_default(),
        reach: match is_confirmed.get(&summary.student_id) {
            Some(true) => CardReach::Online,
            Some(false) => CardReach::Unconfirmed,
            None => CardReach::NoAccount,
        },
        summary,
        student,
    };
    Ok(cards.into_iter().map(row).collect())
}

/// Lists a term's cards by the student's name, without replaced versions.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = Vec<DeliveredCard>)))]
#[get("/api/admin/report-cards/terms/{id}/cards")]
async fn list_issued_cards(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<Vec<DeliveredCard>>> {
    db.run(move |conn| {
        let report = ReportTerm::find(conn, *id)?;
        Ok(Json(delivered(conn, keeper, &report)?))
    })
    .await
}

/// Mails again the families who have neither acknowledged nor signed their card.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = FamiliesTold)))]
#[post("/api/admin/report-cards/terms/{id}/remind-families")]
async fn remind_families(
    keeper: RecordKeeper,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
) -> ApiResult<Json<FamiliesTold>> {
    db.run(move |conn| {
        let report = ReportTerm::find(conn, *id)?;
        let mut cards = delivered(conn, keeper, &report)?;
        cards.retain(|it| it.acknowledgements.is_empty() && !it.student.is_signed);
        let students = Vec::from_iter(cards.iter().map(|it| it.summary.student_id));
        conn.transaction(|conn| tell_families(conn, &mailer, &report, &students, false).map(Json))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct WantedCards {
    /// At most 100.
    ids: Vec<Uuid>,
}

/// Reads issued cards of any version, in the order asked for. It changes nothing.
#[utoipa::path(tag = "report_cards", request_body = WantedCards, responses((status = 200, body = Vec<IssuedCard>)))]
#[post("/api/admin/report-cards/cards/read")]
async fn read_issued_cards(
    _: RecordKeeper,
    db: Data<Db>,
    Body(WantedCards { ids }): Body<WantedCards>,
) -> ApiResult<Json<Vec<IssuedCard>>> {
    Checks::default().list("ids", &ids).finish()?;
    db.run(move |conn| {
        let mut cards: Vec<IssuedCard> = report_cards::table
            .filter(report_cards::id.eq_any(&ids))
            .select(IssuedCard::as_select())
            .load(conn)?;
        cards.sort_by_key(|card| ids.iter().position(|id| *id == card.summary.id));
        let is_found = |id: &Uuid| cards.iter().any(|card| card.summary.id == *id);
        match ids.iter().all(is_found) {
            true => Ok(Json(cards)),
            false => Err(ApiError::NotFound),
        }
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct CardSignature {
    is_signed: bool,
}

/// Notes whether the family has returned a signed copy.
#[utoipa::path(tag = "report_cards", request_body = CardSignature, responses((status = 204, description = "Saved")))]
#[put("/api/admin/report-cards/cards/{id}/signed")]
async fn mark_card_signed(
    _: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(signature): Body<CardSignature>,
) -> ApiResult<HttpResponse> {
    db.run(move |conn| {
        let signed = report_cards::is_signed.eq(signature.is_signed);
        let update = diesel::update(report_cards::table.find(*id)).set(signed);
        Ok(update
            .returning(report_cards::id)
            .get_result::<Uuid>(conn)?)
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}
