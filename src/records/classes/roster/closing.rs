//! Closing a term in one class. Its teacher marks it complete, which locks the term until she takes
//! that back. The school then locks it for good, and only the office reopens it.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use utoipa::ToSchema;

use super::Class;
use crate::base::db::json_column::json_list;
use crate::base::error::{ApiError, ApiResult, Cause};

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum TermState {
    Open,
    /// The term is in `lockedTerms`.
    Complete,
    /// It is in `closedTerms` too.
    Closed,
}

/// The office asks the class's teachers to complete a term.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct TermNotice {
    term: String,
    at: DateTime<Utc>,
    /// Why the office has reopened the term. Null for a reminder of a term that was never locked.
    #[schema(required)]
    reason: Option<String>,
}

json_list! { pub struct TermNotices(Vec<TermNotice>); }

impl PartialEq for TermNotices {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Class {
    pub fn state_of(&self, term: &str) -> TermState {
        let is_among = |ids: &[String]| ids.iter().any(|id| id == term);
        if is_among(&self.closed_terms) {
            TermState::Closed
        } else if is_among(&self.locked_terms) {
            TermState::Complete
        } else {
            TermState::Open
        }
    }

    pub fn notice_of(&self, term: &str) -> Option<&TermNotice> {
        self.term_notices.0.iter().find(|it| it.term == term)
    }

    pub(super) fn is_course_closed(&self) -> bool {
        let last = self.calendar.as_ref().and_then(|it| it.terms.last());
        last.is_some_and(|term| self.closed_terms.contains(&term.id))
    }

    pub fn edit_to_close(&self, term: &str) -> Value {
        let with_term = |ids: &[String]| [without(ids, term), vec![term.to_owned()]].concat();
        json!({
            "lockedTerms": with_term(&self.locked_terms),
            "closedTerms": with_term(&self.closed_terms),
            "termNotices": self.notices_except(term),
        })
    }

    pub fn edit_to_reopen(&self, term: &str, reason: &str) -> Value {
        json!({
            "lockedTerms": without(&self.locked_terms, term),
            "closedTerms": without(&self.closed_terms, term),
            "termNotices": self.notices_with(term, Some(reason.into())),
        })
    }

    pub fn edit_to_remind(&self, term: &str) -> Value {
        let reason = self.notice_of(term).and_then(|it| it.reason.clone());
        json!({"termNotices": self.notices_with(term, reason)})
    }

    fn notices_except(&self, term: &str) -> Vec<TermNotice> {
        let others = self.term_notices.0.iter().filter(|it| it.term != term);
        others.cloned().collect()
    }

    fn notices_with(&self, term: &str, reason: Option<String>) -> Vec<TermNotice> {
        let mut notices = self.notices_except(term);
        notices.push(TermNotice {
            term: term.into(),
            at: Utc::now(),
            reason,
        });
        notices
    }

    /// Refuses a teacher's edit that would do the office's part.
    pub(super) fn check_closing(&self, before: Option<&Self>) -> ApiResult<()> {
        let blank = Self::default();
        let before = before.unwrap_or(&blank);
        if self.closed_terms != before.closed_terms || self.term_notices != before.term_notices {
            return Err(ApiError::field("closedTerms", "Only the office sets this."));
        }
        let mut closed = self.closed_terms.iter();
        match closed.find(|term| !self.locked_terms.contains(term)) {
            Some(term) => {
                let term = self.term_name(term).into();
                Err(Cause::TermClosed { term }.into())
            }
            None => Ok(()),
        }
    }

    /// What the audit log says, if the term's state differs from that in `old`.
    pub(super) fn change_of_state(&self, old: &Self, term: &str) -> Option<String> {
        let reason = self.notice_of(term).and_then(|it| it.reason.as_deref());
        let is_reopened = self.notice_of(term) != old.notice_of(term);
        match self.state_of(term) {
            state if state == old.state_of(term) => None,
            TermState::Closed => Some("locked for the school".into()),
            TermState::Complete => Some("locked".into()),
            TermState::Open => Some(match reason.filter(|_| is_reopened) {
                Some(reason) => format!("reopened: {reason}"),
                None => "unlocked".into(),
            }),
        }
    }
}

fn without(ids: &[String], term: &str) -> Vec<String> {
    ids.iter().filter(|id| *id != term).cloned().collect()
}
