//! A student's level in one skill or standard on one day.

use chrono::{DateTime, Days, NaiveDate, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::skill::BUILT_IN;
use super::{ClassStandard, Scale, Skill};
use crate::base::audit::{AuditAction, Differences, Note};
use crate::base::checks::{Checks, LINE, PROSE};
use crate::base::clock;
use crate::base::db::schema::progress_records;
use crate::base::db::text_enum::text_enum;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, SkillId, StudentId};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::classes::roster::{Class, Stay};
use crate::sync::{
    AboutStudent, Act, EditContext, Given, Home, Kind, Stored, sortable_time, stored_in,
};

text_enum! {
    /// A level of the standard's scale, by its number. The four names are levels 1 to 4.
    pub enum SkillLevel {
        Beginning,
        Developing,
        Proficient,
        Advanced,
        #[serde(rename = "1")]
        One,
        #[serde(rename = "2")]
        Two,
        #[serde(rename = "3")]
        Three,
        #[serde(rename = "4")]
        Four,
        #[serde(rename = "5")]
        Five,
        #[serde(rename = "6")]
        Six,
    }
}

impl SkillLevel {
    pub fn number(self) -> u8 {
        match self {
            Self::Beginning | Self::One => 1,
            Self::Developing | Self::Two => 2,
            Self::Proficient | Self::Three => 3,
            Self::Advanced | Self::Four => 4,
            Self::Five => 5,
            Self::Six => 6,
        }
    }

    fn named(self) -> Self {
        match self {
            Self::One => Self::Beginning,
            Self::Two => Self::Developing,
            Self::Three => Self::Proficient,
            Self::Four => Self::Advanced,
            other => other,
        }
    }
}

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = progress_records, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct ProgressRecord {
    pub(super) student_id: StudentId,
    /// A skill, or the `standardId` of one of the class's standards.
    pub(super) skill_id: SkillId,
    pub(super) level: SkillLevel,
    pub(super) date: NaiveDate,
    /// Families never read these.
    notes: Option<String>,
    /// The class in which it is evidence. Without one, the record is its teacher's own, it must be
    /// about a skill, and its level is stored by name.
    class_id: Option<ClassId>,
    /// What was assessed, such as "Exit ticket". In a class, families read it.
    pub(super) title: Option<String>,
    /// For evidence that came with the student from another section: the progress record or the
    /// attempt that it stands for.
    origin_id: Option<Uuid>,
    /// For such evidence, when the original was created. It keeps the order within a date.
    #[serde(serialize_with = "sortable_time")]
    pub(super) recorded_at: Option<DateTime<Utc>>,
}

stored_in!(ProgressRecord, progress_records);

impl ProgressRecord {
    /// The latest date that an entry may have. It is the school's tomorrow, because that is already
    /// today for a teacher in a time zone further east.
    pub fn last_possible_day(conn: &mut PgConnection) -> QueryResult<NaiveDate> {
        Ok(clock::today(conn)? + Days::new(1))
    }

    fn named_if_own(self) -> Self {
        let level = match self.class_id {
            Some(_) => self.level,
            None => self.level.named(),
        };
        Self { level, ..self }
    }

    fn scale_of_own_skill(&self, context: &mut EditContext) -> ApiResult<Scale> {
        match Skill::spaces_of(context.conn, &[self.skill_id.0])?.pop() {
            Some(space) if space == BUILT_IN || space == context.user.space() => {
                Ok(Scale::default())
            }
            _ => Err(ApiError::field(
                "skillId",
                "This is not one of your skills.",
            )),
        }
    }

    /// The student must be in the class, or have been: the level may have been typed offline.
    fn scale_in(&self, class: ClassId, conn: &mut PgConnection) -> ApiResult<Scale> {
        if Stay::load(conn, class, self.student_id)?.is_none() {
            let problem = "This student is not in the class.";
            return Err(ApiError::field("studentId", problem));
        }
        let standard = ClassStandard::of(conn, class, self.skill_id)?;
        let unknown = || ApiError::field("skillId", "This is not one of the class's standards.");
        standard.map(|it| it.scale).ok_or_else(unknown)
    }

