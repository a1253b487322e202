//! What teachers have written about one student, newest first, each with its writer's name.

use std::collections::{BTreeMap, HashSet};

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::lookup;
use crate::base::db::schema::{
    check_ins, communications, plan_reports, plans, progress_records, skills,
};
use crate::base::ids::{StudentId, UserId};
use crate::records::contact_log::Communication;
use crate::records::special_education::{
    AccommodationUse, Acknowledgement, CheckIn, Disclosure, Observation, Plan, PlanReport,
};
use crate::records::standards::ProgressRecord;
use crate::sync::{Stored, live_in};

#[derive(Serialize, ToSchema)]
struct Authored<K> {
    id: Uuid,
    /// Who wrote it. For a plan or a plan's report, this is the case manager.
    author: String,
    fields: K,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RecordEntries {
    plans: Vec<Authored<Plan>>,
    /// Plans in the trash, which an administrator can restore.
    deleted_plans: Vec<Authored<Plan>>,
    plan_reports: Vec<Authored<PlanReport>>,
    observations: Vec<Authored<Observation>>,
    accommodation_uses: Vec<Authored<AccommodationUse>>,
    acknowledgements: Vec<Authored<Acknowledgement>>,
    disclosures: Vec<Authored<Disclosure>>,
    /// Teachers' own records of skills. A class's evidence is in its `standards`.
    progress: Vec<Authored<ProgressRecord>>,
    /// The names of the skills in `progress`, by id.
    skills: BTreeMap<String, String>,
    check_ins: Vec<Authored<CheckIn>>,
    /// The ids of the `checkIns` that do not count, because the same teacher made a later one that
    /// day.
    replaced_check_ins: Vec<Uuid>,
    communications: Vec<Authored<Communication>>,
}

pub fn of(conn: &mut PgConnection, student: StudentId) -> QueryResult<RecordEntries> {
    let reports = plan_reports::table
        .inner_join(plans::table.on(plans::id.eq(plan_reports::plan_id)))
        .filter(plan_reports::student_id.eq(student))
        .filter(
            plan_reports::deleted_at
                .is_null()
                .and(plans::deleted_at.is_null()),
        )
        .order(plan_reports::date.desc())
        .select((
            plan_reports::id,
            plans::case_manager_id,
            PlanReport::as_select(),
        ))
        .load(conn)?;
    let rated = progress_records::table
        .inner_join(skills::table.on(skills::id.eq(progress_records::skill_id)))
        .filter(progress_records::student_id.eq(student))
        .filter(progress_records::class_id.is_null())
        .filter(
            progress_records::deleted_at
                .is_null()
                .and(skills::deleted_at.is_null()),
        );
    let skills: Vec<(Uuid, String)> = rated.select((skills::id, skills::name)).load(conn)?;
    let progress = rated
        .order(progress_records::date.desc())
        .select((
            progress_records::id,
            progress_records::space_id,
            ProgressRecord::as_select(),
        ))
        .load(conn)?;
    let check_ins: Vec<(Uuid, Uuid, CheckIn)> = check_ins::table
        .filter(
            check_ins::student_id
                .eq(student)
                .and(check_ins::deleted_at.is_null()),
        )
        .order((check_ins::date.desc(), check_ins::created_at.desc()))
        .select((check_ins::id, check_ins::space_id, CheckIn::as_select()))
        .load(conn)?;
    let communications = communications::table
        .filter(communications::student_id.eq(student))
        .filter(communications::deleted_at.is_null())
        .order(communications::date.desc())
        .select((
            communications::id,
            communications::space_id,
            Communication::as_select(),
        ))
        .load(conn)?;

    Ok(RecordEntries {
        plans: plans_of(conn, student, false)?,
        deleted_plans: plans_of(conn, student, true)?,
        plan_reports: authored::<PlanReport>(conn, reports)?,
        observations: signed(conn, student, |it: &Observation| it.author_id)?,
        accommodation_uses: signed(conn, student, |it: &AccommodationUse| it.author_id)?,
        acknowledgements: signed(conn, student, |it: &Acknowledgement| it.author_id)?,
        disclosures: signed(conn, student, |it: &Disclosure| it.author_id)?,
        progress: authored::<ProgressRecord>(conn, progress)?,
        skills: skills
            .into_iter()
            .map(|(id, name)| (id.to_string(), name))
            .collect(),
        replaced_check_ins: replaced(&check_ins),
        check_ins: authored::<CheckIn>(conn, check_ins)?,
        communications: authored::<Communication>(conn, communications)?,
    })
}

/// The ids of the check-ins that a later one replaced. `check_ins` must be newest first.
fn replaced(check_ins: &[(Uuid, Uuid, CheckIn)]) -> Vec<Uuid> {
    let mut counted = HashSet::new();
    let earlier = check_ins
        .iter()
        .filter(|(_, teacher, check_in)| !counted.insert((*teacher, check_in.date)));
    earlier.map(|(id, ..)| *id).collect()
}

fn plans_of(
    conn: &mut PgConnection,
    student: StudentId,
    are_deleted: bool,
) -> QueryResult<Vec<Authored<Plan>>> {
    let rows = plans::table
        .filter(plans::student_id.eq(student))
        .filter(plans::deleted_at.is_not_null().eq(are_deleted))
        .order(plans::start_date.desc())
        .select((plans::id, plans::case_manager_id, Plan::as_select()))
        .load(conn)?;
    authored(conn, rows)
}

/// Reads one kind of record from the student's space, newest first, each with its author's name.
fn signed<K: Stored>(
    conn: &mut PgConnection,
    student: StudentId,
    author_of: fn(&K) -> Option<UserId>,
) -> QueryResult<Vec<Authored<K>>> {
    let rows = live_in::<K>(conn, &[student.space()])?.into_iter().rev();
    let rows = rows.map(|(id, it)| (id, author_of(&it).map_or(Uuid::nil(), |user| user.0), it));
    authored(conn, rows.collect())
}

/// Each row is a record's id, its author's id and its fields.
fn authored<K>(
    conn: &mut PgConnection,
    rows: Vec<(Uuid, Uuid, K)>,
) -> QueryResult<Vec<Authored<K>>> {
    let names = lookup::names(conn, rows.iter().map(|row| row.1).collect())?;
    let named = rows.into_iter().map(|(id, author, fields)| Authored {
        id,
        author: names.get(&author).cloned().unwrap_or_default(),
        fields,
    });
    Ok(named.collect())
}
