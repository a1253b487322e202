//! Which changes to an enrollment's finals are allowed, and how the audit log words them.

use std::collections::BTreeSet;

use diesel::prelude::*;

use super::Enrollment;
use crate::base::audit::Differences;
use crate::base::error::{ApiResult, Cause};
use crate::records::classes::roster::{Class, Final, Finals};

impl Enrollment {
    pub(super) fn changed_overrides(
        &self,
        old: &Finals,
        conn: &mut PgConnection,
    ) -> QueryResult<Option<String>> {
        let finals = old.iter().chain(self.finals.iter());
        let mut terms = BTreeSet::from_iter(finals.map(|it| it.term.as_deref()));
        terms.retain(|term| describe_final(old, *term) != describe_final(&self.finals, *term));
        if terms.is_empty() {
            return Ok(None);
        }
        let class = Class::load(conn, self.class_id)?;
        let mut differences = Differences::default();
        for term in terms {
            let name = term.map_or("the course", |id| class.term_name(id));
            let percent = |finals| describe_final(finals, term);
            let name = format!("final grade for {name}");
            differences.value(&name, percent(old), percent(&self.finals));
        }
        Ok(differences.words())
    }

    /// Refuses a change to the finals of a locked term. A carried grade may still be added or
    /// removed when the student joins or leaves, or while she has no results of her own in that
    /// term. The course's final is locked when the school locks the last term.
    pub(super) fn check_locked_finals(
        &self,
        before: &Self,
        conn: &mut PgConnection,
    ) -> ApiResult<()> {
        let class = Class::load(conn, self.class_id)?;
        if class.is_course_closed() && before.finals.of(None) != self.finals.of(None) {
            return Err(Cause::FinalGradeLocked.into());
        }
        let is_moving = self.ended_on.is_some() != before.ended_on.is_some();
        for term in class.locked() {
            let (was, is) = (before.finals.of(Some(term)), self.finals.of(Some(term)));
            if was.map(Final::without_hold) == is.map(Final::without_hold) {
                continue;
            }
            let [had, has] = [was, is].map(|it| it.is_some_and(|it| it.carried.is_some()));
            let ids = (self.class_id, self.student_id);
            let is_carrying = match is_moving {
                true => had || has,
                false => had != has && !class.has_results(conn, ids, term)?,
            };
            if !is_carrying {
                return Err(Cause::FinalGradeLocked.into());
            }
        }
        Ok(())
    }
}

fn describe_final(finals: &Finals, term: Option<&str>) -> String {
    if let Some(mark) = finals.mark_for(term) {
        return mark.to_string();
    }
    match (finals.override_for(term), finals.carried_for(term)) {
        (Some(percent), _) => percent.normalize().to_string(),
        (None, Some(carried)) => {
            let percent = carried.percent.round_dp(2).normalize();
            format!("{percent}, carried from {}", carried.class_name)
        }
        (None, None) => "the calculated grade".into(),
    }
}
