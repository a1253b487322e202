//! Reads and writes many grades at once, for a paste or an import. See `sync/bulk.rs`.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::{
    Array, BigInt, Bool, Date, Jsonb, Nullable, Numeric, Text, Timestamptz, Uuid as SqlUuid,
};

use super::Grade;
use crate::base::db::prepared;
use crate::base::db::schema::assignments;
use crate::base::ids::{AssignmentId, ClassId, StudentId};
use crate::records::classes::roster::{Class, Finals, finals_of};
use crate::sync::{Operation, ReadAhead, Row, STUDENT_FIELD, id_in};

/// For each operation: its stored grade, its assignment, and its student if she is enrolled and has
/// no carried term. `OFFSET 0` makes each a lookup by key.
const READ: &str = r#"
    SELECT stored.*, assignment.*, enrollment.*
    FROM unnest($1, $2, $3) AS sent (id, assignment_id, student_id)
    LEFT JOIN LATERAL (
        SELECT id, space_id, version, created_at, deleted_at,
            assignment_id, student_id, score, mark, feedback, submitted_date, late, due_date,
            rubric_marks, retakes
        FROM grades WHERE id = sent.id OFFSET 0
    ) AS stored ON true
    LEFT JOIN LATERAL (
        SELECT id, class_id, due_date FROM assignments
        WHERE id = coalesce(stored.assignment_id, sent.assignment_id) OFFSET 0
    ) AS assignment ON true
    LEFT JOIN LATERAL (
        SELECT student_id FROM enrollments
        WHERE class_id = assignment.class_id
            AND student_id = coalesce(stored.student_id, sent.student_id)
            AND NOT finals @> '[{"carried": {}}]' OFFSET 0
    ) AS enrollment ON true"#;

type MetaColumns = (SqlUuid, SqlUuid, BigInt, Timestamptz, Nullable<Timestamptz>);
type GradeColumns = (
    SqlUuid,
    SqlUuid,
    Nullable<Numeric>,
    Nullable<Text>,
    Nullable<Text>,
    Nullable<Date>,
    Bool,
    Nullable<Date>,
    Jsonb,
    Jsonb,
);
type ReadColumns = (
    Nullable<(MetaColumns, GradeColumns)>,
    Nullable<(SqlUuid, SqlUuid, Date)>,
    Nullable<SqlUuid>,
);
type ReadRow = (
    Option<Row<Grade>>,
    Option<(AssignmentId, ClassId, NaiveDate)>,
    Option<StudentId>,
);

