//! The students whose attendance the office keeps, and one student's days.

use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::Bool;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::admin::registrar::lookup;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::names::student_sort_key;
use crate::base::db::real::is_real_student;
use crate::base::db::schema::students;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::StudentId;
use crate::records::attendance::{Period, StudentAttendance};
use crate::records::classes::roster::GradeLevel;

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_student_attendance);
}

#[derive(Clone, Queryable, Selectable, Serialize, ToSchema)]
#[diesel(table_name = students)]
#[serde(rename_all = "camelCase")]
pub struct AttendingStudent {
    pub id: StudentId,
    pub name: String,
    #[schema(required)]
    preferred_name: Option<String>,
    #[schema(required)]
    sis_id: Option<String>,
    #[schema(required)]
    pub grade_level: Option<GradeLevel>,
}

impl AttendingStudent {
    /// The refusal of a change that would replace a mark which its sender has not seen.
    pub fn marked_otherwise(&self, date: NaiveDate, mark: String) -> ApiError {
        let (student, day) = (self.name.clone(), date.format("%b %-d").to_string());
        Cause::MarkedOtherwise { student, day, mark }.into()
    }
}

/// Those of `among`, or of everyone, whom the caller may see, in her order of names.
pub fn kept_by(
    conn: &mut PgConnection,
    keeper: RecordKeeper,
    among: Option<&[StudentId]>,
) -> QueryResult<Vec<AttendingStudent>> {
    let by_last_name = keeper.lists_by_last_name;
    let order = student_sort_key(students::name, students::family_name, by_last_name);
    let mut found = students::table
        .filter(is_real_student())
        .filter(students::of_school.or(keeper.is_administrator.into_sql::<Bool>()))
        .order((order, students::id))
        .select(AttendingStudent::as_select())
        .into_boxed();
    if let Some(ids) = among {
        found = found.filter(students::id.eq_any(ids));
    }
    found.load(conn)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PeriodQuery {
    /// The first day. Without it, the start of this school year.
    from: Option<NaiveDate>,
    /// The last day. Days after today never count.
    to: Option<NaiveDate>,
}

impl PeriodQuery {
    pub fn period(&self, conn: &mut PgConnection) -> ApiResult<Period> {
        let is_in_order = self.from.zip(self.to).is_none_or(|(from, to)| from <= to);
        Checks::default()
            .day("from", self.from)
            .day("to", self.to)
            .that(is_in_order, "to", "This is before the first day.")
            .finish()?;
        let year = Period::year_so_far(conn)?;
        Ok(Period {
            from: self.from.unwrap_or(year.from),
            to: self.to.map_or(year.to, |to| to.min(year.to)),
        })
    }
}

/// Reads one student's totals, and the days on which she was not simply present.
#[utoipa::path(tag = "attendance", params(PeriodQuery), responses((status = 200, body = StudentAttendance)))]
#[get("/api/admin/students/{id}/attendance")]
async fn read_student_attendance(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    query: Query<PeriodQuery>,
) -> ApiResult<Json<StudentAttendance>> {
    let student = StudentId(*id);
    db.run(move |conn| {
        lookup::kept_student(conn, keeper, student)?;
        let period = query.period(conn)?;
        Ok(Json(StudentAttendance::load(conn, student, period)?))
    })
    .await
}
