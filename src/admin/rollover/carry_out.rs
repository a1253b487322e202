//! Carries a rollover out, and notes what undoing it needs.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::prelude::*;
use serde_json::json;
use uuid::Uuid;

use super::log::{self, Effects, Rollover};
use super::plan::{ClassFate, RolloverPlan, RolloverRequest, StudentFate};
use crate::admin::registrar::new_classes::KEYED_BY_NAME;
use crate::admin::registrar::withdrawals;
use crate::admin::school::calendar;
use crate::base::audit::{AuditAction, Event};
use crate::base::clock;
use crate::base::db::schema::{classes, enrollments, rollovers, students};
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, UserId};
use crate::records::classes::calendar::{Calendar, school_calendar};
use crate::records::classes::roster::{GradeLevel, school_rules};
use crate::records::report_cards::ReportTerm;
use crate::sync::Batch;

pub fn roll_over(
    conn: &mut PgConnection,
    by: UserId,
    request: &RolloverRequest,
) -> ApiResult<RolloverPlan> {
    log::lock(conn, by)?;
    let plan = RolloverPlan::of(conn, request)?;
    if plan.is_done_already {
        return Ok(plan);
    }
    let (id, at) = (Uuid::new_v4(), Utc::now());
    let batch = Rollover::batch(id, by);
    let (calendar_before, rules_before) = (school_calendar(conn)?, school_rules(conn)?);

    ReportTerm::keep_this_year(conn)?;
    let mut effects = archive(conn, batch, &plan.classes_that_are(ClassFate::Archived))?;
    effects.kept_classes = plan.classes_that_are(ClassFate::Kept);
    effects.set_aside = bring_back(conn, batch, &plan)?;
    let leaving_on = graduation_day(conn, calendar_before.as_ref())?;
    let released = move_students_up(conn, batch, &plan, (at, leaving_on))?;
    effects.released.extend(released);
    calendar::replace(conn, batch, Some(&plan.calendar))?;
    let rules = rules_before.zip(school_rules(conn)?);
    effects.rules = rules.filter(|(before, after)| before != after);

    let rollover = Rollover {
        id,
        at,
        starts_on: plan.starts_on,
        last_grade_level: plan.last_grade_level,
        calendar: plan.calendar.clone(),
        calendar_before,
        effects,
        undone_at: None,
    };
    diesel::insert_into(rollovers::table)
        .values(rollover)
        .execute(conn)?;
    let event = Event {
        detail: format!("To the year that starts on {}", plan.starts_on),
        ..Event::new(AuditAction::YearRolledOver, by)
    };
    event.record(conn)?;
    Ok(plan)
}

fn archive(conn: &mut PgConnection, batch: Batch, ids: &[ClassId]) -> ApiResult<Effects> {
    let edits = ids
        .iter()
        .map(|id| ("class", id.0, json!({"archived": true})));
    batch.apply_edits(conn, edits.collect())?;

    // A teacher who takes the class out of the archive gets last year's students by name only.
    let schools = students::table.filter(students::of_school);
    let anchoring = enrollments::table
        .filter(enrollments::class_id.eq_any(ids).and(enrollments::anchors))
        .filter(enrollments::student_id.eq_any(schools.select(students::id)));
    let released = diesel::update(anchoring)
        .set(enrollments::anchors.eq(false))
        .returning(enrollments::id)
        .get_results(conn)?;

    // Next year's sheet makes new classes, even where the names and the students are the same.
    let named = classes::table
        .filter(classes::id.eq_any(ids))
        .filter(classes::source_key.like(format!("{KEYED_BY_NAME}%")));
    let keys = (classes::id, classes::source_key.assume_not_null());
    let class_keys = named.clone().select(keys).load(conn)?;
    diesel::update(named)
        .set(classes::source_key.eq(None::<String>))
        .execute(conn)?;
    Ok(Effects {
        released,
        class_keys,
        ..Effects::default()
    })
}

/// Opens the new year's classes that undoing an earlier rollover had set aside.
fn bring_back(
    conn: &mut PgConnection,
    batch: Batch,
    plan: &RolloverPlan,
) -> ApiResult<Vec<(ClassId, Option<String>)>> {
    let new_years = plan.classes_that_are(ClassFate::OfNewYear);
    let mut set_aside = Rollover::set_aside(conn)?;
    set_aside.retain(|(id, _)| new_years.contains(id));
    let edits = set_aside
        .iter()
        .map(|(id, _)| ("class", id.0, json!({"archived": false})));
    batch.apply_edits(conn, edits.collect())?;
    for (id, key) in &set_aside {
        diesel::update(classes::table.find(id))
            .set(classes::source_key.eq(key))
            .execute(conn)?;
    }
    Ok(set_aside)
}

/// The day after the old year's last, or today if that has not come.
fn graduation_day(conn: &mut PgConnection, old: Option<&Calendar>) -> QueryResult<NaiveDate> {
    let today = clock::today(conn)?;
    let after_last = old
        .and_then(Calendar::span)
        .and_then(|(_, last)| last.succ_opt());
    Ok(after_last.map_or(today, |day| day.min(today)))
}

/// Gives the enrollments that stop anchoring because their students graduate.
fn move_students_up(
    conn: &mut PgConnection,
    batch: Batch,
    plan: &RolloverPlan,
    (at, leaving_on): (DateTime<Utc>, NaiveDate),
) -> ApiResult<Vec<Uuid>> {
    let mut edits = Vec::new();
    for (id, student, fate) in &plan.each_student {
        let fields = match fate {
            StudentFate::Promoted => {
                json!({"gradeLevel": student.grade_level.and_then(GradeLevel::next)})
            }
            StudentFate::Graduates => {
                let day = student
                    .entered_on
                    .map_or(leaving_on, |it| it.max(leaving_on));
                json!({"withdrawnOn": day, "graduated": true})
            }
            _ => continue,
        };
        edits.push(("student", id.0, fields));
    }
    batch.apply_edits(conn, edits)?;

    let ids = Vec::from_iter(plan.each_student.iter().map(|(id, ..)| *id));
    diesel::update(students::table.filter(students::id.eq_any(&ids)))
        .set(students::awaits_class_since.eq(at))
        .execute(conn)?;
    withdrawals::settle(conn, batch, &ids)
}
