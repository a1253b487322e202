//! `/api/auth/delete-account`.

use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use utoipa_actix_web::service_config::ServiceConfig;

use super::erase::erase;
use crate::accounts::confirmation::{Confirming, TypedPassword};
use crate::accounts::cookies;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::billing::{Stripe, departures};
use crate::files::Uploads;

pub fn configure(config: &mut ServiceConfig) {
    config.service(delete_account);
}

/// Deletes the caller's account, and the records and files that nobody else has.
#[utoipa::path(tag = "account_deletion", request_body = TypedPassword, responses((status = 204, description = "Deleted")))]
#[post("/api/auth/delete-account")]
async fn delete_account(
    caller: Confirming,
    db: Data<Db>,
    uploads: Data<Uploads>,
    stripe: Data<Option<Stripe>>,
    Body(typed): Body<TypedPassword>,
) -> ApiResult<HttpResponse> {
    let user = caller.confirmed_by(typed.current_password).await?.user;
    let erasing = db.run_in_turn(move |conn| erase(conn, &uploads, user.id));
    departures::delete_unless_charged(&db, stripe.get_ref().as_ref(), user.id, erasing).await?;
    let mut response = HttpResponse::NoContent();
    cookies::clear(&mut response);
    Ok(response.finish())
}
