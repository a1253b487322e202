//! An import as it arrives over HTTP, and its answer with progress.

use actix_web::http::header;
use actix_web::web::{self, Bytes, Data};
use actix_web::{HttpRequest, HttpResponse};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::apply::{Import, Imported, Terms};
use super::proposal::prefer_current_sections;
use super::upload::{self, ImportFile};
use super::{Choices, File, Importer, Preview, StoredRoster};
use crate::accounts::api_token_name;
use crate::admin::reports::renew_results;
use crate::base::clock;
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult, ErrorBody};
use crate::base::http::{shared, stream};
use crate::base::mail::Mailer;
use crate::billing::{Entitlement, Feature};

const LINES: &str = "application/x-ndjson";
const PROGRESS_STEP: usize = 200;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ImportRequest {
    files: Vec<ImportFile>,
    #[serde(default)]
    choices: Choices,
    /// The `fingerprint` of the preview that the user confirmed.
    fingerprint: Option<String>,
}

/// With `Accept: application/x-ndjson`, the answer is one of these on each line.
#[derive(Serialize, ToSchema)]
#[serde(tag = "event", rename_all = "camelCase")]
pub enum ImportEvent {
    Progress { done: usize, total: usize },
    Imported(Imported),
    Failed(ErrorBody),
}

impl ImportEvent {
    fn line(&self) -> std::io::Result<Bytes> {
        Ok(Bytes::from(serde_json::to_string(self)? + "\n"))
    }
}

/// The body is read only once the caller is known.
async fn receive(
    importer: Importer,
    request: &HttpRequest,
    payload: web::Payload,
) -> ApiResult<(Import, Option<String>)> {
    let json = upload::receive(request, payload).await?;
    let db = shared::<Db>(request)?;
    let held = db.run(move |conn| {
        let stored = match importer {
            Importer::Teacher(teacher) => {
                Entitlement::of(conn, teacher)?.require(Feature::RosterImport)?;
                StoredRoster::default()
            }
            _ => StoredRoster::load(conn)?,
        };
        Ok((stored, clock::today(conn)?))
    });
    let (stored, today) = held.await?;

    let script = api_token_name(request);
    let reading = upload::read(json, move |sent| {
        let ImportRequest {
            files,
            choices,
            fingerprint,
        } = sent;
        choices.check()?;
        let files: ApiResult<Vec<File>> = files.into_iter().map(ImportFile::decode).collect();
        let files = files?;
        let contents = super::read_against(&stored, &files, &choices, today)?;
        if script.is_some() {
            super::refuse_cut_off(&files)?;
        }
        ApiResult::Ok((
            Import {
                importer,
                contents,
                choices,
                script,
            },
            fingerprint,
        ))
    });
    let (mut import, fingerprint) = reading.await?;
    let teacher = match importer {
        Importer::Teacher(teacher) if !import.contents.section_lists.is_empty() => teacher,
        _ => return Ok((import, fingerprint)),
    };
    let seating = db.run(move |conn| {
        prefer_current_sections(conn, teacher, &mut import.contents, &import.choices)?;
        Ok((import, fingerprint))
    });
    seating.await
}

pub async fn preview(
    importer: Importer,
    request: HttpRequest,
    payload: web::Payload,
) -> ApiResult<Preview> {
    let (import, _) = receive(importer, &request, payload).await?;
    let db = shared::<Db>(&request)?;
    let _turn = db.long_turn().await?;
    db.run(move |conn| import.preview(conn)).await
}

pub async fn carry_out(
    importer: Importer,
    request: HttpRequest,
    payload: web::Payload,
) -> ApiResult<HttpResponse> {
    let (import, fingerprint) = receive(importer, &request, payload).await?;
    let (db, mailer): (Data<Db>, Data<Mailer>) = (shared(&request)?, shared(&request)?);
    // A script may be sent half a file, and nobody looks at what it would do.
    let is_unseen = fingerprint.is_none() && import.script.is_some();
    let terms = Terms {
        fingerprint,
        max_leaves: if is_unseen { super::USUAL_LEAVES } else { 100 },
    };
    let (pieces, streamed) = stream::begin(HttpResponse::Ok().content_type(LINES).take());
    let reports = pieces.clone();
    let work = async move {
        // Drop progress events if the client is slow or gone, so that it never prolongs the locks.
        let progress = move |done, total| {
            if done % PROGRESS_STEP == 0 {
                reports
                    .try_send(ImportEvent::Progress { done, total }.line())
                    .ok();
            }
        };
        let _turn = db.long_turn().await?;
        let importing =
            db.run_in_turn(move |conn| import.carry_out(conn, &mailer, &terms, &mut &progress));
        let (imported, _) = importing.await?;
        if importer.is_school() {
            prepare_reports(&db).await;
        }
        ApiResult::Ok(imported)
    };
    if request
        .headers()
        .get(header::ACCEPT)
        .is_none_or(|it| it != LINES)
    {
        return Ok(HttpResponse::Ok().json(work.await?));
    }
    actix_web::rt::spawn(async move {
        let last = work.await.map_or_else(failure, ImportEvent::Imported);
        pieces.send(last.line()).await.ok();
    });
    Ok(streamed)
}

/// The school's roster can touch every class, and a report is often what is opened next. The
/// import stands even if this fails, and the next report renews what it leaves.
async fn prepare_reports(db: &Db) {
    if let Err(error) = renew_results(db).await {
        tracing::warn!("cannot renew the results for reports: {}", error.for_log());
    }
}

fn failure(error: ApiError) -> ImportEvent {
    if error.is_server_fault() {
        tracing::error!("an import failed: {}", error.for_log());
    }
    ImportEvent::Failed(error.body())
}
