//! `teacher-toolkit backup` and `restore`.

use std::path::PathBuf;

use anyhow::ensure;
use clap::Args;
use clap::builder::BoolishValueParser;
use diesel::dsl::{select, sql};
use diesel::prelude::*;
use diesel::sql_types::Bool;

use crate::base::config::{EncryptionOptions, StorageOptions};
use crate::base::db::cluster::{Cluster, Purpose};
use crate::base::db::schema::users;
use crate::base::db::{self, Database};
use crate::files::Uploads;
use crate::transfer::backup::{self, Backup, PrivateKeys, PublicKeys, Restored};

const AFTERWARDS: &str = "\
Everyone is signed out. API tokens, open invitations and the links in earlier mail no longer work.
WARNING: whatever was done after that time is undone. Repeat any later revocation or bar of a
guardian, deactivation, change of a role, password, second factor, linked school account or rule
for signing in, and erasure of a student or an account.";

#[derive(Args)]
pub struct BackupOptions {
    file: PathBuf,

    #[command(flatten)]
    encryption: EncryptionOptions,

    #[command(flatten)]
    storage: StorageOptions,
}

#[derive(Args)]
pub struct RestoreOptions {
    file: PathBuf,

    /// The file with the age private key that opens an encrypted backup
    #[arg(long, env = "TOOLKIT_IDENTITY", value_name = "FILE")]
    identity: Option<PathBuf>,

    /// Replace an installation that already has accounts
    #[arg(long, env = "TOOLKIT_FORCE", value_parser = BoolishValueParser::new())]
    force: bool,

    #[command(flatten)]
    storage: StorageOptions,
}

pub fn back_up(options: &BackupOptions) -> anyhow::Result<()> {
    let BackupOptions { file, storage, .. } = options;
    let keys = PublicKeys::from_options(&options.encryption)?;
    let data_dir = storage.data_dir()?;
    ensure!(
        storage.database_url().is_some() || Cluster::exists_in(&data_dir),
        "there is no installation in --data-dir {}",
        data_dir.display()
    );
    // Unmigrated, so that a new release can back up the old one's data before it upgrades it.
    let database = Database::reach(storage, Purpose::Command)?;
    let manifest = backup::write(
        &mut database.connect()?,
        &Uploads::new(&data_dir),
        &keys,
        file,
    )?;

    let rows: usize = manifest.tables.values().sum();
    let uploads = manifest.uploads.len();
    let form = if keys.is_empty() {
        "not encrypted"
    } else {
        "encrypted"
    };
    println!(
        "Wrote {}: {rows} rows and {uploads} uploads. It was read back whole, and is {form}.",
        file.display()
    );
    if let missing @ 1.. = manifest.missing_uploads.len() {
        eprintln!(
            "WARNING: {missing} uploads are not in {}/uploads.",
            data_dir.display()
        );
    }
    Ok(())
}

pub fn restore(options: &RestoreOptions) -> anyhow::Result<()> {
    let keys = options.identity.as_deref().map(PrivateKeys::read);
    let backup = Backup::open(&options.file, &keys.transpose()?.unwrap_or_default())?;
    let database = Database::reach(&options.storage, Purpose::Command)?;
    database.check_requirements()?;
    let conn = &mut database.connect()?;
    ensure!(
        !db::is_served(conn)?,
        "a server is using this installation; stop every copy first"
    );
    ensure!(
        options.force || !has_accounts(conn)?,
        "this installation has accounts; pass --force to replace all of its data"
    );

    let uploads = Uploads::new(&options.storage.data_dir()?);
    let Restored {
        made_at,
        rows,
        uploads,
    } = backup.restore(conn, &uploads)?;
    let made_at = made_at.format("%Y-%m-%d %H:%M UTC");
    println!("Restored {rows} rows and {uploads} uploads from {made_at}.\n{AFTERWARDS}");
    Ok(())
}

fn has_accounts(conn: &mut PgConnection) -> QueryResult<bool> {
    let is_migrated = select(sql::<Bool>("to_regclass('users') IS NOT NULL")).get_result(conn)?;
    Ok(is_migrated && users::table.count().get_result::<i64>(conn)? > 0)
}
