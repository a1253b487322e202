//! The scores that went with a student to another class. The class that she left keeps them too.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::Checks;
use crate::base::db::json_column::json_list;
use crate::base::ids::AssignmentId;

const MAX_MOVED: usize = 2000;

/// The student's score on assignment `from`, in this class, was copied to assignment `to`.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct MovedScore {
    from: AssignmentId,
    to: AssignmentId,
}

json_list! { pub struct MovedScores(Vec<MovedScore>); }

impl MovedScores {
    pub fn none() -> Self {
        Self(Vec::new())
    }

    /// Whether her score on this assignment went to another class.
    pub fn has(&self, assignment: AssignmentId) -> bool {
        self.0.iter().any(|it| it.from == assignment)
    }

    pub fn validate(&self, checks: &mut Checks) {
        let problem = format!("List at most {MAX_MOVED}.");
        checks.that(self.0.len() <= MAX_MOVED, "movedScores", problem);
    }
}
