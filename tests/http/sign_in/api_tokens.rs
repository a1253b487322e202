//! The life of an API token. `access/routes.txt` says which routes take one.

use serde_json::{Value, json};

use super::{mailed_reset, subjects};
use crate::imports::files;
use crate::support::{App, Client, Gradebook, PASSWORD, contents};

const TOKENS: &str = "/api/auth/tokens";

fn imports(script: &Client) -> crate::support::Answer {
    script.get("/api/admin/imports")
}

#[test]
fn a_script_sends_the_roster_until_its_token_is_revoked() {
    let (app, mailbox) = App::start_with_mail();
    let head = app.administrator_named("head");
    let (script, id) = head.confirm().script(&["roster"]);
    let secret = script
        .header("authorization")
        .strip_prefix("Bearer ")
        .unwrap();
    assert!(!head.get(TOKENS).text.contains(secret));
    assert!(
        contents(&app.database.url)
            .values()
            .all(|rows| !rows.contains(secret))
    );
    assert_eq!(
        subjects(&app, &mailbox, "head@school.test"),
        ["An API token was made for your account"]
    );

    assert_eq!(script.get("/api/admin/students").cause(), "out_of_scope");
    assert_eq!(head.get(TOKENS).json[0]["lastUsedAt"], Value::Null);
    let roster = files(&[("roster.csv", "Name,Class\nAnn Lee,Art")]);
    assert_eq!(script.post("/api/admin/imports", roster).status, 200);
    assert_eq!(head.get("/api/admin/students").json["total"], 1);
    assert!(head.get(TOKENS).json[0]["lastUsedAt"].is_string());

    app.administrator_named("deputy").done(
        "DELETE",
        &format!("/api/admin/tokens/{id}"),
        Value::Null,
    );
    imports(&script).assert_error(401, "signed_out");
    assert_eq!(
        head.audit_lines("kind=apiTokenChanged"),
        [
            "head | - | Made “Nightly”, which can import the roster",
            "deputy | - | Revoked “Nightly”"
        ]
    );
}

#[test]
fn a_token_does_no_more_than_its_owner_and_ends_with_her_access() {
    let (app, mailbox) = App::start_with_mail();
    let head = app.administrator();
    let owners =
        ["expired", "demoted", "deactivated", "reset"].map(|name| app.administrator_named(name));
    let [expired, demoted, deactivated, reset] = owners
        .each_ref()
        .map(|it| it.confirm().script(&["roster"]).0);
    let manage = |owner: &Client, what: &str, body| {
        head.done(
            "POST",
            &format!("/api/admin/users/{}/{what}", owner.user_id),
            body,
        );
    };
    let first = owners[0].user_id;
    app.database.execute(&format!(
        "UPDATE api_tokens SET expires_at = now() WHERE user_id = '{first}'"
    ));
    manage(&owners[1], "role", json!({"role": "teacher"}));
    manage(&owners[2], "status", json!({"active": false}));
    manage(&owners[2], "status", json!({"active": true}));
    let token = mailed_reset(&app, &mailbox, "reset@school.test");
    app.visitor().post(
        "/api/auth/reset-password",
        json!({"token": token, "password": PASSWORD}),
    );

    assert_eq!(imports(&demoted).cause(), "out_of_scope");
    assert_eq!(owners[1].get(TOKENS).json[0]["isPaused"], true);
    let changed = head.confirm().script(&["roster"]).0;
    head.done(
        "POST",
        "/api/auth/password",
        json!({"newPassword": "another password"}),
    );
    for script in [expired, deactivated, reset, changed] {
        assert_eq!(imports(&script).cause(), "api_token_spent");
    }
}

#[test]
fn a_token_is_made_after_confirming_and_within_its_limits() {
    let app = App::start();
    let ada = app.teacher("ada");
    let make = |name: &str, scopes: Value, days: i64| {
        ada.post(
            TOKENS,
            json!({"name": name, "scopes": scopes, "days": days}),
        )
    };
    let reading = || json!(["readClasses"]);
    assert_eq!(make("Sheet", reading(), 30).cause(), "password_needed");
    ada.confirm();
    make(" ", reading(), 30).assert_names("name");
    make("Sheet", json!([]), 30).assert_names("scopes");
    assert_eq!(
        make("Sheet", json!(["readClasses", "roster"]), 30).cause(),
        "scope_beyond_role"
    );
    for days in [0, 367, i64::MAX] {
        make("Sheet", reading(), days).assert_names("days");
    }

    let book = Gradebook::create(&ada);
    let push = json!({"ops": [book.set_grade(json!({"score": 1}))]});
    let [reader, writer] = ["readClasses", "writeClasses"].map(|scope| ada.script(&[scope]).0);
    assert_eq!(
        reader.post("/api/sync/push", push.clone()).cause(),
        "out_of_scope"
    );
    assert_eq!(
        writer.post("/api/sync/push", push).json["results"][0]["status"],
        "applied"
    );

    for _ in 2..20 {
        ada.script(&["readClasses"]);
    }
    assert_eq!(make("Sheet", reading(), 30).cause(), "too_many_api_tokens");
}

#[test]
fn half_a_roster_from_a_script_ends_no_enrollment() {
    let app = App::start();
    let script = app.administrator().confirm().script(&["roster"]).0;
    let roster = |enrolled: &str| {
        files(&[
            (
                "users.csv",
                "sourcedId,role,givenName,familyName\na,student,Ann,Lee\nb,student,Bo,Ray",
            ),
            ("classes.csv", "sourcedId,title\nc,Music"),
            (
                "enrollments.csv",
                &format!("classSourcedId,userSourcedId,role\n{enrolled}"),
            ),
        ])
    };
    let send = |body| script.post("/api/admin/imports", body);
    assert_eq!(send(roster("c,a,student\nc,b,student")).status, 200);
    let mut half = roster("c,a,student");
    assert_eq!(send(half.clone()).cause(), "too_many_leave");
    assert_eq!(app.database.count("enrollments WHERE ended_on IS NULL"), 2);

    half["fingerprint"] =
        script.post("/api/admin/imports/preview", half.clone()).json["fingerprint"].take();
    assert_eq!(send(half).status, 200);
    assert_eq!(app.database.count("enrollments WHERE ended_on IS NULL"), 1);
}

#[test]
fn a_script_skips_an_erased_student_and_is_refused_a_file_that_was_cut_off() {
    let app = App::start();
    let head = app.administrator_named("head");
    let script = head.confirm().script(&["roster"]).0;
    let send = |text: &str| script.post("/api/admin/imports", files(&[("roster.csv", text)]));
    let whole = "School ID,Name,Class\n201,Ann Lee,Art\n202,Samuel Richardson,Art";
    assert_eq!(send(whole).status, 200);
    assert!(head.audit_lines("kind=rosterImported")[0].ends_with("with the API token “Nightly”"));
    let cut = send(whole.trim_end_matches("Richardson,Art"));
    assert!(
        cut.status == 400 && cut.text.contains("cut off"),
        "{}",
        cut.text
    );

    let ann = head.get("/api/admin/students?search=Ann").json["items"][0]["id"].take();
    head.erase(ann.as_str().unwrap().parse().unwrap(), "Ann Lee");
    let again = send(whole);
    assert_eq!(
        again.json["skipped"].as_array().map(Vec::len),
        Some(1),
        "{}",
        again.text
    );
    assert_eq!(app.database.count("students"), 1);
    assert_eq!(
        app.database
            .count("students WHERE name = 'Samuel Richardson'"),
        1
    );
}
