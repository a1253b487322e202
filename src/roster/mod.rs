//! Classes, students and who is in which.

mod archiving;
mod class;
mod enrollment;
mod extensions;
mod finals;
mod locked_terms;
mod shared_roster;
mod student;

pub use class::{Class, give_to_school, is_schools_class};
pub use enrollment::{Enrollment, is_or_was_enrolled, set_anchors};
pub use extensions::Extensions;
pub use finals::{CarriedTerm, Final, Finals};
pub use student::Student;
