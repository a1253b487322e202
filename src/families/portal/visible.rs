//! How much of one child a reader may see. Everything else in this module stays within it.

use diesel::prelude::*;
use uuid::Uuid;

use crate::base::db::names::sort_key;
use crate::base::db::schema::{
    classes, document_readers, enrollments, guardian_classes, guardianships, link_enrollments,
    shared_documents, space_members, students,
};
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, StudentId, UserId};
use crate::sync::one_space;

pub struct Visible {
    pub child: StudentId,
    /// Whether the child's birth date, medical alert and the like are shown.
    pub has_details: bool,
    pub classes: Vec<ClassId>,
    /// The same, with the classes that the child has left. Their attendance still counts.
    pub classes_ever: Vec<ClassId>,
    /// The teachers whose skill levels are shown.
    pub skills_by: Vec<UserId>,
    /// The ids of shared copies.
    pub documents: Vec<Uuid>,
}

impl Visible {
    /// What the guardian may see of each of her children, sorted by name. A child appears once,
    /// even if several teachers linked her.
    pub fn of_guardian(conn: &mut PgConnection, guardian: UserId) -> QueryResult<Vec<Self>> {
        let hers = guardianships::table.filter(guardianships::guardian_id.eq(guardian));
        let children: Vec<StudentId> = students::table
            .filter(students::id.eq_any(hers.select(guardianships::student_id)))
            .order((sort_key(students::name), students::id))
            .select(students::id)
            .load(conn)?;
        let of_child = |child| Self::of_child(conn, guardian, child);
        children.into_iter().map(of_child).collect()
    }

    fn of_child(conn: &mut PgConnection, guardian: UserId, child: StudentId) -> QueryResult<Self> {
        let classes: Vec<ClassId> = guardian_classes::table
            .filter(guardian_classes::guardian_id.eq(guardian))
            .filter(guardian_classes::student_id.eq(child))
            .select(guardian_classes::class_id)
            .load(conn)?;
        let classes_ever = link_enrollments::table
            .filter(link_enrollments::guardian_id.eq(guardian))
            .filter(link_enrollments::student_id.eq(child))
            .select(link_enrollments::class_id)
            .distinct()
            .load(conn)?;
        let skills_by = space_members::table
            .filter(space_members::space_id.eq_any(&classes))
            .select(space_members::user_id)
            .load(conn)?;
        let documents = document_readers::table
            .filter(document_readers::guardian_id.eq(guardian))
            .filter(document_readers::student_id.eq(child))
            .select(document_readers::document_id)
            .load(conn)?;
        Ok(Self {
            child,
            has_details: has_details(conn, guardian, child)?,
            classes,
            classes_ever,
            skills_by,
            documents,
        })
    }

    /// The part of the family's view that comes from one teacher. It shows her nothing that she
    /// could not already see.
    pub fn of_teacher(
        conn: &mut PgConnection,
        teacher: UserId,
        child: StudentId,
    ) -> ApiResult<Self> {
        let hers = space_members::table
            .filter(space_members::user_id.eq(teacher))
            .select(space_members::space_id);
        let classes: Vec<ClassId> = enrollments::table
            .inner_join(classes::table.on(classes::id.eq(enrollments::class_id)))
            .filter(enrollments::student_id.eq(child))
            .filter(enrollments::ended_on.is_null())
            .filter(
                classes::deleted_at
                    .is_null()
                    .and(classes::archived.eq(false)),
            )
            .filter(classes::id.eq_any(hers))
            .select(classes::id)
            .load(conn)?;
        let in_full = reaches_in_full(conn, teacher, child)?;
        if classes.is_empty() && !in_full {
            return Err(ApiError::NotFound);
        }
        let shared_by_her = shared_documents::table
            .filter(shared_documents::student_id.eq(child))
            .filter(shared_documents::shared_by.eq(teacher))
            .select(shared_documents::id);
        Ok(Self {
            child,
            has_details: in_full && !is_schools(conn, child)?,
            classes,
            classes_ever: enrollments::table
                .filter(enrollments::student_id.eq(child))
                .filter(enrollments::class_id.eq_any(hers))
                .select(enrollments::class_id)
                .load(conn)?,
            skills_by: vec![teacher],
            documents: if in_full {
                shared_by_her.load(conn)?
            } else {
                Vec::new()
            },
        })
    }
}

/// A link that only a teacher has made opens no details but those which she keeps herself.
fn has_details(conn: &mut PgConnection, guardian: UserId, child: StudentId) -> QueryResult<bool> {
    let links: Vec<(bool, Option<UserId>)> = guardianships::table
        .find((guardian, child))
        .select((guardianships::confirmed, guardianships::made_by))
        .load(conn)?;
    if links.iter().any(|(confirmed, _)| *confirmed) {
        return Ok(true);
    }
    for teacher in links.into_iter().filter_map(|(_, made_by)| made_by) {
        if reaches_in_full(conn, teacher, child)? {
            return Ok(!is_schools(conn, child)?);
        }
    }
    Ok(false)
}

fn is_schools(conn: &mut PgConnection, child: StudentId) -> QueryResult<bool> {
    students::table
        .find(child)
        .select(students::of_school)
        .first(conn)
}

pub fn reaches_in_full(
    conn: &mut PgConnection,
    teacher: UserId,
    student: StudentId,
) -> QueryResult<bool> {
    Ok(one_space(conn, teacher, student.space())?.is_some_and(|access| access.in_full))
}
