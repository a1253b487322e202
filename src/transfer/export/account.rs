//! What an export holds, and writing it as JSON.

use std::io::Write;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::Serialize;
use serde_json::value::RawValue;
use utoipa::ToSchema;

use crate::accounts::account::User;
use crate::accounts::role::Ability;
use crate::admin::help_desk::{self, OwnRequest};
use crate::base::error::ApiResult;
use crate::families::messages::export::{self, ExportedMessage};
use crate::files::catalog::{Storage, StoredFile};
use crate::records::standards::sets::{StandardSetOutline, sets_owned_by};
use crate::sync;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct AccountExport {
    pub exported_at: DateTime<Utc>,
    pub files: Vec<StoredFile>,
    pub messages: Vec<ExportedMessage>,
    support_requests: Vec<OwnRequest>,
    /// Her own sets of standards.
    standard_sets: Vec<StandardSetOutline>,
    pub account: User,
    /// By kind, a list of `RecordMeta` with the kind's fields. The trash is included.
    // This field must be last: `write` replaces its `null` with the records.
    #[schema(value_type = HashMap<String, Vec<Value>>)]
    records: (),
}

const WITHOUT_RECORDS: &str = "null}";

impl AccountExport {
    pub fn of(conn: &mut PgConnection, user: User) -> ApiResult<Self> {
        Ok(Self {
            exported_at: Utc::now(),
            files: Storage::of(conn, user.id)?.files,
            messages: export::readable_by(conn, user.id)?,
            support_requests: help_desk::requests_of(conn, user.id)?,
            standard_sets: sets_owned_by(conn, user.id)?,
            account: user,
            records: (),
        })
    }

    /// Whether the export includes synced records. It goes by the role, because a teacher who was
    /// made a parent may still be some student's case manager.
    pub fn has_records(&self) -> bool {
        self.account.role.may(Ability::Teach)
    }

    /// Writes the export as JSON, streaming the records. It also passes each batch of them to
    /// `also`.
    pub fn write(
        &self,
        conn: &mut PgConnection,
        out: &mut impl Write,
        mut also: impl FnMut(&'static str, &RawValue) -> ApiResult<()>,
    ) -> ApiResult<()> {
        let head = serde_json::to_string(self)?;
        write!(out, "{}{{", head.trim_end_matches(WITHOUT_RECORDS))?;
        let mut open_kind = None;
        if self.has_records() {
            sync::everything(conn, self.account.id, |kind, list| {
                match open_kind.replace(kind) {
                    Some(open) if open == kind => writeln!(out, ",")?,
                    Some(_) => write!(out, "],\n\"{kind}\":[")?,
                    None => write!(out, "\n\"{kind}\":[")?,
                }
                let without_brackets = &list.get()[1..list.get().len() - 1];
                out.write_all(without_brackets.as_bytes())?;
                also(kind, list)
            })?;
        }
        writeln!(out, "{}}}}}", open_kind.map_or("", |_| "]"))?;
        Ok(out.flush()?)
    }
}
