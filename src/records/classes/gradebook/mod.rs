//! Assignments and the grades given for them. The arithmetic is in `base::grading`.

mod assignment;
mod attachments;
mod book;
mod carrying;
mod changed_grades;
mod comment;
mod course;
mod forecast;
mod grade;
mod grade_runs;
mod letters;
mod retakes;
mod rule_changes;
mod rules;
mod sheet;
mod shown_grade;

pub use assignment::{Assignment, AssignmentType};
pub use attachments::Attachments;
pub use book::{Gradebook, Reader};
pub use changed_grades::ChangedGrades;
pub use comment::Comment;
pub use course::{Course, CourseWork};
pub use forecast::PlannedResult;
pub use grade::{Grade, GradeMark};
pub use retakes::{Attempt, Retakes};
pub use rules::{GradeCategory, GradeRules, LetterBand, Shown};
pub use sheet::GradeSheet;
pub use shown_grade::ShownGrade;
