//! One teacher or guardian of the roster.

use std::collections::HashMap;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{Array, Text, Uuid as SqlUuid};
use uuid::Uuid;

use crate::base::db::names::sort_key;
use crate::base::db::schema::listed_people;
use crate::base::ids::{StudentId, UserId};

/// A statement takes at most 65,535 values.
const ROWS_AT_ONCE: usize = 5_000;

#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = listed_people)]
pub struct Person {
    pub id: Uuid,
    pub is_teacher: bool,
    pub source_key: String,
    pub name: String,
    pub email: Option<String>,
    /// The person's account, once she has accepted her invitation or an administrator has matched
    /// it.
    pub user_id: Option<UserId>,
    pub unlisted_at: Option<DateTime<Utc>>,
}

/// The people who are on the roster and have no account.
#[diesel::dsl::auto_type]
pub fn waiting() -> _ {
    listed_people::table.filter(
        listed_people::user_id
            .is_null()
            .and(listed_people::unlisted_at.is_null()),
    )
}

impl Person {
    pub fn all(conn: &mut PgConnection) -> QueryResult<Vec<Self>> {
        let in_order =
            listed_people::table.order((sort_key(listed_people::name), listed_people::id));
        in_order.select(Self::as_select()).load(conn)
    }

    pub fn add_all(conn: &mut PgConnection, people: &[Self]) -> QueryResult<()> {
        for some in people.chunks(ROWS_AT_ONCE) {
            diesel::insert_into(listed_people::table)
                .values(some)
                .execute(conn)?;
        }
        Ok(())
    }

    pub fn description(&self) -> String {
        format!(
            "{} ({})",
            self.name,
            self.email.as_deref().unwrap_or("no email")
        )
    }
}

/// The key that the roster last gave each person.
pub fn latest_keys(conn: &mut PgConnection) -> QueryResult<HashMap<Uuid, String>> {
    let columns = (
        listed_people::id,
        listed_people::source_key,
        listed_people::latest_key,
    );
    let rows: Vec<(Uuid, String, Option<String>)> =
        listed_people::table.select(columns).load(conn)?;
    let keys = rows
        .into_iter()
        .map(|(id, first, latest)| (id, latest.unwrap_or(first)));
    Ok(keys.collect())
}

const RENUMBER: &str = "
    UPDATE listed_people SET latest_key = key
    FROM unnest($1, $2) AS listed (id, key) WHERE listed_people.id = listed.id";

pub fn renumber(conn: &mut PgConnection, people: Vec<(Uuid, String)>) -> QueryResult<()> {
    let (ids, keys): (Vec<_>, Vec<_>) = people.into_iter().unzip();
    diesel::sql_query(RENUMBER)
        .bind::<Array<SqlUuid>, _>(ids)
        .bind::<Array<Text>, _>(keys)
        .execute(conn)
        .map(drop)
}

pub fn forget_unlisted_before(conn: &mut PgConnection, cutoff: DateTime<Utc>) -> QueryResult<()> {
    let long_gone = listed_people::table.filter(listed_people::unlisted_at.lt(cutoff));
    diesel::delete(long_gone).execute(conn).map(drop)
}

/// For a leaver whose address is given to someone else, so that an import takes it for a newcomer's.
pub fn forget_teacher(conn: &mut PgConnection, account: UserId) -> QueryResult<()> {
    let hers = listed_people::table.filter(listed_people::user_id.eq(account));
    diesel::delete(hers.filter(listed_people::is_teacher))
        .execute(conn)
        .map(drop)
}

const GUARDIANS_OF_ONE_CHILD: &str = "
    DELETE FROM listed_people WHERE id IN (
        SELECT person_id FROM listed_ties GROUP BY person_id HAVING bool_and(student_id = $1)
    )";

/// For an erasure: forgets the guardians whom the roster lists for no other child.
pub fn forget_guardians_of(conn: &mut PgConnection, student: StudentId) -> QueryResult<()> {
    let forgetting = diesel::sql_query(GUARDIANS_OF_ONE_CHILD).bind::<SqlUuid, _>(student);
    forgetting.execute(conn).map(drop)
}
