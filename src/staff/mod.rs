//! The school's accounts, as administrators manage them.

mod directory;
mod figures;
mod handover;
mod invitations;
mod managed;
mod reset_links;
mod standing;

use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

pub use standing::deactivate_account;

use crate::auth::account::Role;
use crate::links::IssuedLink;

pub fn configure(config: &mut ServiceConfig) {
    figures::configure(config);
    directory::configure(config);
    standing::configure(config);
    reset_links::configure(config);
    handover::configure(config);
    invitations::configure(config);
}

/// A link that an administrator made, for her to pass on.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AccountLink {
    link: IssuedLink,
    /// Null unless mail with the link was queued.
    mailed_to: Option<String>,
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Teacher => "teacher",
        Role::Administrator => "administrator",
        Role::Parent => "parent",
    }
}
