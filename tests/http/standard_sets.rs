//! The library of standards: importing, searching, editing, and what that does to classes' copies.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::{Answer, App, Client, Gradebook, Replica, each, ops};

const MATH: &str = include_str!("../fixtures/standards/sample-math.txt");
const REVISED: &str = include_str!("../fixtures/standards/sample-math-revised.txt");
const CASE: &str = include_str!("../fixtures/standards/sample-case.json");
const OUTCOMES: &str = include_str!("../fixtures/standards/sample-canvas-outcomes.csv");
const IMPORTS: &str = "/api/standards/imports";
const PREVIEW: &str = "/api/standards/imports/preview";

fn upload(text: &str, choices: Value) -> Value {
    json!({"file": {"name": "Math.txt", "content": STANDARD.encode(text)}, "choices": choices})
}

#[track_caller]
fn served(answer: Answer) -> Value {
    assert_eq!(answer.status, 200, "{}", answer.text);
    answer.json
}

fn scale(cut_offs: &[u8]) -> Value {
    let level = |from| json!({"name": format!("From {from}"), "from": from});
    json!({"levels": Vec::from_iter(cut_offs.iter().map(level)), "mastery": 2})
}

/// A set, with someone who may edit it.
struct Set {
    editor: Client,
    id: Value,
    path: String,
}

impl Set {
    fn import(editor: &Client, text: &str, of_school: bool) -> Self {
        let imported = served(editor.post(IMPORTS, upload(text, json!({"ofSchool": of_school}))));
        let id = imported["set"]["id"].clone();
        Self {
            editor: editor.clone(),
            path: format!("/api/standards/sets/{}", id.as_str().unwrap()),
            id,
        }
    }

    fn read(&self) -> Value {
        served(self.editor.get(&self.path))
    }

    fn standard(&self, code: &str) -> Value {
        let outline = self.read();
        let mut all = outline["standards"].as_array().unwrap().iter();
        all.find(|it| it["code"] == code).unwrap().clone()
    }

    fn put(&self, rest: &str, body: Value) -> Answer {
        let path = format!("{}{rest}", self.path);
        self.editor.send("PUT", &path, &body.to_string())
    }

    fn edit(&self, code: &str, field: &str, value: impl Into<Value>) -> Answer {
        let seen = self.standard(code);
        let rest = format!("/standards/{}", seen["id"].as_str().unwrap());
        let standard = ops::with(seen.clone(), field, value);
        self.put(&rest, json!({"standard": standard, "seen": seen}))
    }

    /// Gives the class a copy of the standard, and returns the copy's id.
    fn use_in(&self, teacher: &Client, class: Uuid, code: &str) -> Uuid {
        let standard: Uuid = serde_json::from_value(self.standard(code)["id"].clone()).unwrap();
        let id = ops::derived_id(class, standard);
        let copy = json!({"classId": class, "standardId": standard, "name": "Filled in"});
        teacher.save(&[ops::set("classStandard", id, copy)]);
        id
    }

    /// Makes the gradebook's score of 80 evidence for the standard.
    fn assess(&self, teacher: &Client, book: &Gradebook, code: &str) -> Uuid {
        let copy = self.use_in(teacher, book.class, code);
        let tags = json!([{"id": self.standard(code)["id"], "code": code, "name": "Tag"}]);
        teacher.save(&[ops::set(
            "assignment",
            book.assignment,
            json!({"standards": tags}),
        )]);
        copy
    }
}

fn with_scale(cut_offs: &[u8]) -> Value {
    json!({"details": {"title": "Math", "scale": scale(cut_offs)}})
}

