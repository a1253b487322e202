//! The few calls to Stripe's API that subscriptions need.

mod client;
mod objects;
mod signature;
pub mod webhook;

use chrono::{DateTime, TimeDelta, Utc};
use serde::de::IgnoredAny;

use super::catalog::Tier;
use super::subscription::Subscription;
use crate::config::StripeOptions;
use crate::error::{ApiError, ApiResult};
use crate::ids::UserId;
use client::Client;
use objects::{Checkout, Created, List, Page, StripeSubscription};

/// Checkout refuses a trial that ends in less than 48 hours.
const SHORTEST_TRIAL: TimeDelta = TimeDelta::hours(49);

pub struct Stripe {
    client: Client,
    webhook_secret: String,
    basic_price: String,
    professional_price: String,
}

pub struct Order<'a> {
    pub customer: &'a str,
    pub tier: Tier,
    /// The end of her trial, before which nothing is charged.
    pub free_until: Option<DateTime<Utc>>,
    /// The school's public address.
    pub site: &'a str,
}

impl Stripe {
    /// Gives `None` when no option is set. It connects to nothing.
    pub fn from_options(options: &StripeOptions) -> anyhow::Result<Option<Self>> {
        let given = [
            ("secret-key", &options.stripe_secret_key),
            ("webhook-secret", &options.stripe_webhook_secret),
            ("basic-price", &options.stripe_basic_price),
            ("professional-price", &options.stripe_professional_price),
        ]
        .map(|(name, value)| (name, value.clone().unwrap_or_default()));
        if given.iter().all(|(_, value)| value.is_empty()) {
            return Ok(None);
        }
        if let Some((name, _)) = given.iter().find(|(_, value)| value.is_empty()) {
            anyhow::bail!("--stripe-{name} is needed with the other Stripe options");
        }
        let [key, webhook_secret, basic_price, professional_price] = given.map(|(_, value)| value);
        Ok(Some(Self {
            client: Client::new(&options.stripe_api_url, &key),
            webhook_secret,
            basic_price,
            professional_price,
        }))
    }

    pub fn missing() -> ApiError {
        let reason = "This site takes no payments. Contact your administrator for a plan.";
        ApiError::Conflict(reason.into())
    }

    pub async fn add_customer(&self, user: UserId, email: &str) -> ApiResult<String> {
        let user = user.0.to_string();
        let form = [("email", email), ("metadata[teacher_toolkit_user]", &user)];
        Ok(self
            .client
            .post::<Created>("/v1/customers", &form)
            .await?
            .id)
    }

    pub async fn checkout(&self, order: &Order<'_>) -> ApiResult<Page> {
        let price = match order.tier {
            Tier::Basic => &self.basic_price,
            Tier::Professional => &self.professional_price,
        };
        let success = format!("{}/subscription/success", order.site);
        let cancel = format!("{}/subscription", order.site);
        let mut form = vec![
            ("mode", "subscription"),
            ("customer", order.customer),
            ("line_items[0][price]", price),
            ("line_items[0][quantity]", "1"),
            ("success_url", &success),
            ("cancel_url", &cancel),
        ];
        let first_charge = order
            .free_until
            .map(|end| end.max(Utc::now() + SHORTEST_TRIAL));
        let first_charge = first_charge.map(|time| time.timestamp().to_string());
        form.extend(
            first_charge
                .as_deref()
                .map(|time| ("subscription_data[trial_end]", time)),
        );
        self.client.post("/v1/checkout/sessions", &form).await
    }

    pub async fn expire_checkout(&self, id: &str) -> ApiResult<()> {
        let path = format!("/v1/checkout/sessions/{id}");
        if self.client.get::<Checkout>(&path).await?.status == "open" {
            self.client
                .post::<IgnoredAny>(&format!("{path}/expire"), &[])
                .await?;
        }
        Ok(())
    }

    pub async fn portal(&self, customer: &str, site: &str) -> ApiResult<String> {
        let back = format!("{site}/subscription/manage");
        let form = [("customer", customer), ("return_url", &back)];
        Ok(self
            .client
            .post::<Page>("/v1/billing_portal/sessions", &form)
            .await?
            .url)
    }

    /// Of her subscriptions to our prices, the one that gives her most.
    pub async fn subscription_of(&self, customer: &str) -> ApiResult<Option<Subscription>> {
        let path = format!("/v1/subscriptions?customer={customer}&status=all&limit=100");
        let listed: List<StripeSubscription> = self.client.get(&path).await?;
        let ours = listed
            .data
            .iter()
            .filter_map(|it| it.as_plan(|price| self.tier_of(price)));
        Ok(ours.max_by_key(|plan| (!plan.has_ended(), !plan.is_owing(), plan.current_period_end)))
    }

    pub async fn cancel_at_period_end(&self, id: &str) -> ApiResult<()> {
        self.update(id, ("cancel_at_period_end", "true")).await
    }

    /// The portal can schedule the end in either of two ways, and each is undone by its own field.
    pub async fn renew(&self, id: &str) -> ApiResult<()> {
        let now: StripeSubscription = self.client.get(&format!("/v1/subscriptions/{id}")).await?;
        if now.cancel_at_period_end {
            return self.update(id, ("cancel_at_period_end", "false")).await;
        }
        self.update(id, ("cancel_at", "")).await
    }

    pub async fn end_now(&self, id: &str) -> ApiResult<()> {
        self.client.delete(&format!("/v1/subscriptions/{id}")).await
    }

    async fn update(&self, id: &str, field: (&str, &str)) -> ApiResult<()> {
        let path = format!("/v1/subscriptions/{id}");
        self.client
            .post::<IgnoredAny>(&path, &[field])
            .await
            .map(drop)
    }

    fn tier_of(&self, price: &str) -> Option<Tier> {
        if price == self.professional_price {
            return Some(Tier::Professional);
        }
        (price == self.basic_price).then_some(Tier::Basic)
    }
}
