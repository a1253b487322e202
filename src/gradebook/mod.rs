//! Assignments and the grades given for them. The arithmetic is in `grading`.

mod assignment;
mod comment;
mod course;
mod grade;
mod rule_changes;
mod rules;
mod sheet;

pub use assignment::{Assignment, AssignmentType};
pub use comment::Comment;
pub use course::{Course, CourseWork, Gradebook, Reader};
pub use grade::{Grade, GradeMark};
pub use rules::{GradeCategory, GradeRules, Shown};
pub use sheet::GradeSheet;
