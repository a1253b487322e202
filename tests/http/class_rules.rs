//! A class's rules, calendar, locked terms and archive, as the server applies them.

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{App, Client, Gradebook, Replica, ops};

const CALENDAR: &str = "/api/admin/calendar";

fn two_terms(spring_starts: &str) -> Value {
    json!({
        "terms": [
            {"id": "fall", "name": "Fall", "start": "2026-08-24", "end": "2026-12-18"},
            {"id": "spring", "name": "Spring", "start": spring_starts, "end": "2027-06-04"},
        ],
        "daysOff": [{"name": "Labor Day", "start": "2026-09-07", "end": "2026-09-07"}],
    })
}

fn set_class(book: &Gradebook, fields: Value) -> Value {
    ops::set("class", book.class, fields)
}

/// A class with two terms, whose one assignment is due on a Friday of the first.
fn dated_book(teacher: &Client) -> Gradebook {
    let book = Gradebook::create(teacher);
    teacher.save(&[
        set_class(&book, json!({"calendar": two_terms("2027-01-04")})),
        ops::set(
            "assignment",
            book.assignment,
            json!({"dueDate": "2026-09-04", "totalPoints": 100}),
        ),
    ]);
    book
}

fn family_grade(teacher: &Client, book: &Gradebook) -> Value {
    let preview = teacher.get(&format!("/api/students/{}/family-preview", book.student));
    preview.json["classes"][0]["grade"].clone()
}

#[test]
fn the_rules_decide_what_families_and_reports_are_told() {
    let app = App::start();
    let (ada, root) = (app.teacher("ada"), app.administrator());
    let book = dated_book(&ada);
    let concerns = || root.get("/api/admin/reports/attention").json;
    assert_eq!(concerns(), json!([]));

    let rules = json!({
        "late": {"percentPerDay": 2.25}, "decimals": 1,
        "letters": [{"letter": "Pass", "from": 76}, {"letter": "Not yet", "from": 0}],
    });
    ada.save(&[
        set_class(&book, json!({"rules": rules})),
        book.set_grade(json!({"submittedDate": "2026-09-09"})),
    ]);
    assert_eq!(family_grade(&ada, &book)["letter"], "Pass");

    // The weekend and Labor Day cost nothing.
    ada.save(&[book.set_grade(json!({"late": true}))]);
    assert_eq!(
        family_grade(&ada, &book),
        json!({"percent": 75.5, "letter": "Not yet"})
    );
    assert_eq!(concerns()[0]["percent"], 75.5);
    assert_eq!(concerns()[0]["letter"], "Not yet");

    ada.save(&[book.set_grade(json!({"dueDate": "2026-09-08"}))]);
    assert_eq!(family_grade(&ada, &book)["percent"], 77.8);

    let finals = json!({"finals": [{"term": null, "percent": 12.5, "comment": "For the card"}]});
    ada.save(&[ops::set("enrollment", book.enrollment, finals)]);
    assert_eq!(family_grade(&ada, &book)["percent"], 12.5);
    assert_eq!(concerns()[0]["percent"], 12.5);
}

#[test]
fn rules_and_calendars_that_make_no_sense_are_refused() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = Gradebook::create(&ada);
    for fields in [
        json!({"rules": {"decimals": 3}}),
        json!({"rules": {"floorPercent": 101}}),
        json!({"rules": {"categories": []}}),
        json!({"rules": {"letters": [{"letter": "A", "from": 50}, {"letter": "B", "from": 60}]}}),
        json!({"calendar": two_terms("2026-12-18")}),
        json!({"calendar": ops::with(two_terms("2027-01-04"), "ofSchool", true)}),
    ] {
        assert_eq!(
            ada.refused(&set_class(&book, fields))["code"],
            "invalid_input"
        );
    }
}

