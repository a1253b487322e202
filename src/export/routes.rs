//! `/api/auth/export`, and the link by which a browser downloads the zip file.

use std::io::{self, BufWriter};

use actix_web::web::{self, Data, Json, Query};
use actix_web::{HttpResponse, get, post};
use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;

use super::account::AccountExport;
use super::bundle;
use super::records::Classes;
use crate::auth::account::Role;
use crate::auth::tokens::{Signer, Token};
use crate::auth::{Caller, session};
use crate::db::Db;
use crate::error::{ApiError, ApiResult};
use crate::files::Uploads;
use crate::files::download::{FileLink, attachment};
use crate::ids::SessionId;
use crate::web::stream;

pub fn configure(config: &mut ServiceConfig) {
    config.service(export_account);
    config.service(link_to_export).service(download_export);
}

/// Gives the caller's account, every record and message that she reaches, and the list of her files.
#[utoipa::path(tag = "auth", responses((status = 200, body = AccountExport)))]
#[get("/api/auth/export")]
async fn export_account(
    Caller { user, .. }: Caller,
    db: Data<Db>,
) -> ApiResult<Json<AccountExport>> {
    db.run(move |conn| AccountExport::of(conn, user).map(Json))
        .await
}

#[derive(Serialize, Deserialize)]
struct ExportToken {
    session: SessionId,
}

impl Token for ExportToken {
    const PURPOSE: &str = "export";
    const LIFETIME: TimeDelta = TimeDelta::minutes(1);
}

/// Makes a link to all of that as one zip file, with the files in it. The link works for a minute.
#[utoipa::path(tag = "auth", responses((status = 200, body = FileLink)))]
#[post("/api/auth/export/link")]
async fn link_to_export(
    Caller { session, .. }: Caller,
    signer: Data<Signer>,
) -> ApiResult<Json<FileLink>> {
    let url = format!(
        "/api/export?token={}",
        signer.sign(ExportToken { session })?
    );
    Ok(Json(FileLink { url }))
}

#[derive(Deserialize, IntoParams)]
struct ExportLink {
    token: String,
}

/// Sends the zip file, while the link's maker is signed in.
#[utoipa::path(
    tag = "auth",
    security(),
    params(ExportLink),
    responses((status = 200, body = String, content_type = "application/zip"))
)]
#[get("/api/export")]
async fn download_export(
    db: Data<Db>,
    uploads: Data<Uploads>,
    signer: Data<Signer>,
    link: Query<ExportLink>,
) -> ApiResult<HttpResponse> {
    let ExportToken { session } = signer.read(&link.token).ok_or(ApiError::SignedOut)?;
    let reading = db.run(move |conn| {
        let user = session::user_of(conn, session)?.ok_or(ApiError::SignedOut)?;
        let classes = match user.role {
            Role::Parent => Classes::default(),
            Role::Teacher | Role::Administrator => Classes::of(conn, user.id)?,
        };
        Ok((AccountExport::of(conn, user)?, classes))
    });
    let (account, classes) = reading.await?;

    let name = format!("teacher-toolkit_{}.zip", account.exported_at.date_naive());
    let mut response = HttpResponse::Ok();
    response
        .content_type("application/zip")
        .insert_header(attachment(&name));
    let (pieces, response) = stream::begin(response);
    actix_web::rt::spawn(web::block(move || {
        let out = BufWriter::with_capacity(1 << 16, stream::Writer(pieces.clone()));
        if let Err(error) = bundle::write(out, &account, classes, &uploads) {
            tracing::warn!("an export was cut short: {error:#}");
            pieces.blocking_send(Err(io::Error::other(error))).ok();
        }
    }));
    Ok(response)
}
