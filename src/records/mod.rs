//! The kinds of record that teachers keep, one folder a subject.

pub mod attendance;
pub mod classes;
pub mod contact_log;
pub mod contacts;
pub mod planner;
pub mod report_cards;
pub mod resources;
pub mod seating;
pub mod special_education;
pub mod standards;
pub mod teacher_growth;

use utoipa_actix_web::service_config::ServiceConfig;

pub fn configure(config: &mut ServiceConfig) {
    attendance::configure(config);
    classes::roster::photo::configure(config);
    planner::feed::configure(config);
    report_cards::configure(config);
    standards::sets::configure(config);
}