#[test]
fn nothing_changes_the_grades_of_a_locked_term() {
    let app = App::start();
    let ada = app.teacher("ada");
    let book = dated_book(&ada);
    let later = Uuid::new_v4();
    let due = |id, day: &str| ops::set("assignment", id, json!({"dueDate": day}));
    ada.save(&[
        ops::assignment(later, book.class),
        due(later, "2027-02-01"),
        set_class(&book, json!({"lockedTerms": ["fall"]})),
    ]);

    let finals = |term| {
        let fields = json!({"finals": [{"term": term, "percent": 99}]});
        ops::set("enrollment", book.enrollment, fields)
    };
    for op in [
        book.set_grade(json!({"score": 99})),
        ops::delete("assignment", book.assignment),
        due(book.assignment, "2027-02-01"),
        due(later, "2026-10-01"),
        finals("fall"),
        set_class(&book, json!({"rules": {"floorPercent": 90}})),
        set_class(&book, json!({"calendar": two_terms("2027-03-01")})),
    ] {
        let reason = ada.refused(&op)["error"].to_string();
        assert!(reason.contains("locked"), "{op}: {reason}");
    }
    ada.save(&[ops::grade(later, book.student, 70), finals("spring")]);
    ada.save(&[
        set_class(&book, json!({"lockedTerms": []})),
        book.set_grade(json!({"score": 99})),
    ]);
}

#[test]
fn a_merge_offer_names_the_locked_terms_that_it_can_change() {
    let app = App::start();
    let (ada, admin) = (app.teacher("ada"), app.administrator());
    let book = dated_book(&ada);
    let twin = ada.add("student", json!({"name": "Zo Nunes"}));
    let picked = format!(
        "/api/admin/merges/picked?first={twin}&second={}",
        book.student
    );
    ada.save(&[set_class(&book, json!({"lockedTerms": ["fall"]}))]);
    assert_eq!(admin.get(&picked).json["locks"], json!([]));
    ada.save(&[ops::enrol(book.class, twin)]);
    let lock = &admin.get(&picked).json["locks"][0];
    assert_eq!(lock["className"], "Algebra");
    assert_eq!(lock["termNames"], json!(["Fall"]));
}

#[test]
fn days_off_change_under_a_lock_unless_a_late_penalty_would() {
    let app = App::start();
    let (ada, root) = (app.teacher("ada"), app.administrator());
    let (late, unpenalised) = (dated_book(&ada), dated_book(&ada));
    let rules = json!({"late": {"percentPerDay": 10}});
    ada.save(&[set_class(&late, json!({"name": "Late", "rules": rules}))]);
    for book in [&late, &unpenalised] {
        ada.save(&[
            book.set_grade(json!({"score": 90, "late": true, "submittedDate": "2026-09-09"})),
            set_class(book, json!({"lockedTerms": ["fall"]})),
        ]);
    }
    let with_days_off = |days: &[&str]| {
        let off = |day| json!({"name": "Off", "start": day, "end": day});
        let mut calendar = two_terms("2027-01-04");
        calendar["daysOff"] = days.iter().map(off).collect();
        calendar
    };
    let set_days_off = |book, days| set_class(book, json!({"calendar": with_days_off(days)}));
    let locked_grade = family_grade(&ada, &late);

    for days in [&[][..], &["2026-09-07", "2026-09-08"]] {
        let reason = ada.refused(&set_days_off(&late, days))["error"].to_string();
        assert!(reason.contains("locked"), "{days:?}: {reason}");
        ada.save(&[set_days_off(&unpenalised, days)]);
    }
    ada.save(&[set_days_off(&late, &["2026-09-07", "2026-10-12"])]);
    let saved = root.send("PUT", CALENDAR, &with_days_off(&[]).to_string());
    assert_eq!(saved.json, json!({"locked": ["Late"]}));
    assert_eq!(family_grade(&ada, &late), locked_grade);

    ada.save(&[
        set_class(&late, json!({"lockedTerms": []})),
        set_days_off(&late, &[]),
    ]);
    assert_ne!(family_grade(&ada, &late), locked_grade);
}

