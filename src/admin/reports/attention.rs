//! Students who are failing a class or have missing work in it.

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::coverage::{ReportQuery, ReportStudent};
use super::results::{renew_for_report, renew_for_term};
use super::standings::{Standing, concerns};
use super::term::TermQuery;
use super::term_standings::term_concerns;
use crate::accounts::Administrator;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::records::classes::gradebook::ShownGrade;
use crate::records::classes::roster::FinalMark;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportConcern {
    student: ReportStudent,
    class_id: Uuid,
    class_name: String,
    /// The current grade, as its class shows it.
    percent: Option<Decimal>,
    letter: Option<String>,
    /// It stands in place of the grade.
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<FinalMark>,
    failing: bool,
    /// Assignments that are marked missing and have no score.
    missing: i64,
    /// In a report on a term, her grade in the class for the whole year.
    #[serde(skip_serializing_if = "Option::is_none")]
    year: Option<ShownGrade>,
}

/// Lists each student and class with a failing grade or missing work, by name.
#[utoipa::path(tag = "reports", params(ReportQuery, TermQuery), responses((status = 200, body = Vec<ReportConcern>)))]
#[get("/api/admin/reports/attention")]
pub async fn report_attention(
    reader: Administrator,
    db: Data<Db>,
    query: Query<ReportQuery>,
    term: Query<TermQuery>,
) -> ApiResult<Json<Vec<ReportConcern>>> {
    let coverage = query.coverage(&reader)?;
    let _turn = db.long_turn().await?;
    if let Some(term) = renew_for_term(&db, coverage, term.into_inner()).await? {
        let found = db.run(move |conn| Ok(term_concerns(conn, coverage, &term)?));
        let with_year = |(standing, year)| ReportConcern {
            year: Some(year),
            ..concern_in(standing)
        };
        return Ok(Json(found.await?.into_iter().map(with_year).collect()));
    }
    renew_for_report(&db, coverage).await?;
    let all = db.run(move |conn| concerns(conn, coverage)).await?;
    Ok(Json(all.into_iter().map(concern_in).collect()))
}

fn concern_in(standing: Standing) -> ReportConcern {
    ReportConcern {
        percent: standing.shown,
        letter: standing.letter,
        mark: standing.mark,
        year: None,
        failing: standing.failing,
        missing: standing.missing,
        student: standing.student,
        class_id: standing.class_id,
        class_name: standing.class_name,
    }
}
