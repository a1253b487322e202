//! An invented teacher's classes, students, assignments and grades.

use rand::Rng;
use serde_json::{Value, json};
use uuid::Uuid;

use super::script::{Script, days_from_today};
use crate::base::ids::StudentId;

const CLASSES: u8 = 5;
const CLASS_SIZE: u8 = 30;

const SUBJECTS: [&str; 5] = ["Math", "English", "Science", "History", "Spanish"];
const GIVEN_NAMES: [&str; 16] = [
    "Amara", "Bastian", "Celia", "Dev", "Elif", "Farid", "Greta", "Hana", "Iker", "Jun", "Kofi",
    "Lucía", "Mateo", "Noor", "Orla", "Zoë",
];
const FAMILY_STEMS: [&str; 10] = [
    "Alder", "Bram", "Corn", "Dun", "Fern", "Hollow", "Mar", "Pell", "Quill", "Tarn",
];
const FAMILY_ENDINGS: [&str; 6] = ["brook", "cote", "leigh", "mere", "vane", "wick"];
/// Each as its type, the start of its title, and its points.
const WORK: [(&str, &str, u8); 5] = [
    ("homework", "Homework", 10),
    ("quiz", "Quiz", 20),
    ("participation", "Discussion", 5),
    ("project", "Project", 50),
    ("test", "Test", 100),
];

pub struct Classroom {
    pub id: Uuid,
    pub subject: &'static str,
    pub pupils: Vec<Pupil>,
    /// Oldest first.
    pub work: Vec<Work>,
}

pub struct Work {
    pub id: Uuid,
    pub kind: &'static str,
    pub points: u8,
    pub days_ago: i64,
}

pub struct Pupil {
    pub id: StudentId,
    pub family_name: String,
    /// The share of the points that they tend to earn.
    pub ability: f64,
}

pub fn add_classes(script: &mut Script, assignments: u8) -> Vec<Classroom> {
    let mut classes = Vec::new();
    let subject = script.pick(SUBJECTS);
    for period in 1..=CLASSES {
        let name = format!("{subject}, period {period}");
        let class = script.add("class", json!({ "name": name, "timetable": daily(period) }));
        let pupils: Vec<Pupil> = (1..=CLASS_SIZE)
            .map(|seat| {
                let sis_id = format!("{:04}{period}{seat:02}", script.teacher_number);
                add_pupil(script, class, &sis_id)
            })
            .collect();
        let mut work = Vec::new();
        for index in 0..assignments {
            let days_ago = 2 * i64::from(assignments - index);
            work.push(add_graded_work(
                script,
                class,
                &pupils,
                index.into(),
                days_ago,
            ));
        }
        classes.push(Classroom {
            id: class,
            subject,
            pupils,
            work,
        });
    }
    classes
}

/// The start and the end of a period, counted from 1.
pub fn times_of(period: u8) -> (String, String) {
    let hour = 7 + period;
    (format!("{hour:02}:00"), format!("{hour:02}:50"))
}

fn daily(period: u8) -> Value {
    let (start, end) = times_of(period);
    let meetings = (0..5).map(|day| json!({ "day": day, "start": start, "end": end }));
    json!({ "rotation": null, "meetings": Vec::from_iter(meetings) })
}

fn add_pupil(script: &mut Script, class: Uuid, sis_id: &str) -> Pupil {
    let given = script.pick(GIVEN_NAMES);
    let family = [script.pick(FAMILY_STEMS), script.pick(FAMILY_ENDINGS)].concat();
    let student = json!({
        "name": format!("{given} {family}"),
        "givenName": given,
        "familyName": family,
        "sisId": sis_id,
    });
    let id = StudentId(script.add("student", student));
    let enrollment = json!({ "classId": class, "studentId": id });
    script.add_with_id("enrollment", id.under(class), enrollment);
    Pupil {
        id,
        family_name: family,
        ability: script.rng.random_range(0.58..0.97),
    }
}

fn add_graded_work(
    script: &mut Script,
    class: Uuid,
    pupils: &[Pupil],
    index: usize,
    days_ago: i64,
) -> Work {
    let (kind, title, points) = WORK[index % WORK.len()];
    let due_date = days_from_today(-days_ago);
    let assignment = json!({
        "classId": class,
        "title": format!("{title} {}", index / WORK.len() + 1),
        "type": kind,
        "totalPoints": points,
        "dueDate": due_date,
        "originId": script.origin_of(&format!("assignment {index}")),
    });
    let assignment = script.add("assignment", assignment);

    for pupil in pupils {
        let mut grade = json!({ "assignmentId": assignment, "studentId": pupil.id });
        match script.rng.random_range(0..100) {
            0 => grade["mark"] = "excused".into(),
            1 | 2 => grade["mark"] = "missing".into(),
            _ => {
                let share = pupil.ability + script.rng.random_range(-0.15..0.15);
                grade["score"] = (share.min(1.0) * f64::from(points)).round().into();
                grade["submittedDate"] = json!(due_date);
            }
        }
        script.add_with_id("grade", pupil.id.under(assignment), grade);
    }
    Work {
        id: assignment,
        kind,
        points,
        days_ago,
    }
}
