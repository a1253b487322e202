//! Contacts without an account who have unsubscribed. An address is known only by its hash.

use diesel::dsl::{exists, select};
use diesel::prelude::*;

use crate::accounts::links::hash;
use crate::base::db::schema::unsubscribed_addresses::dsl::{digest, unsubscribed_addresses};

pub fn digest_of(email: &str) -> String {
    hex::encode(hash(email))
}

pub fn has_unsubscribed(conn: &mut PgConnection, email: &str) -> QueryResult<bool> {
    select(exists(unsubscribed_addresses.find(digest_of(email)))).get_result(conn)
}

pub fn all_unsubscribed(conn: &mut PgConnection) -> QueryResult<Vec<String>> {
    unsubscribed_addresses.select(digest).load(conn)
}

pub fn unsubscribe(conn: &mut PgConnection, hashed: &str) -> QueryResult<usize> {
    diesel::insert_into(unsubscribed_addresses)
        .values(digest.eq(hashed))
        .on_conflict_do_nothing()
        .execute(conn)
}
