//! The report cards of the access table's school.

use serde_json::{Value, json};
use uuid::Uuid;

use super::School;
use crate::office::picture;
use crate::support::ops;

impl School {
    /// The absentee gets a card, which the linked guardian acknowledges.
    pub(super) fn issue_a_card(&mut self) {
        let term =
            json!({"id": "year", "name": "Year", "start": "2020-08-24", "end": "2120-06-04"});
        let calendar = json!({"terms": [term], "daysOff": []});
        self.call("admin", "PUT", "/api/admin/calendar", calendar);
        let terms = self.call("admin", "GET", "/api/admin/report-cards/terms", Value::Null);
        self.name("term", terms[0]["id"].as_str().unwrap());

        let [class, student] =
            ["absentees_class", "absentee"].map(|it| self.names[it].parse().unwrap());
        let finals =
            json!({"finals": [{"term": "year", "percent": 90, "comment": "CARD-COMMENT"}]});
        self.callers["owner"].save(&[ops::set(
            "enrollment",
            ops::derived_id(class, student),
            finals,
        )]);
        let listing = json!({"isLeftOff": false, "title": "Zoology", "credits": 1, "weight": 0});
        let listings = json!({"changes": [{"classId": class, "listing": listing}]});
        let course = json!({
            "school": "EARLIER-SCHOOL", "year": 2019, "title": "Art", "credits": 1, "weight": 0,
            "mark": "pass", "countsInGpa": true,
        });
        self.name("listings", &listings);
        self.name("course_entry", &course);
        self.name("course", Uuid::new_v4());
        let logo = self.call("admin", "PUT", "/api/admin/logo", picture(1));
        self.name("card_logo", logo["logoId"].as_str().unwrap());
        for (method, path, body) in [
            ("PUT", "listings", listings),
            ("PUT", "students/{absentee}/courses/{course}", course),
            ("POST", "terms/{term}/lock", json!({"classIds": [class]})),
            ("POST", "terms/{term}/issue", json!({})),
        ] {
            self.call(
                "office",
                method,
                &format!("/api/admin/report-cards/{path}"),
                body,
            );
        }
        self.call("admin", "DELETE", "/api/admin/logo", Value::Null);

        let cards = self.call("linked", "GET", "/api/family/report-cards", Value::Null);
        self.name("card", cards[0]["id"].as_str().unwrap());
        self.call(
            "linked",
            "POST",
            "/api/family/report-cards/{card}/acknowledge",
            Value::Null,
        );
        let settings = self.call("admin", "GET", "/api/report-cards/settings", Value::Null);
        self.name("card_settings", settings);
    }
}
