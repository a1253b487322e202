//! Moving records in, out and for good: imports, exports, backups, merging and deleting.

pub mod account_deletion;
pub mod backup;
pub mod erasure;
pub mod export;
pub mod import;
pub mod merging;
pub mod standards;
pub mod trash;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    import::routes::configure(config);
    standards::routes::configure(config);
    export::routes::configure(config);
    backup::configure(config);
    merging::configure(config);
    erasure::configure(config);
    account_deletion::configure(config);
    trash::configure(config);
}
