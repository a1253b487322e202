//! A school that requires single sign-on of its staff.

use serde_json::{Value, json};

use super::{mailed_reset, token_in};
use crate::support::program::run;
use crate::support::provider::FakeProvider;
use crate::support::{App, Client, PASSWORD};

/// Gives the administrator who turned the rule on.
fn require(provider: &FakeProvider, app: &App) -> Client {
    let (head, rule) = (
        app.administrator_named("head"),
        json!({"providerRequired": true}),
    );
    assert_eq!(
        head.confirm().change_rules(rule.clone()).cause(),
        "own_provider_first"
    );
    provider
        .visit(&head, "intent=link")
        .come_back("head", json!({}));
    assert_eq!(head.change_rules(rule).status, 204);
    head
}

fn let_pass(app: &App, time: &str) {
    app.database.execute(&format!(
        "UPDATE sessions SET vouched_at = vouched_at - interval '{time}';
         UPDATE identities SET last_used_at = last_used_at - interval '{time}'"
    ));
}

#[test]
fn no_password_lets_staff_in_and_families_keep_theirs() {
    let (provider, app, mailbox) = FakeProvider::start_with_app();
    let (ada, parent, visitor) = (app.teacher("ada"), app.parent("mo"), app.visitor());
    let head = require(&provider, &app);
    ada.me().assert_error(401, "signed_out");
    assert_eq!((head.me().status, parent.me().status), (200, 200));

    let invited = head.post(
        "/api/admin/staff-invitations",
        json!({"email": "bo@school.test", "role": "teacher"}),
    );
    let invited = token_in(&invited);
    let reset = mailed_reset(&app, &mailbox, "ada@school.test");
    let accounts = app.database.count("users");
    for refused in [
        visitor.login("ada@school.test", PASSWORD),
        visitor.register("bo@school.test"),
        visitor.post("/api/auth/reset-password", json!({"token": reset, "password": PASSWORD})),
        visitor.post("/api/invitations/register", json!({"token": invited, "name": "Bo", "email": "bo@school.test", "password": PASSWORD})),
    ] {
        assert_eq!(refused.cause(), "provider_required");
    }
    assert_eq!(app.database.count("users"), accounts);
    assert_eq!(
        head.send("DELETE", "/api/auth/identity", "").cause(),
        "provider_required"
    );
    assert_eq!(provider.sign_in(&app, "ada").user_id, ada.user_id);
    visitor.signed_in(&visitor.login("mo@school.test", PASSWORD));

    parent.done("POST", "/api/invitations/accept", json!({"token": invited}));
    parent.me().assert_error(401, "signed_out");
    parent.refresh().assert_error(401, "signed_out");
}

#[test]
fn a_staff_sign_in_and_her_tokens_last_a_day_at_most() {
    let (provider, app, _mail) = FakeProvider::start_with_app();
    let (head, parent) = (require(&provider, &app), app.parent("mo"));
    let back = provider
        .visit(&app.visitor(), "remember=true")
        .come_back("ada", json!({}));
    let ada = app.visitor().redirected_in(&back);
    let (gradebook, roster) = (ada.script(&["readClasses"]).0, head.script(&["roster"]).0);
    let pull = || gradebook.post("/api/sync/pull", json!({"cursor": null}));

    // Renewing a remembered sign-in does not lengthen it.
    app.database
        .execute("UPDATE sessions SET rotated_at = now() - interval '1 hour'");
    let ada = ada.signed_in(&ada.refresh());
    assert_eq!(
        app.database
            .count("sessions WHERE expires_at > vouched_at + interval '24 hours'"),
        0
    );
    assert_eq!(pull().status, 200);

    let_pass(&app, "24 hours");
    ada.me().assert_error(401, "signed_out");
    ada.refresh().assert_error(401, "signed_out");
    assert_eq!(pull().cause(), "api_token_paused");
    assert_eq!(
        (parent.me().status, roster.get("/api/admin/imports").status),
        (200, 200)
    );
    let_pass(&app, "30 days 1 hour");
    assert_eq!(roster.get("/api/admin/imports").cause(), "api_token_paused");

    provider.sign_in(&app, "ada");
    assert_eq!(pull().status, 200);
}

#[test]
fn a_command_lets_an_administrator_in_while_the_provider_is_down() {
    let (mut provider, app, _mail) = FakeProvider::start_with_app();
    app.teacher("ada");
    let phone = require(&provider, &app).set_up_authenticator();
    provider.stop();
    // The rule holds on a server that was started without the provider's options.
    let copy = app.start_copy();
    let visitor = copy.visitor();
    assert_eq!(
        visitor.login("head@school.test", PASSWORD).cause(),
        "provider_required"
    );

    let link_for = |email| {
        run(
            &mut app.command(&["admin", "sign-in-link", "--email", email]),
            "",
        )
    };
    assert!(
        link_for("ada@school.test")
            .unwrap_err()
            .contains("not an administrator")
    );
    let printed = link_for("head@school.test").unwrap();
    let (_, ticket) = printed
        .trim()
        .split_once("http://school.test/login?ticket=")
        .unwrap();
    let open = || visitor.post("/api/auth/sign-in/finish", json!({"ticket": ticket}));
    let next: Value = open().ticket("code_needed");
    assert_eq!(open().cause(), "ticket_spent");

    let head = visitor.signed_in(&visitor.give_code(&next, &phone.fresh_code(&app)));
    assert_eq!(
        head.audit_lines("kind=signInLinkMade"),
        ["A command on the server | - | "]
    );
    assert_eq!(
        head.change_rules(json!({"providerRequired": false})).status,
        204
    );
    visitor.signed_in(&visitor.login("ada@school.test", PASSWORD));
    assert_eq!(
        head.change_rules(json!({"providerRequired": true})).cause(),
        "no_provider"
    );
}

#[test]
fn neither_a_reset_nor_a_console_link_shuts_staff_out() {
    let (provider, app, mailbox) = FakeProvider::start_with_app();
    let (ada, visitor) = (app.teacher("ada"), app.visitor());
    provider
        .visit(ada.confirm(), "intent=link")
        .come_back("a.king", json!({}));
    require(&provider, &app);
    let reset =
        json!({"token": mailed_reset(&app, &mailbox, "ada@school.test"), "password": PASSWORD});
    visitor.post("/api/auth/reset-password", reset);
    assert_eq!(provider.sign_in(&app, "a.king").user_id, ada.user_id);

    let printed = run(
        &mut app.command(&["admin", "sign-in-link", "--email", "head@school.test"]),
        "",
    )
    .unwrap();
    let ticket = printed.trim().rsplit('=').next();
    let head =
        visitor.signed_in(&visitor.post("/api/auth/sign-in/finish", json!({"ticket": ticket})));
    assert_eq!(
        head.change_rules(json!({"providerRequired": false})).status,
        204
    );
    assert_eq!(
        head.change_rules(json!({"providerRequired": true})).cause(),
        "own_provider_first"
    );
}
