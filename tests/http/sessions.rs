//! The cookies of a sign-in, refreshing it and ending it.

use serde_json::json;

use crate::support::{App, Client, PASSWORD, at_once};

fn make_rotation_due(app: &App) {
    let age = "UPDATE sessions SET rotated_at = rotated_at - interval '5 minutes'";
    app.database.execute(age);
}

fn refreshed(app: &App, browser: &Client) -> Client {
    make_rotation_due(app);
    browser.signed_in(&browser.refresh())
}

#[test]
fn cookies_last_only_when_remembered_and_are_secure_only_over_https() {
    let app = App::start();
    let user_id = app.teacher("ada").user_id.to_string();
    for (remember, origin) in [(true, "http://school.test"), (false, "https://school.test")] {
        let browser = app
            .visitor()
            .with("origin", origin)
            .with("host", "school.test");
        let body = json!({"email": "ada@school.test", "password": PASSWORD, "remember": remember});
        let login = browser.post("/api/auth/login", body);
        let refresh = browser.signed_in(&login).refresh();
        for answer in [login, refresh] {
            let token = answer.cookie("toolkit_refresh");
            let marker = answer.cookie("toolkit_user");
            assert!(token.contains("HttpOnly") && token.contains("SameSite=Strict"));
            assert!(marker.contains(&user_id) && !marker.contains("HttpOnly"));
            for cookie in [token, marker] {
                assert_eq!(cookie.contains("; Max-Age"), remember, "{cookie}");
                assert_eq!(cookie.contains("; Secure"), origin.starts_with("https"));
            }
        }
    }
}

#[test]
fn two_tabs_that_refresh_at_once_both_stay_signed_in() {
    let app = App::start();
    let ada = app.teacher("ada");
    make_rotation_due(&app);
    for tab in at_once(2, |_| ada.signed_in(&ada.refresh())) {
        assert_eq!(tab.me().status, 200);
        assert_eq!(refreshed(&app, &tab).me().status, 200);
    }
}

#[test]
fn a_lost_refresh_answer_does_not_sign_out() {
    let app = App::start();
    let ada = app.teacher("ada");
    for _ in 0..3 {
        assert_eq!(refreshed(&app, &ada).me().status, 200);
    }
}

#[test]
fn an_older_refresh_token_ends_the_sign_in() {
    let app = App::start();
    let copy = app.teacher("ada");
    let current = refreshed(&app, &refreshed(&app, &copy));
    copy.refresh().assert_error(401, "signed_out");
    current.refresh().assert_error(401, "signed_out");
    current.me().assert_error(401, "signed_out");
}

#[test]
fn an_expired_sign_in_opens_nothing() {
    let app = App::start();
    let ada = app.teacher("ada");
    let expire = "UPDATE sessions SET expires_at = now() - interval '1 minute'";
    app.database.execute(expire);
    ada.me().assert_error(401, "signed_out");
    ada.refresh().assert_error(401, "signed_out");
}

#[test]
fn signing_out_by_either_credential_ends_only_that_sign_in() {
    let app = App::start();
    let elsewhere = app.teacher("ada");
    for left_out in ["cookie", "authorization"] {
        let visitor = app.visitor();
        let here = visitor.signed_in(&visitor.login("ada@school.test", PASSWORD));
        let answer = here.with(left_out, "").send("POST", "/api/auth/logout", "");
        assert_eq!(answer.status, 204);
        assert!(answer.cookie("toolkit_refresh").contains("Max-Age=0"));
        assert!(answer.cookie("toolkit_user").contains("Max-Age=0"));
        here.me().assert_error(401, "signed_out");
        here.refresh().assert_error(401, "signed_out");
    }
    assert_eq!(elsewhere.me().status, 200);
}

#[test]
fn each_user_has_one_storage_key_whose_cookie_lasts_as_long_as_the_sign_in() {
    let app = App::start();
    let (ada, _bo) = (app.teacher("ada"), app.teacher("bo"));
    let key = |answer: crate::support::Answer| answer.cookie("toolkit_key").to_owned();
    let hers = key(app.visitor().login("ada@school.test", PASSWORD));
    assert_eq!(key(ada.refresh()), hers);
    assert_ne!(key(app.visitor().login("bo@school.test", PASSWORD)), hers);
    assert!(!hers.contains("HttpOnly") && !hers.contains("Max-Age"));
    assert!(key(ada.send("POST", "/api/auth/logout", "")).starts_with("toolkit_key=;"));
}
