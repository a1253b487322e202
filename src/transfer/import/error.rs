//! Why a whole file was refused, in words for a teacher.

use super::limits::{
    MAX_CELL_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_FILE_BYTES, MAX_FILES, MAX_ROWS, MAX_SCORES,
    MAX_TEXT_BYTES, MAX_UNPACKED_BYTES, megabytes,
};
use crate::base::error::ApiError;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    #[error("The file is empty. Choose another, or paste one student on each line.")]
    Empty,
    #[error(
        "The file is larger than {} MB. Remove the columns you do not need, or split it.",
        megabytes(MAX_FILE_BYTES)
    )]
    TooLarge,
    #[error(
        "The file unpacks to more than {} MB. Remove what you do not need, or split it.",
        megabytes(MAX_UNPACKED_BYTES)
    )]
    TooLargeUnpacked,
    #[error("There are more than {MAX_FILES} files or sheets. Keep only those to import.")]
    TooManyFiles,
    #[error("The file has more than {MAX_ROWS} rows. Split it and import each part.")]
    TooManyRows,
    #[error("Row {0} has more than {MAX_COLUMNS} columns. Remove the ones you do not need.")]
    TooManyColumns(usize),
    #[error("The file has more than {MAX_CELLS} cells. Remove the columns you do not need.")]
    TooManyCells,
    #[error("The file has more than {MAX_SCORES} scores. Split it and import each part.")]
    TooManyScores,
    #[error("One import takes at most {0} {1}. Split the file.")]
    TooMany(usize, &'static str),
    #[error(
        "The file holds more than {} MB of text. Remove what you do not need, or split it.",
        megabytes(MAX_TEXT_BYTES)
    )]
    TooMuchText,
    #[error("A cell on row {0} is longer than {MAX_CELL_BYTES} bytes. Shorten or remove it.")]
    TooLongCell(usize),
    #[error(
        "The workbook has too much formatting or too many parts to read. \
         Save the sheet as CSV, or copy its cells and paste them."
    )]
    TooElaborate,
    #[error("This is {0}. Save or export it as CSV or .xlsx, or copy its cells and paste them.")]
    OtherFormat(&'static str),
    #[error("This is {0}, but it is damaged or was cut short. Save or download it again.")]
    Damaged(&'static str),
    #[error("This zip file is locked with a password. Unpack it, and choose the files in it.")]
    Locked,
    #[error("There is no CSV, text, .xlsx or .ods file in it.")]
    NoTables,
    #[error(
        "The file holds NUL bytes or broken characters, so it is damaged or is not text. \
         Save it again as CSV UTF-8."
    )]
    NotText,
    #[error("A quotation mark (\") on row {0} is not closed. Close or remove it, then try again.")]
    UnclosedQuote(usize),
    #[error(
        "The file stops in the middle of its last row, so it was probably cut off. Export it again."
    )]
    CutOff,
    #[error("There is no sheet or file named “{0}”.")]
    NoSuchSheet(String),
    #[error("The file has headings but no students under them. Add one student on each row.")]
    NoStudents,
    #[error(
        "The students seem to be across the top, with a row for each assignment. Copy the table, \
         paste it transposed so that each student has a row, and head their column Name."
    )]
    StudentsAcross,
    #[error("This {0} set lacks {1}. Choose all of its files together, or their zip file.")]
    IncompleteSet(&'static str, String),
    #[error("There are two files named {0}. Import one school's set at a time.")]
    TwoSets(String),
    #[error("It has no column headed {0}.")]
    NoColumn(&'static str),
    #[error(
        "This OneRoster set lists only changes (delta), which only the school's import applies. \
         Export a whole (bulk) set instead."
    )]
    Delta,
    #[error(
        "This set also says who teaches each class and which guardians have access, so an \
         administrator must import it."
    )]
    SetNeedsAdministrator,
    #[error("The set has no school with the key or name “{0}”.")]
    NoSuchSchool(String),
    #[error(
        "{0} is not a list of students. Choose all of the set's files together, or their zip file."
    )]
    NotOfStudents(String),
    #[error("{0}: {1}")]
    Within(String, Box<Self>),
}

impl ImportError {
    /// Names the file at fault, among several.
    pub fn within(self, file: &str) -> Self {
        Self::Within(crate::base::checks::clip(file), self.into())
    }
}

impl From<ImportError> for ApiError {
    fn from(error: ImportError) -> Self {
        Self::BadRequest(error.to_string())
    }
}
