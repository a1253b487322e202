//! Files that would otherwise pile up: a crash's leftovers, and PostgreSQL's log.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use uuid::Uuid;

use crate::support::program::data_dir;
use crate::support::{App, Server, wait_until};

fn old_file(path: PathBuf) -> PathBuf {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let file = File::options()
        .create(true)
        .append(true)
        .open(&path)
        .unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(25 * 60 * 60))
        .unwrap();
    path
}

/// The last thing that the sweep does is to remove an unfinished upload.
fn sweep(app: &App) {
    let unfinished = old_file(app.uploads().join("incoming/unfinished"));
    let mut copies = vec![app.start_copy()];
    // A copy skips its sweep if the first server is still at its own.
    wait_until("the sweep is done", || {
        copies.push(app.start_copy());
        copies.remove(0);
        !unfinished.exists()
    });
}

#[test]
fn the_sweep_removes_what_a_crash_left_and_nothing_else() {
    let app = App::start();
    let stray = || old_file(app.uploads().join(Uuid::new_v4().to_string()));
    let first = stray();
    sweep(&app);
    assert!(first.exists(), "an empty database may be the wrong one");

    let listed = app.teacher("ada").upload("notes.txt", "Notes");
    let arriving = app.uploads().join(Uuid::new_v4().to_string());
    fs::write(&arriving, "").unwrap();
    let kept = [
        old_file(app.uploads().join(listed.to_string())),
        old_file(app.uploads().join("README")),
        arriving,
    ];
    let draft = old_file(app.folder().path().join("backups/.unfinished-backup-1"));
    sweep(&app);
    assert!(!first.exists() && kept.iter().all(|it| it.exists()));
    let _copy = app.start_copy();
    wait_until("the unfinished backup is removed", || !draft.exists());

    let anothers = [(); 5].map(|()| stray());
    sweep(&app);
    assert!(anothers.iter().all(|it| it.exists()));
}

#[test]
fn a_full_postgres_log_is_moved_aside() {
    let folder = data_dir();
    let size = |name: &str| Path::metadata(&folder.path().join(name)).map_or(0, |it| it.len());
    fs::write(
        folder.path().join("postgres.log"),
        "a line\n".repeat(1_600_000),
    )
    .unwrap();
    let mut server = Server::in_folder(&folder);
    wait_until("the log is emptied", || size("postgres.log") < 1 << 20);
    assert!(size("postgres.log.1") > 10 << 20);

    server.stop();
    let log = fs::read_to_string(folder.path().join("postgres.log")).unwrap();
    assert!(log.contains("shut down") && !log.contains('\0'), "{log}");
}
