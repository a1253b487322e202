//! The school's logo as it was on each issued card.

use actix_web::http::header;
use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, get};
use diesel::prelude::*;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::base::db::Db;
use crate::base::db::schema::{installation, report_logos};
use crate::base::error::{ApiError, ApiResult};
use crate::base::image::media_type;

const KEEP: &str = "
    INSERT INTO report_logos SELECT logo_id, logo FROM installation WHERE logo IS NOT NULL
    ON CONFLICT DO NOTHING";

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_report_card_logo);
}

/// Copies the present logo, so that replacing it changes no card.
pub fn keep_logo(conn: &mut PgConnection) -> QueryResult<()> {
    diesel::sql_query(KEEP).execute(conn).map(drop)
}

fn find(conn: &mut PgConnection, id: Uuid) -> QueryResult<Vec<u8>> {
    let kept = report_logos::table.find(id).select(report_logos::content);
    match kept.first(conn).optional()? {
        Some(logo) => Ok(logo),
        None => installation::table
            .filter(installation::logo_id.eq(id))
            .select(installation::logo.assume_not_null())
            .first(conn),
    }
}

/// Gives the logo that a card's `logoId` names: the present one, or one on an issued card.
#[utoipa::path(tag = "report_cards", security(), responses((status = 200, description = "A JPEG or PNG file")))]
#[get("/api/report-cards/logos/{id}")]
async fn read_report_card_logo(db: Data<Db>, id: Path<Uuid>) -> ApiResult<HttpResponse> {
    let logo = db.run(move |conn| Ok(find(conn, *id)?)).await?;
    Ok(HttpResponse::Ok()
        .content_type(media_type(&logo).ok_or(ApiError::NotFound)?)
        .insert_header((header::CACHE_CONTROL, "public, max-age=604800"))
        .body(logo))
}
