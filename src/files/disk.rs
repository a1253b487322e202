//! The uploads folder. A file is stored under its id, so no name from a user becomes a path.

use std::collections::HashSet;
use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Read};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

use uuid::Uuid;

use crate::base::disk;
use crate::base::ids::FileId;

#[derive(Clone)]
pub struct Uploads {
    data_dir: PathBuf,
}

/// An upload that has no row in `files` yet. Dropping it deletes the file, however the request
/// ended.
pub struct Pending {
    path: Option<PathBuf>,
}

impl Uploads {
    pub fn new(data_dir: &Path) -> Self {
        Self {
            data_dir: data_dir.into(),
        }
    }

    fn stored(&self) -> PathBuf {
        self.data_dir.join("uploads")
    }

    fn incoming(&self) -> PathBuf {
        self.stored().join("incoming")
    }

    pub fn path(&self, id: FileId) -> PathBuf {
        self.stored().join(id.0.to_string())
    }

    /// Creates the uploads folders if they are missing.
    fn make_folders(&self) -> io::Result<()> {
        fs::create_dir_all(&self.data_dir)?;
        DirBuilder::new()
            .recursive(true)
            .mode(0o700)
            .create(self.incoming())
    }

    /// A file without a name, which goes when it is closed. Not in `/tmp`, which may be memory.
    pub fn scratch_file(&self) -> io::Result<File> {
        self.make_folders()?;
        tempfile::tempfile_in(self.incoming())
    }

    /// Opens an empty file for an upload.
    pub fn begin(&self, id: FileId) -> io::Result<(Pending, File)> {
        self.make_folders()?;
        let path = self.incoming().join(id.0.to_string());
        let file = File::options()
            .write(true)
            .create_new(true)
            .mode(0o600)
            .open(&path)?;
        Ok((Pending { path: Some(path) }, file))
    }

    /// Moves a whole upload to its place, so that it survives a power cut.
    pub fn settle(&self, pending: &mut Pending, id: FileId) -> io::Result<()> {
        if let Some(path) = &mut pending.path {
            fs::rename(&path, self.path(id))?;
            *path = self.path(id);
        }
        File::open(self.stored())?.sync_all()?;
        File::open(&self.data_dir)?.sync_all()
    }

    /// Call this after the rows' removal is committed, so that no row is left without its bytes.
    pub fn remove(&self, ids: &[FileId]) {
        for id in ids {
            remove_or_warn(&self.path(*id));
        }
    }

    pub fn remove_abandoned(&self) -> io::Result<()> {
        let entries = entries_of(&self.incoming())?;
        for entry in entries.iter().filter(|it| disk::is_abandoned(it)) {
            remove_or_warn(&entry.path());
        }
        Ok(())
    }

    /// The stored files that have not been written for a day.
    pub fn settled(&self) -> io::Result<Vec<FileId>> {
        let entries = entries_of(&self.stored())?;
        let old = entries.iter().filter(|it| disk::is_abandoned(it));
        Ok(old.filter_map(id_of).collect())
    }

    /// Writes a file from a backup. An existing file stays until the new one is complete.
    pub fn put_back(&self, id: FileId, content: &mut impl Read) -> io::Result<()> {
        let (mut pending, mut file) = self.begin(FileId(Uuid::new_v4()))?;
        io::copy(content, &mut file)?;
        file.sync_all()?;
        let settled = self.settle(&mut pending, id);
        pending.keep();
        settled
    }

    pub fn keep_only(&self, ids: HashSet<FileId>) -> io::Result<()> {
        for entry in entries_of(&self.stored())? {
            if id_of(&entry).is_some_and(|id| !ids.contains(&id)) {
                remove_or_warn(&entry.path());
            }
        }
        Ok(())
    }

    pub fn free_bytes(&self) -> io::Result<u64> {
        disk::free_bytes(&self.stored())
    }
}

fn id_of(entry: &fs::DirEntry) -> Option<FileId> {
    entry.file_name().to_str()?.parse().map(FileId).ok()
}

fn entries_of(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        other => other?.collect(),
    }
}

impl Pending {
    pub fn keep(mut self) {
        self.path = None;
    }
}

impl Drop for Pending {
    fn drop(&mut self) {
        if let Some(path) = &self.path {
            remove_or_warn(path);
        }
    }
}

fn remove_or_warn(path: &Path) {
    if let Err(error) = fs::remove_file(path)
        && error.kind() != ErrorKind::NotFound
    {
        tracing::warn!("cannot remove {}: {error}", path.display());
    }
}
