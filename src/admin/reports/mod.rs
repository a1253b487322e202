//! Figures over the whole school, for administrators. Each report is sent whole, so that the
//! browser can search, page, export and print it.

mod attention;
mod contact;
mod coverage;
mod grades;
mod results;
mod reviews;
mod skills;
mod standards;
mod standings;
mod summary;
mod term;
mod term_standings;

use utoipa_actix_web::service_config::ServiceConfig;

pub use results::{renew_results, renew_stale_results};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(coverage::list_report_classes)
        .service(summary::summarize_school)
        .service(grades::report_grades)
        .service(attention::report_attention)
        .service(reviews::report_plan_reviews)
        .service(skills::report_skills)
        .service(standards::report_standards)
        .service(contact::report_family_contact);
}
