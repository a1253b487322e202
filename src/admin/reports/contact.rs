//! Whether each student has a guardian linked, and when the school was last in touch.

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use chrono::{DateTime, NaiveDate, NaiveTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Date, Nullable, Timestamptz};
use serde::Serialize;
use utoipa::ToSchema;

use super::coverage::{ReportQuery, ReportStudent};
use super::term::TermQuery;
use crate::accounts::Administrator;
use crate::base::clock;
use crate::base::db::Db;
use crate::base::error::ApiResult;

/// `$5` and `$6` are a term's bounds as days, and `$7` and `$8` the same as moments.
const CONTACT: &str = "
    SELECT
        covered.*,
        (
            SELECT count(DISTINCT guardian_id) FROM guardianships
            WHERE student_id = covered.student_id
        ) AS guardians,
        (
            SELECT max(date) FROM communications
            WHERE student_id = covered.student_id AND deleted_at IS NULL AND date <= $3
                AND ($5 IS NULL OR date >= $5) AND ($6 IS NULL OR date < $6)
        ) AS last_logged,
        (
            SELECT max(sent_at) FROM messages
            JOIN classes ON classes.id = class_id AND is_real(classes)
            WHERE student_id = covered.student_id AND announcement_id IS NULL
                AND ($7 IS NULL OR sent_at >= $7) AND ($8 IS NULL OR sent_at < $8)
        ) AS last_message
    FROM covered
    JOIN student_keys USING (student_id)
    ORDER BY student_key, student_id";

#[derive(QueryableByName, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportContact {
    #[diesel(embed)]
    student: ReportStudent,
    /// How many guardians are linked to the student.
    #[diesel(sql_type = BigInt)]
    guardians: i64,
    /// The latest entry, up to today, in any teacher's communication log.
    #[diesel(sql_type = Nullable<Date>)]
    last_logged: Option<NaiveDate>,
    /// The latest message in either direction. An announcement to a whole class is not one.
    #[diesel(sql_type = Nullable<Timestamptz>)]
    last_message: Option<DateTime<Utc>>,
}

/// Lists every student by name, with their family's last contact. With a `term`, it is the last one
/// in that term.
#[utoipa::path(tag = "reports", params(ReportQuery, TermQuery), responses((status = 200, body = Vec<ReportContact>)))]
#[get("/api/admin/reports/contact")]
pub async fn report_family_contact(
    reader: Administrator,
    db: Data<Db>,
    query: Query<ReportQuery>,
    term: Query<TermQuery>,
) -> ApiResult<Json<Vec<ReportContact>>> {
    let coverage = query.coverage(&reader)?;
    db.run(move |conn| {
        let (start, next_start) = term.bounds(conn)?;
        let zone = clock::time_zone(conn)?;
        let midnight = |day: NaiveDate| {
            let local = day.and_time(NaiveTime::MIN);
            let moment = local.and_local_timezone(zone).earliest();
            moment.map_or(local.and_utc(), |it| it.to_utc())
        };
        let rows = coverage.load_with(conn, CONTACT, |query| {
            query
                .bind::<Nullable<Date>, _>(start)
                .bind::<Nullable<Date>, _>(next_start)
                .bind::<Nullable<Timestamptz>, _>(start.map(midnight))
                .bind::<Nullable<Timestamptz>, _>(next_start.map(midnight))
        })?;
        Ok(Json(rows))
    })
    .await
}
