//! `/api/admin/calendar`: the school's calendar, which is copied into every class.

use actix_web::web::{Data, Json};
use actix_web::{get, post, put};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::role::Ability;
use crate::accounts::{Administrator, Caller};
use crate::base::audit::{AuditAction, Differences, Event};
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::schema::{classes, installation};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, UserId};
use crate::records::classes::calendar::{
    Calendar, DaysOff, Effect, Term, edits_to_follow, effect_on, grades_changed_by, reweighted,
    school_calendar,
};
use crate::records::classes::gradebook::ChangedGrades;
use crate::records::classes::roster::{Class, school_rules};
use crate::sync::{self, Batch};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(read_calendar_as_staff)
        .service(read_school_calendar)
        .service(preview_school_calendar)
        .service(save_school_calendar);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct CalendarReplacement {
    terms: Vec<Term>,
    days_off: Vec<DaysOff>,
    /// Ignored, so that a calendar can be sent back as it was read.
    #[serde(default, rename = "ofSchool")]
    _of_school: bool,
    /// Ignored too.
    #[serde(default, rename = "provisional")]
    _provisional: bool,
    /// The calendar as the sender read it. If it has changed since, the answer is 409.
    seen: Option<Calendar>,
}

impl CalendarReplacement {
    /// The validated calendar, or `None` if it is empty.
    fn checked(&self) -> ApiResult<Option<Calendar>> {
        let calendar = schools_calendar_of(&self.terms, &self.days_off)?;
        Ok(Some(calendar).filter(|it| !it.terms.is_empty() || !it.days_off.is_empty()))
    }
}

/// Validates these dates, and makes a calendar of the school's from them.
pub fn schools_calendar_of(terms: &[Term], days_off: &[DaysOff]) -> ApiResult<Calendar> {
    let calendar = Calendar {
        terms: terms.into(),
        days_off: days_off.into(),
        of_school: true,
        provisional: false,
    };
    let mut checks = Checks::default();
    calendar.validate(&mut checks);
    checks.finish().map(|()| calendar)
}

#[derive(Serialize, ToSchema)]
struct CalendarSaved {
    /// The classes that keep their old calendar, because the new one would change a locked term.
    locked: Vec<String>,
}

/// Reads the school's calendar. It is empty until one is set.
#[utoipa::path(tag = "school", responses((status = 200, body = Calendar)))]
#[get("/api/admin/calendar")]
async fn read_school_calendar(_: Administrator, db: Data<Db>) -> ApiResult<Json<Calendar>> {
    db.run(|conn| Ok(Json(school_calendar(conn)?.unwrap_or_default())))
        .await
}

/// Reads the school's calendar, for staff. It may already be next year's while a teacher's classes
/// keep this year's.
#[utoipa::path(tag = "school", responses((status = 200, body = Calendar)))]
#[get("/api/school-calendar")]
async fn read_calendar_as_staff(caller: Caller, db: Data<Db>) -> ApiResult<Json<Calendar>> {
    if !caller.user.role.may(Ability::WorkAtSchool) {
        return Err(Cause::TeachersOnly.into());
    }
    db.run(|conn| Ok(Json(school_calendar(conn)?.unwrap_or_default())))
        .await
}

/// Says which grades would change under this calendar, and saves nothing.
#[utoipa::path(tag = "school", request_body = CalendarReplacement, responses((status = 200, body = ChangedGrades)))]
#[post("/api/admin/calendar/preview")]
async fn preview_school_calendar(
    _: Administrator,
    db: Data<Db>,
    Body(typed): Body<CalendarReplacement>,
) -> ApiResult<Json<ChangedGrades>> {
    let calendar = typed.checked()?;
    let _turn = db.long_turn().await?;
    db.run(move |conn| {
        let before = school_calendar(conn)?.unwrap_or_default();
        check_is_one_year(&before, &calendar.clone().unwrap_or_default())?;
        Ok(Json(grades_changed_by(
            conn,
            &before,
            calendar.as_ref(),
            &[],
        )?))
    })
    .await
}

