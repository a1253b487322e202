//! A guardian's word that her child is, was or will be absent.

use std::collections::HashSet;

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use diesel::sql_types::Bool;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::db::schema::absence_reports;
use crate::base::db::text_enum::text_enum;
use crate::base::ids::{StudentId, UserId};

text_enum! {
    #[serde(rename_all = "lowercase")]
    #[schema(as = AbsenceReportStatus)]
    pub enum ReportStatus { Waiting, Accepted, Declined }
}

#[derive(Queryable, Selectable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AbsenceReport {
    pub id: Uuid,
    pub first_day: NaiveDate,
    pub last_day: NaiveDate,
    /// Set, with or in place of `leftAt`, when it is for part of one day.
    pub arrived_at: Option<String>,
    pub left_at: Option<String>,
    pub reason: String,
    pub status: ReportStatus,
    /// What the office wrote back.
    #[schema(required)]
    reply: Option<String>,
    sent_at: DateTime<Utc>,
}

impl AbsenceReport {
    /// The reports about a child, by one guardian or by all, the latest first.
    pub fn about(
        conn: &mut PgConnection,
        child: StudentId,
        by: Option<UserId>,
    ) -> QueryResult<Vec<Self>> {
        absence_reports::table
            .filter(absence_reports::student_id.eq(child))
            .filter(
                absence_reports::guardian_id
                    .eq(by)
                    .or(by.is_none().into_sql::<Bool>()),
            )
            .order(absence_reports::sent_at.desc())
            .select(Self::as_select())
            .load(conn)
    }
}

/// The students with a report for this day that is waiting, or was accepted for the whole day.
pub fn reported_on(conn: &mut PgConnection, date: NaiveDate) -> QueryResult<HashSet<StudentId>> {
    let is_whole_day = absence_reports::arrived_at
        .is_null()
        .and(absence_reports::left_at.is_null());
    let reported = absence_reports::table
        .filter(is_whole_day.or(absence_reports::status.eq(ReportStatus::Waiting)))
        .filter(absence_reports::first_day.le(date))
        .filter(absence_reports::last_day.ge(date))
        .filter(absence_reports::status.ne(ReportStatus::Declined))
        .select(absence_reports::student_id);
    Ok(HashSet::from_iter(reported.load::<StudentId>(conn)?))
}
