//! Sends a teacher to Stripe's own pages, to pay or to change what she pays.

use actix_web::post;
use actix_web::web::{Data, Json};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::account::BillingAccount;
use super::catalog::Tier;
use super::routes::PlanChoice;
use super::stripe::{Order, Stripe};
use super::subscription::{Subscription, SubscriptionSource};
use crate::auth::Teacher;
use crate::db::Db;
use crate::db::schema::users;
use crate::error::{ApiError, ApiResult};
use crate::links;
use crate::web::body::Body;

pub fn configure(config: &mut ServiceConfig) {
    config.service(begin_checkout).service(open_portal);
}

#[derive(Serialize, ToSchema)]
struct PaymentPage {
    url: String,
}

/// Gives the address of a Checkout page for a plan.
#[utoipa::path(tag = "subscription", request_body = PlanChoice, responses((status = 200, body = PaymentPage)))]
#[post("/api/subscription/checkout")]
async fn begin_checkout(
    teacher: Teacher,
    db: Data<Db>,
    stripe: Data<Option<Stripe>>,
    Body(PlanChoice { tier }): Body<PlanChoice>,
) -> ApiResult<Json<PaymentPage>> {
    let stripe = stripe.get_ref().as_ref().ok_or_else(Stripe::missing)?;
    let url = BillingAccount::in_turn(&db, teacher.id, async |mut account| {
        register_customer(&db, stripe, &mut account).await?;
        checkout(&db, stripe, account, tier).await
    })
    .await?;
    Ok(Json(PaymentPage { url }))
}

/// Gives the address of the customer portal, where cards, invoices and paid plans are changed.
#[utoipa::path(tag = "subscription", responses((status = 200, body = PaymentPage)))]
#[post("/api/subscription/portal")]
async fn open_portal(
    teacher: Teacher,
    db: Data<Db>,
    stripe: Data<Option<Stripe>>,
) -> ApiResult<Json<PaymentPage>> {
    let stripe = stripe.get_ref().as_ref().ok_or_else(Stripe::missing)?;
    let finding = db.run(move |conn| Ok(BillingAccount::find(conn, teacher.id)?));
    let customer = finding.await?.and_then(|it| it.stripe_customer);
    let customer = customer.ok_or_else(never_paid)?;
    let url = stripe.portal(&customer, &db.run(site).await?).await?;
    Ok(Json(PaymentPage { url }))
}

async fn register_customer(
    db: &Db,
    stripe: &Stripe,
    account: &mut BillingAccount,
) -> ApiResult<()> {
    if account.stripe_customer.is_some() {
        return account.follow_stripe(db, stripe).await;
    }
    let address = users::table.find(account.user_id).select(users::email);
    let email: String = db.run(move |conn| Ok(address.first(conn)?)).await?;
    account.stripe_customer = Some(stripe.add_customer(account.user_id, &email).await?);
    let registered = account.clone();
    db.run(move |conn| Ok(registered.save(conn)?)).await
}

async fn checkout(
    db: &Db,
    stripe: &Stripe,
    mut account: BillingAccount,
    tier: Tier,
) -> ApiResult<String> {
    let current = account.current_plan(db).await?;
    if current.as_ref().is_some_and(Subscription::is_at_stripe) {
        let reason = "You already have a paid plan. Change it under Manage Subscription.";
        return Err(ApiError::Conflict(reason.into()));
    }
    // A page left open in another tab could otherwise be paid as well.
    if let Some(earlier) = &account.stripe_checkout {
        stripe.expire_checkout(earlier).await?;
    }
    let trial = current.filter(|plan| plan.source == SubscriptionSource::Trial);
    let order = Order {
        customer: account.stripe_customer.as_deref().ok_or_else(never_paid)?,
        tier,
        free_until: trial.map(|trial| trial.current_period_end),
        site: &db.run(site).await?,
    };
    let page = stripe.checkout(&order).await?;
    account.stripe_checkout = Some(page.id);
    db.run(move |conn| Ok(account.save(conn)?)).await?;
    Ok(page.url)
}

fn site(conn: &mut PgConnection) -> ApiResult<String> {
    let unset = "Payments need this site's public address. Tell your administrator.";
    links::public_url(conn)?.ok_or_else(|| ApiError::Conflict(unset.into()))
}

fn never_paid() -> ApiError {
    ApiError::Conflict("You have not paid for a plan yet.".into())
}
