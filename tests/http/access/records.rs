//! Tries every action on every kind of record, as each teacher who has or once had the student.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::support::attendance::{excused, office_mark_id};
use crate::support::samples::{self, Sample};
use crate::support::{App, Client, Gradebook, Kinds, Replica, ops};

/// What each caller may do with a record that its owner made: `r`ead it, see its `h`istory,
/// `c`reate one like it, `e`dit it, `d`elete it, and `u`ndelete it. `n` is reading a name alone.
///
/// `former` taught the class and wrote a plan, and was then taken off it. `past` had the student
/// in a class of her own, and wrote a plan. `assigned` has no class, and an administrator gave her
/// a plan. `selfMade` has the student in another class, and wrote a plan herself.
const RIGHTS: &str = "
    kind                 coTeacher  former  past  assigned  selfMade
    class                rhce       c       c     c         c
    student              rhce       c       nc    rhce      rhce
    contact              rh         -       -     rh        rh
    enrollment           rhcedu     -       -     -         -
    assignment           rhcedu     -       -     -         -
    grade                rhcedu     -       -     -         -
    classStandard        rhcedu     -       -     -         -
    rollCall             rhcedu     -       -     -         -
    attendanceMark       rhcedu     -       -     -         -
    officeMark           rh         -       -     -         -
    seatingChart         rhcedu     -       -     -         -
    seatPlace            rhcedu     -       -     -         -
    unit                 rhcedu     -       -     -         -
    lesson               rhcedu     -       -     -         -
    reschedule           rhcedu     -       -     -         -
    plan                 rhc        -       -     rhc       rhc
    planReport           rh         -       -     rh        rh
    observation          rhc        -       -     rhc       rhc
    accommodationUse     rhc        -       -     rhc       rhc
    acknowledgement      rhc        -       -     rhc       rhc
    disclosure           rhc        -       -     rhc       rhc
    communication        c          -       c     c         c
    progressRecord       c          -       c     c         c
    checkIn              c          -       c     c         c
    snooze               c          -       c     c         c
    skill                c          c       c     c         c
    comment              c          c       c     c         c
    rubric               c          c       c     c         c
    template             c          c       c     c         c
    substituteNote       c          c       c     c         c
    roomLayout           c          c       c     c         c
    resource             c          c       c     c         c
    developmentActivity  c          c       c     c         c
    selfCareGoal         c          c       c     c         c";

fn callers(app: &App, admin: &Client, book: &Gradebook) -> [Client; 5] {
    let all = ["coTeacher", "former", "past", "assigned", "selfMade"].map(|it| app.teacher(it));
    let [co_teacher, former, past, assigned, self_made] = &all;
    app.add_co_teacher(book.class, co_teacher);
    app.add_co_teacher(book.class, former);
    let [past_class, _] = [past, self_made].map(|teacher| {
        let class = teacher.add("class", json!({"name": "Art"}));
        admin.enroll(class, book.student);
        class
    });
    let [given, ..] = [co_teacher, former, past, self_made]
        .map(|author| author.add("plan", samples::plan(book.student, author)));
    admin.assign(given, assigned);
    app.remove_co_teacher(book.class, former);
    admin.unenroll(past_class, book.student);
    all
}

fn records(admin: &Client, owner: &Client, book: &Gradebook) -> Vec<Sample> {
    let mut all = samples::one_of_every_kind(owner, book.records());
    let set = |mut operation: Value| operation["set"].take();
    let day = "2020-09-11";
    admin.mark_day(book.student, day, excused());
    let others = [
        (
            "officeMark",
            office_mark_id(book.class, book.student, day),
            json!({"classId": book.class, "studentId": book.student, "date": day}),
        ),
        ("class", book.class, json!({"name": "Algebra"})),
        ("student", book.student, json!({"name": "Zoë Núñez"})),
        (
            "contact",
            admin.add_contact(book.student, json!({"name": "Mo"})),
            json!({"studentId": book.student, "name": "Mo"}),
        ),
        (
            "enrollment",
            book.enrollment,
            set(ops::enrol(book.class, book.student)),
        ),
        (
            "assignment",
            book.assignment,
            set(ops::assignment(book.assignment, book.class)),
        ),
        (
            "grade",
            book.grade,
            set(ops::grade(book.assignment, book.student, 80)),
        ),
    ];
    all.extend(others.map(|(kind, id, fields)| Sample { kind, id, fields }));
    all
}

