//! The stream of events: who is told of what, and when it ends.
//!
//! Signals arrive in the order of their commits. So a test shows that a tab was not told of one
//! change by showing that the next thing it hears is a later change.

use std::io::{BufRead, BufReader};

use nix::sys::signal::Signal;
use serde_json::json;
use uuid::Uuid;

use crate::messages::{guardian, say, thread};
use crate::support::{App, Client, Gradebook, PASSWORD, ops};

pub struct Tab {
    id: Uuid,
    events: Box<dyn Iterator<Item = String>>,
}

impl Tab {
    pub fn open(client: &Client) -> Self {
        let id = Uuid::new_v4();
        let asking = client.with("accept-encoding", "gzip");
        let answer = asking
            .open("GET", &format!("/api/sync/events?tab={id}"), "")
            .unwrap();
        assert_eq!(answer.status(), 200);
        let lines = BufReader::new(answer.into_body().into_reader()).lines();
        let events = lines.map_while(Result::ok).filter(|line| !line.is_empty());
        let names = events.map(|line| line.strip_prefix("data: ").unwrap().to_owned());
        let mut tab = Self {
            id,
            events: Box::new(names.filter(|name| name != "alive")),
        };
        assert_eq!(tab.next(), "ready");
        tab
    }

    fn next(&mut self) -> String {
        self.events.next().unwrap_or("closed".into())
    }

    pub fn hears(&mut self, wanted: &str) -> bool {
        self.events.any(|name| name == wanted)
    }
}

/// Makes `messages` the next thing that the user hears, unless something else was on its way.
fn send_marker(app: &App, client: &Client) {
    app.database
        .execute(&format!("NOTIFY live, 'messages {}'", client.user_id));
}

#[test]
fn a_push_is_reported_to_its_readers_other_tabs_on_every_copy_and_to_nobody_else() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let (stranger, pat) = (app.teacher("cy"), guardian(&app, "pat", book.student));
    let copy = app.start_copy();
    let mut told = [Tab::open(&ada), Tab::open(&bo.at(&copy))];
    let mut untold = [&ada, &stranger, &pat].map(|client| (client, Tab::open(client)));

    let ops = [book.set_grade(json!({"score": 1}))];
    ada.post("/api/sync/push", json!({"ops": ops, "tab": untold[0].1.id}));
    for tab in &mut told {
        assert_eq!(tab.next(), "records");
    }
    for (client, tab) in &mut untold {
        send_marker(&app, client);
        assert_eq!(tab.next(), "messages");
    }
}

#[test]
fn a_change_to_a_student_is_reported_to_those_who_teach_her() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let mut tab = Tab::open(&bo);
    ada.save(&[ops::named("student", book.student, "Zoe")]);
    assert_eq!(tab.next(), "records");
}

#[test]
fn the_schools_changes_and_a_loss_of_access_are_reported() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let (bo, pat) = (app.teacher("bo"), guardian(&app, "pat", book.student));
    let [mut adas, mut bos, mut pats] = [&ada, &bo, &pat].map(Tab::open);

    admin.bar(book.student, &pat);
    assert!(pats.hears("access"));
    admin.unenroll(book.class, book.student);
    assert!(adas.hears("records"));
    admin.hand_over(book.class, &ada, &bo);
    assert!(adas.hears("access"));
    assert!(bos.hears("access"));
}

#[test]
fn a_guardian_is_told_when_her_childs_classes_change() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let mut tab = Tab::open(&guardian(&app, "pat", book.student));
    let club = ada.add("class", json!({"name": "Club"}));
    for edit in [
        ops::enrol(club, book.student),
        ops::delete("enrollment", book.enrollment),
        ops::set("class", club, json!({"archived": true})),
        ops::delete("class", book.class),
        ops::delete("student", book.student),
    ] {
        ada.save(&[edit]);
        assert_eq!(tab.next(), "access");
    }
}

#[test]
fn a_purge_is_reported() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    ada.save(&[ops::delete("assignment", book.assignment)]);
    let mut tab = Tab::open(&ada);
    ada.empty_trash();
    assert_eq!(tab.next(), "records");
}

#[test]
fn a_message_is_reported_to_both_sides_of_its_thread() {
    let app = App::start();
    let (ada, bo, book) = app.shared_class();
    let (pat, sam) = (
        guardian(&app, "pat", book.student),
        guardian(&app, "sam", book.student),
    );
    let mut told = [&ada, &bo, &pat].map(Tab::open);
    let mut sams = Tab::open(&sam);

    say(&pat, &thread(&book, &pat), "Hello");
    for tab in &mut told {
        assert_eq!(tab.next(), "messages");
    }
    sam.done("POST", "/api/auth/logout", json!({}));
    assert_eq!(sams.next(), "signIn");
}

#[test]
fn a_stream_ends_with_its_own_sign_in() {
    let app = App::start();
    let ada = app.teacher("ada");
    let at_home = app
        .visitor()
        .signed_in(&app.visitor().login("ada@school.test", PASSWORD));
    let (mut at_schools, mut at_homes) = (Tab::open(&ada), Tab::open(&at_home));

    ada.done("POST", "/api/auth/logout", json!({}));
    assert_eq!([at_schools.next(), at_schools.next()], ["signIn", "closed"]);
    ada.get("/api/sync/events").assert_error(401, "signed_out");
    send_marker(&app, &at_home);
    assert_eq!(at_homes.next(), "messages");

    app.database.execute("UPDATE users SET role = 'parent'");
    assert_eq!([at_homes.next(), at_homes.next()], ["signIn", "closed"]);
}

#[test]
fn a_stream_ends_when_its_sign_in_runs_out() {
    let app = App::start();
    let ada = app.teacher("ada");
    app.database
        .execute("UPDATE sessions SET expires_at = now() + interval '8 seconds'");
    let mut tab = Tab::open(&ada);
    assert_eq!(tab.next(), "closed");
    ada.me().assert_error(401, "signed_out");
}

#[test]
fn streams_share_one_connection_and_end_when_it_is_lost() {
    let app = App::start_with(&["--pool-size", "2"]);
    let ada = app.teacher("ada");
    let mut tabs = Vec::from_iter((0..21).map(|_| Tab::open(&ada)));
    assert_eq!(tabs[0].next(), "closed", "she may have twenty");
    let listening = "pg_stat_activity WHERE datname = current_database() AND query = 'LISTEN live'";
    assert_eq!(app.database.count(listening), 1);
    Gradebook::create(&ada);
    assert!(tabs[1].hears("records"));

    app.database.execute(&format!(
        "SELECT pg_terminate_backend(pid) FROM {listening}"
    ));
    assert!(!tabs[1].hears("messages"));
    let mut tab = Tab::open(&ada);
    send_marker(&app, &ada);
    assert_eq!(tab.next(), "messages");

    app.server.signal(Signal::SIGTERM);
    assert_eq!(tab.next(), "closed");
}
