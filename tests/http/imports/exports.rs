//! The bulk export.

use std::collections::BTreeMap;
use std::io::{Cursor, Read};

use serde_json::{Value, json};

use super::{OWN, counts, file, posted};
use crate::support::samples::BUILT_IN_SKILL;
use crate::support::{App, Client, Gradebook, ops};

fn link(client: &Client) -> String {
    posted(client, "/api/auth/export/link", &Value::Null)["url"]
        .as_str()
        .unwrap()
        .into()
}

pub fn download(client: &Client) -> BTreeMap<String, String> {
    let agent = ureq::Agent::from(ureq::Agent::config_builder().proxy(None).build());
    let mut answer = agent
        .get(format!("{}{}", client.address, link(client)))
        .call()
        .unwrap();
    let bytes = answer.body_mut().read_to_vec().unwrap();
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let mut files = BTreeMap::new();
    for place in 0..archive.len() {
        let (mut entry, mut text) = (archive.by_index(place).unwrap(), String::new());
        entry.read_to_string(&mut text).unwrap();
        files.insert(entry.name().unwrap().into_owned(), text);
    }
    files
}

#[test]
fn the_zip_has_everything_of_hers_and_its_sheets_import_again() {
    let app = App::start();
    let (ada, bo) = (app.teacher("ada"), app.teacher("bo"));
    let book = Gradebook::create(&ada);
    ada.save(&[ops::set(
        "student",
        book.student,
        json!({"sisId": "007", "notes": "=1+1"}),
    )]);
    ada.add("class", json!({"name": "../Old", "archived": false}));
    ada.upload("plan.txt", "first");
    ada.upload("PLAN.txt", "second");
    bo.add("student", json!({"name": "Not Hers"}));

    let files = download(&ada);
    assert_eq!(files["files/plan.txt"], "first");
    assert_eq!(files["files/PLAN (2).txt"], "second");
    assert!(files.contains_key("gradebooks/_Old.csv"));
    assert!(files["records/student.csv"].contains("'=1+1"));
    assert!(files["everything.json"].contains("Zoë Núñez"));
    assert!(
        files["gradebooks/Algebra.csv"].ends_with("Zoë Núñez,\"=\"\"007\"\"\",Algebra,80,B,80\r\n")
    );
    assert!(files.values().all(|text| !text.contains("Not Hers")));

    for name in ["roster.csv", "gradebooks/Algebra.csv"] {
        let body = file(&files[name], json!({}));
        assert_eq!(counts(&posted(&ada, OWN, &body)), [] as [&str; 0]);
        posted(&bo, OWN, &body);
    }
    let theirs = download(&bo);
    assert_eq!(theirs["roster.csv"], files["roster.csv"]);
    assert_eq!(
        theirs["gradebooks/Algebra.csv"],
        files["gradebooks/Algebra.csv"]
    );
}

#[test]
fn the_link_ends_with_its_sign_in_and_a_parent_gets_no_records() {
    let app = App::start();
    let ada = app.teacher("ada");
    let (book, parent) = (Gradebook::create(&ada), app.parent("pat"));
    app.link_guardian(book.student, &parent, None);
    assert_eq!(
        Vec::from_iter(download(&parent).into_keys()),
        ["everything.json"]
    );

    let url = link(&ada);
    ada.send("POST", "/api/auth/logout", "");
    app.visitor().get(&url).assert_error(401, "signed_out");
}

#[test]
fn retaken_work_is_exported_as_it_counts_and_an_import_leaves_its_attempts() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let tag = json!({"id": BUILT_IN_SKILL, "name": "Critical Thinking"});
    let retake = json!({"id": book.grade, "date": "2026-09-18", "score": 95});
    ada.save(&[
        ops::set("assignment", book.assignment, json!({"standards": [tag]})),
        book.set_grade(json!({"retakes": [retake]})),
    ]);
    let files = download(&ada);
    assert!(files["levels.csv"].ends_with(",Algebra,,Critical Thinking,3.65,Advanced\r\n"));
    let sheet = &files["gradebooks/Algebra.csv"];
    assert!(sheet.ends_with(",95,A,95\r\n"));

    let imported = |text: &str| counts(&posted(&ada, OWN, &file(text, json!({}))));
    assert_eq!(imported(sheet), [] as [&str; 0]);
    let changed = sheet.replace(",A,95", ",A,70");
    assert_eq!(imported(&changed), ["skipped 1 score"]);
    assert_eq!(&download(&ada)["gradebooks/Algebra.csv"], sheet);

    let rules = json!({"rules": {"byStandards": true}});
    ada.save(&[ops::set("class", book.class, rules)]);
    let sheet = &download(&ada)["gradebooks/Algebra.csv"];
    assert!(sheet.ends_with(",By standards,,95\r\n"));
    assert_eq!(imported(sheet), [] as [&str; 0]);
}
