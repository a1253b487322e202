//! Writing in a thread.

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, post};
use chrono::{TimeDelta, Utc};
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::attachments::{self, MAX_FILES};
use super::thread::{ThreadKey, in_thread};
use crate::accounts::Caller;
use crate::accounts::account::User;
use crate::base::checks::{Checks, PROSE};
use crate::base::db::Db;
use crate::base::db::schema::{messages, thread_access, users};
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{FileId, UserId};
use crate::base::mail::Mailer;
use crate::billing::{Entitlement, Feature};
use crate::families::notifications::Notifier;

pub fn configure(config: &mut ServiceConfig) {
    config.service(send_thread_message);
}

/// Enough for a lively exchange, and too few to bury a teacher in mail.
const GUARDIAN_HOURLY_LIMIT: i64 = 30;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewMessage {
    /// An id that the client makes. Sending it again with the same text changes nothing.
    id: Uuid,
    /// It may be blank if there are files.
    body: String,
    /// Up to five files from this thread's `/files`.
    #[serde(default)]
    file_ids: Vec<FileId>,
}

/// Sends a message to the other side of a thread.
#[utoipa::path(tag = "messages", params(ThreadKey), request_body = NewMessage, responses((status = 204, description = "Sent")))]
#[post("/api/messages/threads/{class_id}/{student_id}/{guardian_id}")]
async fn send_thread_message(
    caller: Caller,
    db: Data<Db>,
    mailer: Data<Mailer>,
    key: Path<ThreadKey>,
    Body(message): Body<NewMessage>,
) -> ApiResult<HttpResponse> {
    let mut checks = Checks::default();
    match message.file_ids.is_empty() {
        true => checks.text("body", &message.body, PROSE),
        false => checks.optional_text("body", Some(&message.body), PROSE),
    };
    let fits = message.file_ids.len() <= MAX_FILES;
    checks
        .that(
            fits,
            "fileIds",
            format!("Attach at most {MAX_FILES} files."),
        )
        .finish()?;
    db.run(move |conn| conn.transaction(|conn| send(conn, &mailer, &caller.user, *key, &message)))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

fn send(
    conn: &mut PgConnection,
    mailer: &Mailer,
    sender: &User,
    key: ThreadKey,
    message: &NewMessage,
) -> ApiResult<()> {
    let access = key.access(conn, sender.id)?;
    take_turn(conn, sender.id)?;
    if was_sent(conn, sender.id, key, message)? {
        return Ok(());
    }
    if !access.is_open {
        return Err(Cause::ThreadClosed.into());
    }
    if !access.as_guardian {
        Entitlement::of(conn, sender.id)?.require(Feature::Communication)?;
    }
    if access.as_guardian && sent_in_last_hour(conn, sender.id)? >= GUARDIAN_HOURLY_LIMIT {
        return Err(Cause::TooManyMessages.into());
    }
    diesel::insert_into(messages::table)
        .values((
            key,
            messages::id.eq(message.id),
            messages::sender_id.eq(sender.id),
            messages::from_guardian.eq(access.as_guardian),
            messages::body.eq(message.body.trim()),
            messages::language.eq(sender.reads()),
        ))
        .execute(conn)?;
    attachments::attach(conn, sender.id, message.id, &message.file_ids)?;
    if let Some(notifier) = Notifier::if_available(conn, mailer)? {
        for reader in other_side(conn, key, access.as_guardian)? {
            notifier.tell_of_message(conn, reader, &sender.name, key)?;
        }
    }
    Ok(())
}

/// Locks the sender's row, so that her messages are written one at a time. A retry or the hourly
/// limit then sees the messages before it.
pub fn take_turn(conn: &mut PgConnection, sender: UserId) -> QueryResult<usize> {
    users::table
        .find(sender)
        .select(users::id)
        .for_no_key_update()
        .execute(conn)
}

fn was_sent(
    conn: &mut PgConnection,
    sender: UserId,
    key: ThreadKey,
    message: &NewMessage,
) -> QueryResult<bool> {
    let same = messages::table
        .find(message.id)
        .filter(in_thread(key))
        .filter(messages::sender_id.eq(sender))
        .filter(messages::body.eq(message.body.trim()));
    select(exists(same)).get_result(conn)
}

fn sent_in_last_hour(conn: &mut PgConnection, guardian: UserId) -> QueryResult<i64> {
    messages::table
        .filter(messages::sender_id.eq(guardian))
        .filter(messages::from_guardian)
        .filter(messages::sent_at.gt(Utc::now() - TimeDelta::hours(1)))
        .count()
        .get_result(conn)
}

fn other_side(
    conn: &mut PgConnection,
    key: ThreadKey,
    from_guardian: bool,
) -> QueryResult<Vec<UserId>> {
    thread_access::table
        .filter(thread_access::class_id.eq(key.class_id))
        .filter(thread_access::student_id.eq(key.student_id))
        .filter(thread_access::guardian_id.eq(key.guardian_id))
        .filter(thread_access::as_guardian.ne(from_guardian))
        .select(thread_access::user_id)
        .load(conn)
}
