//! Standards and skills, the evidence for them, and rubrics. `docs/standards.md` has the rules.

mod class_standard;
mod evidence;
mod library;
mod progress_record;
mod results;
mod rubric;
mod rubric_marks;
mod scale;
pub mod sets;
mod skill;
mod tags;

pub use class_standard::{ClassStandard, Wording};
pub use progress_record::{ProgressRecord, SkillLevel};
pub use results::{StandardResult, StandardsBook};
pub use rubric::{AssignmentRubric, Criteria, Criterion, Rating, Rubric, RubricScoring};
pub use rubric_marks::RubricMarks;
pub use scale::{Scale, ScaleLevel};
pub use skill::Skill;
pub use tags::{GoalStandards, StandardTag, StandardTags};
