//! One sign-in on one browser, and the rotation of its refresh token.

use chrono::{DateTime, TimeDelta, Utc};
use diesel::dsl::exists;
use diesel::prelude::*;
use uuid::Uuid;

use super::account::{AccountStatus, User};
use super::policy::Policy;
use super::tickets;
use super::tokens::{RefreshToken, Token};
use crate::base::db::schema::{installation, second_factors, sessions, users};
use crate::base::ids::{SessionId, UserId};

/// Tabs that refresh within this time of each other all get the same token.
const ROTATION_PAUSE: TimeDelta = TimeDelta::minutes(1);
/// Browsers can keep session cookies across restarts, so the server ends unused ones too.
const IDLE_LIMIT: TimeDelta = TimeDelta::hours(12);

#[derive(Queryable, Selectable, Insertable, AsChangeset, Identifiable)]
pub struct Session {
    pub id: SessionId,
    pub user_id: UserId,
    pub generation: i32,
    pub remember: bool,
    pub user_agent: String,
    pub rotated_at: DateTime<Utc>,
    pub expires_at: DateTime<Utc>,
    /// When the identity provider, or the server's console, last said who she is.
    pub vouched_at: Option<DateTime<Utc>>,
    pub confirmed_at: Option<DateTime<Utc>>,
}

impl Session {
    pub(super) fn new(user_id: UserId, remember: bool, user_agent: String) -> Self {
        Self {
            id: SessionId(Uuid::new_v4()),
            user_id,
            generation: 0,
            remember,
            user_agent,
            rotated_at: Utc::now(),
            expires_at: Utc::now(),
            vouched_at: None,
            confirmed_at: None,
        }
    }

    /// Gives it a full lifetime from now, as far as the school's `limit` allows.
    pub(super) fn renew_until(&mut self, limit: DateTime<Utc>) {
        let lifetime = if self.remember {
            RefreshToken::LIFETIME
        } else {
            IDLE_LIMIT
        };
        self.expires_at = limit.min(Utc::now() + lifetime);
    }

    /// Only the gate calls this.
    pub(super) fn start(&self, conn: &mut PgConnection) -> QueryResult<usize> {
        diesel::delete(sessions::table.filter(sessions::expires_at.lt(Utc::now())))
            .execute(conn)?;
        diesel::insert_into(sessions::table)
            .values(self)
            .execute(conn)
    }

    /// The previous token still works, because the answer that replaced it may have been lost.
    fn accepts(&self, token: RefreshToken) -> bool {
        (0..=1).contains(&(self.generation - token.generation))
    }
}

/// A stored sign-in of an active account, with all that decides whether it still holds.
struct Held {
    session: Session,
    user: User,
    policy: Policy,
    has_second_factor: bool,
}

impl Held {
    /// The one sign-in, or all of them.
    fn load(conn: &mut PgConnection, only: Option<SessionId>) -> QueryResult<Vec<Self>> {
        let second_factor = second_factors::table.filter(second_factors::user_id.eq(users::id));
        let all = sessions::table
            .inner_join(users::table)
            .inner_join(installation::table.on(installation::id))
            .filter(users::status.eq(AccountStatus::Active))
            .select((
                Session::as_select(),
                User::as_select(),
                Policy::as_select(),
                exists(second_factor),
            ));
        let rows: Vec<(Session, User, Policy, bool)> = match only {
            Some(id) => all.filter(sessions::id.eq(id)).load(conn)?,
            None => all.load(conn)?,
        };
        let held = |(session, user, policy, has_second_factor)| Self {
            session,
            user,
            policy,
            has_second_factor,
        };
        Ok(rows.into_iter().map(held).collect())
    }

    fn find(conn: &mut PgConnection, id: SessionId) -> QueryResult<Option<Self>> {
        Ok(Self::load(conn, Some(id))?.pop().filter(Self::is_live))
    }

    fn limit(&self) -> DateTime<Utc> {
        let vouched_at = self.session.vouched_at;
        self.policy
            .limit(self.user.role, self.has_second_factor, vouched_at)
    }

    fn ends_at(&self) -> DateTime<Utc> {
        self.session.expires_at.min(self.limit())
    }

    fn is_live(&self) -> bool {
        self.ends_at() > Utc::now()
    }
}

/// Checks a refresh token and rotates it. One that is older than the previous must be a stolen
/// copy, so it ends the sign-in for both holders.
pub fn refresh(
    conn: &mut PgConnection,
    token: RefreshToken,
) -> QueryResult<Option<(Session, User)>> {
    conn.transaction(|conn| {
        let row = sessions::table.find(token.session).for_update();
        row.select(sessions::id).execute(conn)?;
        let found = Held::find(conn, token.session)?;
        let Some(held) = found.filter(|it| it.session.accepts(token)) else {
            end(conn, token.session)?;
            return Ok(None);
        };
        let (limit, mut session, now) = (held.limit(), held.session, Utc::now());
        if session.generation == token.generation && now - session.rotated_at > ROTATION_PAUSE {
            session.generation += 1;
            session.rotated_at = now;
            session.renew_until(limit);
            diesel::update(&session).set(&session).execute(conn)?;
        }
        Ok(Some((session, held.user)))
    })
}

pub fn user_of(conn: &mut PgConnection, session: SessionId) -> QueryResult<Option<User>> {
    Ok(Held::find(conn, session)?.map(|held| held.user))
}

/// Whose refresh token this is. It is not rotated.
pub fn holder_of(conn: &mut PgConnection, token: RefreshToken) -> QueryResult<Option<User>> {
    let held = Held::find(conn, token.session)?.filter(|it| it.session.accepts(token));
    Ok(held.map(|held| held.user))
}

/// When the sign-in ends unless it is renewed. `None` if it has ended, or its account is closed.
pub fn ends_at(conn: &mut PgConnection, session: SessionId) -> QueryResult<Option<DateTime<Utc>>> {
    Ok(Held::find(conn, session)?.map(|held| held.ends_at()))
}

/// Notes that the identity provider has just said who she is.
pub fn vouch_for(conn: &mut PgConnection, session: SessionId) -> QueryResult<usize> {
    diesel::update(sessions::table.find(session))
        .set(sessions::vouched_at.eq(Utc::now()))
        .execute(conn)
}

/// Ends the sign-ins that the school's rules no longer allow, which tells their open tabs.
pub fn end_disallowed(conn: &mut PgConnection) -> QueryResult<usize> {
    let all = Held::load(conn, None)?.into_iter();
    let ended = Vec::from_iter(all.filter(|it| !it.is_live()).map(|it| it.session.id));
    diesel::delete(sessions::table.filter(sessions::id.eq_any(ended))).execute(conn)
}

pub fn end(conn: &mut PgConnection, session: SessionId) -> QueryResult<usize> {
    diesel::delete(sessions::table.find(session)).execute(conn)
}

/// Ends the account's sign-ins, with those that are not finished.
pub fn end_all(conn: &mut PgConnection, user: UserId) -> QueryResult<usize> {
    tickets::cancel_all(conn, user)?;
    diesel::delete(sessions::table.filter(sessions::user_id.eq(user))).execute(conn)
}

pub fn end_others(conn: &mut PgConnection, user: UserId, kept: SessionId) -> QueryResult<usize> {
    tickets::cancel_all(conn, user)?;
    let others = sessions::user_id.eq(user).and(sessions::id.ne(kept));
    diesel::delete(sessions::table.filter(others)).execute(conn)
}
