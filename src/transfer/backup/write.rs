//! Makes a backup from one snapshot, while the server goes on working.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

use anyhow::Context;
use chrono::Utc;
use diesel::prelude::*;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::manifest::{FORMAT, MANIFEST, Manifest, table_entry, upload_entry};
use super::{Backup, PrivateKeys, PublicKeys, tables};
use crate::base::db::migrations;
use crate::base::db::schema::files;
use crate::base::disk::LeavingRoom;
use crate::base::ids::FileId;
use crate::files::Uploads;

pub const UNFINISHED_PREFIX: &str = ".unfinished-backup-";

/// The file appears only once it has been read back and found whole. Only its owner can read it.
pub fn write(
    conn: &mut PgConnection,
    uploads: &Uploads,
    keys: &PublicKeys,
    path: &Path,
) -> anyhow::Result<Manifest> {
    let path = std::path::absolute(path)?;
    let folder = path.parent().context("the backup needs a file name")?;
    let draft = tempfile::Builder::new()
        .prefix(UNFINISHED_PREFIX)
        .tempfile_in(folder)
        .with_context(|| format!("cannot write in {}", folder.display()))?;

    let mut out = BufWriter::with_capacity(1 << 20, LeavingRoom(draft.as_file()));
    let (manifest, opener) = if keys.is_empty() {
        let manifest = pack(conn, uploads, ZipWriter::new(&mut out))?;
        (manifest, PrivateKeys::default())
    } else {
        let (mut encrypted, opener) = keys.encrypt(&mut out)?;
        let manifest = pack(conn, uploads, ZipWriter::new_stream(&mut encrypted))?;
        encrypted.finish()?;
        (manifest, opener)
    };
    out.flush()?;
    drop(out);

    draft.as_file().sync_all()?;
    read_back(draft.reopen()?, &opener)
        .context("the backup was not whole when it was read back")?;
    draft
        .persist(&path)
        .with_context(|| format!("cannot write {}", path.display()))?;
    File::open(folder)?.sync_all()?;
    Ok(manifest)
}

fn read_back(file: File, keys: &PrivateKeys) -> anyhow::Result<()> {
    // Otherwise the bytes would come from memory, and not from the disk.
    #[cfg(target_os = "linux")]
    {
        use nix::fcntl::{PosixFadviseAdvice, posix_fadvise};
        posix_fadvise(&file, 0, 0, PosixFadviseAdvice::POSIX_FADV_DONTNEED)?;
    }
    Backup::read_through(keys.open(file)?).map(drop)
}

fn pack(
    conn: &mut PgConnection,
    uploads: &Uploads,
    mut zip: ZipWriter<impl Write + io::Seek>,
) -> anyhow::Result<Manifest> {
    let mut snapshot = conn.build_transaction().repeatable_read().read_only();
    let manifest = snapshot.run(|conn| fill(conn, uploads, &mut zip))?;
    zip.finish()?;
    Ok(manifest)
}

fn fill(
    conn: &mut PgConnection,
    uploads: &Uploads,
    zip: &mut ZipWriter<impl Write + io::Seek>,
) -> anyhow::Result<Manifest> {
    let packed = SimpleFileOptions::default()
        .large_file(true)
        .compression_level(Some(3));
    // Most uploads are compressed already.
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut manifest = Manifest {
        format: FORMAT,
        made_at: Utc::now(),
        migrations: migrations::applied(conn)?,
        tables: BTreeMap::new(),
        uploads: Vec::new(),
        missing_uploads: Vec::new(),
    };

    for table in tables::names(conn)? {
        zip.start_file(table_entry(&table), packed)?;
        let mut out = BufWriter::new(&mut *zip);
        let rows = tables::dump(conn, &table, &mut out)?;
        out.flush()?;
        manifest.tables.insert(table, rows);
    }
    for id in files::table.select(files::id).load::<FileId>(conn)? {
        match File::open(uploads.path(id)) {
            Ok(mut file) => {
                zip.start_file(upload_entry(id), stored)?;
                io::copy(&mut file, zip)?;
                manifest.uploads.push(id);
            }
            // Note a missing upload and go on, so that one lost file does not stop all backups.
            Err(error) if error.kind() == ErrorKind::NotFound => manifest.missing_uploads.push(id),
            Err(error) => return Err(error).context("cannot read an upload"),
        }
    }
    zip.start_file(MANIFEST, stored)?;
    zip.write_all(&serde_json::to_vec_pretty(&manifest)?)?;
    Ok(manifest)
}
