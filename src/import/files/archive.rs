//! Zip files, which workbooks are too. The sizes that they declare are never believed.

use std::io::{Cursor, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::ods;
use crate::import::ImportError;
use crate::import::limits::Budget;

const DAMAGED: ImportError = ImportError::Damaged("a workbook or a zip file");
const MAX_ENTRIES: usize = 10_000;

const OTHER_DOCUMENTS: &[(&str, &str)] = &[
    ("word/document.xml", "a Word document"),
    ("ppt/presentation.xml", "a PowerPoint presentation"),
    ("xl/workbook.bin", "a binary Excel workbook (.xlsb)"),
    ("Index/Document.iwa", "a Numbers, Pages or Keynote file"),
];

pub enum Packing {
    Xlsx,
    Ods,
    Files,
}

pub struct Archive<'a>(ZipArchive<Cursor<&'a [u8]>>);

impl<'a> Archive<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, ImportError> {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
        if archive.len() > MAX_ENTRIES {
            return Err(ImportError::TooManyFiles);
        }
        Ok(Self(archive))
    }

    pub fn packing(&self) -> Result<Packing, ImportError> {
        let has = |name: &str| self.0.index_for_name(name).is_some();
        if let Some((_, format)) = OTHER_DOCUMENTS.iter().find(|(name, _)| has(name)) {
            return Err(ImportError::OtherFormat(format));
        }
        Ok(if has("[Content_Types].xml") || has("xl/workbook.xml") {
            Packing::Xlsx
        } else if has(ods::CONTENT) {
            Packing::Ods
        } else {
            Packing::Files
        })
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.0.file_names().flatten().map(String::from).collect();
        names.sort();
        names
    }

    pub fn read(&mut self, name: &str, unpacked: &mut Budget) -> Result<Vec<u8>, ImportError> {
        let place = self.0.index_for_name(name).ok_or(DAMAGED)?;
        let mut bytes = Vec::new();
        self.unpack(place, unpacked, |piece| bytes.extend_from_slice(piece))?;
        Ok(bytes)
    }

    /// Unpacks everything and keeps nothing, before a library is trusted with it.
    pub fn measure(&mut self, unpacked: &mut Budget) -> Result<(), ImportError> {
        (0..self.0.len()).try_for_each(|place| self.unpack(place, unpacked, |_| ()))
    }

    fn unpack(
        &mut self,
        place: usize,
        unpacked: &mut Budget,
        mut keep: impl FnMut(&[u8]),
    ) -> Result<(), ImportError> {
        let mut entry = self.0.by_index(place).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => ImportError::Locked,
            _ => DAMAGED,
        })?;
        let mut piece = vec![0; 1 << 16];
        loop {
            let length = entry.read(&mut piece).map_err(|_| DAMAGED)?;
            if length == 0 {
                return Ok(());
            }
            unpacked.spend_text(length)?;
            keep(&piece[..length]);
        }
    }
}
