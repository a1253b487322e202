//! Whether an account may sign in, and if not, why.

use diesel::prelude::*;

use crate::accounts::account::AccountStatus;
use crate::base::db::schema::users;
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::UserId;
use crate::base::mail::Mailer;

pub fn status(conn: &mut PgConnection, user: UserId) -> QueryResult<AccountStatus> {
    users::table.find(user).select(users::status).first(conn)
}

pub fn is_active(conn: &mut PgConnection, user: UserId) -> QueryResult<bool> {
    Ok(status(conn, user)? == AccountStatus::Active)
}

/// Fails with the reason why the account cannot sign in. That reveals its status, so call it only
/// after the caller has proved that the account is hers.
pub fn require_active(conn: &mut PgConnection, mailer: &Mailer, user: UserId) -> ApiResult<()> {
    let cause = match status(conn, user)? {
        AccountStatus::Active => return Ok(()),
        AccountStatus::Pending if mailer.can_send(conn)? => Cause::AddressNotConfirmed,
        AccountStatus::Pending => Cause::AwaitingApproval,
        AccountStatus::Deactivated => Cause::AccountDeactivated,
    };
    Err(cause.into())
}

/// Notes that the account's owner has proved this address to be hers, and activates a pending
/// account. A deactivated account stays deactivated.
pub fn confirm_address(conn: &mut PgConnection, user: UserId, email: &str) -> QueryResult<usize> {
    let account = users::table.find(user);
    diesel::update(account)
        .set(users::verified_email.eq(email))
        .execute(conn)?;
    diesel::update(account.filter(users::status.eq(AccountStatus::Pending)))
        .set(users::status.eq(AccountStatus::Active))
        .execute(conn)
}
