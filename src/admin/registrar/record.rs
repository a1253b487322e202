//! All that the school holds on one student, for administrators and the case managers whom they
//! assign.

use std::collections::BTreeMap;

use actix_web::get;
use actix_web::web::{Data, Json, Path};
use chrono::{DateTime, Utc};
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use diesel::sql_types::{Nullable, Text, Timestamptz, Uuid as SqlUuid};
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::contacts::{self, KeptContact};
use super::coursework::{self, RecordClass};
use super::entries::{self, RecordEntries};
use super::{looks, lookup};
use crate::accounts::Caller;
use crate::accounts::account::User;
use crate::accounts::role::Ability;
use crate::base::db::Db;
use crate::base::db::schema::plans;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::StudentId;
use crate::families::absences::AbsenceReport;
use crate::records::attendance::{Period, StudentAttendance};
use crate::records::classes::roster::Student;
use crate::sync::{AboutStudent, Fields, TABLES, about_students};

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_student_record);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StudentRecord {
    id: StudentId,
    student: Student,
    of_school: bool,
    contacts: Vec<KeptContact>,
    classes: Vec<RecordClass>,
    #[serde(flatten)]
    entries: RecordEntries,
    messages: Vec<RecordMessage>,
    /// This school year's.
    attendance: StudentAttendance,
    earlier_attendance: StudentAttendance,
    absence_reports: Vec<AbsenceReport>,
    /// Records of the kinds that have no field of their own here, by kind and newest first. Absent
    /// when there are none.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    #[schema(required = false)]
    other_records: BTreeMap<String, Vec<OtherRecord>>,
}

#[derive(Serialize, ToSchema)]
struct OtherRecord {
    id: Uuid,
    /// See `FieldsByKind`.
    #[schema(value_type = HashMap<String, Value>)]
    fields: Fields,
}

#[derive(QueryableByName, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RecordMessage {
    #[diesel(sql_type = SqlUuid)]
    id: Uuid,
    #[diesel(sql_type = Text)]
    class_name: String,
    #[diesel(sql_type = Text)]
    guardian: String,
    /// The sender's name. Null if that account was deleted.
    #[diesel(sql_type = Nullable<Text>)]
    sender: Option<String>,
    #[diesel(sql_type = Text)]
    body: String,
    #[diesel(sql_type = Timestamptz)]
    sent_at: DateTime<Utc>,
    /// The names of its files. Absent when there are none.
    #[diesel(sql_type = diesel::sql_types::Array<Text>)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    file_names: Vec<String>,
}

const MESSAGES: &str = "
    SELECT messages.id, classes.name AS class_name,
        coalesce(guardian.name, 'Former guardian') AS guardian, sender.name AS sender, body, sent_at,
        message_file_names(messages.id) AS file_names
    FROM messages
    JOIN classes ON classes.id = class_id
    LEFT JOIN users AS guardian ON guardian.id = guardian_id
    LEFT JOIN users AS sender ON sender.id = sender_id
    WHERE student_id = $1
    ORDER BY sent_at DESC";

/// Reads a student's whole record: as an administrator, or as an assigned case manager of a
/// school's student. The audit log notes who did.
#[utoipa::path(tag = "registrar", responses((status = 200, body = StudentRecord)))]
#[get("/api/students/{id}/record")]
async fn read_student_record(
    caller: Caller,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<StudentRecord>> {
    let student = StudentId(*id);
    db.run(move |conn| {
        if !may_read(conn, &caller.user, student)? {
            return Err(ApiError::NotFound);
        }
        let record = read(conn, student)?;
        looks::note(conn, caller.user.id, student)?;
        Ok(Json(record))
    })
    .await
}

fn may_read(conn: &mut PgConnection, user: &User, student: StudentId) -> QueryResult<bool> {
    let managed = plans::table
        .filter(plans::student_id.eq(student))
        .filter(plans::case_manager_id.eq(user.id))
        .filter(plans::manager_assigned)
        .filter(plans::deleted_at.is_null());
    if user.role.may(Ability::Administer) {
        return Ok(true);
    }
    let is_case_manager =
        user.role.may(Ability::Teach) && select(exists(managed)).get_result(conn)?;
    let is_at_school = |it: Student| it.of_school && !it.has_left;
    Ok(is_case_manager && is_at_school(lookup::student(conn, student)?))
}

pub fn read(conn: &mut PgConnection, id: StudentId) -> ApiResult<StudentRecord> {
    let student = lookup::student(conn, id)?;
    let year = Period::year_so_far(conn)?;
    Ok(StudentRecord {
        id,
        of_school: student.of_school,
        student,
        contacts: contacts::of(conn, &[id])?.remove(&id).unwrap_or_default(),
        classes: coursework::of(conn, id)?,
        entries: entries::of(conn, id)?,
        messages: diesel::sql_query(MESSAGES)
            .bind::<SqlUuid, _>(id)
            .load(conn)?,
        attendance: StudentAttendance::load(conn, id, year)?,
        earlier_attendance: StudentAttendance::load(conn, id, year.before())?,
        absence_reports: AbsenceReport::about(conn, id, None)?,
        other_records: other_records(conn, id)?,
    })
}

fn other_records(
    conn: &mut PgConnection,
    student: StudentId,
) -> ApiResult<BTreeMap<String, Vec<OtherRecord>>> {
    let mut by_kind: BTreeMap<String, Vec<OtherRecord>> = BTreeMap::new();
    for table in TABLES {
        if table.about_student() != AboutStudent::OnRecord {
            continue;
        }
        for record in about_students::live(conn, *table, student)?
            .into_iter()
            .rev()
        {
            let of_kind = by_kind.entry(table.name().into()).or_default();
            of_kind.push(OtherRecord {
                id: record.meta.id,
                fields: record.fields,
            });
        }
    }
    Ok(by_kind)
}
