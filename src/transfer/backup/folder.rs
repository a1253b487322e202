//! The folder in which the server keeps its own backups.

use std::fs::{self, DirBuilder};
use std::io::{self, ErrorKind};
use std::os::unix::fs::DirBuilderExt;
use std::path::PathBuf;

use chrono::{DateTime, NaiveDateTime, Utc};
use diesel::PgConnection;
use serde::Serialize;
use utoipa::ToSchema;

use super::PublicKeys;
use super::write::{UNFINISHED_PREFIX, write};
use crate::base::disk::is_abandoned;
use crate::files::Uploads;

const NAME: &str = "teacher-toolkit-%Y%m%d-%H%M%S.zip";
/// Follows the name of an encrypted backup.
const ENCRYPTED: &str = ".age";

#[derive(Clone)]
pub struct BackupFolder {
    pub path: PathBuf,
    /// How many backups to keep. Zero turns the nightly backup off.
    pub kept: usize,
    pub keys: PublicKeys,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct BackupFile {
    pub name: String,
    pub made_at: DateTime<Utc>,
    /// In bytes.
    size: u64,
    encrypted: bool,
}

impl BackupFolder {
    /// The backups, newest first. A file with another form of name is not ours, and is ignored.
    pub fn list(&self) -> io::Result<Vec<BackupFile>> {
        let mut files = Vec::new();
        for (name, entry) in self.entries()? {
            let plain = name.strip_suffix(ENCRYPTED).unwrap_or(&name);
            if let Ok(made_at) = NaiveDateTime::parse_from_str(plain, NAME) {
                let (made_at, size) = (made_at.and_utc(), entry.metadata()?.len());
                files.push(BackupFile {
                    encrypted: name.ends_with(ENCRYPTED),
                    name,
                    made_at,
                    size,
                });
            }
        }
        files.sort_by_key(|file| std::cmp::Reverse(file.made_at));
        Ok(files)
    }

    /// Makes a backup, and deletes old ones only once it is complete. The caller holds the job's
    /// lock.
    pub fn add(&self, conn: &mut PgConnection, uploads: &Uploads) -> anyhow::Result<()> {
        DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(&self.path)?;
        self.remove_abandoned()?;
        let ending = if self.keys.is_empty() { "" } else { ENCRYPTED };
        let path = self
            .path
            .join(format!("{}{ending}", Utc::now().format(NAME)));
        let manifest = write(conn, uploads, &self.keys, &path)?;
        if !manifest.missing_uploads.is_empty() {
            tracing::warn!(
                count = manifest.missing_uploads.len(),
                "the backup lacks uploads that are not on the disk"
            );
        }
        for old in self.list()?.iter().skip(self.kept.max(1)) {
            fs::remove_file(self.path.join(&old.name))?;
        }
        Ok(())
    }

    /// Removes the unfinished backups that a crash left.
    pub fn remove_abandoned(&self) -> io::Result<()> {
        for (name, entry) in self.entries()? {
            if name.starts_with(UNFINISHED_PREFIX) && is_abandoned(&entry) {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    fn entries(&self) -> io::Result<Vec<(String, fs::DirEntry)>> {
        let entries = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            other => other?.flatten(),
        };
        Ok(entries
            .map(|it| (it.file_name().to_string_lossy().into(), it))
            .collect())
    }
}
