//! Keeps `postgres.log` from growing without end.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use super::folders::LOG;

const MAX_BYTES: u64 = 10 << 20;

/// Moves a full log's lines to `postgres.log.1`, in place of the older ones there. PostgreSQL keeps
/// the file open, so it is copied and emptied. A line that is written in between is lost.
pub fn rotate_log(data_dir: &Path) -> io::Result<()> {
    let log = data_dir.join(LOG);
    if log.metadata()?.len() < MAX_BYTES {
        return Ok(());
    }
    fs::copy(&log, log.with_added_extension("1"))?;
    File::options().write(true).open(log)?.set_len(0)
}