#[test]
fn the_schools_calendar_reaches_every_class_that_it_would_not_harm() {
    let app = App::start();
    let (ada, root) = (app.teacher("ada"), app.administrator());
    let (open, locked) = (dated_book(&ada), dated_book(&ada));
    ada.save(&[set_class(
        &locked,
        json!({"name": "Closed", "lockedTerms": ["fall"]}),
    )]);
    let mut copy = Replica::of(&ada);

    let saved = root.send("PUT", CALENDAR, &two_terms("2027-01-11").to_string());
    assert_eq!(saved.json, json!({"locked": ["Closed"]}));
    let new = ada.add("class", json!({"name": "New"}));
    copy.catch_up(&ada);
    for class in [open.class, new] {
        assert_eq!(copy[class]["calendar"], root.get(CALENDAR).json);
    }
    assert_eq!(
        copy[locked.class]["calendar"]["terms"][1]["start"],
        "2027-01-04"
    );
    ada.refused(&set_class(&open, json!({"calendar": null})));

    root.send("PUT", CALENDAR, r#"{"terms": [], "daysOff": []}"#);
    ada.save(&[set_class(
        &open,
        json!({"calendar": two_terms("2027-01-18")}),
    )]);
}

#[test]
fn only_an_administrator_archives_a_schools_class_that_is_under_way() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let due = |day| ops::set("assignment", book.assignment, json!({"dueDate": day}));
    let archive = set_class(&book, json!({"archived": true}));
    ada.save(&[due("2120-01-01")]);
    assert!(
        ada.refused(&archive)["error"]
            .to_string()
            .contains("under way")
    );

    let path = format!("/api/admin/classes/{}", book.class);
    let year = || admin.get("/api/admin/classes").json["items"][0]["archivedYear"].take();
    let past = json!({"terms": [{"id": "y", "name": "Year", "start": "2020-01-06", "end": "2020-06-01"}], "daysOff": []});
    ada.save(&[set_class(&book, json!({"calendar": past}))]);
    admin.done("PUT", &format!("{path}/archive"), json!({"archived": true}));
    assert_eq!(year(), "2019–20");
    let enroll = format!("{path}/students/{}", book.student);
    admin.send("PUT", &enroll, "").assert_error(409, "conflict");

    admin.done(
        "PUT",
        &format!("{path}/archive"),
        json!({"archived": false}),
    );
    assert_eq!(year(), Value::Null);
    ada.save(&[set_class(&book, json!({"archived": true}))]);
}

#[test]
fn an_archived_class_is_read_only_and_out_of_the_pull() {
    let app = App::start();
    let (ada, pat) = (app.teacher("ada"), app.parent("pat"));
    let book = Gradebook::create(&ada);
    app.link_guardian(book.student, &pat, Some(&ada));
    let mut copy = Replica::of(&ada);
    let root = app.administrator();
    let report = |query: &str| root.get(&format!("/api/admin/reports/grades{query}")).json;
    let before = report("");

    ada.save(&[set_class(&book, json!({"archived": true}))]);
    assert_eq!(report(&format!("?class={}", book.class)), before);
    assert_eq!(report("")["classes"], json!([]));
    copy.catch_up(&ada);
    assert!(copy.has(book.class) && copy.has(book.enrollment));
    assert!(!copy.has(book.assignment) && !copy.has(book.grade));
    assert_eq!(
        pat.get("/api/family/children").json[0]["classes"],
        json!([])
    );
    for op in [
        book.set_grade(json!({"score": 1})),
        set_class(&book, json!({"name": "Other"})),
        ops::assignment(Uuid::new_v4(), book.class),
    ] {
        assert!(ada.refused(&op)["error"].to_string().contains("archived"));
    }
    let whole = ada.get(&format!("/api/sync/classes/{}", book.class)).json;
    let columns = &whole["records"]["grade"][0]["assignments"][book.assignment.to_string()];
    assert_eq!(columns["score"], json!([80.0]));

    ada.save(&[set_class(&book, json!({"archived": false}))]);
    copy.catch_up(&ada);
    assert_eq!(copy[book.grade]["score"], 80.0);
}

#[test]
fn without_a_school_calendar_a_new_class_gets_its_own_teachers() {
    let app = App::start();
    let (ada, bo) = (app.teacher("ada"), app.teacher("bo"));
    dated_book(&ada);
    let [hers, his] = [&ada, &bo].map(|teacher| {
        let class = teacher.add("class", json!({"name": "New"}));
        Replica::of(teacher)[class]["calendar"].clone()
    });
    assert_eq!(hers, ops::with(two_terms("2027-01-04"), "ofSchool", false));
    assert_eq!(his, Value::Null);
}
