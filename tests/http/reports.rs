//! The administrator's reports.

mod marks;
mod students;
mod terms;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::samples::one_of_each;
use crate::support::{App, Client, Gradebook, at_once, ops};

const REPORTS: [&str; 6] = [
    "classes",
    "grades",
    "attention",
    "reviews",
    "skills",
    "contact",
];

fn report(administrator: &Client, name: &str) -> Value {
    let answer = administrator.get(&format!("/api/admin/reports/{name}"));
    assert_eq!(answer.status, 200, "{name}: {}", answer.text);
    answer.json
}

fn column(rows: &Value, pointer: &str) -> Value {
    let rows = rows.as_array().unwrap().iter();
    rows.map(|row| row.pointer(pointer).unwrap().clone())
        .collect()
}

fn seat(teacher: &Client, class: Uuid, name: &str) -> Uuid {
    let student = teacher.add("student", json!({"name": name}));
    teacher.save(&[ops::enrol(class, student)]);
    student
}

fn assign(teacher: &Client, class: Uuid, points: u32) -> Uuid {
    let fields = json!({
        "classId": class, "title": "Work", "type": "quiz", "totalPoints": points,
        "dueDate": "2026-09-11", "held": true,
    });
    teacher.add("assignment", fields)
}

fn marked(assignment: Uuid, student: Uuid, mark: &str) -> Value {
    let fields = json!({"assignmentId": assignment, "studentId": student, "mark": mark});
    ops::set("grade", ops::derived_id(assignment, student), fields)
}

#[test]
fn only_an_administrator_reads_a_report() {
    let app = App::start();
    let (ada, pat, head) = (app.teacher("ada"), app.parent("pat"), app.administrator());
    app.link_guardian(Gradebook::create(&ada).student, &pat, None);
    for name in REPORTS {
        let path = format!("/api/admin/reports/{name}");
        for (caller, status) in [
            (&app.visitor(), 401),
            (&ada, 404),
            (&pat, 404),
            (&head, 200),
        ] {
            assert_eq!(caller.get(&path).status, status, "{name}");
        }
    }
    head.get("/api/admin/reports/grades?class=7")
        .assert_names("class");
    head.get("/api/admin/reports/skills?teacher=%00")
        .assert_names("teacher");
}

#[test]
fn grades_are_exact_and_rounded_once() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    let class = ada.add("class", json!({"name": "Algebra"}));
    let [ann, bo, cy, di] = ["Ann", "Bo", "Cy", "Di"].map(|name| seat(&ada, class, name));
    let [quiz, exam] = [40, 200].map(|points| assign(&ada, class, points));
    ada.save(&[
        ops::grade(quiz, ann, 23),
        ops::grade(exam, bo, 119),
        marked(quiz, bo, "excused"),
        ops::grade(quiz, cy, 39.8),
        marked(exam, cy, "missing"),
        marked(exam, di, "excused"),
    ]);

    // 57.5, 59.5 and 49.75.
    let grades = report(&head, "grades");
    let expected = json!({
        "students": 4, "gradedStudents": 3, "passingStudents": 1, "passRate": 33.0,
        "average": 56.0, "letters": [0, 0, 0, 1, 2],
    });
    for pointer in ["/overall", "/classes/0/figures", "/teachers/0/figures"] {
        assert_eq!(grades.pointer(pointer), Some(&expected));
    }
    let concerns = report(&head, "attention");
    assert_eq!(column(&concerns, "/student/name"), json!(["Ann", "Cy"]));
    assert_eq!(column(&concerns, "/percent"), json!([58.0, 50.0]));
    assert_eq!(column(&concerns, "/missing"), json!([0, 1]));

    // 57.5, 59.5 and 49.25 make 55.42; rounded first they would make 55.67.
    ada.save(&[ops::grade(quiz, cy, 39.4)]);
    assert_eq!(report(&head, "grades")["overall"]["average"], 55.0);
    ada.save(&[ops::delete("assignment", exam)]);
    assert_eq!(
        report(&head, "grades")["overall"]["letters"],
        json!([1, 0, 0, 0, 1])
    );
}

