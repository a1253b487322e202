//! How much one import may hold. Each limit is checked while reading, so memory stays bounded.

use super::ImportError;
use super::files::Row;

const MB: usize = 1024 * 1024;

/// All of the files together, as they are sent.
pub const MAX_FILE_BYTES: usize = 20 * MB;
pub const MAX_UNPACKED_BYTES: usize = 64 * MB;
pub const MAX_FILES: usize = 200;
pub const MAX_ROWS: usize = 200_000;
pub const MAX_COLUMNS: usize = 1_000;
pub const MAX_CELLS: usize = 3_000_000;

pub const fn megabytes(bytes: usize) -> usize {
    bytes / MB
}

/// What has been read so far. A workbook can repeat one stored cell any number of times, so the
/// text is counted too.
#[derive(Default)]
pub struct Budget {
    rows: usize,
    cells: usize,
    text_bytes: usize,
}

impl Budget {
    pub fn spend_row(&mut self, row: &Row) -> Result<(), ImportError> {
        self.rows += 1;
        self.cells += row.cells.len();
        if self.rows > MAX_ROWS {
            return Err(ImportError::TooManyRows);
        }
        if self.cells > MAX_CELLS {
            return Err(ImportError::TooManyCells);
        }
        Ok(())
    }

    pub fn spend_text(&mut self, bytes: usize) -> Result<(), ImportError> {
        self.text_bytes = self.text_bytes.saturating_add(bytes);
        if self.text_bytes > MAX_UNPACKED_BYTES {
            return Err(ImportError::TooLargeUnpacked);
        }
        Ok(())
    }
}
