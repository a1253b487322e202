//! Photos and PDFs in messages. They are downloaded like any file, by the thread's readers alone.

use std::collections::HashMap;
use std::fs::File;
use std::io::Read;

use actix_web::http::header::ContentLength;
use actix_web::post;
use actix_web::web::{Data, Header, Json, Path, Payload, Query};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::ThreadKey;
use super::send::take_turn;
use crate::accounts::Caller;
use crate::accounts::account::User;
use crate::accounts::role::Ability;
use crate::base::db::Db;
use crate::base::db::schema::{files, message_files};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::{FileId, UserId};
use crate::files::Uploads;
use crate::files::catalog::{Storage, StoredFile};
use crate::files::upload::{Arriving, Named};

pub const MAX_FILES: usize = 5;
const MAX_MIB: i64 = 10;
/// In all, for someone who has no teacher's storage.
const GUARDIAN_MIB: i64 = 500;
/// Each type that is taken, with the endings that its name may have. An SVG can hold script.
const TYPES: [(&str, &[&str]); 6] = [
    ("image/jpeg", &["jpg", "jpeg"]),
    ("image/png", &["png"]),
    ("image/gif", &["gif"]),
    ("image/webp", &["webp"]),
    ("image/heif", &["heic", "heif"]),
    ("application/pdf", &["pdf"]),
];

pub fn configure(config: &mut ServiceConfig) {
    config.service(upload_message_file);
}

#[derive(Clone, Queryable, Insertable, Serialize, ToSchema)]
#[diesel(table_name = files)]
#[serde(rename_all = "camelCase")]
pub struct MessageFile {
    id: FileId,
    name: String,
    /// In bytes.
    size: i64,
    /// Such as `image/jpeg` or `application/pdf`, as its content shows.
    media_type: String,
}

/// Stores a photo or a PDF of up to 10 MB. Send its id with a message.
#[utoipa::path(
    tag = "messages",
    params(ThreadKey, Named),
    request_body(content = String, content_type = "application/octet-stream"),
    responses((status = 200, body = MessageFile))
)]
#[post("/api/messages/threads/{class_id}/{student_id}/{guardian_id}/files")]
async fn upload_message_file(
    Caller { user, .. }: Caller,
    db: Data<Db>,
    uploads: Data<Uploads>,
    key: Path<ThreadKey>,
    query: Query<Named>,
    length: Option<Header<ContentLength>>,
    payload: Payload,
) -> ApiResult<Json<MessageFile>> {
    let arriving = Arriving::announced(&query.name, length, MAX_MIB)?;
    let (sender, announced) = (user.clone(), arriving.size);
    db.run(move |conn| match key.access(conn, sender.id)?.is_open {
        true => check_room(conn, &sender, announced),
        false => Err(Cause::ThreadClosed.into()),
    })
    .await?;
    let (pending, stored) = arriving.store(uploads.clone(), payload).await?;
    let list = move |conn: &mut PgConnection| -> ApiResult<MessageFile> {
        let file = MessageFile::checked(&uploads, stored)?;
        take_turn(conn, user.id)?;
        check_room(conn, &user, file.size)?;
        diesel::insert_into(files::table)
            .values((&file, files::owner_id.eq(user.id)))
            .execute(conn)?;
        Ok(file)
    };
    let file = db.run(move |conn| conn.transaction(list)).await?;
    pending.keep();
    Ok(Json(file))
}

impl MessageFile {
    /// Goes by the content, and makes the name agree with it. Otherwise a file that is both a picture
    /// and a page could be saved as `photo.html`, and run when it is opened.
    fn checked(
        uploads: &Uploads,
        StoredFile { id, mut name, size }: StoredFile,
    ) -> ApiResult<Self> {
        let mut start = Vec::new();
        File::open(uploads.path(id))?
            .take(1024)
            .read_to_end(&mut start)?;
        let found = infer::get(&start).map(|it| it.mime_type());
        let taken = TYPES
            .iter()
            .find(|(media_type, _)| Some(*media_type) == found);
        let (media_type, endings) = taken.ok_or(Cause::NotPhotoOrPdf)?;
        let ending = name.rsplit_once('.').map(|(_, it)| it.to_lowercase());
        if !ending.is_some_and(|it| endings.contains(&it.as_str())) {
            name = format!("{name}.{}", endings[0]);
        }
        let media_type = (*media_type).into();
        Ok(Self {
            id,
            name,
            size,
            media_type,
        })
    }
}

fn check_room(conn: &mut PgConnection, sender: &User, size: i64) -> ApiResult<()> {
    if sender.role.may(Ability::Teach) {
        return Storage::of(conn, sender.id)?.check_room_for(size);
    }
    let own = files::table.filter(files::owner_id.eq(sender.id));
    let sizes: Vec<i64> = own.select(files::size).load(conn)?;
    if sizes.iter().sum::<i64>() + size > GUARDIAN_MIB << 20 {
        let megabytes = GUARDIAN_MIB;
        return Err(Cause::MessageFilesFull { megabytes }.into());
    }
    Ok(())
}

/// Puts files that the sender has uploaded for a message with this one.
pub fn attach(
    conn: &mut PgConnection,
    sender: UserId,
    message: Uuid,
    ids: &[FileId],
) -> ApiResult<()> {
    let hers = files::table
        .filter(files::id.eq_any(ids))
        .filter(files::owner_id.eq(sender))
        .filter(files::media_type.is_not_null());
    if hers.select(files::id).for_key_share().execute(conn)? != ids.len() {
        return Err(ApiError::field("fileIds", "Attach this file again."));
    }
    let row = |(place, id): (i16, &FileId)| {
        (
            message_files::message_id.eq(message),
            message_files::file_id.eq(*id),
            message_files::place.eq(place),
        )
    };
    let rows = Vec::from_iter((0..).zip(ids).map(row));
    diesel::insert_into(message_files::table)
        .values(rows)
        .execute(conn)?;
    Ok(())
}

/// The files of each of these messages that has any.
pub fn of(
    conn: &mut PgConnection,
    messages: &[Uuid],
) -> QueryResult<HashMap<Uuid, Vec<MessageFile>>> {
    let file = (
        files::id,
        files::name,
        files::size,
        files::media_type.assume_not_null(),
    );
    let rows: Vec<(Uuid, MessageFile)> = message_files::table
        .inner_join(files::table.on(files::id.eq(message_files::file_id)))
        .filter(message_files::message_id.eq_any(messages))
        .order(message_files::place)
        .select((message_files::message_id, file))
        .load(conn)?;
    let mut by_message = HashMap::<_, Vec<_>>::new();
    for (message, file) in rows {
        by_message.entry(message).or_default().push(file);
    }
    Ok(by_message)
}
