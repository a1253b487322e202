//! The school's accounts, as administrators manage them.

mod directory;
mod figures;
mod handover;
mod invitations;
mod managed;
mod registration;
mod reset_links;
mod role_and_status;
mod sign_in_help;

use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

pub use role_and_status::deactivate_account;

use crate::accounts::links::IssuedLink;

pub fn configure(config: &mut ServiceConfig) {
    registration::configure(config);
    figures::configure(config);
    directory::configure(config);
    role_and_status::configure(config);
    reset_links::configure(config);
    sign_in_help::configure(config);
    handover::configure(config);
    invitations::configure(config);
}

/// A link that an administrator made, for her to pass on.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AccountLink {
    link: IssuedLink,
    /// The address that the link was emailed to. Null if no email was queued.
    mailed_to: Option<String>,
}
