//! The first outcome of each operation, which makes sending it again harmless.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel::sql_types::{Jsonb, Uuid as SqlUuid};
use serde_json::Value;

use super::operation::{OperationResult, Outcome, Submitted};
use crate::db::prepared;
use crate::db::schema::receipts;
use crate::error::ApiResult;
use crate::ids::UserId;

pub struct Receipts {
    user: UserId,
    earlier: HashMap<String, Outcome>,
    new: HashMap<String, Outcome>,
}

impl Receipts {
    pub fn load(conn: &mut PgConnection, user: UserId, submitted: &[Submitted]) -> ApiResult<Self> {
        let op_ids = submitted.iter().map(|each| &each.op_id);
        let rows: Vec<(String, Value)> = receipts::table
            .filter(receipts::user_id.eq(user))
            .filter(receipts::op_id.eq_any(op_ids))
            .select((receipts::op_id, receipts::outcome))
            .load(conn)?;

        let mut earlier = HashMap::new();
        for (op_id, outcome) in rows {
            earlier.insert(op_id, serde_json::from_value(outcome)?);
        }
        Ok(Self {
            user,
            earlier,
            new: HashMap::new(),
        })
    }

    pub fn get(&self, op_id: &str) -> Option<&Outcome> {
        self.earlier.get(op_id).or_else(|| self.new.get(op_id))
    }

    pub fn add(&mut self, op_id: &str, outcome: Outcome) {
        self.new.insert(op_id.into(), outcome);
    }

    pub fn save(&self, conn: &mut PgConnection) -> ApiResult<()> {
        prepared("INSERT INTO receipts (user_id, op_id, outcome) SELECT $1, * FROM jsonb_each($2)")
            .bind::<SqlUuid, _>(self.user)
            .bind::<Jsonb, _>(serde_json::to_value(&self.new)?)
            .execute(conn)?;
        Ok(())
    }

    pub fn results(&self, submitted: &[Submitted]) -> Vec<OperationResult> {
        let result_of = |each: &Submitted| {
            Some(OperationResult {
                op_id: each.op_id.clone(),
                outcome: self.get(&each.op_id)?.clone(),
            })
        };
        submitted.iter().filter_map(result_of).collect()
    }
}