#[test]
fn another_import_keeps_ids_and_evidence_and_rewords_the_copies() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let set = Set::import(&admin, MATH, true);
    let reworded = set.assess(&ada, &book, "3.SF.A.2");
    let dropped = set.use_in(&ada, book.class, "3.SM.1");
    let ids = ["3.SF.A.2", "3.SM.1"].map(|code| set.standard(code)["id"].clone());
    let level = json!({
        "classId": book.class, "studentId": book.student, "skillId": ids[1],
        "level": "3", "date": "2020-09-01",
    });
    let record = ada.add("progressRecord", level);

    let mut remembered = app.database.remember();
    let unaimed = served(admin.post(PREVIEW, upload(REVISED, json!({}))));
    assert_eq!(unaimed["suggestedSet"]["id"], set.id);
    let aimed = upload(REVISED, json!({"setId": set.id}));
    let preview = served(admin.post(PREVIEW, aimed.clone()));
    let counts = json!({"added": 1, "changed": 1, "unchanged": 6, "retired": 1});
    assert_eq!(preview["counts"], counts);
    let before = &preview["outline"][3]["before"]["name"];
    assert_eq!(*before, set.standard("3.SF.A.2")["name"]);
    assert_eq!(remembered.changed_tables(), [""; 0]);

    let confirmed = ops::with(aimed, "fingerprint", preview["fingerprint"].clone());
    assert_eq!(
        served(admin.post(IMPORTS, confirmed.clone()))["counts"],
        counts
    );
    admin.post(IMPORTS, confirmed).assert_error(409, "conflict");
    assert_eq!(
        ["3.SF.A.2", "3.SM.1"].map(|it| set.standard(it)["id"].clone()),
        ids
    );
    assert_eq!(set.standard("3.SM.1")["retired"], true);
    let hers = Replica::of(&ada);
    assert!(hers[reworded]["name"].as_str().unwrap().contains("eighths"));
    assert_eq!(hers[reworded]["strand"], "Make sense of parts of a whole");
    assert!(hers.has(dropped) && hers.has(record));
    let line = "standards “Math”: imported, with 1 added, 1 changed and 1 retired";
    assert!(admin.audit_lines("").iter().any(|it| it.ends_with(line)));

    let more = upload(
        "3.SM.4 Pour a liter.",
        json!({"setId": set.id, "onlyAdd": true}),
    );
    let added = served(admin.post(IMPORTS, more));
    assert_eq!(added["set"]["standardCount"], 9);
    assert_eq!(added["set"]["classCount"], 1);

    admin.done("DELETE", &set.path, Value::Null);
    let hers = Replica::of(&ada);
    assert!(hers.has(reworded) && hers.has(record));
}

#[test]
fn a_scale_is_previewed_and_spares_locked_and_archived_classes() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let set = Set::import(&admin, MATH, true);
    served(set.put("", with_scale(&[0, 40, 60, 70, 95])));
    let terms = json!([{"id": "fall", "name": "Fall", "start": "2020-08-24", "end": "2020-12-18"}]);
    let calendar = json!({"terms": terms, "daysOff": []});
    let locked = json!({"name": "Locked", "calendar": calendar, "lockedTerms": ["fall"]});
    let (locked, old) = (
        ada.add("class", locked),
        ada.add("class", json!({"name": "Old"})),
    );
    let copies = [
        set.assess(&ada, &book, "3.SM.1"),
        set.use_in(&ada, locked, "3.SM.1"),
        set.use_in(&ada, old, "3.SM.1"),
    ];
    ada.save(&[ops::set("class", old, json!({"archived": true}))]);

    let previewing = format!("{}/preview", set.path);
    admin
        .post(&previewing, with_scale(&[0, 50]))
        .assert_names("scale");
    set.put("", with_scale(&[0, 50])).assert_names("scale");
    let easier = with_scale(&[0, 40, 60, 70, 80]);
    let change = &served(admin.post(&previewing, easier.clone()))["scaleChange"];
    let moved = &change["grades"]["examples"][0];
    assert_eq!(
        [&moved["before"], &moved["after"]],
        ["3.SM.1: 4.00 From 70", "3.SM.1: 5.00 From 80"]
    );
    assert_eq!(
        change["heldBack"],
        json!([{"name": "Locked", "obstacle": "lockedTerm"}])
    );
    assert_eq!([&change["following"], &change["archived"]], [1, 1]);

    let seen = set.read()["set"].clone();
    served(set.put("", easier));
    let stale = ops::with(with_scale(&[0, 1, 2, 3, 4]), "seen", seen);
    set.put("", stale).assert_error(409, "conflict");
    served(set.edit("3.SM.1", "name", "Tell time"));
    // Unlocking a term and then rewording a standard must not move levels without a preview.
    ada.save(&[ops::set("class", locked, json!({"lockedTerms": []}))]);
    served(set.edit("3.SM.2", "name", "Find areas"));
    ada.save(&[ops::set("class", old, json!({"archived": false}))]);
    let hers = Replica::of(&ada);
    let tops = copies.map(|it| hers[it]["scale"]["levels"][4]["from"].clone());
    assert_eq!(tops, [80.0, 95.0, 95.0]);
    let top_names = copies.map(|it| hers[it]["scale"]["levels"][4]["name"].clone());
    assert_eq!(top_names, ["From 80", "From 80", "From 95"]);
    let names = copies.map(|it| hers[it]["name"].clone());
    assert_eq!(
        names,
        ["Tell time", "Tell time", "Read a clock to the minute."]
    );
}

