//! One thread: who may open it, its messages, and its read marks.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get, post};
use chrono::{DateTime, Utc};
use diesel::dsl::auto_type;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::attachments::{self, MessageFile};
use crate::accounts::Caller;
use crate::base::db::Db;
use crate::base::db::schema::{messages, thread_access, users};
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, StudentId, UserId};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_thread_messages)
        .service(mark_thread_read);
}

#[derive(Clone, Copy, Deserialize, IntoParams, Queryable, Insertable)]
#[diesel(table_name = messages)]
#[into_params(parameter_in = Path)]
pub struct ThreadKey {
    pub class_id: ClassId,
    pub student_id: StudentId,
    pub guardian_id: UserId,
}

#[derive(Queryable)]
pub struct ThreadAccess {
    pub as_guardian: bool,
    pub is_open: bool,
}

impl ThreadKey {
    /// The user's access to the thread. Fails with `NotFound` if she may not read it.
    pub fn access(self, conn: &mut PgConnection, user: UserId) -> QueryResult<ThreadAccess> {
        thread_access::table
            .find((user, self.class_id, self.student_id, self.guardian_id))
            .select((thread_access::as_guardian, thread_access::is_open))
            .first(conn)
    }

    /// The path of the thread's page in the app.
    pub fn page(self) -> String {
        let (class, student, guardian) = (self.class_id.0, self.student_id.0, self.guardian_id.0);
        format!("/messages?thread={class}_{student}_{guardian}")
    }
}

#[auto_type(no_type_alias)]
pub fn in_thread(key: ThreadKey) -> _ {
    let class: ClassId = key.class_id;
    let student: StudentId = key.student_id;
    let guardian: UserId = key.guardian_id;
    messages::class_id
        .eq(class)
        .and(messages::student_id.eq(student))
        .and(messages::guardian_id.eq(guardian))
}

/// One message in a thread. It does not say who else got an announcement, since guardians read it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ThreadMessage {
    #[serde(flatten)]
    written: WrittenMessage,
    /// Absent when there are none.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    files: Vec<MessageFile>,
}

#[derive(Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct WrittenMessage {
    id: Uuid,
    /// Null if the sender's account was deleted.
    sender_name: Option<String>,
    from_guardian: bool,
    is_announcement: bool,
    body: String,
    sent_at: DateTime<Utc>,
    /// When the other side first saw it.
    read_at: Option<DateTime<Utc>>,
}

#[derive(Deserialize, ToSchema)]
struct ReadMark {
    /// The last message that was shown. One that arrived after it stays unread.
    through: Uuid,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ThreadPage {
    /// Gives only this many, the latest. Fewer means that there are no earlier ones.
    limit: Option<u16>,
    /// Gives only those from before the message with this id.
    before: Option<Uuid>,
}

/// Lists a thread's messages, the oldest first.
#[utoipa::path(tag = "messages", params(ThreadKey, ThreadPage), responses((status = 200, body = Vec<ThreadMessage>)))]
#[get("/api/messages/threads/{class_id}/{student_id}/{guardian_id}")]
async fn list_thread_messages(
    caller: Caller,
    db: Data<Db>,
    key: Path<ThreadKey>,
    page: Query<ThreadPage>,
) -> ApiResult<Json<Vec<ThreadMessage>>> {
    db.run(move |conn| {
        key.access(conn, caller.user.id)?;
        Ok(Json(messages_of(conn, *key, &page)?))
    })
    .await
}

/// Marks what the other side wrote as read.
#[utoipa::path(tag = "messages", params(ThreadKey), request_body = ReadMark, responses((status = 204, description = "Marked")))]
#[post("/api/messages/threads/{class_id}/{student_id}/{guardian_id}/read")]
async fn mark_thread_read(
    caller: Caller,
    db: Data<Db>,
    key: Path<ThreadKey>,
    Body(mark): Body<ReadMark>,
) -> ApiResult<HttpResponse> {
    db.run(move |conn| Ok(mark_read(conn, *key, caller.user.id, mark.through)?))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

fn sent_at(conn: &mut PgConnection, key: ThreadKey, id: Uuid) -> QueryResult<DateTime<Utc>> {
    let message = messages::table.find(id).filter(in_thread(key));
    message.select(messages::sent_at).first(conn)
}

fn messages_of(
    conn: &mut PgConnection,
    key: ThreadKey,
    page: &ThreadPage,
) -> QueryResult<Vec<ThreadMessage>> {
    let mut latest_first = messages::table
        .left_join(users::table.on(messages::sender_id.eq(users::id.nullable())))
        .filter(in_thread(key))
        .order((messages::sent_at.desc(), messages::id.desc()))
        .limit(page.limit.map_or(i64::MAX, i64::from))
        .select((
            messages::id,
            users::name.nullable(),
            messages::from_guardian,
            messages::announcement_id.is_not_null(),
            messages::body,
            messages::sent_at,
            messages::read_at,
        ))
        .into_boxed();
    if let Some(id) = page.before {
        let at = sent_at(conn, key, id)?;
        let at_once = messages::sent_at.eq(at).and(messages::id.lt(id));
        latest_first = latest_first.filter(messages::sent_at.lt(at).or(at_once));
    }
    let found: Vec<WrittenMessage> = latest_first.load(conn)?;
    let mut files = attachments::of(conn, &Vec::from_iter(found.iter().map(|it| it.id)))?;
    let with_files = |written: WrittenMessage| ThreadMessage {
        files: files.remove(&written.id).unwrap_or_default(),
        written,
    };
    Ok(found.into_iter().rev().map(with_files).collect())
}

fn mark_read(
    conn: &mut PgConnection,
    key: ThreadKey,
    reader: UserId,
    through: Uuid,
) -> QueryResult<usize> {
    let access = key.access(conn, reader)?;
    let last_shown = sent_at(conn, key, through)?;
    diesel::update(messages::table)
        .filter(in_thread(key))
        .filter(messages::from_guardian.ne(access.as_guardian))
        .filter(messages::sent_at.le(last_shown))
        .filter(messages::read_at.is_null())
        .set(messages::read_at.eq(Utc::now()))
        .execute(conn)
}
