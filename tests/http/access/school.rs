//! A small school with one caller of each kind, whose records are marked by who may read them.

mod attendance;
mod reach;
mod report_cards;
mod sign_ins;
mod standards;

use std::collections::HashMap;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::imports::files;
use crate::office::picture;
use crate::reach::PDF;
use crate::support::smtp::Mailbox;
use crate::support::{App, Client, Gradebook, PASSWORD, Remembered, ops, samples, wait_until};

const FILE_CONTENT: &str = "OWNER-ONLY worksheet";

/// Text in the records, and the only callers who may be sent it. All of them are, by some route.
pub const SECRETS: [(&str, &[&str]); 20] = [
    ("INTERPRETER", &["owner", "linked"]),
    ("CARD-COMMENT", &["owner", "linked", "admin", "office"]),
    ("EARLIER-SCHOOL", &["admin", "office"]),
    ("MARK-NOTE", &["owner", "admin", "office"]),
    ("OFFICE-NOTE", &["admin", "office"]),
    ("FAMILYS-REASON", &["linked", "admin", "office"]),
    ("MEDICAL", &["owner", "linked", "admin"]),
    ("CUSTODY", &["owner", "admin"]),
    ("SCHOOLS-ALERT", &["admin", "office"]),
    ("Núñez", &["owner", "linked", "admin"]),
    ("RELEASED", &["owner", "linked", "admin"]),
    ("TO-LINKED", &["owner", "linked", "admin"]),
    ("TO-REVOKED", &["owner", "admin"]),
    ("CLASSMATE", &["owner", "admin"]),
    ("barred@school.test", &["admin"]),
    ("73.19", &["owner", "admin"]),
    ("STAFF-NOTE", &["owner", "admin"]),
    ("CHECK-IN", &["owner", "admin"]),
    ("TO-SUPPORT", &["owner", "admin"]),
    ("OWNER-ONLY", &["owner"]),
];

pub struct School {
    pub app: App,
    pub callers: HashMap<&'static str, Client>,
    /// What each `{name}` in the table stands for.
    names: HashMap<&'static str, String>,
    _mailbox: Mailbox,
}

impl School {
    pub fn open() -> Self {
        let (app, mailbox) = App::start_with_mail();
        let mut school = Self {
            callers: register_callers(&app),
            names: HashMap::new(),
            app,
            _mailbox: mailbox,
        };
        for (name, caller) in school.callers.clone() {
            school.name(name, caller.user_id);
        }
        let book = Gradebook::create(&school.callers["owner"]);
        school.keep_records(&book);
        school.involve_families(&book);
        school.administer(&book);
        school.import();
        school.keep_directory();
        school.keep_attendance(&book);
        school.keep_standards();
        school.issue_a_card();
        school.reach_families();
        school.subscribe_and_ask();
        school.secure_sign_ins();
        school.app.wait_for_empty_queue();
        school.fail_a_mail();
        school
    }

