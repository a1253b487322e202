//! The caller's threads, and how much in them is unread.

use actix_web::get;
use actix_web::web::{Data, Json};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Bool, Nullable, Text, Timestamptz, Uuid};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::Caller;
use crate::accounts::account::AccountStatus;
use crate::base::db::Db;
use crate::base::db::schema::{space_members, users};
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, StudentId, UserId};
use crate::base::language::Language;
use crate::families::notifications::QuietHours;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_message_threads)
        .service(count_unread_messages);
}

const THREADS: &str = "
    SELECT
        thread.class_id, thread.student_id, thread.guardian_id, thread.as_guardian, thread.is_open,
        classes.name AS class_name, students.name AS student_name,
        coalesce(guardian.name, 'Former guardian') AS guardian_name,
        CASE WHEN guardian.role = 'parent' THEN guardian.language END AS guardian_language,
        ARRAY(
            SELECT name FROM users JOIN space_members ON user_id = users.id
            WHERE space_id = classes.id AND status = 'active' AND users.id <> thread.guardian_id
            ORDER BY sort_key(name)
        ) AS teacher_names,
        written.*
    FROM thread_access AS thread
    JOIN classes ON classes.id = thread.class_id
    JOIN students ON students.id = thread.student_id
    LEFT JOIN users AS guardian ON guardian.id = thread.guardian_id
    CROSS JOIN LATERAL (
        SELECT
            count(*) FILTER (WHERE read_at IS NULL AND from_guardian <> thread.as_guardian) AS unread,
            max(sent_at) AS last_sent_at,
            (array_agg(left(body, 140) ORDER BY sent_at DESC))[1] AS preview,
            (array_agg(messages.id ORDER BY sent_at DESC))[1] AS last_message_id
        FROM messages
        WHERE (class_id, student_id, guardian_id) = (classes.id, students.id, thread.guardian_id)
    ) AS written
    WHERE thread.user_id = $1
    ORDER BY last_sent_at DESC NULLS LAST,
        student_sort_key(students.name, students.family_name, (
            SELECT appearance ->> 'nameOrder' = 'last' FROM users WHERE id = $1
        )),
        sort_key(classes.name), sort_key(guardian.name)";

const UNREAD: &str = "
    SELECT count(*), (
        SELECT count(DISTINCT announcement_id) FROM announcement_recipients
        JOIN announcements ON announcements.id = announcement_id AND of_school
        JOIN guardianships USING (guardian_id, student_id)
        WHERE guardian_id = $1 AND read_at IS NULL
    ) AS announcements
    FROM thread_access JOIN messages USING (class_id, student_id, guardian_id)
    WHERE user_id = $1 AND read_at IS NULL AND from_guardian <> as_guardian";

/// A conversation between one guardian and a class's teachers, about one student. Both sides get
/// this, so it holds nothing that the guardian may not see.
#[derive(QueryableByName, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ThreadSummary {
    #[diesel(sql_type = Uuid)]
    class_id: ClassId,
    #[diesel(sql_type = Uuid)]
    student_id: StudentId,
    #[diesel(sql_type = Uuid)]
    guardian_id: UserId,
    /// Whether the caller is its guardian rather than one of its teachers.
    #[diesel(sql_type = Bool)]
    as_guardian: bool,
    /// False once the guardian no longer follows the child in this class.
    #[diesel(sql_type = Bool)]
    is_open: bool,
    #[diesel(sql_type = Text)]
    class_name: String,
    #[diesel(sql_type = Text)]
    student_name: String,
    #[diesel(sql_type = Text)]
    guardian_name: String,
    #[diesel(sql_type = Array<Text>)]
    teacher_names: Vec<String>,
    #[diesel(sql_type = BigInt)]
    unread: i64,
    #[diesel(sql_type = Nullable<Timestamptz>)]
    last_sent_at: Option<DateTime<Utc>>,
    /// How the last message begins. It is blank if that has only files.
    #[diesel(sql_type = Nullable<Text>)]
    preview: Option<String>,
    #[diesel(sql_type = Nullable<Uuid>)]
    last_message_id: Option<uuid::Uuid>,
    /// The language that the guardian has chosen.
    #[diesel(sql_type = Nullable<Text>)]
    guardian_language: Option<Language>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MessageThread {
    #[serde(flatten)]
    thread: ThreadSummary,
    /// For the guardian, those of the class's teachers who have any. Otherwise absent.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    quiet_hours: Vec<TeachersQuiet>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TeachersQuiet {
    teacher_name: String,
    hours: QuietHours,
    /// When they end, if it is quiet now.
    #[schema(required)]
    quiet_until: Option<DateTime<Utc>>,
}

fn with_quiet_hours(conn: &mut PgConnection, thread: ThreadSummary) -> QueryResult<MessageThread> {
    let mut teachers: Vec<(String, QuietHours)> = Vec::new();
    if thread.as_guardian && thread.is_open {
        let members =
            space_members::table.filter(space_members::space_id.eq(thread.class_id.space()));
        teachers = users::table
            .filter(users::id.eq_any(members.select(space_members::user_id)))
            .filter(users::id.ne(thread.guardian_id))
            .filter(users::status.eq(AccountStatus::Active))
            .filter(users::quiet_hours.is_not_null())
            .select((users::name, users::quiet_hours.assume_not_null()))
            .load(conn)?;
    }
    let quiet = |(teacher_name, hours): (_, QuietHours)| TeachersQuiet {
        quiet_until: hours.end_after(Utc::now()),
        teacher_name,
        hours,
    };
    let quiet_hours = teachers.into_iter().map(quiet).collect();
    Ok(MessageThread {
        thread,
        quiet_hours,
    })
}

#[derive(QueryableByName, Serialize, ToSchema)]
pub struct UnreadMessages {
    #[diesel(sql_type = BigInt)]
    pub count: i64,
    /// The school's announcements that she has not read. They are not in `count`.
    #[diesel(sql_type = BigInt)]
    announcements: i64,
}

/// Lists the caller's threads, the latest first, then those in which nobody has written yet.
#[utoipa::path(tag = "messages", responses((status = 200, body = Vec<MessageThread>)))]
#[get("/api/messages/threads")]
async fn list_message_threads(caller: Caller, db: Data<Db>) -> ApiResult<Json<Vec<MessageThread>>> {
    let threads = diesel::sql_query(THREADS).bind::<Uuid, _>(caller.user.id);
    db.run(move |conn| {
        let threads = threads.load::<ThreadSummary>(conn)?.into_iter();
        let threads: QueryResult<_> = threads.map(|it| with_quiet_hours(conn, it)).collect();
        Ok(Json(threads?))
    })
    .await
}

/// Counts the messages that wait for the caller.
#[utoipa::path(tag = "messages", responses((status = 200, body = UnreadMessages)))]
#[get("/api/messages/unread")]
async fn count_unread_messages(caller: Caller, db: Data<Db>) -> ApiResult<Json<UnreadMessages>> {
    db.run(move |conn| Ok(Json(count_unread(conn, caller.user.id)?)))
        .await
}

pub fn count_unread(conn: &mut PgConnection, user: UserId) -> QueryResult<UnreadMessages> {
    diesel::sql_query(UNREAD)
        .bind::<Uuid, _>(user)
        .get_result(conn)
}
