//! Changes that the server makes itself, for an administrator or an import. Each takes the same
//! path as a pushed one, and needs no receipt because nobody sends it again.

use std::borrow::Borrow;
use std::collections::HashMap;

use diesel::prelude::*;
use serde_json::Value;
use uuid::Uuid;

use super::closing::Closing;
use super::locks::Written;
use super::{ActingAs, EditContext, Kind, MAX_OPERATIONS, Operation, change};
use crate::base::error::ApiResult;
use crate::base::ids::UserId;
use crate::base::live;
use crate::billing::Entitlement;

/// A record's kind, its id and the fields to set.
pub type Edit = (&'static str, Uuid, Value);

#[derive(Clone, Copy)]
pub struct Batch {
    /// Who makes the change. It may be `None` only with `ActingAs::School`.
    pub author: Option<UserId>,
    pub acting_as: ActingAs,
    /// The import or the rollover that makes the change. History rows carry this id, so that it can be undone.
    pub import: Option<Uuid>,
}

impl Batch {
    /// The school's change. The history names `author`.
    pub fn for_school(author: UserId) -> Self {
        Self {
            author: Some(author),
            acting_as: ActingAs::School,
            import: None,
        }
    }

    pub fn apply_edits(self, conn: &mut PgConnection, edits: Vec<Edit>) -> ApiResult<()> {
        let operations = edits
            .into_iter()
            .map(|(kind, id, set)| Operation::set(kind, id, set));
        self.apply(conn, &Vec::from_iter(operations))
    }

    /// Applies all of the operations or none.
    pub fn apply(self, conn: &mut PgConnection, operations: &[Operation]) -> ApiResult<()> {
        self.apply_each(conn, operations, Ok, &mut |_| ())
    }

    /// Like `apply`, for operations that are kept in a smaller form to save memory, and unpacked a
    /// few at a time. It tells `progress` how many are done.
    pub fn apply_each<'a, Packed, Unpacked: Borrow<Operation>>(
        self,
        conn: &mut PgConnection,
        packed: &'a [Packed],
        unpack: impl Fn(&'a Packed) -> ApiResult<Unpacked>,
        progress: &mut dyn FnMut(usize),
    ) -> ApiResult<()> {
        let user = self.author.unwrap_or(UserId(Uuid::nil()));
        conn.transaction(|conn| {
            let unpack_all = |some: &'a [Packed]| -> ApiResult<Vec<Unpacked>> {
                some.iter().map(&unpack).collect()
            };
            let mut written = Written::default();
            for some in packed.chunks(MAX_OPERATIONS) {
                written.add(conn, user, unpack_all(some)?.iter().map(Unpacked::borrow))?;
            }
            let mut context = self.begin(conn, user, &written)?;
            let mut changes = Vec::new();
            for (part, some) in packed.chunks(MAX_OPERATIONS).enumerate() {
                let unpacked = unpack_all(some)?;
                let mut later = unpacked.iter().map(Unpacked::borrow).enumerate();
                while let Some((place, operation)) = later.next() {
                    progress(part * MAX_OPERATIONS + place);
                    let later = later.clone().map(|(_, operation)| operation);
                    changes.extend(context.apply(operation, later)?.change);
                }
            }
            change::follow_up(&mut context, &mut changes)?;
            context.end_run()?;
            let closing = Closing {
                author: self.author,
                import: self.import,
            };
            let readers = closing.write(conn, changes, &HashMap::new())?;
            Ok(live::announce(conn, &readers, None)?)
        })
    }

    fn begin<'a>(
        self,
        conn: &'a mut PgConnection,
        user: UserId,
        written: &Written,
    ) -> ApiResult<EditContext<'a>> {
        let locked = match self.import.is_some() && self.acting_as == ActingAs::School {
            true => written.wait_for(conn)?,
            false => written.lock(conn)?,
        };
        let entitlement = match self.acting_as {
            ActingAs::Teacher => Entitlement::of(conn, user)?,
            ActingAs::School => Entitlement::EVERYTHING,
        };
        let mut context = EditContext::new(conn, user, self.acting_as, entitlement, locked);
        context.is_import = self.import.is_some();
        Ok(context)
    }
}

/// Applies all of the edits or none, as `ActingAs::School`. The history names `administrator`.
pub fn apply_for_school(
    conn: &mut PgConnection,
    administrator: UserId,
    edits: Vec<Edit>,
) -> ApiResult<()> {
    Batch::for_school(administrator).apply_edits(conn, edits)
}

/// The edit that makes or replaces a record of a `ONE_PER_STUDENT` kind.
pub fn edit_for_student<K: Kind>(record: &K) -> ApiResult<Edit> {
    let fields = change::fields_of(record)?;
    let id = K::ONE_PER_STUDENT.and_then(|it| it.key.id(K::NAME, &fields));
    let id = id.ok_or_else(|| anyhow::anyhow!("a {} has no key", K::NAME))?;
    Ok((K::NAME, id, Value::Object(fields)))
}
