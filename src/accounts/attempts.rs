//! Limits password guesses for each pair of account and network address, and other
//! requests that need no sign-in.
//!
//! A whole staff shares one address, so one person's failures must not lock out the rest; and a
//! stranger elsewhere must not be able to lock out the account's owner. The counts are in
//! Postgres so that every copy of the server shares them.

use std::net::IpAddr;

use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;
use sha2::{Digest, Sha256};

use super::account::normal_email;
use crate::base::db::schema::sign_in_attempts::dsl::{attempts, first_at, key, sign_in_attempts};
use crate::base::error::{ApiResult, Cause};
use crate::base::http::network;

const MAX_FAILURES: i32 = 10;
const MAX_RESET_REQUESTS: i32 = 3;
const WINDOW: TimeDelta = TimeDelta::minutes(15);

#[derive(Clone)]
pub struct Attempt(Vec<u8>);

impl Attempt {
    pub fn new(email: &str, address: Option<IpAddr>) -> Self {
        Self::at("sign-in", email, address)
    }

    /// Each purpose, name and network has a count of its own.
    pub fn at(purpose: &str, name: &str, address: Option<IpAddr>) -> Self {
        let network = address.map(network::subscriber).map(|it| it.to_string());
        let hash = Sha256::new()
            .chain_update(format!("{purpose}\0{}\0", normal_email(name)))
            .chain_update(network.unwrap_or_default());
        Self(hash.finalize().to_vec())
    }

    /// Counts the attempt before its password is checked, so parallel guesses gain nothing.
    pub fn count(&self, conn: &mut PgConnection) -> ApiResult<()> {
        self.count_up_to(conn, MAX_FAILURES)
    }

    /// Counts a reset request against the email address, whatever network it comes from. The limit
    /// protects that address's inbox.
    pub fn count_reset_request(conn: &mut PgConnection, email: &str) -> ApiResult<()> {
        Self::at("reset", email, None).count_up_to(conn, MAX_RESET_REQUESTS)
    }

    pub fn count_up_to(&self, conn: &mut PgConnection, limit: i32) -> ApiResult<()> {
        let now = Utc::now();
        diesel::delete(sign_in_attempts.filter(first_at.lt(now - WINDOW))).execute(conn)?;
        let (count, since): (i32, DateTime<Utc>) = diesel::insert_into(sign_in_attempts)
            .values((key.eq(&self.0), attempts.eq(1)))
            .on_conflict(key)
            .do_update()
            .set(attempts.eq(attempts + 1))
            .returning((attempts, first_at))
            .get_result(conn)?;

        if count > limit {
            let seconds = (since + WINDOW - now).num_seconds().max(1).unsigned_abs();
            return Err(Cause::TooManyAttempts { seconds }.into());
        }
        Ok(())
    }

    /// Takes back one count, for a guess that was right. The wrong ones stay counted.
    pub fn take_back(&self, conn: &mut PgConnection) -> QueryResult<usize> {
        diesel::update(sign_in_attempts.find(&self.0))
            .set(attempts.eq(attempts - 1))
            .execute(conn)
    }

    pub fn forgive(&self, conn: &mut PgConnection) -> QueryResult<usize> {
        diesel::delete(sign_in_attempts.find(&self.0)).execute(conn)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key_at(address: &str) -> Vec<u8> {
        Attempt::new("ada@school.test", Some(address.parse().unwrap())).0
    }

    #[test]
    fn failures_are_counted_apart_for_each_network() {
        for (first, second, is_one_count) in [
            ("192.0.2.1", "192.0.2.2", false),
            ("192.0.2.1", "::ffff:192.0.2.1", true),
            ("2001:db8::1", "2001:db8::2", true),
            ("2001:db8::1", "2001:db8:0:1::1", false),
        ] {
            assert_eq!(key_at(first) == key_at(second), is_one_count, "{second}");
        }
    }
}
