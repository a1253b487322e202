//! Keeps the classes' sheets in memory, because a school's year is 250,000 rows to read.
//!
//! It is only a copy. Each use checks it against the classes' versions, and reads again from the
//! earliest day that has changed. So every copy of the server gives the same figures.

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::{Array, BigInt, Bool, Date, Nullable, Uuid as SqlUuid};
use uuid::Uuid;

use super::sheet::{self, Sheets};
use super::{Period, Whose};
use crate::base::db::schema::installation;
use crate::base::ids::ClassId;

/// Bounds the rows that are in memory at once.
const CLASSES_AT_ONCE: usize = 100;

/// What has changed in the classes of `$3` since the versions in `$1` and `$2`.
/// A purge or a merge leaves no changed row, and raises `whole_since` instead.
const CHANGES: &str = "
    SELECT spaces.id, spaces.version,
        coalesce(kept.version BETWEEN whole_since AND spaces.version, false) AS is_usable,
        CASE WHEN kept.version < spaces.version THEN (
            SELECT min(date) FROM (
                SELECT date FROM roll_calls WHERE space_id = kept.id AND version > kept.version
                UNION ALL
                SELECT date FROM attendance_marks WHERE space_id = kept.id AND version > kept.version
            ) AS changed
        ) END AS first_changed
    FROM spaces LEFT JOIN unnest($1, $2) AS kept (id, version) USING (id)
    WHERE spaces.id = ANY($3)";

#[derive(QueryableByName)]
struct Change {
    #[diesel(sql_type = SqlUuid)]
    id: ClassId,
    #[diesel(sql_type = BigInt)]
    version: i64,
    #[diesel(sql_type = Bool)]
    is_usable: bool,
    #[diesel(sql_type = Nullable<Date>)]
    first_changed: Option<NaiveDate>,
}

#[derive(Clone, Default)]
struct Snapshot {
    /// Versions mean nothing across a restore, which changes this.
    epoch: Uuid,
    versions: HashMap<ClassId, i64>,
    sheets: Sheets,
}

/// Shared with handlers as `Data<KeptSheets>`. It holds the classes of its last use.
#[derive(Default)]
pub struct KeptSheets(Mutex<Snapshot>);

impl KeptSheets {
    /// The up-to-date sheets of these classes, with all their days.
    pub(super) fn of(&self, conn: &mut PgConnection, classes: &[ClassId]) -> QueryResult<Sheets> {
        let held = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let epoch = installation::table
            .select(installation::epoch)
            .first(conn)?;
        let before = Some(held().clone()).filter(|it| it.epoch == epoch);
        let after = Snapshot {
            epoch,
            ..before.unwrap_or_default().renewed(conn, classes)?
        };
        let sheets = after.sheets.clone();
        *held() = after;
        Ok(sheets)
    }
}

impl Snapshot {
    /// The versions are read before the rows. A row that is written in between is read again next
    /// time, and never missed.
    fn renewed(mut self, conn: &mut PgConnection, classes: &[ClassId]) -> QueryResult<Self> {
        let (ids, versions): (Vec<ClassId>, Vec<i64>) = self.versions.into_iter().unzip();
        let changes: Vec<Change> = diesel::sql_query(CHANGES)
            .bind::<Array<SqlUuid>, _>(ids)
            .bind::<Array<BigInt>, _>(versions)
            .bind::<Array<SqlUuid>, _>(classes)
            .load(conn)?;
        let mut next = Self::default();
        let mut to_read: BTreeMap<NaiveDate, Vec<ClassId>> = BTreeMap::new();
        for change in changes {
            let kept = self.sheets.remove(&change.id).filter(|_| change.is_usable);
            let first = match kept {
                Some(_) => change.first_changed,
                None => Some(Period::ALL.from),
            };
            if let Some(first) = first {
                to_read.entry(first).or_default().push(change.id);
            }
            next.versions.insert(change.id, change.version);
            next.sheets.insert(change.id, kept.unwrap_or_default());
        }
        for (from, ids) in to_read {
            let period = Period {
                from,
                ..Period::ALL
            };
            for some in ids.chunks(CLASSES_AT_ONCE) {
                for (id, later) in sheet::read(conn, some, Whose::Everyone, period)? {
                    Arc::make_mut(next.sheets.entry(id).or_default()).replace_from(from, later);
                }
            }
        }
        Ok(next)
    }
}
