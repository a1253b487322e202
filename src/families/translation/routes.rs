//! `/api/translations`: a screen shows the originals first, and then asks for these.

use std::time::Duration;

use actix_web::post;
use actix_web::web::{Data, Json};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::server::TranslationServer;
use super::sources::{Source, TranslatedKind};
use super::{Original, Translator};
use crate::accounts::Caller;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::base::language::Language;

const PATIENCE: Duration = Duration::from_secs(5);

pub fn configure(config: &mut ServiceConfig) {
    config.service(translate_texts);
}

#[derive(Deserialize, ToSchema)]
struct TranslationRequest {
    kind: TranslatedKind,
    /// Up to 100.
    ids: Vec<Uuid>,
    /// The caller's own if left out.
    language: Option<Language>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Translations {
    /// Whether the school has named a translation server.
    is_on: bool,
    /// It lacks what needs no translation, and what the caller may not read.
    items: Vec<Translation>,
    /// Whether the server failed or was slow. Asking again later may give more.
    is_incomplete: bool,
}

#[derive(Serialize, ToSchema)]
struct Translation {
    id: Uuid,
    /// The original's language.
    from: Language,
    #[schema(required)]
    title: Option<String>,
    #[schema(required)]
    text: Option<String>,
}

/// Gives machine translations. It waits for the translation server for at most 5 seconds.
#[utoipa::path(tag = "translation", request_body = TranslationRequest, responses((status = 200, body = Translations)))]
#[post("/api/translations")]
async fn translate_texts(
    Caller { user, .. }: Caller,
    db: Data<Db>,
    translator: Data<Translator>,
    Body(request): Body<TranslationRequest>,
) -> ApiResult<Json<Translations>> {
    Checks::default().list("ids", &request.ids).finish()?;
    let to = request.language.unwrap_or(user.reads());
    let loading = db.run(move |conn| match TranslationServer::load(conn)? {
        Some(_) => Ok(request.kind.load(conn, user.id, &request.ids)?),
        None => Ok(Vec::new()),
    });
    let sources = loading.await?;
    let parts = |source: &Source| {
        let from = source.language.unwrap_or_default();
        [&source.title, &source.text]
            .map(|part| part.clone().map(|text| Original { text, from, to }))
    };
    let originals = sources.iter().flat_map(parts).flatten().collect();
    let translated = translator.translate(&db, originals, PATIENCE).await?;
    let item = |source: &Source| {
        let [title, text] = parts(source).map(|part| translated.texts.get(&part?).cloned());
        let (id, from) = (source.id, source.language.unwrap_or_default());
        (title.is_some() || text.is_some()).then_some(Translation {
            id,
            from,
            title,
            text,
        })
    };
    Ok(Json(Translations {
        is_on: translated.is_on,
        items: sources.iter().filter_map(item).collect(),
        is_incomplete: translated.is_incomplete,
    }))
}
