//! The announcements, conferences and message files of the access table's school.

use serde_json::{Value, json};
use uuid::Uuid;

use super::School;
use crate::reach::{FOR_SCHOOL, PDF, offer, to_everyone};
use crate::support::ops;
use crate::support::translator::Translator;

impl School {
    pub(super) fn reach_families(&mut self) {
        let sent = to_everyone("Closed for snow");
        let soon = chrono::Utc::now() + chrono::TimeDelta::days(2);
        let waiting = ops::with(to_everyone("Later"), "sendAt", json!(soon));
        for (name, announcement) in [("announcement", sent), ("waiting_announcement", waiting)] {
            self.name(name, announcement["id"].as_str().unwrap());
            self.call("office", "POST", FOR_SCHOOL, announcement);
        }

        let owner = self.callers["owner"].clone();
        self.name("free_slot", offer(&owner, 0));
        self.name("booked_slot", offer(&owner, 15));
        let booking = json!({"studentId": self.names["student"], "interpreter": "INTERPRETER"});
        self.call(
            "linked",
            "PUT",
            "/api/family/conferences/{booked_slot}",
            booking,
        );
        let end = soon + chrono::TimeDelta::minutes(10);
        let later = |moment| moment + chrono::TimeDelta::days(5);
        self.name(
            "new_slot",
            json!({"id": Uuid::new_v4(), "startsAt": later(soon), "endsAt": later(end)}),
        );

        let thread = self.fill("/api/messages/threads/{class}/{student}/{linked}");
        let file = owner
            .send("POST", &format!("{thread}/files?name=slip.pdf"), PDF)
            .json;
        self.name("message_file", file["id"].as_str().unwrap());
        let message = json!({"id": Uuid::new_v4(), "body": "", "fileIds": [file["id"]]});
        owner.done("POST", &thread, message);

        self.name(
            "translator",
            Translator::named_by(&self.callers["admin"]).url,
        );
        let adults = self.call("admin", "GET", "/api/admin/family-invitations", Value::Null);
        let invitee =
            json!({"id": adults[0]["id"], "studentIds": [adults[0]["children"][0]["id"]]});
        self.name("invitee", invitee);
    }
}
