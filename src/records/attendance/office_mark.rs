//! The `officeMark` kind: a class's copy of what the office entered for one student and day.
//!
//! It lives in the class, so its teachers have it offline, and keep it after the student leaves.

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::AttendanceState;
use crate::base::checks::Checks;
use crate::base::db::schema::office_marks;
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::{ClassId, StudentId};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::sync::{AboutStudent, ActingAs, EditContext, Home, Key, Kind, OnePerStudent, stored_in};

/// Only the server writes it. With no `state` and no time, the office has taken its mark back.
#[derive(
    Clone,
    PartialEq,
    Serialize,
    Deserialize,
    ToSchema,
    Queryable,
    Selectable,
    Insertable,
    AsChangeset,
)]
#[diesel(table_name = office_marks, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct OfficeMark {
    pub class_id: ClassId,
    pub student_id: StudentId,
    pub date: NaiveDate,
    /// Set when the mark is for the whole day.
    pub state: Option<AttendanceState>,
    #[serde(default)]
    pub excused: bool,
    pub code: Option<String>,
    pub arrived_at: Option<String>,
    pub left_at: Option<String>,
}

stored_in!(OfficeMark, office_marks);

impl Kind for OfficeMark {
    const NAME: &str = "officeMark";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const ABOUT_STUDENT: AboutStudent = AboutStudent::InOwnSection;
    const ONE_PER_STUDENT: Option<OnePerStudent<Self>> = Some(OnePerStudent {
        key: Key::Fields(&["classId", "date"]),
        cleared: |mark, _| Ok(mark.blanked()),
        // The merged office days are copied afresh.
        merged: |kept, _| kept,
    });

    fn validate(&self, checks: &mut Checks) {
        checks.day("date", self.date);
    }

    fn check_writer(&self, context: &mut EditContext) -> ApiResult<()> {
        match context.acting_as {
            ActingAs::Teacher => Err(Cause::KeptByOffice.into()),
            ActingAs::School => Ok(()),
        }
    }
}

impl OfficeMark {
    pub(super) fn blanked(&self) -> Self {
        Self {
            state: None,
            excused: false,
            code: None,
            arrived_at: None,
            left_at: None,
            ..*self
        }
    }
}
