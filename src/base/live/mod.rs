//! Tells open tabs that something has changed, so that they fetch it.
//!
//! A signal goes through Postgres's `NOTIFY`, so it reaches the tabs on every copy of the server.
//! It names a user and a topic, and holds no record. `announce` sends one, and so do the triggers
//! of the `live_signals` migration.

mod hub;

use diesel::prelude::*;
use diesel::sql_types::{Array, Nullable, Text, Uuid as SqlUuid};
use uuid::Uuid;

use crate::base::db::prepared;
use crate::base::ids::UserId;
pub use hub::{Hub, Tab};

pub const CHANNEL: &str = "live";

#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "camelCase")]
pub enum Topic {
    Records,
    /// She has gained or lost a class, a plan or a child.
    Access,
    Messages,
    /// For those who keep the school's records.
    Attendance,
    /// A sign-in of hers has ended, or her role has changed.
    SignIn,
}

/// Travels as `topic user [id]`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Signal {
    topic: Topic,
    user: UserId,
    /// For `Records`, the tab that made the change. For `SignIn`, the one sign-in that has ended.
    source: Option<Uuid>,
}

impl Signal {
    fn read(payload: &str) -> Option<Self> {
        let mut words = payload.split(' ');
        Some(Self {
            topic: words.next()?.parse().ok()?,
            user: UserId(words.next()?.parse().ok()?),
            source: words.next().and_then(|id| id.parse().ok()),
        })
    }

    fn is_for(self, tab: Tab) -> bool {
        match self.topic {
            Topic::SignIn => self.source.is_none_or(|session| session == tab.session.0),
            Topic::Records => self.source.is_none() || self.source != tab.id,
            Topic::Access | Topic::Messages | Topic::Attendance => true,
        }
    }
}

/// Tells these users that their records have changed, in every tab but `from_tab`. Inside a
/// transaction the signal waits for the commit.
pub fn announce(
    conn: &mut PgConnection,
    users: &[UserId],
    from_tab: Option<Uuid>,
) -> QueryResult<()> {
    signal(conn, Topic::Records, users, from_tab)
}

pub fn signal(
    conn: &mut PgConnection,
    topic: Topic,
    users: &[UserId],
    source: Option<Uuid>,
) -> QueryResult<()> {
    if users.is_empty() {
        return Ok(());
    }
    prepared("SELECT pg_notify($1, concat_ws(' ', $2, id, $3)) FROM unnest($4) AS id")
        .bind::<Text, _>(CHANNEL)
        .bind::<Text, _>(<&str>::from(topic))
        .bind::<Nullable<SqlUuid>, _>(source)
        .bind::<Array<SqlUuid>, _>(users)
        .execute(conn)
        .map(drop)
}
