//! A small school, with a plain model of what its server should hold.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use uuid::Uuid;

use super::attendance::Attendance;
use super::standards;
use crate::support::samples::{BUILT_IN_SKILL, Sample, rubric};
use crate::support::{App, Client, Kinds, PASSWORD, Replica, ops};

pub struct Teacher {
    pub name: &'static str,
    pub client: Client,
    /// What her open tab holds.
    pub tab: Replica,
    pub is_active: bool,
}

pub struct Student {
    pub id: Uuid,
    pub name: String,
    pub is_barred: bool,
    pub attendance: Option<Attendance>,
    /// Each with its class.
    pub levels: Vec<(Uuid, u32)>,
    /// The classes whose first assignment she retook.
    pub retook: Vec<Uuid>,
    /// Each version of her report card as it was issued, with its id, the latest last.
    pub cards: Vec<(Value, Value)>,
}

/// Its two assignments are worth 100 points. The first is in Fall, which can be locked.
pub struct Class {
    pub id: Uuid,
    pub work: [Uuid; 2],
    /// Places among the teachers.
    pub teachers: BTreeSet<usize>,
    pub present: BTreeSet<Uuid>,
    pub ever: BTreeSet<Uuid>,
    pub is_locked: bool,
    pub is_archived: bool,
}

pub struct Record {
    pub kind: &'static str,
    pub id: Uuid,
    pub fields: Value,
    /// The space in which the server first kept it.
    pub space: Uuid,
}

/// The student, class and teacher whom an event is about: places in the world's lists.
#[derive(Clone, Copy)]
pub struct Cast {
    pub student: usize,
    pub class: usize,
    pub teacher: usize,
    pub number: usize,
}

pub struct World {
    pub app: App,
    pub kinds: Kinds,
    pub admin: Client,
    /// A confirmed guardian of every student.
    pub parent: Client,
    pub teachers: Vec<Teacher>,
    pub students: Vec<Student>,
    pub classes: Vec<Class>,
    /// By student and assignment.
    pub scores: BTreeMap<(Uuid, Uuid), u32>,
    /// All were typed by the first teacher.
    pub records: Vec<Record>,
    pub erased: Vec<Uuid>,
    pub days_off: BTreeSet<String>,
    /// Next year's classes.
    pub copies: Vec<Uuid>,
}

pub fn next_year() -> Value {
    let term = json!({"id": "next", "name": "Next", "start": "2120-08-26", "end": "2121-06-06"});
    json!({"terms": [term], "daysOff": [], "provisional": true})
}

pub fn school_id(student: Uuid) -> String {
    format!("S{}", student.as_fields().0)
}

pub fn sign_in(app: &App, name: &str) -> Client {
    let answer = app
        .visitor()
        .login(&format!("{name}@school.test"), PASSWORD);
    app.visitor().signed_in(&answer)
}

impl World {
    pub fn open(app: App) -> Self {
        let teacher = |name| Teacher {
            name,
            client: app.teacher(name),
            tab: Replica::default(),
            is_active: true,
        };
        let mut world = Self {
            kinds: Kinds::published(&app.visitor()),
            admin: app.administrator_named("head"),
            parent: app.parent("pat"),
            teachers: ["ada", "bo", "cy"].map(teacher).into(),
            students: Vec::new(),
            classes: Vec::new(),
            scores: BTreeMap::new(),
            records: Vec::new(),
            erased: Vec::new(),
            days_off: BTreeSet::new(),
            copies: Vec::new(),
            app,
        };
        world.publish_calendar();
        world.add_class("Period 1");
        world.add_class("Period 2");
        for (name, class) in [("Ana Ruiz", 0), ("Ana Ruiz", 1), ("Ben Cole", 0)] {
            let student = world.add_student(name, class);
            world.keep_records_of(student, class);
            world.students.last_mut().unwrap().attendance = Some(Attendance::in_class(class));
        }
        world.take_all_attendance();
        world
    }

    pub fn cast(&self, number: usize) -> Cast {
        Cast {
            student: number / 6 % self.students.len(),
            class: number % self.classes.len(),
            teacher: number % self.teachers.len(),
            number,
        }
    }

    pub fn publish_calendar(&self) {
        let terms = json!([
            {"id": "fall", "name": "Fall", "start": "2020-08-24", "end": "2020-12-18"},
            {"id": "spring", "name": "Spring", "start": "2021-01-04", "end": "2120-06-04"},
        ]);
        let day_off = |day| json!({"name": "Off", "start": day, "end": day});
        let days_off = Vec::from_iter(self.days_off.iter().map(day_off));
        let calendar = json!({"terms": terms, "daysOff": days_off});
        let answer = self
            .admin
            .send("PUT", "/api/admin/calendar", &calendar.to_string());
        assert_eq!(answer.json["locked"], json!([]), "{}", answer.text);
    }

