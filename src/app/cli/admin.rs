//! `teacher-toolkit admin`.

use std::io::IsTerminal;

use anyhow::{Context, ensure};
use clap::{Args, Subcommand};
use diesel::prelude::*;

use crate::accounts::account::{self, Applicant, User};
use crate::accounts::gate::{Entrant, Proof};
use crate::accounts::role::{Ability, Role};
use crate::accounts::{password, recovery, second_factor, tickets};
use crate::base::audit::{AuditAction, Event};
use crate::base::checks::Checks;
use crate::base::config::{MailOptions, StorageOptions};
use crate::base::db::Database;
use crate::base::db::cluster::Purpose;
use crate::base::db::schema::{sessions, sign_in_tickets};
use crate::base::installation;
use crate::base::mail::{Mailer, Smtp};

#[derive(Subcommand)]
pub enum Command {
    /// Make an administrator; the password comes from standard input
    Create {
        #[arg(long, env = "TOOLKIT_NAME")]
        name: String,

        #[command(flatten)]
        account: Account,
    },

    /// Set anyone's password from standard input, end their sign-ins and revoke their API tokens
    ResetPassword(Account),

    /// Print a link that signs an administrator in without the identity provider or a password
    SignInLink(Account),

    /// Remove anyone's second factor, and end their sign-ins
    ResetSecondFactor {
        #[command(flatten)]
        account: Account,

        #[command(flatten)]
        mail: Box<MailOptions>,
    },

    /// End every sign-in; unsent edits stay in each browser
    SignOutEveryone(StorageOptions),
}

#[derive(Args)]
pub struct Account {
    #[arg(long, env = "TOOLKIT_EMAIL")]
    email: String,

    #[command(flatten)]
    storage: StorageOptions,
}

impl Account {
    fn change(
        &self,
        work: impl FnOnce(&mut PgConnection, &User) -> anyhow::Result<String>,
    ) -> anyhow::Result<String> {
        in_transaction(&self.storage, |conn| {
            let found = account::find(conn, &self.email)?;
            let (user, _) = found.context("no account has that --email")?;
            work(conn, &user)
        })
    }
}

fn in_transaction(
    storage: &StorageOptions,
    work: impl FnOnce(&mut PgConnection) -> anyhow::Result<String>,
) -> anyhow::Result<String> {
    let database = Database::open(storage, Purpose::Command)?;
    database.connect()?.transaction(work)
}

pub fn run(command: Command) -> anyhow::Result<()> {
    let outcome = match command {
        Command::Create { name, account } => create(name, account),
        Command::ResetPassword(account) => reset_password(&account),
        Command::SignInLink(account) => account.change(make_sign_in_link),
        Command::ResetSecondFactor { account, mail } => reset_second_factor(&account, &mail),
        Command::SignOutEveryone(storage) => in_transaction(&storage, sign_out_everyone),
    };
    println!("{}", outcome?);
    Ok(())
}

fn create(name: String, Account { email, storage }: Account) -> anyhow::Result<String> {
    let applicant = Applicant {
        name,
        email,
        password: read_password()?,
    };
    applicant.check(&mut Checks::default()).finish()?;
    let hash = password::hash(&applicant.password)?;
    let user = applicant.into_user(Role::Administrator);
    in_transaction(&storage, |conn| {
        account::create(conn, &user, Some(&hash))?;
        Ok(format!("{} is an administrator.", user.email))
    })
}

fn reset_password(account: &Account) -> anyhow::Result<String> {
    let password = read_password()?;
    password::check_rules(&mut Checks::default(), "password", &password).finish()?;
    let hash = password::hash(&password)?;
    account.change(|conn, user| {
        let mailer = Mailer {
            is_configured: false,
        };
        let unlinked = match account::reset_password(conn, &mailer, user, &hash)? {
            true => " A school account with another address was unlinked.",
            false => "",
        };
        let email = &user.email;
        Ok(format!(
            "{email} has a new password and is signed out everywhere.{unlinked}"
        ))
    })
}

fn make_sign_in_link(conn: &mut PgConnection, user: &User) -> anyhow::Result<String> {
    let email = &user.email;
    ensure!(
        user.role.may(Ability::Administer),
        "{email} is not an administrator"
    );
    ensure!(recovery::is_active(conn, user.id)?, "{email} is not active");
    let ticket = tickets::issue(conn, &Entrant::new(user.id, Proof::Console, false))?;
    Event::record_command(conn, AuditAction::SignInLinkMade, Some(user.id), "")?;
    let base = installation::public_url(conn)?.unwrap_or_default();
    Ok(format!(
        "Open this link to sign in as {email}. It works once, within {} minutes.\n\
         If this copy is served at another address, put that in place of its start.\n  \
         {base}/login?ticket={ticket}",
        tickets::LIFETIME.num_minutes()
    ))
}

fn reset_second_factor(account: &Account, mail: &MailOptions) -> anyhow::Result<String> {
    let mailer = Mailer {
        is_configured: Smtp::from_options(mail)?.is_some(),
    };
    account.change(|conn, user| {
        let mailed = match second_factor::reset(conn, &mailer, user)? {
            true => "The server will tell them by email.",
            false => "No email is sent, so tell them.",
        };
        Event::record_command(conn, AuditAction::SecondFactorReset, Some(user.id), "")?;
        let email = &user.email;
        Ok(format!(
            "{email} has no second factor and is signed out everywhere. {mailed}"
        ))
    })
}

fn sign_out_everyone(conn: &mut PgConnection) -> anyhow::Result<String> {
    diesel::delete(sign_in_tickets::table).execute(conn)?;
    let count = diesel::delete(sessions::table).execute(conn)?;
    Event::record_command(conn, AuditAction::SignInsEnded, None, "")?;
    Ok(format!("Sign-ins ended: {count}. API tokens still work."))
}

fn read_password() -> anyhow::Result<String> {
    if std::io::stdin().is_terminal() {
        return Ok(rpassword::prompt_password("Password: ")?);
    }
    let line = std::io::stdin().lines().next();
    Ok(line.context("give the password on standard input")??)
}
