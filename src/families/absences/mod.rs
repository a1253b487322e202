//! The absences that families report, and the notices that they get of unexplained ones.

mod notices;
mod report;
mod routes;

pub use notices::send_absence_notices;
pub use report::{AbsenceReport, ReportStatus, reported_on};
pub use routes::configure;
