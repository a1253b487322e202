//! The one way in which a set changes, whether by hand or by an import.

use std::collections::HashMap;

use diesel::prelude::*;

use super::{Editor, Set, Standard, StandardSetDetails, copies, outline};
use crate::base::audit::Differences;
use crate::base::db::schema::standard_sets;
use crate::base::error::ApiResult;
use crate::records::standards::Scale;

/// A set as it is stored, and as it will be.
pub struct Revision {
    pub before: Set,
    pub standards_before: Vec<Standard>,
    pub details: StandardSetDetails,
    pub source_key: Option<String>,
    /// In any order that keeps siblings in theirs. Never remove one: retire it.
    pub standards: Vec<Standard>,
    /// Whether classes on an older scale take the set's, even if that does not change.
    pub catch_up: bool,
}

impl Revision {
    /// Starts with no change.
    pub fn of(conn: &mut PgConnection, set: Set) -> ApiResult<Self> {
        set.check_subscription(conn)?;
        let standards = outline::load(conn, set.id)?;
        Ok(Self {
            details: set.details.clone(),
            source_key: set.source_key.clone(),
            standards_before: standards.clone(),
            standards,
            before: set,
            catch_up: false,
        })
    }

    /// Stores it and updates the classes' copies. Call it in the transaction that locked the set,
    /// under `Db::run_in_turn`. `what` tells the audit log what happened to the standards.
    pub fn save(self, conn: &mut PgConnection, by: Editor, what: &str) -> ApiResult<()> {
        let stored = HashMap::<_, _>::from_iter(self.standards_before.iter().map(|it| (it.id, it)));
        let arranged = outline::arrange(self.standards)?;
        let mut changed = Vec::from_iter(&arranged);
        changed.retain(|it| stored.get(&it.id) != Some(it));
        outline::store(conn, self.before.id, &changed)?;
        diesel::update(standard_sets::table.find(self.before.id))
            .set((
                &self.details,
                standard_sets::source_key.eq(&self.source_key),
            ))
            .execute(conn)?;
        copies::follow(conn, by, &self.before, &self.details.scale, self.catch_up)?;

        let (old, new) = (&self.before.details, &self.details);
        let mut differences = Differences::default();
        differences
            .that(!changed.is_empty(), what)
            .that(self.catch_up, "classes brought up to its scale")
            .value("title", &old.title, &new.title)
            .optional("subject", old.subject.as_ref(), new.subject.as_ref())
            .optional("grade", old.grade_level.as_ref(), new.grade_level.as_ref())
            .value("scale", in_words(&old.scale), in_words(&new.scale));
        match differences.words() {
            Some(words) => Ok(self.before.audit(conn, by, &words)?),
            None => Ok(()),
        }
    }
}

fn in_words(scale: &Scale) -> String {
    let levels = scale.levels.iter();
    let levels = Vec::from_iter(levels.map(|it| format!("{} {}%", it.name, it.from.normalize())));
    format!("[{}; mastery at {}]", levels.join("; "), scale.mastery)
}
