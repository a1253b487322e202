//! The pool of connections. While the database is down, requests fail at once and do not wait.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use anyhow::anyhow;
use diesel::connection::SimpleConnection;
use diesel::dsl::{select, sql};
use diesel::prelude::*;
use diesel::r2d2::{ConnectionManager, Error, ManageConnection, Pool, PooledConnection};
use diesel::sql_types::Bool;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::counting::Counter;
use crate::base::disk;
use crate::base::error::{ApiError, ApiResult};

/// Idle connections are closed, since each is a Postgres process that takes several megabytes.
const IDLE_TIMEOUT: Duration = Duration::from_secs(60);
/// How long work waits for a free connection. The pool also retries a lost database at least twice
/// within this time.
const CHECKOUT_TIMEOUT: Duration = Duration::from_secs(5);
const CHECKOUT_STEP: Duration = Duration::from_millis(100);
/// How long `run_briefly` waits for a database that hangs.
const BRIEF: Duration = Duration::from_secs(6);
/// With fewer free bytes than this, Postgres cannot start a new segment of its log.
const NEARLY_FULL: u64 = 32 << 20;
/// How long work waits for records that another transaction holds, and its pauses between tries.
const LOCK_PATIENCE: Duration = Duration::from_secs(30);
const FIRST_PAUSE: Duration = Duration::from_millis(4);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);
const SERVER_NAME: &str = "teacher-toolkit server";

struct Manager {
    connections: ConnectionManager<PgConnection>,
    is_refusing: Arc<AtomicBool>,
}

impl ManageConnection for Manager {
    type Connection = PgConnection;
    type Error = Error;

    fn connect(&self) -> Result<PgConnection, Error> {
        let outcome = self.connections.connect();
        self.is_refusing.store(outcome.is_err(), Ordering::Relaxed);
        let mut conn = outcome?;
        prepare_for_server(&mut conn).map_err(Error::QueryError)?;
        Ok(conn)
    }

    /// Reading the socket shows whether Postgres has closed it, and costs no round trip. The first
    /// read may find only Postgres's last message, so there are two.
    fn is_valid(&self, conn: &mut PgConnection) -> Result<(), Error> {
        for _ in 0..2 {
            conn.notifications_iter()
                .next()
                .transpose()
                .map_err(Error::QueryError)?;
        }
        Ok(())
    }

    fn has_broken(&self, conn: &mut PgConnection) -> bool {
        self.connections.has_broken(conn)
    }
}

#[derive(Clone)]
pub struct Db {
    pool: Pool<Manager>,
    /// One permit per connection. Work queues here in order, without holding a thread.
    turns: Arc<Semaphore>,
    /// Long work may take a third of the connections, so that short requests always find one.
    long_turns: Arc<Semaphore>,
    is_refusing: Arc<AtomicBool>,
    /// The private cluster's data folder. `None` with an outside database.
    data_dir: Option<PathBuf>,
}

impl Db {
    pub(super) fn new(url: &str, connections: u16, data_dir: Option<PathBuf>) -> Self {
        let is_refusing = Arc::default();
        let manager = Manager {
            connections: ConnectionManager::new(url),
            is_refusing: Arc::clone(&is_refusing),
        };
        let pool = Pool::builder()
            .max_size(connections.into())
            .idle_timeout(Some(IDLE_TIMEOUT))
            .min_idle(Some(1))
            .connection_timeout(CHECKOUT_TIMEOUT)
            .build_unchecked(manager);
        Self {
            pool,
            turns: Arc::new(Semaphore::new(connections.into())),
            long_turns: Arc::new(Semaphore::new(connections.div_ceil(3).into())),
            is_refusing,
            data_dir,
        }
    }

