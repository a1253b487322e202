//! The audit log: events and grade changes, filtered, paged and exported.

use serde_json::json;

use crate::support::{App, Gradebook, ops, samples};

#[test]
fn it_says_who_changed_a_grade_and_from_what() {
    let app = App::start();
    let (admin, ada, bo) = (app.administrator(), app.teacher("ada"), app.teacher("bo"));
    let book = Gradebook::create(&ada);
    ada.save(&[book.set_grade(json!({"score": 92.5}))]);
    ada.save(&[book.set_grade(json!({"feedback": "Well done"}))]);
    ada.save(&[book.set_grade(json!({"score": null, "mark": "excused"}))]);
    admin.post(
        &format!("/api/admin/users/{}/role", bo.user_id),
        json!({"role": "parent"}),
    );

    let log = admin.get("/api/admin/audit");
    assert_eq!(log.json["total"], 3, "{}", log.text);
    assert!(!log.text.contains("Well done"));
    let items = &log.json["items"];
    let detail = |place: usize| items[place]["detail"].as_str().unwrap();
    assert_eq!(detail(0), "From teacher to parent");
    assert!(detail(1).ends_with("score from 92.5 to blank, mark from none to excused"));
    assert!(detail(2).ends_with("(Algebra): score from 80 to 92.5"));
    assert_eq!(items[2]["actorName"], "ada");
    assert_eq!(items[2]["studentName"], "Zoë Núñez");

    for (query, total) in [
        ("kind=gradeChanged", 2),
        ("kind=roleChanged", 1),
        ("search=bo", 1),
        ("search=zo", 2),
        ("search=zo&kind=roleChanged", 0),
    ] {
        let found = admin.get(&format!("/api/admin/audit?{query}"));
        assert_eq!(found.json["total"], total, "{query}");
    }
    admin
        .get("/api/admin/audit?kind=other")
        .assert_names("kind");
}

#[test]
fn an_export_holds_every_page_and_is_itself_audited() {
    let app = App::start();
    let admin = app.administrator();
    app.database.execute(
        "INSERT INTO audit_events (action, detail)
         SELECT 'studentErased', '' FROM generate_series(1, 60)",
    );
    let second = admin.get("/api/admin/audit?page=1").json;
    assert_eq!(second["items"].as_array().unwrap().len(), 10);
    let export = admin.post("/api/admin/audit/export", json!({})).json;
    assert_eq!(export["items"].as_array().unwrap().len(), 60);
    let newest = &admin.get("/api/admin/audit").json["items"][0];
    assert_eq!(newest["action"], "recordExported");
}

#[test]
fn whatever_can_move_a_grade_has_an_entry() {
    let app = App::start();
    let (admin, ada) = (app.administrator(), app.teacher("ada"));
    let book = Gradebook::create(&ada);
    let class = |fields| ops::set("class", book.class, fields);
    let work = |fields| ops::set("assignment", book.assignment, fields);
    let finals = |percent| {
        let finals = json!([{"term": "q1", "percent": percent, "comment": null}]);
        ops::set("enrollment", book.enrollment, json!({"finals": finals}))
    };
    let term = json!({"id": "q1", "name": "Fall", "start": "2026-08-24", "end": "2026-10-30"});
    let extended = ops::with(samples::plan(book.student, &ada), "extraDays", 2);
    let ungraded = uuid::Uuid::new_v4();
    ada.save(&[
        class(json!({"calendar": {"terms": [term], "daysOff": []}})),
        finals(55),
        finals(95),
        work(json!({"totalPoints": 80, "title": "Halves"})),
        book.set_grade(json!({"late": true, "submittedDate": "2026-09-15"})),
        ops::delete("assignment", book.assignment),
        class(json!({"rules": {"method": "points", "missingPercent": 50}})),
        class(json!({"lockedTerms": ["q1"]})),
        class(json!({"lockedTerms": []})),
        ops::set("plan", uuid::Uuid::new_v4(), extended),
        ops::delete("enrollment", book.enrollment),
        ops::assignment(ungraded, book.class),
        ops::delete("assignment", ungraded),
    ]);
    assert_eq!(
        admin.audit_lines(""),
        [
            "ada | - | Algebra: terms changed",
            "ada | Zoë Núñez | Algebra: final grade for Fall from the calculated grade to 55",
            "ada | Zoë Núñez | Algebra: final grade for Fall from 55 to 95",
            "ada | - | Halves (Algebra): total from 100 to 80 (1 grade)",
            "ada | Zoë Núñez | Halves (Algebra): day handed in late from none to 2026-09-15",
            "ada | - | Halves (Algebra): deleted (1 grade)",
            "ada | - | Algebra: method from average to total points, credit for missing work from 0% to 50%",
            "ada | - | Algebra: Fall locked",
            "ada | - | Algebra: Fall unlocked",
            "ada | Zoë Núñez | 504 plan: written",
            "ada | Zoë Núñez | Algebra: unenrolled",
        ]
    );
}

#[test]
fn an_administrators_changes_to_a_student_have_entries() {
    let app = App::start();
    let admin = app.administrator();
    let class = app.teacher("ada").add("class", json!({"name": "Art"}));
    let student = uuid::Uuid::new_v4();
    let path = format!("/api/admin/students/{student}");
    admin.done("PUT", &path, json!({"name": "Ben Roe"}));
    admin.enroll(class, student);
    admin.done("PUT", &path, json!({"name": "Ben Ray", "sisId": "007"}));
    admin.unenroll(class, student);

    let lines = admin.audit_lines("search=ben");
    let details = Vec::from_iter(lines.iter().map(|it| it.rsplit(" | ").next().unwrap()));
    let renamed = "name from Ben Roe to Ben Ray, school ID from none to 007";
    assert_eq!(
        details,
        ["added", "Art: enrolled", renamed, "Art: unenrolled"]
    );
}

#[test]
fn entries_outlive_the_trash_and_the_account_but_not_an_erasure() {
    let app = App::start();
    let (admin, ada, schools) = app.schools_class();
    let own = Gradebook::create(&ada);
    for book in [&schools, &own] {
        ada.save(&[book.set_grade(json!({"score": 95}))]);
    }
    ada.save(&[
        ops::delete("class", own.class),
        ops::delete("student", own.student),
    ]);
    ada.empty_trash();
    assert_eq!(app.database.count("classes"), 1);
    let changed = || admin.audit_lines("kind=gradeChanged");
    let line = |actor| format!("{actor} | Zoë Núñez | Fractions (Algebra): score from 80 to 95");
    assert_eq!(changed(), [line("ada"), line("ada")]);

    ada.delete_account();
    assert_eq!(changed(), [line("ada (account deleted)")]);
    admin.erase(schools.student, "Zoë Núñez");
    assert!(changed().is_empty());
    assert!(!admin.get("/api/admin/audit").text.contains("Zoë"));
}
