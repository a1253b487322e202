//! Uploaded files: their rows in Postgres and their bytes in the data folder.

pub mod catalog;
mod disk;
pub mod download;
mod routes;
mod strays;
pub mod upload;

use utoipa_actix_web::service_config::ServiceConfig;

pub use disk::Uploads;
pub use strays::remove_strays;

pub fn configure(config: &mut ServiceConfig) {
    routes::configure(config);
    upload::configure(config);
    download::configure(config);
}
