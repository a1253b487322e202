//! `/api/admin/translation`: naming the translation server. There is none by default.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, delete, get, put};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::cache;
use super::server::TranslationServer;
use crate::accounts::Administrator;
use crate::accounts::confirmation::Confirming;
use crate::base::audit::{AuditAction, Event};
use crate::base::checks::{Checks, LINE};
use crate::base::db::Db;
use crate::base::db::schema::installation;
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::body::Body;
use crate::base::http::outgoing::apart;
use crate::base::ids::UserId;
use crate::base::language::Language;

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_translation_settings);
    config
        .service(name_translation_server)
        .service(turn_translation_off);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TranslationSettings {
    /// Null while translation is off.
    #[schema(required)]
    url: Option<String>,
    has_api_key: bool,
    /// Those of our languages that the server had when it was named.
    languages: Vec<Language>,
}

impl From<Option<TranslationServer>> for TranslationSettings {
    fn from(server: Option<TranslationServer>) -> Self {
        Self {
            has_api_key: server.as_ref().is_some_and(|it| it.api_key.is_some()),
            languages: server
                .iter()
                .flat_map(|it| it.codes.keys())
                .copied()
                .collect(),
            url: server.map(|it| it.url),
        }
    }
}

/// Reads which server translates, if any.
#[utoipa::path(tag = "translation", responses((status = 200, body = TranslationSettings)))]
#[get("/api/admin/translation")]
async fn read_translation_settings(
    _: Administrator,
    db: Data<Db>,
) -> ApiResult<Json<TranslationSettings>> {
    db.run(|conn| Ok(Json(TranslationServer::load(conn)?.into())))
        .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NamedTranslationServer {
    /// Such as `https://translate.school.org`.
    url: String,
    /// Left out, the stored key is kept if the address is the same.
    api_key: Option<String>,
}

impl NamedTranslationServer {
    fn address(&self) -> ApiResult<String> {
        let url = self
            .url
            .trim()
            .trim_end_matches('/')
            .trim_end_matches("/translate");
        let is_bare =
            |it: Url| it.query().is_none() && it.fragment().is_none() && it.username().is_empty();
        Checks::default()
            .web_address("url", Some(url))
            .that(
                url.parse().is_ok_and(is_bare),
                "url",
                "Give only the server's address, such as https://translate.school.org.",
            )
            .optional_text("apiKey", self.api_key.as_deref(), LINE)
            .finish()?;
        Ok(url.into())
    }
}

/// Tests a LibreTranslate-compatible server, and turns translation on. From then on the text of
/// messages, announcements and homework leaves for it. It needs a confirmed sign-in.
#[utoipa::path(tag = "translation", request_body = NamedTranslationServer, responses((status = 200, body = TranslationSettings)))]
#[put("/api/admin/translation")]
async fn name_translation_server(
    administrator: Administrator,
    caller: Confirming,
    db: Data<Db>,
    Body(named): Body<NamedTranslationServer>,
) -> ApiResult<Json<TranslationSettings>> {
    let url = named.address()?;
    caller.confirmed().await?;
    let stored = db.run(|conn| Ok(TranslationServer::load(conn)?)).await?;
    let api_key = match named.api_key {
        Some(key) => Some(key.trim().to_owned()).filter(|it| !it.is_empty()),
        None => stored.filter(|it| it.url == url).and_then(|it| it.api_key),
    };
    let tried = apart(move || TranslationServer::try_out(url, api_key)).await?;
    let server = tried
        .map_err(|why| ApiError::field("url", format!("This server cannot be used: {why}.")))?;
    let saved = Some(server.clone());
    db.run(move |conn| save(conn, administrator.id, saved))
        .await?;
    Ok(Json(Some(server).into()))
}

/// Turns translation off, and forgets the stored translations.
#[utoipa::path(tag = "translation", responses((status = 204, description = "Turned off")))]
#[delete("/api/admin/translation")]
async fn turn_translation_off(
    administrator: Administrator,
    db: Data<Db>,
) -> ApiResult<HttpResponse> {
    db.run(move |conn| save(conn, administrator.id, None))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

fn save(
    conn: &mut PgConnection,
    actor: UserId,
    server: Option<TranslationServer>,
) -> ApiResult<()> {
    let mut event = Event::new(AuditAction::SettingsChanged, actor);
    event.detail = match &server {
        Some(server) => format!("text is translated by {}", server.url),
        None => "translation is off".into(),
    };
    conn.transaction(|conn| {
        diesel::update(installation::table)
            .set(installation::translation.eq(server))
            .execute(conn)?;
        cache::forget_all(conn)?;
        Ok(event.record(conn)?)
    })
}
