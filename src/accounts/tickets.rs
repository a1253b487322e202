//! Sign-ins that wait for one more proof. A ticket is the secret with which to go on.

use chrono::{TimeDelta, Utc};
use diesel::prelude::*;
use serde_json::Value;

use super::gate::Entrant;
use super::links::{hash, new_secret};
use crate::base::db::schema::sign_in_tickets::dsl::{
    entrant, expires_at, secret_hash, sign_in_tickets, user_id,
};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::UserId;

/// Long enough to install an authenticator app.
pub const LIFETIME: TimeDelta = TimeDelta::minutes(30);

pub fn issue(conn: &mut PgConnection, waiting: &Entrant) -> ApiResult<String> {
    diesel::delete(sign_in_tickets.filter(expires_at.lt(Utc::now()))).execute(conn)?;
    let ticket = new_secret();
    diesel::insert_into(sign_in_tickets)
        .values((
            secret_hash.eq(hash(&ticket)),
            user_id.eq(waiting.user),
            entrant.eq(serde_json::to_value(waiting)?),
            expires_at.eq(Utc::now() + LIFETIME),
        ))
        .execute(conn)?;
    Ok(ticket)
}

pub fn find(conn: &mut PgConnection, ticket: &str) -> ApiResult<Entrant> {
    let usable = sign_in_tickets
        .find(hash(ticket))
        .filter(expires_at.gt(Utc::now()));
    let stored: Option<Value> = usable.select(entrant).first(conn).optional()?;
    Ok(serde_json::from_value(stored.ok_or(Cause::TicketSpent)?)?)
}

/// Of two requests with one ticket, only one gets past this.
pub fn spend(conn: &mut PgConnection, ticket: &str) -> ApiResult<()> {
    match diesel::delete(sign_in_tickets.find(hash(ticket))).execute(conn)? {
        0 => Err(Cause::TicketSpent.into()),
        _ => Ok(()),
    }
}

pub fn cancel_all(conn: &mut PgConnection, user: UserId) -> QueryResult<usize> {
    diesel::delete(sign_in_tickets.filter(user_id.eq(user))).execute(conn)
}
