//! A teacher's quiet hours.

use chrono::{TimeDelta, Utc};
use serde_json::json;

use crate::messages::{guardian, say, thread};
use crate::support::App;

#[test]
fn they_hold_her_mail_but_not_the_message_and_the_family_sees_them() {
    let (app, mailbox) = App::start_with_mail();
    let (ada, _, book) = app.shared_class();
    let pat = guardian(&app, "pat", book.student);
    let clock = |hours| {
        (Utc::now() + TimeDelta::hours(hours))
            .format("%H:%M")
            .to_string()
    };
    let hours = json!({"from": clock(-2), "until": clock(3), "weekends": false, "timeZone": "UTC"});
    ada.done("PUT", "/api/notifications/quiet-hours", hours.clone());

    say(&pat, &thread(&book, &pat), "Late at night");

    mailbox.take("bo@school.test");
    let held = "mail_queue WHERE recipient = 'ada@school.test'
        AND next_attempt_at - now() BETWEEN '170 minutes' AND '3 hours'";
    assert_eq!(app.database.count(held), 1);
    assert_eq!(ada.get("/api/messages/unread").json["count"], 1);
    let shown = &pat.get("/api/messages/threads").json[0]["quietHours"][0];
    assert_eq!(
        (&shown["teacherName"], &shown["hours"]),
        (&json!("ada"), &hours)
    );
    assert!(shown["quietUntil"].is_string());
}
