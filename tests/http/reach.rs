//! Reaching families: announcements, translation, files, conferences and the school's invitation.

mod announcements;
mod conferences;
mod family_invitations;
mod files;
mod languages;
mod quiet_hours;
mod translation;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{Client, ops};

pub use conferences::offer;

pub const FOR_SCHOOL: &str = "/api/admin/announcements";
pub const PDF: &str = "%PDF-1.7 A permission slip";

pub fn to_everyone(body: &str) -> Value {
    json!({"id": Uuid::new_v4(), "wholeSchool": true, "body": body})
}

/// A student of the school in this class.
fn enrolled(admin: &Client, class: Uuid, name: &str) -> Uuid {
    let student = admin.add_student(name);
    admin.enroll(class, student);
    student
}

fn contact(name: &str) -> Value {
    json!({"name": name, "email": format!("{name}@home.test")})
}

fn speaking(language: &str, contact: Value) -> Value {
    ops::with(contact, "language", language)
}

#[track_caller]
fn choose_language(person: &Client, language: &str) {
    let body = json!({"language": language}).to_string();
    assert_eq!(person.send("PATCH", "/api/auth/me", &body).status, 200);
}
