//! What the school requires of sign-ins, and the API tokens of all its staff.

mod rules;
mod tokens;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    rules::configure(config);
    tokens::configure(config);
}
