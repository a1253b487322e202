//! A database for each test, on one cluster that ends with the test process.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex};

use diesel::connection::SimpleConnection;
use diesel::dsl::{select, sql};
use diesel::sql_types::{BigInt, Text};
use diesel::{Connection, PgConnection, RunQueryDsl};
use teacher_toolkit::cluster::{Cluster, Purpose};
use tempfile::TempDir;
use uuid::Uuid;

use super::program::{Server, data_dir};

const MAX_IN_USE: usize = 4;
/// A test may run several servers on its database, and each may fill its pool. Those of a test
/// that has just ended also take a moment to close.
pub const ROOMY: Purpose = Purpose::Server { connections: 300 };

/// The cluster comes first, so that it stops before its folder is removed.
static SHARED: Mutex<Option<(Cluster, TempDir)>> = Mutex::new(None);
static IN_USE: Mutex<usize> = Mutex::new(0);
static RELEASED: Condvar = Condvar::new();

/// A test holds one at a time; waiting for a second could wait for ever.
pub struct Database {
    pub url: String,
    name: String,
}

impl Database {
    pub fn create() -> Self {
        let cluster = cluster_url();
        let name = format!("test_{}", Uuid::new_v4().simple());
        let is_full = |count: &mut usize| *count >= MAX_IN_USE;
        *RELEASED
            .wait_while(IN_USE.lock().unwrap(), is_full)
            .unwrap() += 1;
        let database = Self {
            url: format!("{cluster} dbname={name}"),
            name: name.clone(),
        };
        execute(
            &cluster,
            &format!("CREATE DATABASE {name} TEMPLATE migrated"),
        );
        database
    }

    /// Counts `rows`, which is what follows FROM.
    pub fn count(&self, rows: &str) -> i64 {
        let mut conn = PgConnection::establish(&self.url).unwrap();
        let count = sql::<BigInt>(&format!("(SELECT count(*) FROM {rows})"));
        select(count).get_result(&mut conn).unwrap()
    }

    pub fn execute(&self, sql: &str) {
        execute(&self.url, sql);
    }

    pub fn remember(&self) -> Remembered {
        self.execute(include_str!("remembered.sql"));
        Remembered(PgConnection::establish(&self.url).unwrap())
    }
}

/// A copy of every table, to compare with and go back to.
pub struct Remembered(PgConnection);

impl Remembered {
    pub fn changed_tables(&mut self) -> Vec<String> {
        let changed = sql::<Text>("remembered.changed_tables()");
        select(changed).load(&mut self.0).unwrap()
    }

    pub fn rewind(&mut self) {
        self.0.batch_execute("CALL remembered.rewind()").unwrap();
    }
}

/// Removing its files at once is quicker than letting them reach the disk. A failure is ignored,
/// since a test may already be panicking and the whole cluster is removed in the end.
impl Drop for Database {
    fn drop(&mut self) {
        if let Ok(mut conn) = PgConnection::establish(&cluster_url()) {
            let _ = conn.batch_execute(&format!("DROP DATABASE {} WITH (FORCE)", self.name));
        }
        *IN_USE.lock().unwrap() -= 1;
        RELEASED.notify_one();
    }
}

/// Every table's rows as text, without what a restore makes new.
pub fn contents(url: &str) -> BTreeMap<String, String> {
    let conn = &mut PgConnection::establish(url).unwrap();
    let names = "unnest(ARRAY(SELECT tablename::text FROM pg_tables WHERE schemaname = 'public'))";
    let mut tables = BTreeMap::new();
    for name in select(sql::<Text>(names)).load::<String>(conn).unwrap() {
        let row = match name.as_str() {
            "installation" => "(to_jsonb(t) - 'epoch' - 'signing_key')::text",
            "audit_events" => "CASE WHEN action <> 'backupRestored' THEN t::text END",
            // A server's first sweep brings this up to date, at a time of its own.
            "files" => "(to_jsonb(t) - 'unused_since')::text",
            "__diesel_schema_migrations" => "version",
            _ => "t::text",
        };
        let rows =
            format!("array_to_string(ARRAY(SELECT {row} FROM {name} AS t ORDER BY 1), '\n')");
        tables.insert(name, select(sql::<Text>(&rows)).get_result(conn).unwrap());
    }
    tables
}

fn execute(url: &str, sql: &str) {
    let mut conn = PgConnection::establish(url).unwrap();
    conn.batch_execute(sql).unwrap();
}

fn cluster_url() -> String {
    let mut shared = SHARED.lock().unwrap();
    let (cluster, _) = shared.get_or_insert_with(|| {
        let folder = data_dir();
        let cluster = Cluster::open(folder.path(), ROOMY).unwrap();
        prepare(&cluster.url());
        // SAFETY: the handler is a plain function that does not unwind.
        unsafe { nix::libc::atexit(stop_cluster) };
        (cluster, folder)
    });
    cluster.url()
}

/// Migrates once for all tests. Those about crashes have clusters of their own, which do sync.
fn prepare(cluster: &str) {
    for statement in [
        "ALTER SYSTEM SET fsync = off",
        "SELECT pg_reload_conf()",
        "CREATE DATABASE migrated",
    ] {
        execute(cluster, statement);
    }
    let template = format!("{cluster} dbname=migrated");
    drop(Server::on_database(&template));
    execute(&template, "DELETE FROM installation");
}

/// Rust never drops a static, and the test harness has no hook for its end.
extern "C" fn stop_cluster() {
    if let Ok(mut shared) = SHARED.lock() {
        shared.take();
    }
}
