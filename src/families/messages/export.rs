//! Someone's messages, for the download of her data.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text, Timestamptz, Uuid};
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::ids::UserId;

const READABLE: &str = "
    SELECT classes.name AS class_name, students.name AS student_name, sender.name AS sender_name,
        body, sent_at, message_file_names(messages.id) AS file_names
    FROM thread_access
    JOIN messages USING (class_id, student_id, guardian_id)
    JOIN classes ON classes.id = class_id
    JOIN students ON students.id = student_id
    LEFT JOIN users AS sender ON sender.id = sender_id
    WHERE user_id = $1
    ORDER BY sent_at";

#[derive(QueryableByName, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ExportedMessage {
    #[diesel(sql_type = Text)]
    class_name: String,
    #[diesel(sql_type = Text)]
    student_name: String,
    /// Null if the sender's account was deleted.
    #[diesel(sql_type = Nullable<Text>)]
    sender_name: Option<String>,
    #[diesel(sql_type = Text)]
    body: String,
    #[diesel(sql_type = Timestamptz)]
    sent_at: DateTime<Utc>,
    /// The names of its files. Absent when there are none.
    #[diesel(sql_type = diesel::sql_types::Array<Text>)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    file_names: Vec<String>,
}

pub fn readable_by(conn: &mut PgConnection, user: UserId) -> QueryResult<Vec<ExportedMessage>> {
    diesel::sql_query(READABLE).bind::<Uuid, _>(user).load(conn)
}
