//! The `classStandard` kind: a class's copy of a standard or a skill that it uses.
//!
//! With the copy, everything that a level depends on syncs with the class, and an archived class
//! keeps the wording and the scale that it was graded by.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Scale, StandardTag, library};
use crate::base::audit::{AuditAction, Note};
use crate::base::checks::{Checks, ITEM, LINE, PROSE};
use crate::base::db::schema::{class_standards, progress_records};
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, SkillId};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::classes::gradebook::Assignment;
use crate::records::classes::roster::Class;
use crate::sync::{Act, ActingAs, EditContext, Given, Home, Kind, Operation, live_in, stored_in};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = class_standards, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct ClassStandard {
    pub class_id: ClassId,
    /// The id of a standard in a set, or of a skill. Tags and progress records name this id. For a
    /// standard in a set, the server fills in the fields below.
    pub standard_id: SkillId,
    pub code: Option<String>,
    pub name: String,
    pub description: Option<String>,
    /// The name of the standard that it is under, or a skill's category.
    pub strand: Option<String>,
    #[serde(default)]
    pub scale: Scale,
}

stored_in!(ClassStandard, class_standards);

/// The part of a copy that comes from the original.
#[derive(Clone, PartialEq, Serialize, Queryable)]
pub struct Wording {
    pub code: Option<String>,
    pub name: String,
    pub description: Option<String>,
    pub strand: Option<String>,
    pub scale: Scale,
}

impl Kind for ClassStandard {
    const NAME: &str = "classStandard";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const FIXED: &[&str] = &["classId", "standardId"];

    fn validate(&self, checks: &mut Checks) {
        checks
            .optional_text("code", self.code.as_deref(), LINE)
            .text("name", &self.name, ITEM)
            .optional_text("description", self.description.as_deref(), PROSE)
            .optional_text("strand", self.strand.as_deref(), ITEM);
        self.scale.validate(checks);
    }

    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        if before.is_none() && Self::of(context.conn, self.class_id, self.standard_id)?.is_some() {
            let problem = "The class has this standard already, perhaps in the trash.";
            return Err(ApiError::field("standardId", problem));
        }
        Ok(())
    }

    /// The library's wording wins over the sender's, so a teacher cannot choose her own cut-offs
    /// for one of the school's standards.
    fn completed(self, _: Given, context: &mut EditContext) -> QueryResult<Self> {
        let original = library::offered_to(context.conn, context.user, self.standard_id)?;
        Ok(match original {
            Some(wording) => Self::worded(self.class_id, self.standard_id, wording),
            None => self,
        })
    }

    /// A teacher can reword only the copy of a skill, or of a standard whose set is gone.
    fn revised(self, before: &Self, _: Given, context: &mut EditContext) -> QueryResult<Self> {
        if context.acting_as == ActingAs::School {
            return Ok(self);
        }
        let is_in_a_set =
            !library::wordings_in_library(context.conn, &[self.standard_id])?.is_empty();
        let source = if is_in_a_set { before } else { &self };
        let wording = Wording {
            scale: before.scale.clone(),
            ..source.wording()
        };
        Ok(Self::worded(self.class_id, self.standard_id, wording))
    }

    /// Removing a standard hides its evidence, which a locked term does not allow.
    fn check_trash(&self, _: Uuid, is_deletion: bool, context: &mut EditContext) -> ApiResult<()> {
        if !is_deletion {
            return Ok(());
        }
        let class = Class::load(context.conn, self.class_id)?;
        let days = self.days_assessed(context.conn)?;
        days.into_iter()
            .try_for_each(|day| class.check_unlocked(day))
    }

    fn audit(&self, _: Uuid, act: Act<Self>, context: &mut EditContext) -> QueryResult<Vec<Note>> {
        let words = match act {
            Act::Edited(old) if old.scale != self.scale => "has another scale",
            Act::Created | Act::Edited(_) => return Ok(Vec::new()),
            Act::Deleted => "removed",
            Act::Restored => "restored",
        };
        if self.days_assessed(context.conn)?.is_empty() {
            return Ok(Vec::new());
        }
        let text = format!("standard {} {words}", self.label());
        Ok(vec![Note {
            class: Some(self.class_id),
            ..Note::new(AuditAction::ClassChanged, text)
        }])
    }
}

impl ClassStandard {
    /// The id that the server and the browser give a copy, so that two devices never make two.
    pub fn id_for(class: ClassId, standard: SkillId) -> Uuid {
        Uuid::new_v5(&class.0, standard.0.to_string().as_bytes())
    }

    /// Its code, or its name if it has none.
    pub fn label(&self) -> &str {
        self.code.as_deref().unwrap_or(&self.name)
    }

    pub fn wording(&self) -> Wording {
        Wording {
            code: self.code.clone(),
            name: self.name.clone(),
            description: self.description.clone(),
            strand: self.strand.clone(),
            scale: self.scale.clone(),
        }
    }

    pub fn worded(class_id: ClassId, standard_id: SkillId, wording: Wording) -> Self {
        Self {
            class_id,
            standard_id,
            code: wording.code,
            name: wording.name,
            description: wording.description,
            strand: wording.strand,
            scale: wording.scale,
        }
    }

    /// The class's copy of a standard, even if it is in the trash.
    pub(super) fn of(
        conn: &mut PgConnection,
        class: ClassId,
        standard: SkillId,
    ) -> QueryResult<Option<Self>> {
        class_standards::table
            .filter(class_standards::class_id.eq(class))
            .filter(class_standards::standard_id.eq(standard))
            .select(Self::as_select())
            .first(conn)
            .optional()
    }

    /// The operations that give the class a copy of each tagged standard that it never had.
    pub fn copies_for<'a>(
        class: ClassId,
        tags: impl Iterator<Item = &'a StandardTag>,
        context: &mut EditContext,
    ) -> QueryResult<Vec<Operation>> {
        let mut operations = Vec::new();
        for (id, tag) in BTreeMap::from_iter(tags.map(|tag| (tag.id, tag))) {
            if Self::of(context.conn, class, id)?.is_none() {
                let copy = Self::worded(class, id, wording_for(tag, context)?);
                let id = Self::id_for(class, id);
                operations.push(Operation::set(Self::NAME, id, json!(copy)));
            }
        }
        Ok(operations)
    }

    /// The dates of its progress records, and the due dates of the work that is tagged with it.
    fn days_assessed(&self, conn: &mut PgConnection) -> QueryResult<Vec<NaiveDate>> {
        let mut days: Vec<NaiveDate> = progress_records::table
            .filter(progress_records::class_id.eq(self.class_id))
            .filter(progress_records::skill_id.eq(self.standard_id))
            .filter(progress_records::deleted_at.is_null())
            .select(progress_records::date)
            .load(conn)?;
        for (_, work) in live_in::<Assignment>(conn, &[self.class_id.space()])? {
            if work.tags().any(|tag| tag.id == self.standard_id) {
                days.push(work.due_date);
            }
        }
        Ok(days)
    }
}

/// The best wording that the caller may read. The tag's own is the last resort.
fn wording_for(tag: &StandardTag, context: &mut EditContext) -> QueryResult<Wording> {
    for source in [
        library::offered_to,
        library::of_skill,
        library::in_her_classes,
    ] {
        if let Some(wording) = source(context.conn, context.user, tag.id)? {
            return Ok(wording);
        }
    }
    Ok(Wording {
        code: tag.code.clone(),
        name: tag.name.clone(),
        description: None,
        strand: None,
        scale: Scale::default(),
    })
}
