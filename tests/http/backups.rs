//! Backups: everything comes back, a bad file changes nothing, and the server makes its own.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::TempDir;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::access::school::School;
use crate::support::program::{data_dir, run, toolkit_in};
use crate::support::{App, Gradebook, PASSWORD, Server, contents, wait_until};

/// A restore empties these on purpose.
const CUT: [&str; 7] = [
    "api_tokens",
    "links",
    "mail_queue",
    "provider_visits",
    "sessions",
    "sign_in_tickets",
    "translations",
];
const BACKUPS: &str = "/api/admin/backups";

fn private_url(folder: &TempDir) -> String {
    format!(
        "host={}/postgres user=toolkit dbname=postgres",
        folder.path().display()
    )
}

fn back_up(app: &App) -> PathBuf {
    let file = app.folder().path().join("school.zip");
    run(&mut app.command(&["backup", file.to_str().unwrap()]), "").unwrap();
    file
}

fn uploads_in(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = folder
        .join("uploads")
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let read = |entry: std::fs::DirEntry| {
        Some((
            entry.file_name().into_string().ok()?,
            std::fs::read(entry.path()).ok()?,
        ))
    };
    entries.filter_map(read).collect()
}

#[track_caller]
fn assert_restored(original: &str, copy: &str) {
    let (original, copy) = (contents(original), contents(copy));
    assert_eq!(Vec::from_iter(original.keys()), Vec::from_iter(copy.keys()));
    for (table, rows) in original {
        let expected = if CUT.contains(&table.as_str()) {
            ""
        } else {
            &rows
        };
        assert!(copy[&table] == expected, "{table} differs");
    }
}

/// The same archive with one entry changed, and its checksum right.
fn edited(file: &Path, entry: &str, edit: impl Fn(String) -> String) -> Vec<u8> {
    let mut zip = ZipArchive::new(std::fs::File::open(file).unwrap()).unwrap();
    let mut copy = ZipWriter::new(Cursor::new(Vec::new()));
    for place in 0..zip.len() {
        let (mut source, mut text) = (zip.by_index(place).unwrap(), String::new());
        source.read_to_string(&mut text).unwrap();
        let name = source.name().unwrap().into_owned();
        let text = if name == entry { edit(text) } else { text };
        copy.start_file(name, SimpleFileOptions::default()).unwrap();
        copy.write_all(text.as_bytes()).unwrap();
    }
    copy.finish().unwrap().into_inner()
}

#[test]
fn a_seeded_school_is_restored_into_an_empty_folder() {
    let (old, new) = (data_dir(), data_dir());
    let printed = run(&mut toolkit_in(&old, &["seed", "--assignments", "2"]), "").unwrap();
    let password = printed.lines().next().unwrap().rsplit(' ').next().unwrap();
    let server = Server::in_folder(&old);
    let sign_in = |server: &Server| {
        let visitor = server.visitor();
        visitor.signed_in(&visitor.login("teacher1@example.org", password))
    };
    let mut teacher = sign_in(&server);
    teacher.upload("notes.txt", "Zoë's notes");
    let file = old.path().join("school.zip");
    let file = file.to_str().unwrap();
    run(&mut toolkit_in(&old, &["backup", file]), "").unwrap();

    let said = run(&mut toolkit_in(&new, &["restore", file]), "").unwrap();
    assert!(said.contains("Repeat any later revocation"), "{said}");
    let restored = Server::in_folder(&new);
    assert_restored(&private_url(&old), &private_url(&new));
    assert_eq!(uploads_in(new.path()).len(), 1);
    assert_eq!(uploads_in(new.path()), uploads_in(old.path()));

    let before = teacher.pull(&Value::Null);
    teacher.address = restored.address.clone();
    teacher.me().assert_error(401, "signed_out");
    let teacher = sign_in(&restored);
    let after = teacher.pull(&before["cursor"]);
    assert!(after["complete"] == true && after["epoch"] != before["epoch"]);
    Gradebook::create(&teacher);
}

#[test]
fn a_school_with_a_row_in_every_table_moves_to_a_private_cluster() {
    let school = School::open_and_fill_every_table();
    let original = &school.app.database.url;
    let mut tables = contents(original);
    tables.retain(|name, rows| rows.is_empty() && name != "synced_columns");
    assert!(tables.is_empty(), "give School a row in {tables:?}");

    let (file, new) = (back_up(&school.app), data_dir());
    run(
        &mut toolkit_in(&new, &["restore", file.to_str().unwrap()]),
        "",
    )
    .unwrap();
    let _restored = Server::in_folder(&new);
    assert_restored(original, &private_url(&new));
    assert_eq!(
        uploads_in(new.path()),
        uploads_in(school.app.folder().path())
    );
}

