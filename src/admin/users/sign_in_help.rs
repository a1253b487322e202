//! Letting someone back in who has lost her second factor, or whose school account cannot be
//! matched to her account here. Either act opens her account, so she is always told.

use actix_web::web::{Data, Json, Path};
use actix_web::{delete, post};
use askama::Template;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::AccountLink;
use super::managed::manage;
use crate::accounts::confirmation::Confirming;
use crate::accounts::links::LinkPurpose;
use crate::accounts::provider::Provider;
use crate::accounts::{Administrator, second_factor};
use crate::base::audit::AuditAction;
use crate::base::db::Db;
use crate::base::error::{ApiResult, Cause};
use crate::base::mail::{Mail, Mailer};

pub fn configure(config: &mut ServiceConfig) {
    config.service(reset_second_factor).service(invite_to_link);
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
