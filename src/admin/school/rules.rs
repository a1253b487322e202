//! `/api/admin/rules`: the grading rules and letter scale that classes follow by default.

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
use crate::base::db::names::sort_key;
use crate::base::db::schema::{classes, installation};
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, UserId};
use crate::records::classes::gradebook::{ChangedGrades, GradeRules};
use crate::records::classes::roster::{Class, RulesObstacle, school_rules};
use crate::sync;

const EXAMPLES: usize = 500;

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_school_rules);
    config.service(preview_school_rules);
    config.service(save_school_rules);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SchoolRules {
    /// The built-in defaults until an administrator sets any.
    rules: GradeRules,
    is_set: bool,
}

/// Reads the school's grading rules.
#[utoipa::path(tag = "school", responses((status = 200, body = SchoolRules)))]
#[get("/api/school-rules")]
async fn read_school_rules(caller: Caller, db: Data<Db>) -> ApiResult<Json<SchoolRules>> {
    if !caller.user.role.may(Ability::WorkAtSchool) {
        return Err(Cause::TeachersOnly.into());
    }
    let stored = db.run(|conn| Ok(school_rules(conn)?)).await?;
    Ok(Json(SchoolRules {
        is_set: stored.is_some(),
        rules: stored.unwrap_or_default(),
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RulesReplacement {
    rules: GradeRules,
    /// The rules as the sender read them. If they have changed since, the answer is 409.
    seen: Option<GradeRules>,
}

impl RulesReplacement {
    fn check(&self) -> ApiResult<()> {
        let mut checks = Checks::default();
        self.rules.validate(&mut checks);
        checks.finish()
    }
}

/// Which open classes a change of the school's rules reaches.
#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RulesReach {
    following: usize,
    /// How many have rules of their own.
    departed: usize,
    /// Those that followed the school and cannot take the change. Their rules become their own.
    held_back: Vec<HeldClass>,
}

#[derive(Serialize, ToSchema)]
struct HeldClass {
    name: String,
    obstacle: RulesObstacle,
}

/// A class that follows the school, and what keeps it from taking the new rules.
struct Follower {
    id: ClassId,
    class: Class,
    obstacle: Option<RulesObstacle>,
    is_in_trash: bool,
}

/// Classes in the trash follow too, since they can be restored. They are not counted.
fn followers(
    conn: &mut PgConnection,
    next: &GradeRules,
) -> QueryResult<(Vec<Follower>, RulesReach)> {
    let open: Vec<(ClassId, Class, bool)> = classes::table
        .filter(classes::archived.eq(false).and(classes::sample.eq(false)))
        .order(sort_key(classes::name))
        .select((
            classes::id,
            Class::as_select(),
            classes::deleted_at.is_not_null(),
        ))
        .load(conn)?;
    let (mut followers, mut reach) = (Vec::new(), RulesReach::default());
    for (id, class, is_in_trash) in open {
        if !class.follows_schools_rules() {
            reach.departed += usize::from(!is_in_trash);
            continue;
        }
        let obstacle = class.obstacle_to(conn, id, next)?;
        let name = class.name.clone();
        match obstacle {
            _ if is_in_trash => {}
            Some(obstacle) => reach.held_back.push(HeldClass { name, obstacle }),
            None => reach.following += 1,
        }
        followers.push(Follower {
            id,
            class,
            obstacle,
            is_in_trash,
        });
    }
    Ok((followers, reach))
}

#[derive(Serialize, ToSchema)]
struct RulesPreview {
    classes: RulesReach,
    grades: ChangedGrades,
}

/// Says which classes would take these rules and which grades would move, and saves nothing.
#[utoipa::path(tag = "school", request_body = RulesReplacement, responses((status = 200, body = RulesPreview)))]
#[post("/api/admin/rules/preview")]
async fn preview_school_rules(
    _: Administrator,
    db: Data<Db>,
    Body(typed): Body<RulesReplacement>,
) -> ApiResult<Json<RulesPreview>> {
    typed.check()?;
    let _turn = db.long_turn().await?;
    db.run(move |conn| {
        let (followers, classes) = followers(conn, &typed.rules)?;
        let mut grades = ChangedGrades::listing(EXAMPLES);
        let taking = followers.iter();
        for each in taking.filter(|it| it.obstacle.is_none() && !it.is_in_trash) {
            let class = (each.id, &*each.class.name);
            grades.add_class(conn, class, |book| book.by(typed.rules.clone()))?;
        }
        Ok(Json(RulesPreview { classes, grades }))
    })
    .await
}

/// Sets the school's grading rules, and copies them into the classes that follow them.
#[utoipa::path(tag = "school", request_body = RulesReplacement, responses((status = 200, body = RulesReach)))]
#[put("/api/admin/rules")]
async fn save_school_rules(
    administrator: Administrator,
    db: Data<Db>,
    Body(typed): Body<RulesReplacement>,
) -> ApiResult<Json<RulesReach>> {
    typed.check()?;
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| conn.transaction(|conn| save(conn, administrator.id, &typed)))
        .await
        .map(Json)
}

fn save(conn: &mut PgConnection, by: UserId, typed: &RulesReplacement) -> ApiResult<RulesReach> {
    sync::take_schools_turn(conn)?;
    let (before, next) = (school_rules(conn)?.unwrap_or_default(), &typed.rules);
    // No conflict if the stored rules are already those sent, as when a request is retried.
    if before != *next && typed.seen.as_ref().is_some_and(|seen| *seen != before) {
        return Err(Cause::SettingsChangedElsewhere.into());
    }
    diesel::update(installation::table)
        .set(installation::rules.eq(next))
        .execute(conn)?;
    super::lock_open_classes(conn, Some(by))?;

    let (followers, reach) = followers(conn, next)?;
    let edits = followers.iter().map(|each| match each.obstacle {
        Some(_) => ("class", each.id.0, each.class.edit_to_keep_rules()),
        None => ("class", each.id.0, Class::edit_to_take(next)),
    });
    sync::apply_for_school(conn, by, edits.collect())?;

    let mut differences = Differences::default();
    next.note_changes(&before, &mut differences);
    if let Some(words) = differences.words() {
        let event = Event {
            detail: format!("grading rules: {words}"),
            ..Event::new(AuditAction::SettingsChanged, by)
        };
        event.record(conn)?;
    }
    Ok(reach)
}
