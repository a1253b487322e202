//! A browser's visit to the provider: why it went, kept until it comes back.

use chrono::{TimeDelta, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::accounts::links::hash;
use crate::accounts::provider::Secrets;
use crate::base::db::schema::provider_visits::dsl::{expires_at, key, provider_visits, visit};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::SessionId;

pub const LIFETIME: TimeDelta = TimeDelta::minutes(15);

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Errand {
    SignIn {
        remember: bool,
        /// A staff invitation, or an invitation to link an account.
        invitation: Option<Uuid>,
        /// The sign-in that the browser held. Its cookie is not sent on the way back.
        held: Option<SessionId>,
    },
    Link(SessionId),
    Confirm(SessionId),
}

#[derive(Serialize, Deserialize)]
pub struct Visit {
    pub errand: Errand,
    /// The page to open afterwards.
    pub next: String,
    pub secrets: Secrets,
}

/// Names a visit. The `state` is not enough: someone could send a victim her own answer's address,
/// and so sign the victim in to the wrong account.
pub struct VisitKey(Vec<u8>);

impl VisitKey {
    pub fn new(state: &str, browser_cookie: &str) -> Self {
        Self(hash(&format!("{state} {browser_cookie}")))
    }
}

impl Visit {
    pub fn store(&self, conn: &mut PgConnection, under: VisitKey) -> ApiResult<()> {
        diesel::delete(provider_visits.filter(expires_at.lt(Utc::now()))).execute(conn)?;
        diesel::insert_into(provider_visits)
            .values((
                key.eq(under.0),
                visit.eq(serde_json::to_value(self)?),
                expires_at.eq(Utc::now() + LIFETIME),
            ))
            .execute(conn)?;
        Ok(())
    }

    /// Removes the visit, so that no answer works twice.
    pub fn take(conn: &mut PgConnection, under: VisitKey) -> ApiResult<Self> {
        let open = provider_visits
            .find(under.0)
            .filter(expires_at.gt(Utc::now()));
        let stored: Option<Value> = diesel::delete(open)
            .returning(visit)
            .get_result(conn)
            .optional()?;
        Ok(serde_json::from_value(
            stored.ok_or(Cause::ProviderVisitSpent)?,
        )?)
    }
}
