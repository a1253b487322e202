//! Attendance for the office: the day's list, its own marks, families' reports and the figures.

mod accepting;
mod class_rolls;
mod day_list;
mod family_reports;
mod office_marks;
mod report;
mod settings;
mod students;

use utoipa_actix_web::service_config::ServiceConfig;

pub use office_marks::OfficeMarking;

pub fn configure(config: &mut ServiceConfig) {
    settings::configure(config);
    day_list::configure(config);
    students::configure(config);
    office_marks::configure(config);
    class_rolls::configure(config);
    family_reports::configure(config);
    report::configure(config);
}
