//! The school's attendance figures for a period: by student, by day, by grade and by class.

use std::collections::{BTreeMap, HashMap};

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use chrono::NaiveDate;
use futures_util::future::try_join;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::students::{self, AttendingStudent, PeriodQuery};
use crate::accounts::RecordKeeper;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::ids::ClassId;
use crate::records::attendance::{AttendanceTotals, KeptSheets, Ledger, Period, Tally};
use crate::records::classes::roster::GradeLevel;
use crate::records::classes::roster::teachers_of;

pub fn configure(config: &mut ServiceConfig) {
    config.service(report_attendance);
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
#[serde(rename_all = "camelCase")]
struct Among {
    grade_level: Option<GradeLevel>,
    /// With a class, every figure is of the days in that class, as its teacher sees them.
    class_id: Option<Uuid>,
}

/// The days of several students, added up.
#[derive(Clone, Copy, Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct GroupAttendance {
    /// Those with a recorded day.
    students: u32,
    /// How many of them are chronically absent.
    chronic: u32,
    #[serde(flatten)]
    days: Tally,
    /// The average daily attendance: the recorded days that are not absent, as a percentage.
    #[schema(required)]
    rate: Option<Decimal>,
}

impl GroupAttendance {
    fn add(&mut self, student: AttendanceTotals) {
        self.students += 1;
        self.chronic += u32::from(student.chronic);
        self.days.add(student.days);
        self.rate = self.days.rate();
    }
}

#[derive(Serialize, ToSchema)]
struct AttendanceReport {
    period: Period,
    overall: GroupAttendance,
    /// Those with a recorded day.
    students: Vec<StudentFigures>,
    days: Vec<DayTotals>,
    /// By the students' present grade level.
    grades: Vec<GradeTotals>,
    /// Of the days in each class.
    classes: Vec<ClassTotals>,
}

#[derive(Serialize, ToSchema)]
struct StudentFigures {
    student: AttendingStudent,
    totals: AttendanceTotals,
}

#[derive(Serialize, ToSchema)]
struct DayTotals {
    date: NaiveDate,
    /// Of students.
    #[serde(flatten)]
    tally: Tally,
    #[schema(required)]
    rate: Option<Decimal>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct GradeTotals {
    #[schema(required)]
    grade_level: Option<GradeLevel>,
    totals: GroupAttendance,
}

#[derive(Serialize, ToSchema)]
struct ClassTotals {
    id: ClassId,
    name: String,
    teachers: Vec<String>,
    totals: GroupAttendance,
}

/// Gives each student's totals, the average daily attendance and chronic absence.
#[utoipa::path(tag = "attendance", params(PeriodQuery, Among), responses((status = 200, body = AttendanceReport)))]
#[get("/api/admin/attendance/report")]
async fn report_attendance(
    keeper: RecordKeeper,
    db: Data<Db>,
    kept: Data<KeptSheets>,
    query: Query<PeriodQuery>,
    among: Query<Among>,
) -> ApiResult<Json<AttendanceReport>> {
    let _turn = db.long_turn().await?;
    let loading = db.run(move |conn| {
        let period = query.period(conn)?;
        Ok(Ledger::load_for_totals(conn, &kept, period)?)
    });
    // Sorting the names takes about as long.
    let listing = db.run(move |conn| Ok(students::kept_by(conn, keeper, None)?));
    let (ledger, mut students) = try_join(loading, listing).await?;
    students.retain(|it| among.grade_level.is_none() || it.grade_level == among.grade_level);
    db.run(move |conn| {
        let mut sums = Sums::default();
        for student in students {
            sums.add(&ledger, student, among.class_id.map(ClassId));
        }
        let teachers = teachers_of(conn, &Vec::from_iter(sums.classes.keys().copied()))?;
        Ok(Json(sums.into_report(&ledger, teachers)))
    })
    .await
}

#[derive(Default)]
struct Sums {
    overall: GroupAttendance,
    students: Vec<StudentFigures>,
    days: BTreeMap<NaiveDate, Tally>,
    grades: BTreeMap<Option<GradeLevel>, GroupAttendance>,
    classes: HashMap<ClassId, GroupAttendance>,
}

impl Sums {
    fn add(&mut self, ledger: &Ledger, student: AttendingStudent, only: Option<ClassId>) {
        let timeline = match only {
            Some(class) => ledger.days_in(student.id, &[class]),
            None => ledger.whole_days(student.id),
        };
        let totals = timeline.totals();
        if totals.days.recorded == 0 {
            return;
        }
        for date in &timeline.unmarked {
            self.days.entry(*date).or_default().recorded += 1;
        }
        for day in timeline
            .marked_days()
            .iter()
            .filter(|day| day.state.is_some())
        {
            let tally = self.days.entry(day.date).or_default();
            tally.count(day.state, day.excused);
        }
        let classes = ledger.stays_of(student.id).iter().map(|it| it.class_id);
        for class in classes.filter(|class| only.is_none_or(|only| only == *class)) {
            let in_class = ledger.days_in(student.id, &[class]).totals();
            if in_class.days.recorded > 0 {
                self.classes.entry(class).or_default().add(in_class);
            }
        }
        self.overall.add(totals);
        let grade = self.grades.entry(student.grade_level).or_default();
        grade.add(totals);
        self.students.push(StudentFigures { student, totals });
    }

    fn into_report(
        self,
        ledger: &Ledger,
        mut teachers: HashMap<ClassId, Vec<String>>,
    ) -> AttendanceReport {
        let of_day = |(date, tally): (_, Tally)| DayTotals {
            date,
            tally,
            rate: tally.rate(),
        };
        let of_grade = |(grade_level, totals)| GradeTotals {
            grade_level,
            totals,
        };
        let of_class = |(id, totals)| ClassTotals {
            id,
            name: ledger.classes[&id].class.name.clone(),
            teachers: teachers.remove(&id).unwrap_or_default(),
            totals,
        };
        let mut classes = Vec::from_iter(self.classes.into_iter().map(of_class));
        classes.sort_by(|first, next| (&first.name, first.id).cmp(&(&next.name, next.id)));
        AttendanceReport {
            period: ledger.period,
            overall: self.overall,
            students: self.students,
            days: self.days.into_iter().map(of_day).collect(),
            grades: self.grades.into_iter().map(of_grade).collect(),
            classes,
        }
    }
}
