//! The owner's own set of standards, and the school's.

use serde_json::json;

use super::School;

impl School {
    pub(super) fn keep_standards(&mut self) {
        let sets = "/api/standards/sets";
        let own = self.call("owner", "POST", sets, json!({"title": "OWNER-ONLY set"}));
        self.name("own_set", own["id"].as_str().unwrap());
        let details = json!({"title": "Renamed", "scale": own["scale"]});
        self.name("set_details", json!({"details": details}));
        let path = "/api/standards/sets/{own_set}/standards";
        let standard = self.call(
            "owner",
            "POST",
            path,
            json!({"name": "OWNER-ONLY standard"}),
        );
        self.name("standard", standard["id"].as_str().unwrap());

        let schools = json!({"title": "Math", "ofSchool": true});
        let schools = self.call("admin", "POST", sets, schools);
        self.name("schools_set", schools["id"].as_str().unwrap());
    }
}
