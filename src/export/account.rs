//! What an export holds.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use crate::auth::account::{Role, User};
use crate::error::ApiResult;
use crate::files::catalog::{Storage, StoredFile};
use crate::messages::export::{self, ExportedMessage};
use crate::support::{self, OwnRequest};
use crate::sync::{self, ValuesByKind};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AccountExport {
    pub exported_at: DateTime<Utc>,
    /// By kind, a list of `RecordMeta` with the kind's fields. The trash is included.
    #[schema(value_type = HashMap<String, Vec<Value>>)]
    pub records: ValuesByKind,
    pub files: Vec<StoredFile>,
    pub messages: Vec<ExportedMessage>,
    support_requests: Vec<OwnRequest>,
    account: User,
}

impl AccountExport {
    pub fn of(conn: &mut PgConnection, user: User) -> ApiResult<Self> {
        // A teacher who was made a parent may still be some student's case manager.
        let records = match user.role {
            Role::Parent => ValuesByKind::new(),
            Role::Teacher | Role::Administrator => sync::everything(conn, user.id)?,
        };
        Ok(Self {
            exported_at: Utc::now(),
            records,
            files: Storage::of(conn, user.id)?.files,
            messages: export::readable_by(conn, user.id)?,
            support_requests: support::requests_of(conn, user.id)?,
            account: user,
        })
    }
}
