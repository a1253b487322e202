//! A request that cannot be read gets a 4xx, and nothing of it is applied.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::ops::{self, with};
use crate::support::{App, PASSWORD, Replica};

const MIB: usize = 1024 * 1024;
const JSON_ROUTES: [(&str, &str, usize); 6] = [
    ("POST", "/api/auth/register", MIB),
    ("POST", "/api/auth/login", MIB),
    ("PATCH", "/api/auth/me", MIB),
    ("POST", "/api/setup", MIB),
    ("POST", "/api/sync/pull", MIB),
    ("POST", "/api/sync/push", 8 * MIB),
];

#[test]
fn a_body_must_be_a_json_object_within_its_limit() {
    let app = App::start();
    let ada = app.teacher("ada");
    let form = ada.with("content-type", "text/plain");
    let deep = "[".repeat(10_000);
    for (method, path, limit) in JSON_ROUTES {
        for body in [
            "",
            "{",
            "[]",
            "null",
            r#"{"a": 1e999}"#,
            r#"{"a": "\ud800"}"#,
            &deep,
        ] {
            ada.send(method, path, body)
                .assert_error(400, "bad_request");
        }
        form.send(method, path, "{}")
            .assert_error(400, "bad_request");
        let oversized = ada.send(method, path, &" ".repeat(limit + 1));
        oversized.assert_error(413, "too_large");
    }
}

#[test]
fn a_bad_account_field_is_named() {
    let app = App::start();
    let valid = json!({"name": "Ada", "email": "ada@school.test", "password": PASSWORD});
    for (field, values) in [
        ("name", json!([null, 5, " ", "a\0", "x".repeat(201)])),
        (
            "email",
            json!([[], "ada", "a@b@c", "a\0@b.c", "x".repeat(300) + "@b.c"]),
        ),
        ("password", json!([12_345_678, "short", "x".repeat(129)])),
        ("role", json!(["owner", 1])),
    ] {
        for value in values.as_array().unwrap() {
            let body = with(valid.clone(), field, value.clone());
            app.visitor()
                .post("/api/auth/register", body)
                .assert_names(field);
        }
    }
    app.visitor()
        .login("a\0@school.test", PASSWORD)
        .assert_names("email");
    let ada = app.teacher("ada");
    for (field, value) in [("name", ""), ("school", "\0"), ("email", "ada")] {
        let update = json!({field: value}).to_string();
        ada.send("PATCH", "/api/auth/me", &update)
            .assert_names(field);
    }
}

#[test]
fn an_operation_that_cannot_be_answered_refuses_the_whole_push() {
    let app = App::start();
    let ada = app.teacher("ada");
    let class = || ops::named("class", Uuid::new_v4(), "Algebra");
    for bad in [
        Value::Null,
        json!({}),
        with(class(), "opId", 5),
        with(class(), "opId", ""),
        with(class(), "opId", "a\0"),
        with(class(), "opId", "x".repeat(101)),
        with(class(), "group", 5),
    ] {
        ada.post("/api/sync/push", json!({"ops": [class(), bad]}))
            .assert_names("ops[1]");
    }
    ada.post("/api/sync/push", json!({"ops": "all"}))
        .assert_names("ops");
    assert!(ada.push(&[]).is_empty());
    assert!(Replica::of(&ada).records.is_empty());
}

#[test]
fn bad_cursors_paths_and_files_are_the_callers_fault() {
    let app = App::start();
    let ada = app.teacher("ada");
    for cursor in [
        json!(5),
        json!(""),
        json!("not a cursor"),
        json!("A".repeat(40)),
    ] {
        ada.post("/api/sync/pull", json!({"cursor": cursor}))
            .assert_names("cursor");
    }
    ada.get("/api/sync/history/grade/5")
        .assert_error(404, "not_found");
    ada.history("%00", Uuid::new_v4())
        .assert_error(404, "not_found");
    ada.send("POST", "/api/imports", "")
        .assert_error(400, "bad_request");
}
