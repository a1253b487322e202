//! What an administrator does when someone cannot get in, or the wrong person can: resetting a second
//! factor, linking and unlinking a school account, and freeing a leaver's address.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, post};
use askama::Template;
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::AccountLink;
use super::managed::manage;
use crate::accounts::account::AccountStatus;
use crate::accounts::confirmation::Confirming;
use crate::accounts::links::LinkPurpose;
use crate::accounts::provider::{Provider, identity};
use crate::accounts::{Administrator, api_tokens, second_factor, session};
use crate::base::audit::AuditAction;
use crate::base::db::Db;
use crate::base::db::schema::users;
use crate::base::error::{ApiResult, Cause};
use crate::base::mail::{Mail, Mailer};
use crate::families::roster_adults;

pub fn configure(config: &mut ServiceConfig) {
    config.service(reset_second_factor).service(invite_to_link);
    config.service(unlink_account).service(release_address);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SecondFactorReset {
    /// The address that was told. Null if no email was queued.
    #[schema(required)]
    mailed_to: Option<String>,
}

/// Removes another person's second factor, and ends her sign-ins. It needs a confirmed sign-in.
#[utoipa::path(tag = "users", responses((status = 200, body = SecondFactorReset)))]
#[delete("/api/admin/users/{id}/second-factor")]
async fn reset_second_factor(
    administrator: Administrator,
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
) -> ApiResult<Json<SecondFactorReset>> {
    caller.confirmed().await?;
    manage(&db, administrator, *id, move |conn, account| {
        account.refuse_own(Cause::OwnSignIn)?;
        let is_mailed = second_factor::reset(conn, &mailer, &account.user)?;
        account.audit(conn, AuditAction::SecondFactorReset, "")?;
        let mailed_to = is_mailed.then(|| account.user.email.clone());
        Ok(Json(SecondFactorReset { mailed_to }))
    })
    .await
}

#[derive(Template)]
#[template(path = "mail/link_invitation.txt")]
struct LinkMail<'a> {
    actor: &'a str,
    url: &'a str,
}

/// Makes a link with which another person links her account to the identity provider, in place of
/// any identity that it has. It needs a confirmed sign-in.
#[utoipa::path(tag = "users", responses((status = 200, body = AccountLink)))]
#[post("/api/admin/users/{id}/link-invitation")]
async fn invite_to_link(
    administrator: Administrator,
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
    provider: Data<Option<Provider>>,
    id: Path<Uuid>,
) -> ApiResult<Json<AccountLink>> {
    provider.get_ref().as_ref().ok_or(Cause::NoProvider)?;
    let actor = caller.confirmed().await?.user.name;
    manage(&db, administrator, *id, move |conn, account| {
        account.refuse_own(Cause::OwnSignIn)?;
        let link = account.issue_link(conn, LinkPurpose::Provider)?;
        let body = LinkMail {
            actor: &actor,
            url: &link.url,
        };
        let subject = "Link your Teacher Toolkit account to your school account";
        let mail = Mail::from_template(&account.user.email, subject, &body);
        let mailed_to = mailer.queue(conn, &mail)?.then_some(mail.recipient);
        let action = AuditAction::SingleSignOnChanged;
        account.audit(conn, action, "Made a link invitation")?;
        Ok(Json(AccountLink { link, mailed_to }))
    })
    .await
}

/// Unlinks another person's account from the identity provider, and ends her sign-ins. It needs a
/// confirmed sign-in.
#[utoipa::path(tag = "users", responses((status = 204, description = "Unlinked")))]
#[delete("/api/admin/users/{id}/identity")]
async fn unlink_account(
    administrator: Administrator,
    caller: Confirming,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    caller.confirmed().await?;
    manage(&db, administrator, *id, move |conn, account| {
        account.refuse_own(Cause::OwnSignIn)?;
        identity::unlink(conn, &mailer, &account.user, account.actor)?;
        // Otherwise whoever has this address at the provider would be linked again at once.
        diesel::update(users::table.find(account.user.id))
            .set(users::verified_email.eq(None::<String>))
            .execute(conn)?;
        api_tokens::revoke_all(conn, account.user.id)?;
        Ok(session::end_all(conn, account.user.id)?)
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Frees the address of a deactivated account, for a newcomer whom the school has given it. The old
/// account keeps its records, under an address that ends in `.invalid`.
#[utoipa::path(tag = "users", responses((status = 204, description = "Released")))]
#[post("/api/admin/users/{id}/release-address")]
async fn release_address(
    administrator: Administrator,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    manage(&db, administrator, *id, |conn, account| {
        if account.status != AccountStatus::Deactivated {
            return Err(Cause::DeactivateFirst.into());
        }
        let (id, old) = (account.user.id, &account.user.email);
        if old.ends_with(".invalid") {
            return Ok(());
        }
        let email = format!("{old}.former-{:08x}.invalid", id.0.as_fields().0);
        diesel::update(users::table.find(id))
            .set(users::email.eq(email))
            .execute(conn)?;
        roster_adults::forget_teacher(conn, id)?;
        account.audit(conn, AuditAction::AddressReleased, old)
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}