    /// For tests of backups, in which an empty table would prove nothing.
    pub fn open_and_fill_every_table() -> Self {
        let school = Self::open();
        let [class, student] = ["class", "student"].map(|name| school.names[name].parse().unwrap());
        let owner = &school.callers["owner"];
        let assignment = school.names["assignment"].parse().unwrap();
        let book = Gradebook {
            class,
            student,
            enrollment: ops::derived_id(class, student),
            assignment,
            grade: ops::derived_id(assignment, student),
        };
        samples::one_of_every_kind(owner, book.records());
        let ids = ["classmate", "duplicate"].map(|name| &school.names[name]);
        school.call(
            "admin",
            "POST",
            "/api/admin/merges",
            json!({"merges": [{"studentIds": ids}]}),
        );
        school.call("admin", "GET", "/api/admin/reports/grades", Value::Null);
        owner.pull(&Value::Null);
        school.call(
            "owner",
            "PUT",
            "/api/calendar-feed",
            json!({"timeZone": "UTC"}),
        );
        let reply = json!({"message": "Quotes \" \\ and\nlines, é 🎓"});
        school.call(
            "admin",
            "POST",
            "/api/support-emails/{support_email}/reply",
            reply,
        );
        let erased = owner.add("student", json!({"name": "Erased"}));
        school.callers["admin"].erase(erased, "Erased");
        school.app.database.execute(
            "INSERT INTO absence_notices (student_id, guardian_id, date)
                 SELECT student_id, guardian_id, first_day FROM absence_reports;
             INSERT INTO kept_classes SELECT link_id, class_id FROM link_classes;
             INSERT INTO forgotten_customers VALUES ('cus_forgotten', NULL);
             INSERT INTO erased_bars SELECT mark, NULL, 'Barred' FROM erased_students;
             INSERT INTO roster_dates (class_id, person_id, joins, due_on)
                 SELECT class_id, person_id, false, '2199-01-01' FROM listed_ties WHERE class_id IS NOT NULL;
             INSERT INTO rollovers VALUES (gen_random_uuid(), now(), '2020-08-24', 'K', '{\"terms\": [], \"daysOff\": []}', NULL, '{}', now());
             INSERT INTO identities SELECT id, 'https://id.school.test', id, email, now() FROM users;
             INSERT INTO translations VALUES ('key', 'Hola');
             INSERT INTO unsubscribed_addresses VALUES ('digest');
             INSERT INTO provider_visits VALUES ('key', '{}', now());
             INSERT INTO sign_in_tickets SELECT uuid_send(id), id, '{}', now() FROM users;
             INSERT INTO old_receipts SELECT id, 1, true, '{-9223372036854775807}' FROM users",
        );
        school.wait_for_mail();
        school
    }

    pub fn fill(&self, text: &str) -> String {
        let fill_one =
            |text: String, (name, value): (_, &String)| text.replace(&format!("{{{name}}}"), value);
        self.names.iter().fold(text.into(), fill_one)
    }

    /// Undoes whatever a request did.
    pub fn rewind(&self, remembered: &mut Remembered) {
        self.wait_for_mail();
        remembered.rewind();
        for (file, content) in [("file", FILE_CONTENT), ("message_file", PDF)] {
            std::fs::write(self.app.uploads().join(&self.names[file]), content).unwrap();
        }
    }

    fn wait_for_mail(&self) {
        let due = "mail_queue WHERE next_attempt_at IS NOT NULL";
        wait_until("the mail is sent", || self.app.database.count(due) == 0);
    }

    fn name(&mut self, name: &'static str, value: impl ToString) {
        self.names.insert(name, value.to_string());
    }

    fn call(&self, caller: &str, method: &str, path: &str, body: Value) -> Value {
        let answer = self.callers[caller].send(method, &self.fill(path), &body.to_string());
        assert!(answer.status < 300, "{path}: {}", answer.text);
        answer.json
    }

    fn keep_records(&mut self, book: &Gradebook) {
        let owner = self.callers["owner"].clone();
        let (student, held) = (book.student, Uuid::new_v4());
        let classmate = owner.add("student", json!({"name": "CLASSMATE"}));
        owner.save(&[
            ops::enrol(book.class, classmate),
            book.set_grade(json!({"feedback": "RELEASED"})),
            ops::assignment(held, book.class),
            ops::set("assignment", held, json!({"held": true})),
            ops::grade(held, student, 73.19),
            ops::set(
                "student",
                student,
                json!({"notes": "STAFF-NOTE", "medicalAlert": "MEDICAL"}),
            ),
        ]);
        let contact = json!({"studentId": student, "name": "Mo", "custodyNote": "CUSTODY"});
        self.name("contact", owner.add("contact", contact));
        owner.done("PUT", &format!("/api/students/{student}/photo"), picture(1));
        self.name("picture", picture(2));
        let noted = |fields| ops::with(fields, "notes", "STAFF-NOTE");
        let plan = owner.add("plan", noted(samples::plan(student, &owner)));
        let day = chrono::Utc::now().date_naive().to_string();
        let lesson = ops::with(samples::lesson(book.class), "date", day.clone());
        owner.add("lesson", noted(lesson));
        let contact = ops::with(samples::communication(student), "content", "STAFF-NOTE");
        owner.add("communication", contact);
        let check_in = json!({"studentId": student, "mood": 1, "date": day, "notes": "CHECK-IN"});
        owner.add("checkIn", check_in);
        let goal = json!({"title": "OWNER-ONLY", "completed": false, "date": day});
        owner.add("selfCareGoal", goal);

        self.name("class", book.class);
        self.name("student", student);
        self.name("assignment", book.assignment);
        self.name("classmate", classmate);
        self.name(
            "duplicate",
            owner.add("student", json!({"name": "CLASSMATE"})),
        );
        self.name("grade_kind", "grade");
        self.name("grade", book.grade);
        self.name("plan", plan);
        self.name("file", owner.upload("worksheet.txt", FILE_CONTENT));
        self.name("new", Uuid::new_v4());
        self.name("password", PASSWORD);
        let sessions = owner.get("/api/auth/sessions").json;
        self.name("owner_session", sessions[0]["id"].as_str().unwrap());
    }

