//! Inviting guardians, and accepting any invitation. `docs/families.md` gives the rules.

mod accept_routes;
pub mod invitation;
pub mod issue;
mod issue_routes;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    accept_routes::configure(config);
    issue_routes::configure(config);
}
