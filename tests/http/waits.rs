//! A request that waits holds no connection, and only an outage asks to be tried again.

use std::net::TcpListener;
use std::thread;

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection};
use nix::sys::signal::Signal;
use serde_json::json;

use crate::support::{App, Client, Gradebook, Replica, ops, wait_until};

#[test]
fn saves_that_wait_behind_an_import_leave_the_connections_to_others() {
    let app = App::start_with(&["--pool-size", "2"]);
    let (ada, bo) = (app.teacher("ada"), app.teacher("bo"));
    let (book, unrelated) = (Gradebook::create(&ada), Gradebook::create(&bo));
    let mut import = PgConnection::establish(&app.database.url).unwrap();
    let lock = format!(
        "BEGIN; SELECT FROM spaces WHERE id = '{}' FOR NO KEY UPDATE",
        book.class
    );
    import.batch_execute(&lock).unwrap();

    thread::scope(|threads| {
        for _ in 0..4 {
            threads.spawn(|| ada.save(&[book.set_grade(json!({"score": 1}))]));
        }
        for score in 0..20 {
            bo.save(&[unrelated.set_grade(json!({"score": score}))]);
        }
        import.batch_execute("COMMIT").unwrap();
    });
    assert_eq!(Replica::of(&ada)[book.grade]["score"], 1.0);
}

#[test]
fn a_slow_stripe_leaves_the_connections_to_others() {
    let stripe = TcpListener::bind("127.0.0.1:0").unwrap();
    let app = App::start_with(&[
        "--pool-size=2",
        &format!("--stripe-api-url=http://{}", stripe.local_addr().unwrap()),
        "--stripe-secret-key=sk_test",
        "--stripe-webhook-secret=whsec_test",
        "--stripe-basic-price=basic",
        "--stripe-professional-price=professional",
    ]);
    let [ada, cy, bo] = ["ada", "cy", "bo"].map(|name| app.teacher(name));
    let pay = |who: &Client| who.post("/api/subscription/checkout", json!({"tier": "basic"}));

    thread::scope(|threads| {
        let paying = [&ada, &cy].map(|who| threads.spawn(move || pay(who)));
        let unanswered = [(); 2].map(|()| stripe.accept().unwrap());
        assert_eq!(bo.me().status, 200);
        drop(unanswered);
        for payment in paying {
            payment.join().unwrap().assert_error(502, "unavailable");
        }
    });
    assert_eq!(
        ada.post("/api/subscription", json!({"tier": "basic"}))
            .status,
        200
    );
}

#[test]
fn checking_passwords_leaves_the_connections_to_others() {
    let app = App::start_with(&["--pool-size", "2"]);
    let [_, _, bo] = ["ada", "cy", "bo"].map(|name| app.teacher(name));
    // So many passes that checking against these hashes never ends.
    app.database
        .execute("UPDATE users SET password_hash = replace(password_hash, 't=2', 't=99999999')");
    let sign_in = |name| {
        let body = json!({"email": format!("{name}@school.test"), "password": "a guess"});
        app.visitor()
            .try_send("POST", "/api/auth/login", &body.to_string())
    };
    let counted = || app.database.count("sign_in_attempts");
    let before = counted();

    let status = thread::scope(|threads| {
        let _checks = ["ada", "cy"].map(|name| threads.spawn(move || sign_in(name).is_ok()));
        wait_until("both are being checked", || counted() == before + 2);
        let status = bo.me().status;
        app.server.signal(Signal::SIGKILL);
        status
    });
    assert_eq!(status, 200);
}

#[test]
fn a_statement_that_would_fail_again_is_no_outage() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    for (code, status) in [
        ("22012", 500),
        ("42703", 500),
        ("57P03", 503),
        ("53100", 507),
    ] {
        app.database.execute(&format!(
            "CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
                 AS 'BEGIN RAISE SQLSTATE ''{code}''; END';
             CREATE OR REPLACE TRIGGER fail BEFORE UPDATE ON grades EXECUTE FUNCTION fail()"
        ));
        let push = json!({"ops": [book.set_grade(json!({"score": 1}))]});
        assert_eq!(ada.post("/api/sync/push", push).status, status, "{code}");
    }
}

#[test]
fn a_retry_after_its_receipt_was_shrunk_still_changes_nothing() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    let later_class = uuid::Uuid::new_v4();
    let applied = book.set_grade(json!({"score": 13}));
    let refused = ops::assignment(uuid::Uuid::new_v4(), later_class);
    ada.push(&[applied.clone(), refused.clone()]);
    ada.save(&[
        book.set_grade(json!({"score": 17})),
        ops::named("class", later_class, "Art"),
    ]);

    app.database
        .execute("UPDATE receipts SET created_at = now() - interval '31 days'");
    let _sweeper = app.start_copy();
    wait_until("the receipts are shrunk", || {
        app.database.count("receipts") == 0
    });
    ada.save(&[applied]);
    ada.refused(&refused);
    assert_eq!(Replica::of(&ada)[book.grade]["score"], 17.0);
}