    /// diesel blocks, so the checkout and the work both happen off the request's thread.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut PgConnection) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let waiting = Arc::clone(&self.turns).acquire_owned();
        let turn = tokio::time::timeout(CHECKOUT_TIMEOUT, waiting)
            .await
            .map_err(|_| ApiError::Unavailable(anyhow!("every connection is busy")))?;
        let (db, request) = (self.clone(), tracing::Span::current());
        let counter = Counter::of_this_task();
        let blocking = move || {
            let _held = (turn, request.enter());
            let outcome = db.checkout().and_then(|mut conn| {
                counter.watch(&mut conn);
                work(&mut conn)
            });
            outcome.map_err(|error| db.blame_disk(error))
        };
        actix_web::web::block(blocking)
            .await
            .map_err(ApiError::internal)?
    }

    /// For work that locks spaces. While another transaction holds one, the work gives up its
    /// connection and runs again later, so it must change nothing before it has its locks.
    pub async fn run_in_turn<T: Send + 'static>(
        &self,
        work: impl Fn(&mut PgConnection) -> ApiResult<T> + Send + Sync + 'static,
    ) -> ApiResult<T> {
        let (work, deadline) = (Arc::new(work), Instant::now() + LOCK_PATIENCE);
        let mut pause = FIRST_PAUSE;
        loop {
            let work = Arc::clone(&work);
            match self.run(move |conn| work(conn)).await {
                Err(ApiError::Locked) if Instant::now() < deadline => {}
                outcome => return outcome,
            }
            // The pause is random, so that requests which collided do not retry together.
            tokio::time::sleep(pause.mul_f64(rand::random_range(0.5..1.0))).await;
            pause = LONGEST_PAUSE.min(pause * 2);
        }
    }

    /// Hold this through work that can keep a connection for seconds, such as an import.
    pub async fn long_turn(&self) -> ApiResult<OwnedSemaphorePermit> {
        let waiting = Arc::clone(&self.long_turns).acquire_owned();
        let busy = |_| ApiError::Unavailable(anyhow!("other long work has not ended"));
        let turn = tokio::time::timeout(LOCK_PATIENCE, waiting).await;
        turn.map_err(busy)?.map_err(ApiError::internal)
    }

    /// A further long turn, if one is free now.
    pub fn spare_long_turn(&self) -> Option<OwnedSemaphorePermit> {
        Arc::clone(&self.long_turns).try_acquire_owned().ok()
    }

    /// For a quick read. It gives up on a database that does not answer.
    pub async fn run_briefly<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut PgConnection) -> ApiResult<T> + Send + 'static,
    ) -> ApiResult<T> {
        let silent = |_| ApiError::Unavailable(anyhow!("the database does not answer"));
        tokio::time::timeout(BRIEF, self.run(work))
            .await
            .map_err(silent)?
    }

    /// The private cluster's data folder. `None` with an outside database.
    pub fn data_dir(&self) -> Option<PathBuf> {
        self.data_dir.clone()
    }

    pub fn state(&self) -> r2d2::State {
        self.pool.state()
    }

    fn checkout(&self) -> ApiResult<PooledConnection<Manager>> {
        let deadline = Instant::now() + CHECKOUT_TIMEOUT;
        loop {
            let error = match self.pool.get_timeout(CHECKOUT_STEP) {
                Ok(conn) => return Ok(conn),
                Err(error) => error,
            };
            let is_away = self.is_refusing.load(Ordering::Relaxed) && self.state().connections == 0;
            if is_away || Instant::now() > deadline {
                return Err(ApiError::Unavailable(error.into()));
            }
        }
    }

    /// Reports an outage as `DiskFull` when the disk is nearly full. Postgres just stops then, and
    /// cannot say why.
    fn blame_disk(&self, error: ApiError) -> ApiError {
        let is_full = |dir: &PathBuf| disk::free_bytes(dir).is_ok_and(|free| free < NEARLY_FULL);
        match error {
            ApiError::Unavailable(_) if self.data_dir.as_ref().is_some_and(is_full) => {
                ApiError::DiskFull
            }
            other => other,
        }
    }
}

/// Names the connection for `is_served`. Compiling a query would take longer than running any of
/// the server's, so `jit` is off.
pub(super) fn prepare_for_server(conn: &mut PgConnection) -> QueryResult<()> {
    conn.batch_execute(&format!(
        "SET application_name = '{SERVER_NAME}'; SET jit = off"
    ))
}

/// Whether any copy of the server is connected to this database.
pub fn is_served(conn: &mut PgConnection) -> QueryResult<bool> {
    let servers = format!(
        "EXISTS (SELECT FROM pg_stat_activity
            WHERE datname = current_database() AND application_name = '{SERVER_NAME}')"
    );
    select(sql::<Bool>(&servers)).get_result(conn)
}

/// Runs a job unless another copy of the server is running it. The lock ends with its connection.
pub fn alone<T>(
    conn: &mut PgConnection,
    job: &'static str,
    work: impl FnOnce(&mut PgConnection) -> ApiResult<T>,
) -> ApiResult<Option<T>> {
    let call = |function| {
        select(sql::<Bool>(&format!(
            "{function}(hashtext('teacher-toolkit {job}'))"
        )))
    };
    if !call("pg_try_advisory_lock").get_result::<bool>(conn)? {
        return Ok(None);
    }
    let outcome = work(conn);
    call("pg_advisory_unlock").execute(conn)?;
    outcome.map(Some)
}
