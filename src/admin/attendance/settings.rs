//! An administrator says how the school takes attendance, and the office in which classes.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, get, put};
use diesel::dsl::exists;
use diesel::prelude::*;
use diesel::sql_types::Bool;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::{Administrator, RecordKeeper};
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::names::sort_key;
use crate::base::db::real::is_real_class;
use crate::base::db::schema::{classes, enrollments, installation, students};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::ClassId;
use crate::records::attendance::{AttendanceSettings, tell_the_office};
use crate::records::classes::roster::teachers_of;
use crate::sync;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(save_attendance_settings)
        .service(list_attendance_classes)
        .service(choose_attendance_class);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AttendanceReplacement {
    settings: AttendanceSettings,
    /// The settings as the sender read them. If they have changed since, the answer is 409.
    seen: Option<AttendanceSettings>,
}

/// Replaces the attendance settings. A code that is left out is retired.
#[utoipa::path(tag = "attendance", request_body = AttendanceReplacement, responses((status = 200, body = AttendanceSettings)))]
#[put("/api/admin/attendance/settings")]
async fn save_attendance_settings(
    administrator: Administrator,
    db: Data<Db>,
    Body(typed): Body<AttendanceReplacement>,
) -> ApiResult<Json<AttendanceSettings>> {
    let save = move |conn: &mut PgConnection| {
        let stored = installation::table.select(installation::attendance);
        let stored: Option<AttendanceSettings> = stored.for_update().first(conn)?;
        let stored = stored.unwrap_or_default();
        if stored != typed.settings && typed.seen.is_some_and(|seen| seen != stored) {
            return Err(Cause::SettingsChangedElsewhere.into());
        }
        let settings = typed.settings.replacing(&stored)?;
        diesel::update(installation::table)
            .set(installation::attendance.eq(&settings))
            .execute(conn)?;
        let mut event = Event::new(AuditAction::SettingsChanged, administrator.id);
        event.detail = "attendance".into();
        event.record(conn)?;
        tell_the_office(conn)?;
        Ok(Json(settings))
    };
    db.run(move |conn| conn.transaction(save)).await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AttendanceClass {
    id: ClassId,
    name: String,
    teachers: Vec<String>,
    skips_attendance: bool,
}

/// The open classes in which the caller has a student to keep.
fn open_classes(
    conn: &mut PgConnection,
    keeper: RecordKeeper,
) -> QueryResult<Vec<AttendanceClass>> {
    let kept = enrollments::table
        .inner_join(students::table.on(students::id.eq(enrollments::student_id)))
        .filter(enrollments::class_id.eq(classes::id))
        .filter(students::of_school.or(keeper.is_administrator.into_sql::<Bool>()));
    let rows: Vec<(ClassId, String, bool)> = classes::table
        .filter(is_real_class().and(classes::archived.eq(false)))
        .filter(exists(kept))
        .order((sort_key(classes::name), classes::id))
        .select((classes::id, classes::name, classes::skips_attendance))
        .load(conn)?;
    let mut teachers = teachers_of(conn, &Vec::from_iter(rows.iter().map(|row| row.0)))?;
    let class = |(id, name, skips_attendance)| AttendanceClass {
        id,
        name,
        teachers: teachers.remove(&id).unwrap_or_default(),
        skips_attendance,
    };
    Ok(rows.into_iter().map(class).collect())
}

/// Lists the open classes that have students, and whether each is asked for its attendance.
#[utoipa::path(tag = "attendance", responses((status = 200, body = Vec<AttendanceClass>)))]
#[get("/api/admin/attendance/classes")]
async fn list_attendance_classes(
    keeper: RecordKeeper,
    db: Data<Db>,
) -> ApiResult<Json<Vec<AttendanceClass>>> {
    db.run(move |conn| Ok(Json(open_classes(conn, keeper)?)))
        .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct AttendanceChoice {
    skips_attendance: bool,
}

/// Says whether a class is asked for its attendance. What it has taken counts either way.
#[utoipa::path(tag = "attendance", request_body = AttendanceChoice, responses((status = 204, description = "Saved")))]
#[put("/api/admin/attendance/classes/{id}")]
async fn choose_attendance_class(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(choice): Body<AttendanceChoice>,
) -> ApiResult<HttpResponse> {
    db.run_in_turn(move |conn| {
        if open_classes(conn, keeper)?.iter().all(|it| it.id.0 != *id) {
            return Err(ApiError::NotFound);
        }
        let fields = json!({"skipsAttendance": choice.skips_attendance});
        sync::apply_for_school(conn, keeper.id, vec![("class", *id, fields)])?;
        Ok(tell_the_office(conn)?)
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}
