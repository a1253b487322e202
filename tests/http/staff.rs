//! Administrators manage accounts: roles, status, invitations, reset links and handing over.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{App, Client, Gradebook, PASSWORD, Replica, at_once, ops, samples};

const INVITATIONS: &str = "/api/admin/staff-invitations";

fn path(account: &Client, rest: &str) -> String {
    format!("/api/admin/users/{}/{rest}", account.user_id)
}

fn set_role(admin: &Client, account: &Client, role: &str) -> u16 {
    admin
        .post(&path(account, "role"), json!({"role": role}))
        .status
}

fn set_active(admin: &Client, account: &Client, active: bool) -> u16 {
    admin
        .post(&path(account, "status"), json!({"active": active}))
        .status
}

fn hand_over(admin: &Client, from: &Client, to: &Client, class: Uuid) -> u16 {
    let body = json!({"teacherId": to.user_id, "classIds": [class]});
    admin.post(&path(from, "handover"), body).status
}

fn names(admin: &Client, query: &str) -> Vec<Value> {
    let page = admin.get(&format!("/api/admin/users?{query}")).json;
    let items = page["items"].as_array().unwrap();
    items.iter().map(|item| item["name"].clone()).collect()
}

#[test]
fn only_an_active_administrator_is_answered() {
    let app = App::start();
    let (ada, pat) = (app.teacher("ada"), app.parent("pat"));
    let (admin, former) = (app.administrator(), app.administrator());
    assert_eq!(set_active(&admin, &former, false), 204);
    let routes = [
        ("GET", "/api/admin/figures".into()),
        ("GET", "/api/admin/users".into()),
        ("GET", "/api/admin/audit".into()),
        ("POST", "/api/admin/audit/export".into()),
        ("GET", INVITATIONS.into()),
        ("POST", INVITATIONS.into()),
        ("DELETE", format!("{INVITATIONS}/{}", Uuid::nil())),
        ("POST", path(&ada, "role")),
        ("POST", path(&ada, "status")),
        ("POST", path(&ada, "reset-link")),
        ("DELETE", path(&ada, "administrator-request")),
        ("GET", path(&ada, "handover")),
        ("POST", path(&ada, "handover")),
    ];
    let body = json!({
        "email": "new@school.test", "role": "administrator", "active": false,
        "teacherId": ada.user_id, "classIds": [],
    });
    for (method, route) in routes {
        for (caller, status) in [
            (&app.visitor(), 401),
            (&former, 401),
            (&ada, 404),
            (&pat, 404),
        ] {
            let answer = caller.send(method, &route, &body.to_string());
            assert_eq!(answer.status, status, "{method} {route}");
            assert!(!answer.text.contains("school.test"));
        }
    }
}

#[test]
fn figures_leave_out_samples_and_the_trash() {
    let app = App::start();
    let (admin, ada) = (app.administrator(), app.teacher("ada"));
    let book = Gradebook::create(&ada);
    app.link_guardian(book.student, &app.parent("pat"), None);
    app.visitor().registered("bo", "administrator");
    for kind in ["class", "student"] {
        ada.add(kind, json!({"name": "Sample", "sample": true}));
        ada.save(&[ops::delete(kind, ada.add(kind, json!({"name": "Gone"})))]);
    }
    let expected = json!({
        "activeUsers": 4, "teachers": 2, "students": 1,
        "classes": 1, "familiesLinked": 1, "requestsWaiting": 1,
        "unreadEmails": 0, "monthlyRevenueCents": 0,
    });
    assert_eq!(admin.get("/api/admin/figures").json, expected);
    let found = admin.get("/api/admin/users?search=ADA@");
    assert_eq!(found.json["items"][0]["classCount"], 1);
    assert!(!found.text.contains("argon2"));
    assert_eq!(names(&admin, "role=parent"), ["pat"]);
    assert!(names(&admin, "search=%25").is_empty());
    assert!(names(&admin, "page=1").is_empty());
    assert_eq!(admin.get("/api/admin/users?role=king").status, 400);
}

