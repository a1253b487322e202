//! The commands other than `serve`.

use serde_json::Value;

use crate::support::program::{data_dir, run, toolkit, toolkit_in};
use crate::support::{App, PASSWORD, Replica, Server};

const ROSTER: &str = "tests/fixtures/imports/excel-roster-windows-1252";

#[test]
fn admin_commands_work_whether_or_not_the_server_runs() {
    let folder = data_dir();
    let create = |email: &str, password: &str| {
        let arguments = ["admin", "create", "--name", "Head", "--email", email];
        run(&mut toolkit_in(&folder, &arguments), password)
    };
    let reset = |email: &str, password: &str| {
        let arguments = ["admin", "reset-password", "--email", email];
        run(&mut toolkit_in(&folder, &arguments), password)
    };
    let is_postgres_running = || folder.path().join("postgres/data/postmaster.pid").exists();

    create("first@school.test", "the first password\n").unwrap();
    reset("first@school.test", PASSWORD).unwrap();
    assert!(!is_postgres_running());

    let server = Server::in_folder(&folder);
    assert_eq!(server.setup_token, None);
    let visitor = server.visitor();
    let first = visitor.signed_in(&visitor.login("first@school.test", PASSWORD));
    create("second@school.test", PASSWORD).unwrap();
    let second = visitor.login("second@school.test", PASSWORD);
    assert_eq!(second.json["user"]["role"], "administrator");

    reset("first@school.test", "a newer password\r\n").unwrap();
    first.me().assert_error(401, "signed_out");
    assert_eq!(visitor.login("first@school.test", PASSWORD).status, 401);
    assert_eq!(
        visitor
            .login("first@school.test", "a newer password")
            .status,
        200
    );

    for (outcome, words) in [
        (create("second@school.test", PASSWORD), "already exists"),
        (create("third@school.test", "short"), "at least 8"),
        (create("not an email", PASSWORD), "email"),
        (reset("nobody@school.test", PASSWORD), "no account"),
    ] {
        assert!(outcome.unwrap_err().contains(words), "{words}");
    }
    drop(server);
    assert!(!is_postgres_running());
}

#[test]
fn seed_fills_only_an_empty_installation_and_its_sign_ins_work() {
    let folder = data_dir();
    let server = Server::in_folder(&folder);
    let mut seed = toolkit_in(&folder, &["seed", "--teachers", "2", "--assignments", "1"]);
    let printed = run(&mut seed, "").unwrap();
    let password = printed.lines().next().unwrap().rsplit(' ').next().unwrap();
    assert!(printed.contains("teacher2@example.org"));

    let visitor = server.visitor();
    let teacher = visitor.signed_in(&visitor.login("teacher2@example.org", password));
    let records = &teacher.pull(&Value::Null)["records"];
    for (kind, count) in [
        ("class", 5),
        ("enrollment", 150),
        ("assignment", 5),
        ("grade", 5),
        ("lesson", 50),
        ("communication", 5),
        ("progressRecord", 90),
        ("classStandard", 4),
        ("rubric", 1),
        ("plan", 2),
        ("checkIn", 10),
        ("developmentActivity", 3),
        ("resource", 1),
    ] {
        assert_eq!(records[kind].as_array().unwrap().len(), count, "{kind}");
    }
    let parent = visitor.signed_in(&visitor.login("parent2@example.org", password));
    let children = parent.get("/api/family/children").json;
    assert_eq!(children.as_array().unwrap().len(), 2);

    let before = Replica::of(&teacher);
    assert!(
        run(&mut seed, "")
            .unwrap_err()
            .contains("only an empty one")
    );
    assert_eq!(Replica::of(&teacher), before);
}

#[test]
fn a_dry_run_prints_the_roster_without_a_database() {
    let file = format!("{ROSTER}.csv");
    let expected = std::fs::read_to_string(format!("{ROSTER}.expected.json")).unwrap();
    let expected: Value = serde_json::from_str(&expected).unwrap();
    let folder = data_dir();
    let mut by_variables = toolkit(&["import", &file]);
    by_variables.envs([("TOOLKIT_DRY_RUN", "1"), ("TOOLKIT_JSON", "true")]);

    for mut command in [
        toolkit(&["import", "--dry-run", "--json", &file]),
        by_variables,
    ] {
        let printed = run(command.env("TOOLKIT_DATA_DIR", folder.path()), "").unwrap();
        assert_eq!(serde_json::from_str::<Value>(&printed).unwrap(), expected);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
    let missing = run(&mut toolkit(&["import", "--dry-run", "absent.csv"]), "");
    assert!(missing.unwrap_err().contains("cannot read absent.csv"));
}

#[test]
fn an_empty_variable_does_not_hide_database_url() {
    let app = App::start();
    let folder = data_dir();
    let arguments = [
        "admin",
        "create",
        "--name",
        "Head",
        "--email",
        "head@school.test",
    ];
    let mut create = toolkit_in(&folder, &arguments);
    create.env("TOOLKIT_DATABASE_URL", "");
    run(create.env("DATABASE_URL", &app.database.url), PASSWORD).unwrap();
    assert_eq!(
        app.visitor().login("head@school.test", PASSWORD).status,
        200
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_dry_run_names_the_cells_and_columns_that_it_leaves_out() {
    let complaints = |name: &str| {
        let path = format!("tests/fixtures/imports/gradebooks/{name}.csv");
        let output = toolkit(&["import", "--dry-run", &path]).output().unwrap();
        (
            output.status.code(),
            String::from_utf8(output.stderr).unwrap(),
        )
    };
    let one_cell = "Row 2: “about 7” for Quiz is not a score, so that cell is left out.\n";
    assert_eq!(
        complaints("cell-skipped-message"),
        (Some(0), one_cell.into())
    );
    assert!(
        complaints("totals-as-work")
            .1
            .contains("“Calculated Grade”")
    );
    let (code, words) = complaints("no-names-attendance");
    assert_eq!(code, Some(1));
    assert!(words.contains("No column of student names"));
}

#[test]
fn a_command_whose_reader_has_gone_ends_as_it_would_have() {
    let (folder, roster) = (data_dir(), format!("{ROSTER}.csv"));
    for (mut command, code) in [
        (toolkit(&["import", "--dry-run", "--json", &roster]), 0),
        (toolkit(&["import", "--dry-run", "no-such-file"]), 1),
        (
            toolkit_in(&folder, &["import", &roster, "--log", "debug"]),
            0,
        ),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        command.stdout(writer.try_clone().unwrap()).stderr(writer);
        assert_eq!(command.status().unwrap().code(), Some(code), "{command:?}");
    }
    assert!(!folder.path().join("postgres/data/postmaster.pid").exists());
}
