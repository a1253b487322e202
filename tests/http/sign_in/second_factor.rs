//! The second factor. Every code here comes from `oathtool`.

use serde_json::{Value, json};

use super::{mailed_reset, subjects, token_in};
use crate::support::program::run;
use crate::support::second_factor::code_of;
use crate::support::{App, PASSWORD, at_once, contents};

const ADA: &str = "ada@school.test";

fn ticket(app: &App) -> Value {
    app.visitor().login(ADA, PASSWORD).ticket("code_needed")
}

#[test]
fn it_is_on_once_the_app_has_shown_a_code_and_each_code_works_once() {
    let app = App::start();
    app.database
        .execute("UPDATE installation SET school_name = 'St. Zoë: Upper & Lower'");
    let (ada, visitor) = (app.teacher("ada"), app.visitor());
    let offer = || ada.post("/api/auth/second-factor/offer", Value::Null);
    assert_eq!(offer().cause(), "password_needed");
    ada.confirm();
    let offer = offer().json;
    let secret = offer["secret"].as_str().unwrap();
    let url = url::Url::parse(offer["url"].as_str().unwrap()).unwrap();
    let query = Vec::from_iter(url.query_pairs().into_owned());
    assert!(query.contains(&("secret".into(), secret.into())), "{url}");
    assert!(
        query.contains(&(
            "issuer".into(),
            "Teacher Toolkit St. Zoë Upper & Lower".into()
        )),
        "{url}"
    );

    let body = |code: &str| json!({"offer": offer["offer"], "code": code}).to_string();
    let enable = |code: &str| ada.send("PUT", "/api/auth/second-factor", &body(code));
    assert_eq!(enable(&code_of(secret, 300)).cause(), "wrong_code");
    let other_browser = visitor.signed_in(&visitor.login(ADA, PASSWORD));
    let (first, next) = (code_of(secret, 0), code_of(secret, 30));
    let as_another = app
        .teacher("bo")
        .send("PUT", "/api/auth/second-factor", &body(&first));
    assert_eq!(as_another.cause(), "offer_expired");
    assert_eq!(
        enable(&first).json["recoveryCodes"]
            .as_array()
            .unwrap()
            .len(),
        10
    );
    assert_eq!(enable(&next).cause(), "second_factor_already_on");
    other_browser.me().assert_error(401, "signed_out");

    let tickets = [(); 3].map(|()| ticket(&app));
    let answers = at_once(3, |number| visitor.give_code(&tickets[number], &next));
    assert_eq!(answers.iter().filter(|it| it.status == 200).count(), 1);
    assert_eq!(visitor.give_code(&ticket(&app), &next).cause(), "code_used");

    ada.done("DELETE", "/api/auth/second-factor", Value::Null);
    visitor.signed_in(&visitor.login(ADA, PASSWORD));
}

#[test]
fn a_recovery_code_works_once_and_is_stored_as_a_hash() {
    let (app, mailbox) = App::start_with_mail();
    let (ada, visitor) = (app.teacher("ada"), app.visitor());
    let codes = ada.confirm().set_up_authenticator().recovery_codes;
    let stored = &contents(&app.database.url)["second_factors"];
    for code in codes
        .iter()
        .flat_map(|it| [it.clone(), it.replace('-', "")])
    {
        assert!(!stored.contains(&code) && !stored.contains(&hex::encode(&code)));
    }

    let spent = ticket(&app);
    visitor.signed_in(&visitor.give_code(&spent, &codes[0].to_uppercase()));
    assert_eq!(visitor.give_code(&spent, &codes[1]).cause(), "ticket_spent");
    assert_eq!(
        visitor.give_code(&ticket(&app), &codes[0]).cause(),
        "wrong_recovery_code"
    );
    assert_eq!(
        ada.get("/api/auth/methods").json["secondFactor"]["recoveryCodesLeft"],
        9
    );
    assert!(subjects(&app, &mailbox, ADA).contains(&"One of your recovery codes was used".into()));

    let new = ada
        .post("/api/auth/second-factor/recovery-codes", Value::Null)
        .json;
    assert_eq!(
        visitor.give_code(&ticket(&app), &codes[1]).cause(),
        "wrong_recovery_code"
    );
    app.database
        .execute("UPDATE sessions SET confirmed_at = now() - interval '11 minutes'");
    assert_eq!(
        ada.send("DELETE", "/api/auth/second-factor", "").cause(),
        "password_needed"
    );
    ada.done(
        "POST",
        "/api/auth/confirm",
        json!({"code": new["recoveryCodes"][0]}),
    );
    ada.done("DELETE", "/api/auth/second-factor", Value::Null);
}

