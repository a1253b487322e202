//! Which account a member of the school signs in to.

use serde_json::{Value, json};

use super::{mailed_reset, subjects, token_in};
use crate::imports::files;
use crate::support::provider::FakeProvider;
use crate::support::{Client, PASSWORD, each};

fn linked_email(caller: &Client) -> Value {
    caller.get("/api/auth/methods").json["linkedEmail"].take()
}

#[test]
fn a_closed_school_admits_only_those_whom_it_invited() {
    let (provider, app, _mail) = FakeProvider::start_with_app();
    let head = app.administrator();
    app.database
        .execute("UPDATE installation SET registration = 'invitation'");
    assert_eq!(
        provider.arrive(&app, "student").refusal()["code"],
        "by_invitation_only"
    );

    let invite = |email: &str| {
        token_in(&head.post(
            "/api/admin/staff-invitations",
            json!({"email": email, "role": "office"}),
        ))
    };
    let for_ada = format!("invitation={}", invite("ada@school.test"));
    let student = provider
        .visit(&app.visitor(), &for_ada)
        .come_back("student", json!({}));
    assert_eq!(student.refusal()["code"], "invitation_for_other_identity");
    assert_eq!(provider.sign_in(&app, "ada").me().json["role"], "office");

    let query = format!("invitation={}&next=/invitation", invite("bo@home.test"));
    let [first, second] = [(); 2].map(|()| provider.visit(&app.visitor(), &query));
    let back = first.come_back("bo", json!({}));
    assert_eq!(back.location(), "/dashboard");
    assert_eq!(
        app.visitor().redirected_in(&back).me().json["role"],
        "office"
    );
    assert_eq!(
        second.come_back("eve", json!({})).refusal()["code"],
        "link_spent"
    );

    let roster = files(&[
        (
            "users.csv",
            "sourcedId,role,givenName,familyName,email\ns,student,Bo,Ray,\nt,teacher,Cy,Fox,Cy@School.test",
        ),
        ("classes.csv", "sourcedId,title\nc,Music"),
        (
            "enrollments.csv",
            "classSourcedId,userSourcedId,role\nc,s,student\nc,t,teacher",
        ),
    ]);
    assert_eq!(head.post("/api/admin/imports", roster).status, 200);
    let cy = provider.sign_in(&app, "cy");
    assert!(cy.pull(&Value::Null).to_string().contains("Music"));

    head.done(
        "POST",
        &format!("/api/admin/users/{}/status", cy.user_id),
        json!({"active": false}),
    );
    assert_eq!(
        provider.arrive(&app, "cy").refusal()["code"],
        "account_deactivated"
    );
}

#[test]
fn an_unverified_address_links_nothing_without_the_accounts_password_and_code() {
    let (provider, app, mailbox) = FakeProvider::start_with_app();
    let (ada, visitor) = (app.teacher("ada"), app.visitor());
    let phone = ada.confirm().set_up_authenticator();
    let asked = provider.arrive(&app, "ada").refusal();
    assert_eq!(asked["code"], "password_to_link");
    let ticket = &asked["ticket"];
    let finish = |body: Value| visitor.post("/api/auth/sign-in/finish", body);

    finish(json!({"ticket": ticket, "password": "a guess"})).assert_names("password");
    visitor
        .give_code(ticket, &phone.fresh_code(&app))
        .assert_names("password");
    let next = finish(json!({"ticket": ticket, "password": PASSWORD})).ticket("code_needed");
    assert_eq!(linked_email(&ada), Value::Null);
    visitor.signed_in(&visitor.give_code(&next, &phone.fresh_code(&app)));
    assert_eq!(linked_email(&ada), "ada@school.test");
    let told = subjects(&app, &mailbox, "ada@school.test");
    assert!(told.contains(&"Your account was linked to a school account".into()));

    assert_eq!(
        provider.arrive(&app, "ada").refusal()["code"],
        "code_needed"
    );
}