/// A record like this one, in the caller's own name.
fn creation(kinds: &Kinds, record: &Sample, caller: &Client) -> Value {
    let mut fields = record.fields.clone();
    for (field, value) in [
        ("authorId", json!(caller.user_id)),
        ("caseManagerId", json!(caller.user_id)),
        ("skillId", json!(samples::BUILT_IN_SKILL)),
        ("standardId", json!(Uuid::new_v4())),
    ] {
        if let Some(named) = fields.get_mut(field) {
            *named = value;
        }
    }
    let derived = kinds.derived_id(record.kind, &fields);
    let id = derived.unwrap_or_else(Uuid::new_v4);
    ops::set(record.kind, id, fields)
}

fn rights(kinds: &Kinds, caller: &Client, pulled: &Replica, record: &Sample) -> String {
    let Sample { kind, id, .. } = *record;
    let is_applied = |operation: Value| caller.push(&[operation])[0]["status"] == "applied";
    let is_whole = pulled.has(id) && (kind != "student" || pulled[id]["notes"].is_string());
    if pulled.has(id) {
        assert_eq!(pulled[id]["nameOnly"] == true, !is_whole);
    }
    let tried = [
        ('r', is_whole),
        ('n', pulled.has(id) && !is_whole),
        ('h', caller.history(kind, id).status == 200),
        ('c', is_applied(creation(kinds, record, caller))),
        ('e', is_applied(ops::set(kind, id, record.fields.clone()))),
        ('d', is_applied(ops::delete(kind, id))),
    ];
    let mut rights = String::from_iter(tried.iter().filter(|it| it.1).map(|it| it.0));
    // Restoring what nobody may delete is a no-op for those who may edit it.
    let restores = is_applied(ops::restore(kind, id));
    if restores && (rights.contains('d') || !rights.contains('e')) {
        rights.push('u');
    }
    if rights.is_empty() {
        "-".into()
    } else {
        rights
    }
}

#[test]
fn each_teacher_does_with_each_kind_what_the_table_says() {
    let app = App::start_with(&["--rate-limit", "10000"]);
    let (admin, owner, book) = app.schools_class();
    owner.save(&[ops::set(
        "student",
        book.student,
        json!({"notes": "Sits in front"}),
    )]);
    let callers = callers(&app, &admin, &book);
    let records = records(&admin, &owner, &book);
    let mut remembered = app.database.remember();

    let mut rows = RIGHTS
        .trim()
        .lines()
        .map(|it| Vec::from_iter(it.split_whitespace()));
    let names = rows.next().unwrap();
    let rows = Vec::from_iter(rows);
    let kinds = Kinds::published(&owner);
    let listed = BTreeSet::from_iter(rows.iter().map(|row| row[0]));
    for kind in kinds.names() {
        assert!(
            listed.contains(kind),
            "Say who may do what with a {kind}: add its row to RIGHTS in tests/http/access/records.rs."
        );
    }

    let mut faults = Vec::new();
    for (caller, column) in callers.iter().zip(1..) {
        let pulled = Replica::of(caller);
        for row in &rows {
            let record = records.iter().find(|it| it.kind == row[0]).unwrap();
            let found = rights(&kinds, caller, &pulled, record);
            if found != row[column] {
                faults.push(format!("{} has {found} on a {}", names[column], row[0]));
            }
            if found.contains('d') {
                remembered.rewind();
            }
        }
        let whole = caller.get(&format!("/api/students/{}/record", book.student));
        assert_eq!(whole.status == 200, names[column] == "assigned");
        remembered.rewind();
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