    fn involve_families(&mut self, book: &Gradebook) {
        for guardian in ["linked", "revoked", "deactivated"] {
            let (guardian, owner) = (&self.callers[guardian], &self.callers["owner"]);
            self.app.link_guardian(book.student, guardian, Some(owner));
        }
        for (guardian, body) in [("revoked", "TO-REVOKED"), ("linked", "TO-LINKED")] {
            let id = Uuid::new_v4();
            let thread = format!("/api/messages/threads/{{class}}/{{student}}/{{{guardian}}}");
            self.call("owner", "POST", &thread, json!({"id": id, "body": body}));
            self.name("message", id);
        }
        let revoked = "/api/students/{student}/guardians/{revoked}";
        self.call("owner", "DELETE", revoked, Value::Null);
        self.call("owner", "POST", "/api/shared-documents/{plan}", Value::Null);

        let invitees = json!({"invitations": [{"studentId": book.student}]});
        let issued = self.call("owner", "POST", "/api/guardians/invitations", invitees);
        let link = issued[0]["link"]["url"].as_str().unwrap();
        self.name("invitation_token", link.split_once("token=").unwrap().1);
        let open = self.call("owner", "GET", "/api/guardians", Value::Null);
        self.name("invitation", open["invitations"][0]["id"].as_str().unwrap());
    }

    fn import(&mut self) {
        // Its student's name is like the one that only some callers may be sent.
        self.name(
            "lookalike",
            files(&[("roster", "Name,Class\nZoe Nunes,Algebra")]),
        );
        let own = files(&[("roster", "Name,Class\nAnn Lee,Art")]);
        let imported = self.call("owner", "POST", "/api/imports", own);
        self.name("import", imported["id"].as_str().unwrap());

        let set = files(&[
            (
                "users.csv",
                "sourcedId,role,givenName,familyName,agentSourcedIds\n\
                 s,student,Bo,Ray,g\nt,teacher,Cy,Fox,\ng,parent,Di,Ray,s",
            ),
            ("classes.csv", "sourcedId,title\nc,Music"),
            (
                "enrollments.csv",
                "classSourcedId,userSourcedId,role\nc,s,student\nc,t,teacher",
            ),
        ]);
        let imported = self.call("admin", "POST", "/api/admin/imports", set);
        self.name("school_import", imported["id"].as_str().unwrap());
        let waiting = self.call("admin", "GET", "/api/admin/roster", Value::Null);
        self.name(
            "listed_teacher",
            waiting["teachers"][0]["id"].as_str().unwrap(),
        );
        let found = self.call(
            "admin",
            "GET",
            "/api/admin/students?search=Ray",
            Value::Null,
        );
        self.name("listed_student", found["items"][0]["id"].as_str().unwrap());
        let guardians = "/api/admin/students/{listed_student}/guardians";
        let listed = self.call("admin", "GET", guardians, Value::Null);
        self.name(
            "listed_guardian",
            listed["withoutAccount"][0]["id"].as_str().unwrap(),
        );
    }

