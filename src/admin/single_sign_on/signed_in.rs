//! What the provider's answer does for someone who is signed in already.

use chrono::Utc;
use diesel::prelude::*;

use crate::accounts::account::User;
use crate::accounts::provider::Identity;
use crate::accounts::{confirmation, recovery, session};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::SessionId;
use crate::base::mail::Mailer;

fn user_of(conn: &mut PgConnection, session: SessionId) -> ApiResult<User> {
    session::user_of(conn, session)?.ok_or(ApiError::SignedOut)
}

pub fn link(
    conn: &mut PgConnection,
    mailer: &Mailer,
    session: SessionId,
    identity: &Identity,
) -> ApiResult<()> {
    conn.transaction(|conn| {
        let user = user_of(conn, session)?;
        session::vouch_for(conn, session)?;
        identity.link(conn, mailer, &user)?;
        if identity.email == user.email {
            recovery::confirm_address(conn, user.id, &user.email)?;
        }
        Ok(())
    })
}

pub fn confirm(conn: &mut PgConnection, session: SessionId, identity: &Identity) -> ApiResult<()> {
    let user = user_of(conn, session)?;
    if identity.account(conn)? != Some(user.id) {
        return Err(Cause::NotYourIdentity.into());
    }
    if Utc::now() - identity.authenticated_at > confirmation::LASTS {
        return Err(Cause::ProviderDidNotAsk.into());
    }
    session::vouch_for(conn, session)?;
    identity.store(conn, user.id)?;
    confirmation::note(conn, session)?;
    Ok(())
}
