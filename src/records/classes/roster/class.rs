//! The `class` kind: a class's settings, and who may change them.

use diesel::dsl::{exists, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::TermNotices;
use crate::base::audit::{AuditAction, Differences, Note};
use crate::base::checks::Checks;
use crate::base::db::schema::{classes, history, school_classes};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::ClassId;
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::classes::calendar::{
    Calendar, Closures, Term, Timetable, edits_to_catch_up, starting_days,
};
use crate::records::classes::gradebook::GradeRules;
use crate::sync::{Act, ActingAs, EditContext, Given, Home, Kind, Operation, stored_in};

#[derive(
    Clone,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    ToSchema,
    Queryable,
    Selectable,
    Insertable,
    AsChangeset,
)]
#[diesel(table_name = classes, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct Class {
    pub name: String,
    /// Whether this is sample data, invented for trying the product.
    #[serde(default)]
    pub(super) sample: bool,
    /// The grading rules. Null means the school's, or the defaults while it has none.
    pub rules: Option<GradeRules>,
    /// Whether `rules` is a copy of the school's, which follows their changes. An edit that changes
    /// `rules` and leaves this out turns it off.
    #[serde(default)]
    pub rules_of_school: bool,
    /// The terms and days off. A new class gets the school's calendar, or else the one sent, or
    /// else that of its teacher's latest class.
    pub calendar: Option<Calendar>,
    /// The ids of terms that are complete. Their work and final grades cannot be changed.
    #[serde(default)]
    pub(super) locked_terms: Vec<String>,
    /// Those of them that the school has locked, so that no teacher can unlock them. Only the
    /// office sets this.
    #[serde(default)]
    pub(super) closed_terms: Vec<String>,
    /// Only the office sets this.
    #[serde(default)]
    pub(super) term_notices: TermNotices,
    /// The id of the term after which the course is over. Null for the year's last. Only the office
    /// sets this.
    pub(super) ends_with: Option<String>,
    /// Classes with the same `rosterId` share a roster: a student who joins or leaves one joins or
    /// leaves all.
    pub roster_id: Option<Uuid>,
    /// An archived class is read-only, and a pull leaves out its work and lessons.
    #[serde(default)]
    pub archived: bool,
    /// When the class meets. Without a timetable, lessons have only a date.
    pub timetable: Option<Timetable>,
    /// The snow days that its teachers have called. The school's are in its calendar.
    #[serde(default)]
    pub closures: Closures,
    /// Whether nobody is asked for this class's attendance, as for a club.
    #[serde(default)]
    pub skips_attendance: bool,
}

stored_in!(Class, classes);

impl Kind for Class {
    const NAME: &str = "class";
    const HOME: Home = Home::Opens(SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const IS_PULLED_FROM_ARCHIVE: bool = true;

    fn validate(&self, checks: &mut Checks) {
        checks
            .text("name", &self.name, 100)
            .text_list("lockedTerms", &self.locked_terms);
        if let Some(rules) = &self.rules {
            rules.validate(checks);
        }
        self.closures.validate(checks);
        if let Some(timetable) = &self.timetable {
            timetable.validate(checks);
        }
        if let Some(calendar) = &self.calendar {
            calendar.validate(checks);
        }
    }

    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        match context.acting_as {
            ActingAs::Teacher => self.check_closing(before),
            ActingAs::School => Ok(()),
        }
    }

    fn check_edit(&self, id: Uuid, before: &Self, context: &mut EditContext) -> ApiResult<()> {
        if context.acting_as != ActingAs::Teacher {
            return Ok(());
        }
        if before.archived && self.archived {
            return Err(Cause::ClassArchived.into());
        }
        if self.archived {
            before.check_may_archive(context, ClassId(id))?;
        }
        if self.sample && !before.sample && !may_be_a_sample(context.conn, id)? {
            let problem = "A real class cannot become a sample.";
            return Err(ApiError::field("sample", problem));
        }
        if self.skips_attendance != before.skips_attendance
            && is_schools_class(context.conn, ClassId(id))?
        {
            let problem = "The office decides which of the school's classes take attendance.";
            return Err(ApiError::field("skipsAttendance", problem));
        }
        let is_schools = |class: &Self| class.calendar.as_ref().is_some_and(|it| it.of_school);
        if self.calendar != before.calendar
            && (is_schools(before) || is_schools(self))
            && !context.is_following_up
        {
            return Err(ApiError::field(
                "calendar",
                "Only an administrator changes the school's calendar.",
            ));
        }
        let mut still_locked = before.clone();
        still_locked
            .locked_terms
            .retain(|id| self.locked_terms.contains(id));
        let changes_rules = self.rules != before.rules
            && !context.is_following_up
            && still_locked.locked().next().is_some();
        let next = self.calendar.as_ref();
        if changes_rules
            || !still_locked.keeps_locked_terms_under(context.conn, ClassId(id), next)?
        {
            return Err(Cause::ChangesLockedTerm.into());
        }
        Ok(())
    }

