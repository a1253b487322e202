//! What guardians see, how they are linked to a child, and what is written to them.

pub mod absences;
pub mod adults;
pub mod announcements;
pub mod conferences;
pub mod guardians;
pub mod invitations;
pub mod messages;
pub mod notifications;
pub mod portal;
pub mod report_cards;
pub mod roster_adults;
pub mod translation;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    portal::configure(config);
    absences::configure(config);
    report_cards::configure(config);
    guardians::configure(config);
    invitations::configure(config);
    messages::configure(config);
    announcements::configure(config);
    conferences::configure(config);
    translation::configure(config);
    notifications::configure(config);
}
