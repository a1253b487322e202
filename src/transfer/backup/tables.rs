//! Whole tables as lines of JSON. They are found in the catalog, so a new one is never left out.

use std::io::{BufRead, Write};

use diesel::connection::SimpleConnection;
use diesel::pg::PgRowByRowLoadingMode;
use diesel::prelude::*;
use diesel::sql_types::Text;

use crate::base::installation;

/// Diesel's own table, which is not dumped. The manifest lists the migrations.
const MIGRATIONS_TABLE: &str = "__diesel_schema_migrations";
/// Tables whose rows are neither backed up nor restored. They let someone in, and by the time of a
/// restore a sign-in may have been ended, a token revoked, or a mail with its link sent. Translations
/// are only copies.
const PASSING: [&str; 7] = [
    "api_tokens",
    "links",
    "mail_queue",
    "provider_visits",
    "sessions",
    "sign_in_tickets",
    "translations",
];
const BATCH_BYTES: usize = 1 << 20;

const TABLES: &str = "
    SELECT tablename::text AS text FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1";

/// Whatever a migration can create must go, because a restore runs the migrations again. What
/// belongs to an extension (`e`) stays, and a part of another object (`i`) goes with that object.
const DROP_EVERYTHING: &str = "
    WITH objects (catalog, id, namespace, kind, name) AS (
        SELECT tableoid, oid, relnamespace, CASE relkind
            WHEN 'v' THEN 'VIEW' WHEN 'm' THEN 'MATERIALIZED VIEW' WHEN 'S' THEN 'SEQUENCE'
            ELSE 'TABLE'
        END, oid::regclass::text
        FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm', 'S')
        UNION ALL
        SELECT tableoid, oid, pronamespace, 'ROUTINE', oid::regprocedure::text FROM pg_proc
        UNION ALL
        SELECT tableoid, oid, typnamespace, 'TYPE', oid::regtype::text FROM pg_type
    )
    SELECT format('DROP %s IF EXISTS %s CASCADE', kind, name) AS text
    FROM objects
    WHERE namespace = current_schema()::regnamespace AND NOT EXISTS (
        SELECT FROM pg_depend
        WHERE classid = catalog AND objid = id AND objsubid = 0 AND deptype IN ('e', 'i')
    )";

const FOREIGN_KEYS: &str =
    "FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace";

const ADVANCE_SEQUENCES: &str = "
    SELECT format(
        'SELECT setval(pg_get_serial_sequence(%L, %L), max(%2$I)) FROM %1$I', table_name, column_name
    ) AS text
    FROM information_schema.columns WHERE table_schema = current_schema() AND is_identity = 'YES'";

#[derive(QueryableByName)]
struct Line {
    #[diesel(sql_type = Text)]
    text: String,
}

fn lines(conn: &mut PgConnection, query: &str) -> QueryResult<Vec<String>> {
    let rows: Vec<Line> = diesel::sql_query(query).load(conn)?;
    Ok(rows.into_iter().map(|row| row.text).collect())
}

/// Runs the statements that `query` gives.
fn run_generated(conn: &mut PgConnection, query: &str) -> QueryResult<()> {
    let statements = lines(conn, query)?;
    statements.iter().try_for_each(|it| conn.batch_execute(it))
}

fn quoted(table: &str) -> String {
    format!("\"{}\"", table.replace('"', "\"\""))
}

pub fn names(conn: &mut PgConnection) -> QueryResult<Vec<String>> {
    let mut names = lines(conn, TABLES)?;
    names.retain(|name| name != MIGRATIONS_TABLE);
    Ok(names)
}

/// Gives the number of rows.
pub fn dump(conn: &mut PgConnection, table: &str, out: &mut impl Write) -> anyhow::Result<usize> {
    if PASSING.contains(&table) {
        return Ok(0);
    }
    let row = match table {
        // The key that signs sign-ins stays on the server. This one has never signed anything.
        "installation" => format!(
            r#"to_jsonb(t.*) || jsonb_build_object('signing_key', '\x{}')"#,
            hex::encode(installation::new_key())
        ),
        _ => "to_json(t.*)".into(),
    };
    let query = format!("SELECT ({row})::text AS text FROM {} AS t", quoted(table));
    let mut count = 0;
    for row in diesel::sql_query(query).load_iter::<Line, PgRowByRowLoadingMode>(conn)? {
        writeln!(out, "{}", row?.text)?;
        count += 1;
    }
    Ok(count)
}

/// Empties the `PASSING` tables, whose rows an earlier release's backup has.
pub fn empty_passing(conn: &mut PgConnection) -> QueryResult<()> {
    let mut statements = PASSING.iter().map(|table| format!("DELETE FROM {table}"));
    statements.try_for_each(|it| conn.batch_execute(&it))
}

pub fn drop_all(conn: &mut PgConnection) -> QueryResult<()> {
    run_generated(conn, DROP_EVERYTHING)
}

/// Lets `fill` load the tables in any order, then checks every foreign key.
pub fn refill(
    conn: &mut PgConnection,
    fill: impl FnOnce(&mut PgConnection) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let alter = |clause: &str| {
        format!(
            "SELECT format('ALTER TABLE %s {clause}', conrelid::regclass, conname,
                pg_get_constraintdef(oid)) AS text {FOREIGN_KEYS} ORDER BY oid"
        )
    };
    let keys = lines(conn, &alter("ADD CONSTRAINT %I %s"))?;
    run_generated(conn, &alter("DROP CONSTRAINT %I"))?;
    fill(conn)?;
    conn.batch_execute("ANALYZE")?;
    keys.iter().try_for_each(|key| conn.batch_execute(key))?;
    Ok(run_generated(conn, ADVANCE_SEQUENCES)?)
}

/// Replaces the table's rows, and gives their number.
pub fn load(conn: &mut PgConnection, table: &str, rows: impl BufRead) -> anyhow::Result<usize> {
    let table = quoted(table);
    conn.batch_execute(&format!("TRUNCATE {table}"))?;
    let insert = format!(
        "INSERT INTO {table} OVERRIDING SYSTEM VALUE
         SELECT * FROM json_populate_recordset(NULL::{table}, $1::json)"
    );
    let mut rows = rows.lines().peekable();
    let mut count = 0;
    while rows.peek().is_some() {
        let (mut batch, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(row) = rows.next().transpose()?
        {
            bytes += row.len();
            batch.push(row);
        }
        let list = format!("[{}]", batch.join(","));
        count += diesel::sql_query(&insert)
            .bind::<Text, _>(list)
            .execute(conn)?;
    }
    Ok(count)
}