#[test]
fn requests_are_approved_or_declined() {
    let app = App::start();
    let admin = app.administrator();
    let [ada, bo] = ["ada", "bo"].map(|name| app.visitor().registered(name, "administrator"));
    let [cy, di] = ["cy", "di"].map(|name| app.teacher(name));
    app.database
        .execute("UPDATE users SET status = 'pending' WHERE name IN ('cy', 'di')");
    assert_eq!(names(&admin, "status=waiting"), ["ada", "bo", "cy", "di"]);

    assert_eq!(set_role(&admin, &ada, "administrator"), 204);
    let declined = admin.send("DELETE", &path(&bo, "administrator-request"), "");
    assert_eq!(declined.status, 204);
    assert_eq!(set_active(&admin, &cy, true), 204);
    assert_eq!(set_active(&admin, &di, false), 204);

    assert!(names(&ada, "status=waiting").is_empty());
    assert_eq!(bo.me().json["role"], "teacher");
    assert_eq!((cy.me().status, di.me().status), (200, 401));
    assert_eq!(app.database.count("audit_events"), 4);
}

#[test]
fn deactivating_ends_sign_ins_and_links_and_keeps_classes() {
    let app = App::start();
    let (admin, ada) = (app.administrator(), app.teacher("ada"));
    let book = Gradebook::create(&ada);
    admin.post(&path(&ada, "reset-link"), json!({}));
    set_role(&admin, &ada, "administrator");
    ada.post(
        INVITATIONS,
        json!({"email": "x@school.test", "role": "administrator"}),
    );
    assert_eq!(app.database.count("links"), 2);

    assert_eq!(set_active(&admin, &ada, false), 204);
    assert_eq!(app.database.count("links"), 0);
    assert_eq!(admin.post(&path(&ada, "reset-link"), json!({})).status, 409);
    assert_eq!(set_active(&admin, &ada, true), 204);
    assert_eq!((ada.me().status, ada.refresh().status), (401, 401));
    let again = ada.signed_in(&ada.login("ada@school.test", PASSWORD));
    assert!(Replica::of(&again).has(book.grade));
}

#[test]
fn the_last_active_administrator_stays() {
    let app = App::start();
    let pair = [app.administrator(), app.administrator()];
    assert_eq!(set_role(&pair[0], &pair[0], "teacher"), 409);
    assert_eq!(set_active(&pair[0], &pair[0], false), 409);
    let active = "users WHERE role = 'administrator' AND status = 'active'";
    for _ in 0..5 {
        at_once(2, |me| set_role(&pair[me], &pair[1 - me], "teacher"));
        assert_eq!(app.database.count(active), 1);
        app.database
            .execute("UPDATE users SET role = 'administrator'");
    }
    let statuses = at_once(2, |me| set_active(&pair[me], &pair[1 - me], false));
    assert_eq!(app.database.count(active), 1);
    let last = &pair[usize::from(statuses[1] == 204)];
    let leaving = last.post(
        "/api/auth/delete-account",
        json!({"currentPassword": PASSWORD}),
    );
    leaving.assert_error(409, "conflict");
}

#[test]
fn invitations_are_replaced_and_cancelled_and_lapse_with_their_maker() {
    let app = App::start();
    let (admin, other, _ada) = (app.administrator(), app.administrator(), app.teacher("ada"));
    let invite =
        |email: &str, role: &str| admin.post(INVITATIONS, json!({"email": email, "role": role}));
    invite("nonsense", "teacher").assert_names("email");
    invite("bo@school.test", "parent").assert_names("role");
    invite("ADA@school.test", "teacher").assert_error(409, "email_taken");
    invite("bo@school.test", "administrator");
    let made = invite(" Bo@school.test", "teacher");
    assert!(made.text.contains("/invitation?token="));
    assert!(made.json["mailedTo"].is_null());

    let open = admin.get(INVITATIONS);
    assert_eq!(open.json.as_array().unwrap().len(), 1);
    assert_eq!(open.json[0]["role"], "teacher");
    assert!(!open.text.contains("token"));
    let one = format!("{INVITATIONS}/{}", open.json[0]["id"].as_str().unwrap());
    assert_eq!(admin.send("DELETE", &one, "").status, 204);
    assert_eq!(admin.send("DELETE", &one, "").status, 404);

    invite("cy@school.test", "administrator");
    set_role(&other, &admin, "teacher");
    assert_eq!(other.get(INVITATIONS).json, json!([]));
}

