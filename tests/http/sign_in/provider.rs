//! The provider's answer: what is believed, and what happens when none comes.

use serde_json::{Value, json};

use crate::support::program::{data_dir, run, toolkit_in};
use crate::support::provider::{FakeProvider, options};
use crate::support::{App, Client, Gradebook, Server, at_once, each, wait_until};

#[test]
fn a_member_gets_a_teachers_account_and_keeps_it_when_her_address_changes() {
    let (mut provider, app, _mail) = FakeProvider::start_with_app();
    let visit = provider.visit(&app.visitor(), "next=%2Fgrades%3Fclass%3D1&remember=true");
    assert_eq!(visit.asked["code_challenge_method"], "S256");
    assert_eq!(
        visit.asked["redirect_uri"],
        "http://school.test/api/auth/oidc/callback"
    );
    let back = visit.come_back("ada", json!({"name": "Ada Núñez"}));
    assert_eq!(back.location(), "/grades?class=1");
    assert!(back.cookie("toolkit_refresh").contains("Max-Age"));
    let ada = app.visitor().redirected_in(&back);
    let me = ada.me().json;
    assert_eq!(
        (&me["name"], &me["role"]),
        (&json!("Ada Núñez"), &json!("teacher"))
    );
    app.visitor()
        .login("ada@school.test", "")
        .assert_error(401, "wrong_credentials");

    // Another copy of the server, new keys, and an address that only userinfo gives.
    provider.tell("new keys");
    let mut visit = provider.visit(&ada, "next=//elsewhere.test");
    let copy = Server::with_options(&app.database.url, &options(&provider.issuer, "the-secret"));
    visit.browser = visit.browser.at(&copy);
    let userinfo = json!({"sub": "ada", "email": "a.king@school.test", "email_verified": true});
    let back = visit.come_back("ada", json!({"email": null, "userinfo": userinfo}));
    assert_eq!(back.location(), "/dashboard");
    assert_eq!(app.visitor().redirected_in(&back).user_id, ada.user_id);
    ada.me().assert_error(401, "signed_out");
}

#[test]
fn a_wrong_answer_is_refused_and_makes_no_account() {
    let (provider, app, _mail) = FakeProvider::start_with_app();
    let wrong = |part: &str| json!({"code": "provider_answer_refused", "part": part});
    let unverified = json!({"code": "provider_address_unverified"});
    let outside = json!({"code": "outside_domains", "domains": "school.test"});
    let others = json!({"sub": "eve", "email": "ada@school.test", "email_verified": true});
    for (changes, cause) in [
        (json!({"signer": "stranger"}), wrong("signature")),
        (json!({"signer": "secret"}), wrong("signature")),
        (json!({"signer": "none"}), wrong("signature")),
        (json!({"iss": "https://other.test"}), wrong("issuer")),
        (json!({"aud": "another client"}), wrong("audience")),
        (
            json!({"aud": ["toolkit", "another client"]}),
            wrong("audience"),
        ),
        (json!({"nonce": "another"}), wrong("nonce")),
        (json!({"nonce": null}), wrong("nonce")),
        (
            json!({"exp": chrono::Utc::now().timestamp() - 1}),
            wrong("time"),
        ),
        (json!({"email": "ada@other.test"}), outside.clone()),
        (json!({"hd": "other.test"}), outside),
        (json!({"email_verified": false}), unverified.clone()),
        (json!({"email_verified": null}), unverified),
        (
            json!({"email": null, "userinfo": others}),
            json!({"code": "provider_misconfigured"}),
        ),
    ] {
        let back = provider
            .visit(&app.visitor(), "")
            .come_back("ada", changes.clone());
        assert_eq!(back.refusal(), cause, "{changes}");
        assert_eq!(back.location(), "/login");
    }
    let declined = provider
        .visit(&app.visitor(), "next=/grades")
        .answer("error", "access_denied");
    assert_eq!(declined.refusal()["code"], "provider_declined");
    assert_eq!(declined.location(), "/login?next=%2Fgrades");
    assert_eq!(app.database.count("users"), 0);
}