#[test]
fn an_address_links_only_while_it_is_verified_and_nobody_else_is_linked() {
    let (provider, app, mailbox) = FakeProvider::start_with_app();
    let (head, ada, bo) = (app.administrator(), app.teacher("ada"), app.teacher("bo"));
    let reset = |token: String| {
        let answer = app.visitor().post(
            "/api/auth/reset-password",
            json!({"token": token, "password": PASSWORD}),
        );
        app.visitor().signed_in(&answer)
    };
    reset(mailed_reset(&app, &mailbox, "ada@school.test"));
    assert_eq!(provider.sign_in(&app, "ada").user_id, ada.user_id);
    let successor = provider
        .visit(&app.visitor(), "")
        .come_back("ada", json!({"sub": "successor"}));
    assert_eq!(successor.refusal()["code"], "other_identity_linked");

    // An administrator's link may have been handed over, and so verifies nothing.
    let handed = head.post(
        &format!("/api/admin/users/{}/reset-link", bo.user_id),
        Value::Null,
    );
    reset(token_in(&handed));
    assert_eq!(
        provider.arrive(&app, "bo").refusal()["code"],
        "password_to_link"
    );

    // Without mail, an address changes unconfirmed.
    app.teacher("eve");
    let eve = reset(mailed_reset(&app, &mailbox, "eve@school.test"));
    let change = json!({"email": "cy@school.test", "currentPassword": PASSWORD}).to_string();
    assert_eq!(
        eve.at(&app.start_copy())
            .send("PATCH", "/api/auth/me", &change)
            .status,
        200
    );
    assert_eq!(
        provider.arrive(&app, "cy").refusal()["code"],
        "password_to_link"
    );
}

#[test]
fn she_links_while_signed_in_and_a_reset_removes_a_strangers_link() {
    let (provider, app, mailbox) = FakeProvider::start_with_app();
    let (squatter, bo) = (app.teacher("ada"), app.teacher("bo"));
    let link = "intent=link&next=/settings";
    let unconfirmed = squatter.get(&format!("/api/auth/oidc/start?{link}"));
    assert_eq!(unconfirmed.refusal()["code"], "password_needed");

    let back = provider
        .visit(squatter.confirm(), link)
        .come_back("eve", json!({}));
    assert_eq!(back.location(), "/settings");
    assert_eq!(provider.sign_in(&app, "eve").user_id, squatter.user_id);
    let taken = provider
        .visit(bo.confirm(), link)
        .come_back("eve", json!({}));
    assert_eq!(taken.refusal()["code"], "identity_taken");

    let token = mailed_reset(&app, &mailbox, "ada@school.test");
    app.visitor().post(
        "/api/auth/reset-password",
        json!({"token": token, "password": "her own password"}),
    );
    assert_ne!(provider.sign_in(&app, "eve").user_id, squatter.user_id);

    provider.visit(&bo, link).come_back("bo", json!({}));
    bo.done("DELETE", "/api/auth/identity", Value::Null);
    assert_eq!(linked_email(&bo), Value::Null);
}

#[test]
fn an_administrators_invitation_links_an_account_under_another_address() {
    let (provider, app, mailbox) = FakeProvider::start_with_app();
    let (head, ada) = (app.administrator_named("head"), app.teacher("ada"));
    let path = format!("/api/admin/users/{}/link-invitation", ada.user_id);
    assert_eq!(head.post(&path, Value::Null).cause(), "password_needed");
    let token = token_in(&head.confirm().post(&path, Value::Null));
    assert_eq!(mailbox.take("ada@school.test").token(), token);

    let [outsider, own, again] =
        [(); 3].map(|()| provider.visit(&app.visitor(), &format!("invitation={token}")));
    let refused = outsider.come_back("eve", json!({"email": "eve@other.test"}));
    assert_eq!(refused.refusal()["code"], "outside_domains");
    assert_eq!(
        app.visitor()
            .redirected_in(&own.come_back("a.king", json!({})))
            .user_id,
        ada.user_id
    );
    assert_eq!(
        again.come_back("eve", json!({})).refusal()["code"],
        "link_spent"
    );

    let audited = head.audit_lines("kind=singleSignOnChanged");
    assert_eq!(
        audited,
        [
            "head | - | Made a link invitation",
            "ada | - | Linked to a.king@school.test"
        ]
    );
    let listed = head.get("/api/admin/users").json["items"].take();
    assert_eq!(
        each(&listed, "linkedEmail"),
        json!(["a.king@school.test", null])
    );
}