#[test]
fn the_log_says_who_was_invited_until_her_account_is_deleted() {
    let app = App::start();
    let admin = app.administrator();
    let invitee = json!({"email": "bo@school.test", "role": "administrator"});
    admin.post(INVITATIONS, invitee);
    let is_logged = |detail| admin.audit_lines("").iter().any(|it| it.ends_with(detail));
    assert!(is_logged("| bo@school.test, as administrator"));
    app.teacher("bo").delete_account();
    assert!(is_logged("| A deleted account, as administrator"));
}

#[test]
fn the_owner_is_told_of_a_reset_link_until_she_dismisses_it() {
    let app = App::start();
    let (admin, ada) = (app.administrator(), app.teacher("ada"));
    assert_eq!(
        admin.post(&path(&admin, "reset-link"), json!({})).status,
        409
    );
    let made = admin.post(&path(&ada, "reset-link"), json!({}));
    assert!(made.text.contains("/reset-password?token="));
    assert_eq!(
        app.database
            .count("audit_events WHERE action = 'resetLinkMade'"),
        1
    );

    admin.send("DELETE", "/api/auth/reset-notice", "");
    assert!(ada.refresh().json["user"]["resetLinkMadeAt"].is_string());
    assert_eq!(ada.send("DELETE", "/api/auth/reset-notice", "").status, 204);
    assert!(ada.me().json["resetLinkMadeAt"].is_null());
}

#[test]
fn a_teacher_becomes_a_parent_only_once_her_classes_are_handed_over() {
    let app = App::start();
    let (admin, ada, bo) = (app.administrator(), app.teacher("ada"), app.teacher("bo"));
    let book = Gradebook::create(&ada);
    ada.add("plan", samples::plan(book.student, &ada));
    assert_eq!(set_role(&admin, &ada, "parent"), 409);
    assert_eq!(hand_over(&admin, &ada, &app.parent("pat"), book.class), 400);
    assert_eq!(hand_over(&admin, &ada, &ada, book.class), 400);
    assert_eq!(hand_over(&admin, &bo, &admin, book.class), 400);
    assert_eq!(hand_over(&admin, &ada, &bo, book.class), 204);
    assert_eq!(set_role(&admin, &ada, "parent"), 204);
    assert_eq!(ada.get("/api/auth/export").json["records"], json!({}));
}

#[test]
fn a_class_moves_with_its_students_on_the_next_pull() {
    let app = App::start();
    let (admin, ada, bo) = (app.administrator(), app.teacher("ada"), app.teacher("bo"));
    let book = Gradebook::create(&ada);
    ada.save(&[ops::set(
        "student",
        book.student,
        json!({"notes": "Sits in front"}),
    )]);
    let (mut old, mut new) = (Replica::of(&ada), Replica::of(&bo));

    assert_eq!(hand_over(&admin, &ada, &bo, book.class), 204);
    old.catch_up(&ada);
    new.catch_up(&bo);
    for (kind, id) in book.records() {
        assert!(new.has(id) && !old.has(id), "{kind}");
    }
    assert_eq!(new[book.student]["notes"], "Sits in front");
    bo.save(&[book.set_grade(json!({"score": 90}))]);
    ada.refused(&book.set_grade(json!({"score": 10})));
}