#[test]
fn an_answer_works_once_in_time_and_in_the_browser_that_asked() {
    let (provider, app, _mail) = FakeProvider::start_with_app();
    let spent = json!({"code": "provider_visit_spent"});
    let [visit, other] = [(); 2].map(|()| provider.visit(&app.visitor(), ""));

    let mut wrong_state = visit.clone();
    wrong_state.asked.insert("state".into(), "guessed".into());
    let [mut elsewhere, mut no_cookie] = [visit.clone(), visit.clone()];
    (elsewhere.browser, no_cookie.browser) = (other.browser.clone(), app.visitor());
    // A code that was stolen on its way to another browser fails the PKCE check.
    let mut stolen = other.clone();
    stolen.asked.insert(
        "code_challenge".into(),
        visit.asked["code_challenge"].clone(),
    );
    for attempt in [wrong_state, elsewhere, no_cookie, stolen] {
        assert_eq!(attempt.come_back("ada", json!({})).refusal(), spent);
    }

    let answers = at_once(3, |_| visit.come_back("ada", json!({})));
    assert_eq!(
        answers
            .iter()
            .filter(|it| it.json["cause"] == spent)
            .count(),
        2
    );
    assert_eq!(app.database.count("sessions"), 1);

    let late = provider.visit(&app.visitor(), "");
    app.database
        .execute("UPDATE provider_visits SET expires_at = now()");
    assert_eq!(late.come_back("ada", json!({})).refusal(), spent);
}

#[test]
fn a_provider_that_fails_or_hangs_holds_up_nobody_else() {
    let (mut provider, app, _mail) = FakeProvider::start_with_app();
    let down = json!({"code": "provider_down"});
    let start = || app.visitor().get("/api/auth/oidc/start").refusal();
    let under_way = provider.visit(&app.visitor(), "");
    provider.tell("fail");
    assert_eq!(start(), down);
    assert_eq!(under_way.come_back("ada", json!({})).refusal(), down);

    provider.tell("hang");
    // More than the server has connections to the database.
    let crowd = 12;
    std::thread::scope(|scope| {
        let waiting = scope.spawn(|| at_once(crowd, |_| start()));
        wait_until("they all wait", || provider.tell("hang") == crowd);
        Gradebook::create(&app.teacher("bo"));
        assert_eq!(waiting.join().unwrap(), vec![down.clone(); crowd]);
    });

    provider.stop();
    assert_eq!(start(), down);
}

fn test_setup(head: &Client) -> (Value, String) {
    let findings = head.post("/api/admin/sign-in/test", Value::Null);
    (each(&findings.json, "outcome"), findings.text)
}

#[test]
fn the_test_of_the_setup_names_what_is_wrong() {
    let (mut provider, app, _mail) = FakeProvider::start_with_app();
    let head = app.administrator();
    assert_eq!(
        test_setup(&head).0,
        json!(["passed", "passed", "passed", "passed"])
    );

    app.database
        .execute("UPDATE installation SET public_url = 'http://moved.test'");
    let misspelt = Server::with_options(&app.database.url, &options(&provider.issuer, "misspelt"));
    let (outcomes, text) = test_setup(&head.at(&misspelt));
    assert_eq!(outcomes, json!(["passed", "passed", "failed", "failed"]));
    assert!(
        text.contains("--oidc-client-secret") && !text.contains("misspelt"),
        "{text}"
    );
    assert!(
        text.contains("http://moved.test/api/auth/oidc/callback"),
        "{text}"
    );

    let with_slash = format!("{}/", provider.issuer);
    let slashed = Server::with_options(&app.database.url, &options(&with_slash, "the-secret"));
    let (outcomes, text) = test_setup(&head.at(&slashed));
    assert_eq!(outcomes, json!(["failed"]));
    assert!(text.contains("calls itself"), "{text}");

    provider.stop();
    assert!(test_setup(&head).1.contains("cannot reach"));
}

#[test]
fn unsafe_or_incomplete_options_stop_the_start() {
    let folder = data_dir();
    let complete = options("http://id.school.test", "secret");
    for (given, complaint) in [
        (&complete[..], "https://"),
        (&complete[..6], "needed together"),
    ] {
        let refusal = run(toolkit_in(&folder, &["serve"]).args(given), "").unwrap_err();
        assert!(refusal.contains(complaint), "{refusal}");
    }
    let without = App::start().visitor().get("/api/auth/oidc/start");
    assert_eq!(without.refusal()["code"], "no_provider");
}
