//! Which classes and students a report covers. Deleted records, samples and ended enrollments never
//! count. An archived class counts only in a report on that one class. `term.rs` has what differs in
//! a report on one term.

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use diesel::connection::SimpleConnection;
use diesel::dsl::sql;
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::query_builder::{BoxedSqlQuery, SqlQuery};
use diesel::sql_types::{self, Nullable, Text};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use uuid::Uuid;

use super::term::TermQuery;
use crate::accounts::Administrator;
use crate::base::clock;
use crate::base::db::Db;
use crate::base::db::names::sort_key;
use crate::base::db::real::is_real_class;
use crate::base::db::schema::{classes, space_members, users};
use crate::base::error::{ApiError, ApiResult};

/// The start of every report's query. `enrolled` are the enrollments that count, and `covered` their
/// students. A report on the whole school also covers students who still await a class. `$1` is
/// the teacher and `$2` the class. `student_keys` sorts students in the reader's order. A key takes
/// long to make, so it is made once for each student, and only in a query that reads it.
const COVERAGE: &str = "
    WITH counted AS NOT MATERIALIZED (
        SELECT id AS student_id, name AS student_name, sis_id FROM students WHERE is_real(students)
    ), student_keys AS MATERIALIZED (
        SELECT id AS student_id, student_sort_key(name, family_name, $4) AS student_key FROM students
    ), enrolled AS NOT MATERIALIZED (
        SELECT counted.*, enrollments.id AS enrollment_id, class_id, classes.name AS class_name
        FROM counted
        JOIN enrollments USING (student_id)
        JOIN classes ON classes.id = class_id
        WHERE ended_on IS NULL AND is_real(classes)
            AND ($1 IS NULL OR class_id IN (SELECT space_id FROM space_members WHERE user_id = $1))
            AND ($2 IS NULL AND NOT archived OR class_id = $2)
    ), covered AS (
        SELECT student_id, student_name, sis_id FROM enrolled
        UNION
        SELECT * FROM counted
        WHERE $1 IS NULL AND $2 IS NULL
            AND student_id IN (SELECT id FROM students_awaiting_class)
    )";

#[derive(Deserialize, IntoParams)]
pub struct ReportQuery {
    /// A teacher's id, to report only on her classes.
    teacher: Option<String>,
    /// A class's id, to report only on that class.
    class: Option<String>,
}

/// What a report covers. The default is the whole school.
#[derive(Clone, Copy, Default)]
pub struct Coverage {
    pub teacher: Option<Uuid>,
    pub class: Option<Uuid>,
    pub by_last_name: bool,
}

impl ReportQuery {
    pub fn coverage(&self, reader: &Administrator) -> ApiResult<Coverage> {
        Ok(Coverage {
            teacher: optional_id("teacher", self.teacher.as_deref())?,
            class: optional_id("class", self.class.as_deref())?,
            by_last_name: reader.lists_by_last_name,
        })
    }
}

fn optional_id(field: &'static str, text: Option<&str>) -> ApiResult<Option<Uuid>> {
    text.filter(|text| !text.is_empty())
        .map(Uuid::parse_str)
        .transpose()
        .map_err(|_| ApiError::field(field, "This is not an id."))
}

type ReportSql = BoxedSqlQuery<'static, Pg, SqlQuery>;

impl Coverage {
    /// Runs a `SELECT` that may read `enrolled`, `covered` and `$3`, the school's day.
    pub fn load<Row: QueryableByName<Pg> + 'static>(
        self,
        conn: &mut PgConnection,
        select: &str,
    ) -> QueryResult<Vec<Row>> {
        self.load_with(conn, select, |query| query)
    }

    /// The same, with more parameters, which start at `$5`.
    pub fn load_with<Row: QueryableByName<Pg> + 'static>(
        self,
        conn: &mut PgConnection,
        select: &str,
        bind_more: impl FnOnce(ReportSql) -> ReportSql,
    ) -> QueryResult<Vec<Row>> {
        let query = diesel::sql_query(format!("{COVERAGE} {select}"))
            .into_boxed::<Pg>()
            .bind::<Nullable<sql_types::Uuid>, _>(self.teacher)
            .bind::<Nullable<sql_types::Uuid>, _>(self.class)
            .bind::<sql_types::Date, _>(clock::today(conn)?)
            .bind::<sql_types::Bool, _>(self.by_last_name);
        conn.transaction(|conn| {
            // In the default 4 MB, a district's sorts and joins spill to disk.
            conn.batch_execute("SET LOCAL work_mem = '64MB'")?;
            bind_more(query).load(conn)
        })
    }
}

#[derive(QueryableByName, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportStudent {
    #[diesel(sql_type = sql_types::Uuid, column_name = student_id)]
    pub id: Uuid,
    #[diesel(sql_type = Text, column_name = student_name)]
    name: String,
    #[diesel(sql_type = Nullable<Text>)]
    sis_id: Option<String>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Queryable, Serialize, ToSchema)]
pub struct ReportTeacher {
    pub name: String,
    pub id: Uuid,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ReportClass {
    pub id: Uuid,
    pub name: String,
    /// The school year of an archived class, such as `2025–26`. Null for any other.
    pub archived_year: Option<String>,
    pub teachers: Vec<ReportTeacher>,
    /// Whether it is graded by standards alone, and so has no percentages.
    pub by_standards: bool,
    /// True if its calendar has no term like the `term` asked for, so that it is in no report on
    /// that term's grades or standards.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    lacks_term: bool,
}

type ClassRow = (Uuid, String, Option<ReportTeacher>, Option<String>, bool);

pub fn school_classes(conn: &mut PgConnection) -> QueryResult<Vec<ReportClass>> {
    let rows: Vec<ClassRow> = classes::table
        .left_join(space_members::table.on(space_members::space_id.eq(classes::id)))
        .left_join(users::table.on(users::id.eq(space_members::user_id)))
        .filter(is_real_class())
        .order((sort_key(classes::name), classes::id, sort_key(users::name)))
        .select((
            classes::id,
            classes::name,
            (users::name, users::id).nullable(),
            sql::<Nullable<Text>>("archived_year(classes)"),
            sql::<sql_types::Bool>("coalesce((rules -> 'byStandards')::boolean, false)"),
        ))
        .load(conn)?;
    let by_class = rows.chunk_by(|a, b| a.0 == b.0);
    Ok(by_class
        .map(|rows| ReportClass {
            id: rows[0].0,
            name: rows[0].1.clone(),
            archived_year: rows[0].3.clone(),
            by_standards: rows[0].4,
            lacks_term: false,
            teachers: rows.iter().filter_map(|row| row.2.clone()).collect(),
        })
        .collect())
}

/// Lists the classes, with their teachers, to which a report can be narrowed.
#[utoipa::path(tag = "reports", params(TermQuery), responses((status = 200, body = Vec<ReportClass>)))]
#[get("/api/admin/reports/classes")]
pub async fn list_report_classes(
    _: Administrator,
    db: Data<Db>,
    term: Query<TermQuery>,
) -> ApiResult<Json<Vec<ReportClass>>> {
    db.run(move |conn| {
        let mut all = school_classes(conn)?;
        if let Some(term) = term.covered(conn)? {
            for class in &mut all {
                class.lacks_term = !term.own_terms.contains_key(&class.id);
            }
        }
        Ok(Json(all))
    })
    .await
}
