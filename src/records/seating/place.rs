//! The `seatPlace` kind: one student's desk in one class, her seating needs and her turns.
//!
//! It names no other student, so a merge or an erasure leaves nothing behind in a classmate's.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desks::MAX_ID;
use crate::base::checks::Checks;
use crate::base::db::schema::seat_places;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, StudentId};
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::records::classes::roster::Stay;
use crate::sync::{AboutStudent, EditContext, Home, Key, Kind, OnePerStudent, stored_in};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = seat_places, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct SeatPlace {
    class_id: ClassId,
    student_id: StudentId,
    /// The id of a desk in the class's chart.
    desk: Option<String>,
    #[serde(default)]
    sits_in_front: bool,
    /// Students who share one of these ids are kept apart.
    #[serde(default)]
    kept_apart: Vec<String>,
    /// The last round of the random picker in which she had her turn, or 0.
    #[serde(default)]
    picked_in_round: i32,
    /// The ids of her latest groups, so that the group maker can give her new partners.
    #[serde(default)]
    past_groups: Vec<String>,
}

stored_in!(SeatPlace, seat_places);

impl Kind for SeatPlace {
    const NAME: &str = "seatPlace";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const ABOUT_STUDENT: AboutStudent = AboutStudent::OffRecord;
    const ONE_PER_STUDENT: Option<OnePerStudent<Self>> = Some(OnePerStudent {
        key: Key::Fields(&["classId"]),
        cleared: |place, _| Ok(place.blanked()),
        merged: Self::joined_with,
    });

    fn validate(&self, checks: &mut Checks) {
        checks
            .optional_text("desk", self.desk.as_deref(), MAX_ID)
            .text_list("keptApart", &self.kept_apart)
            .text_list("pastGroups", &self.past_groups)
            .that(self.picked_in_round >= 0, "pickedInRound", "Use 0 or more.");
    }

    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        if before.is_none() && Stay::load(context.conn, self.class_id, self.student_id)?.is_none() {
            let problem = "This student is not in the class.";
            return Err(ApiError::field("studentId", problem));
        }
        Ok(())
    }
}

impl SeatPlace {
    fn blanked(&self) -> Self {
        Self {
            desk: None,
            sits_in_front: false,
            kept_apart: Vec::new(),
            picked_in_round: 0,
            past_groups: Vec::new(),
            ..*self
        }
    }

    fn joined_with(mut self, other: Self) -> Self {
        for id in other.kept_apart {
            if !self.kept_apart.contains(&id) {
                self.kept_apart.push(id);
            }
        }
        Self {
            desk: self.desk.or(other.desk),
            sits_in_front: self.sits_in_front || other.sits_in_front,
            ..self
        }
    }
}