#[test]
fn a_lock_holds_only_the_figures_and_the_class_can_catch_up_later() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let set = Set::import(&admin, MATH, true);
    served(set.put("", with_scale(&[0, 50, 90])));
    let copy = set.assess(&ada, &book, "3.SM.1");
    let preview = |body: &Value| {
        let path = format!("{}/preview", set.path);
        served(admin.post(&path, body.clone()))["scaleChange"].clone()
    };
    let lock = |locked: Value| {
        let fall =
            json!({"id": "fall", "name": "Fall", "start": "2020-08-24", "end": "2020-12-18"});
        let fields = json!({"calendar": {"terms": [fall], "daysOff": []}, "lockedTerms": locked});
        ada.save(&[ops::set("class", book.class, fields)]);
    };
    let obstacles = || each(&set.read()["onOlderScales"], "obstacle");
    let her_scale = || Replica::of(&ada)[copy]["scale"].clone();
    lock(json!(["fall"]));

    let mut renamed = with_scale(&[0, 50, 90]);
    renamed["details"]["scale"]["levels"][1]["name"] = json!("Meets");
    let change = preview(&renamed);
    assert_eq!([&change["following"], &change["grades"]["count"]], [1, 0]);
    served(set.put("", renamed));
    assert_eq!(her_scale()["levels"][1]["name"], "Meets");
    assert_eq!(obstacles(), json!([]));

    served(set.put("", with_scale(&[0, 50, 80])));
    let catching_up = ops::with(with_scale(&[0, 50, 80]), "catchUp", true);
    served(set.put("", catching_up.clone()));
    assert_eq!(her_scale()["levels"][2]["from"], 90.0);
    assert_eq!(obstacles(), json!(["lockedTerm"]));
    assert_eq!(ada.get(&set.path).json["onOlderScales"], json!([]));

    lock(json!([]));
    assert_eq!(obstacles(), json!([null]));
    ada.save(&[ops::delete("enrollment", book.enrollment)]);
    let moved = &preview(&catching_up)["grades"]["examples"][0];
    assert_eq!(moved["after"], "3.SM.1: 3.00 From 80");
    assert!(moved["className"].as_str().unwrap().ends_with(" (left)"));
    served(set.put("", catching_up));
    assert_eq!(her_scale(), set.read()["set"]["scale"]);
    assert_eq!(obstacles(), json!([]));
}

#[test]
fn a_deleted_sets_standards_rejoin_only_where_there_is_no_doubt() {
    let app = App::start();
    let (admin, ada, book) = app.schools_class();
    let grace = app.teacher("grace");
    let graces = grace.add("class", json!({"name": "Hers"}));
    let first = Set::import(&admin, MATH, true);
    served(first.put("", with_scale(&[0, 50])));
    let copy = first.assess(&ada, &book, "3.SM.1");
    first.use_in(&grace, graces, "3.SM.1");
    first.use_in(&ada, book.class, "3.SF.A");
    let id_in = |set: &Set, code| set.standard(code)["id"].clone();
    let [shared, heading] = ["3.SM.1", "3.SF.A"].map(|code| id_in(&first, code));
    let scale = Replica::of(&ada)[copy]["scale"].clone();
    admin.done("DELETE", &first.path, Value::Null);

    // Ada's own set may not take over a standard that Grace's class has too.
    let own = Set::import(&ada, MATH, false);
    assert_ne!(id_in(&own, "3.SM.1"), shared);
    assert_eq!(id_in(&own, "3.SF.A"), heading);
    assert_eq!(own.standard("3.SF.A.1")["parentId"], heading);

    let preview = served(admin.post(PREVIEW, upload(MATH, json!({"ofSchool": true}))));
    assert!(preview["warnings"].to_string().contains("have 1 of these"));
    let again = Set::import(&admin, MATH, true);
    assert_eq!(id_in(&again, "3.SM.1"), shared);
    assert_ne!(id_in(&again, "3.SF.A"), heading);
    assert_eq!(Replica::of(&ada)[copy]["scale"], scale);
    assert_eq!(
        each(&again.read()["onOlderScales"], "obstacle"),
        json!([null, null])
    );

    // Now two standards that are in no set have this code and name.
    let twin = id_in(&own, "3.SM.1");
    own.use_in(&ada, book.class, "3.SM.1");
    ada.done("DELETE", &own.path, Value::Null);
    admin.done("DELETE", &again.path, Value::Null);
    let third = Set::import(&admin, MATH, true);
    assert!(![shared, twin].contains(&id_in(&third, "3.SM.1")));
}

#[test]
fn an_import_keeps_the_sets_scale_unless_asked() {
    let app = App::start();
    let ada = app.teacher("ada");
    let set = Set::import(&ada, OUTCOMES, false);
    let lowest = || set.read()["set"]["scale"]["levels"][0]["name"].clone();
    assert_eq!(lowest(), "Starting");
    served(set.put("", with_scale(&[0, 50])));
    served(ada.post(IMPORTS, upload(OUTCOMES, json!({"setId": set.id}))));
    assert_eq!(lowest(), "From 0");

    let taking = upload(OUTCOMES, json!({"setId": set.id, "takeScale": true}));
    assert!(served(ada.post(PREVIEW, taking.clone()))["scaleChange"].is_object());
    assert_eq!(served(ada.post(IMPORTS, taking))["counts"]["unchanged"], 5);
    assert_eq!(lowest(), "Starting");
}

