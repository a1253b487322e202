//! Every kind of synced record. This is the one file that imports from a layer above its own.

use std::collections::HashSet;

use super::Kind;
use super::table::{Of, Table};
use crate::base::db::Db;
use crate::base::ids::UserId;
use crate::records;
use crate::records::attendance::{AttendanceMark, RollCall, tell_the_office};
use crate::records::special_education::upkeep;

/// A kind comes after those that it points at, because a merge goes through them in this order.
pub const TABLES: &[&dyn Table] = &[
    Of::<records::classes::roster::Class>::TABLE,
    Of::<records::classes::roster::Student>::TABLE,
    Of::<records::contacts::Contact>::TABLE,
    Of::<records::classes::roster::Enrollment>::TABLE,
    Of::<records::standards::ClassStandard>::TABLE,
    Of::<records::classes::gradebook::Assignment>::TABLE,
    Of::<records::classes::gradebook::Grade>::TABLE,
    Of::<records::classes::gradebook::Comment>::TABLE,
    Of::<records::standards::Rubric>::TABLE,
    Of::<records::attendance::RollCall>::TABLE,
    Of::<records::attendance::AttendanceMark>::TABLE,
    Of::<records::attendance::OfficeMark>::TABLE,
    Of::<records::seating::SeatingChart>::TABLE,
    Of::<records::seating::SeatPlace>::TABLE,
    Of::<records::seating::RoomLayout>::TABLE,
    Of::<records::planner::Unit>::TABLE,
    Of::<records::planner::Lesson>::TABLE,
    Of::<records::planner::Reschedule>::TABLE,
    Of::<records::planner::Template>::TABLE,
    Of::<records::planner::SubstituteNote>::TABLE,
    Of::<records::resources::Resource>::TABLE,
    Of::<records::contact_log::Communication>::TABLE,
    Of::<records::standards::Skill>::TABLE,
    Of::<records::standards::ProgressRecord>::TABLE,
    Of::<records::special_education::Plan>::TABLE,
    Of::<records::special_education::PlanReport>::TABLE,
    Of::<records::special_education::Observation>::TABLE,
    Of::<records::special_education::AccommodationUse>::TABLE,
    Of::<records::special_education::Acknowledgement>::TABLE,
    Of::<records::special_education::Disclosure>::TABLE,
    Of::<records::special_education::CheckIn>::TABLE,
    Of::<records::special_education::Snooze>::TABLE,
    Of::<records::teacher_growth::DevelopmentActivity>::TABLE,
    Of::<records::teacher_growth::SelfCareGoal>::TABLE,
];

pub fn table(kind: &str) -> Option<&'static dyn Table> {
    TABLES.iter().copied().find(|table| table.name() == kind)
}

/// Runs the upkeep that these kinds call for, after a teacher's push is committed.
pub async fn after_push(db: &Db, teacher: UserId, kinds: &HashSet<String>) {
    if upkeep::PROMPTING_KINDS.iter().any(|it| kinds.contains(*it)) {
        upkeep::pass(db, Some(teacher)).await;
    }
    if kinds.contains(RollCall::NAME) || kinds.contains(AttendanceMark::NAME) {
        // The push is saved, and the office's page also asks by itself.
        if let Err(error) = db.run(|conn| Ok(tell_the_office(conn)?)).await {
            tracing::warn!("cannot tell the office of attendance: {}", error.for_log());
        }
    }
}
