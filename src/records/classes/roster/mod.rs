//! Classes, students and who is in which.

mod archiving;
mod class;
mod closing;
mod enrollment;
mod extensions;
mod finals;
mod grade_level;
mod locked_terms;
mod meeting_days;
mod moments;
mod moved_scores;
pub mod photo;
mod school_rules;
mod shared_roster;
mod stay;
mod student;
mod teachers;

pub use class::{Class, give_to_school, is_schools_class};
pub use closing::{TermNotice, TermNotices, TermState};
pub use enrollment::{Enrollment, finals_of, set_anchors};
pub use extensions::Extensions;
pub use finals::{CarriedTerm, Final, FinalMark, Finals, MAX_RATING};
pub use grade_level::GradeLevel;
pub use moved_scores::MovedScores;
pub use school_rules::{RulesObstacle, school_rules};
pub use stay::{Gaps, Stay};
pub use student::{Student, is_past_somewhere};
pub use teachers::teachers_of;
