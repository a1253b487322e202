//! Getting into an account by a link: a forgotten password, or an address to confirm.

pub mod address;
mod reset;
mod sign_in_status;
mod verify;

use diesel::prelude::*;
use utoipa_actix_web::service_config::ServiceConfig;

pub use sign_in_status::{confirm_address, is_active, require_active};
pub use verify::{AwaitingAccess, hold_until_verified};

use crate::accounts::account::User;
use crate::accounts::links::{IssuedLink, Link, LinkPurpose};
use crate::base::db::schema::users;
use crate::base::error::{ApiResult, Cause};

pub fn configure(config: &mut ServiceConfig) {
    config.service(reset::ask_for_reset_link);
    config.service(reset::reset_password);
    config.service(verify::verify_email);
    config.service(address::cancel_address_change);
}

/// Makes a link for a mail to the user's own address.
fn link_for(conn: &mut PgConnection, user: &User, purpose: LinkPurpose) -> QueryResult<IssuedLink> {
    let mut link = Link::new(purpose, None);
    link.user_id = Some(user.id);
    link.email = Some(user.email.clone());
    link.language = Some(user.reads());
    link.issue(conn)
}

/// Finds a usable link and its account. A link mailed to the account's former address is refused.
fn open_link(
    conn: &mut PgConnection,
    secret: &str,
    purpose: LinkPurpose,
) -> ApiResult<(Link, User)> {
    let link = Link::find(conn, secret, &[purpose])?;
    let user: User = users::table
        .filter(users::id.nullable().eq(link.user_id))
        .select(User::as_select())
        .first(conn)?;
    if !link.suits_addresses(&user.email, user.pending_email.as_deref()) {
        return Err(Cause::LinkForOtherAddress.into());
    }
    Ok((link, user))
}
