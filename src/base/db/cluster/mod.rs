//! The private Postgres cluster, run from the data folder when no outside server is named.
//!
//! Whoever holds the folder's lock runs the cluster. A command that finds a server holding it
//! connects to that server's cluster; anything else waits its turn.

mod folders;
mod log;
mod programs;
mod stale_pid;
mod supervisor;

use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail};
use diesel::{Connection, PgConnection};

use folders::Folders;
pub use log::rotate_log;
use programs::Programs;
use supervisor::Supervisor;

const POLL: Duration = Duration::from_millis(25);
const LOCK_TIMEOUT: Duration = Duration::from_secs(20);
/// Recovery after a crash replays the log before Postgres takes connections.
const START_TIMEOUT: Duration = Duration::from_secs(120);
/// Connections allowed beyond the server's pool, for commands and for `psql`.
const SPARE_CONNECTIONS: u16 = 20;
const SERVER_MARK: &str = "server";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// `connections` is the size of the server's pool.
    Server {
        connections: u16,
    },
    Command,
}

impl Purpose {
    fn max_connections(self) -> u16 {
        match self {
            Self::Server { connections } => connections + SPARE_CONNECTIONS,
            Self::Command => SPARE_CONNECTIONS,
        }
    }
}

pub struct Cluster {
    folders: Folders,
    // Fields drop in order: Postgres stops before the lock is released.
    supervisor: Option<Supervisor>,
    _lock: Option<File>,
}

impl Cluster {
    pub fn open(data_dir: &Path, purpose: Purpose) -> anyhow::Result<Self> {
        let folders = Folders::prepare(data_dir)?;
        let lock = take_lock(&folders.lock, purpose)?;
        let supervisor = lock
            .as_ref()
            .map(|_| start(&folders, purpose))
            .transpose()?;
        let cluster = Self {
            folders,
            supervisor,
            _lock: lock,
        };
        cluster.wait_until_ready()?;
        Ok(cluster)
    }

    pub fn exists_in(data_dir: &Path) -> bool {
        data_dir.join("postgres/data").exists()
    }

    pub fn url(&self) -> String {
        self.folders.url()
    }

    fn wait_until_ready(&self) -> anyhow::Result<()> {
        let deadline = Instant::now() + START_TIMEOUT;
        while !answers(&self.folders) {
            let is_failing = self.supervisor.as_ref().is_some_and(Supervisor::is_failing);
            if is_failing || Instant::now() > deadline {
                bail!("PostgreSQL did not start:\n{}", self.folders.log_tail());
            }
            std::thread::sleep(POLL);
        }
        Ok(())
    }
}

fn answers(folders: &Folders) -> bool {
    PgConnection::establish(&folders.url()).is_ok()
}

fn start(folders: &Folders, purpose: Purpose) -> anyhow::Result<Supervisor> {
    let programs = Programs::find(folders)?;
    if !folders.data.exists() {
        programs.create_cluster()?;
    }
    // Outside Linux a cluster outlives a server that was killed. On Linux it is stopping by
    // itself, and may be gone before it is told to.
    if answers(folders)
        && let Err(error) = programs.stop_orphan()
        && answers(folders)
    {
        return Err(error);
    }
    Ok(Supervisor::start(
        programs.postgres(purpose.max_connections())?,
        folders.data.clone(),
    ))
}

/// Takes the data folder's lock. A command gets `None` if a server holds it, and then connects to
/// that server's cluster.
fn take_lock(path: &Path, purpose: Purpose) -> anyhow::Result<Option<File>> {
    let mut file = File::options()
        .create(true)
        .append(true)
        .open(path)
        .with_context(|| format!("cannot write {}", path.display()))?;
    let deadline = Instant::now() + LOCK_TIMEOUT;

    while let Err(error) = file.try_lock() {
        if let TryLockError::Error(cause) = error {
            return Err(cause).with_context(|| format!("cannot lock {}", path.display()));
        }
        if purpose == Purpose::Command && std::fs::read_to_string(path)? == SERVER_MARK {
            return Ok(None);
        }
        if Instant::now() > deadline {
            bail!("another teacher-toolkit is using this data folder");
        }
        std::thread::sleep(POLL);
    }
    file.set_len(0)?;
    if purpose != Purpose::Command {
        file.write_all(SERVER_MARK.as_bytes())?;
    }
    Ok(Some(file))
}
