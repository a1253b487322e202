//! `/api/admin/report-cards`: the office closes a term, issues its cards and keeps transcripts.

mod carrying;
mod closing;
mod delivery;
mod issue;
mod issuing;
mod listings;
mod previews;
mod settings;
mod terms;
mod transcripts;
mod transfer_courses;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    carrying::configure(config);
    closing::configure(config);
    delivery::configure(config);
    issuing::configure(config);
    listings::configure(config);
    previews::configure(config);
    settings::configure(config);
    terms::configure(config);
    transcripts::configure(config);
    transfer_courses::configure(config);
}
