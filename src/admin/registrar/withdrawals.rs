//! A student leaves the school on a date, and may come back. Her grades, plans, contacts and
//! guardian links stay.

use std::collections::HashMap;

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, post, put};
use chrono::{NaiveDate, Utc};
use diesel::prelude::*;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::{enrolling, lookup};
use crate::accounts::RecordKeeper;
use crate::base::clock;
use crate::base::db::Db;
use crate::base::db::schema::{classes, enrollments, history, students};
use crate::base::error::{ApiError, ApiResult};
use crate::base::http::body::Body;
use crate::base::ids::{StudentId, UserId};
use crate::records::classes::roster::{Stay, set_anchors};
use crate::sync::{self, ActingAs, Batch, Edit};

pub fn configure(config: &mut ServiceConfig) {
    config.service(withdraw_student).service(readmit_student);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Withdrawal {
    /// The first day on which the student is no longer at the school.
    withdrawn_on: NaiveDate,
    #[serde(default)]
    graduated: bool,
}

/// Withdraws a student, or corrects the date. From that day she is in no class. A teacher's private
/// student is first added to the school directory.
#[utoipa::path(tag = "registrar", request_body = Withdrawal, responses((status = 204, description = "Saved")))]
#[put("/api/admin/students/{id}/withdrawal")]
async fn withdraw_student(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(withdrawal): Body<Withdrawal>,
) -> ApiResult<HttpResponse> {
    let student = StudentId(*id);
    let withdraw = move |conn: &mut PgConnection| {
        sync::lock_spaces(conn, &[keeper.id.space(), student.space()])?;
        let stored = lookup::kept_student(conn, keeper, student)?;
        if stored.birth_date > Some(withdrawal.withdrawn_on) {
            return Err(ApiError::field(
                "withdrawnOn",
                "This is before the student's birth date.",
            ));
        }
        enrolling::adopt(conn, keeper.id, student)?;
        // The enrollments that ended with the old date end with the new one.
        if stored.has_left && stored.withdrawn_on != Some(withdrawal.withdrawn_on) {
            Readmission::AS_BEFORE.carry_out(conn, keeper.id, student)?;
        }
        let fields =
            json!({"withdrawnOn": withdrawal.withdrawn_on, "graduated": withdrawal.graduated});
        sync::apply_for_school(conn, keeper.id, vec![("student", student.0, fields)])?;
        settle(conn, Batch::for_school(keeper.id), &[student]).map(drop)
    };
    db.run_in_turn(move |conn| conn.transaction(withdraw))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Readmission {
    /// Whether she returns to the open classes that the withdrawal took her out of.
    restore_classes: bool,
    /// A new entry date, until which she has no days in her classes. Without one, the stored date stays.
    entered_on: Option<NaiveDate>,
}

/// Takes a withdrawal back, whether or not its day has come.
#[utoipa::path(tag = "registrar", request_body = Readmission, responses((status = 204, description = "Readmitted")))]
#[post("/api/admin/students/{id}/readmission")]
async fn readmit_student(
    keeper: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
    Body(readmission): Body<Readmission>,
) -> ApiResult<HttpResponse> {
    let student = StudentId(*id);
    let readmit = move |conn: &mut PgConnection| {
        sync::lock_spaces(conn, &[keeper.id.space(), student.space()])?;
        lookup::kept_student(conn, keeper, student)?;
        readmission.carry_out(conn, keeper.id, student)
    };
    db.run_in_turn(move |conn| conn.transaction(&readmit))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

impl Readmission {
    const AS_BEFORE: Self = Self {
        restore_classes: true,
        entered_on: None,
    };

    fn carry_out(&self, conn: &mut PgConnection, by: UserId, student: StudentId) -> ApiResult<()> {
        let has_left = lookup::student(conn, student)?.has_left;
        let mut fields = json!({"withdrawnOn": null, "graduated": false, "hasLeft": false});
        if let Some(day) = self.entered_on {
            fields["enteredOn"] = json!(day);
        }
        let mut edits: Vec<Edit> = vec![("student", student.0, fields)];
        let mut ended: Vec<(Uuid, bool, Stay)> = Vec::new();
        if has_left && self.restore_classes {
            let anchored = enrollments::anchored_before_withdrawal;
            ended = with_classes()
                .filter(
                    classes::archived
                        .eq(false)
                        .or(enrollments::ended_on.is_null()),
                )
                .filter(enrollments::student_id.eq(student))
                .filter(anchored.is_not_null())
                .select((enrollments::id, anchored.assume_not_null(), Stay::COLUMNS))
                .load(conn)?;
        }
        let mut anchored = Vec::new();
        for (id, anchors, stay) in ended {
            let mut fields = json!({"endedOn": null});
            if let Some(day) = self.entered_on {
                fields["gaps"] = json!(stay.gaps_until(day));
            }
            edits.push(("enrollment", id, fields));
            anchored.push((id, anchors));
        }
        sync::apply_for_school(conn, by, edits)?;
        for (id, anchors) in &anchored {
            set_anchors(conn, *id, *anchors)?;
        }
        if has_left {
            diesel::update(students::table.find(student))
                .set(students::awaits_class_since.eq(Utc::now()))
                .execute(conn)?;
        }
        Ok(())
    }
}

#[diesel::dsl::auto_type]
fn with_classes() -> _ {
    enrollments::table.inner_join(classes::table.on(classes::id.eq(enrollments::class_id)))
}

/// The school's students whose withdrawal has come and is not carried out yet, with its date.
fn due(conn: &mut PgConnection) -> QueryResult<HashMap<StudentId, NaiveDate>> {
    let due = students::table
        .filter(students::of_school.and(students::has_left.eq(false)))
        .filter(students::withdrawn_on.le(clock::today(conn)?))
        .select((students::id, students::withdrawn_on.assume_not_null()));
    Ok(HashMap::from_iter(due.load(conn)?))
}

/// Carries out the withdrawals of those of these students whose day has come. It gives the
/// enrollments that no longer anchor their students, which undoing the batch must restore.
pub fn settle(conn: &mut PgConnection, batch: Batch, among: &[StudentId]) -> ApiResult<Vec<Uuid>> {
    let mut days = due(conn)?;
    days.retain(|student, _| among.contains(student));
    let leaving = Vec::from_iter(days.keys().copied());
    let current: Vec<(Uuid, StudentId, bool)> = with_classes()
        .filter(enrollments::student_id.eq_any(&leaving))
        .filter(enrollments::ended_on.is_null())
        .select((enrollments::id, enrollments::student_id, classes::archived))
        .load(conn)?;

    let left = |id: &StudentId| ("student", id.0, json!({"hasLeft": true}));
    let mut edits = Vec::from_iter(leaving.iter().map(left));
    // An archived class keeps its roster as it was.
    for (id, student, _) in current.iter().filter(|(.., archived)| !archived) {
        let last_day = days[student].pred_opt();
        edits.push(("enrollment", *id, json!({"endedOn": last_day})));
    }
    batch.apply_edits(conn, edits)?;

    let theirs = || enrollments::table.filter(enrollments::student_id.eq_any(&leaving));
    diesel::update(theirs())
        .set(enrollments::anchored_before_withdrawal.eq(None::<bool>))
        .execute(conn)?;
    diesel::update(theirs().filter(enrollments::id.eq_any(current.iter().map(|it| it.0))))
        .set(enrollments::anchored_before_withdrawal.eq(enrollments::anchors.nullable()))
        .execute(conn)?;
    // Past enrollments stop anchoring too, so that no teacher regains the student by reviving one.
    let releasing = diesel::update(theirs().filter(enrollments::anchors))
        .set(enrollments::anchors.eq(false))
        .returning(enrollments::id);
    Ok(releasing.get_results(conn)?)
}

/// Carries out each withdrawal on its day, in the name of whoever set the date.
pub async fn follow_withdrawal_dates(db: &Db) -> ApiResult<()> {
    db.run_in_turn(|conn| {
        for student in due(conn)?.into_keys() {
            conn.transaction(|conn| {
                sync::lock_spaces(conn, &[student.space()])?;
                let batch = Batch {
                    author: who_set_date(conn, student)?,
                    acting_as: ActingAs::School,
                    import: None,
                };
                settle(conn, batch, &[student])
            })?;
        }
        Ok(())
    })
    .await
}

fn who_set_date(conn: &mut PgConnection, student: StudentId) -> QueryResult<Option<UserId>> {
    let latest = history::table
        .filter(history::record_id.eq(student))
        .filter(history::after.has_key("withdrawnOn"))
        .order(history::id.desc())
        .select(history::user_id);
    Ok(latest.first(conn).optional()?.flatten())
}
