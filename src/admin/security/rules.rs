//! `/api/admin/sign-in`: requiring single sign-on and a second factor, and testing the provider.

use actix_web::web::{Data, Json};
use actix_web::{HttpRequest, HttpResponse, get, patch, post};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::account::AccountStatus;
use crate::accounts::confirmation::Confirming;
use crate::accounts::policy::{Policy, SecondFactorRule};
use crate::accounts::provider::{Finding, Provider, ProviderKind, identity};
use crate::accounts::role::{Ability, Role};
use crate::accounts::{Administrator, Caller, second_factor, session};
use crate::admin::single_sign_on::callback_address;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::names::sort_key;
use crate::base::db::schema::{identities, installation, second_factors, sessions, users};
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::UserId;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(read_sign_in_rules)
        .service(change_sign_in_rules);
    config.service(test_provider);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SignInRules {
    provider_required: bool,
    second_factor_rule: SecondFactorRule,
    /// Null while the server has no `--oidc-issuer`.
    #[schema(required)]
    provider: Option<ProviderSetup>,
    /// The address to register at the provider. Null while the school has no public address.
    #[schema(required)]
    redirect_address: Option<String>,
    /// The active staff, by name.
    staff: Vec<StaffSignIn>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ProviderSetup {
    kind: ProviderKind,
    issuer: String,
    client_id: String,
    domains: Vec<String>,
}

#[derive(Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StaffSignIn {
    id: UserId,
    name: String,
    email: String,
    role: Role,
    has_second_factor: bool,
    /// The address of her linked account at the provider.
    #[schema(required)]
    linked_email: Option<String>,
}

/// Reads what the school requires, how the provider is set up, and who is ready for each rule.
#[utoipa::path(tag = "security", responses((status = 200, body = SignInRules)))]
#[get("/api/admin/sign-in")]
async fn read_sign_in_rules(
    _: Administrator,
    request: HttpRequest,
    db: Data<Db>,
    provider: Data<Option<Provider>>,
) -> ApiResult<Json<SignInRules>> {
    let redirect_address = callback_address(&request, &db).await?.map(String::from);
    let provider = provider.get_ref().as_ref().map(|it| ProviderSetup {
        kind: it.kind,
        issuer: it.issuer().into(),
        client_id: it.client_id().into(),
        domains: it.domains.clone(),
    });
    db.run(move |conn| {
        let policy = Policy::load(conn)?;
        Ok(Json(SignInRules {
            provider_required: policy.provider_required,
            second_factor_rule: policy.second_factor_rule,
            staff: staff(conn, provider.as_ref().map_or("", |it| &it.issuer))?,
            provider,
            redirect_address,
        }))
    })
    .await
}

fn staff(conn: &mut PgConnection, issuer: &str) -> QueryResult<Vec<StaffSignIn>> {
    let is_hers = identities::user_id.eq(users::id);
    users::table
        .left_join(second_factors::table)
        .left_join(identities::table.on(is_hers.and(identities::issuer.eq(issuer))))
        .filter(users::role.eq_any(Ability::WorkAtSchool.roles()))
        .filter(users::status.eq(AccountStatus::Active))
        .order((sort_key(users::name), users::id))
        .select((
            users::id,
            users::name,
            users::email,
            users::role,
            second_factors::user_id.nullable().is_not_null(),
            identities::email.nullable(),
        ))
        .load(conn)
}

/// A rule that is left out stays as it is.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SignInRulesChange {
    provider_required: Option<bool>,
    second_factor_rule: Option<SecondFactorRule>,
}

