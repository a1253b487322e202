//! Which account a verified member of the school signs in to, and whether she gets a new one.

use chrono::Utc;
use diesel::prelude::*;
use uuid::Uuid;

use crate::accounts::account::{self, AccountStatus, User};
use crate::accounts::gate::{Entrant, Proof};
use crate::accounts::links::{Link, LinkPurpose};
use crate::accounts::provider::{Identity, Provider, identity};
use crate::accounts::recovery;
use crate::accounts::role::Role;
use crate::base::db::schema::{links, users};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::UserId;
use crate::base::installation::School;
use crate::base::mail::Mailer;
use crate::families::invitations::invitation::Invitation;

pub const INVITATIONS: [LinkPurpose; 2] = [LinkPurpose::Staff, LinkPurpose::Provider];

pub struct Arrival {
    user: UserId,
    identity: Identity,
    owes_password: bool,
    pub used_invitation: bool,
}

impl Arrival {
    fn at(user: UserId, identity: &Identity) -> Self {
        Self {
            user,
            identity: identity.clone(),
            owes_password: false,
            used_invitation: false,
        }
    }

    pub fn into_entrant(self, remember: bool) -> Entrant {
        Entrant {
            owes_password: self.owes_password,
            ..Entrant::new(self.user, Proof::Provider(self.identity), remember)
        }
    }
}

/// Finds or makes her account. An existing account is not linked here, but by the gate, once she has
/// given its second factor. A staff invitation is used only for a new account: the owner of an
/// existing one accepts it on its page.
pub fn place(
    conn: &mut PgConnection,
    mailer: &Mailer,
    provider: &Provider,
    identity: &Identity,
    invitation: Option<Uuid>,
) -> ApiResult<Arrival> {
    let link = invitation.map(|id| Link::open(conn, id, &INVITATIONS));
    let link = link.transpose()?;
    let linked = identity.account(conn)?;
    if let Some(link) = &link
        && let Some(invited) = link.user_id
    {
        if linked.is_some_and(|it| it != invited) {
            return Err(Cause::IdentityTaken.into());
        }
        link.spend(conn)?;
        return Ok(Arrival {
            used_invitation: true,
            ..Arrival::at(invited, identity)
        });
    }
    // The provider has just said who she is. If the invitation names another of its members, she is
    // not that person.
    let invited = link.as_ref().and_then(|it| it.email.as_deref());
    if invited.is_some_and(|it| provider.has_domain_of(it) && it != identity.email)
        && linked.is_none()
    {
        return Err(Cause::InvitationForOtherIdentity.into());
    }
    if let Some(user) = linked {
        return Ok(Arrival::at(user, identity));
    }
    match account::find(conn, &identity.email)? {
        Some((user, _)) => by_address(conn, identity, &user),
        None => as_newcomer(conn, mailer, identity, link),
    }
}

/// Anyone may have registered with an address that nobody verified, and wait for its owner to come.
fn by_address(conn: &mut PgConnection, identity: &Identity, user: &User) -> ApiResult<Arrival> {
    let status = users::table.find(user.id).select(users::status);
    if status.first::<AccountStatus>(conn)? == AccountStatus::Deactivated {
        return Err(Cause::AddressOfLeaver.into());
    }
    if identity::email_of(conn, &identity.issuer, user.id)?.is_some() {
        return Err(Cause::OtherIdentityLinked.into());
    }
    let verified: Option<String> = users::table
        .find(user.id)
        .select(users::verified_email)
        .first(conn)?;
    Ok(Arrival {
        owes_password: verified.as_ref() != Some(&user.email),
        ..Arrival::at(user.id, identity)
    })
}

fn as_newcomer(
    conn: &mut PgConnection,
    mailer: &Mailer,
    identity: &Identity,
    brought: Option<Link>,
) -> ApiResult<Arrival> {
    let invitation = match brought {
        Some(link) => Some(Invitation::of(conn, link)?),
        None => invitation_to(conn, &identity.email)?,
    };
    let role = invitation.as_ref().map_or(Role::Teacher, Invitation::role);
    let mut user = User::new(&identity.name, &identity.email, role);
    let school = School::load(conn)?;
    if invitation.is_none() {
        school.admit(&user)?;
    }
    user.school = school.school_name;
    account::create(conn, &user, None)?;
    recovery::confirm_address(conn, user.id, &user.email)?;
    identity.store(conn, user.id)?;
    if let Some(invitation) = &invitation {
        invitation.welcome(conn, mailer, &user)?;
    }
    Ok(Arrival {
        used_invitation: invitation.is_some(),
        ..Arrival::at(user.id, identity)
    })
}

/// A usable staff invitation to this address. The provider has verified it, so she needs no link.
fn invitation_to(conn: &mut PgConnection, email: &str) -> ApiResult<Option<Invitation>> {
    let open: Vec<Link> = links::table
        .filter(links::purpose.eq(LinkPurpose::Staff))
        .filter(links::email.eq(email))
        .filter(links::used_at.is_null())
        .filter(links::expires_at.gt(Utc::now()))
        // One that an administrator typed comes before the roster's, since she chose its role.
        .order((links::person_id.is_not_null(), links::created_at.desc()))
        .select(Link::as_select())
        .for_update()
        .load(conn)?;
    for link in open {
        match Invitation::of(conn, link) {
            Err(ApiError::Refused(Cause::InvitationLapsed)) => {}
            other => return other.map(Some),
        }
    }
    Ok(None)
}
