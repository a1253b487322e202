//! An account that an administrator is changing, and the lock that such changes take turns on.

use diesel::prelude::*;
use uuid::Uuid;

use crate::accounts::Administrator;
use crate::accounts::account::{AccountStatus, User};
use crate::accounts::links::{IssuedLink, Link, LinkPurpose};
use crate::accounts::role::Ability;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::schema::{links, users};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::UserId;

pub struct Managed {
    pub user: User,
    pub status: AccountStatus,
    /// The administrator who is acting.
    pub actor: UserId,
}

/// Runs `work` on the account, in one transaction.
pub async fn manage<T: Send + 'static>(
    db: &Db,
    administrator: Administrator,
    id: Uuid,
    work: impl Fn(&mut PgConnection, &Managed) -> ApiResult<T> + Send + Sync + 'static,
) -> ApiResult<T> {
    db.run_in_turn(move |conn| {
        conn.transaction(|conn| {
            take_turn(conn, administrator.id)?;
            let account = Managed::lock(conn, administrator.id, UserId(id))?;
            work(conn, &account)
        })
    })
    .await
}

/// Locks the active administrators' rows, and checks that the caller is still one. Since nobody can
/// demote or deactivate herself, the school can never lose its last administrator, even if two try
/// to demote each other at once.
pub fn take_turn(conn: &mut PgConnection, actor: UserId) -> ApiResult<()> {
    let administrators: Vec<UserId> = users::table
        .filter(users::role.eq_any(Ability::Administer.roles()))
        .filter(users::status.eq(AccountStatus::Active))
        .order(users::id)
        .select(users::id)
        .for_no_key_update()
        .load(conn)?;
    if administrators.contains(&actor) {
        return Ok(());
    }
    Err(ApiError::NotFound)
}

impl Managed {
    pub fn lock(conn: &mut PgConnection, actor: UserId, id: UserId) -> QueryResult<Self> {
        let (user, status) = users::table
            .find(id)
            .select((User::as_select(), users::status))
            .for_no_key_update()
            .first(conn)?;
        Ok(Self {
            user,
            status,
            actor,
        })
    }

    pub fn refuse_own(&self, cause: Cause) -> ApiResult<()> {
        if self.user.id == self.actor {
            return Err(cause.into());
        }
        Ok(())
    }

    /// Makes a link into the account, in place of any earlier one with this purpose.
    pub fn issue_link(
        &self,
        conn: &mut PgConnection,
        purpose: LinkPurpose,
    ) -> ApiResult<IssuedLink> {
        if self.status != AccountStatus::Active {
            return Err(Cause::AccountNotActive.into());
        }
        diesel::delete(links::table)
            .filter(links::user_id.eq(self.user.id))
            .filter(links::purpose.eq(purpose))
            .execute(conn)?;
        let link = Link {
            user_id: Some(self.user.id),
            email: Some(self.user.email.clone()),
            language: Some(self.user.reads()),
            ..Link::new(purpose, Some(self.actor))
        };
        Ok(link.issue(conn)?)
    }

    pub fn audit(
        &self,
        conn: &mut PgConnection,
        action: AuditAction,
        detail: &str,
    ) -> ApiResult<()> {
        let event = Event {
            user_id: Some(self.user.id),
            detail: detail.into(),
            ..Event::new(action, self.actor)
        };
        Ok(event.record(conn)?)
    }
}
