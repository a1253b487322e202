//! `/api/invitations`: reading an invitation, and accepting it with a new or an existing account.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, post};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::invitation::Invitation;
use super::short_code;
use crate::accounts::account::{self, Applicant};
use crate::accounts::password::Passwords;
use crate::accounts::policy::Policy;
use crate::accounts::role::Role;
use crate::accounts::{Browser, Caller, SignedIn};
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::base::installation::School;
use crate::base::language::Language;
use crate::base::mail::Mailer;
use crate::families::guardians::link::Child;

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_invitation).service(accept_invitation);
    config.service(register_by_invitation);
}

#[derive(Deserialize, ToSchema)]
struct InvitationToken {
    /// The link's token, or the invitation's short code.
    token: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct InvitationOffer {
    invited_by: String,
    school_name: String,
    role: Role,
    /// Null in an invitation to the staff.
    child_first_name: Option<String>,
    /// All the children whom it names. The school's invitation for a family can name several.
    child_first_names: Vec<String>,
    /// The language on the child's record.
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Language>,
}

async fn link_for(db: &Db, browser: &Browser, typed: String) -> ApiResult<Uuid> {
    let address = browser.address;
    db.run(move |conn| short_code::link_for(conn, &typed, address))
        .await
}

/// Reads what an invitation offers, without using it up.
#[utoipa::path(tag = "invitations", security(), request_body = InvitationToken, responses((status = 200, body = InvitationOffer)))]
#[post("/api/invitations/read")]
async fn read_invitation(
    browser: Browser,
    db: Data<Db>,
    Body(request): Body<InvitationToken>,
) -> ApiResult<Json<InvitationOffer>> {
    let link = link_for(&db, &browser, request.token).await?;
    db.run(move |conn| {
        let invitation = Invitation::open(conn, link)?;
        Ok(Json(InvitationOffer {
            school_name: School::load(conn)?.school_name,
            role: invitation.role(),
            child_first_name: invitation.child.as_ref().map(Child::first_name),
            child_first_names: invitation.first_names(conn)?,
            language: invitation.language(),
            invited_by: invitation.maker.name,
        }))
    })
    .await
}

/// Accepts an invitation, which gives the caller's account the child or the role. It never lowers a
/// role.
#[utoipa::path(tag = "invitations", request_body = InvitationToken, responses((status = 204, description = "Accepted")))]
#[post("/api/invitations/accept")]
async fn accept_invitation(
    caller: Caller,
    browser: Browser,
    db: Data<Db>,
    mailer: Data<Mailer>,
    Body(request): Body<InvitationToken>,
) -> ApiResult<HttpResponse> {
    let link = link_for(&db, &browser, request.token).await?;
    let accept = move |conn: &mut PgConnection| {
        Invitation::open(conn, link)?.accept(conn, &mailer, caller.user.id)
    };
    db.run_in_turn(move |conn| conn.transaction(&accept))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

#[derive(Deserialize, ToSchema)]
struct InvitedApplicant {
    token: String,
    name: String,
    email: String,
    password: String,
    /// The invitation's if left out.
    language: Option<Language>,
}

/// Makes an account from an invitation and signs it in. This works even when registration is
/// closed.
#[utoipa::path(tag = "invitations", security(), request_body = InvitedApplicant, responses((status = 200, body = SignedIn)))]
#[post("/api/invitations/register")]
async fn register_by_invitation(
    browser: Browser,
    db: Data<Db>,
    mailer: Data<Mailer>,
    passwords: Data<Passwords>,
    Body(request): Body<InvitedApplicant>,
) -> ApiResult<HttpResponse> {
    let applicant = Applicant {
        name: request.name,
        email: request.email,
        password: request.password,
    };
    applicant.check(&mut Checks::default()).finish()?;
    let hash = passwords.hash(applicant.password.clone()).await?;
    let link = link_for(&db, &browser, request.token).await?;
    let register = move |conn: &mut PgConnection| {
        let invitation = Invitation::open(conn, link)?;
        Policy::load(conn)?.allow_password(invitation.role())?;
        let mut user = applicant.clone().into_user(invitation.role());
        user.language = request.language.or(invitation.language());
        user.school = School::load(conn)?.school_name;
        account::create(conn, &user, Some(&hash))?;
        invitation.welcome(conn, &mailer, &user)?;
        Ok(user)
    };
    let user = db
        .run_in_turn(move |conn| conn.transaction(&register))
        .await?;
    browser.sign_in_by_password(&db, user.id, false).await
}
