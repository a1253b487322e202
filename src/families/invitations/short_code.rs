//! Finding an invitation by its link's token or by its short code. A code is short enough to type,
//! so guesses at codes are limited.

use std::net::IpAddr;

use diesel::prelude::*;
use uuid::Uuid;

use crate::accounts::attempts::Attempt;
use crate::accounts::links::{code_hash, hash};
use crate::base::db::schema::links;
use crate::base::error::{ApiResult, Cause};

/// Wrong codes in 15 minutes. A back-to-school night shares one network address.
const FROM_ONE_NETWORK: i32 = 30;
/// With 4,000 invitations open for their 30 days, this leaves a guesser a chance of 3 in 100,000.
/// Links and QR codes still work once it is reached.
const FROM_ALL: i32 = 3000;

/// The link's id. Do not call this in a transaction, whose rollback would forget a wrong guess.
pub fn link_for(conn: &mut PgConnection, typed: &str, address: Option<IpAddr>) -> ApiResult<Uuid> {
    let Some(code) = code_hash(typed) else {
        let with_token = links::table.filter(links::secret_hash.eq(hash(typed)));
        let id = with_token.select(links::id).first(conn).optional()?;
        return Ok(id.ok_or(Cause::LinkSpent)?);
    };
    let (own, all) = (
        Attempt::at("invitation code", "", address),
        Attempt::at("any invitation code", "", None),
    );
    own.count_up_to(conn, FROM_ONE_NETWORK)?;
    all.count_up_to(conn, FROM_ALL)?;
    let with_code = links::table.filter(links::code_hash.eq(code));
    let id = with_code
        .select(links::id)
        .first(conn)
        .optional()?
        .ok_or(Cause::LinkSpent)?;
    own.take_back(conn)?;
    all.take_back(conn)?;
    Ok(id)
}
