//! A room's desks, on a grid.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::Checks;
use crate::base::db::json_column::json_list;

pub const MAX_ID: usize = 40;
const MAX_DESKS: usize = 200;
/// The grid's columns, and its rows.
const SIDE: u8 = 40;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Desk {
    id: String,
    /// The column, counted from 0.
    x: u8,
    /// The row. Row 0 is the front of the room.
    y: u8,
}

json_list! { pub struct Desks(Vec<Desk>); }

impl Desks {
    pub fn validate(&self, checks: &mut Checks) {
        let ids = HashSet::<_>::from_iter(self.0.iter().map(|it| &it.id));
        let is_in_room = self.0.iter().all(|it| it.x < SIDE && it.y < SIDE);
        for desk in &self.0 {
            checks.text("desks", &desk.id, MAX_ID);
        }
        checks
            .that(
                self.0.len() <= MAX_DESKS,
                "desks",
                format!("List at most {MAX_DESKS}."),
            )
            .that(
                ids.len() == self.0.len(),
                "desks",
                "Give each desk its own id.",
            )
            .that(
                is_in_room,
                "desks",
                format!("A room has at most {SIDE} columns and {SIDE} rows."),
            );
    }
}
