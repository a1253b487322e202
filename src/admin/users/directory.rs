//! `/api/admin/users`: every account, searched, filtered and paged.

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use diesel::dsl::{exists, sql};
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::sql_types::BigInt;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::Administrator;
use crate::accounts::account::AccountStatus;
use crate::accounts::role::Role;
use crate::base::db::Db;
use crate::base::db::names::{folded, sort_key};
use crate::base::db::schema::{identities, second_factors, users};
use crate::base::error::ApiResult;
use crate::base::http::paging::{ListQuery, PAGE_SIZE, Paged};
use crate::base::ids::UserId;

pub fn configure(config: &mut ServiceConfig) {
    config.service(list_accounts);
}

#[derive(Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedAccount {
    id: UserId,
    name: String,
    email: String,
    role: Role,
    status: AccountStatus,
    administrator_requested: bool,
    class_count: i64,
    has_second_factor: bool,
    /// The address of the linked account at the identity provider.
    #[schema(required)]
    linked_email: Option<String>,
}

const CLASS_COUNT: &str = "(
    SELECT count(*) FROM space_members JOIN classes ON classes.id = space_members.space_id
    WHERE space_members.user_id = users.id AND is_real(classes)
)";

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum StatusFilter {
    Active,
    /// Waiting for approval, or to be made an administrator.
    Waiting,
    Deactivated,
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct AccountFilter {
    role: Option<Role>,
    #[param(inline)]
    status: Option<StatusFilter>,
}

impl AccountFilter {
    fn accounts(&self, list: &ListQuery) -> users::BoxedQuery<'static, Pg> {
        let by_name = folded(users::name).like(folded(list.pattern()));
        let mut accounts = users::table
            .filter(by_name.or(folded(users::email).like(folded(list.pattern()))))
            .into_boxed();
        if let Some(role) = self.role {
            accounts = accounts.filter(users::role.eq(role));
        }
        let is = |status: AccountStatus| users::status.eq(status);
        match self.status {
            None => accounts,
            Some(StatusFilter::Active) => accounts.filter(is(AccountStatus::Active)),
            Some(StatusFilter::Deactivated) => accounts.filter(is(AccountStatus::Deactivated)),
            Some(StatusFilter::Waiting) => {
                accounts.filter(is(AccountStatus::Pending).or(users::administrator_requested))
            }
        }
    }

    fn page(&self, conn: &mut PgConnection, list: &ListQuery) -> ApiResult<Paged<ListedAccount>> {
        let identity = identities::table.filter(identities::user_id.eq(users::id));
        let items = self
            .accounts(list)
            .select((
                users::id,
                users::name,
                users::email,
                users::role,
                users::status,
                users::administrator_requested,
                sql::<BigInt>(CLASS_COUNT),
                exists(second_factors::table.filter(second_factors::user_id.eq(users::id))),
                identity.select(identities::email).single_value(),
            ))
            .order((sort_key(users::name), users::id))
            .offset(list.offset())
            .limit(PAGE_SIZE)
            .load(conn)?;
        Ok(list.answer(items, self.accounts(list).count().get_result(conn)?))
    }
}

/// Lists a page of accounts by name. The search looks at names and emails.
#[utoipa::path(tag = "users", params(ListQuery, AccountFilter), responses((status = 200, body = Paged<ListedAccount>)))]
#[get("/api/admin/users")]
async fn list_accounts(
    _: Administrator,
    db: Data<Db>,
    list: Query<ListQuery>,
    filter: Query<AccountFilter>,
) -> ApiResult<Json<Paged<ListedAccount>>> {
    db.run(move |conn| filter.page(conn, &list)).await.map(Json)
}
