//! Conferences: a teacher offers times, and a guardian books one for each child.

mod booking;
mod calendar;
mod family;
mod lapses;
mod notices;
mod slots;

use utoipa_actix_web::service_config::ServiceConfig;

pub use lapses::cancel_lapsed;

pub fn configure(config: &mut ServiceConfig) {
    slots::configure(config);
    family::configure(config);
    calendar::configure(config);
}
