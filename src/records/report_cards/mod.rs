//! Report cards and transcripts. `docs/report-cards.md` has the rules.

mod card;
mod changes;
mod defaults;
mod drafts;
mod gpa;
mod issued;
mod listing;
mod logos;
mod obstacles;
mod plan_words;
mod report_term;
mod reported;
mod row;
mod school_rows;
mod settings;
mod term_class;
mod term_stay;
mod transcript;
mod transfer_course;

use utoipa_actix_web::service_config::ServiceConfig;

pub use card::{CardGrade, ReportCard};
pub use drafts::Draft;
pub use gpa::GpaCourse;
pub use issued::{CardSummary, IssuedCard};
pub use listing::ClassListing;
pub use logos::keep_logo;
pub use obstacles::{Obstacle, ObstacleKind};
pub use plan_words::{PLAN_PROBLEM, names_a_plan};
pub use report_term::ReportTerm;
pub use reported::EarlierTerm;
pub use settings::ReportCardSettings;
pub use term_class::TermClass;
pub use term_stay::{ClassStay, TermStay};
pub use transcript::Transcript;
pub use transfer_course::TransferCourse;

pub fn configure(config: &mut ServiceConfig) {
    settings::configure(config);
    logos::configure(config);
}