    fn check_term_is_open(&self, conn: &mut PgConnection) -> ApiResult<()> {
        match self.class_id {
            Some(class) => Class::load(conn, class)?.check_unlocked(self.date),
            None => Ok(()),
        }
    }
}

impl Kind for ProgressRecord {
    const NAME: &str = "progressRecord";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::ProgressMonitoring;
    const ABOUT_STUDENT: AboutStudent = AboutStudent::InOwnSection;
    const FIXED: &[&str] = &["originId"];
    const FREE_OF_LOCKS: &[&str] = &["notes"];
    const IS_CREATED_WHEN_TYPED: bool = true;

    fn validate(&self, checks: &mut Checks) {
        checks
            .day("date", self.date)
            .optional_text("title", self.title.as_deref(), LINE)
            .optional_text("notes", self.notes.as_deref(), PROSE);
    }

    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        let is_newly_dated = before.is_none_or(|it| it.date != self.date);
        if is_newly_dated && self.date > Self::last_possible_day(context.conn)? {
            return Err(ApiError::field("date", "This date is in the future."));
        }
        let scale = match self.class_id {
            Some(class) => self.scale_in(class, context.conn)?,
            None => {
                context.check_student_link(self.student_id, before.map(|it| it.student_id))?;
                self.scale_of_own_skill(context)?
            }
        };
        if self.level.number() > scale.size() {
            let problem = format!("Use a level from 1 to {}.", scale.size());
            return Err(ApiError::field("level", problem));
        }
        Ok(())
    }

    fn check_edit(&self, _: Uuid, before: &Self, context: &mut EditContext) -> ApiResult<()> {
        if before.class_id.is_some() && self.class_id != before.class_id {
            let problem = "A class's evidence stays in that class.";
            return Err(ApiError::field("classId", problem));
        }
        let counted = |it: &Self| {
            (
                it.student_id,
                it.skill_id,
                it.level,
                it.date,
                it.recorded_at,
            )
        };
        if self.origin_id.is_some() && counted(self) != counted(before) {
            before.check_term_is_open(context.conn)?;
            self.check_term_is_open(context.conn)?;
        }
        Ok(())
    }

    /// A student brings her evidence from another section even into a locked term, and undoing the
    /// move takes it out again. Both are audited, and `check_edit` keeps it from changing there.
    fn check_unlocked(&self, context: &mut EditContext) -> ApiResult<()> {
        match self.origin_id {
            Some(_) => Ok(()),
            None => self.check_term_is_open(context.conn),
        }
    }

    fn completed(self, _: Given, _: &mut EditContext) -> QueryResult<Self> {
        Ok(self.named_if_own())
    }

    fn revised(self, _: &Self, _: Given, _: &mut EditContext) -> QueryResult<Self> {
        Ok(self.named_if_own())
    }

    fn audit(&self, _: Uuid, act: Act<Self>, context: &mut EditContext) -> QueryResult<Vec<Note>> {
        let Some(class) = self.class_id else {
            return Ok(Vec::new());
        };
        let evidence = format!("level {} of {}", self.level.number(), self.date);
        let words = match act {
            Act::Created => self
                .origin_id
                .map(|_| format!("{evidence} brought from another class")),
            Act::Edited(old) => Differences::default()
                .value("level", old.level.number(), self.level.number())
                .value("date", old.date, self.date)
                .that(old.skill_id != self.skill_id, "was for another standard")
                .that(old.student_id != self.student_id, "was another student's")
                .words(),
            Act::Deleted => Some(format!("{evidence} deleted")),
            Act::Restored => Some(format!("{evidence} restored")),
        };
        let Some(words) = words else {
            return Ok(Vec::new());
        };
        let standard = ClassStandard::of(context.conn, class, self.skill_id)?;
        let label = standard.as_ref().map_or("", ClassStandard::label);
        Ok(vec![Note {
            class: Some(class),
            student: Some(self.student_id),
            ..Note::new(AuditAction::GradeChanged, format!("{label}: {words}"))
        }])
    }
}
