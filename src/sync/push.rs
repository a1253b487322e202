//! The one path by which synced records change.

use std::collections::{HashMap, HashSet};

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_types::{Array, Uuid as SqlUuid};

use super::aliases::Aliases;
use super::change::Change;
use super::operation::{OperationResult, Outcome, Submitted};
use super::receipts::Receipts;
use super::{Authority, Scope, history, locks};
use crate::checks;
use crate::db::prepared;
use crate::db::schema::spaces;
use crate::error::{ApiError, ApiResult, ErrorBody};
use crate::ids::{SpaceId, UserId};

pub const MAX_OPERATIONS: usize = 5_000;

/// Applies the operations in one transaction. An `Err` means that nothing was applied.
pub fn apply(
    conn: &mut PgConnection,
    user: UserId,
    as_sent: &[Submitted],
) -> ApiResult<Vec<OperationResult>> {
    conn.transaction(|conn| {
        // A push finds every row by a key, so no statement gains from being planned again.
        conn.batch_execute("SET LOCAL plan_cache_mode = force_generic_plan")?;
        let aliases = Aliases::load(conn, as_sent)?;
        let submitted = &*aliases.rewrite(as_sent);
        let operations = submitted.iter().flat_map(|each| &each.operation);
        let locked = locks::lock_spaces(conn, user, operations)?;
        aliases.check_unchanged(conn, as_sent)?;
        let mut receipts = Receipts::load(conn, user, submitted)?;

        let mut scope = Scope::new(conn, user, Authority::Own, locked)?;
        let mut changes = Vec::new();
        for group in groups(submitted) {
            changes.extend(apply_group(&mut scope, &group, &mut receipts)?);
        }

        raise_versions(conn, &changes)?;
        history::record(conn, Some(user), None, changes)?;
        receipts.save(conn)?;
        Ok(receipts.results(submitted))
    })
}

/// The units that succeed or fail together, each at the place of its first operation.
fn groups(submitted: &[Submitted]) -> Vec<Vec<&Submitted>> {
    let mut groups: Vec<Vec<&Submitted>> = Vec::new();
    let mut places: HashMap<&str, usize> = HashMap::new();
    let mut seen = HashSet::new();

    for each in submitted.iter().filter(|each| seen.insert(&each.op_id)) {
        let place = match &each.group {
            Some(name) => *places.entry(name).or_insert(groups.len()),
            None => groups.len(),
        };
        match groups.get_mut(place) {
            Some(group) => group.push(each),
            None => groups.push(vec![each]),
        }
    }
    groups
}

/// Why a group was not applied.
enum Failure {
    Rejected {
        op_id: String,
        reason: ErrorBody,
    },
    /// The server's fault, which ends the whole push.
    Fault(ApiError),
}

impl From<diesel::result::Error> for Failure {
    fn from(error: diesel::result::Error) -> Self {
        Self::Fault(error.into())
    }
}

/// Gives each new operation of the group its receipt.
fn apply_group(
    scope: &mut Scope,
    group: &[&Submitted],
    receipts: &mut Receipts,
) -> ApiResult<Vec<Change>> {
    let mut fresh = group.to_vec();
    fresh.retain(|each| receipts.get(&each.op_id).is_none());
    if fresh.is_empty() {
        return Ok(Vec::new());
    }

    let attempt: Result<Vec<Option<Change>>, Failure> = scope.atomically(|scope| {
        refuse_if_rejected_before(group, receipts)?;
        fresh.iter().map(|each| apply_one(scope, each)).collect()
    });
    match attempt {
        Ok(changes) => {
            for (each, change) in fresh.iter().zip(&changes) {
                let replaced = change.iter().flat_map(|it| it.replaced.clone()).collect();
                receipts.add(&each.op_id, Outcome::Applied { replaced });
            }
            Ok(changes.into_iter().flatten().collect())
        }
        Err(Failure::Rejected { op_id, reason }) => {
            let cause = checks::clip(&reason.error);
            let shared = format!("Another change of the same group failed. {cause}");
            let shared = ApiError::Conflict(shared).body();
            for each in fresh {
                let body = if each.op_id == op_id {
                    &reason
                } else {
                    &shared
                };
                receipts.add(&each.op_id, Outcome::Rejected(body.clone()));
            }
            Ok(Vec::new())
        }
        Err(Failure::Fault(fault)) => Err(fault),
    }
}

fn refuse_if_rejected_before(group: &[&Submitted], receipts: &Receipts) -> Result<(), Failure> {
    for each in group {
        if let Some(Outcome::Rejected(reason)) = receipts.get(&each.op_id) {
            return Err(rejection(each, reason.clone()));
        }
    }
    Ok(())
}

fn apply_one(scope: &mut Scope, submitted: &Submitted) -> Result<Option<Change>, Failure> {
    let operation = match &submitted.operation {
        Ok(operation) => operation,
        Err(malformed) => return Err(rejection(submitted, malformed.clone())),
    };
    match operation.table().and_then(|it| it.apply(scope, operation)) {
        Ok(change) => Ok(change),
        Err(fault) if fault.is_server_fault() => Err(Failure::Fault(fault)),
        Err(error) => Err(rejection(submitted, error.body())),
    }
}

fn rejection(submitted: &Submitted, reason: ErrorBody) -> Failure {
    Failure::Rejected {
        op_id: submitted.op_id.clone(),
        reason,
    }
}

/// Each space rises once a push, to the version that its changed rows were stamped with.
pub(super) fn raise_versions(conn: &mut PgConnection, changes: &[Change]) -> QueryResult<()> {
    let left: HashSet<SpaceId> = changes.iter().filter_map(|change| change.left).collect();
    let mut touched = left.clone();
    touched.extend(changes.iter().map(|change| change.meta.space_id));

    if !touched.is_empty() {
        prepared("UPDATE spaces SET version = version + 1 WHERE id = ANY($1)")
            .bind::<Array<SqlUuid>, _>(Vec::from_iter(touched))
            .execute(conn)?;
    }
    if !left.is_empty() {
        diesel::update(spaces::table.filter(spaces::id.eq_any(left)))
            .set(spaces::whole_since.eq(spaces::version))
            .execute(conn)?;
    }
    Ok(())
}
