//! What a backup gives away, with and without encryption. The `age` program is the other party.

use std::fs;
use std::io::{Cursor, read_to_string};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::{Value, json};
use zip::ZipArchive;

use crate::support::program::{data_dir, run, toolkit_in};
use crate::support::{App, Gradebook, PASSWORD, Server};

/// A private key's file, and its public key.
fn new_key(folder: &Path, name: &str) -> (PathBuf, String) {
    let file = folder.join(name);
    run(Command::new("age-keygen").arg("-o").arg(&file), "").unwrap();
    let public = run(Command::new("age-keygen").arg("-y").arg(&file), "").unwrap();
    (file, public.trim().into())
}

fn table(zip: &[u8], name: &str) -> String {
    let mut zip = ZipArchive::new(Cursor::new(zip)).unwrap();
    read_to_string(zip.by_name(&format!("tables/{name}.jsonl")).unwrap()).unwrap()
}

fn has_signing_key(app: &App, installation: &str) -> bool {
    let key = serde_json::from_str::<Value>(installation).unwrap()["signing_key"].take();
    app.database.count(&format!(
        "installation WHERE signing_key = '{}'",
        key.as_str().unwrap()
    )) == 1
}

#[test]
fn only_a_private_key_opens_an_encrypted_backup() {
    let keys = data_dir();
    let [(own, public), (spare, spare_public), (other, _)] =
        ["own", "spare", "other"].map(|it| new_key(keys.path(), it));
    let app = App::start_with(&["--backup-recipient", &format!("{public}, {spare_public}")]);
    let head = app.administrator_named("head");
    Gradebook::create(&head);
    let upload = head.upload("plan.txt", &"SECRET-CONTENT".repeat(10_000));
    assert_eq!(
        head.get("/api/admin/backups").json["checkedAt"],
        Value::Null
    );
    head.done("POST", "/api/admin/backups", Value::Null);

    let listed = head.get("/api/admin/backups").json;
    assert!(listed["checkedAt"].is_string() && listed["files"][0]["encrypted"] == true);
    assert_eq!(listed["recipients"], json!([public, spare_public]));
    let file = app
        .folder()
        .path()
        .join("backups")
        .join(listed["files"][0]["name"].as_str().unwrap());
    let bytes = fs::read(&file).unwrap();
    assert!(!String::from_utf8_lossy(&bytes).contains("SECRET-CONTENT"));
    let opened = Command::new("age")
        .args(["--decrypt", "-i"])
        .args([&spare, &file])
        .output()
        .unwrap();
    assert!(table(&opened.stdout, "users").contains("head@school.test"));

    let (new, candidate) = (data_dir(), keys.path().join("candidate"));
    let restore = |bytes: &[u8], identity: Option<&Path>| {
        fs::write(&candidate, bytes).unwrap();
        let mut command = toolkit_in(&new, &["restore", candidate.to_str().unwrap()]);
        command.args(identity.iter().flat_map(|it| [Path::new("--identity"), it]));
        run(&mut command, "")
    };
    let mut flipped = bytes.clone();
    flipped[bytes.len() / 2] ^= 1;
    let not_a_key = keys.path().join("public");
    fs::write(&not_a_key, &public).unwrap();
    for (bytes, identity, reason) in [
        (&bytes[..], None, "is encrypted"),
        (&bytes[..], Some(&other), "another key"),
        (&bytes[..], Some(&not_a_key), "must hold a private key"),
        (&flipped[..], Some(&own), "damaged"),
        (&bytes[..bytes.len() - 1], Some(&own), "damaged"),
        (&bytes[..40], Some(&own), "damaged"),
    ] {
        let refusal = restore(bytes, identity.map(PathBuf::as_path)).unwrap_err();
        assert!(refusal.contains(reason), "{refusal}");
    }

    // The key as PowerShell saves it.
    let text = format!(
        "\u{feff}{}",
        fs::read_to_string(&own).unwrap().replace('\n', " \r\n")
    );
    fs::write(
        &own,
        Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes)),
    )
    .unwrap();
    restore(&bytes, Some(&own)).unwrap();
    let restored = Server::in_folder(&new);
    let head = restored
        .visitor()
        .signed_in(&restored.visitor().login("head@school.test", PASSWORD));
    assert_eq!(
        head.get(&format!("/api/files/{upload}")).text.len(),
        140_000
    );
}

#[test]
fn the_command_encrypts_to_a_post_quantum_key_and_never_prints_a_private_one() {
    use age::secrecy::ExposeSecret;

    let mut app = App::start();
    app.teacher("ada");
    let key = age::pq::Identity::generate();
    let private = key.to_string().expose_secret().to_owned();
    let [file, identity] =
        ["backup", "key"].map(|it| app.folder().path().join(it).display().to_string());
    let back_up = |to: &str| {
        run(
            &mut app.command(&["backup", &file, "--backup-recipient", to]),
            "",
        )
    };
    let refusal = back_up(&private).unwrap_err();
    assert!(refusal.contains("--backup-recipient") && !refusal.contains(&private));
    assert!(
        back_up(&key.to_public().to_string())
            .unwrap()
            .contains("is encrypted")
    );

    app.stop();
    fs::write(&identity, private).unwrap();
    run(
        &mut app.command(&["restore", &file, "--force", "--identity", &identity]),
        "",
    )
    .unwrap();
    assert_eq!(app.database.count("users"), 1);
}

#[test]
fn no_backup_holds_a_key_or_a_token_that_works() {
    let (mut app, mailbox) = App::start_with_mail();
    let head = app.administrator_named("head");
    mailbox.refuse_with(Some("451 Try later"));
    let phone = head.confirm().set_up_authenticator();
    let script = head.script(&["roster"]).0;
    head.done(
        "POST",
        "/api/auth/forgot-password",
        json!({"email": "head@school.test"}),
    );
    let file = app.folder().path().join("school.zip").display().to_string();
    run(&mut app.command(&["backup", &file]), "").unwrap();
    let zip = fs::read(&file).unwrap();
    assert!(!has_signing_key(&app, &table(&zip, "installation")));
    for name in ["api_tokens", "links", "mail_queue", "sessions"] {
        assert!(
            app.database.count(name) > 0 && table(&zip, name).is_empty(),
            "{name}"
        );
    }

    app.stop();
    run(&mut app.command(&["restore", &file, "--force"]), "").unwrap();
    assert!(!has_signing_key(&app, &table(&zip, "installation")));
    app.start_again();
    assert_eq!(
        script.at(&app.server).get("/api/admin/imports").cause(),
        "api_token_spent"
    );
    let ticket = app
        .visitor()
        .login("head@school.test", PASSWORD)
        .ticket("code_needed");
    assert_eq!(
        app.visitor()
            .give_code(&ticket, &phone.fresh_code(&app))
            .status,
        200
    );

    // The first release put the working key in its backups.
    app.stop();
    let released = "tests/fixtures/formats/807c0f4/backup.zip";
    run(&mut app.command(&["restore", released, "--force"]), "").unwrap();
    assert!(!has_signing_key(
        &app,
        &table(&fs::read(released).unwrap(), "installation")
    ));
    assert_eq!(app.database.count("sessions"), 0);
    assert_eq!(
        app.database
            .count("audit_events WHERE action = 'backupRestored'"),
        1
    );
}