    fn add_class(&mut self, name: &str) {
        let ada = &self.teachers[0].client;
        let id = ada.add("class", json!({"name": name, "rules": standards::rules()}));
        let work = ["2020-09-11", "2021-02-01"].map(|due| {
            let fields = json!({"classId": id, "title": due, "type": "quiz", "totalPoints": 100, "dueDate": due});
            ada.add("assignment", ops::with(fields, "standards", standards::tags()))
        });
        self.classes.push(Class {
            id,
            work,
            teachers: [0].into(),
            present: BTreeSet::new(),
            ever: BTreeSet::new(),
            is_locked: false,
            is_archived: false,
        });
    }

    pub fn add_student(&mut self, name: &str, class: usize) -> Uuid {
        let id = Uuid::new_v4();
        self.name_student(id, name);
        self.app.link_guardian(id, &self.parent, None);
        self.students.push(Student {
            id,
            name: name.into(),
            is_barred: false,
            attendance: None,
            levels: Vec::new(),
            retook: Vec::new(),
            cards: Vec::new(),
        });
        self.enroll(id, class);
        id
    }

    pub fn name_student(&self, id: Uuid, name: &str) {
        self.admin.done(
            "PUT",
            &format!("/api/admin/students/{id}"),
            json!({"name": name, "sisId": school_id(id), "details": {"gradeLevel": "5"}}),
        );
    }

    pub fn enroll(&mut self, student: Uuid, class: usize) {
        let class = &mut self.classes[class];
        if class.is_archived {
            let path = format!("/api/admin/classes/{}/students/{student}", class.id);
            return self
                .admin
                .send("PUT", &path, "")
                .assert_error(409, "conflict");
        }
        self.admin.enroll(class.id, student);
        class.present.insert(student);
        class.ever.insert(student);
    }

    fn keep_records_of(&mut self, student: Uuid, class: usize) {
        let Class { id, work, .. } = self.classes[class];
        let ada = &self.teachers[0].client;
        let from_the_start = json!({"startedOn": null});
        ada.save(&[
            ops::set("enrollment", ops::derived_id(id, student), from_the_start),
            ops::grade(work[0], student, 80),
        ]);
        self.scores.insert((student, work[0]), 80);
        let progress = json!({
            "studentId": student, "skillId": BUILT_IN_SKILL, "level": "Advanced", "date": "2020-09-11",
        });
        let own = [("rubric", rubric(json!([]))), ("progressRecord", progress)];
        let own = own.map(|(kind, fields)| Sample {
            id: ada.add(kind, fields.clone()),
            kind,
            fields,
        });
        let given = [
            ("class", id),
            ("student", student),
            ("enrollment", ops::derived_id(id, student)),
            ("assignment", work[0]),
            ("grade", ops::derived_id(work[0], student)),
            ("rubric", own[0].id),
            ("progressRecord", own[1].id),
        ];
        let mut made = self.kinds.make_the_rest(ada, &given);
        made.extend(own);
        let contact = json!({"name": "Pat", "custodyNote": "Typed"});
        made.push(Sample {
            kind: "contact",
            id: self.admin.add_contact(student, contact.clone()),
            fields: ops::with(contact, "studentId", json!(student)),
        });
        let stored = Replica::of(ada);
        for Sample { kind, id, fields } in made {
            let space = stored[id]["spaceId"].as_str().unwrap().parse().unwrap();
            self.records.push(Record {
                kind,
                id,
                fields,
                space,
            });
        }
    }

    /// Whether the teacher has the student in an open class.
    pub fn teaches(&self, teacher: usize, student: Uuid) -> bool {
        let mut open = self.classes.iter().filter(|it| !it.is_archived);
        open.any(|it| it.teachers.contains(&teacher) && it.present.contains(&student))
    }

    /// The mean of the student's scores in the class, rounded half up.
    pub fn grade(&self, student: Uuid, class: &Class) -> Option<f64> {
        let scores = class
            .work
            .iter()
            .filter_map(|it| self.scores.get(&(student, *it)));
        let scores = Vec::from_iter(scores.map(|it| f64::from(*it)));
        (!scores.is_empty()).then(|| (scores.iter().sum::<f64>() / scores.len() as f64).round())
    }
}
