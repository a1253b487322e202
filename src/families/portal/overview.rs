//! Everything that a family reads about one child.

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::attendance::{self, ChildAttendance};
use super::classes::{self, ChildClass};
use super::details::{self, ChildDetails, OwnContact};
use super::documents::{self, SharedDocument};
use super::missed::MissedLesson;
use super::skills::{self, ChildSkill};
use super::visible::Visible;
use crate::base::db::schema::students;
use crate::base::error::ApiResult;
use crate::base::ids::{StudentId, UserId};
use crate::families::absences::AbsenceReport;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ChildOverview {
    pub id: StudentId,
    pub name: String,
    pub preferred_name: Option<String>,
    /// Null for a school's student until an administrator confirms the guardian's link.
    pub details: Option<ChildDetails>,
    /// The guardian's own entry among the child's contacts.
    pub own_contact: Option<OwnContact>,
    pub classes: Vec<ChildClass>,
    pub attendance: ChildAttendance,
    pub skills: Vec<ChildSkill>,
    pub documents: Vec<SharedDocument>,
}

/// The guardian's children, by name.
pub fn overview(conn: &mut PgConnection, guardian: UserId) -> ApiResult<Vec<ChildOverview>> {
    let mut children = Vec::new();
    for visible in Visible::of_guardian(conn, guardian)? {
        let mut child = ChildOverview::within(conn, &visible)?;
        child.own_contact = details::own_contact(conn, &visible, guardian)?;
        child.attendance.reports = AbsenceReport::about(conn, child.id, Some(guardian))?;
        children.push(child);
    }
    Ok(children)
}

/// The classes on the guardian's pages, once for each child.
pub fn classes_of(conn: &mut PgConnection, guardian: UserId) -> QueryResult<Vec<ChildClass>> {
    let mut all = Vec::new();
    for visible in Visible::of_guardian(conn, guardian)? {
        all.extend(classes::within(conn, &visible)?);
    }
    Ok(all)
}

/// The lessons that her pages list as missed.
pub fn missed_lessons_of(
    conn: &mut PgConnection,
    guardian: UserId,
) -> QueryResult<Vec<MissedLesson>> {
    let mut all = Vec::new();
    for visible in Visible::of_guardian(conn, guardian)? {
        let days = attendance::within(conn, &visible)?.missed;
        all.extend(days.into_iter().flat_map(|day| day.lessons));
    }
    Ok(all)
}

impl ChildOverview {
    pub(super) fn within(conn: &mut PgConnection, visible: &Visible) -> ApiResult<Self> {
        let (name, preferred_name) = students::table
            .find(visible.child)
            .filter(students::deleted_at.is_null())
            .select((students::name, students::preferred_name))
            .first(conn)?;
        Ok(Self {
            id: visible.child,
            name,
            preferred_name,
            details: details::within(conn, visible)?,
            own_contact: None,
            classes: classes::within(conn, visible)?,
            attendance: attendance::within(conn, visible)?,
            skills: skills::within(conn, visible)?,
            documents: documents::within(conn, visible)?,
        })
    }
}
