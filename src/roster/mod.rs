//! Classes, students and who is in which.

mod class;
mod enrollment;
mod extensions;
mod finals;
mod locked_terms;
mod student;

pub use class::Class;
pub use enrollment::{Enrollment, is_or_was_enrolled, set_anchors};
pub use extensions::Extensions;
pub use finals::Finals;
pub use student::Student;
