//! Calls every route as every kind of caller: who is served, what is sent, and what changes.

mod records;
pub mod school;
mod table;

use std::collections::BTreeSet;

use crate::support::{Answer, App};
use school::{SECRETS, School};
use table::{Row, SIGNED_OUT, TOKENS};

/// No request by someone without a tie to the student may change these.
const STUDENT_RECORDS: [&str; 6] = [
    "classes",
    "students",
    "enrollments",
    "grades",
    "plans",
    "shared_documents",
];

#[test]
fn the_table_has_every_route() {
    let document = App::start().visitor().get("/api/openapi.json").json;
    let mut served = BTreeSet::new();
    for (path, methods) in document["paths"].as_object().unwrap() {
        let methods = methods.as_object().unwrap().keys();
        served.extend(methods.map(|method| table::route(method, path)));
    }
    let rows = table::rows().into_iter();
    let listed = BTreeSet::from_iter(rows.map(|row| table::route(row.method, row.path)));
    let differing: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(differing.is_empty(), "mend routes.txt: {differing:?}");
}

#[test]
fn each_route_serves_its_callers_and_tells_nobody_a_secret() {
    let school = School::open();
    let mut remembered = school.app.database.remember();
    let mut faults = Vec::new();
    let mut told = BTreeSet::new();

    for row in table::rows() {
        let (path, body) = (school.fill(row.path), school.fill(row.body));
        for caller in table::members("anyone") {
            let answer = school.callers[caller].send(row.method, &path, &body);
            let changed = remembered.changed_tables();
            let request = format!("{} {} as {caller}", row.method, row.path);

            if !has_right_status(&row, caller, &answer) {
                faults.push(format!("{request}: {} {}", answer.status, answer.text));
            }
            if !may_change(&row, caller, &changed) {
                faults.push(format!("{request} changed {changed:?}"));
            }
            for (secret, readers) in SECRETS.iter().filter(|it| answer.text.contains(it.0)) {
                told.insert((*secret, caller));
                if !readers.contains(&person_behind(caller)) {
                    faults.push(format!("{request} was sent {secret}"));
                }
            }
            if !changed.is_empty() {
                school.rewind(&mut remembered);
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));

    // Otherwise a secret could be absent only because it was never stored.
    for (secret, readers) in SECRETS {
        for reader in readers {
            assert!(
                told.contains(&(secret, reader)),
                "{reader} never got {secret}"
            );
        }
    }
}

fn person_behind(caller: &str) -> &str {
    caller.strip_suffix("s_token").unwrap_or(caller)
}

fn has_right_status(row: &Row, caller: &str, answer: &Answer) -> bool {
    match (row.served.contains(&caller), row.status) {
        (true, Some(status)) => answer.status == status,
        (true, None) => (200..300).contains(&answer.status),
        (false, _) if row.path == "/api/auth/refresh" && TOKENS.contains(&caller) => {
            answer.status == 401
        }
        // A route that takes no token does not look it up.
        (false, _) if caller == "revoked_token" => matches!(answer.status, 401 | 403),
        (false, _) if SIGNED_OUT.contains(&caller) => answer.status == 401,
        (false, _) => matches!(answer.status, 403 | 404),
    }
}

fn may_change(row: &Row, caller: &str, changed: &[String]) -> bool {
    if !row.served.contains(&caller) {
        // A token's use is noted even if the record then turns out not to be its owner's.
        return changed
            .iter()
            .all(|table| table == "api_tokens" && caller.ends_with("s_token"));
    }
    let is_record = |table: &String| STUDENT_RECORDS.contains(&table.as_str());
    matches!(person_behind(caller), "owner" | "admin" | "office") || !changed.iter().any(is_record)
}
