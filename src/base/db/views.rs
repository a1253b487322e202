//! Keeps the database's views and SQL functions as `views.sql` defines them.
//!
//! What was applied is noted in one more view, `applied_views`. A table would not do: its rows
//! would travel in a backup, which holds no views.

use diesel::connection::SimpleConnection;
use diesel::dsl::{select, sql};
use diesel::prelude::*;
use diesel::sql_types::{Bool, Integer, Text};
use sha2::{Digest, Sha256};

const DEFINITIONS: &str = include_str!("views.sql");

/// Raise this with each change to `views.sql`. An older release then refuses the database, instead
/// of restoring its old access rules while upgraded copies of the server are running.
const REVISION: i32 = 6;

/// The views and functions that the database has now, as `applied_views` lists them.
#[derive(QueryableByName)]
pub struct Applied {
    #[diesel(sql_type = Integer)]
    revision: i32,
    #[diesel(sql_type = Text)]
    digest: String,
    /// Comma-separated names. They are stored because the current `views.sql` may not list them
    /// all.
    #[diesel(sql_type = Text)]
    views: String,
    #[diesel(sql_type = Text)]
    functions: String,
}

impl Applied {
    pub fn find(conn: &mut PgConnection) -> QueryResult<Option<Self>> {
        let exists = sql::<Bool>("to_regclass('applied_views') IS NOT NULL");
        if !select(exists).get_result::<bool>(conn)? {
            return Ok(None);
        }
        let reading = diesel::sql_query("SELECT * FROM applied_views");
        reading.get_result(conn).map(Some)
    }

    pub fn is_current(&self) -> bool {
        self.revision == REVISION && self.digest == digest()
    }

    pub fn is_from_newer_release(&self) -> bool {
        self.revision > REVISION
    }

    /// Drops the views and functions. Without `CASCADE`, an operator's own view on top of them
    /// causes an error, and is not silently dropped.
    pub fn remove(&self, conn: &mut PgConnection) -> QueryResult<()> {
        let (views, functions) = (&self.views, &self.functions);
        conn.batch_execute(&format!(
            "DROP VIEW IF EXISTS applied_views, {views}; DROP FUNCTION IF EXISTS {functions}"
        ))
    }
}

pub fn create(conn: &mut PgConnection) -> QueryResult<()> {
    conn.batch_execute(DEFINITIONS)?;
    let digest = digest();
    let views = names_after("CREATE VIEW ").join(", ");
    let functions = names_after("CREATE FUNCTION ").join(", ");
    conn.batch_execute(&format!(
        "CREATE VIEW applied_views AS SELECT {REVISION} AS revision, '{digest}'::text AS digest,
            '{views}'::text AS views, '{functions}'::text AS functions"
    ))
}

fn digest() -> String {
    hex::encode(&Sha256::digest(DEFINITIONS)[..8])
}

fn names_after(opening: &str) -> Vec<&'static str> {
    let name_in = |line: &'static str| line.strip_prefix(opening)?.split([' ', '(']).next();
    DEFINITIONS.lines().filter_map(name_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_to_the_file_has_a_new_revision() {
        assert_eq!(
            (REVISION, digest().as_str()),
            (6, "470a438eee5a26b0"),
            "views.sql has changed: raise REVISION, and put it here with the new digest"
        );
    }

    #[test]
    fn everything_that_the_file_creates_can_be_removed_by_name() {
        let creates = |line: &&str| line.trim_start().to_uppercase().starts_with("CREATE ");
        let named = names_after("CREATE VIEW ").len() + names_after("CREATE FUNCTION ").len();
        assert_eq!(DEFINITIONS.lines().filter(creates).count(), named);
    }
}
