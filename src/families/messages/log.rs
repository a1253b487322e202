//! A teacher's messages as entries for her Communication Log.

use actix_web::get;
use actix_web::web::{Data, Json};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Text, Timestamptz};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::Teacher;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, StudentId, UserId};

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_logged_messages);
}

const ENTRIES: &str = "
    SELECT
        coalesce(announcement_id, messages.id) AS id,
        thread_access.class_id,
        -- A guardian of two children gets one copy of an announcement, which is about both.
        ARRAY(
            SELECT unnest(array_agg(thread_access.student_id))
            UNION
            SELECT sibling.student_id FROM announcement_recipients AS sibling
            JOIN enrollments USING (student_id)
            WHERE sibling.announcement_id = messages.announcement_id AND route IN ('app', 'mail')
                AND enrollments.class_id = thread_access.class_id
            ORDER BY 1
        ) AS student_ids,
        message_file_names((array_agg(messages.id))[1]) AS file_names,
        (array_agg(guardian_id))[1] AS guardian_id,
        coalesce((array_agg(guardian.name))[1], 'Former guardian') AS guardian_name,
        from_guardian,
        announcement_id IS NOT NULL AS is_announcement,
        body,
        min(sent_at) AS sent_at
    FROM thread_access
    JOIN messages USING (class_id, student_id, guardian_id)
    LEFT JOIN users AS guardian ON guardian.id = guardian_id
    WHERE user_id = $1 AND NOT as_guardian
    GROUP BY 1, thread_access.class_id, from_guardian, announcement_id, body
    ORDER BY min(sent_at) DESC";

/// A message as a log entry. An announcement is one entry for each class however many guardians got
/// it. Those entries share its id, and their guardian fields name any one guardian.
#[derive(QueryableByName, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct LoggedMessage {
    #[diesel(sql_type = sql_types::Uuid)]
    id: Uuid,
    #[diesel(sql_type = sql_types::Uuid)]
    class_id: ClassId,
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    student_ids: Vec<StudentId>,
    #[diesel(sql_type = sql_types::Uuid)]
    guardian_id: UserId,
    #[diesel(sql_type = Text)]
    guardian_name: String,
    #[diesel(sql_type = Bool)]
    from_guardian: bool,
    #[diesel(sql_type = Bool)]
    is_announcement: bool,
    #[diesel(sql_type = Text)]
    body: String,
    #[diesel(sql_type = Timestamptz)]
    sent_at: DateTime<Utc>,
    /// The names of its files. Absent when there are none.
    #[diesel(sql_type = Array<Text>)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    file_names: Vec<String>,
}

/// Lists the messages of the caller's classes, the newest first.
#[utoipa::path(tag = "messages", responses((status = 200, body = Vec<LoggedMessage>)))]
#[get("/api/messages/log")]
async fn list_logged_messages(
    teacher: Teacher,
    db: Data<Db>,
) -> ApiResult<Json<Vec<LoggedMessage>>> {
    let entries = diesel::sql_query(ENTRIES).bind::<sql_types::Uuid, _>(teacher.id);
    db.run(move |conn| Ok(Json(entries.load(conn)?))).await
}
