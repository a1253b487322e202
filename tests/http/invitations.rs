//! Taking up invitations.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{App, Client, Gradebook, PASSWORD, at_once, ops};

const READ: &str = "/api/invitations/read";
pub const ACCEPT: &str = "/api/invitations/accept";
const REGISTER: &str = "/api/invitations/register";
pub const INVITE: &str = "/api/guardians/invitations";

/// The body that presents an issued invitation.
pub fn token_of(issued: &Value) -> Value {
    let url = issued["link"]["url"].as_str().unwrap();
    json!({"token": url.split_once("token=").unwrap().1})
}

#[track_caller]
pub fn invite(teacher: &Client, student: Uuid) -> Value {
    let answer = teacher.post(INVITE, json!({"invitations": [{"studentId": student}]}));
    assert_eq!(answer.status, 200, "{}", answer.text);
    token_of(&answer.json[0])
}

fn invite_staff(app: &App, maker: &Client, role: &str) -> Value {
    let (token, maker) = (Uuid::new_v4(), maker.user_id);
    app.database.execute(&format!(
        "INSERT INTO links (id, secret_hash, purpose, role, created_by, expires_at)
         VALUES ('{token}', sha256('{token}'), 'staff', '{role}', '{maker}', now() + '1 day')"
    ));
    json!({"token": token})
}

fn applying(token: &Value, email: &str) -> Value {
    json!({"token": token["token"], "name": "Pat", "email": email, "password": "a new password"})
}

#[test]
fn an_invitation_names_little_and_admits_one_visitor_whatever_the_policy() {
    let app = App::start();
    let ada = app.teacher("ada");
    let token = invite(&ada, Gradebook::create(&ada).student);
    app.database
        .execute("UPDATE installation SET registration = 'invitation', school_name = 'Elm'");

    let offer = json!({"invitedBy": "ada", "schoolName": "Elm", "role": "parent", "childFirstName": "Zoë", "childFirstNames": ["Zoë"], "language": "en"});
    assert_eq!(app.visitor().post(READ, token.clone()).json, offer);

    let visitor = app.visitor();
    let answers = at_once(3, |number| {
        let email = format!("pat{number}@home.test");
        visitor.post(REGISTER, applying(&token, &email))
    });
    let admitted: Vec<_> = answers.iter().filter(|it| it.status == 200).collect();
    assert_eq!(admitted.len(), 1);
    assert_eq!(visitor.signed_in(admitted[0]).me().json["role"], "parent");
    assert_eq!(app.database.count("users"), 2);
    assert_eq!(app.database.count("guardian_classes"), 1);
    assert_eq!(app.database.count("guardianships WHERE confirmed"), 0);
    visitor.post(READ, token).assert_names("token");
}

#[test]
fn a_name_written_family_first_gives_only_the_first_name() {
    let app = App::start();
    let ada = app.teacher("ada");
    let student = Gradebook::create(&ada).student;
    let token = invite(&ada, student);
    for name in ["Ruiz Gil, Ana Sol", "Ana Ruiz, Jr.", "Ana"] {
        ada.save(&[ops::named("student", student, name)]);
        assert_eq!(ada.post(READ, token.clone()).json["childFirstName"], "Ana");
    }
}

#[test]
fn an_existing_account_keeps_its_password_and_role_and_must_accept_for_itself() {
    let app = App::start();
    let (ada, bo, visitor) = (app.teacher("ada"), app.teacher("bo"), app.visitor());
    let student = Gradebook::create(&ada).student;
    let token = invite(&ada, student);

    let taken = visitor.post(REGISTER, applying(&token, "Bo@school.test"));
    taken.assert_error(409, "email_taken");
    let malformed = visitor.post(REGISTER, applying(&token, "bo"));
    malformed.assert_names("email");
    assert_eq!(visitor.post(ACCEPT, token.clone()).status, 401);
    assert_eq!(visitor.login("bo@school.test", PASSWORD).status, 200);
    assert_eq!(app.database.count("guardianships"), 0);

    assert_eq!(bo.post(ACCEPT, token.clone()).status, 204);
    assert_eq!(bo.me().json["role"], "teacher");
    assert!(!bo.pull(&Value::Null).to_string().contains("Zoë"));
    bo.post(ACCEPT, token).assert_names("token");

    let second_slip = invite(&ada, student);
    assert_eq!(bo.post(ACCEPT, second_slip.clone()).status, 204);
    assert_eq!(app.database.count("guardianships"), 1);
    assert_eq!(visitor.post(READ, second_slip).status, 200);
}

#[test]
fn an_invitation_lapses_with_its_makers_right_to_give_it() {
    let app = App::start();
    let pat = app.parent("pat");
    let changes = [
        "UPDATE links SET expires_at = now()",
        "UPDATE students SET deleted_at = now()",
        "UPDATE classes SET deleted_at = now()",
        "UPDATE enrollments SET ended_on = current_date",
        "DELETE FROM space_members WHERE space_id IN (SELECT id FROM classes)",
        "UPDATE users SET role = 'parent'",
        "UPDATE users SET status = 'deactivated' WHERE role = 'teacher'",
    ];
    for (number, change) in changes.iter().enumerate() {
        let teacher = app.teacher(&format!("teacher{number}"));
        let token = invite(&teacher, Gradebook::create(&teacher).student);
        app.database.execute(change);
        let registering = applying(&token, "new@home.test");
        pat.post(REGISTER, registering).assert_names("token");
        pat.post(READ, token.clone()).assert_names("token");
        pat.post(ACCEPT, token).assert_names("token");
    }
    assert_eq!(app.database.count("guardian_links"), 0);
}

#[test]
fn a_staff_invitation_raises_a_role_and_never_lowers_one() {
    let app = App::start();
    let (head, pat, visitor) = (app.administrator(), app.parent("pat"), app.visitor());

    let token = invite_staff(&app, &head, "teacher");
    assert_eq!(head.post(ACCEPT, token.clone()).status, 204);
    assert_eq!(head.me().json["role"], "administrator");
    assert_eq!(pat.post(ACCEPT, token.clone()).status, 204);
    assert_eq!(pat.me().json["role"], "teacher");
    visitor.post(READ, token).assert_names("token");

    let token = invite_staff(&app, &head, "administrator");
    let registered = visitor.post(REGISTER, applying(&token, "deputy@school.test"));
    assert_eq!(registered.json["user"]["role"], "administrator");
    visitor.post(READ, token).assert_names("token");
    assert_eq!(app.database.count("audit_events"), 2);

    let from_a_teacher = invite_staff(&app, &pat, "administrator");
    pat.post(ACCEPT, from_a_teacher).assert_names("token");
}
