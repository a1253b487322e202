//! Writes an export as one zip file.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, ErrorKind, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::account::AccountExport;
use super::records::Classes;
use super::sheets;
use crate::files::Uploads;

const ROSTER_HEADINGS: [&str; 5] = ["Name", "School ID", "Email", "Class", "Notes"];

pub fn write(
    out: impl Write,
    account: &AccountExport,
    classes: Classes,
    uploads: &Uploads,
) -> anyhow::Result<()> {
    let mut zip = ZipWriter::new_stream(out);
    let options = SimpleFileOptions::default().compression_level(Some(3));
    let mut names = Names::default();
    let mut add = |name: String, content: &mut dyn io::Read| {
        zip.start_file(name, options)?;
        anyhow::Ok(io::copy(content, &mut zip).map(drop)?)
    };

    if !classes.roster.is_empty() {
        let headings = std::iter::once(ROSTER_HEADINGS.map(String::from).into());
        add(
            "roster.csv".into(),
            &mut &*sheets::csv(headings.chain(classes.roster))?,
        )?;
    }
    for sheet in &classes.gradebooks {
        add(
            names.within("gradebooks", &format!("{}.csv", sheet.class)),
            &mut &*sheet.to_csv()?,
        )?;
    }
    for (kind, records) in &account.records {
        add(
            format!("records/{kind}.csv"),
            &mut &*sheets::objects_csv(records)?,
        )?;
    }
    if !account.messages.is_empty() {
        let messages = serde_json::to_value(&account.messages)?;
        add(
            "messages.csv".into(),
            &mut &*sheets::objects_csv(&messages)?,
        )?;
    }
    add(
        "everything.json".into(),
        &mut &*serde_json::to_vec_pretty(account)?,
    )?;
    for file in &account.files {
        match File::open(uploads.path(file.id)) {
            Ok(mut content) => add(names.within("files", &file.name), &mut content)?,
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let name = names.within("files", &format!("{} is missing.txt", file.name));
                add(name, &mut &b"The server no longer has this file."[..])?;
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(zip.finish()?.flush()?)
}

/// Those taken, in lower case.
#[derive(Default)]
struct Names(HashSet<String>);

impl Names {
    /// A name that a user typed never leaves its folder, and never replaces another file.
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
