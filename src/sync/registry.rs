//! Every kind of synced record.

use utoipa::openapi::{ObjectBuilder, Ref};

use super::table::{NamedSchema, Of, Table};
use crate::communication::Communication;
use crate::development::{DevelopmentActivity, SelfCareGoal};
use crate::gradebook::{Assignment, Comment, Grade};
use crate::planner::{Lesson, Reschedule, Template, Unit};
use crate::progress::{ProgressRecord, Skill};
use crate::resources::Resource;
use crate::roster::{Class, Enrollment, Student};
use crate::special_education::{
    AccommodationUse, Acknowledgement, CheckIn, Disclosure, Observation, Plan, PlanReport, Snooze,
};

pub const TABLES: &[&dyn Table] = &[
    Of::<Class>::TABLE,
    Of::<Student>::TABLE,
    Of::<Enrollment>::TABLE,
    Of::<Assignment>::TABLE,
    Of::<Grade>::TABLE,
    Of::<Comment>::TABLE,
    Of::<Unit>::TABLE,
    Of::<Lesson>::TABLE,
    Of::<Reschedule>::TABLE,
    Of::<Template>::TABLE,
    Of::<Resource>::TABLE,
    Of::<Communication>::TABLE,
    Of::<Skill>::TABLE,
    Of::<ProgressRecord>::TABLE,
    Of::<Plan>::TABLE,
    Of::<PlanReport>::TABLE,
    Of::<Observation>::TABLE,
    Of::<AccommodationUse>::TABLE,
    Of::<Acknowledgement>::TABLE,
    Of::<Disclosure>::TABLE,
    Of::<CheckIn>::TABLE,
    Of::<Snooze>::TABLE,
    Of::<DevelopmentActivity>::TABLE,
    Of::<SelfCareGoal>::TABLE,
];

pub fn table(kind: &str) -> Option<&'static dyn Table> {
    TABLES.iter().copied().find(|table| table.name() == kind)
}

/// Each kind's schema, and `FieldsByKind`, from which TypeScript learns the kinds.
pub fn record_schemas() -> Vec<NamedSchema> {
    let mut schemas = Vec::new();
    let mut by_kind = ObjectBuilder::new().description(Some("The fields of each kind of record."));
    for table in TABLES {
        let fields = Ref::from_schema_name(table.describe(&mut schemas));
        by_kind = by_kind
            .property(table.name(), fields)
            .required(table.name());
    }
    schemas.push(("FieldsByKind".into(), by_kind.into()));
    schemas
}
