//! Any of a student's teachers adds entries under a plan. Each is its author's alone to change.

use super::Plan;
use crate::error::{ApiError, ApiResult};
use crate::ids::{PlanId, StudentId, UserId};
use crate::sync::{Authority, Scope};

pub fn check_author(scope: &Scope, author: Option<UserId>) -> ApiResult<()> {
    if author == Some(scope.user) || scope.authority == Authority::School {
        return Ok(());
    }
    Err(ApiError::Forbidden(
        "Only its author may write this entry.".into(),
    ))
}

pub fn check_entry(
    scope: &mut Scope,
    student: StudentId,
    plan: PlanId,
    author: Option<UserId>,
) -> ApiResult<()> {
    check_author(scope, author)?;
    Plan::of_student(scope.conn, plan, student).map(drop)
}
