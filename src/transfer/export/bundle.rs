//! An export as one zip file. Its parts are first written to scratch files, so that a slow
//! download holds neither a database connection nor the records in memory.

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::io::{self, BufWriter, Cursor, ErrorKind, Read, Seek, Write};

use diesel::PgConnection;
use serde_json::value::to_raw_value;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::account::AccountExport;
use super::records::Classes;
use super::sheets::{self, ObjectsCsv};
use crate::accounts::account::User;
use crate::base::error::ApiResult;
use crate::files::Uploads;
use crate::files::catalog::StoredFile;

const LEVEL_HEADINGS: [&str; 7] = [
    "Student",
    "School ID",
    "Class",
    "Code",
    "Standard",
    "Mastery",
    "Level",
];
const ROSTER_HEADINGS: [&str; 5] = ["Name", "School ID", "Email", "Class", "Notes"];

#[derive(Default)]
pub struct Bundle {
    parts: Vec<(String, Box<dyn Read + Send>)>,
    files: Vec<StoredFile>,
    names: Names,
}

impl Bundle {
    /// Call it within a snapshot.
    pub fn prepare(conn: &mut PgConnection, uploads: &Uploads, user: User) -> ApiResult<Self> {
        let account = AccountExport::of(conn, user)?;
        let mut bundle = Self::default();
        if account.has_records() {
            bundle.add_classes(Classes::of(conn, &account.account)?)?;
        }

        let mut tables: BTreeMap<String, ObjectsCsv> = BTreeMap::new();
        let mut add_rows = |name: String, list: &_| -> ApiResult<()> {
            let table = match tables.entry(name) {
                Entry::Occupied(begun) => begun.into_mut(),
                Entry::Vacant(new) => new.insert(ObjectsCsv::begin(uploads.scratch_file()?)?),
            };
            Ok(table.add(list)?)
        };
        let json = uploads.scratch_file()?;
        account.write(conn, &mut BufWriter::new(&json), |kind, list| {
            add_rows(format!("records/{kind}.csv"), list)
        })?;
        if !account.messages.is_empty() {
            add_rows("messages.csv".into(), &to_raw_value(&account.messages)?)?;
        }

        for (name, table) in tables {
            bundle.add_scratch_file(name, table.finish()?)?;
        }
        bundle.add_scratch_file("everything.json".into(), json)?;
        bundle.files = account.files;
        Ok(bundle)
    }

    fn add_classes(&mut self, classes: Classes) -> anyhow::Result<()> {
        self.add_table("roster.csv", &ROSTER_HEADINGS, classes.roster)?;
        self.add_table("levels.csv", &LEVEL_HEADINGS, classes.levels)?;
        for sheet in classes.gradebooks {
            let name = self
                .names
                .within("gradebooks", &format!("{}.csv", sheet.class));
            self.parts
                .push((name, Box::new(Cursor::new(sheet.to_csv()?))));
        }
        Ok(())
    }

    /// Adds nothing when there are no rows.
    fn add_table(
        &mut self,
        name: &str,
        headings: &[&str],
        rows: Vec<Vec<String>>,
    ) -> anyhow::Result<()> {
        if !rows.is_empty() {
            let headings = Vec::from_iter(headings.iter().map(|it| it.to_string()));
            let table = sheets::csv(std::iter::once(headings).chain(rows))?;
            self.parts.push((name.into(), Box::new(Cursor::new(table))));
        }
        Ok(())
    }

    fn add_scratch_file(&mut self, name: String, mut file: File) -> io::Result<()> {
        file.rewind()?;
        self.parts.push((name, Box::new(file)));
        Ok(())
    }

    pub fn write(mut self, out: impl Write, uploads: &Uploads) -> anyhow::Result<()> {
        let mut zip = ZipWriter::new_stream(out);
        let options = SimpleFileOptions::default().compression_level(Some(3));
        let mut add = |name: String, content: &mut dyn Read| {
            zip.start_file(name, options)?;
            anyhow::Ok(io::copy(content, &mut zip).map(drop)?)
        };
        for (name, mut content) in self.parts {
            add(name, &mut content)?;
        }
        for file in &self.files {
            match File::open(uploads.path(file.id)) {
                Ok(mut content) => add(self.names.within("files", &file.name), &mut content)?,
                Err(error) if error.kind() == ErrorKind::NotFound => {
                    let name = self
                        .names
                        .within("files", &format!("{} is missing.txt", file.name));
                    add(name, &mut &b"The server no longer has this file."[..])?;
                }
                Err(error) => return Err(error.into()),
            }
        }
        Ok(zip.finish()?.flush()?)
    }
}

/// The paths already used in the zip file, in lower case.
#[derive(Default)]
struct Names(HashSet<String>);

impl Names {
    /// Makes a safe, unique path in `folder` from a name that a user typed.
    fn within(&mut self, folder: &str, typed: &str) -> String {
        let safe = typed.replace(
            |it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it),
            "_",
        );
        let safe = safe.trim_matches(['.', ' ']);
        let (stem, extension) = safe.split_at(safe.rfind('.').unwrap_or(safe.len()));
        let stem = &stem[..stem.floor_char_boundary(200)];
        let mut path = format!(
            "{folder}/{}{extension}",
            if stem.is_empty() { "_" } else { stem }
        );
        let mut copies = 1;
        while !self.0.insert(path.to_lowercase()) {
            copies += 1;
            path = format!("{folder}/{stem} ({copies}){extension}");
        }
        path
    }
}
