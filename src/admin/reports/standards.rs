//! How many of each class's students stand at each level of its standards.

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Text};
use serde::Serialize;
use utoipa::ToSchema;

use super::coverage::ReportQuery;
use crate::accounts::Administrator;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::gradebook::{Gradebook, Reader};
use crate::records::standards::{ClassStandard, StandardsBook};

const CLASSES: &str = "
    SELECT class_id, class_name, array_agg(student_id) AS students
    FROM enrolled
    WHERE class_id IN (SELECT class_id FROM class_standards WHERE deleted_at IS NULL)
    GROUP BY class_id, class_name
    ORDER BY sort_key(class_name), class_id";

#[derive(QueryableByName)]
struct CoveredClass {
    #[diesel(sql_type = sql_types::Uuid)]
    class_id: ClassId,
    #[diesel(sql_type = Text)]
    class_name: String,
    #[diesel(sql_type = Array<sql_types::Uuid>)]
    students: Vec<StudentId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportStandard {
    class_name: String,
    standard: ClassStandard,
    /// How many students are at each level of its scale, from level 1 up.
    levels: Vec<usize>,
    /// How many have no level yet.
    without_level: usize,
}

/// One row for each standard of each class. A student's level is her teacher's figure, held work
/// included.
#[utoipa::path(tag = "reports", params(ReportQuery), responses((status = 200, body = Vec<ReportStandard>)))]
#[get("/api/admin/reports/standards")]
pub async fn report_standards(
    reader: Administrator,
    db: Data<Db>,
    query: Query<ReportQuery>,
) -> ApiResult<Json<Vec<ReportStandard>>> {
    let coverage = query.coverage(&reader)?;
    let _turn = db.long_turn().await?;
    db.run(move |conn| {
        let mut rows = Vec::new();
        for class in coverage.load(conn, CLASSES)? {
            rows.extend(rows_of(conn, &class)?);
        }
        Ok(Json(rows))
    })
    .await
}

fn rows_of(conn: &mut PgConnection, class: &CoveredClass) -> QueryResult<Vec<ReportStandard>> {
    let book = StandardsBook::open(conn, class.class_id, None)?;
    let mut rows = Vec::from_iter(book.standards.iter().map(|standard| ReportStandard {
        class_name: class.class_name.clone(),
        levels: vec![0; standard.scale.levels.len()],
        without_level: 0,
        standard: standard.clone(),
    }));
    let gradebook = Gradebook::open(conn, class.class_id, Reader::Staff)?;
    for (student, course) in gradebook.courses(conn, &class.students)? {
        for (row, result) in rows.iter_mut().zip(book.results(student, &course)) {
            let place = result.mastery.map(|it| usize::from(it.level) - 1);
            match place.and_then(|place| row.levels.get_mut(place)) {
                Some(count) => *count += 1,
                None => row.without_level += 1,
            }
        }
    }
    Ok(rows)
}
