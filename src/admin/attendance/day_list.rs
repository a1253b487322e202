//! One day across the school: who is out, and which classes have not reported.

use std::collections::{HashMap, HashSet};

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use chrono::NaiveDate;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::class_rolls::{ClassMeeting, meetings_on};
use super::students::{self, AttendingStudent};
use crate::accounts::RecordKeeper;
use crate::base::checks::Checks;
use crate::base::clock;
use crate::base::db::Db;
use crate::base::db::schema::absence_notices;
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, StudentId};
use crate::families::absences;
use crate::records::attendance::{AttendanceDay, Day, Ledger, Period, Tally, Whose};
use crate::records::classes::calendar::school_calendar;
use crate::records::classes::roster::teachers_of;

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_attendance_day);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct DayQuery {
    /// Without it, the school's today.
    date: Option<NaiveDate>,
}

impl DayQuery {
    pub fn date(&self, conn: &mut PgConnection) -> ApiResult<NaiveDate> {
        Checks::default().day("date", self.date).finish()?;
        Ok(self.date.unwrap_or(clock::today(conn)?))
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DayList {
    date: NaiveDate,
    /// Why the school's calendar has no school on this day.
    #[schema(required)]
    closed: Option<String>,
    /// The students who are in a class that is open on this day.
    enrolled: u32,
    tally: Tally,
    /// Everyone who was not simply present.
    students: Vec<DayListEntry>,
    /// The classes that meet on this day, or that took attendance on it, by time.
    classes: Vec<ReportingClass>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DayListEntry {
    student: AttendingStudent,
    day: AttendanceDay,
    /// Whether she is out of school: now, if the day is today, and otherwise at its end.
    is_out: bool,
    /// She was in an earlier class, and is absent from the latest without an excuse.
    has_gone_missing: bool,
    /// A guardian has reported this absence, and the office has not declined it.
    is_reported: bool,
    /// A notice was mailed to a guardian.
    is_family_told: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ReportingClass {
    id: ClassId,
    name: String,
    teachers: Vec<String>,
    meeting: ClassMeeting,
    /// True until its attendance is taken. Where attendance is daily, false also once other
    /// classes have taken all of its students'.
    is_awaited: bool,
}

/// For each class that has students on the day, whether all of them have a daily roll call.
type IsCovered = HashMap<ClassId, bool>;

/// Lists one day's exceptions, and says which classes have taken attendance.
#[utoipa::path(tag = "attendance", params(DayQuery), responses((status = 200, body = DayList)))]
#[get("/api/admin/attendance/day")]
async fn read_attendance_day(
    keeper: RecordKeeper,
    db: Data<Db>,
    query: Query<DayQuery>,
) -> ApiResult<Json<DayList>> {
    db.run(move |conn| {
        let date = query.date(conn)?;
        Ok(Json(DayList::load(conn, keeper, date)?))
    })
    .await
}

impl DayList {
    fn load(conn: &mut PgConnection, keeper: RecordKeeper, date: NaiveDate) -> QueryResult<Self> {
        let ledger = Ledger::load(conn, Whose::Everyone, Period::day(date))?;
        let markers = AttendanceDay::markers(conn)?;
        let reported = absences::reported_on(conn, date)?;
        let told = told_on(conn, date)?;
        let now = match date == clock::today(conn)? {
            true => clock::time_of_day(conn)?,
            false => "23:59".into(),
        };
        let calendar = school_calendar(conn)?.unwrap_or_default();
        let mut list = Self {
            date,
            closed: calendar.why_closed(date).map(String::from),
            enrolled: 0,
            tally: Tally::default(),
            students: Vec::new(),
            classes: Vec::new(),
        };
        let mut covered = IsCovered::new();
        for student in students::kept_by(conn, keeper, None)? {
            let stays = ledger.stays_of(student.id).iter().filter(|it| it.has(date));
            let mut taken = stays
                .clone()
                .flat_map(|it| ledger.classes[&it.class_id].taken());
            let has_daily_roll = taken.any(|it| it.slot.whole_day);
            for stay in stays {
                *covered.entry(stay.class_id).or_insert(true) &= has_daily_roll;
            }
            let timeline = ledger.whole_days(student.id);
            list.enrolled += u32::from(ledger.is_school_day_of(student.id, date));
            list.tally.add(timeline.totals().days);
            if let Some(day) = timeline.marked_days().pop().filter(Day::has_exception) {
                list.students.push(DayListEntry {
                    day: AttendanceDay::new(&day, &ledger, &markers),
                    is_out: day.is_out_at(&now),
                    has_gone_missing: day.has_gone_missing(),
                    is_reported: reported.contains(&student.id),
                    is_family_told: told.contains(&student.id),
                    student,
                });
            }
        }
        list.classes = reporting_classes(conn, &ledger, &covered, date)?;
        Ok(list)
    }
}

fn told_on(conn: &mut PgConnection, date: NaiveDate) -> QueryResult<HashSet<StudentId>> {
    let told = absence_notices::table
        .filter(absence_notices::date.eq(date))
        .select(absence_notices::student_id);
    Ok(HashSet::from_iter(told.load::<StudentId>(conn)?))
}

fn reporting_classes(
    conn: &mut PgConnection,
    ledger: &Ledger,
    covered: &IsCovered,
    date: NaiveDate,
) -> QueryResult<Vec<ReportingClass>> {
    let mut teachers = teachers_of(conn, &Vec::from_iter(covered.keys().copied()))?;
    let mut classes = Vec::new();
    for (id, is_covered) in covered {
        let (rolls, teachers) = (&ledger.classes[id], teachers.remove(id).unwrap_or_default());
        let is_excused = rolls.class.skips_attendance || rolls.class.archived;
        for meeting in meetings_on(rolls, date, &ledger.settings) {
            if meeting.is_taken || !is_excused {
                classes.push(ReportingClass {
                    id: *id,
                    name: rolls.class.name.clone(),
                    teachers: teachers.clone(),
                    is_awaited: !(meeting.is_taken || ledger.settings.daily && *is_covered),
                    meeting,
                });
            }
        }
    }
    classes.sort_by_cached_key(|it| (it.meeting.starts_at.clone(), it.name.clone(), it.id));
    Ok(classes)
}
