//! `POST /api/files`: streams a request's body to disk.

use actix_web::http::header::ContentLength;
use actix_web::post;
use actix_web::web::{self, Data, Header, Json, Payload, Query};
use diesel::prelude::*;
use futures_util::StreamExt;
use serde::Deserialize;
use tokio::io::AsyncWriteExt;
use utoipa::IntoParams;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::Uploads;
use super::catalog::{Storage, StoredFile};
use super::disk::Pending;
use crate::accounts::Teacher;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::schema::files;
use crate::base::disk;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::cut_off;
use crate::base::ids::{FileId, UserId};
use crate::sync;

const MAX_MIB: i64 = 100;
/// The longest name that common file systems hold.
const MAX_NAME: usize = 255;

pub fn configure(config: &mut ServiceConfig) {
    config.service(upload_file);
}

#[derive(Deserialize, IntoParams)]
pub struct Named {
    /// The name that the file is downloaded under.
    #[serde(default)]
    #[param(required = true)]
    pub name: String,
}

/// Stores the body as a file of the caller's, and answers once it is safely on disk.
#[utoipa::path(
    tag = "files",
    params(Named),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = StoredFile))
)]
#[post("/api/files")]
async fn upload_file(
    Teacher { id: owner }: Teacher,
    db: Data<Db>,
    uploads: Data<Uploads>,
    query: Query<Named>,
    length: Option<Header<ContentLength>>,
    payload: Payload,
) -> ApiResult<Json<StoredFile>> {
    let arriving = Arriving::announced(&query.name, length, MAX_MIB)?;
    let announced = arriving.size;
    db.run(move |conn| Storage::of(conn, owner)?.check_room_for(announced))
        .await?;
    let (pending, file) = arriving.store(uploads, payload).await?;
    let stored = file.clone();
    db.run_in_turn(move |conn| list(conn, owner, &stored))
        .await?;
    pending.keep();
    Ok(Json(file))
}

/// An upload whose bytes have not been read yet.
pub struct Arriving {
    name: String,
    /// As the request announces it, or 0.
    pub size: i64,
    max_mib: i64,
}

impl Arriving {
    pub fn announced(
        name: &str,
        length: Option<Header<ContentLength>>,
        max_mib: i64,
    ) -> ApiResult<Self> {
        Ok(Self {
            name: check_name(name)?,
            size: check_size(length.map_or(0, |length| length.into_inner().0), max_mib)?,
            max_mib,
        })
    }

    /// Writes the bytes safely to disk. The caller then lists the file, and keeps it.
    pub async fn store(
        self,
        uploads: Data<Uploads>,
        payload: Payload,
    ) -> ApiResult<(Pending, StoredFile)> {
        let (id, name) = (FileId(Uuid::new_v4()), self.name);
        let (mut pending, size) = receive(uploads.clone(), id, payload, self.max_mib).await?;
        let settling = web::block(move || uploads.settle(&mut pending, id).map(|()| pending));
        let pending = settling.await.map_err(ApiError::internal)??;
        Ok((pending, StoredFile { id, name, size }))
    }
}

fn check_name(name: &str) -> ApiResult<String> {
    let is_printable = !name.chars().any(char::is_control);
    Checks::default()
        .text("name", name, MAX_NAME)
        .that(is_printable, "name", "Remove the control characters.")
        .finish()?;
    Ok(name.trim().into())
}

fn check_size(bytes: usize, max_mib: i64) -> ApiResult<i64> {
    let size = i64::try_from(bytes)
        .ok()
        .filter(|size| *size <= max_mib << 20);
    size.ok_or(Cause::FileTooLarge { megabytes: max_mib }.into())
}

async fn receive(
    uploads: Data<Uploads>,
    id: FileId,
    mut payload: Payload,
    max_mib: i64,
) -> ApiResult<(Pending, i64)> {
    let begun = web::block(move || uploads.begin(id)).await;
    let (pending, file) = begun.map_err(ApiError::internal)??;
    let mut file = tokio::fs::File::from_std(file);
    let mut received = 0;
    while let Some(chunk) = payload.next().await {
        let chunk = chunk.map_err(|_| cut_off())?;
        received += chunk.len();
        check_size(received, max_mib)?;
        disk::check_room(&file)?;
        file.write_all(&chunk).await?;
    }
    // Only `flush` reports a failure of the last write.
    file.flush().await?;
    file.sync_all().await?;
    Ok((pending, check_size(received, max_mib)?))
}

/// Inserts the file's row. It checks the quota again under the owner's lock, so that parallel
/// uploads cannot exceed it together.
fn list(conn: &mut PgConnection, owner: UserId, file: &StoredFile) -> ApiResult<()> {
    conn.transaction(|conn| {
        sync::lock_spaces(conn, &[owner.space()])?;
        Storage::of(conn, owner)?.check_room_for(file.size)?;
        let row = (file, files::owner_id.eq(owner));
        diesel::insert_into(files::table)
            .values(row)
            .execute(conn)?;
        Ok(())
    })
}