const WRITE: &str = "
    INSERT INTO grades (
        id, space_id, version, created_at,
        assignment_id, student_id, score, mark, feedback, submitted_date, late, due_date,
        rubric_marks, retakes
    )
    SELECT * FROM unnest($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
    ON CONFLICT (id) DO UPDATE SET
        version = excluded.version, score = excluded.score, mark = excluded.mark,
        feedback = excluded.feedback, submitted_date = excluded.submitted_date,
        late = excluded.late, due_date = excluded.due_date,
        rubric_marks = excluded.rubric_marks, retakes = excluded.retakes";

pub fn read(conn: &mut PgConnection, operations: &[&Operation]) -> QueryResult<ReadAhead<Grade>> {
    let named = |field| Vec::from_iter(operations.iter().map(|it| id_in(it.set.as_ref()?, field)));
    let found: Vec<ReadRow> = prepared(READ)
        .bind::<Array<SqlUuid>, _>(Vec::from_iter(operations.iter().map(|it| it.id)))
        .bind::<Array<Nullable<SqlUuid>>, _>(named("assignmentId"))
        .bind::<Array<Nullable<SqlUuid>>, _>(named(STUDENT_FIELD))
        .giving::<ReadColumns>()
        .load(conn)?;

    let (mut rows, mut parents, mut lookups) = (Vec::new(), HashMap::new(), Lookups::default());
    for (stored, assignment, student) in found {
        rows.extend(stored);
        let Some((assignment, class, due)) = assignment else {
            continue;
        };
        parents.insert(assignment.0, class.space());
        lookups.assignments.insert(assignment, (class, due));
        if let Some(student) = student {
            lookups
                .finals
                .insert((class, student), Some(Finals::default()));
        }
    }
    Ok(ReadAhead {
        rows,
        parents,
        lookups: Box::new(lookups),
    })
}

pub fn write(conn: &mut PgConnection, rows: &[&Row<Grade>]) -> QueryResult<()> {
    fn column<'a, T>(rows: &[&'a Row<Grade>], value: impl Fn(&'a Row<Grade>) -> T) -> Vec<T> {
        rows.iter().copied().map(value).collect()
    }
    prepared(WRITE)
        .bind::<Array<SqlUuid>, _>(column(rows, |(meta, _)| meta.id))
        .bind::<Array<SqlUuid>, _>(column(rows, |(meta, _)| meta.space_id))
        .bind::<Array<BigInt>, _>(column(rows, |(meta, _)| meta.version))
        .bind::<Array<Timestamptz>, _>(column(rows, |(meta, _)| meta.created_at))
        .bind::<Array<SqlUuid>, _>(column(rows, |(_, it)| it.assignment_id))
        .bind::<Array<SqlUuid>, _>(column(rows, |(_, it)| it.student_id))
        .bind::<Array<Nullable<Numeric>>, _>(column(rows, |(_, it)| it.score))
        .bind::<Array<Nullable<Text>>, _>(column(rows, |(_, it)| it.mark))
        .bind::<Array<Nullable<Text>>, _>(column(rows, |(_, it)| it.feedback.as_deref()))
        .bind::<Array<Nullable<Date>>, _>(column(rows, |(_, it)| it.submitted_date))
        .bind::<Array<Bool>, _>(column(rows, |(_, it)| it.late))
        .bind::<Array<Nullable<Date>>, _>(column(rows, |(_, it)| it.due_date))
        .bind::<Array<Jsonb>, _>(column(rows, |(_, it)| &it.rubric_marks))
        .bind::<Array<Jsonb>, _>(column(rows, |(_, it)| &it.retakes))
        .execute(conn)
        .map(drop)
}

/// What a grade's checks need to know. Whatever `read` has not found is read when first asked for.
#[derive(Default)]
pub struct Lookups {
    assignments: HashMap<AssignmentId, (ClassId, NaiveDate)>,
    finals: HashMap<(ClassId, StudentId), Option<Finals>>,
    classes: HashMap<ClassId, Class>,
}

impl Lookups {
    /// Its class and its due date.
    pub fn assignment(
        &mut self,
        conn: &mut PgConnection,
        id: AssignmentId,
    ) -> QueryResult<(ClassId, NaiveDate)> {
        let columns = (assignments::class_id, assignments::due_date);
        let read = || assignments::table.find(id).select(columns).first(conn);
        known_or_read(&mut self.assignments, id, read).copied()
    }

    /// `None` if the student was never in the class. Only the carried terms can be relied on: the
    /// finals of a student who has none may be left empty.
    pub fn finals(
        &mut self,
        conn: &mut PgConnection,
        class: ClassId,
        student: StudentId,
    ) -> QueryResult<Option<&Finals>> {
        let read = || finals_of(conn, class, student);
        known_or_read(&mut self.finals, (class, student), read).map(Option::as_ref)
    }

    pub fn class(&mut self, conn: &mut PgConnection, id: ClassId) -> QueryResult<&Class> {
        known_or_read(&mut self.classes, id, || Class::load(conn, id))
    }
}

fn known_or_read<Key: Eq + Hash, Value>(
    known: &mut HashMap<Key, Value>,
    key: Key,
    read: impl FnOnce() -> QueryResult<Value>,
) -> QueryResult<&Value> {
    Ok(match known.entry(key) {
        Entry::Occupied(entry) => entry.into_mut(),
        Entry::Vacant(entry) => entry.insert(read()?),
    })
}
