//! No input takes the server down. It runs here with 300 MiB, and is killed if it wants more.

use std::os::unix::process::CommandExt;

use nix::libc::{RLIMIT_DATA, rlimit, setrlimit};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::imports::files;
use crate::support::program::{data_dir, toolkit_in};
use crate::support::{App, Database, Gradebook, Server, each, ops, samples};

const OVERSIZED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/oversized");

fn app_within(mebibytes: u64) -> App {
    let (database, folder) = (Database::create(), data_dir());
    let mut serve = toolkit_in(&folder, &["serve"]);
    // Each thread's stack counts, and there is one worker for each core.
    let stacks = 4 * std::thread::available_parallelism().unwrap().get() as u64;
    let cap = rlimit {
        rlim_cur: (mebibytes + stacks) << 20,
        rlim_max: (mebibytes + stacks) << 20,
    };
    // SAFETY: the call allocates nothing and takes no lock.
    unsafe {
        serve.pre_exec(move || match setrlimit(RLIMIT_DATA, &cap) {
            0 => Ok(()),
            _ => Err(std::io::Error::last_os_error()),
        })
    };
    let mut server = Server::start(serve.env("DATABASE_URL", &database.url));
    server.folder = Some(folder);
    App { server, database }
}

#[test]
fn a_small_file_that_unpacks_to_gigabytes_is_refused_with_its_cause() {
    let app = app_within(300);
    let ada = app.teacher("ada");
    for (name, cause) in [
        ("many-styles.xlsx", "too much formatting"),
        ("one-long-line.zip", "more than 32 MB of text"),
    ] {
        let bytes = std::fs::read(format!("{OVERSIZED}/{name}")).unwrap();
        let answer = ada.post("/api/imports/preview", files(&[(name, bytes)]));
        answer.assert_error(400, "bad_request");
        assert!(answer.text.contains(cause), "{}", answer.text);
    }
}

#[test]
fn a_file_of_too_many_people_is_refused_while_it_is_read() {
    let app = app_within(300);
    let row = |n| format!("Ann Lee{n},{n},ann{n}@x.test,Pat Lee{n},pat{n}@x.test\n");
    let rows = String::from_iter((0..50_001).map(row));
    let text = format!("Name,Student ID,Email,Parent Name,Parent Email\n{rows}");
    let answer = app
        .teacher("ada")
        .post("/api/imports/preview", files(&[("all.csv", text)]));
    assert!(
        answer.text.contains("at most 50000 students"),
        "{}",
        answer.text
    );
}

#[test]
fn a_body_of_many_tiny_objects_is_refused_before_it_is_parsed() {
    let app = app_within(300);
    let ada = app.teacher("ada");
    for (path, objects) in [
        ("/api/sync/push", 1_000_000),
        ("/api/imports/preview", 1_000_000),
        ("/api/auth/login", 130_000),
    ] {
        let body = format!("{{\"ops\":[{}1]}}", "{\"a\":1},".repeat(objects));
        ada.send("POST", path, &body).assert_error(413, "too_large");
    }
    // Braces and commas within text are no objects.
    let text = json!({"email": "\\\"{,".repeat(100_000), "password": ""});
    ada.post("/api/auth/login", text)
        .assert_error(401, "wrong_credentials");
}

#[test]
fn short_operations_cannot_name_a_long_record_without_end() {
    let app = App::start();
    let ada = app.teacher("ada");
    let long = vec!["a".repeat(2_000); 100];
    let lesson = ada.add(
        "lesson",
        ops::with(samples::lesson(None), "objectives", long),
    );
    let rename = |title: usize| ops::set("lesson", lesson, json!({"title": title.to_string()}));
    let renames = Vec::from_iter((0..100).map(rename));
    let answer = ada.post("/api/sync/push", json!({"ops": renames}));
    answer.assert_error(413, "too_large");
    ada.save(&renames[99..]);
}

#[test]
fn an_export_holds_one_class_in_memory_at_a_time() {
    let app = app_within(100);
    let ada = app.teacher("ada");
    let class = |_| ops::named("class", Uuid::new_v4(), "Algebra");
    ada.save(&Vec::from_iter((0..40).map(class)));
    app.database.execute(
        "INSERT INTO units (id, space_id, version, class_id, title)
         SELECT gen_random_uuid(), id, 1, id, 'Unit' FROM classes, generate_series(1, 2000)",
    );
    let agent = ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build());
    let request = agent.get(format!("{}/api/auth/export", ada.address));
    let mut answer = request
        .header("authorization", ada.header("authorization"))
        .call()
        .unwrap();
    let text = answer.body_mut().with_config().read_to_string().unwrap();
    assert_eq!(text.matches("\"title\":\"Unit\"").count(), 80_000);
    serde_json::from_str::<serde::de::IgnoredAny>(&text).unwrap();
}

#[test]
fn a_records_history_comes_in_pages() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    ada.save(&Vec::from_iter(
        (1..=51).map(|it| book.set_grade(json!({"score": it}))),
    ));
    let page = |number: u8| {
        let path = format!("/api/sync/history/grade/{}?page={number}", book.grade);
        each(&each(&ada.get(&path).json, "after"), "score")
    };
    assert_eq!(page(0), Value::from_iter((2..=51).rev().map(f64::from)));
    assert_eq!(page(1), json!([1.0, 80.0]));
    assert_eq!(page(2), json!([]));
}
