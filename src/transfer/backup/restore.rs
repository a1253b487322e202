//! Replaces an installation's data with a backup's, in one transaction.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use uuid::Uuid;
use zip::ZipArchive;

use super::encryption::{Content, PrivateKeys};
use super::manifest::{FORMAT, MANIFEST, Manifest, table_entry, upload_entry};
use super::tables;
use crate::base::audit::{AuditAction, Event};
use crate::base::db::migrations;
use crate::base::db::schema::{billing_accounts, installation};
use crate::base::installation::new_key;
use crate::families::announcements;
use crate::files::Uploads;

/// A backup file that has been read through and found whole.
pub struct Backup {
    zip: ZipArchive<Box<dyn Content>>,
    manifest: Manifest,
}

pub struct Restored {
    pub made_at: DateTime<Utc>,
    pub rows: usize,
    pub uploads: usize,
}

impl Backup {
    pub fn open(path: &Path, keys: &PrivateKeys) -> anyhow::Result<Self> {
        let name = path.display();
        let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
        let content = keys.open(file).map_err(|why| anyhow!("{name} {why}"))?;
        let backup = Self::read_through(content)
            .with_context(|| format!("{name} is damaged, or is not a Teacher Toolkit backup"))?;
        ensure!(
            backup.manifest.format <= FORMAT && migrations::knows(&backup.manifest.migrations)?,
            "{name} was made by a newer Teacher Toolkit; restore it with that release or a later one"
        );
        Ok(backup)
    }

    /// Counts each table's rows. It reads every entry to its end, which makes the zip library verify
    /// its checksum.
    pub(super) fn read_through(content: Box<dyn Content>) -> anyhow::Result<Self> {
        let mut zip = ZipArchive::new(content)?;
        let manifest: Manifest =
            serde_json::from_str(&io::read_to_string(zip.by_name(MANIFEST)?)?)?;
        for (table, expected) in &manifest.tables {
            let entry = table_entry(table);
            let mut rows = BufReader::new(zip.by_name(&entry).context(entry.clone())?).lines();
            let counted = rows.try_fold(0, |count, row| row.map(|_| count + 1));
            let found = counted.context(entry)?;
            ensure!(
                found == *expected,
                "{table} has {found} rows, not {expected}"
            );
        }
        for entry in manifest.uploads.iter().copied().map(upload_entry) {
            let mut content = zip.by_name(&entry).context(entry.clone())?;
            io::copy(&mut content, &mut io::sink()).context(entry)?;
        }
        Ok(Self { zip, manifest })
    }

    /// Restores the backup. If it fails, the database is unchanged and none of its uploads is
    /// removed.
    pub fn restore(
        mut self,
        conn: &mut PgConnection,
        uploads: &Uploads,
    ) -> anyhow::Result<Restored> {
        conn.transaction(|conn| {
            tables::drop_all(conn)?;
            migrations::run_only(conn, &self.manifest.migrations)?;
            tables::refill(conn, |conn| self.load_tables(conn))?;
            migrations::run(conn)?;
            cut_ties(conn)?;
            let made = self
                .manifest
                .made_at
                .format("Made %Y-%m-%d %H:%M UTC")
                .to_string();
            Event::record_command(conn, AuditAction::BackupRestored, None, &made)?;
            self.unpack_uploads(uploads)
                .context("cannot write the uploads")
        })?;
        let Manifest {
            uploads: unpacked,
            missing_uploads,
            ..
        } = &self.manifest;
        uploads.keep_only(unpacked.iter().chain(missing_uploads).copied().collect())?;
        Ok(Restored {
            made_at: self.manifest.made_at,
            rows: self.manifest.tables.values().sum(),
            uploads: unpacked.len(),
        })
    }

    fn load_tables(&mut self, conn: &mut PgConnection) -> anyhow::Result<()> {
        for table in tables::names(conn)? {
            let failure = || format!("cannot restore the table {table}");
            let expected = *self.manifest.tables.get(&table).with_context(failure)?;
            let rows = BufReader::new(self.zip.by_name(&table_entry(&table))?);
            let loaded = tables::load(conn, &table, rows).with_context(failure)?;
            ensure!(
                loaded == expected,
                "{table} has {loaded} rows, not {expected}"
            );
        }
        Ok(())
    }

    /// Writes the backup's uploads. Overwriting one is harmless, since an upload never changes.
    fn unpack_uploads(&mut self, uploads: &Uploads) -> anyhow::Result<()> {
        for id in &self.manifest.uploads {
            uploads.put_back(*id, &mut self.zip.by_name(&upload_entry(*id))?)?;
        }
        Ok(())
    }
}

/// Clears what must not come back from a backup. Since it was made, a subscription change may have
/// finished. A new epoch makes every client pull afresh, and a new signing key is one that nobody
/// who has the file knows.
fn cut_ties(conn: &mut PgConnection) -> QueryResult<()> {
    tables::empty_passing(conn)?;
    announcements::hold_back_overdue(conn)?;
    diesel::update(billing_accounts::table)
        .set(billing_accounts::busy_until.eq(None::<DateTime<Utc>>))
        .execute(conn)?;
    diesel::update(installation::table)
        .set((
            installation::epoch.eq(Uuid::new_v4()),
            installation::signing_key.eq(new_key()),
        ))
        .execute(conn)
        .map(drop)
}
