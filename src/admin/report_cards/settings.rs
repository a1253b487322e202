//! An administrator chooses what the cards show.

use actix_web::put;
use actix_web::web::{Data, Json};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::Administrator;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::schema::installation;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::records::report_cards::ReportCardSettings;

pub fn configure(config: &mut ServiceConfig) {
    config.service(save_report_card_settings);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct ReportCardReplacement {
    settings: ReportCardSettings,
    /// The settings as the sender read them. If they have changed since, the answer is 409.
    seen: Option<ReportCardSettings>,
}

/// Replaces the settings. No issued card changes.
#[utoipa::path(tag = "report_cards", request_body = ReportCardReplacement, responses((status = 200, body = ReportCardSettings)))]
#[put("/api/admin/report-cards/settings")]
async fn save_report_card_settings(
    administrator: Administrator,
    db: Data<Db>,
    Body(typed): Body<ReportCardReplacement>,
) -> ApiResult<Json<ReportCardSettings>> {
    typed.settings.validate()?;
    let save = move |conn: &mut PgConnection| {
        installation::table
            .select(installation::id)
            .for_update()
            .execute(conn)?;
        let stored = ReportCardSettings::load(conn)?;
        if stored != typed.settings && typed.seen.is_some_and(|seen| seen != stored) {
            return Err(Cause::SettingsChangedElsewhere.into());
        }
        diesel::update(installation::table)
            .set(installation::report_cards.eq(&typed.settings))
            .execute(conn)?;
        let mut event = Event::new(AuditAction::SettingsChanged, administrator.id);
        event.detail = "report cards".into();
        event.record(conn)?;
        Ok(Json(typed.settings))
    };
    db.run(move |conn| conn.transaction(save)).await
}
