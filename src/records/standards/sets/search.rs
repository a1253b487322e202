//! `/api/standards`: finding a standard as a teacher types.

use std::collections::HashMap;

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Bool, Nullable, Text, Uuid as SqlUuid};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::outline::bare;
use super::set::filled_line;
use crate::accounts::Teacher;
use crate::base::checks::clip;
use crate::base::db::{Db, prepared};
use crate::base::error::ApiResult;
use crate::base::ids::{SkillId, UserId};
use crate::records::standards::Scale;
use crate::records::standards::library::wordings_in_library;

/// `$2` holds the typed words and `$3` the same without punctuation, as `search_code` is stored.
const SEARCH: &str = "
    WITH typed AS MATERIALIZED (
        SELECT folded(word) AS word, folded(bare) AS bare FROM unnest($2, $3) AS pair (word, bare)
    ), whole AS MATERIALIZED (
        SELECT folded(array_to_string($2, ' ')) AS code,
            nullif(folded(array_to_string($3, '')), '') AS bare
    ), sets AS MATERIALIZED (
        SELECT id, title, folded(grade_level) = folded($6) AS is_of_grade,
            row_number() OVER (ORDER BY sort_key(title), created_at) AS place
        FROM standard_sets
        WHERE (owner_id IS NULL OR owner_id = $1) AND ($4 IS NULL OR id = $4)
            AND ($5 IS NULL OR folded(subject) = folded($5))
    ), found AS (
        SELECT standards.id, set_id, title, place, position, count(*) OVER () AS total, CASE
            WHEN search_code = whole.bare AND folded(standards.code) = whole.code THEN 0
            WHEN search_code = whole.bare THEN 1
            WHEN strpos(search_code, whole.bare) = 1 THEN 2
            WHEN strpos(search_code, whole.bare) > 1 THEN 3
            ELSE 4
        END AS closeness
        FROM standards JOIN sets ON sets.id = set_id CROSS JOIN whole
        WHERE NOT retired AND ($6 IS NULL OR is_of_grade OR upper($6) = ANY(grade_levels))
            AND NOT EXISTS (
                SELECT FROM typed WHERE strpos(search_text, word) = 0
                    AND (typed.bare = '' OR strpos(search_code, typed.bare) = 0)
            )
        ORDER BY closeness, place, position LIMIT 50
    )
    SELECT id, set_id, title, total,
        EXISTS (SELECT FROM standards WHERE parent_id = found.id AND NOT retired)
    FROM found ORDER BY closeness, place, position";

pub fn configure(config: &mut ServiceConfig) {
    config.service(search_standards);
}

#[derive(Deserialize, IntoParams)]
struct StandardsQuery {
    /// Each word must be in the code, the name or the description. A code needs no punctuation.
    q: Option<String>,
    /// The id of a set.
    set: Option<Uuid>,
    /// A set's subject.
    subject: Option<String>,
    /// A set's grade level, or one of a standard's own, such as `K` or `3`.
    grade: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct FoundStandards {
    /// At most 50. Those whose code matches come first, and then the order is the outline's.
    items: Vec<FoundStandard>,
    total: i64,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FoundStandard {
    id: SkillId,
    #[schema(required)]
    code: Option<String>,
    name: String,
    #[schema(required)]
    description: Option<String>,
    /// The name of the standard that it is under.
    #[schema(required)]
    strand: Option<String>,
    scale: Scale,
    set_id: Uuid,
    set_title: String,
    has_children: bool,
}

/// Searches the school's sets and the caller's own. Retired standards are left out.
#[utoipa::path(tag = "standards", params(StandardsQuery), responses((status = 200, body = FoundStandards)))]
#[get("/api/standards")]
async fn search_standards(
    teacher: Teacher,
    db: Data<Db>,
    query: Query<StandardsQuery>,
) -> ApiResult<Json<FoundStandards>> {
    db.run(move |conn| Ok(Json(search(conn, teacher.id, &query)?)))
        .await
}

fn search(
    conn: &mut PgConnection,
    by: UserId,
    query: &StandardsQuery,
) -> QueryResult<FoundStandards> {
    let tidy = |text: &Option<String>| filled_line(text.as_deref().map(clip).as_deref());
    let typed = tidy(&query.q).unwrap_or_default();
    let words = typed.split(' ');
    let words = words.map(|word| word.trim_matches([',', ';', ':', '.', '"', '“', '”']));
    let words = Vec::from_iter(words.filter(|it| !it.is_empty()).map(String::from));
    let bare_words = Vec::from_iter(words.iter().map(|it| bare(it)));
    let rows: Vec<(SkillId, Uuid, String, i64, bool)> = prepared(SEARCH)
        .bind::<SqlUuid, _>(by.0)
        .bind::<Array<Text>, _>(words)
        .bind::<Array<Text>, _>(bare_words)
        .bind::<Nullable<SqlUuid>, _>(query.set)
        .bind::<Nullable<Text>, _>(tidy(&query.subject))
        .bind::<Nullable<Text>, _>(tidy(&query.grade))
        .giving::<(SqlUuid, SqlUuid, Text, BigInt, Bool)>()
        .load(conn)?;

    let ids = Vec::from_iter(rows.iter().map(|row| row.0));
    let mut wordings = HashMap::<_, _>::from_iter(wordings_in_library(conn, &ids)?);
    let mut found = FoundStandards {
        items: Vec::new(),
        total: 0,
    };
    for (id, set_id, set_title, total, has_children) in rows {
        found.total = total;
        found
            .items
            .extend(wordings.remove(&id).map(|it| FoundStandard {
                id,
                code: it.code,
                name: it.name,
                description: it.description,
                strand: it.strand,
                scale: it.scale,
                set_id,
                set_title,
                has_children,
            }));
    }
    Ok(found)
}
