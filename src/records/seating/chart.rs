//! The `seatingChart` kind: a class's desks. Who sits at each is in her own `seatPlace`.

use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::desks::Desks;
use crate::base::checks::Checks;
use crate::base::db::schema::seating_charts;
use crate::base::ids::ClassId;
use crate::base::spaces::SpaceKind;
use crate::billing::Feature;
use crate::sync::{Home, Kind, stored_in};

/// If a class has several, the latest counts.
#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[serde(rename_all = "camelCase")]
pub struct SeatingChart {
    class_id: ClassId,
    desks: Desks,
}

stored_in!(SeatingChart, seating_charts);

impl Kind for SeatingChart {
    const NAME: &str = "seatingChart";
    const HOME: Home = Home::NamedBy("classId", SpaceKind::Class);
    const FEATURE: Feature = Feature::GradeTracking;
    const FIXED: &[&str] = &["classId"];

    fn validate(&self, checks: &mut Checks) {
        self.desks.validate(checks);
    }
}
