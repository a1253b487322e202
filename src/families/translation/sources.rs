//! The texts that can be translated. A caller names one by its id and never sends its words, so
//! nothing else, such as a plan, can reach the translation server.

use diesel::prelude::*;
use diesel::sql_types::{Array, Nullable, Text, Uuid as SqlUuid};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::ids::UserId;
use crate::base::language::Language;
use crate::families::portal;

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum TranslatedKind {
    /// A message in one of the caller's threads.
    Message,
    /// One of the school's that she got, or any that she may see the report of.
    Announcement,
    /// A lesson's title and homework, in a class in which she follows a child.
    Homework,
    /// An assignment's title and instructions, in such a class.
    Assignment,
}

#[derive(QueryableByName)]
pub struct Source {
    #[diesel(sql_type = SqlUuid)]
    pub id: Uuid,
    #[diesel(sql_type = Nullable<Text>)]
    pub title: Option<String>,
    #[diesel(sql_type = Nullable<Text>)]
    pub text: Option<String>,
    /// Null for staff, who write in English.
    #[diesel(sql_type = Nullable<Text>)]
    pub language: Option<Language>,
}

const MESSAGES: &str = "
    SELECT messages.id, NULL AS title, body AS text, messages.language
    FROM messages JOIN thread_access USING (class_id, student_id, guardian_id)
    WHERE user_id = $1 AND messages.id = ANY($2)";

const ANNOUNCEMENTS: &str = "
    SELECT id, NULL AS title, body AS text, NULL AS language FROM announcements
    WHERE id = ANY($2) AND (
        sender_id = $1
        OR of_school AND EXISTS (SELECT FROM users WHERE id = $1 AND role = 'administrator')
        OR of_school AND EXISTS (
            SELECT FROM announcement_recipients JOIN guardianships USING (guardian_id, student_id)
            WHERE announcement_id = announcements.id AND guardian_id = $1
        )
    )";

impl TranslatedKind {
    /// Those of `ids` that the reader may read.
    pub fn load(
        self,
        conn: &mut PgConnection,
        reader: UserId,
        ids: &[Uuid],
    ) -> QueryResult<Vec<Source>> {
        let query = match self {
            Self::Message => MESSAGES,
            Self::Announcement => ANNOUNCEMENTS,
            Self::Homework | Self::Assignment => return self.on_her_pages(conn, reader, ids),
        };
        diesel::sql_query(query)
            .bind::<SqlUuid, _>(reader)
            .bind::<Array<SqlUuid>, _>(ids)
            .load(conn)
    }

    /// Reads the family's own pages, so that nothing is translated which they leave out, such as
    /// next month's lessons.
    fn on_her_pages(
        self,
        conn: &mut PgConnection,
        reader: UserId,
        ids: &[Uuid],
    ) -> QueryResult<Vec<Source>> {
        let source = |id, title: &str, text: Option<&String>| Source {
            id,
            title: Some(title.into()),
            text: text.cloned(),
            language: None,
        };
        let mut sources = Vec::new();
        if matches!(self, Self::Homework) {
            let missed = portal::missed_lessons_of(conn, reader)?;
            sources.extend(
                missed
                    .iter()
                    .map(|it| source(it.id, &it.title, it.homework.as_ref())),
            );
        }
        for class in portal::classes_of(conn, reader)? {
            if matches!(self, Self::Homework) {
                sources.extend(
                    class
                        .homework
                        .iter()
                        .map(|it| source(it.id, &it.title, Some(&it.homework))),
                );
                continue;
            }
            for work in class
                .scores
                .iter()
                .chain(&class.missing)
                .chain(&class.upcoming)
            {
                let directions = class.directions.iter().find(|it| it.id == work.id);
                sources.push(source(
                    work.id.0,
                    &work.title,
                    directions.and_then(|it| it.instructions.as_ref()),
                ));
            }
        }
        sources.retain(|it| ids.contains(&it.id));
        sources.sort_by_key(|it| it.id);
        sources.dedup_by_key(|it| it.id);
        Ok(sources)
    }
}
