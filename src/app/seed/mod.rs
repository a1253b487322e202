//! Fills an empty installation with an invented school, through the same path as any edit.

mod attendance;
mod classroom;
mod directory;
mod families;
mod lessons;
mod personal;
mod script;
mod special_education;
mod standards;

use anyhow::{anyhow, ensure};
use clap::Args;
use diesel::prelude::*;
use rand::distr::{Alphanumeric, SampleString};

use crate::accounts::account::{self, Applicant, User};
use crate::accounts::password;
use crate::accounts::role::Role;
use crate::base::db::plan_by_keys;
use crate::base::db::schema::{installation, users};
use crate::base::error::ApiError;
use crate::sync::{ActingAs, Batch};
use script::Script;

const SCHOOL_NAME: &str = "Sample School (invented data)";

#[derive(Args)]
pub struct Size {
    /// How many teachers to make, each with 5 classes of 30 students
    #[arg(long, env = "TOOLKIT_TEACHERS", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=5000))]
    teachers: u16,

    /// How many graded assignments each class gets
    #[arg(long, env = "TOOLKIT_ASSIGNMENTS", default_value_t = 60)]
    assignments: u8,

    /// For how many past school days attendance has been taken
    #[arg(long, env = "TOOLKIT_ATTENDANCE_DAYS", default_value_t = 30)]
    attendance_days: u8,

    /// Put the students in the school's directory, with details and contacts, and add an Office account
    #[arg(long, env = "TOOLKIT_DIRECTORY")]
    directory: bool,
}

/// One transaction, so an interrupted run leaves the installation empty.
pub fn run(conn: &mut PgConnection, size: &Size) -> anyhow::Result<()> {
    let password = Alphanumeric.sample_string(&mut rand::rng(), 16);
    let accounts = conn.transaction(|conn| fill(conn, size, &password))?;

    println!("{SCHOOL_NAME}. Every account has the password {password}");
    for user in accounts {
        println!("{}: {}", user.role.title(), user.email);
    }
    Ok(())
}

fn fill(conn: &mut PgConnection, size: &Size, password: &str) -> anyhow::Result<Vec<User>> {
    let accounts: i64 = users::table.count().get_result(conn)?;
    ensure!(
        accounts == 0,
        "this installation has accounts; seed fills only an empty one"
    );
    diesel::update(installation::table)
        .set(installation::school_name.eq(SCHOOL_NAME))
        .execute(conn)?;

    plan_by_keys(conn)?;
    let hash = password::hash(password)?;
    let administrator = invent_user("Sample Administrator".into(), "admin", Role::Administrator);
    account::create(conn, &administrator, Some(&hash))?;

    let mut accounts = vec![administrator];
    if size.directory {
        let office = invent_user("Sample Office".into(), "office", Role::Office);
        account::create(conn, &office, Some(&hash))?;
        accounts.push(office);
    }
    let tags = standards::add_set(conn)?;
    for number in 1..=size.teachers {
        let name = format!("Sample Teacher {number}");
        let teacher = invent_user(name, &format!("teacher{number}"), Role::Teacher);
        account::create(conn, &teacher, Some(&hash))?;

        let mut script = Script::new(number);
        let classes = classroom::add_classes(&mut script, size.assignments);
        lessons::add_lessons(&mut script, &classes);
        special_education::add_student_support(&mut script, &classes, teacher.id);
        personal::add_personal_records(&mut script);
        attendance::add_attendance(&mut script, &classes, size.attendance_days);
        standards::add_standards(&mut script, &classes[0], &tags);
        if size.directory {
            directory::add_details(&mut script, &classes);
        }
        play(conn, &teacher, script)?;
        if size.directory {
            directory::give_to_school(conn, accounts[0].id, &classes).map_err(refusal)?;
        }
        if size.directory && size.attendance_days > 0 {
            attendance::add_excuses(conn, accounts[1].id, &classes).map_err(refusal)?;
        }

        let name = format!("Sample Parent {number}");
        let parent = invent_user(name, &format!("parent{number}"), Role::Parent);
        account::create(conn, &parent, Some(&hash))?;
        families::add_family(conn, &classes, teacher.id, parent.id, size.directory)?;
        accounts.extend([teacher, parent]);
        eprintln!("Made teacher {number} of {}", size.teachers);
    }
    Ok(accounts)
}

fn invent_user(name: String, mailbox: &str, role: Role) -> User {
    let applicant = Applicant {
        name,
        email: format!("{mailbox}@example.org"),
        password: String::new(),
    };
    User {
        school: SCHOOL_NAME.into(),
        ..applicant.into_user(role)
    }
}

fn play(conn: &mut PgConnection, teacher: &User, mut script: Script) -> anyhow::Result<()> {
    // Grades go last, because those that follow one another are written together.
    script.operations.sort_by_key(|it| it.kind == "grade");
    let batch = Batch {
        author: Some(teacher.id),
        acting_as: ActingAs::Teacher,
        import: None,
    };
    batch.apply(conn, &script.operations).map_err(refusal)
}

fn refusal(error: ApiError) -> anyhow::Error {
    anyhow!("a sample record was refused: {}", error.for_log())
}
