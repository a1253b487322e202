//! Tells a teacher which of her students are out today, and nothing else of their other classes.

use actix_web::get;
use actix_web::web::{Data, Json};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Ledger, Period, Whose};
use crate::accounts::Teacher;
use crate::base::clock;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::ids::StudentId;
use crate::base::spaces::SpaceKind;
use crate::sync;

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_students_out_today);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OutToday {
    student_ids: Vec<StudentId>,
}

/// Lists the caller's students who are out of school now, by the office's marks and by today's
/// attendance in any class.
#[utoipa::path(tag = "attendance", responses((status = 200, body = OutToday)))]
#[get("/api/attendance/out-today")]
async fn list_students_out_today(teacher: Teacher, db: Data<Db>) -> ApiResult<Json<OutToday>> {
    db.run(move |conn| {
        let spaces = sync::all_spaces(conn, teacher.id)?.into_iter();
        let hers = spaces.filter(|it| it.kind == SpaceKind::Student && it.in_full);
        let mut student_ids = Vec::from_iter(hers.map(|it| StudentId(it.id.0)));
        let (today, now) = (clock::today(conn)?, clock::time_of_day(conn)?);
        let ledger = Ledger::load(conn, Whose::Students(&student_ids), Period::day(today))?;
        student_ids.retain(|student| {
            let timeline = ledger.whole_days(*student);
            timeline.marked_days().iter().any(|day| day.is_out_at(&now))
        });
        Ok(Json(OutToday { student_ids }))
    })
    .await
}
