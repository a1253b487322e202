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

    /// The term, and if the course ends with it, all later ones. Work in those would still change
    /// the course's grade.
    fn locked_together(&self, term: &str, ends_with: Option<&str>) -> Vec<String> {
        let terms = self.calendar.iter().flat_map(|it| &it.terms);
        let from_it = terms.map(|it| it.id.clone()).skip_while(|id| id != term);
        let count = if ends_with == Some(term) {
            usize::MAX
        } else {
            1
        };
        from_it.take(count).collect()
    }

    fn edit_of_locks(&self, opened: &[String], closed: &[String]) -> Value {
        let changed = |ids: &[String]| {
            let others = ids
                .iter()
                .filter(|id| !opened.contains(id) && !closed.contains(id));
            Vec::from_iter(others.chain(closed).cloned())
        };
        json!({
            "lockedTerms": changed(&self.locked_terms),
            "closedTerms": changed(&self.closed_terms),
        })
    }

    pub fn edit_to_close(&self, term: &str) -> Value {
        let terms = self.locked_together(term, self.ends_with.as_deref());
        let mut edit = self.edit_of_locks(&[], &terms);
        edit["termNotices"] = json!(self.notices_except(term));
        edit
    }

    /// Whether the office has reopened this term, and waits for no other.
    pub fn waits_only_for(&self, term: &str) -> bool {
        matches!(&self.term_notices.0[..], [only] if only.term == term && only.reason.is_some())
    }

    pub fn edit_to_reopen(&self, term: &str, reason: &str) -> Value {
        let terms = self.locked_together(term, self.ends_with.as_deref());
        let mut edit = self.edit_of_locks(&terms, &[]);
        edit["termNotices"] = json!(self.notices_with(term, Some(reason.into())));
        edit
    }

    /// The terms after the course's end are locked while its last term is.
    pub fn edit_to_end_with(&self, term: Option<&str>) -> Value {
        let after = |last: Option<&str>| {
            let closed = last.filter(|it| self.state_of(it) == TermState::Closed);
            let terms = closed
                .into_iter()
                .flat_map(|it| self.locked_together(it, last));
            Vec::from_iter(terms.skip(1))
        };
        let mut edit = self.edit_of_locks(&after(self.ends_with.as_deref()), &after(term));
        edit["endsWith"] = json!(term);
        edit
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
        if self.ends_with != before.ends_with {
            return Err(ApiError::field("endsWith", "Only the office sets this."));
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
