//! Purging: on request, and by the sweep after 30 days.

use std::fs::File;
use std::time::SystemTime;

use serde_json::json;

use crate::support::samples::{self, one_of_each};
use crate::support::{App, Gradebook, Kinds, Replica, at_once, ops, wait_until};

#[test]
fn each_kind_is_purged_with_its_history() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let kinds = Kinds::published(&ada);
    let (records, mut staying): (Vec<_>, Vec<_>) = samples::one_of_every_kind(&ada, book.records())
        .into_iter()
        .partition(|record| kinds.goes_to_trash(record.kind));
    let mut replica = Replica::of(&ada);

    for record in records.iter().rev() {
        assert!(replica.has(record.id), "{}", record.kind);
        ada.save(&[ops::delete(record.kind, record.id)]);
        ada.empty_trash();
        replica.catch_up(&ada);
        assert!(!replica.has(record.id), "{}", record.kind);
    }
    // One that never goes to the trash itself is still purged with the record that it hangs on.
    for purged in &records {
        staying.retain(|it| !it.fields.to_string().contains(&purged.id.to_string()));
    }
    let left = book.records().len() + staying.len();
    assert_eq!(replica.records.len(), left);
    assert_eq!(app.database.count("history"), left as i64);
}

#[test]
fn a_purge_takes_what_hangs_on_the_record_out_of_every_space() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    one_of_each(&ada, book.class, book.student);
    let moved = ada.add("lesson", samples::lesson(None));
    ada.save(&[ops::set("lesson", moved, json!({"classId": book.class}))]);
    let mut replica = Replica::of(&ada);

    for (kind, id, left) in [("student", book.student, 13), ("class", book.class, 7)] {
        ada.save(&[ops::delete(kind, id)]);
        replica.pull(&ada);
        ada.empty_trash();
        replica.catch_up(&ada);
        assert_eq!(replica.records.len(), left, "{kind}");
        ada.refused(&ops::restore(kind, id));
        ada.refused(&ops::named(kind, id, "A late edit"));
    }
    assert_eq!(app.database.count("history"), 7);
}

#[test]
fn emptying_spares_what_another_teacher_deleted_or_holds() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let [hers, his] = [&ada, &bo].map(|teacher| {
        let lesson = teacher.add("lesson", samples::lesson(book.class));
        teacher.save(&[ops::delete("lesson", lesson)]);
        lesson
    });
    let call = bo.add("communication", samples::communication(book.student));
    let mut replica = Replica::of(&bo);
    ada.empty_trash();
    replica.catch_up(&bo);
    assert!(!replica.has(hers) && replica.has(his));

    app.remove_co_teacher(book.class, &bo);
    ada.save(&[ops::delete("student", book.student)]);
    ada.empty_trash();
    assert!(Replica::of(&bo).has(call));

    bo.save(&[ops::delete("communication", call)]);
    bo.empty_trash();
    assert!(Replica::of(&ada).has(book.student));
    ada.empty_trash();
    assert!(!Replica::of(&ada).has(book.student));
}

#[test]
fn a_restore_that_races_a_purge_is_either_kept_or_refused() {
    let app = App::start();
    let ada = app.teacher("ada");
    for _ in 0..8 {
        let book = Gradebook::create(&ada);
        ada.save(&[ops::delete("student", book.student)]);
        let restored = at_once(2, |thread| {
            if thread == 0 {
                ada.empty_trash();
                return false;
            }
            ada.push(&[ops::restore("student", book.student)])[0]["status"] == "applied"
        });
        assert_eq!(Replica::of(&ada).has(book.grade), restored[1]);
    }
}

#[test]
fn emptying_frees_only_the_files_that_it_leaves_unused() {
    let app = App::start();
    let ada = app.teacher("ada");
    let files = ["freed", "twice", "new"].map(|name| ada.upload(name, name));
    ada.add("resource", samples::file_resource(files[1]));
    for file in &files[..2] {
        let resource = ada.add("resource", samples::file_resource(*file));
        ada.save(&[ops::delete("resource", resource)]);
    }
    ada.empty_trash();
    assert_eq!(files.map(|file| app.is_on_disk(file)), [false, true, true]);
    assert_eq!(ada.get("/api/files").json["usedBytes"], 8);
}

#[test]
fn the_sweep_removes_only_what_is_older_than_30_days() {
    let app = App::start();
    let ada = app.teacher("ada");
    let [old, recent] = [31, 29].map(|days| {
        let lesson = ada.add("lesson", samples::lesson(None));
        ada.save(&[ops::delete("lesson", lesson)]);
        let (file, then) = (
            ada.upload("unused", ""),
            format!("now() - interval '{days} days'"),
        );
        app.database.execute(&format!(
            "UPDATE lessons SET deleted_at = {then} WHERE id = '{lesson}';
             UPDATE files SET unused_since = {then} WHERE id = '{file}'"
        ));
        (lesson, file)
    });
    let used = ada.upload("used", "");
    ada.add("resource", samples::file_resource(used));
    app.database
        .execute("UPDATE files SET unused_since = '2001-01-01' WHERE name = 'used'");
    let abandoned = app.uploads().join("incoming/abandoned");
    File::create(&abandoned)
        .unwrap()
        .set_modified(SystemTime::UNIX_EPOCH)
        .unwrap();
    let mut replica = Replica::of(&ada);

    let _copy = app.start_copy();
    wait_until("the sweep ends", || !abandoned.exists());
    replica.catch_up(&ada);
    assert!(!replica.has(old.0) && replica.has(recent.0));
    assert_eq!(
        [old.1, recent.1, used].map(|file| app.is_on_disk(file)),
        [false, true, true]
    );
    assert_eq!(app.database.count("files WHERE unused_since IS NULL"), 1);
}
