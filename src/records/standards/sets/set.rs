//! A set of standards, and who may read and edit it.

use std::collections::HashMap;

use diesel::dsl::count_star;
use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Nullable, Uuid as SqlUuid};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::role::{Ability, Role};
use crate::base::audit::{AuditAction, Event};
use crate::base::checks::{Checks, LINE};
use crate::base::db::names::sort_key;
use crate::base::db::prepared;
use crate::base::db::schema::{space_members, standard_sets, standards, users};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::{ClassId, UserId};
use crate::base::text::single_line;
use crate::billing::{Entitlement, Feature};
use crate::records::standards::Scale;

/// The most sets that the school, or one teacher, may have.
const MAX_SETS: i64 = 500;

/// How many open classes use each of the sets in `$1`. With `$2`, only that teacher's classes.
const CLASSES_USING: &str = "
    SELECT standards.set_id, count(DISTINCT classes.id)
    FROM class_standards copies
    JOIN standards ON standards.id = copies.standard_id
    JOIN classes ON classes.id = copies.class_id
    WHERE standards.set_id = ANY($1) AND copies.deleted_at IS NULL
        AND classes.deleted_at IS NULL AND NOT classes.archived AND NOT classes.sample
        AND ($2 IS NULL OR classes.id IN (SELECT space_id FROM space_members WHERE user_id = $2))
    GROUP BY 1";

/// What an editor types about a set.
#[derive(
    Clone,
    PartialEq,
    Serialize,
    Deserialize,
    ToSchema,
    Queryable,
    Selectable,
    Insertable,
    AsChangeset,
)]
#[diesel(table_name = standard_sets, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct StandardSetDetails {
    pub title: String,
    pub subject: Option<String>,
    /// Free text, such as `3` or `K-5`.
    pub grade_level: Option<String>,
    pub scale: Scale,
}

/// Tidies a typed line. A blank one is no value.
pub(super) fn filled_line(text: Option<&str>) -> Option<String> {
    text.map(single_line).filter(|it| !it.is_empty())
}

impl StandardSetDetails {
    pub fn checked(self) -> ApiResult<Self> {
        let tidy = Self {
            title: single_line(&self.title),
            subject: filled_line(self.subject.as_deref()),
            grade_level: filled_line(self.grade_level.as_deref()),
            scale: self.scale,
        };
        let mut checks = Checks::default();
        checks
            .text("title", &tidy.title, LINE)
            .optional_text("subject", tidy.subject.as_deref(), LINE)
            .optional_text("gradeLevel", tidy.grade_level.as_deref(), LINE);
        tidy.scale.validate(&mut checks);
        checks.finish().map(|()| tidy)
    }
}

#[derive(Clone, Queryable, Selectable, Insertable)]
#[diesel(table_name = standard_sets)]
pub struct Set {
    pub id: Uuid,
    /// `None` for the school's.
    pub owner_id: Option<UserId>,
    pub source_key: Option<String>,
    #[diesel(embed)]
    pub details: StandardSetDetails,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StandardSet {
    id: Uuid,
    #[serde(flatten)]
    details: StandardSetDetails,
    of_school: bool,
    may_edit: bool,
    /// Retired standards are not counted.
    standard_count: i64,
    /// The open classes that use any of its standards. For her own set, only those that she teaches.
    class_count: i64,
}

/// A teacher or an administrator at work on the library.
#[derive(Clone, Copy)]
pub struct Editor {
    pub id: UserId,
    is_administrator: bool,
}

impl Editor {
    pub fn load(conn: &mut PgConnection, id: UserId) -> QueryResult<Self> {
        let role: Role = users::table.find(id).select(users::role).first(conn)?;
        Ok(Self {
            id,
            is_administrator: role.may(Ability::Administer),
        })
    }

    pub fn may_edit(self, set: &Set) -> bool {
        set.owner_id
            .map_or(self.is_administrator, |owner| owner == self.id)
    }

    /// The school's sets and her own, by title.
    pub fn sets(self, conn: &mut PgConnection) -> QueryResult<Vec<Set>> {
        let owner = standard_sets::owner_id;
        standard_sets::table
            .filter(owner.is_null().or(owner.eq(self.id)))
            .order((sort_key(standard_sets::title), standard_sets::created_at))
            .select(Set::as_select())
            .load(conn)
    }

    pub fn read(self, conn: &mut PgConnection, id: Uuid) -> ApiResult<Set> {
        let found = standard_sets::table.find(id).select(Set::as_select());
        let found: Option<Set> = found.first(conn).optional()?;
        let is_readable = |set: &Set| set.owner_id.is_none_or(|owner| owner == self.id);
        found.filter(is_readable).ok_or(ApiError::NotFound)
    }

