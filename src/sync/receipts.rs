//! The first outcome of each operation, which makes sending it again harmless.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel::sql_types::{Array, Jsonb, Text, Uuid as SqlUuid};
use serde_json::Value;

use super::operation::{OperationResult, Outcome, Submitted};
use crate::db::prepared;
use crate::db::schema::receipts;
use crate::error::ApiResult;
use crate::ids::UserId;

/// `OFFSET 0` keeps it to one lookup for each id. A join may read all of the user's receipts.
const EARLIER: &str = "
    SELECT op_id, outcome FROM unnest($2) AS sent (op_id), LATERAL (
        SELECT outcome FROM receipts WHERE user_id = $1 AND receipts.op_id = sent.op_id OFFSET 0
    ) AS receipt";

#[derive(QueryableByName)]
#[diesel(table_name = receipts)]
struct Earlier {
    op_id: String,
    outcome: Value,
}

pub struct Receipts {
    user: UserId,
    earlier: HashMap<String, Outcome>,
    new: HashMap<String, Outcome>,
}

impl Receipts {
    pub fn load(conn: &mut PgConnection, user: UserId, submitted: &[Submitted]) -> ApiResult<Self> {
        let op_ids = Vec::from_iter(submitted.iter().map(|each| &each.op_id));
        let rows: Vec<Earlier> = prepared(EARLIER)
            .bind::<SqlUuid, _>(user)
            .bind::<Array<Text>, _>(op_ids)
            .load(conn)?;

        let mut earlier = HashMap::new();
        for Earlier { op_id, outcome } in rows {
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

    /// The operations that have no outcome yet.
    pub fn lacking<'a>(&self, group: &[&'a Submitted]) -> Vec<&'a Submitted> {
        let mut lacking = group.to_vec();
        lacking.retain(|each| self.get(&each.op_id).is_none());
        lacking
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
