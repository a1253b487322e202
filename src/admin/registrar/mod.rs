//! The school's students and classes, as the office and administrators keep them.

mod caseload;
mod classes;
mod contacts;
mod coursework;
mod directory;
mod editing;
pub mod enrolling;
mod entries;
mod export;
mod looks;
pub mod lookup;
pub mod new_classes;
mod plans;
mod record;
pub mod students;
pub mod teachers;
pub mod withdrawals;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    students::configure(config);
    directory::configure(config);
    contacts::configure(config);
    withdrawals::configure(config);
    record::configure(config);
    looks::configure(config);
    export::configure(config);
    plans::configure(config);
    caseload::configure(config);
    classes::configure(config);
    new_classes::configure(config);
    enrolling::configure(config);
    teachers::configure(config);
}
