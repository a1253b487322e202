//! Inviting guardians, and accepting any invitation. `docs/families.md` gives the rules.

mod accept_routes;
mod family;
pub mod invitation;
pub mod issue;
mod issue_routes;
mod short_code;
mod siblings;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    accept_routes::configure(config);
    issue_routes::configure(config);
    family::configure(config);
}