#[test]
fn a_restore_that_is_refused_or_fails_changes_nothing() {
    let mut app = App::start();
    let ada = app.teacher("ada");
    Gradebook::create(&ada);
    let kept = ada.upload("kept.txt", "KEPT-CONTENT");
    let file = back_up(&app);
    let later = app.teacher("bo").upload("later.txt", "Later");
    let whole = std::fs::read(&file).unwrap();

    let candidate = app.folder().path().join("candidate.zip");
    let restore = |app: &App, bytes: &[u8], flags: &[&str]| {
        std::fs::write(&candidate, bytes).unwrap();
        run(
            app.command(&["restore", candidate.to_str().unwrap()])
                .args(flags),
            "",
        )
    };
    assert!(
        restore(&app, &whole, &["--force"])
            .unwrap_err()
            .contains("stop every copy")
    );
    app.stop();
    let before = (contents(&app.database.url), uploads_in(app.folder().path()));
    assert!(restore(&app, &whole, &[]).unwrap_err().contains("--force"));

    let mut flipped = whole.clone();
    flipped[whole
        .windows(12)
        .position(|it| it == b"KEPT-CONTENT")
        .unwrap()] ^= 1;
    let is_newer = |text: String| text.replace("20261225000001", "29990101000000");
    for (bytes, reason) in [
        (whole[..whole.len() / 2].to_vec(), "damaged"),
        (flipped, "damaged"),
        (Vec::new(), "damaged"),
        (
            edited(&file, "manifest.json", is_newer),
            "newer Teacher Toolkit",
        ),
        (
            edited(&file, "tables/users.jsonl", |_| String::new()),
            "0 rows, not 1",
        ),
        (
            edited(&file, "tables/grades.jsonl", |it| {
                it.replace(":80.00", ":-1")
            }),
            "table grades",
        ),
    ] {
        let refusal = restore(&app, &bytes, &["--force"]).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
        assert!(before == (contents(&app.database.url), uploads_in(app.folder().path())));
    }

    restore(&app, &whole, &["--force"]).unwrap();
    assert_eq!(app.database.count("users"), 1);
    assert!(app.is_on_disk(kept) && !app.is_on_disk(later));
}

/// A restore runs the migrations again, so whatever one of them can create must be gone by then.
#[test]
fn a_restore_over_existing_data_clears_types_functions_and_sequences() {
    let later_migration = "
        CREATE TYPE presence AS ENUM ('present', 'absent');
        CREATE TYPE seat AS (across int, down int);
        CREATE TYPE lateness AS RANGE (subtype = interval);
        CREATE DOMAIN minutes AS int CHECK (VALUE >= 0);
        CREATE SEQUENCE hall_passes;
        CREATE VIEW presences AS SELECT 1 AS one;
        CREATE FUNCTION is_here(presence) RETURNS boolean LANGUAGE sql AS $$ SELECT $1 = 'present' $$;
        ALTER TABLE students ADD presence presence";
    let mut app = App::start();
    Gradebook::create(&app.teacher("ada"));
    app.stop();
    let (file, before) = (back_up(&app), contents(&app.database.url));
    app.database.execute(later_migration);

    let restore = ["restore", file.to_str().unwrap(), "--force"];
    run(&mut app.command(&restore), "").unwrap();
    assert_eq!(contents(&app.database.url)["students"], before["students"]);
    assert_eq!(app.database.count("students WHERE is_real(students)"), 1);
    app.database.execute(later_migration);
}

#[test]
fn several_copies_make_one_nightly_backup_and_keep_the_last_seven() {
    let app = App::start();
    let head = app.administrator();
    let folder = app.folder().path().join("backups");
    std::fs::create_dir(&folder).unwrap();
    std::fs::write(folder.join("my-own.zip"), "").unwrap();
    for day in 1..=7 {
        std::fs::write(
            folder.join(format!("teacher-toolkit-2020010{day}-020000.zip")),
            "",
        )
        .unwrap();
    }
    app.database
        .execute("UPDATE installation SET backed_up_at = now() - interval '2 days'");

    let _copies = [app.start_copy(), app.start_copy()];
    let is_done = || {
        app.database
            .count("installation WHERE backed_up_at > now() - interval '1 day'")
            == 1
    };
    wait_until("the backup is made", is_done);
    let files = head.get(BACKUPS).json["files"].take();
    assert_eq!(files[1]["madeAt"], "2020-01-07T02:00:00Z");
    assert_eq!(folder.read_dir().unwrap().count(), 8);

    let link = format!("{BACKUPS}/{}/link", files[6]["name"].as_str().unwrap());
    head.post(&link, json!({"currentPassword": "a guess"}))
        .assert_names("currentPassword");
    let password = json!({"currentPassword": PASSWORD});
    assert_eq!(
        head.post(&format!("{BACKUPS}/my-own.zip/link"), password.clone())
            .status,
        404
    );
    let url = head.post(&link, password).json["url"].take();
    let download = || app.visitor().get(url.as_str().unwrap()).status;
    assert_eq!(download(), 200);
    assert_eq!(
        app.database
            .count("audit_events WHERE action = 'backupDownloaded'"),
        1
    );
    app.database.execute("UPDATE users SET role = 'teacher'");
    assert_eq!(download(), 401);
}

#[test]
fn a_failed_backup_is_shown_until_one_works() {
    let app = App::start_with(&["--backup-dir", "/dev/null/backups"]);
    let head = app.administrator();
    assert_eq!(head.send("POST", BACKUPS, "").status, 500);
    assert!(head.get(BACKUPS).json["error"].is_string());

    let mended = app.start_copy();
    let head = head.at(&mended);
    assert_eq!(head.send("POST", BACKUPS, "").status, 204);
    assert_eq!(head.get(BACKUPS).json["error"], Value::Null);
}

#[test]
fn a_mistyped_folder_is_not_backed_up_as_an_empty_school() {
    let refusal = run(
        &mut toolkit_in(&data_dir(), &["backup", "unwritten.zip"]),
        "",
    );
    assert!(
        refusal
            .unwrap_err()
            .contains("no installation in --data-dir")
    );
}