#[test]
fn her_own_set_reaches_only_her_classes_and_goes_with_her_account() {
    let app = App::start();
    let (ada, grace, book) = app.shared_class();
    let set = Set::import(&grace, MATH, false);
    let copy = set.assess(&grace, &book, "3.SM.1");
    served(set.edit("3.SM.1", "name", "While she teaches it"));
    app.remove_co_teacher(book.class, &grace);
    served(set.edit("3.SM.1", "name", "After she has left"));
    assert_eq!(set.read()["set"]["classCount"], 0);

    let exported = &grace.get("/api/auth/export").json["standardSets"];
    assert_eq!(*exported, json!([set.read()]));
    grace.delete_account();
    assert_eq!(app.database.count("standards"), 0);
    assert_eq!(Replica::of(&ada)[copy]["name"], "While she teaches it");
}

#[test]
fn standards_are_edited_by_hand_and_found_by_code_or_words() {
    let app = App::start();
    let ada = app.teacher("ada");
    let set = Set::import(&ada, MATH, false);
    Set::import(&app.administrator(), CASE, true);
    let search = |query: &str| served(ada.get(&format!("/api/standards?{query}")));
    let codes = |query: &str| each(&search(query)["items"], "code");

    let adding = format!("{}/standards", set.path);
    let parent = set.standard("3.SF.A")["id"].clone();
    let new =
        json!({"code": "3.SF.A.10", "name": "Share a piñata, as in 3.SM.2", "parentId": parent});
    served(ada.post(&adding, new.clone()));
    ada.post(&adding, new).assert_names("code");
    assert_eq!(set.read()["standards"][5]["code"], "3.SF.A.10");
    set.edit("3.SF", "parentId", parent)
        .assert_names("parentId");
    set.edit("3.SF", "parentId", json!(Uuid::new_v4()))
        .assert_names("parentId");

    for query in ["q=3SFA1", "q=3.sf.a.1", "q=3.SF.A.1."] {
        assert_eq!(codes(query), json!(["3.SF.A.1", "3.SF.A.10"]));
    }
    assert_eq!(codes("q=3.sm.2"), json!(["3.SM.2", "3.SF.A.10"]));
    assert_eq!(codes("q=PINATA+3.sf"), json!(["3.SF.A.10"]));
    assert_eq!(codes("q=map%27s"), json!(["SG.4.1"]));
    assert_eq!(codes("q=%25"), json!([]));
    assert_eq!(
        codes("subject=social+studies&grade=5"),
        json!([null, "SH.5.1"])
    );
    let found = search("q=3.sf");
    assert_eq!(found["total"], 6);
    let second = &found["items"][1];
    assert_eq!(
        [&second["strand"], &second["setTitle"]],
        ["Sample fractions", "Math"]
    );
    assert_eq!(second["hasChildren"], true);

    let seen = set.standard("3.SM.1");
    let rest = format!("/standards/{}", seen["id"].as_str().unwrap());
    served(set.edit("3.SM.1", "name", "First"));
    let stale = json!({"standard": {"name": "Second"}, "seen": seen});
    set.put(&rest, stale).assert_error(409, "conflict");
    for (retired, total) in [(true, 0), (false, 1)] {
        served(set.put(&format!("{rest}/retired"), json!({"retired": retired})));
        assert_eq!(search("q=3.SM.1")["total"], total);
    }
}

#[test]
fn a_refused_file_stores_nothing_and_a_read_rubric_can_be_saved() {
    let app = App::start();
    let ada = app.teacher("ada");
    let circle = include_str!("../fixtures/standards/sample-case-circle.json");
    for text in [circle, &CASE[..400], "", "1.A One\n1.A Two"] {
        let refused = ada.post(IMPORTS, upload(text, json!({})));
        refused.assert_error(400, "bad_request");
    }
    assert_eq!(app.database.count("standard_sets"), 0);

    let rubrics = include_str!("../fixtures/standards/sample-canvas-rubrics.csv");
    let file = json!({"file": upload(rubrics, Value::Null)["file"]});
    let read = served(ada.post("/api/rubrics/read", file));
    assert_eq!(
        each(&read["rubrics"], "title"),
        json!(["Sample essay", "Sample lab report"])
    );
    ada.add("rubric", read["rubrics"][0].clone());
}