    /// Reads a set that she may edit or delete.
    pub fn read_as_editor(self, conn: &mut PgConnection, id: Uuid) -> ApiResult<Set> {
        let set = self.read(conn, id)?;
        self.check_may_edit(&set)?;
        Ok(set)
    }

    /// Like `read_as_editor`. Other editors, and classes that take a new copy of one of the set's
    /// standards, wait until the transaction ends.
    pub fn lock(self, conn: &mut PgConnection, id: Uuid) -> ApiResult<Set> {
        self.read_as_editor(conn, id)?;
        let locking = standard_sets::table.find(id).select(Set::as_select());
        let locked = locking.for_update().first(conn).optional()?;
        locked.ok_or(ApiError::NotFound)
    }

    /// A set that is not stored yet.
    pub fn draft(self, of_school: bool, details: StandardSetDetails) -> ApiResult<Set> {
        let set = Set {
            id: Uuid::new_v4(),
            owner_id: (!of_school).then_some(self.id),
            source_key: None,
            details,
        };
        self.check_may_edit(&set).map(|()| set)
    }

    fn check_may_edit(self, set: &Set) -> ApiResult<()> {
        match self.may_edit(set) {
            true => Ok(()),
            false => Err(Cause::SchoolsStandards.into()),
        }
    }

    pub fn describe(self, conn: &mut PgConnection, sets: &[Set]) -> QueryResult<Vec<StandardSet>> {
        let sizes: Vec<(Uuid, i64)> = standards::table
            .filter(standards::set_id.eq_any(sets.iter().map(|it| it.id)))
            .filter(standards::retired.eq(false))
            .group_by(standards::set_id)
            .select((standards::set_id, count_star()))
            .load(conn)?;
        let sizes = HashMap::<_, _>::from_iter(sizes);
        let mut uses = HashMap::<Uuid, i64>::new();
        for owner in [None, Some(self.id)] {
            let owned = sets.iter().filter(|it| it.owner_id == owner);
            let counting = prepared(CLASSES_USING)
                .bind::<Array<SqlUuid>, _>(Vec::from_iter(owned.map(|it| it.id)))
                .bind::<Nullable<SqlUuid>, _>(owner.map(|it| it.0))
                .giving::<(SqlUuid, BigInt)>();
            uses.extend(counting.load::<(Uuid, i64)>(conn)?);
        }
        let described = sets.iter().map(|set| StandardSet {
            id: set.id,
            details: set.details.clone(),
            of_school: set.owner_id.is_none(),
            may_edit: self.may_edit(set),
            standard_count: sizes.get(&set.id).copied().unwrap_or(0),
            class_count: uses.get(&set.id).copied().unwrap_or(0),
        });
        Ok(described.collect())
    }

    pub fn describe_one(self, conn: &mut PgConnection, id: Uuid) -> ApiResult<StandardSet> {
        let set = self.read(conn, id)?;
        self.describe(conn, &[set])?.pop().ok_or(ApiError::NotFound)
    }
}

impl Set {
    pub fn insert(&self, conn: &mut PgConnection, by: Editor) -> ApiResult<()> {
        self.check_subscription(conn)?;
        let siblings = standard_sets::owner_id.is_not_distinct_from(self.owner_id);
        let count: i64 = standard_sets::table.filter(siblings).count().first(conn)?;
        if count >= MAX_SETS {
            let problem = format!("There can be at most {MAX_SETS} sets. Delete one first.");
            return Err(ApiError::BadRequest(problem));
        }
        diesel::insert_into(standard_sets::table)
            .values(self)
            .execute(conn)?;
        Ok(self.audit(conn, by, "created")?)
    }

    /// The school's set reaches every class, and a teacher's own only those that she still teaches.
    pub(super) fn reached_among(
        &self,
        conn: &mut PgConnection,
        mut classes: Vec<ClassId>,
    ) -> QueryResult<Vec<ClassId>> {
        if let Some(owner) = self.owner_id {
            let hers = space_members::table.filter(space_members::user_id.eq(owner));
            let hers: Vec<ClassId> = hers.select(space_members::space_id).load(conn)?;
            classes.retain(|id| hers.contains(id));
        }
        Ok(classes)
    }

    /// Reading and deleting need no subscription, and neither do the school's sets.
    pub fn check_subscription(&self, conn: &mut PgConnection) -> ApiResult<()> {
        match self.owner_id {
            Some(owner) => Entitlement::of(conn, owner)?.require(Feature::GradeTracking),
            None => Ok(()),
        }
    }

    /// Only the school's sets are audited.
    pub(super) fn audit(&self, conn: &mut PgConnection, by: Editor, what: &str) -> QueryResult<()> {
        if self.owner_id.is_some() {
            return Ok(());
        }
        let event = Event {
            detail: format!("standards “{}”: {what}", self.details.title),
            ..Event::new(AuditAction::SettingsChanged, by.id)
        };
        event.record(conn)
    }
}
