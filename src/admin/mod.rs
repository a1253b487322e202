//! What administrators do.

pub mod attendance;
pub mod audit_log;
pub mod help_desk;
pub mod mail;
pub mod registrar;
pub mod report_cards;
pub mod reports;
pub mod rollover;
pub mod roster_invitations;
pub mod school;
pub mod security;
pub mod single_sign_on;
pub mod users;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    school::configure(config);
    users::configure(config);
    security::configure(config);
    single_sign_on::configure(config);
    roster_invitations::configure(config);
    registrar::configure(config);
    attendance::configure(config);
    report_cards::configure(config);
    rollover::configure(config);
    reports::configure(config);
    help_desk::configure(config);
    mail::configure(config);
    audit_log::configure(config);
}
