//! Copies of plans and reports, as they were when they were shared. They have no staff notes.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Jsonb;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::sight::Sight;
use crate::db::json_column::stored_as_json;
use crate::db::schema::{plan_reports, plans, shareable_documents, shared_documents};
use crate::ids::{StudentId, UserId};
use crate::special_education::{GoalRatings, PlanType, ReportPeriod};

#[derive(Queryable, Selectable, Serialize, ToSchema)]
#[diesel(table_name = shared_documents)]
#[serde(rename_all = "camelCase")]
pub struct SharedDocument {
    /// The plan or report that it is a copy of.
    pub source_id: Uuid,
    pub shared_at: DateTime<Utc>,
    pub content: SharedContent,
}

#[derive(Debug, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum SharedContent {
    Plan(SharedPlan),
    Report(SharedReport),
}

stored_as_json!(SharedContent);

#[derive(Debug, Serialize, Deserialize, ToSchema, Queryable, Selectable)]
#[diesel(table_name = plans)]
#[serde(rename_all = "camelCase")]
pub struct SharedPlan {
    pub plan_type: PlanType,
    pub start_date: NaiveDate,
    pub review_date: NaiveDate,
    pub accommodations: Vec<String>,
    pub goals: Vec<String>,
    /// Extended time, in school days.
    #[serde(default)]
    pub extra_days: i16,
}

#[derive(Debug, Serialize, Deserialize, ToSchema, Queryable, Selectable)]
#[diesel(table_name = plan_reports)]
pub struct SharedReport {
    pub period: ReportPeriod,
    pub date: NaiveDate,
    pub goals: GoalRatings,
    #[schema(required)]
    pub comments: Option<String>,
}

impl SharedContent {
    /// Locks the original, so that two requests to share it make one copy.
    pub(super) fn copy(conn: &mut PgConnection, student: StudentId, id: Uuid) -> QueryResult<Self> {
        let plan = plans::table
            .find(id)
            .filter(plans::student_id.eq(student))
            .select(SharedPlan::as_select())
            .for_no_key_update()
            .get_result(conn)
            .optional()?;
        if let Some(plan) = plan {
            return Ok(Self::Plan(plan));
        }
        plan_reports::table
            .find(id)
            .filter(plan_reports::student_id.eq(student))
            .select(SharedReport::as_select())
            .for_no_key_update()
            .get_result(conn)
            .map(Self::Report)
    }
}

/// The latest first. A copy is hidden while its original is in the trash.
pub fn within(conn: &mut PgConnection, sight: &Sight) -> QueryResult<Vec<SharedDocument>> {
    let originals: Vec<Uuid> = shareable_documents::table
        .filter(shareable_documents::student_id.eq(sight.child))
        .select(shareable_documents::id)
        .load(conn)?;
    let copies: Vec<(Option<UserId>, SharedDocument)> = shared_documents::table
        .filter(shared_documents::student_id.eq(sight.child))
        .filter(shared_documents::source_id.eq_any(originals))
        .order(shared_documents::shared_at.desc())
        .select((shared_documents::shared_by, SharedDocument::as_select()))
        .load(conn)?;
    let visible = copies
        .into_iter()
        .filter(|(sharer, _)| sight.documents.includes(*sharer));
    Ok(visible.map(|(_, document)| document).collect())
}
