//! What becomes of the audit log when a student or an account goes for good. Call each of these
//! just before the row is deleted.

use diesel::prelude::*;
use diesel::sql_types::{Array, Text, Uuid as SqlUuid};

use super::AuditAction;
use crate::base::db::schema::audit_events;
use crate::base::ids::{SpaceId, StudentId, UserId};

const KEEP_STUDENT_NAMES: &str = "
    UPDATE audit_events SET student_name = students.name
    FROM students WHERE students.id = student_id AND students.id = ANY($1)";

/// Copies students' names into their entries before the trash is purged, since the entries stay.
/// Other ids in `spaces` are ignored.
pub fn purging(conn: &mut PgConnection, spaces: &[SpaceId]) -> QueryResult<()> {
    let keeping = diesel::sql_query(KEEP_STUDENT_NAMES).bind::<Array<SqlUuid>, _>(spaces);
    keeping.execute(conn).map(drop)
}

/// Deletes the entries that quote the student's records. The others stay, without the name.
pub fn erasing(conn: &mut PgConnection, student: StudentId) -> QueryResult<()> {
    diesel::delete(audit_events::table)
        .filter(audit_events::student_id.eq(student))
        .filter(audit_events::action.eq_any(AuditAction::QUOTING))
        .execute(conn)
        .map(drop)
}

/// Deletes the `QUOTING` entries about the classes and students in `$2`, which are deleted with the
/// account `$3`. It also deletes that account's entries whose class was purged earlier.
const FORGET_OWN_RECORDS: &str = "
    DELETE FROM audit_events
    WHERE action = ANY($1) AND (
        student_id = ANY($2) OR student_id IS NULL AND (
            class_id = ANY($2)
            OR actor_id = $3 AND NOT EXISTS (SELECT FROM classes WHERE classes.id = class_id)
        )
    )";

const KEEP_ACTOR_NAME: &str = "
    UPDATE audit_events SET actor_name = coalesce(actor_name, users.name) || ' (account deleted)'
    FROM users WHERE users.id = actor_id AND users.id = $1";

const FORGET_INVITED_ADDRESS: &str = "
    UPDATE audit_events SET detail = replace(detail, users.email, 'A deleted account')
    FROM users WHERE users.id = $1 AND starts_with(detail, users.email || ',')
        AND action IN ('staffInvited', 'staffInvitationCancelled')";

/// Deletes the entries that quote records which only this user had. Her other entries stay.
pub fn deleting_account(
    conn: &mut PgConnection,
    user: UserId,
    own_spaces: &[SpaceId],
) -> QueryResult<()> {
    diesel::sql_query(FORGET_OWN_RECORDS)
        .bind::<Array<Text>, _>(Vec::from(AuditAction::QUOTING))
        .bind::<Array<SqlUuid>, _>(own_spaces)
        .bind::<SqlUuid, _>(user)
        .execute(conn)?;
    diesel::sql_query(FORGET_INVITED_ADDRESS)
        .bind::<SqlUuid, _>(user)
        .execute(conn)?;
    Ok(())
}

/// Copies a staff member's name into her entries, so that deleting her account does not hide what
/// she did.
pub fn keep_name(conn: &mut PgConnection, user: UserId) -> QueryResult<()> {
    let keeping = diesel::sql_query(KEEP_ACTOR_NAME).bind::<SqlUuid, _>(user);
    keeping.execute(conn).map(drop)
}
