//! The second factor: an authenticator app, with recovery codes for when it is lost.

mod checking;
mod codes;
mod enrollment;
mod routes;

use chrono::{DateTime, Utc};
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

pub use checking::check;
pub use enrollment::{Enrollment, SecondFactorOffer};
pub use routes::configure;

use super::account::User;
use super::notice;
use super::session;
use crate::base::db::schema::second_factors;
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::UserId;
use crate::base::mail::Mailer;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct SecondFactorStatus {
    enabled_at: DateTime<Utc>,
    recovery_codes_left: usize,
}

pub fn is_enabled(conn: &mut PgConnection, user: UserId) -> QueryResult<bool> {
    select(exists(second_factors::table.find(user))).get_result(conn)
}

pub fn status(conn: &mut PgConnection, user: UserId) -> QueryResult<Option<SecondFactorStatus>> {
    let stored: Option<(_, Vec<Vec<u8>>)> = second_factors::table
        .find(user)
        .select((second_factors::enabled_at, second_factors::recovery_hashes))
        .first(conn)
        .optional()?;
    Ok(stored.map(|(enabled_at, hashes)| SecondFactorStatus {
        enabled_at,
        recovery_codes_left: hashes.len(),
    }))
}

fn remove(conn: &mut PgConnection, user: UserId) -> ApiResult<()> {
    if diesel::delete(second_factors::table.find(user)).execute(conn)? == 0 {
        return Err(Cause::NoSecondFactor.into());
    }
    Ok(checking::forgive(conn, user)?)
}

/// Removes the second factor of someone who has lost it, and signs her out, since the lost phone
/// may be signed in. It gives whether she was mailed.
pub fn reset(conn: &mut PgConnection, mailer: &Mailer, user: &User) -> ApiResult<bool> {
    remove(conn, user.id)?;
    session::end_all(conn, user.id)?;
    Ok(notice::send(conn, mailer, user, "two-step-reset", &[])?)
}
