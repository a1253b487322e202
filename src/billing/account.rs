//! What is remembered about a subscriber from one plan to the next.

use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;

use super::stripe::Stripe;
use super::subscription::Subscription;
use crate::db::Db;
use crate::db::schema::billing_accounts::{self, busy_until};
use crate::error::{ApiError, ApiResult};
use crate::ids::UserId;

/// Longer than all the calls to Stripe of one change. A turn runs out only if its server died.
const LONGEST_TURN: TimeDelta = TimeDelta::minutes(2);

#[derive(Clone, Queryable, Selectable, AsChangeset, Identifiable)]
#[diesel(primary_key(user_id))]
pub struct BillingAccount {
    pub user_id: UserId,
    pub trial_used: bool,
    pub stripe_customer: Option<String>,
    pub stripe_checkout: Option<String>,
}

impl BillingAccount {
    pub fn find(conn: &mut PgConnection, user: UserId) -> QueryResult<Option<Self>> {
        let row = billing_accounts::table.find(user).select(Self::as_select());
        row.first(conn).optional()
    }

    /// Runs `work` while nobody else changes this user's plan. The turn is a mark on her row and
    /// not a lock, so no connection is held while Stripe answers.
    pub async fn in_turn<T>(
        db: &Db,
        user: UserId,
        work: impl AsyncFnOnce(Self) -> ApiResult<T>,
    ) -> ApiResult<T> {
        let taking = db.run_in_turn(move |conn| Self::take_turn(conn, user));
        let outcome = work(taking.await?).await;
        let release = diesel::update(billing_accounts::table.find(user))
            .set(busy_until.eq(None::<DateTime<Utc>>));
        db.run(move |conn| Ok(release.execute(conn)?)).await?;
        outcome
    }

    fn take_turn(conn: &mut PgConnection, user: UserId) -> ApiResult<Self> {
        diesel::insert_into(billing_accounts::table)
            .values(billing_accounts::user_id.eq(user))
            .on_conflict_do_nothing()
            .execute(conn)?;
        let taken = diesel::update(billing_accounts::table.find(user))
            .filter(busy_until.is_null().or(busy_until.lt(Utc::now())))
            .set(busy_until.eq(Utc::now() + LONGEST_TURN))
            .returning(Self::as_returning())
            .get_result(conn);
        taken.optional()?.ok_or(ApiError::Locked)
    }

    pub fn save(&self, conn: &mut PgConnection) -> QueryResult<()> {
        diesel::update(self).set(self).execute(conn).map(drop)
    }

    pub async fn current_plan(&self, db: &Db) -> ApiResult<Option<Subscription>> {
        let user = self.user_id;
        db.run(move |conn| Ok(Subscription::current(conn, user)?))
            .await
    }

    /// Copies what Stripe says now. Within a turn, an older answer cannot overwrite a newer one.
    pub async fn follow_stripe(&self, db: &Db, stripe: &Stripe) -> ApiResult<()> {
        let Some(customer) = &self.stripe_customer else {
            return Ok(());
        };
        let Some(paid) = stripe.subscription_of(customer).await? else {
            return Ok(());
        };
        let user = self.user_id;
        db.run(move |conn| {
            let is_superseded = |stored: Subscription| {
                !stored.is_at_stripe() && paid.has_ended() && stored.ends_at > paid.ends_at
            };
            if !Subscription::latest(conn, user)?.is_some_and(is_superseded) {
                paid.save(conn, user)?;
            }
            Ok(())
        })
        .await
    }
}
