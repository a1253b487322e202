//! Machine translation of messages, announcements and homework, by a server that the school names.

mod cache;
mod routes;
mod server;
mod settings;
mod sources;
mod translator;

use utoipa_actix_web::service_config::ServiceConfig;

pub use cache::{forget_all, forget_before};
pub use server::TranslationServer;
pub use translator::{Original, Translator};

pub fn configure(config: &mut ServiceConfig) {
    routes::configure(config);
    settings::configure(config);
}
