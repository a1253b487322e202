//! Merges students: moves all of the others' records to the kept student, and retires their ids.

use std::collections::HashSet;

use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Uuid as SqlUuid};
use serde::Deserialize;
use utoipa::ToSchema;

use super::details;
use super::finals::FinalChoice;
use super::gradebooks::{self, GradeChoice};
use super::guardians::{self, GuardianDecision};
use super::per_student;
use crate::admin::registrar::{enrolling, lookup};
use crate::base::audit::{AuditAction, Event};
use crate::base::db::schema::{aliases, history, spaces};
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{SpaceId, StudentId, UserId};
use crate::base::spaces::SpaceKind;
use crate::records::attendance::{copy_office_days, join_office_days};
use crate::records::classes::roster::Student;
use crate::sync::holders::{self, Reference};
use crate::sync::removal::{self, Removal};
use crate::sync::{AboutStudent, Home, Kind, TABLES};

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct StudentMerge {
    /// The students to merge. The first is kept. If it is private and another is the school's, it
    /// takes that one's name, school ID and email.
    student_ids: Vec<StudentId>,
    #[serde(default)]
    grades: Vec<GradeChoice>,
    #[serde(default)]
    finals: Vec<FinalChoice>,
    #[serde(default)]
    guardians: Vec<GuardianDecision>,
}

pub fn all(conn: &mut PgConnection, by: UserId, merges: &[StudentMerge]) -> ApiResult<()> {
    let students = merges.iter().flat_map(|merge| &merge.student_ids);
    let mut wanted: Vec<SpaceId> = students.map(|id| id.space()).collect();
    let is_distinct = wanted.iter().collect::<HashSet<_>>().len() == wanted.len();
    if !is_distinct || merges.iter().any(|merge| merge.student_ids.len() < 2) {
        return Err(ApiError::field(
            "studentIds",
            "Name two or more students, each once.",
        ));
    }
    wanted.push(by.space());

    // Do not call `Removal::finish` here. It erases history, and these rows continue under the
    // kept student's id.
    let removal = Removal::begin(conn, &wanted)?;
    for merge in merges {
        merge.carry_out(conn, by)?;
    }
    let changed = Vec::from_iter(removal.mentions.iter().map(|it| it.space));
    removal::send_whole(conn, &changed)?;
    Ok(())
}

impl StudentMerge {
    fn carry_out(&self, conn: &mut PgConnection, by: UserId) -> ApiResult<()> {
        let students = &self.student_ids;
        let (&kept, others) = students.split_first().ok_or(ApiError::NotFound)?;
        let mut names = Vec::new();
        for id in students {
            let Student { name, sis_id, .. } = lookup::student(conn, *id)?;
            names.push(sis_id.map_or(name.clone(), |id| format!("{name} (ID {id})")));
        }
        let in_order = details::in_order(conn, students)?;
        details::combine(conn, by, kept, &in_order)?;
        for student in students {
            enrolling::adopt(conn, by, *student)?;
        }
        details::combine_contacts(conn, by, &in_order)?;
        gradebooks::combine_enrollments(conn, by, kept, students, &self.finals)?;
        gradebooks::combine_grades(conn, by, kept, students, &self.grades)?;
        guardians::settle(conn, by, kept, students, &self.guardians)?;
        join_office_days(conn, students)?;
        move_spaces(conn, kept, others)?;
        move_the_rest(conn, kept, others)?;
        // These come last, so that the records which they point at are already the kept student's.
        for table in TABLES.iter().filter(|it| it.key().is_some()) {
            if !gradebooks::KINDS.contains(&table.name()) {
                per_student::combine_all(conn, by, kept, students, *table)?;
            }
        }
        copy_office_days(conn, Some(by), &[kept])?;
        retire(conn, kept, others)?;
        let event = Event {
            student_id: Some(kept),
            detail: format!("{} became one", names.join(" and ")),
            ..Event::new(AuditAction::StudentsMerged, by)
        };
        Ok(event.record(conn)?)
    }
}

/// Moves the records in the other students' spaces to the kept student's, with their history.
fn move_spaces(conn: &mut PgConnection, kept: StudentId, others: &[StudentId]) -> QueryResult<()> {
    removal::send_whole(conn, &[kept.space()])?;
    let version: i64 = spaces::table
        .find(kept)
        .select(spaces::version)
        .first(conn)?;
    for table in TABLES.iter().filter(|it| it.key().is_none()) {
        let home = table.home();
        if !home.can_be(SpaceKind::Student) || matches!(home, Home::Opens(_)) {
            continue;
        }
        // In one statement, because a table may check that its student and its space agree.
        let student = match table.about_student() {
            AboutStudent::No => "",
            _ => "student_id = $1,",
        };
        let update = format!(
            "UPDATE {} SET {student} space_id = $1, version = $2 WHERE space_id = ANY($3)",
            table.sql_name()
        );
        diesel::sql_query(update)
            .bind::<SqlUuid, _>(kept)
            .bind::<BigInt, _>(version)
            .bind::<Array<SqlUuid>, _>(others)
            .execute(conn)?;
    }
    diesel::update(history::table.filter(history::space_id.eq_any(others)))
        .filter(history::kind.ne(Student::NAME))
        .set((history::space_id.eq(kept), history::version.eq(version)))
        .execute(conn)?;
    Ok(())
}

/// Points every other row that names the students at the kept one. It follows the foreign keys, so
/// that a new table is never overlooked.
fn move_the_rest(
    conn: &mut PgConnection,
    kept: StudentId,
    others: &[StudentId],
) -> QueryResult<()> {
    for Reference {
        table_name,
        column_name,
    } in holders::references(conn)?
    {
        if is_combined(&table_name) {
            continue;
        }
        let update =
            format!("UPDATE {table_name} SET {column_name} = $1 WHERE {column_name} = ANY($2)");
        diesel::sql_query(update)
            .bind::<SqlUuid, _>(kept)
            .bind::<Array<SqlUuid>, _>(others)
            .execute(conn)?;
    }
    Ok(())
}

/// Whether the kept student gets rows of their own in this table, in place of the others' rows.
fn is_combined(table_name: &str) -> bool {
    let mut with_keys = TABLES.iter().filter(|it| it.key().is_some());
    table_name == "guardian_bars" || with_keys.any(|it| it.sql_name() == table_name)
}

fn retire(conn: &mut PgConnection, kept: StudentId, others: &[StudentId]) -> QueryResult<()> {
    for old in others {
        diesel::insert_into(aliases::table)
            .values((aliases::old_id.eq(old), aliases::student_id.eq(kept)))
            .execute(conn)?;
    }
    removal::close_spaces(conn, &Vec::from_iter(others.iter().map(|id| id.space())))
}