    /// The school's student has a teacher's note and a plan too, which the office must not get.
    fn keep_directory(&mut self) {
        let [admin, owner] = ["admin", "owner"].map(|name| self.callers[name].clone());
        let student = admin.add_student("Kept Child");
        let details = json!({"name": "Kept Child", "details": {"medicalAlert": "SCHOOLS-ALERT"}});
        admin.done("PUT", &format!("/api/admin/students/{student}"), details);
        admin.done("PUT", &format!("/api/students/{student}/photo"), picture(1));
        let class = owner.add("class", json!({"name": "Kept"}));
        admin.enroll(class, student);
        owner.save(&[ops::set("student", student, json!({"notes": "STAFF-NOTE"}))]);
        owner.add(
            "plan",
            ops::with(samples::plan(student, &owner), "notes", "STAFF-NOTE"),
        );
        admin.unenroll(class, student);
        self.name("kept_student", student);
        self.name("kept_class", class);
        self.name(
            "kept_contact",
            admin.add_contact(student, json!({"name": "Di"})),
        );
        let term =
            json!({"id": "next", "name": "Next", "start": "2190-08-24", "end": "2191-06-04"});
        self.name("next_year", json!({"terms": [term], "daysOff": []}));
    }

    fn administer(&mut self, book: &Gradebook) {
        self.name("barred", self.app.parent("barred").user_id);
        let bar = "/api/admin/students/{student}/bars/{barred}";
        self.call("admin", "POST", bar, Value::Null);

        self.app
            .add_co_teacher(book.class, &self.callers["deactivated"]);
        let status = "/api/admin/users/{deactivated}/status";
        self.call("admin", "POST", status, json!({"active": false}));

        let invitations = "/api/admin/staff-invitations";
        let invitee = json!({"email": "invited@school.test", "role": "teacher"});
        self.call("admin", "POST", invitations, invitee);
        let open = self.call("admin", "GET", invitations, Value::Null);
        self.name("staff_invitation", open[0]["id"].as_str().unwrap());

        self.call("admin", "POST", "/api/admin/backups", Value::Null);
        let backups = self.call("admin", "GET", "/api/admin/backups", Value::Null);
        self.name("backup", backups["files"][0]["name"].as_str().unwrap());

        let mut settings = self.call("admin", "GET", "/api/admin/settings", Value::Null);
        settings["school"]["schoolName"] = "Hill School".into();
        self.name("settings", settings);
    }

    fn subscribe_and_ask(&mut self) {
        for caller in ["owner", "teacher", "admin"] {
            self.call(
                caller,
                "POST",
                "/api/subscription",
                json!({"tier": "basic"}),
            );
        }
        let request =
            json!({"from": "owner@school.test", "subject": "Help", "message": "TO-SUPPORT"});
        let email = self.call("owner", "POST", "/api/support-emails", request);
        self.name("support_email", email["id"].as_str().unwrap());
    }

    fn fail_a_mail(&mut self) {
        let id = Uuid::new_v4();
        self.app.database.execute(&format!(
            "INSERT INTO mail_queue (id, recipient, subject, body, next_attempt_at, last_error)
             VALUES ('{id}', 'gone@school.test', 'Hello', 'Hello', NULL, 'No such user')"
        ));
        self.name("failed_mail", id);
    }
}

fn register_callers(app: &App) -> HashMap<&'static str, Client> {
    // So that the administrator is not the last one, who may not leave.
    app.administrator();
    let owner = app.teacher("owner");
    let signed_out = owner.signed_in(&app.visitor().login("owner@school.test", PASSWORD));
    assert_eq!(signed_out.send("POST", "/api/auth/logout", "").status, 204);
    let admin = app.administrator();
    HashMap::from([
        ("office", app.office(&admin)),
        ("nobody", app.visitor()),
        (
            "forger",
            app.visitor().with("authorization", "Bearer a.b.c"),
        ),
        ("signed_out", signed_out),
        ("owner", owner),
        (
            "teacher",
            app.visitor().registered("teacher", "administrator"),
        ),
        ("linked", app.parent("linked")),
        ("unlinked", app.parent("unlinked")),
        ("revoked", app.parent("revoked")),
        ("deactivated", app.administrator()),
        ("admin", admin),
    ])
}
