//! `/api/admin/backups`: listing, making and downloading backups.

use actix_files::NamedFile;
use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpRequest, HttpResponse, get, post};
use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::folder::{BackupFile, BackupFolder};
use super::nightly::{JOB, back_up};
use crate::accounts::confirmation::{Confirming, TypedPassword};
use crate::accounts::role::Ability;
use crate::accounts::tokens::{Signer, Token};
use crate::accounts::{Administrator, Caller, session};
use crate::base::audit::{AuditAction, Event};
use crate::base::db::schema::installation;
use crate::base::db::{Db, alone};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::SessionId;
use crate::files::Uploads;
use crate::files::download::{FileLink, attachment, inert_response};

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_backups).service(make_backup);
    config.service(link_to_backup).service(download_backup);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Backups {
    /// The newest first.
    files: Vec<BackupFile>,
    /// How many are kept. Zero when the nightly backup is off.
    kept: usize,
    /// Why the last attempt failed.
    #[schema(required)]
    error: Option<String>,
    /// When a backup was last read back from the disk and found whole.
    #[schema(required)]
    checked_at: Option<DateTime<Utc>>,
    /// The age public keys that new backups are encrypted to. Empty if they are not encrypted.
    recipients: Vec<String>,
    /// The free space on the disk that holds the data folder.
    free_bytes: u64,
}

#[derive(Serialize, Deserialize)]
struct BackupToken {
    session: SessionId,
    name: String,
}

impl Token for BackupToken {
    const PURPOSE: &str = "backup";
    const LIFETIME: TimeDelta = TimeDelta::minutes(5);
}

#[derive(Deserialize, IntoParams)]
struct BackupLink {
    token: String,
}

/// Lists the backups that the server keeps.
#[utoipa::path(tag = "backup", responses((status = 200, body = Backups)))]
#[get("/api/admin/backups")]
async fn list_backups(
    _: Administrator,
    db: Data<Db>,
    folder: Data<BackupFolder>,
    uploads: Data<Uploads>,
) -> ApiResult<Json<Backups>> {
    db.run(move |conn| {
        let (error, checked_at) = installation::table
            .select((installation::backup_error, installation::backup_checked_at))
            .first(conn)?;
        Ok(Json(Backups {
            files: folder.list()?,
            kept: folder.kept,
            error,
            checked_at,
            recipients: folder.keys.texts(),
            free_bytes: uploads.free_bytes()?,
        }))
    })
    .await
}

/// Makes a backup now, and answers once it is whole.
#[utoipa::path(tag = "backup", responses((status = 204, description = "Made")))]
#[post("/api/admin/backups")]
async fn make_backup(
    _: Administrator,
    db: Data<Db>,
    folder: Data<BackupFolder>,
    uploads: Data<Uploads>,
) -> ApiResult<HttpResponse> {
    let _turn = db.long_turn().await?;
    let made = db.run(move |conn| alone(conn, JOB, |conn| back_up(conn, &folder, &uploads)));
    let busy = || ApiError::from(Cause::BackupUnderWay);
    made.await?.ok_or_else(busy)?;
    Ok(HttpResponse::NoContent().finish())
}

/// Makes a link to a backup, which holds every record. It is audited, and works for 5 minutes.
#[utoipa::path(tag = "backup", request_body = TypedPassword, responses((status = 200, body = FileLink)))]
#[post("/api/admin/backups/{name}/link")]
async fn link_to_backup(
    _: Administrator,
    caller: Confirming,
    db: Data<Db>,
    folder: Data<BackupFolder>,
    signer: Data<Signer>,
    name: Path<String>,
    Body(typed): Body<TypedPassword>,
) -> ApiResult<Json<FileLink>> {
    let Caller { user, session } = caller.confirmed_by(typed.current_password).await?;
    let name = db.run(move |conn| {
        let file = folder.list()?.into_iter().find(|file| file.name == *name);
        let mut event = Event::new(AuditAction::BackupDownloaded, user.id);
        event.detail = file.ok_or(ApiError::NotFound)?.name;
        event.record(conn)?;
        Ok(event.detail)
    });
    let name = name.await?;
    let url = format!(
        "/api/backup?token={}",
        signer.sign(BackupToken { session, name })?
    );
    Ok(Json(FileLink { url }))
}

/// Sends the backup that a link names, while its maker is a signed-in administrator.
#[utoipa::path(
    tag = "backup",
    security(),
    params(BackupLink),
    responses((status = 200, body = String, content_type = "application/octet-stream"))
)]
#[get("/api/backup")]
async fn download_backup(
    request: HttpRequest,
    db: Data<Db>,
    folder: Data<BackupFolder>,
    signer: Data<Signer>,
    link: Query<BackupLink>,
) -> ApiResult<HttpResponse> {
    let BackupToken { session, name } = signer.read(&link.token).ok_or(ApiError::SignedOut)?;
    let file = db.run(move |conn| {
        let maker = session::user_of(conn, session)?;
        maker
            .filter(|user| user.role.may(Ability::Administer))
            .ok_or(ApiError::SignedOut)?;
        let file = NamedFile::open(folder.path.join(&name)).map_err(|_| ApiError::NotFound)?;
        Ok(file.set_content_disposition(attachment(&name)))
    });
    Ok(inert_response(file.await?, &request))
}