/// Changes what the school requires, and ends the sign-ins that do not meet it. It needs a confirmed
/// sign-in that does.
#[utoipa::path(tag = "security", request_body = SignInRulesChange, responses((status = 204, description = "Changed")))]
#[patch("/api/admin/sign-in")]
async fn change_sign_in_rules(
    _: Administrator,
    caller: Confirming,
    db: Data<Db>,
    provider: Data<Option<Provider>>,
    Body(change): Body<SignInRulesChange>,
) -> ApiResult<HttpResponse> {
    if change.provider_required == Some(true) && provider.is_none() {
        return Err(Cause::NoProvider.into());
    }
    let caller = caller.confirmed().await?;
    db.run(move |conn| conn.transaction(|conn| change.save(conn, &caller)))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}

impl SignInRulesChange {
    fn save(&self, conn: &mut PgConnection, caller: &Caller) -> ApiResult<()> {
        let actor = caller.user.id;
        let old = installation::table
            .select(Policy::as_select())
            .for_update()
            .first(conn)?;
        if let Some(rule) = self
            .second_factor_rule
            .filter(|it| *it != old.second_factor_rule)
        {
            if rule != SecondFactorRule::Optional && !second_factor::is_enabled(conn, actor)? {
                return Err(Cause::OwnSecondFactorFirst.into());
            }
            diesel::update(installation::table)
                .set(installation::second_factor_rule.eq(rule))
                .execute(conn)?;
            audit(
                conn,
                actor,
                match rule {
                    SecondFactorRule::Optional => "two-step verification is optional",
                    SecondFactorRule::Administrators => {
                        "two-step verification is required of administrators"
                    }
                    SecondFactorRule::Staff => "two-step verification is required of all staff",
                },
            )?;
        }
        if let Some(required) = self
            .provider_required
            .filter(|it| *it != old.provider_required)
        {
            diesel::update(installation::table)
                .set(installation::provider_required.eq(required))
                .execute(conn)?;
            if required && !came_through_provider(conn, caller)? {
                return Err(Cause::OwnProviderFirst.into());
            }
            audit(
                conn,
                actor,
                match required {
                    true => "single sign-on is required of staff",
                    false => "single sign-on is optional",
                },
            )?;
        }
        session::end_disallowed(conn)?;
        Ok(())
    }
}

/// Whether her sign-in meets the rule, and not only by a link from the server's console.
fn came_through_provider(conn: &mut PgConnection, caller: &Caller) -> QueryResult<bool> {
    let own = sessions::table
        .find(caller.session)
        .select(sessions::vouched_at);
    let vouched_at: Option<DateTime<Utc>> = own.first(conn)?;
    let last_visit = identity::last_used_at(conn, caller.user.id)?;
    Ok(last_visit >= vouched_at && session::user_of(conn, caller.session)?.is_some())
}

fn audit(conn: &mut PgConnection, actor: UserId, detail: &str) -> QueryResult<()> {
    let event = Event {
        detail: detail.into(),
        ..Event::new(AuditAction::SettingsChanged, actor)
    };
    event.record(conn)
}

/// Tests the identity provider's setup, and names what is wrong. It signs nobody in.
#[utoipa::path(tag = "security", responses((status = 200, body = Vec<Finding>)))]
#[post("/api/admin/sign-in/test")]
async fn test_provider(
    _: Administrator,
    request: HttpRequest,
    db: Data<Db>,
    provider: Data<Option<Provider>>,
) -> ApiResult<Json<Vec<Finding>>> {
    let provider = provider.get_ref().as_ref().ok_or(Cause::NoProvider)?;
    let Some(callback) = callback_address(&request, &db).await? else {
        let detail = "The school has no public address. Set it under School Settings.";
        return Ok(Json(vec![Finding::failed("Redirect address", detail)]));
    };
    let mut findings = provider.diagnose(callback).await?;
    let staff = db.run(|conn| Ok(staff(conn, "")?)).await?;
    if !staff.iter().any(|it| provider.has_domain_of(&it.email)) {
        let domains = provider.domains.join(" or ");
        let detail =
            format!("Nobody on the staff has an address at {domains}. Check --oidc-domains.");
        findings.push(Finding::unknown("Domains", detail));
    }
    Ok(Json(findings))
}
