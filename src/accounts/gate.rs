//! The one gate that every sign-in passes, however the person has proved who she is.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};

use super::account::{self, User};
use super::policy::Policy;
use super::provider::Identity;
use super::session::{self, Session};
use super::{recovery, second_factor, tickets};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::{SessionId, UserId};
use crate::base::mail::Mailer;

/// How she has proved who she is.
#[derive(Clone, Serialize, Deserialize)]
pub enum Proof {
    /// She typed the account's password, or has just set it.
    Password,
    /// The provider vouches for this identity. It is linked to the account once she is through.
    Provider(Identity),
    /// She has a link from `admin sign-in-link`.
    Console,
}

/// Someone at the gate.
#[derive(Clone, Serialize, Deserialize)]
pub struct Entrant {
    pub user: UserId,
    pub proof: Proof,
    pub remember: bool,
    /// Only an unverified address ties the provider's identity to this account, so she must also
    /// give its password.
    pub owes_password: bool,
    pub gave_code: bool,
}

/// The browser that the sign-in is for.
pub struct Device {
    pub user_agent: String,
    /// The sign-in that it holds. That one ends, since its cookie is replaced.
    pub held: Option<SessionId>,
}

impl Entrant {
    pub fn new(user: UserId, proof: Proof, remember: bool) -> Self {
        Self {
            user,
            proof,
            remember,
            owes_password: false,
            gave_code: false,
        }
    }

    /// Starts a sign-in, or refuses it. If one more proof would do, the refusal has a ticket with
    /// which to bring it. Do not call this in a transaction, whose rollback would lose that ticket.
    pub(super) fn admit(
        &self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        device: Device,
    ) -> ApiResult<(Session, User)> {
        let user = account::load(conn, self.user)?;
        if self.owes_password {
            let (ticket, email) = (tickets::issue(conn, self)?, user.email);
            return Err(Cause::PasswordToLink { ticket, email }.into());
        }
        recovery::require_active(conn, mailer, user.id)?;
        let policy = Policy::load(conn)?;
        if matches!(self.proof, Proof::Password) {
            policy.allow_password(user.role)?;
        }
        let has_second_factor = second_factor::is_enabled(conn, user.id)?;
        if has_second_factor && !self.gave_code {
            let ticket = tickets::issue(conn, self)?;
            return Err(Cause::CodeNeeded { ticket }.into());
        }
        if !has_second_factor && policy.needs_second_factor(user.role) {
            let ticket = tickets::issue(conn, self)?;
            return Err(Cause::SecondFactorNeeded { ticket }.into());
        }

        let (vouched_at, confirmed_at) = self.proof.times();
        let mut session = Session {
            vouched_at,
            confirmed_at,
            ..Session::new(user.id, self.remember, device.user_agent)
        };
        session.renew_until(policy.limit(user.role, has_second_factor, vouched_at));
        conn.transaction(|conn| {
            if let Proof::Provider(identity) = &self.proof {
                identity.link(conn, mailer, &user)?;
            }
            if let Some(held) = device.held {
                session::end(conn, held)?;
            }
            session.start(conn)?;
            Ok((session, user))
        })
    }
}

impl Proof {
    /// The sign-in's `vouched_at` and `confirmed_at`. A password does not confirm it: a teacher
    /// signs in on a classroom's computer, and then walks away from it.
    fn times(&self) -> (Option<DateTime<Utc>>, Option<DateTime<Utc>>) {
        let now = Utc::now();
        match self {
            Self::Password => (None, None),
            Self::Provider(identity) => (Some(now), Some(identity.authenticated_at)),
            Self::Console => (Some(now), Some(now)),
        }
    }
}
