//! The `roomLayout` kind: desks that a teacher has saved, to use in any class or year.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desks::Desks;
use crate::base::checks::{Checks, LINE};
use crate::base::db::schema::room_layouts;
use crate::billing::Feature;
use crate::sync::{Home, Kind, stored_in};

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
pub struct RoomLayout {
    name: String,
    desks: Desks,
}

stored_in!(RoomLayout, room_layouts);

impl Kind for RoomLayout {
    const NAME: &str = "roomLayout";
    const HOME: Home = Home::Teacher;
    const FEATURE: Feature = Feature::GradeTracking;

    fn validate(&self, checks: &mut Checks) {
        checks.text("name", &self.name, LINE);
        self.desks.validate(checks);
    }
}