#[test]
fn an_account_without_a_password_confirms_at_the_provider() {
    let (provider, app, mailbox) = FakeProvider::start_with_app();
    let an_hour_ago = json!({"auth_time": chrono::Utc::now().timestamp() - 3600});
    let back = provider
        .visit(&app.visitor(), "")
        .come_back("ada", an_hour_ago.clone());
    let ada = app.visitor().redirected_in(&back);
    app.database
        .execute("UPDATE users SET role = 'administrator'");
    app.administrator();
    ada.done("POST", "/api/admin/backups", Value::Null);
    let backup = ada.get("/api/admin/backups").json["files"][0]["name"].take();
    let download = format!("/api/admin/backups/{}/link", backup.as_str().unwrap());
    let acts = [
        (
            "PATCH",
            "/api/auth/me",
            json!({"email": "a.king@school.test"}),
        ),
        ("POST", &download, json!({})),
        (
            "POST",
            "/api/auth/password",
            json!({"newPassword": PASSWORD}),
        ),
        ("POST", "/api/auth/delete-account", json!({})),
    ];
    let confirm = |name, changes| {
        let visit = provider.visit(&ada, "intent=confirm");
        assert_eq!(visit.asked["prompt"], "login");
        visit.come_back(name, changes)
    };
    assert_eq!(
        confirm("eve", json!({})).refusal()["code"],
        "not_your_identity"
    );
    assert_eq!(
        confirm("ada", an_hour_ago).refusal()["code"],
        "provider_did_not_ask"
    );
    for (method, path, body) in &acts {
        assert_eq!(
            ada.send(method, path, &body.to_string()).cause(),
            "confirmation_needed"
        );
    }

    confirm("ada", json!({}));
    assert_eq!(
        ada.send("DELETE", "/api/auth/identity", "").cause(),
        "no_password_left"
    );
    for (method, path, body) in &acts {
        assert!(
            ada.send(method, path, &body.to_string()).status < 300,
            "{path}"
        );
        if *method == "PATCH" {
            let link = json!({"token": mailbox.take("a.king@school.test").token()});
            app.visitor()
                .post("/api/auth/verify-email", link.clone())
                .assert_names("password");
            app.teacher("eve")
                .post("/api/auth/verify-email", link.clone())
                .assert_names("password");
            let verified = ada.post("/api/auth/verify-email", link);
            assert_eq!(verified.json["user"]["email"], "a.king@school.test");
        }
    }
}

#[test]
fn a_newcomer_with_a_leavers_address_gets_an_account_of_her_own() {
    let (provider, app, _mail) = FakeProvider::start_with_app();
    let (head, leaver) = (app.administrator(), provider.sign_in(&app, "ada"));
    let path = |act: &str| format!("/api/admin/users/{}/{act}", leaver.user_id);
    let list_ada_for = |class: &str| {
        let row = format!("Name,Class,Teacher,Teacher Email\nZoe Kim,{class},Ada,ada@school.test");
        let imported = head.post("/api/admin/imports", files(&[("roster.csv", row)]));
        assert_eq!(imported.status, 200, "{}", imported.text);
    };
    list_ada_for("Math");
    app.database.execute(&format!(
        "UPDATE listed_people SET user_id = '{}'",
        leaver.user_id
    ));
    assert_eq!(
        head.post(&path("release-address"), Value::Null).cause(),
        "deactivate_first"
    );
    head.confirm()
        .done("DELETE", &path("identity"), Value::Null);
    leaver.me().assert_error(401, "signed_out");
    assert!(provider.arrive(&app, "ada").refusal().is_object());
    assert_eq!(app.database.count("identities"), 0);
    head.done("POST", &path("status"), json!({"active": false}));
    assert_eq!(
        provider.arrive(&app, "ada").refusal()["code"],
        "address_of_leaver"
    );

    head.done("POST", &path("release-address"), Value::Null);
    let newcomer = provider.sign_in(&app, "ada");
    assert_ne!(newcomer.user_id, leaver.user_id);
    assert_eq!(newcomer.me().json["email"], "ada@school.test");

    list_ada_for("Math");
    let leavers = format!("listed_people WHERE user_id = '{}'", leaver.user_id);
    assert_eq!(
        [&leavers, "listed_people"].map(|it| app.database.count(it)),
        [0, 1]
    );
}
