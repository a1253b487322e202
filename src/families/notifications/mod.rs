//! The mail that a user has asked for.

mod digest;
mod digest_text;
mod notifier;
mod preferences;

use utoipa_actix_web::service_config::ServiceConfig;

pub use digest::send_digests;
pub use notifier::Notifier;
pub use preferences::MailTopic;

pub fn configure(config: &mut ServiceConfig) {
    preferences::configure(config);
}
