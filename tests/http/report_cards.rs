//! Closing a term, report cards and transcripts, in a school year that is over.

mod closing;
mod contents;
mod finals;
mod issuing;
mod moves;
mod transcripts;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{App, Client, each, ops};

const ROUTES: &str = "/api/admin/report-cards";
const DUE: [&str; 2] = ["2025-09-12", "2025-12-05"];

/// It has one assignment of 100 points in each term.
#[derive(Clone)]
struct Class {
    id: Uuid,
    teacher: Client,
    work: [Uuid; 2],
}

/// Sam has 88 and 95 in Ada's Biology, and 72 and 59 in Bo's History. Pat is his guardian.
struct School {
    app: App,
    admin: Client,
    office: Client,
    pat: Client,
    sam: Uuid,
    biology: Class,
    history: Class,
    /// The routes of Fall and Spring.
    terms: [String; 2],
}

impl Class {
    fn new(teacher: &Client, name: &str) -> Self {
        let id = teacher.add("class", json!({"name": name}));
        let work = DUE.map(|due| {
            let fields = json!({"classId": id, "title": due, "type": "quiz", "totalPoints": 100, "dueDate": due});
            teacher.add("assignment", fields)
        });
        Self {
            id,
            teacher: teacher.clone(),
            work,
        }
    }

    fn enrollment(&self, student: Uuid, fields: Value) -> Value {
        ops::set("enrollment", ops::derived_id(self.id, student), fields)
    }

    #[track_caller]
    fn set(&self, student: Uuid, fields: Value) {
        self.teacher.save(&[self.enrollment(student, fields)]);
    }

    #[track_caller]
    fn score(&self, student: Uuid, term: usize, score: f64) {
        self.teacher
            .save(&[ops::grade(self.work[term], student, score)]);
    }

    fn change(&self, fields: Value) -> Value {
        ops::set("class", self.id, fields)
    }
}

impl School {
    fn open() -> Self {
        Self::open_on(App::start())
    }

    fn open_on(app: App) -> Self {
        let admin = app.administrator_named("head");
        let terms = json!([
            {"id": "fall", "name": "Fall", "start": "2025-08-25", "end": "2025-10-31"},
            {"id": "spring", "name": "Spring", "start": "2025-11-03", "end": "2026-01-23"},
        ]);
        admin.put(
            "/api/admin/calendar",
            json!({"terms": terms, "daysOff": []}),
        );
        let listed = admin.get(&format!("{ROUTES}/terms")).json;
        let route =
            |place: usize| format!("{ROUTES}/terms/{}", listed[place]["id"].as_str().unwrap());
        let school = Self {
            office: app.office(&admin),
            pat: app.parent("pat"),
            sam: Uuid::new_v4(),
            biology: Class::new(&app.teacher("ada"), "Biology"),
            history: Class::new(&app.teacher("bo"), "History"),
            terms: [0, 1].map(route),
            admin,
            app,
        };
        let details = json!({"name": "Sam Ortiz", "sisId": "007", "details": {"gradeLevel": "9"}});
        school.admin.done(
            "PUT",
            &format!("/api/admin/students/{}", school.sam),
            details,
        );
        school.app.link_guardian(school.sam, &school.pat, None);
        school.join(&school.biology, school.sam, &[88.0, 95.0]);
        school.join(&school.history, school.sam, &[72.0, 59.0]);
        school
    }

    fn join(&self, class: &Class, student: Uuid, scores: &[f64]) {
        self.admin.enroll(class.id, student);
        class.set(student, json!({"startedOn": null}));
        for (term, score) in scores.iter().enumerate() {
            class.score(student, term, *score);
        }
    }

    /// The office posts to one of a term's routes.
    #[track_caller]
    fn act(&self, term: usize, action: &str, body: Value) -> Value {
        let answer = self
            .office
            .post(&format!("{}/{action}", self.terms[term]), body);
        assert_eq!(answer.status, 200, "{}", answer.text);
        answer.json
    }

    #[track_caller]
    fn lock_and_issue(&self, term: usize) -> Value {
        self.act(term, "lock", json!({}));
        self.act(term, "issue", json!({}))
    }

    fn reopen(&self, term: usize, class: &Class) {
        self.act(
            term,
            "reopen",
            json!({"classIds": [class.id], "reason": "A late project"}),
        );
    }

    /// Locks the term again, and corrects Sam's card.
    fn correct(&self, term: usize) -> Value {
        self.act(term, "lock", json!({}));
        self.act(
            term,
            "correct",
            json!({"studentIds": [self.sam], "reason": "Regraded"}),
        )
    }

    fn read(&self, term: usize, part: &str) -> Value {
        self.office.get(&format!("{}{part}", self.terms[term])).json
    }

    /// Sam's card as it would be now.
    fn preview(&self, term: usize) -> Value {
        self.admin
            .get(&format!("{}/students/{}", self.terms[term], self.sam))
            .json
    }

    fn obstacles(&self, term: usize) -> Value {
        each(&self.preview(term)["obstacles"], "kind")
    }

    /// The latest card that Pat has.
    fn at_home(&self) -> Value {
        let listed = self.pat.get("/api/family/report-cards").json;
        let id = listed[0]["id"].as_str().unwrap();
        self.pat.get(&format!("/api/family/report-cards/{id}")).json
    }

    fn change_settings(&self, change: impl FnOnce(&mut Value)) {
        let mut settings = self.admin.get("/api/report-cards/settings").json;
        change(&mut settings);
        let answer = self
            .admin
            .put(&format!("{ROUTES}/settings"), json!({"settings": settings}));
        assert_eq!(answer.status, 200, "{}", answer.text);
    }

    #[track_caller]
    fn list(&self, class: &Class, listing: Value) {
        self.office.done(
            "PUT",
            &format!("{ROUTES}/listings"),
            listing_of(class, listing),
        );
    }
}

fn listing_of(class: &Class, fields: Value) -> Value {
    let mut listing = json!({"isLeftOff": false, "weight": 0});
    listing
        .as_object_mut()
        .unwrap()
        .extend(fields.as_object().unwrap().clone());
    json!({"changes": [{"classId": class.id, "listing": listing}]})
}

/// A line for each class, such as `Biology: 88 B, 95 A = 92 A`.
fn lines(card: &Value) -> Vec<String> {
    let words = |grade: &Value| {
        let parts = ["percent", "letter", "mark"].map(|it| grade[it].as_str());
        let text = Vec::from_iter(parts.into_iter().flatten()).join(" ");
        if text.is_empty() { "-".into() } else { text }
    };
    let line = |class: &Value| {
        let terms = class["terms"].as_array().unwrap().iter();
        let terms = Vec::from_iter(terms.map(|it| words(&it["grade"]))).join(", ");
        format!(
            "{}: {terms} = {}",
            class["name"].as_str().unwrap(),
            words(&class["finalGrade"])
        )
    };
    card["classes"]
        .as_array()
        .unwrap()
        .iter()
        .map(line)
        .collect()
}