#[test]
fn a_student_passes_by_passing_every_class_that_the_filters_leave() {
    let app = App::start();
    let (ada, ben, book) = app.shared_class();
    let head = app.administrator();
    let art = ada.add("class", json!({"name": "Art"}));
    let sketch = assign(&ada, art, 10);
    ada.save(&[
        ops::enrol(art, book.student),
        ops::grade(sketch, book.student, 2),
    ]);

    let grades = report(&head, "grades");
    assert_eq!(grades["overall"]["students"], 1);
    assert_eq!(
        column(&grades["classes"], "/figures/passRate"),
        json!([100.0, 0.0])
    );
    assert_eq!(
        column(&grades["teachers"], "/figures/passRate"),
        json!([0.0, 100.0])
    );
    let bens = report(&head, &format!("grades?teacher={}", ben.user_id));
    assert_eq!(column(&bens["classes"], "/id"), json!([book.class]));
    assert_eq!(column(&bens["teachers"], "/id"), json!([ben.user_id]));
    assert_eq!(
        report(&head, &format!("attention?class={}", book.class)),
        json!([])
    );
}

#[test]
fn deleted_sample_and_ended_records_never_count() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    for way in 0..5 {
        let class = ada.add("class", json!({"name": "Art", "sample": way == 0}));
        let student = ada.add("student", json!({"name": "Ann", "sample": way == 1}));
        let work = assign(&ada, class, 10);
        ada.save(&[ops::enrol(class, student), marked(work, student, "missing")]);
        let plan = one_of_each(&ada, class, student)[0].id;
        ada.save(&[ops::set("plan", plan, json!({"reviewDate": "2026-09-12"}))]);
        report(&head, "grades");
        let ended = json!({"endedOn": "2026-09-11"});
        match way {
            2 => ada.save(&[ops::delete("class", class)]),
            3 => ada.save(&[ops::delete("student", student)]),
            4 => ada.save(&[ops::set(
                "enrollment",
                ops::derived_id(class, student),
                ended,
            )]),
            _ => {}
        }
    }
    assert_eq!(report(&head, "grades")["overall"]["students"], 0);
    assert_eq!(report(&head, "reviews")["reviews"], json!([]));
    for name in ["attention", "skills", "contact"] {
        assert_eq!(report(&head, name), json!([]), "{name}");
    }
    assert_eq!(app.database.count("enrollment_results"), 3);
    ada.empty_trash();
    assert_eq!(app.database.count("enrollment_results"), 1);
}

#[test]
fn results_are_kept_until_the_class_changes_and_renewed_safely_at_once() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    let book = Gradebook::create(&ada);
    for score in 70..75 {
        at_once(4, |number| match number {
            0 => ada.save(&[book.set_grade(json!({"score": score}))]),
            _ => drop(report(&head, "grades")),
        });
        assert_eq!(
            report(&head, "grades")["overall"]["average"],
            f64::from(score)
        );
    }
    app.database
        .execute("UPDATE enrollment_results SET current_grade = '1'");
    assert_eq!(report(&head, "grades")["overall"]["average"], 1.0);
}

#[test]
fn the_summary_counts_students_once_and_names_what_setup_lacks() {
    let app = App::start();
    let (ada, head) = (app.teacher("ada"), app.administrator());
    let [first, second] = [(); 2].map(|()| Gradebook::create(&ada));
    ada.add("student", json!({"name": "Unplaced"}));
    ada.save(&[
        ops::enrol(second.class, first.student),
        first.set_grade(json!({"score": 1})),
        ops::grade(second.assignment, first.student, 1),
        second.set_grade(json!({"score": 99})),
    ]);
    app.link_guardian(first.student, &app.parent("pat"), None);
    let expected = json!({
        "students": 3, "studentsWithoutClass": 1, "studentsWithGuardian": 1,
        "studentsFailing": 1, "studentsMissingWork": 0,
        "classes": 2, "classesWithoutTeacher": 0, "teachersYetToJoin": 0,
        "hasCalendar": false, "hasBellSchedule": false, "hasPublicAddress": false,
        "canSendMail": false,
    });
    assert_eq!(report(&head, "summary"), expected);

    let listed = |list: &str| head.get(&format!("/api/admin/{list}=true")).json["total"].take();
    assert_eq!(listed("students?withoutClass"), 1);
    assert_eq!(listed("classes?withoutTeacher"), 0);
    app.remove_co_teacher(first.class, &ada);
    assert_eq!(listed("classes?withoutTeacher"), 1);
    assert_eq!(report(&head, "summary")["classesWithoutTeacher"], 1);
}
