//! What staff are told about a family's access is what the family has.

use serde_json::{Value, json};

use crate::family::child;
use crate::invitations::{ACCEPT, INVITE, invite};
use crate::messages::{ANNOUNCE, announcement, guardian};
use crate::support::{App, Gradebook, each, ops, samples};

#[test]
fn families_keep_a_class_that_changes_hands_and_gain_no_other() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let (bo, pat, sam) = (app.teacher("bo"), app.parent("pat"), app.parent("sam"));
    admin.enroll(bo.add("class", json!({"name": "Biology"})), book.student);
    pat.done("POST", ACCEPT, invite(&ada, book.student));
    let slip = invite(&ada, book.student);
    let classes = || each(&child(&pat)["classes"], "name");

    admin.hand_over(book.class, &ada, &bo);
    assert_eq!(classes(), json!(["Algebra"]));
    sam.done("POST", ACCEPT, slip);
    ada.delete_account();
    assert_eq!(classes(), json!(["Algebra"]));

    let plan = bo.add("plan", samples::plan(book.student, &bo));
    let shared = bo.post(&format!("/api/shared-documents/{plan}"), Value::Null);
    assert_eq!(shared.json["readers"], json!(["pat", "sam"]));
    let listed = bo.get("/api/guardians").json;
    assert_eq!(each(&listed["guardians"], "name"), json!(["pat", "sam"]));
    let link = format!("/api/students/{}/guardians/{}", book.student, pat.user_id);
    bo.done("DELETE", &link, Value::Null);
    assert_eq!(child(&pat), Value::Null);
}

#[test]
fn families_keep_a_class_whose_teacher_is_removed_or_deletes_her_account() {
    let app = App::start();
    let (_, ada, book) = app.schools_class();
    let (bo, pat, sam) = (app.teacher("bo"), app.parent("pat"), app.parent("sam"));
    app.add_co_teacher(book.class, &bo);
    pat.done("POST", ACCEPT, invite(&ada, book.student));
    sam.done("POST", ACCEPT, invite(&bo, book.student));
    app.remove_co_teacher(book.class, &bo);
    ada.delete_account();
    for parent in [pat, sam] {
        assert_eq!(each(&child(&parent)["classes"], "name"), json!(["Algebra"]));
    }
}

#[test]
fn a_teacher_gains_nothing_by_inviting_herself_and_leaving() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    ada.post(&format!("/api/shared-documents/{plan}"), Value::Null);
    let token = invite(&bo, book.student);
    bo.post(ACCEPT, token.clone())
        .assert_error(403, "forbidden");
    let her_other_account = app.parent("pat");
    her_other_account.done("POST", ACCEPT, token);
    // The first release let her make this link.
    app.link_guardian(book.student, &bo, Some(&bo));

    app.remove_co_teacher(book.class, &bo);
    assert_eq!(child(&bo)["classes"], json!([]));
    for account in [&bo, &her_other_account] {
        assert_eq!(child(account)["documents"], json!([]));
    }
}

#[test]
fn a_shared_copy_names_who_can_read_it() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let pat = app.parent("pat");
    app.link_guardian(book.student, &pat, Some(&bo));
    let plan = ada.add("plan", samples::plan(book.student, &ada));
    let shared = ada.post(&format!("/api/shared-documents/{plan}"), Value::Null);
    assert_eq!(shared.json["readers"], json!([]));
    assert_eq!(child(&pat)["documents"], json!([]));

    app.link_guardian(book.student, &pat, None);
    let listed = ada.get("/api/shared-documents").json;
    assert_eq!(each(&listed, "readers"), json!([["pat"]]));
}

#[test]
fn twins_are_one_family() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let twin = ada.add("student", json!({"name": "Ivo Núñez"}));
    ada.save(&[ops::enrol(book.class, twin)]);
    guardian(&app, "sam", twin);
    app.link_guardian(twin, &guardian(&app, "pat", book.student), None);
    let reach = ada.post(ANNOUNCE, announcement(book.class, "Trip")).json;
    assert_eq!(reach["families"], 1);
}

#[test]
fn no_invitation_goes_to_a_barred_address_or_works_from_there() {
    let (app, mailbox) = App::start_with_mail();
    let (admin, ada, book) = app.schools_class();
    let invitee = json!({"invitations": [{"studentId": book.student, "email": "Rex@school.test"}]});
    ada.post(INVITE, invitee.clone());
    let token = json!({"token": mailbox.take("rex@school.test").token()});

    admin.bar(book.student, &app.parent("rex"));
    app.parent("disguised")
        .post(ACCEPT, token)
        .assert_names("token");
    ada.post(INVITE, invitee).assert_error(409, "conflict");
}
