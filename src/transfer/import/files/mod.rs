//! Turns files into tables of text, whatever they were saved as.

mod archive;
mod decode;
mod delimited;
mod grid;
mod ods;
mod table;
mod xlsx;
mod xml_cost;

use archive::{Archive, Packing};
pub use table::{Row, Table};

use super::ImportError;
use super::limits::{Budget, MAX_FILE_BYTES, MAX_FILES};

const ZIP: &[u8] = b"PK\x03\x04";
const EXTENSIONS: [&str; 7] = ["csv", "tsv", "tab", "txt", "text", "xlsx", "ods"];

pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Whether to read a file that was found in a folder or a zip file. One chosen by hand always is.
pub fn is_table_file(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
    let extension = name.rsplit_once('.').map_or("", |(_, last)| last);
    !name.starts_with(['.', '~']) && EXTENSIONS.contains(&extension.to_lowercase().as_str())
}

pub fn tables(files: &[File], budget: &mut Budget) -> Result<Vec<Table>, ImportError> {
    if files.iter().map(|file| file.bytes.len()).sum::<usize>() > MAX_FILE_BYTES {
        return Err(ImportError::TooLarge);
    }
    let mut unpacker = Unpacker {
        budget,
        tables: Vec::new(),
    };
    for file in files {
        match unpacker.add(file, true) {
            Err(error) if files.len() > 1 => return Err(error.within(&file.name)),
            outcome => outcome?,
        }
    }
    if unpacker.tables.is_empty() {
        return Err(ImportError::NoTables);
    }
    Ok(unpacker.tables)
}

/// For an import whose preview nobody sees. A text file that stops in the middle of a row would
/// rename a student to half her name. A zip file or a workbook that is cut off does not open at all.
pub fn refuse_cut_off(files: &[File]) -> Result<(), ImportError> {
    for file in files.iter().filter(|it| !it.bytes.starts_with(ZIP)) {
        if delimited::Delimited::new(decode::decode(&file.bytes)?.text).stops_within_a_row() {
            return Err(ImportError::CutOff.within(&file.name));
        }
    }
    Ok(())
}

struct Unpacker<'a> {
    budget: &'a mut Budget,
    tables: Vec<Table>,
}

impl Unpacker<'_> {
    /// Adds a file's tables. Its format is told from its bytes, never from its name.
    fn add(&mut self, file: &File, may_hold_files: bool) -> Result<(), ImportError> {
        if file.bytes.starts_with(ZIP) {
            self.add_archive(&file.bytes, may_hold_files)?;
        } else {
            self.budget.spend_text(file.bytes.len())?;
            let decoded = decode::decode(&file.bytes)?;
            let growth = decoded.text.len().saturating_sub(file.bytes.len());
            self.budget.spend_text(growth)?;
            self.tables.push(Table::of_text(&file.name, decoded));
        }
        if self.tables.len() > MAX_FILES {
            return Err(ImportError::TooManyFiles);
        }
        Ok(())
    }

    fn add_archive(&mut self, bytes: &[u8], may_hold_files: bool) -> Result<(), ImportError> {
        let mut archive = Archive::open(bytes)?;
        match archive.packing()? {
            Packing::Xlsx => {
                let workbook = archive.repack(self.budget)?;
                self.tables.extend(xlsx::read(&workbook, self.budget)?);
            }
            Packing::Ods => {
                let content = archive.read(ods::CONTENT, self.budget)?;
                xml_cost::Cost::default().add(&content)?;
                self.tables.extend(ods::read(&content, self.budget)?);
            }
            Packing::Files if may_hold_files => {
                for name in archive.names().into_iter().filter(|it| is_table_file(it)) {
                    let bytes = archive.read(&name, self.budget)?;
                    let file = File { name, bytes };
                    self.add(&file, false)
                        .map_err(|error| error.within(&file.name))?;
                }
            }
            Packing::Files => return Err(ImportError::OtherFormat("a zip file in a zip file")),
        }
        Ok(())
    }
}
