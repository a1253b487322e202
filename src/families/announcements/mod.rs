//! Announcements to many families at once. `docs/reaching-families.md` gives the rules.

mod announcement;
mod audience;
mod delivery;
mod inbox;
mod reach;
mod report;
mod routes;
mod schedule;

use utoipa_actix_web::service_config::ServiceConfig;

pub use announcement::forget_those_of;
pub use schedule::{hold_back_overdue, send_due};

pub fn configure(config: &mut ServiceConfig) {
    routes::configure(config);
    report::configure(config);
    inbox::configure(config);
}
