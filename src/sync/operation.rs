//! One requested change, and its outcome.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use utoipa::ToSchema;
use uuid::Uuid;

use super::registry;
use super::table::Table;
use super::unseen::UnseenValue;
use crate::base::checks::{self, Checks};
use crate::base::error::{ApiError, ApiResult, ErrorBody};

const MAX_LABEL: usize = 100;
/// Caps an operation's `age`. A greater age can only come from a clock that was reset.
const MAX_AGE: TimeDelta = TimeDelta::days(3650);

pub type Fields = Map<String, Value>;

/// One change to one record. It carries exactly one of `set`, `delete` and `restore`.
#[derive(Clone, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Operation {
    /// Unique among this user's operations. A repeat gets the first outcome and changes nothing.
    #[allow(
        dead_code,
        reason = "it is here for the schema, and `Submitted` reads it"
    )]
    pub op_id: String,
    pub kind: String,
    pub id: Uuid,
    /// Operations of one request that share a group succeed or fail together.
    #[allow(
        dead_code,
        reason = "it is here for the schema, and `Submitted` reads it"
    )]
    pub group: Option<String>,
    /// The record's version when it was edited, or 0 if the sender had not seen the record.
    pub base_version: Option<i64>,
    /// The values that the sender saw before the edit: for the fields in `set`, and for fields that
    /// go together with them. The server uses them to detect conflicts.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    pub seen: Option<Fields>,
    /// How many milliseconds before this request the edit was made.
    pub age: Option<u64>,
    #[serde(skip, default = "Utc::now")]
    pub received_at: DateTime<Utc>,
    /// The fields to change; see `FieldsByKind`.
    #[schema(value_type = Option<HashMap<String, Value>>)]
    pub set: Option<Fields>,
    #[serde(default)]
    pub delete: bool,
    #[serde(default)]
    pub restore: bool,
}

pub enum Action<'a> {
    Set(&'a Fields),
    Delete,
    Restore,
}

impl Operation {
    /// Builds a `set` operation for a [`Batch`](super::Batch), which needs no `op_id`.
    pub fn set(kind: &str, id: Uuid, fields: Value) -> Self {
        Self {
            kind: kind.into(),
            id,
            set: serde_json::from_value(fields).ok(),
            ..Self::default()
        }
    }

    pub fn delete(kind: &str, id: Uuid) -> Self {
        Self {
            kind: kind.into(),
            id,
            delete: true,
            ..Self::default()
        }
    }

    pub fn restore(kind: &str, id: Uuid) -> Self {
        Self {
            kind: kind.into(),
            id,
            restore: true,
            ..Self::default()
        }
    }

    pub fn action(&self) -> ApiResult<Action<'_>> {
        match (&self.set, self.delete, self.restore) {
            (Some(fields), false, false) => Ok(Action::Set(fields)),
            (None, true, false) => Ok(Action::Delete),
            (None, false, true) => Ok(Action::Restore),
            _ => Err(ApiError::field(
                "set",
                "Give exactly one of set, delete and restore.",
            )),
        }
    }

    /// When the edit was made: its arrival less its `age`. The sender's clock may be wrong, so only
    /// the server's is used.
    pub fn typed_at(&self) -> Option<DateTime<Utc>> {
        let age = i64::try_from(self.age?).map_or(MAX_AGE, TimeDelta::milliseconds);
        Some(self.received_at - age.min(MAX_AGE))
    }

    pub(super) fn given<'a>(&self, fields: &'a Fields) -> super::Given<'a> {
        let typed_at = self.typed_at().unwrap_or_else(Utc::now);
        super::Given { fields, typed_at }
    }

    pub fn table(&self) -> ApiResult<&'static dyn Table> {
        registry::table(&self.kind).ok_or_else(|| ApiError::field("kind", "No such kind."))
    }
}

/// An operation as it arrived. A malformed one is rejected alone, so it blocks no other.
#[derive(Clone)]
pub struct Submitted {
    pub op_id: String,
    pub group: Option<String>,
    pub operation: Result<Operation, ErrorBody>,
}

/// The parts that even a malformed operation must have, so that its rejection can be reported.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Labels {
    op_id: String,
    group: Option<String>,
}

impl Submitted {
    pub fn read(value: &Value) -> ApiResult<Self> {
        let Labels { op_id, group } = checks::parse(value)?;
        Checks::default()
            .text("opId", &op_id, MAX_LABEL)
            .that(!op_id.contains('\0'), "opId", "Remove the NUL character.")
            .optional_text("group", group.as_deref(), MAX_LABEL)
            .finish()?;
        Ok(Self {
            op_id,
            group,
            operation: checks::parse(value).map_err(|error| error.body()),
        })
    }
}

#[derive(Clone, Serialize, Deserialize, ToSchema)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Outcome {
    Applied {
        /// Values that the sender had not seen and has now overwritten.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        replaced: Vec<UnseenValue>,
        /// Stored values that are newer than the operation, and were therefore not overwritten.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        kept: Vec<UnseenValue>,
    },
    Rejected(ErrorBody),
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OperationResult {
    pub op_id: String,
    #[serde(flatten)]
    pub outcome: Outcome,
}
