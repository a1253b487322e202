//! Where the private cluster keeps its files, and who owns them.

use std::fs::{self, DirBuilder, Permissions};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt, chown};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use nix::unistd::{User, geteuid};
use uuid::Uuid;

/// A socket's path holds 107 bytes on Linux and 103 on macOS, of which Postgres adds 14.
const MAX_SOCKET_FOLDER: usize = 89;
pub const SUPERUSER: &str = "toolkit";
pub const LOG: &str = "postgres.log";
pub const PORT: &str = "5432";

#[derive(Clone)]
pub struct Folders {
    pub home: PathBuf,
    pub data: PathBuf,
    pub socket: PathBuf,
    pub log: PathBuf,
    pub lock: PathBuf,
    /// The account that Postgres runs as when this process is root, which Postgres refuses.
    pub run_as: Option<User>,
}

impl Folders {
    pub fn prepare(data_dir: &Path) -> anyhow::Result<Self> {
        fs::create_dir_all(data_dir)
            .with_context(|| format!("cannot create --data-dir {}", data_dir.display()))?;
        let data_dir = data_dir.canonicalize()?;
        let run_as = unprivileged_account()?;
        if run_as.is_some() {
            let mode = data_dir.metadata()?.mode();
            fs::set_permissions(&data_dir, Permissions::from_mode(mode | 0o011))?;
        }

        let home = data_dir.join("postgres");
        let folders = Self {
            data: home.join("data"),
            socket: socket_folder(&home),
            log: data_dir.join(LOG),
            lock: data_dir.join("postgres.lock"),
            home,
            run_as,
        };
        folders.make_private(&folders.home)?;
        folders.make_private(&folders.socket)?;
        Ok(folders)
    }

    pub fn url(&self) -> String {
        let socket = self.socket.display();
        format!("host={socket} port={PORT} user={SUPERUSER} dbname=postgres")
    }

    pub fn log_tail(&self) -> String {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let lines: Vec<&str> = log.lines().collect();
        lines[lines.len().saturating_sub(10)..].join("\n")
    }

    /// Whoever reaches the socket is trusted, so its folder admits only its owner.
    fn make_private(&self, folder: &Path) -> anyhow::Result<()> {
        let owner = self.run_as.as_ref().map_or(geteuid(), |user| user.uid);
        DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;

        let found = folder.symlink_metadata()?;
        ensure!(
            found.is_dir() && [owner.as_raw(), geteuid().as_raw()].contains(&found.uid()),
            "{} is a link or belongs to another user",
            folder.display()
        );
        if let Some(user) = &self.run_as {
            chown(folder, Some(user.uid.as_raw()), Some(user.gid.as_raw()))?;
        }
        Ok(fs::set_permissions(folder, Permissions::from_mode(0o700))?)
    }
}

fn unprivileged_account() -> anyhow::Result<Option<User>> {
    if !geteuid().is_root() {
        return Ok(None);
    }
    let user = User::from_name("postgres")?.context(
        "PostgreSQL does not run as root and there is no `postgres` user; \
         install PostgreSQL or run as another user",
    )?;
    Ok(Some(user))
}

/// Where the socket goes: the cluster's own folder, or `/tmp` if that path is too long or would
/// need quoting.
fn socket_folder(home: &Path) -> PathBuf {
    let path = home.as_os_str().as_encoded_bytes();
    let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b"/._-".contains(byte);
    if path.len() <= MAX_SOCKET_FOLDER && path.iter().all(is_plain) {
        return home.into();
    }
    let name = Uuid::new_v5(&Uuid::NAMESPACE_URL, path);
    format!("/tmp/teacher-toolkit-{name}").into()
}