    fn follow_ups(
        &self,
        id: Uuid,
        before: Option<&Self>,
        context: &mut EditContext,
    ) -> QueryResult<Vec<Operation>> {
        let Some(before) = before else {
            return Ok(Vec::new());
        };
        let rules = self.edit_to_settle_rules(context.conn, ClassId(id), before)?;
        let mut edits = Vec::from_iter(rules.map(|set| ("class", id, set)));
        if before.archived && !self.archived {
            edits.extend(edits_to_catch_up(context.conn, (ClassId(id), self))?);
        }
        let operations = edits.into_iter();
        Ok(Vec::from_iter(
            operations.map(|(kind, id, set)| Operation::set(kind, id, set)),
        ))
    }

    fn completed(self, _: Given, context: &mut EditContext) -> QueryResult<Self> {
        self.under_schools_rules(context.conn)
    }

    fn revised(self, before: &Self, given: Given, _: &mut EditContext) -> QueryResult<Self> {
        let departs = self.rules != before.rules && !given.fields.contains_key("rulesOfSchool");
        Ok(Self {
            rules_of_school: self.rules_of_school && !departs,
            ..self
        })
    }

    fn created(&self, id: Uuid, context: &mut EditContext) -> ApiResult<()> {
        let (calendar, closures) = starting_days(context, ClassId(id), self)?;
        diesel::update(classes::table.find(id))
            .set((
                classes::calendar.eq(calendar),
                classes::closures.eq(closures),
            ))
            .execute(context.conn)?;
        Ok(())
    }

    fn audit(&self, id: Uuid, act: Act<Self>, context: &mut EditContext) -> QueryResult<Vec<Note>> {
        let words = match act {
            Act::Edited(old) => self.changes_from(old, context.acting_as),
            Act::Created => None,
            // Undoing an import writes one audit entry for everything, not one for each class.
            Act::Deleted | Act::Restored if context.is_import => None,
            Act::Deleted => Some("deleted".into()),
            Act::Restored => Some("restored".into()),
        };
        Ok(Vec::from_iter(words.map(|text| Note {
            class: Some(ClassId(id)),
            ..Note::new(AuditAction::ClassChanged, text)
        })))
    }
}

/// Whether a teacher may mark this class as a sample, which hides it from administrators. She may
/// only if it was created as one, as when she undoes removing the samples, and is not the school's.
fn may_be_a_sample(conn: &mut PgConnection, id: Uuid) -> QueryResult<bool> {
    let made_as_one = history::table
        .filter(history::record_id.eq(id).and(history::action.eq("create")))
        .filter(history::after.contains(serde_json::json!({"sample": true})));
    Ok(select(exists(made_as_one)).get_result(conn)? && !is_schools_class(conn, ClassId(id))?)
}

/// Whether the class is the school's. If so, no teacher may delete or hide it.
pub fn is_schools_class(conn: &mut PgConnection, class: ClassId) -> QueryResult<bool> {
    select(exists(school_classes::table.find(class))).get_result(conn)
}

/// Marks classes as the school's. Nothing takes the mark off again.
pub fn give_to_school(conn: &mut PgConnection, ids: &[ClassId]) -> QueryResult<()> {
    diesel::update(classes::table.filter(classes::id.eq_any(ids)))
        .set(classes::of_school.eq(true))
        .execute(conn)
        .map(drop)
}

impl Class {
    /// Describes an edit for the audit log. A change of the school's calendar is left out, since it
    /// reaches every class at once and has one entry of its own.
    fn changes_from(&self, old: &Self, acting_as: ActingAs) -> Option<String> {
        let mut differences = Differences::default();
        let calendar = |it: &Self| it.calendar.clone().unwrap_or_default();
        let (was, is) = (calendar(old), calendar(self));
        let is_gone = |term: &&Term| is.terms.iter().all(|it| it.id != term.id);
        for term in is.terms.iter().chain(was.terms.iter().filter(is_gone)) {
            if let Some(change) = self.change_of_state(old, &term.id) {
                differences.that(true, format!("{} {change}", term.name));
            }
        }
        let is_own = acting_as == ActingAs::Teacher;
        differences
            .value("name", &old.name, &self.name)
            .flag(
                old.archived,
                self.archived,
                ("archived", "taken out of the archive"),
            )
            .flag(
                old.skips_attendance,
                self.skips_attendance,
                ("takes no attendance", "takes attendance"),
            )
            .that(is_own && was.terms != is.terms, "terms changed")
            .that(is_own && was.days_off != is.days_off, "days off changed");
        let rules = |it: &Self| it.rules.clone().unwrap_or_default();
        rules(self).note_changes(&rules(old), &mut differences);
        differences.words()
    }

    pub fn term_name<'a>(&'a self, id: &'a str) -> &'a str {
        let mut terms = self.calendar.iter().flat_map(|it| &it.terms);
        terms.find(|it| it.id == id).map_or(id, |it| &it.name)
    }

    pub fn named(self, name: String) -> Self {
        Self { name, ..self }
    }

    pub fn load(conn: &mut PgConnection, id: ClassId) -> QueryResult<Self> {
        classes::table
            .find(id)
            .select(Self::as_select())
            .first(conn)
    }
}
