//! The office takes or corrects one class's attendance, as from a substitute's paper list.

use actix_web::web::{Data, Json, Path, Query};
use actix_web::{HttpResponse, get, put};
use chrono::NaiveDate;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::day_list::DayQuery;
use super::students::{self, AttendingStudent};
use crate::accounts::RecordKeeper;
use crate::admin::registrar::lookup;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::schema::{attendance_marks, enrollments};
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, StudentId};
use crate::records::attendance::{
    AttendanceMark, AttendanceSettings, AttendanceState, ClassRolls, Ledger, OfficeEntry, Period,
    RollCall, Whose, tell_the_office,
};
use crate::sync::{self, Edit, Kind};

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_class_roll).service(save_class_roll);
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ClassMeeting {
    /// Counted from 0 within the day.
    meeting: i16,
    #[schema(required)]
    pub starts_at: Option<String>,
    #[schema(required)]
    ends_at: Option<String>,
    whole_day: bool,
    pub is_taken: bool,
}

/// The meetings that were taken, and those that are still due by the class's timetable.
pub fn meetings_on(
    rolls: &ClassRolls,
    date: NaiveDate,
    settings: &AttendanceSettings,
) -> Vec<ClassMeeting> {
    let taken = rolls.taken().filter(|it| it.date == date);
    let mut meetings = Vec::from_iter(taken.map(|it| ClassMeeting {
        meeting: it.slot.meeting,
        starts_at: it.slot.starts_at.clone(),
        ends_at: it.slot.ends_at.clone(),
        whole_day: it.slot.whole_day,
        is_taken: true,
    }));
    let due = rolls.class.meeting_times_on(date).into_iter();
    for (meeting, times) in (0..).zip(due.take(if settings.daily { 1 } else { usize::MAX })) {
        if meetings.iter().all(|it| it.meeting != meeting) {
            let (starts_at, ends_at) = times.unzip();
            meetings.push(ClassMeeting {
                meeting,
                starts_at,
                ends_at,
                whole_day: settings.daily,
                is_taken: false,
            });
        }
    }
    meetings.sort_by_key(|it| it.meeting);
    meetings
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ClassRoll {
    name: String,
    date: NaiveDate,
    /// Empty when the class does not meet on this day.
    meetings: Vec<ClassMeeting>,
    /// Those who were in the class on this day.
    students: Vec<RollEntry>,
}

#[derive(Serialize, ToSchema)]
struct RollEntry {
    student: AttendingStudent,
    /// At most one for each meeting.
    marks: Vec<AttendanceMark>,
    #[schema(required)]
    office: Option<OfficeEntry>,
}

impl ClassRoll {
    fn load(
        conn: &mut PgConnection,
        keeper: RecordKeeper,
        class: ClassId,
        date: NaiveDate,
    ) -> ApiResult<Self> {
        let name = lookup::class_name(conn, class)?;
        let enrolled: Vec<StudentId> = enrollments::table
            .filter(enrollments::class_id.eq(class))
            .select(enrollments::student_id)
            .load(conn)?;
        let ledger = Ledger::load(conn, Whose::Students(&enrolled), Period::day(date))?;
        let marks: Vec<AttendanceMark> = attendance_marks::table
            .filter(attendance_marks::class_id.eq(class))
            .filter(attendance_marks::date.eq(date))
            .select(AttendanceMark::as_select())
            .load(conn)?;
        let mut students = students::kept_by(conn, keeper, Some(&enrolled))?;
        // A class of a teacher's private students is nothing to the office.
        let rolls = ledger.classes.get(&class).filter(|_| !students.is_empty());
        let rolls = rolls.ok_or(ApiError::NotFound)?;
        students.retain(|student| {
            let mut stays = ledger.stays_of(student.id).iter();
            stays.any(|it| it.class_id == class && it.has(date))
        });
        let entry = |student: AttendingStudent| {
            let hers = marks.iter().filter(|it| it.student_id == student.id);
            let office = ledger.office_days_of(student.id).first();
            RollEntry {
                marks: hers.cloned().collect(),
                office: office.map(|it| it.entry.clone()),
                student,
            }
        };
        Ok(Self {
            name,
            date,
            meetings: meetings_on(rolls, date, &ledger.settings),
            students: students.into_iter().map(entry).collect(),
        })
    }
}

/// Reads one class's meetings and marks on one day.
#[utoipa::path(tag = "attendance", params(DayQuery), responses((status = 200, body = ClassRoll)))]
#[get("/api/admin/classes/{id}/attendance")]
async fn read_class_roll(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    query: Query<DayQuery>,
) -> ApiResult<Json<ClassRoll>> {
    db.run(move |conn| {
        let date = query.date(conn)?;
        ClassRoll::load(conn, keeper, ClassId(*id), date).map(Json)
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct RollChanges {
    date: NaiveDate,
    meeting: i16,
    /// Only those that change. Everyone else keeps her mark, or is present.
    marks: Vec<MarkChange>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct MarkChange {
    student_id: StudentId,
    /// The id of one of the school's codes, or null for present.
    code: Option<String>,
    /// The state of her mark as the sender read it. If it is another by now, the answer is 409.
    seen: Option<AttendanceState>,
}

/// Takes one meeting's attendance, or corrects it. These are the class's marks, which its teachers
/// can change.
#[utoipa::path(tag = "attendance", request_body = RollChanges, responses((status = 204, description = "Saved")))]
#[put("/api/admin/classes/{id}/attendance")]
async fn save_class_roll(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(changes): Body<RollChanges>,
) -> ApiResult<HttpResponse> {
    let class = ClassId(*id);
    let save = move |conn: &mut PgConnection| {
        Checks::default().day("date", changes.date).finish()?;
        sync::lock_spaces(conn, &[class.space()])?;
        let roll = ClassRoll::load(conn, keeper, class, changes.date)?;
        let settings = AttendanceSettings::load(conn)?;
        let mut edits = Vec::from_iter(changes.roll_call(class, &roll)?);
        for change in &changes.marks {
            edits.push(change.edit((class, changes.meeting), &roll, &settings)?);
        }
        sync::apply_for_school(conn, keeper.id, edits)?;
        Ok(tell_the_office(conn)?)
    };
    db.run_in_turn(move |conn| conn.transaction(&save)).await?;
    Ok(HttpResponse::NoContent().finish())
}

impl RollChanges {
    /// `None` if the meeting has been taken.
    fn roll_call(&self, class_id: ClassId, roll: &ClassRoll) -> ApiResult<Option<Edit>> {
        let Some(due) = roll.meetings.iter().find(|it| it.meeting == self.meeting) else {
            let problem = "The class has no such meeting on this day.";
            return Err(ApiError::field("date", problem));
        };
        let call = RollCall {
            class_id,
            date: self.date,
            meeting: self.meeting,
            whole_day: due.whole_day,
            starts_at: due.starts_at.clone(),
            ends_at: due.ends_at.clone(),
        };
        Ok((!due.is_taken).then(|| (RollCall::NAME, Uuid::new_v4(), json!(call))))
    }
}

impl MarkChange {
    fn edit(
        &self,
        (class_id, meeting): (ClassId, i16),
        roll: &ClassRoll,
        settings: &AttendanceSettings,
    ) -> ApiResult<Edit> {
        let mut entries = roll.students.iter();
        let Some(entry) = entries.find(|it| it.student.id == self.student_id) else {
            let problem = "This student was not in the class on this day.";
            return Err(ApiError::field("studentId", problem));
        };
        let stored = entry.marks.iter().find(|it| it.meeting == meeting);
        let code = settings.code(self.code.as_deref());
        let (was, state) = (stored.and_then(|it| it.state), code.map(|it| it.state));
        if was != self.seen && was != state {
            let mark = was.unwrap_or(AttendanceState::Present).to_string();
            return Err(entry.student.marked_otherwise(roll.date, mark));
        }
        let arrival = stored.filter(|_| state == Some(AttendanceState::Tardy));
        sync::edit_for_student(&AttendanceMark {
            class_id,
            student_id: self.student_id,
            date: roll.date,
            meeting,
            state,
            excused: code.is_some_and(|it| it.excused),
            code: self.code.clone(),
            arrived_at: arrival.and_then(|it| it.arrived_at.clone()),
            note: stored.and_then(|it| it.note.clone()),
        })
    }
}
