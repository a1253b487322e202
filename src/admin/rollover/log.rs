//! The rollovers that have been carried out, with what undoing each needs.

use chrono::{DateTime, NaiveDate, Utc};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Jsonb;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::admin::school::lock_open_classes;
use crate::base::db::json_column::stored_as_json;
use crate::base::db::real::is_real_class;
use crate::base::db::schema::{
    assignments, classes, grades, progress_records, roll_calls, rollovers, students,
};
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, SpaceId, UserId};
use crate::records::classes::calendar::Calendar;
use crate::records::classes::gradebook::{Grade, GradeRules};
use crate::records::classes::roster::GradeLevel;
use crate::sync::{self, Batch};

/// What a rollover changed beside the synced records, whose changes are in the history.
#[derive(Clone, Debug, Default, Serialize, Deserialize, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
#[serde(default)]
pub struct Effects {
    /// The enrollments that stopped anchoring their students.
    pub released: Vec<Uuid>,
    /// The keys by which sheets found the archived classes.
    pub class_keys: Vec<(ClassId, String)>,
    /// The open classes of the old year that the administrator kept.
    pub kept_classes: Vec<ClassId>,
    /// The school's classes for the new year that an earlier undoing had archived. Once this one is
    /// undone, those that it archives, with their keys.
    pub set_aside: Vec<(ClassId, Option<String>)>,
    /// The school's rules before and after, if the new terms changed their weights.
    pub rules: Option<(GradeRules, GradeRules)>,
}

stored_as_json!(Effects);

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = rollovers)]
pub struct Rollover {
    pub id: Uuid,
    pub at: DateTime<Utc>,
    pub starts_on: NaiveDate,
    pub last_grade_level: Option<GradeLevel>,
    pub calendar: Calendar,
    pub calendar_before: Option<Calendar>,
    pub effects: Effects,
    pub undone_at: Option<DateTime<Utc>>,
}

impl Rollover {
    pub fn latest(conn: &mut PgConnection) -> QueryResult<Option<Self>> {
        let newest_first = rollovers::table.order(rollovers::at.desc());
        newest_first
            .select(Self::as_select())
            .first(conn)
            .optional()
    }

    /// The latest that is not undone.
    pub fn standing(conn: &mut PgConnection) -> QueryResult<Option<Self>> {
        let standing = rollovers::table.filter(rollovers::undone_at.is_null());
        let newest_first = standing.order(rollovers::at.desc());
        newest_first
            .select(Self::as_select())
            .first(conn)
            .optional()
    }

    /// The classes that are waiting in the archive for the rollover to be run again.
    pub fn set_aside(conn: &mut PgConnection) -> QueryResult<Vec<(ClassId, Option<String>)>> {
        let undone = Self::latest(conn)?.filter(|it| it.undone_at.is_some());
        Ok(undone.map(|it| it.effects.set_aside).unwrap_or_default())
    }

    /// The name of a class that has been graded since, which rules out undoing it.
    pub fn graded_class(&self, conn: &mut PgConnection) -> QueryResult<Option<String>> {
        let new_years = classes::table
            .filter(classes::archived.eq(false))
            .filter(classes::id.ne_all(&self.effects.kept_classes))
            .filter(is_real_class());
        let ids: Vec<ClassId> = new_years.select(classes::id).load(conn)?;
        let with_attendance = roll_calls::table
            .inner_join(classes::table.on(classes::id.eq(roll_calls::class_id)))
            .filter(classes::id.eq_any(&ids))
            .filter(roll_calls::deleted_at.is_null())
            .filter(roll_calls::created_at.gt(self.at))
            .select(classes::name);
        Ok(first_graded(conn, &ids, self.at)?.or(with_attendance.first(conn).optional()?))
    }

    pub fn batch(id: Uuid, by: UserId) -> Batch {
        Batch {
            import: Some(id),
            ..Batch::for_school(by)
        }
    }
}

/// The name of one of these classes that has a score, a mark or a level which was entered after `since`.
pub fn first_graded(
    conn: &mut PgConnection,
    ids: &[ClassId],
    since: DateTime<Utc>,
) -> QueryResult<Option<String>> {
    let with_levels = progress_records::table
        .inner_join(classes::table.on(classes::id.eq(progress_records::space_id)))
        .filter(classes::id.eq_any(ids))
        .filter(progress_records::deleted_at.is_null())
        .filter(progress_records::created_at.gt(since))
        .select(classes::name);
    let with_scores = grades::table
        .inner_join(assignments::table.on(assignments::id.eq(grades::assignment_id)))
        .inner_join(classes::table.on(classes::id.eq(grades::space_id)))
        .filter(classes::id.eq_any(ids))
        .filter(assignments::deleted_at.is_null())
        .filter(grades::created_at.gt(since))
        .filter(Grade::has_result())
        .select(classes::name);
    let scored = with_scores.first(conn).optional()?;
    Ok(scored.or(with_levels.first(conn).optional()?))
}

/// Locks all that a rollover or its undoing reads, until the transaction ends.
pub fn lock(conn: &mut PgConnection, by: UserId) -> ApiResult<()> {
    sync::take_schools_turn(conn)?;
    lock_open_classes(conn, Some(by))?;
    let schools = students::table.filter(students::of_school);
    let spaces: Vec<SpaceId> = schools.select(students::space_id).load(conn)?;
    sync::wait_for_spaces(conn, &spaces)?;
    Ok(())
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RolloverState {
    /// The latest rollover that is not undone.
    #[schema(required)]
    standing: Option<PastRollover>,
    /// If the latest rollover was undone, the new year's calendar as it was by then.
    #[schema(required)]
    undone_calendar: Option<Calendar>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PastRollover {
    at: DateTime<Utc>,
    /// The first day of the year that it began.
    starts_on: NaiveDate,
    /// A class in which that year has grades. While this is null, it can be undone.
    #[schema(required)]
    graded_class: Option<String>,
}

impl RolloverState {
    pub fn read(conn: &mut PgConnection) -> QueryResult<Self> {
        let undone = Rollover::latest(conn)?.filter(|it| it.undone_at.is_some());
        let standing = match Rollover::standing(conn)? {
            Some(rollover) => Some(PastRollover {
                at: rollover.at,
                starts_on: rollover.starts_on,
                graded_class: rollover.graded_class(conn)?,
            }),
            None => None,
        };
        Ok(Self {
            standing,
            undone_calendar: undone.map(|it| it.calendar),
        })
    }
}
