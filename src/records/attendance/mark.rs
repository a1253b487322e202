//! The `attendanceMark` kind: one student's exception at one meeting.

use chrono::NaiveDate;
use diesel::dsl::{exists, not, select};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::roll_call::{check_day, validate_meeting};
use super::settings::MAX_CODE;
use super::{AttendanceSettings, AttendanceState};
use crate::base::audit::{AuditAction, Differences, Note};
use crate::base::checks::{Checks, ITEM};
use crate::base::db::schema::{attendance_marks, history, roll_calls, spaces};
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, StudentId};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::classes::roster::Stay;
use crate::sync::{
    AboutStudent, Act, ActingAs, EditContext, Home, Key, Kind, OnePerStudent, stored_in,
};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = attendance_marks, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct AttendanceMark {
    pub class_id: ClassId,
    pub student_id: StudentId,
    pub date: NaiveDate,
    /// As in the meeting's `rollCall`. The mark counts only while the meeting has one.
    pub meeting: i16,
    /// Null means present, as having no mark does.
    pub state: Option<AttendanceState>,
    #[serde(default)]
    pub excused: bool,
    /// The id of one of the school's codes, which must agree with `state` and `excused`.
    pub code: Option<String>,
    /// When a tardy student came, such as `08:12`.
    pub arrived_at: Option<String>,
    /// For staff only.
    pub note: Option<String>,
}

stored_in!(AttendanceMark, attendance_marks);

impl Kind for AttendanceMark {
    const NAME: &str = "attendanceMark";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const ABOUT_STUDENT: AboutStudent = AboutStudent::InOwnSection;
    const ONE_PER_STUDENT: Option<OnePerStudent<Self>> = Some(OnePerStudent {
        key: Key::Fields(&["classId", "date", "meeting"]),
        cleared: |mark, _| Ok(mark.blanked()),
        merged: Self::joined_with,
    });
    const TOGETHER: &[&str] = &["state", "excused", "code", "arrivedAt"];

    fn validate(&self, checks: &mut Checks) {
        validate_meeting(checks, self.date, self.meeting);
        checks
            .optional_text("code", self.code.as_deref(), MAX_CODE)
            .time("arrivedAt", self.arrived_at.as_deref())
            .optional_text("note", self.note.as_deref(), ITEM);
    }

    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        if self.code.is_some() {
            let settings = AttendanceSettings::load(context.conn)?;
            settings.check_code(self.code.as_deref(), (self.state, self.excused))?;
        }
        // A stored mark can still be corrected, or merged, after the calendar or the roster has
        // changed. The office's route checks the day and the student itself.
        if before.is_some() || context.acting_as == ActingAs::School {
            return Ok(());
        }
        let problem = match Stay::load(context.conn, self.class_id, self.student_id)? {
            None => "This student is not in the class.",
            Some(stay) if !stay.has(self.date) => "This student was not in the class on this day.",
            Some(_) => return check_day(context.conn, self.class_id, self.date),
        };
        Err(ApiError::field("studentId", problem))
    }

    /// The marks that come with the roll call are not audited. Every later change is.
    fn audit(&self, id: Uuid, act: Act<Self>, context: &mut EditContext) -> QueryResult<Vec<Note>> {
        let old = match act {
            Act::Edited(old) => old.clone(),
            _ if self.is_a_correction(id, context.conn)? => self.blanked(),
            _ => return Ok(Vec::new()),
        };
        let words = Differences::default()
            .value("mark", old.words(), self.words())
            .optional("arrival", old.arrived_at.as_ref(), self.arrived_at.as_ref())
            .that(old.note != self.note, "note changed")
            .words();
        Ok(Vec::from_iter(words.map(|text| Note {
            class: Some(self.class_id),
            student: Some(self.student_id),
            ..Note::new(
                AuditAction::AttendanceChanged,
                format!("{}, {text}", self.date),
            )
        })))
    }
}

impl AttendanceMark {
    fn blanked(&self) -> Self {
        Self {
            state: None,
            excused: false,
            code: None,
            arrived_at: None,
            note: None,
            ..*self
        }
    }

    fn joined_with(self, other: Self) -> Self {
        let (first, second) = match self.state {
            Some(_) => (self, other),
            None => (other, self),
        };
        Self {
            note: first.note.or(second.note),
            ..first
        }
    }

    fn words(&self) -> String {
        words_for(self.state.unwrap_or(AttendanceState::Present), self.excused)
    }

    /// Whether this new mark comes after the meeting's roll call. One that a merge has moved here
    /// already has a history.
    fn is_a_correction(&self, id: Uuid, conn: &mut PgConnection) -> QueryResult<bool> {
        let moved = history::table.filter(history::record_id.eq(id));
        let earlier = roll_calls::table
            .inner_join(spaces::table.on(spaces::id.eq(roll_calls::space_id)))
            .filter(roll_calls::class_id.eq(self.class_id))
            .filter(roll_calls::date.eq(self.date))
            .filter(roll_calls::meeting.eq(self.meeting))
            .filter(roll_calls::version.le(spaces::version));
        select(exists(earlier).and(not(exists(moved)))).get_result(conn)
    }
}

/// For the audit log.
pub(super) fn words_for(state: AttendanceState, is_excused: bool) -> String {
    match is_excused {
        true => format!("{state} (excused)"),
        false => state.to_string(),
    }
}
