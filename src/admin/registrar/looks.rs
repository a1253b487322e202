//! Who opened or exported a student's whole record.

use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use chrono::{DateTime, TimeDelta, Utc};
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::lookup;
use crate::accounts::Administrator;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::schema::{audit_events, audit_log};
use crate::base::error::ApiResult;
use crate::base::http::paging::{ListQuery, PAGE_SIZE, Paged};
use crate::base::ids::{StudentId, UserId};

/// The page reads the record again after each edit. Readings within this time are one look.
const ONE_LOOK: TimeDelta = TimeDelta::minutes(5);

define_sql_function!(fn coalesce(first: Nullable<Text>, second: Nullable<Text>) -> Nullable<Text>);

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_record_looks);
}

pub fn note(conn: &mut PgConnection, reader: UserId, student: StudentId) -> QueryResult<()> {
    let same_look = audit_events::table
        .filter(audit_events::student_id.eq(student))
        .filter(audit_events::actor_id.eq(reader))
        .filter(audit_events::action.eq(AuditAction::RecordOpened))
        .filter(audit_events::at.gt(Utc::now() - ONE_LOOK));
    if select(exists(same_look)).get_result(conn)? {
        return Ok(());
    }
    let event = Event {
        student_id: Some(student),
        ..Event::new(AuditAction::RecordOpened, reader)
    };
    event.record(conn)
}

#[derive(Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RecordLook {
    id: i64,
    at: DateTime<Utc>,
    /// `recordOpened` or `recordExported`.
    action: AuditAction,
    /// With the address, as both were at the time.
    #[schema(required)]
    actor_name: Option<String>,
    /// `transcript`, if only that was exported.
    detail: String,
}

/// Lists who opened or exported the student's record, newest first.
#[utoipa::path(tag = "registrar", params(ListQuery), responses((status = 200, body = Paged<RecordLook>)))]
#[get("/api/admin/students/{id}/looks")]
async fn list_record_looks(
    _: Administrator,
    db: Data<Db>,
    id: Path<Uuid>,
    list: Query<ListQuery>,
) -> ApiResult<Json<Paged<RecordLook>>> {
    db.run(move |conn| page(conn, StudentId(*id), &list))
        .await
        .map(Json)
}

fn page(
    conn: &mut PgConnection,
    student: StudentId,
    list: &ListQuery,
) -> ApiResult<Paged<RecordLook>> {
    lookup::student(conn, student)?;
    let looks = audit_events::table
        .filter(audit_events::student_id.eq(student))
        .filter(audit_events::action.eq_any(AuditAction::LOOKS));
    let items = looks
        .clone()
        .inner_join(audit_log::table.on(audit_log::id.eq(audit_events::id)))
        .select((
            audit_events::id,
            audit_events::at,
            audit_events::action,
            coalesce(audit_events::actor_name, audit_log::actor_name),
            audit_events::detail,
        ))
        .order((audit_events::at.desc(), audit_events::id.desc()))
        .offset(list.offset())
        .limit(PAGE_SIZE)
        .load(conn)?;
    Ok(list.answer(items, looks.count().get_result(conn)?))
}
