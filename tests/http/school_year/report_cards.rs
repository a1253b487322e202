//! Report cards in the school year: each has the model's grades, and no later event changes it.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::world::{Cast, World};
use crate::support::each;

const ROUTES: &str = "/api/admin/report-cards";

impl World {
    /// The office locks Fall, issues or corrects every card, and reopens the classes.
    pub fn issue_cards(&mut self, _: Cast) {
        let terms = self.admin.get(&format!("{ROUTES}/terms")).json;
        let fall = format!("{ROUTES}/terms/{}", terms[0]["id"].as_str().unwrap());
        let act = |action: &str, body: Value| {
            let answer = self.admin.post(&format!("{fall}/{action}"), body);
            assert_eq!(answer.status, 200, "{}", answer.text);
            answer.json
        };
        let students = Vec::from_iter(self.students.iter().map(|it| it.id));
        act("lock", json!({}));
        act(
            "correct",
            json!({"studentIds": students, "reason": "Changes"}),
        );
        assert_eq!(act("issue", json!({}))["heldBack"], 0);
        let classes = each(&self.admin.get(&fall).json["classes"], "id");
        act(
            "reopen",
            json!({"classIds": classes, "reason": "The year goes on"}),
        );
        for class in &mut self.classes {
            class.is_locked &= !classes.as_array().unwrap().contains(&json!(class.id));
        }

        let cards = self.read_cards(each(&self.admin.get(&format!("{fall}/cards")).json, "id"));
        for student in &mut self.students {
            let issued = cards.iter().find(|it| it["studentId"] == json!(student.id));
            let typed = self.classes.iter().filter_map(|class| {
                let score = self.scores.get(&(student.id, class.work[0]))?;
                Some((class.id.to_string(), score.to_string()))
            });
            let printed = issued
                .map(|it| percentages(&it["card"]))
                .unwrap_or_default();
            assert_eq!(printed, typed.collect());
            let version = issued.map(|it| (it["id"].clone(), it["card"].clone()));
            let is_new = |it: &(Value, Value)| student.cards.last() != Some(it);
            let version = version.filter(is_new);
            student.cards.extend(version);
        }
    }

    fn read_cards(&self, ids: Value) -> Vec<Value> {
        let answer = self
            .admin
            .post(&format!("{ROUTES}/cards/read"), json!({"ids": ids}));
        serde_json::from_value(answer.json).unwrap()
    }

    pub fn issued_cards_are_as_they_were(&self) {
        let versions = self.students.iter().flat_map(|it| it.cards.clone());
        let (ids, cards): (Vec<_>, Vec<_>) = versions.unzip();
        assert_eq!(self.app.database.count("report_cards"), ids.len() as i64);
        assert_eq!(
            each(&json!(self.read_cards(json!(ids))), "card"),
            json!(cards)
        );

        let at_home = self.parent.get("/api/family/report-cards").json;
        for student in &self.students {
            let listed = at_home.as_array().unwrap().iter();
            let hers = listed.filter(|it| it["studentId"] == json!(student.id));
            let latest = student.cards.last().filter(|_| !student.is_barred);
            assert_eq!(
                Vec::from_iter(hers.map(|it| &it["id"])),
                Vec::from_iter(latest.map(|it| &it.0))
            );
        }
    }
}

/// Fall's, by class.
fn percentages(card: &Value) -> BTreeMap<String, String> {
    let of_class = |class: &Value| {
        let percent = class["terms"][0]["grade"]["percent"].as_str()?;
        Some((class["id"].as_str()?.into(), percent.into()))
    };
    card["classes"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(of_class)
        .collect()
}
