//! The setup link, and the registration policy that it chooses.

use serde_json::{Value, json};

use crate::support::ops::with;
use crate::support::{App, PASSWORD, Server, at_once, each};

fn request(app: &App, email: &str) -> Value {
    json!({
        "token": app.server.setup_token,
        "administrator": {"name": "Head", "email": email, "password": PASSWORD},
        "school": {
            "schoolName": "Hill School", "publicUrl": "https://toolkit.school.test",
            "registration": "domains", "allowedDomains": ["@School.test"],
        },
    })
}

#[test]
fn the_link_works_once_even_for_two_people_at_once() {
    let app = App::start();
    let use_link = |number| {
        let body = request(&app, &format!("head{number}@school.test"));
        app.visitor().post("/api/setup", body)
    };
    let mut answers = at_once(2, use_link);
    answers.sort_by_key(|answer| answer.status);
    assert_eq!(answers[0].json["user"]["role"], "administrator");
    answers[1].assert_error(403, "forbidden");
    use_link(2).assert_error(403, "forbidden");
    assert_eq!(Server::on_database(&app.database.url).setup_token, None);
}

#[test]
fn a_refused_attempt_does_not_spend_the_link() {
    let app = App::start();
    let valid = request(&app, "head@school.test");
    let access_token = app.visitor().register("ada@school.test").json["accessToken"].clone();
    for token in [json!(""), json!("guess"), access_token] {
        let answer = app
            .visitor()
            .post("/api/setup", with(valid.clone(), "token", token));
        answer.assert_error(403, "forbidden");
    }
    for (field, value) in [
        ("schoolName", json!(" ")),
        ("publicUrl", json!("ftp://school.test")),
        ("publicUrl", json!("https://school.test/toolkit")),
        ("allowedDomains", json!([])),
        ("allowedDomains", json!(["not a domain"])),
    ] {
        let mut body = valid.clone();
        body["school"][field] = value;
        app.visitor().post("/api/setup", body).assert_names(field);
    }
    assert_eq!(app.visitor().post("/api/setup", valid).status, 200);
}

#[test]
fn each_policy_admits_whom_it_says() {
    for (policy, expected) in [
        ("anyone", [200, 200, 200]),
        ("domains", [202, 400, 400]),
        ("invitation", [403, 403, 403]),
    ] {
        let app = App::start();
        let mut body = request(&app, "head@school.test");
        body["school"]["registration"] = policy.into();
        assert_eq!(app.visitor().post("/api/setup", body).status, 200);
        let emails = ["a@school.test", "a@notschool.test", "a@school.test.example"];
        let statuses = emails.map(|email| app.visitor().register(email).status);
        assert_eq!(statuses, expected, "{policy}");
    }
}

#[test]
fn an_existing_account_is_promoted_only_with_its_password() {
    let app = App::start();
    let ada = app.teacher("ada");
    let valid = request(&app, "ada@school.test");
    let mut wrong = valid.clone();
    wrong["administrator"]["password"] = "another password".into();
    app.visitor()
        .post("/api/setup", wrong)
        .assert_error(409, "email_taken");
    assert_eq!(ada.me().json["role"], "teacher");
    assert!(!ada.get("/login").text.contains("Hill School"));

    assert_eq!(app.visitor().post("/api/setup", valid).status, 200);
    assert_eq!(ada.me().json["role"], "administrator");
    assert!(ada.get("/login").text.contains("Hill School"));
}

#[test]
fn it_sets_the_time_zone_and_deactivates_the_earlier_accounts_that_are_not_kept() {
    let app = App::start();
    let [_, ada, stranger] = ["head", "ada", "stranger"].map(|name| app.teacher(name));
    let list = |token| {
        app.visitor()
            .post("/api/setup/accounts", json!({"token": token}))
    };
    list(json!("guessed")).assert_error(403, "forbidden");
    let listed = list(json!(app.server.setup_token)).json;
    assert_eq!(each(&listed, "name"), json!(["head", "ada", "stranger"]));
    let latecomer = app.teacher("latecomer");

    let chosen = with(
        request(&app, "head@school.test"),
        "keptAccounts",
        json!([ada.user_id]),
    );
    let in_zone = |zone| {
        app.visitor()
            .post("/api/setup", with(chosen.clone(), "timeZone", zone))
    };
    in_zone("Nowhere").assert_names("timeZone");
    let head = app.visitor().signed_in(&in_zone("America/Chicago"));
    assert_eq!(
        head.get("/api/admin/settings").json["timeZone"],
        "America/Chicago"
    );
    assert_eq!(
        [ada, stranger, latecomer].map(|it| it.me().status),
        [200, 401, 401]
    );
    list(json!(app.server.setup_token)).assert_error(403, "forbidden");
}
