//! The school's one invitation for all of an adult's children, and its short code.

use serde_json::{Value, json};
use uuid::Uuid;

use super::{contact, enrolled, speaking};
use crate::invitations::ACCEPT;
use crate::support::{App, Client, Gradebook, PASSWORD, each};

const FAMILIES: &str = "/api/admin/family-invitations";
const READ: &str = "/api/invitations/read";

/// Rosa's two children, with a teacher each, and a classmate.
fn siblings(app: &App) -> (Client, [Uuid; 2]) {
    let (admin, _, book) = app.schools_class();
    let music = Gradebook::create(&app.teacher("bo")).class;
    let children = [(book.class, "Ana Ruiz"), (music, "Beto Ruiz")];
    let children = children.map(|(class, name)| enrolled(&admin, class, name));
    for child in children {
        admin.add_contact(child, speaking("Spanish", contact("rosa")));
    }
    (admin, children)
}

/// The short code, as the body of a request.
fn invite_rosa(admin: &Client, children: &[Uuid]) -> Value {
    let adults = admin.get(FAMILIES).json;
    assert_eq!(each(&adults, "name"), json!(["rosa"]));
    let chosen = json!({"adults": [{"id": adults[0]["id"], "studentIds": children}]});
    json!({"token": admin.post(FAMILIES, chosen).json[0]["link"]["code"]})
}

fn children_of(app: &App, guardian: &Client) -> i64 {
    let id = guardian.user_id;
    app.database.count(&format!(
        "guardianships WHERE guardian_id = '{id}' AND confirmed"
    ))
}

#[test]
fn one_typed_code_gives_all_her_children_and_teachers_in_her_language_once() {
    let app = App::start();
    let (admin, children) = siblings(&app);
    let replaced = invite_rosa(&admin, &children);
    let code = invite_rosa(&admin, &children);
    app.visitor().post(READ, replaced).assert_names("token");

    let typed = code["token"]
        .as_str()
        .unwrap()
        .to_lowercase()
        .replace('-', " ");
    let offer = app.visitor().post(READ, json!({"token": typed})).json;
    assert_eq!(offer["childFirstNames"], json!(["Ana", "Beto"]));
    let form =
        json!({"token": typed, "name": "Rosa", "email": "rosa@home.test", "password": PASSWORD});
    let registered = app.visitor().post("/api/invitations/register", form);
    assert_eq!(registered.json["user"]["language"], "es");

    let rosa = app.visitor().signed_in(&registered);
    assert_eq!(children_of(&app, &rosa), 2);
    let threads = rosa.get("/api/messages/threads").json;
    assert_eq!(threads.as_array().unwrap().len(), 2);
    assert_eq!(admin.get(FAMILIES).json, json!([]));
    app.parent("finder")
        .post(ACCEPT, code)
        .assert_names("token");
}

#[test]
fn it_covers_only_the_ticked_children() {
    let app = App::start();
    let (admin, [_, beto]) = siblings(&app);
    let rosa = app.parent("rosa");
    rosa.post(ACCEPT, invite_rosa(&admin, &[beto]));
    assert_eq!(children_of(&app, &rosa), 1);
    assert!(!rosa.get("/api/family/children").text.contains("Ana"));

    let adult = admin.get(FAMILIES).json[0]["id"].clone();
    let strangers = json!({"adults": [{"id": adult, "studentIds": [admin.add_student("Other")]}]});
    assert_eq!(admin.post(FAMILIES, strangers).cause(), "invitees_changed");
}

#[test]
fn a_child_from_whom_she_was_barred_since_is_left_out() {
    let app = App::start();
    let (admin, children) = siblings(&app);
    let code = invite_rosa(&admin, &children);
    let rosa = app.parent("rosa");
    admin.bar(children[1], &rosa);

    rosa.post(ACCEPT, code);
    assert_eq!(children_of(&app, &rosa), 1);
    assert!(!rosa.get("/api/family/children").text.contains("Beto"));
}

#[test]
fn guessing_shuts_out_codes_but_not_links() {
    let app = App::start();
    let (admin, children) = siblings(&app);
    let adult = admin.get(FAMILIES).json[0]["id"].clone();
    let made = admin.post(
        FAMILIES,
        json!({"adults": [{"id": adult, "studentIds": children}]}),
    );
    let link = &made.json[0]["link"];
    let read = |token: &str| app.visitor().post(READ, json!({"token": token})).status;
    let code = link["code"].as_str().unwrap();

    for guess in 0..30 {
        assert_eq!((read(code), read(&format!("AAAAA-{guess:05}"))), (200, 400));
    }
    assert_eq!(read(code), 429);
    assert_eq!(
        read(
            link["url"]
                .as_str()
                .unwrap()
                .split_once("token=")
                .unwrap()
                .1
        ),
        200
    );
}
