//! Issued cards. Their content is never changed: a correction is a new row.

use chrono::{DateTime, Utc};
use diesel::dsl::sql;
use diesel::expression::SqlLiteral;
use diesel::prelude::*;
use diesel::sql_types::Text;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::ReportCard;
use crate::base::db::schema::report_cards;
use crate::base::ids::StudentId;

#[derive(Queryable, Selectable, Serialize, ToSchema)]
#[diesel(table_name = report_cards)]
#[serde(rename_all = "camelCase")]
pub struct CardSummary {
    pub id: Uuid,
    pub student_id: StudentId,
    #[diesel(select_expression = text("content ->> 'year'"))]
    #[diesel(select_expression_type = SqlLiteral<Text>)]
    year: String,
    #[diesel(select_expression = text("content -> 'terms' -> -1 ->> 'name'"))]
    #[diesel(select_expression_type = SqlLiteral<Text>)]
    term: String,
    /// 1, and one more with each correction.
    pub version: i32,
    /// Why it was corrected.
    #[schema(required)]
    reason: Option<String>,
    issued_at: DateTime<Utc>,
    /// Whether a later version has taken its place.
    pub is_replaced: bool,
}

fn text(expression: &str) -> SqlLiteral<Text> {
    sql(expression)
}

#[derive(Queryable, Selectable, Serialize, ToSchema)]
#[diesel(table_name = report_cards)]
pub struct IssuedCard {
    #[serde(flatten)]
    #[diesel(embed)]
    pub summary: CardSummary,
    #[diesel(column_name = content)]
    pub card: ReportCard,
}

impl CardSummary {
    /// The latest term first, and in it the latest version.
    pub fn newest_first() -> SqlLiteral<Text> {
        sql("content -> 'terms' -> -1 ->> 'start' DESC, issued_at DESC, report_cards.id")
    }
}

impl IssuedCard {
    /// Every version of each of her cards, the latest first.
    pub fn all_of(conn: &mut PgConnection, student: StudentId) -> QueryResult<Vec<Self>> {
        report_cards::table
            .filter(report_cards::student_id.eq(student))
            .order(CardSummary::newest_first())
            .select(Self::as_select())
            .load(conn)
    }

    /// These students' cards for a term, without replaced versions. A student has several only
    /// after a merge.
    pub fn standing(
        conn: &mut PgConnection,
        term: Uuid,
        students: &[StudentId],
    ) -> QueryResult<Vec<Self>> {
        report_cards::table
            .filter(report_cards::report_term_id.eq(term))
            .filter(report_cards::student_id.eq_any(students))
            .filter(report_cards::is_replaced.eq(false))
            .order(report_cards::issued_at.desc())
            .select(Self::as_select())
            .load(conn)
    }
}
