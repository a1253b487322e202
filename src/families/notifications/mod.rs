//! The mail that a user has asked for.

pub mod contacts;
mod digest;
mod digest_text;
mod notifier;
mod pointless_mail;
mod preferences;
mod quiet_hours;

use utoipa_actix_web::service_config::ServiceConfig;

pub use digest::send_digests;
pub use notifier::Notifier;
pub use pointless_mail::is_pointless;
pub use preferences::MailTopic;
pub use quiet_hours::QuietHours;

pub fn configure(config: &mut ServiceConfig) {
    preferences::configure(config);
    quiet_hours::configure(config);
}