#[test]
fn guesses_are_limited_across_tickets_and_a_password_reset() {
    let (app, mailbox) = App::start_with_mail();
    let (phone, visitor) = (
        app.teacher("ada").confirm().set_up_authenticator(),
        app.visitor(),
    );
    let (wrong, tickets) = (code_of(&phone.secret, 600), [(); 2].map(|()| ticket(&app)));
    let answers = at_once(8, |number| visitor.give_code(&tickets[number % 2], &wrong));
    assert_eq!(
        answers
            .iter()
            .filter(|it| it.cause() == "wrong_code")
            .count(),
        5
    );
    assert!(
        subjects(&app, &mailbox, ADA).contains(&"Wrong codes were entered for your account".into())
    );

    let reset = json!({"token": mailed_reset(&app, &mailbox, ADA), "password": PASSWORD});
    let after_reset = visitor
        .post("/api/auth/reset-password", reset)
        .ticket("code_needed");
    let give = |ticket| visitor.give_code(ticket, &phone.fresh_code(&app));
    assert_eq!(give(&tickets[0]).cause(), "ticket_spent");
    assert_eq!(give(&after_reset).cause(), "too_many_attempts");
    visitor.signed_in(&visitor.give_code(&ticket(&app), &phone.recovery_codes[1]));

    app.database
        .execute("DELETE FROM sign_in_attempts; UPDATE second_factors SET guesses = 100");
    assert_eq!(give(&after_reset).cause(), "codes_blocked");
    visitor.signed_in(&visitor.give_code(&after_reset, &phone.recovery_codes[0]));
    visitor.signed_in(&give(&ticket(&app)));
}

#[test]
fn no_route_that_signs_in_skips_the_code() {
    let (app, mailbox) = App::start_with_mail();
    let (ada, visitor) = (app.teacher("ada"), app.visitor());
    ada.confirm().set_up_authenticator();
    let setup = json!({
        "token": app.server.setup_token,
        "administrator": {"name": "Ada", "email": ADA, "password": PASSWORD},
        "school": {"schoolName": "Hill", "publicUrl": "http://school.test", "registration": "anyone", "allowedDomains": []},
    });
    visitor.post("/api/setup", setup).ticket("code_needed");
    ada.send(
        "PATCH",
        "/api/auth/me",
        &json!({"email": "new@school.test"}).to_string(),
    );
    let link = json!({"token": mailbox.take("new@school.test").token(), "password": PASSWORD});
    visitor
        .post("/api/auth/verify-email", link)
        .ticket("code_needed");

    let made = app.administrator().post(
        &format!("/api/admin/users/{}/reset-link", ada.user_id),
        Value::Null,
    );
    let reset = json!({"token": token_in(&made), "password": PASSWORD});
    let ticket = visitor
        .post("/api/auth/reset-password", reset)
        .ticket("code_needed");
    let bare = json!({"ticket": ticket});
    assert_eq!(
        visitor
            .post("/api/auth/sign-in/offer", bare.clone())
            .cause(),
        "ticket_spent"
    );
    visitor
        .post("/api/auth/sign-in/finish", bare)
        .ticket("code_needed");
    assert_eq!(
        app.database
            .count(&format!("sessions WHERE user_id = '{}'", ada.user_id)),
        0
    );
}

