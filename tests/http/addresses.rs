//! Changing an account's address, and the rule that staff use the school's domains.

use serde_json::{Value, json};

use crate::support::{Answer, App, Client, PASSWORD};

fn ask(client: &Client, email: &str) -> Answer {
    let change = json!({"email": email, "currentPassword": PASSWORD});
    client.send("PATCH", "/api/auth/me", &change.to_string())
}

fn confirm(app: &App, token: &str, password: &str) -> Answer {
    let proof = json!({"token": token, "password": password});
    app.visitor().post("/api/auth/verify-email", proof)
}

#[test]
fn the_old_address_is_told_and_the_new_one_is_confirmed_first() {
    let (app, mailbox) = App::start_with_mail();
    let pat = app.parent("pat");
    let asked = ask(&pat, "New@home.test").json;
    assert_eq!(asked["email"], "pat@school.test");
    assert_eq!(asked["pendingEmail"], "new@home.test");
    let warning = mailbox.take("pat@school.test").body;
    assert!(warning.contains("new@home.test") && !warning.contains("token="));
    assert_eq!(app.visitor().login("new@home.test", PASSWORD).status, 401);

    let mail = mailbox.take("new@home.test");
    confirm(&app, mail.token(), "a stranger's guess").assert_names("password");
    let changed = confirm(&app, mail.token(), PASSWORD).json;
    assert_eq!(changed["user"]["email"], "new@home.test");
    assert_eq!(changed["user"]["pendingEmail"], Value::Null);
    assert!(
        mailbox
            .take("pat@school.test")
            .body
            .contains("now uses new@home.test")
    );
}

#[test]
fn a_change_ends_when_it_is_replaced_or_cancelled_or_the_password_changes() {
    let (app, mailbox) = App::start_with_mail();
    let pat = app.parent("pat");
    let same_password = json!({"currentPassword": PASSWORD, "newPassword": PASSWORD});
    let endings: [&dyn Fn(); 3] = [
        &|| assert_eq!(ask(&pat, "third@home.test").status, 200),
        &|| pat.done("DELETE", "/api/auth/pending-email", Value::Null),
        &|| pat.done("POST", "/api/auth/password", same_password.clone()),
    ];
    for end in endings {
        ask(&pat, "new@home.test");
        let mail = mailbox.take("new@home.test");
        end();
        confirm(&app, mail.token(), PASSWORD).assert_names("token");
    }
}

#[test]
fn the_domain_rule_binds_staff_only() {
    let app = App::start();
    let (ada, pat) = (app.teacher("ada"), app.parent("pat"));
    app.database.execute(
        "UPDATE installation SET registration = 'domains', allowed_domains = '{school.test}'",
    );
    ask(&ada, "ada@home.test").assert_names("email");
    assert_eq!(ask(&pat, "pat@home.test").json["email"], "pat@home.test");
    let parent =
        json!({"name": "Sam", "email": "sam@home.test", "password": PASSWORD, "role": "parent"});
    assert_eq!(app.visitor().post("/api/auth/register", parent).status, 202);
}
