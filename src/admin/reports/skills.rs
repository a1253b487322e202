//! How many students stand at each level of each skill.

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, BigInt, Date, Nullable, Text};
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::coverage::ReportQuery;
use super::term::TermQuery;
use crate::accounts::Administrator;
use crate::base::db::Db;
use crate::base::error::ApiResult;

const SKILLS: &str = "
    SELECT skills.id, skills.name, users.name AS teacher, ARRAY[
        count(*) FILTER (WHERE level = 'Beginning'),
        count(*) FILTER (WHERE level = 'Developing'),
        count(*) FILTER (WHERE level = 'Proficient'),
        count(*) FILTER (WHERE level = 'Advanced')
    ] AS levels
    FROM (
        SELECT DISTINCT ON (student_id, skill_id) skill_id, level
        FROM covered
        JOIN progress_records USING (student_id)
        WHERE deleted_at IS NULL AND progress_records.class_id IS NULL
            AND ($1 IS NULL OR space_id = $1)
            AND ($5 IS NULL OR date < $5)
        -- A record dated after tomorrow is a slip, and comes after all the others.
        ORDER BY student_id, skill_id, date > $3 + 1, date DESC, created_at DESC
    ) AS latest
    JOIN skills ON skills.id = skill_id AND skills.deleted_at IS NULL
    LEFT JOIN users ON users.id = skills.space_id
    GROUP BY skills.id, users.id
    ORDER BY users.id IS NOT NULL, sort_key(skills.name), skills.id";

#[derive(QueryableByName, Serialize, ToSchema)]
pub struct ReportSkill {
    #[diesel(sql_type = sql_types::Uuid)]
    id: Uuid,
    #[diesel(sql_type = Text)]
    name: String,
    /// The teacher who added the skill. Null for a built-in one.
    #[diesel(sql_type = Nullable<Text>)]
    teacher: Option<String>,
    /// How many students are Beginning, Developing, Proficient and Advanced.
    #[diesel(sql_type = Array<BigInt>)]
    levels: Vec<i64>,
}

/// Counts students by their latest level in each skill. With a `teacher` filter, only the levels
/// that she recorded count. With a `term`, only those dated before the next term's start do.
#[utoipa::path(tag = "reports", params(ReportQuery, TermQuery), responses((status = 200, body = Vec<ReportSkill>)))]
#[get("/api/admin/reports/skills")]
pub async fn report_skills(
    reader: Administrator,
    db: Data<Db>,
    query: Query<ReportQuery>,
    term: Query<TermQuery>,
) -> ApiResult<Json<Vec<ReportSkill>>> {
    let coverage = query.coverage(&reader)?;
    db.run(move |conn| {
        let (_, next_start) = term.bounds(conn)?;
        let skills = coverage.load_with(conn, SKILLS, |query| {
            query.bind::<Nullable<Date>, _>(next_start)
        })?;
        Ok(Json(skills))
    })
    .await
}
