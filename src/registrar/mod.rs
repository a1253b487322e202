//! The school's students and classes, as administrators manage them.

mod caseload;
mod classes;
mod coursework;
pub mod enrolling;
mod entries;
mod erasure;
mod export;
mod lookup;
mod merging;
mod plans;
mod record;
mod students;
pub mod teachers;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    students::configure(config);
    record::configure(config);
    export::configure(config);
    erasure::configure(config);
    plans::configure(config);
    caseload::configure(config);
    classes::configure(config);
    enrolling::configure(config);
    teachers::configure(config);
    merging::configure(config);
}