#[test]
fn where_it_is_required_staff_set_it_up_on_the_way_in() {
    let app = App::start();
    let (head, deputy, visitor) = (app.administrator(), app.administrator(), app.visitor());
    let (ada, parent) = (app.teacher("ada"), app.parent("mo"));
    let script = ada.confirm().script(&["readClasses"]).0;
    let pull = || script.post("/api/sync/pull", json!({"cursor": null}));
    let require = |who| head.change_rules(json!({"secondFactorRule": who}));
    head.confirm();
    assert_eq!(require("administrators").cause(), "own_second_factor_first");
    head.set_up_authenticator();
    assert_eq!(require("administrators").status, 204);
    assert_eq!(
        [&head, &deputy, &ada].map(|it| it.me().status),
        [200, 401, 200]
    );
    assert_eq!(
        head.send("DELETE", "/api/auth/second-factor", "").cause(),
        "second_factor_required"
    );

    assert_eq!(require("staff").status, 204);
    assert_eq!([&ada, &parent].map(|it| it.me().status), [401, 200]);
    assert_eq!(pull().cause(), "api_token_paused");
    visitor
        .register("new@school.test")
        .ticket("second_factor_needed");
    let invited = head.post(
        "/api/admin/staff-invitations",
        json!({"email": "bo@school.test", "role": "office"}),
    );
    let applicant = json!({"token": token_in(&invited), "name": "Bo", "email": "bo@school.test", "password": PASSWORD});
    visitor
        .post("/api/invitations/register", applicant)
        .ticket("second_factor_needed");

    let [own, thiefs] = [(); 2].map(|()| {
        let ticket = visitor.login(ADA, PASSWORD).ticket("second_factor_needed");
        let offer = visitor.post("/api/auth/sign-in/offer", json!({"ticket": ticket})).json;
        json!({"ticket": ticket, "offer": offer["offer"], "code": code_of(offer["secret"].as_str().unwrap(), 0)})
    });
    let finished = visitor.post("/api/auth/sign-in/finish", own);
    assert_eq!(finished.json["recoveryCodes"].as_array().unwrap().len(), 10);
    assert_eq!(
        (visitor.signed_in(&finished).me().status, pull().status),
        (200, 200)
    );

    // Whoever has her password cannot put an app of his own in place of hers.
    let mut replacing = thiefs;
    replacing["ticket"] = ticket(&app);
    assert_eq!(
        visitor.post("/api/auth/sign-in/finish", replacing).cause(),
        "ticket_spent"
    );
}

#[test]
fn a_reset_by_an_administrator_or_a_command_is_audited_and_told() {
    let (app, mailbox) = App::start_with_mail();
    let (head, ada) = (app.administrator_named("head"), app.teacher("ada"));
    ada.confirm().set_up_authenticator();
    let reset = |id| {
        head.send(
            "DELETE",
            &format!("/api/admin/users/{id}/second-factor"),
            "",
        )
    };
    assert_eq!(reset(ada.user_id).cause(), "password_needed");
    head.confirm().set_up_authenticator();
    assert_eq!(reset(head.user_id).cause(), "own_sign_in");
    assert_eq!(reset(ada.user_id).json["mailedTo"], ADA);
    assert_eq!(reset(ada.user_id).cause(), "no_second_factor");
    ada.me().assert_error(401, "signed_out");
    assert_eq!(
        subjects(&app, &mailbox, ADA).last().unwrap(),
        "Your two-step verification was reset"
    );

    let mut command = app.command(&[
        "admin",
        "reset-second-factor",
        "--email",
        "head@school.test",
    ]);
    assert!(run(&mut command, "").unwrap().contains("No email is sent"));
    let head = head.signed_in(&head.login("head@school.test", PASSWORD));
    let audited = head.audit_lines("kind=secondFactorReset");
    assert_eq!(audited, ["head | - | ", "A command on the server | - | "]);

    run(&mut app.command(&["admin", "sign-out-everyone"]), "").unwrap();
    head.me().assert_error(401, "signed_out");
}
