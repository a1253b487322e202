//! `teacher-toolkit serve`.

use std::net::{SocketAddr, TcpListener};

use actix_web::rt::{System, spawn};
use actix_web::web::Data;
use anyhow::Context;
use nix::sys::resource::{Resource, getrlimit, setrlimit};

use super::signals::stop_on_signal;
use super::volume::warn_unless_volume;
use crate::accounts::account;
use crate::accounts::policy::Policy;
use crate::accounts::provider::Provider;
use crate::accounts::tokens::Signer;
use crate::admin::school::setup::SetupToken;
use crate::app::jobs;
use crate::app::web::metrics::{self, Metrics};
use crate::app::web::{self, Services};
use crate::base::config::ServeOptions;
use crate::base::db::Database;
use crate::base::db::cluster::Purpose;
use crate::base::installation;
use crate::base::live::{self, Hub};
use crate::base::mail::{self, Smtp};
use crate::billing::Stripe;
use crate::files::Uploads;
use crate::transfer::backup::{BackupFolder, PublicKeys};

pub fn run(options: &ServeOptions) -> anyhow::Result<()> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    super::memory::give_back_unused();
    if let Err(error) = allow_many_connections() {
        tracing::warn!("cannot raise the limit on open files: {error}");
    }
    let smtp = Smtp::from_options(&options.mail)?;
    let stripe = Data::new(Stripe::from_options(&options.stripe)?);
    let provider = Data::new(Provider::from_options(&options.oidc)?);
    let backup_keys = PublicKeys::from_options(&options.encryption)?;
    let data_dir = options.storage.data_dir()?;
    if options.expect_volume {
        warn_unless_volume(&data_dir);
    }
    let connections = options.pool_size;
    let database = Database::open(&options.storage, Purpose::Server { connections })?;
    let listener = bind("--listen", options.listen)?;
    let metrics_listener = options
        .metrics_listen
        .map(|it| bind("--metrics-listen", it))
        .transpose()?;
    let address = browsable(listener.local_addr()?);
    let signer = prepare_sign_ins(&database, &address)?;
    if provider.is_none() && Policy::load(&mut database.connect()?)?.provider_required {
        tracing::error!(
            "the school requires single sign-on but there is no --oidc-issuer, so staff cannot \
             sign in; `admin sign-in-link` lets an administrator in"
        );
    }

    let (db, uploads) = (database.pool(connections), Uploads::new(&data_dir));
    let backups = BackupFolder {
        path: options
            .backup_dir
            .clone()
            .unwrap_or(data_dir.join("backups")),
        kept: options.backups_kept,
        keys: backup_keys,
    };
    let metrics = Data::new(Metrics::new(db.clone(), uploads.clone(), backups.clone()));
    let hub = Hub::new(database.listener(live::CHANNEL));
    let services = Services {
        db,
        hub: hub.clone(),
        sheets: Data::default(),
        signer,
        uploads,
        backups,
        smtp,
        stripe,
        provider,
        translator: Data::default(),
        metrics,
    };

    System::new().block_on(async {
        jobs::start(&services);
        if let Some(listener) = metrics_listener {
            println!(
                "Metrics are at {}/metrics",
                browsable(listener.local_addr()?)
            );
            spawn(metrics::serve(listener, services.metrics.clone())?);
        }
        let server = web::serve(listener, services, options.guards.clone())?;
        stop_on_signal(&server.handle(), &hub)?;
        println!("Teacher Toolkit is serving at {address}");
        server.await?;
        mail::finish_sending().await;
        Ok(())
    })
}

/// Each open tab holds a connection, and many systems start a program with a limit of 1,024 files.
fn allow_many_connections() -> nix::Result<()> {
    const WANTED: u64 = 65_536;
    let (present, highest) = getrlimit(Resource::RLIMIT_NOFILE)?;
    setrlimit(
        Resource::RLIMIT_NOFILE,
        WANTED.clamp(present, highest),
        highest,
    )
}

fn bind(option: &str, address: SocketAddr) -> anyhow::Result<TcpListener> {
    TcpListener::bind(address).with_context(|| format!("cannot use {option} {address}"))
}

/// Prints the setup link while there is no administrator.
fn prepare_sign_ins(database: &Database, address: &str) -> anyhow::Result<Signer> {
    let conn = &mut database.connect()?;
    let signer = Signer::new(&installation::signing_key(conn)?)?;
    if !account::has_administrator(conn)? {
        let token = signer.sign(SetupToken {})?;
        println!("To become the first administrator, open this link. It works once.");
        println!("  {address}/setup?token={token}");
    }
    Ok(signer)
}

/// An address that a browser on this machine can open.
fn browsable(listening: SocketAddr) -> String {
    if listening.ip().is_unspecified() {
        return format!("http://localhost:{}", listening.port());
    }
    format!("http://{listening}")
}
