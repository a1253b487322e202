//! The operations that make one invented teacher's records.

use chrono::{NaiveDate, TimeDelta, Utc};
use rand::rngs::StdRng;
use rand::{Rng, SeedableRng};
use serde_json::Value;
use uuid::Uuid;

use crate::sync::{self, Operation};

pub struct Script {
    pub teacher_number: u16,
    /// Seeded, so two runs invent the same names and scores.
    pub rng: StdRng,
    pub operations: Vec<Operation>,
}

impl Script {
    pub fn new(teacher_number: u16) -> Self {
        Self {
            teacher_number,
            rng: StdRng::seed_from_u64(teacher_number.into()),
            operations: Vec::new(),
        }
    }

    pub fn add(&mut self, kind: &str, fields: Value) -> Uuid {
        let id = Uuid::new_v4();
        self.add_with_id(kind, id, fields);
        id
    }

    pub fn add_with_id(&mut self, kind: &str, id: Uuid, fields: Value) {
        self.operations.push(Operation::set(kind, id, fields));
    }

    /// For a kind with a key, from which the id follows.
    pub fn add_for_student(&mut self, kind: &str, fields: Value) {
        let key = sync::table(kind).and_then(|table| table.key());
        let id = key.and_then(|key| key.id(kind, fields.as_object()?));
        // Without its key, the record is refused with the reason.
        self.add_with_id(kind, id.unwrap_or_default(), fields);
    }

    /// The id that links the teacher's copies of one piece of work in her sections.
    pub fn origin_of(&self, work: &str) -> Uuid {
        let name = format!("{} {work}", self.teacher_number);
        Uuid::new_v5(&Uuid::NAMESPACE_OID, name.as_bytes())
    }

    pub fn pick<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.rng.random_range(0..N)]
    }
}

pub fn days_from_today(days: i64) -> NaiveDate {
    Utc::now().date_naive() + TimeDelta::days(days)
}
