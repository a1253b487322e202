//! The command line.

mod admin;
mod backup;
mod health;
mod import;
mod logging;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod memory;
mod serve;
mod signals;
mod volume;

use std::net::SocketAddr;

use clap::{Parser, Subcommand};

use crate::app::seed;
use crate::base::config::{ServeOptions, StorageOptions};
use crate::base::db::Database;
use crate::base::db::cluster::Purpose;

#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    serve: ServeOptions,

    #[command(flatten)]
    log: logging::LogOptions,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the app (the default command)
    Serve(Box<ServeOptions>),

    /// Manage accounts from the server's own console
    #[command(subcommand)]
    Admin(admin::Command),

    /// Apply the school's roster, or show what a roster or a gradebook holds
    Import(Box<import::Options>),

    /// Write the database and the uploads to one file, whether or not the server is running
    Backup(backup::BackupOptions),

    /// Replace the installation's data with a backup's; stop the server first
    Restore(backup::RestoreOptions),

    /// Succeed if the server on this machine and its database answer
    Health {
        #[arg(long, env = "TOOLKIT_LISTEN", default_value = "127.0.0.1:8080")]
        listen: SocketAddr,
    },

    /// Fill an empty installation with an invented school, and print its sign-ins
    Seed {
        #[command(flatten)]
        size: seed::Size,

        #[command(flatten)]
        storage: StorageOptions,
    },
}

pub fn run() -> anyhow::Result<()> {
    let cli = Cli::parse();
    logging::start(&cli.log);

    match cli.command.unwrap_or(Command::Serve(cli.serve.into())) {
        Command::Serve(options) => serve::run(&options),
        Command::Admin(command) => admin::run(command),
        Command::Import(options) => import::run(&options),
        Command::Backup(options) => backup::back_up(&options),
        Command::Restore(options) => backup::restore(&options),
        Command::Health { listen } => health::run(listen),
        Command::Seed { size, storage } => {
            let database = Database::open(&storage, Purpose::Command)?;
            seed::run(&mut database.connect()?, &size)
        }
    }
}
