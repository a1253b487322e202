//! A lesson on one day. Without a class it is private to its teacher.

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::activity::Activities;
use crate::base::checks::{Checks, LINE, PROSE};
use crate::base::db::schema::lessons;
use crate::base::ids::ClassId;
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::standards::{ClassStandard, StandardTags};
use crate::sync::{EditContext, Home, Kind, Operation, stored_in};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = lessons, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct Lesson {
    class_id: Option<ClassId>,
    pub date: NaiveDate,
    pub title: String,
    subject: String,
    objectives: Vec<String>,
    materials: Vec<String>,
    activities: Activities,
    homework: Option<String>,
    notes: Option<String>,
    /// A pinned lesson keeps its date when the lessons around it move.
    #[serde(default)]
    pinned: bool,
    unit_id: Option<Uuid>,
    /// The assignment that was made from the lesson's homework.
    assignment_id: Option<Uuid>,
    /// Attached resources. Only the teacher whose library has a resource can see it.
    #[serde(default)]
    resource_ids: Vec<Uuid>,
    /// The lessons that were planned together for several sections share this.
    origin_id: Option<Uuid>,
    /// Which of the class's meetings that day it is for, counted from 0. If the day has fewer, it
    /// is for the last.
    #[serde(default)]
    pub meeting: i16,
    /// What it teaches. Its class gets a copy of any of these that it lacks.
    #[serde(default)]
    standards: StandardTags,
}

stored_in!(Lesson, lessons);

impl Kind for Lesson {
    const NAME: &str = "lesson";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::LessonPlanning;
    const TOGETHER: &[&str] = &["classId", "unitId"];
    const ADDED_TO: &[&str] = &[
        "objectives",
        "materials",
        "activities",
        "resourceIds",
        "standards",
    ];

    fn validate(&self, checks: &mut Checks) {
        checks
            .day("date", self.date)
            .that(self.meeting >= 0, "meeting", "Count from 0.")
            .text("title", &self.title, LINE)
            .text("subject", &self.subject, LINE)
            .text_list("objectives", &self.objectives)
            .list("resourceIds", &self.resource_ids)
            .text_list("materials", &self.materials)
            .optional_text("homework", self.homework.as_deref(), PROSE)
            .optional_text("notes", self.notes.as_deref(), PROSE);
        self.activities.validate(checks);
        self.standards.validate("standards", checks);
    }

    fn follow_ups(
        &self,
        _: Uuid,
        _: Option<&Self>,
        context: &mut EditContext,
    ) -> QueryResult<Vec<Operation>> {
        match self.class_id {
            Some(class) => ClassStandard::copies_for(class, self.standards.iter(), context),
            None => Ok(Vec::new()),
        }
    }
}
