//! Who was in class. `docs/attendance.md` has the rules.

mod kept_sheets;
mod ledger;
mod loading;
mod mark;
mod meeting;
mod office_copies;
mod office_day;
mod office_mark;
mod out_today;
mod period;
mod roll_call;
mod rules;
mod settings;
mod sheet;
mod summary;
mod timeline;

use utoipa_actix_web::service_config::ServiceConfig;

pub use kept_sheets::KeptSheets;
pub use ledger::{ClassRolls, Ledger};
pub use loading::Whose;
pub use mark::AttendanceMark;
pub use office_copies::{copy_office_days, copy_waiting_office_days};
pub use office_day::{OfficeDay, OfficeEntry, join_office_days};
pub use office_mark::OfficeMark;
pub use period::Period;
pub use roll_call::{RollCall, tell_the_office};
pub use rules::{AttendanceState, AttendanceTotals, Tally};
pub use settings::AttendanceSettings;
pub use summary::{AttendanceDay, ClassAttendance, StudentAttendance};
pub use timeline::{Day, Timeline};

pub fn configure(config: &mut ServiceConfig) {
    settings::configure(config);
    out_today::configure(config);
}
