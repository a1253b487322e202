//! Messages between teachers and guardians. The view `thread_access` says who sees which.

mod attachments;
pub mod export;
mod inbox;
mod log;
mod send;
mod thread;

use utoipa_actix_web::service_config::ServiceConfig;

pub use inbox::count_unread;
pub use send::take_turn;
pub use thread::ThreadKey;

pub fn configure(config: &mut ServiceConfig) {
    inbox::configure(config);
    thread::configure(config);
    send::configure(config);
    attachments::configure(config);
    log::configure(config);
}