/// Sets the school's calendar, and copies it into the classes. With an empty calendar, each class
/// keeps its dates and its teachers may edit them.
#[utoipa::path(tag = "school", request_body = CalendarReplacement, responses((status = 200, body = CalendarSaved)))]
#[put("/api/admin/calendar")]
async fn save_school_calendar(
    administrator: Administrator,
    db: Data<Db>,
    Body(typed): Body<CalendarReplacement>,
) -> ApiResult<Json<CalendarSaved>> {
    let calendar = typed.checked()?;
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| {
        conn.transaction(|conn| {
            save(
                conn,
                administrator.id,
                calendar.as_ref(),
                typed.seen.as_ref(),
            )
        })
    })
    .await
    .map(Json)
}

fn save(
    conn: &mut PgConnection,
    by: UserId,
    calendar: Option<&Calendar>,
    seen: Option<&Calendar>,
) -> ApiResult<CalendarSaved> {
    sync::take_schools_turn(conn)?;
    let before = school_calendar(conn)?.unwrap_or_default();
    let after = calendar.cloned().unwrap_or_default();
    // No conflict if the stored calendar is already the one sent, as when a request is retried.
    if seen.is_some_and(|seen| differ(seen, &before) && differ(&after, &before)) {
        return Err(Cause::CalendarChangedElsewhere.into());
    }
    check_is_one_year(&before, &after)?;
    let locked = replace(conn, Batch::for_school(by), calendar)?;
    let mut event = Event::new(AuditAction::SettingsChanged, by);
    event.detail = describe_change(&before, &after);
    event.record(conn)?;
    Ok(CalendarSaved { locked })
}

/// Stores the calendar and copies it into the classes. It gives the names of those that a locked
/// term keeps from taking it. The caller has the school's turn.
pub fn replace(
    conn: &mut PgConnection,
    batch: Batch,
    calendar: Option<&Calendar>,
) -> ApiResult<Vec<String>> {
    let before = school_calendar(conn)?.unwrap_or_default();
    let rules = school_rules(conn)?.map(|rules| {
        let next = calendar.and_then(|after| reweighted(&rules, &before, after));
        next.unwrap_or(rules)
    });
    diesel::update(installation::table)
        .set((
            installation::calendar.eq(calendar),
            installation::rules.eq(rules),
        ))
        .execute(conn)?;
    super::lock_open_classes(conn, batch.author)?;

    let open = classes::table.filter(classes::archived.eq(false));
    let (mut edits, mut locked) = (Vec::new(), Vec::new());
    for (id, class) in open
        .select((classes::id, Class::as_select()))
        .load::<(ClassId, Class)>(conn)?
    {
        match effect_on(conn, (id, &class), &before, calendar)? {
            Effect::Takes(next) => {
                edits.extend(edits_to_follow(conn, (id, &class), next.as_ref())?)
            }
            Effect::Locked => locked.push(class.name),
            Effect::None => {}
        }
    }
    batch.apply_edits(conn, edits)?;
    Ok(locked)
}

/// Refuses terms from two school years. Every class gets all the terms, so the other year's would
/// count in its grades and appear on its report cards.
pub fn check_is_one_year(before: &Calendar, after: &Calendar) -> ApiResult<()> {
    let stray = after.first_term_of_next_year();
    let Some(Term { name, start, .. }) = stray.filter(|_| after.terms != before.terms) else {
        return Ok(());
    };
    let problem = format!(
        "{name} starts on {}, which is in another school year. To begin that year, \
        replace the earlier terms. The classes that have work in them keep them.",
        start.format("%b %-d, %Y")
    );
    Err(ApiError::field("terms", problem))
}

fn differ(a: &Calendar, b: &Calendar) -> bool {
    a.terms != b.terms || a.days_off != b.days_off
}

fn describe_change(old: &Calendar, new: &Calendar) -> String {
    let terms = |it: &Calendar| {
        let each = it
            .terms
            .iter()
            .map(|term| format!("{} {} to {}", term.name, term.start, term.end));
        format!("[{}]", Vec::from_iter(each).join("; "))
    };
    let changes = Differences::default()
        .value("terms", terms(old), terms(new))
        .that(old.days_off != new.days_off, "days off changed")
        .words();
    changes.map_or("calendar".into(), |words| format!("calendar: {words}"))
}
