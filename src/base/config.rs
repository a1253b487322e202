//! The options that commands share, each declared once.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;

use anyhow::Context;
use clap::Args;
use clap::builder::BoolishValueParser;
use ipnet::IpNet;
use url::Url;

#[derive(Args, Clone)]
pub struct StorageOptions {
    /// Folder for uploads and the private database [default: ~/.local/share/teacher-toolkit, or
    /// /var/lib/teacher-toolkit for root]
    #[arg(long, env = "TOOLKIT_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// A PostgreSQL server to use in place of the private one; DATABASE_URL works too
    #[arg(long, env = "TOOLKIT_DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
}

#[derive(Args, Clone)]
pub struct ServeOptions {
    /// Address and port to serve on
    #[arg(long, env = "TOOLKIT_LISTEN", default_value = "127.0.0.1:8080")]
    pub listen: SocketAddr,

    /// Address and port on which to serve Prometheus metrics, with no sign-in
    #[arg(long, env = "TOOLKIT_METRICS_LISTEN", value_name = "ADDRESS")]
    pub metrics_listen: Option<SocketAddr>,

    /// Folder for the nightly backups [default: backups in the data folder]
    #[arg(long, env = "TOOLKIT_BACKUP_DIR", value_name = "DIR")]
    pub backup_dir: Option<PathBuf>,

    /// How many backups to keep; 0 turns the nightly one off
    #[arg(
        long,
        env = "TOOLKIT_BACKUPS_KEPT",
        default_value_t = 7,
        value_name = "N"
    )]
    pub backups_kept: usize,

    #[command(flatten)]
    pub encryption: EncryptionOptions,

    /// How many connections to the database may be open at once
    #[arg(long, env = "TOOLKIT_POOL_SIZE", default_value_t = 6, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(2..=500))]
    pub pool_size: u16,

    /// Warn unless the data folder is a lasting mount; the image sets it
    #[arg(long, env = "TOOLKIT_EXPECT_VOLUME", value_parser = BoolishValueParser::new())]
    pub expect_volume: bool,

    #[command(flatten)]
    pub storage: StorageOptions,

    #[command(flatten)]
    pub guards: GuardOptions,

    #[command(flatten)]
    pub mail: MailOptions,

    #[command(flatten)]
    pub oidc: OidcOptions,

    #[command(flatten)]
    pub stripe: StripeOptions,
}

#[derive(Args, Clone)]
pub struct EncryptionOptions {
    /// Encrypt backups to this age public key, or to several with commas between
    #[arg(long, env = "TOOLKIT_BACKUP_RECIPIENT", value_name = "KEY")]
    #[arg(value_delimiter = ',', hide_env_values = true)]
    pub backup_recipient: Vec<String>,
}

#[derive(Args, Clone)]
pub struct OidcOptions {
    /// The OpenID Connect provider that staff sign in with, such as https://accounts.google.com
    #[arg(long, env = "TOOLKIT_OIDC_ISSUER", value_name = "URL")]
    pub oidc_issuer: Option<String>,

    /// The id under which that provider knows this server
    #[arg(long, env = "TOOLKIT_OIDC_CLIENT_ID", value_name = "ID")]
    pub oidc_client_id: Option<String>,

    /// The secret that goes with that id
    #[arg(long, env = "TOOLKIT_OIDC_CLIENT_SECRET", value_name = "SECRET")]
    #[arg(hide_env_values = true, allow_hyphen_values = true)]
    pub oidc_client_secret: Option<String>,

    /// The domains whose members may sign in that way, with commas between
    #[arg(long, env = "TOOLKIT_OIDC_DOMAINS", value_name = "DOMAINS")]
    pub oidc_domains: Option<String>,
}

#[derive(Args, Clone)]
pub struct GuardOptions {
    /// Addresses or ranges of proxies whose X-Forwarded-For is believed, with commas between
    #[arg(long, env = "TOOLKIT_TRUSTED_PROXIES", value_name = "RANGES")]
    #[arg(value_delimiter = ',', value_parser = parse_range)]
    pub trusted_proxies: Vec<IpNet>,

    /// Requests a second for each sign-in, and for the visitors at one address
    #[arg(
        long,
        env = "TOOLKIT_RATE_LIMIT",
        default_value = "200",
        value_name = "N"
    )]
    pub rate_limit: NonZeroU32,

    /// Seconds for which a request's body may stall
    #[arg(
        long,
        env = "TOOLKIT_BODY_TIMEOUT",
        default_value_t = 60,
        value_name = "SECONDS"
    )]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    pub body_timeout: u16,
}

fn parse_range(text: &str) -> Result<IpNet, &'static str> {
    let single = text.trim().parse::<IpAddr>().map(IpNet::from);
    let range = single.or_else(|_| text.trim().parse());
    range.map_err(|_| "give an address such as 10.0.0.5 or a range such as 172.16.0.0/12")
}

#[derive(Args, Clone, Default)]
pub struct MailOptions {
    /// The server that sends mail: smtps://user:password@host, or smtp://…?tls=required for
    /// STARTTLS
    #[arg(long, env = "TOOLKIT_SMTP_URL", hide_env_values = true)]
    pub smtp_url: Option<String>,

    /// The sender of all mail, such as "Hill School <toolkit@school.org>"
    #[arg(long, env = "TOOLKIT_MAIL_FROM", value_name = "ADDRESS")]
    pub mail_from: Option<String>,

    /// A PEM file with the private authority that signed the mail server's certificate
    #[arg(long, env = "TOOLKIT_SMTP_CA_FILE", value_name = "FILE")]
    pub smtp_ca_file: Option<String>,

    /// Where to get OAuth tokens for the mail server, in place of a password
    #[arg(long, env = "TOOLKIT_SMTP_OAUTH_TOKEN_URL", value_name = "URL")]
    pub smtp_oauth_token_url: Option<String>,

    /// The id of the application that asks for those tokens
    #[arg(long, env = "TOOLKIT_SMTP_OAUTH_CLIENT_ID", value_name = "ID")]
    pub smtp_oauth_client_id: Option<String>,

    /// That application's secret
    #[arg(long, env = "TOOLKIT_SMTP_OAUTH_CLIENT_SECRET", value_name = "SECRET")]
    #[arg(hide_env_values = true)]
    pub smtp_oauth_client_secret: Option<String>,

    /// The scope of those tokens [default: https://outlook.office365.com/.default]
    #[arg(long, env = "TOOLKIT_SMTP_OAUTH_SCOPE", value_name = "SCOPE")]
    pub smtp_oauth_scope: Option<String>,
}

#[derive(Args, Clone)]
pub struct StripeOptions {
    /// Stripe's secret API key, which turns on paid plans
    #[arg(
        long,
        env = "TOOLKIT_STRIPE_SECRET_KEY",
        hide_env_values = true,
        value_name = "KEY"
    )]
    pub stripe_secret_key: Option<String>,

    /// The signing secret of the Stripe webhook that points at /api/stripe/webhook
    #[arg(
        long,
        env = "TOOLKIT_STRIPE_WEBHOOK_SECRET",
        hide_env_values = true,
        value_name = "SECRET"
    )]
    pub stripe_webhook_secret: Option<String>,

    /// The id of the Basic plan's monthly price
    #[arg(long, env = "TOOLKIT_STRIPE_BASIC_PRICE", value_name = "ID")]
    pub stripe_basic_price: Option<String>,

    /// The id of the Professional plan's monthly price
    #[arg(long, env = "TOOLKIT_STRIPE_PROFESSIONAL_PRICE", value_name = "ID")]
    pub stripe_professional_price: Option<String>,

    /// Where Stripe's API is; tests point it at a fake
    #[arg(
        long,
        env = "TOOLKIT_STRIPE_API_URL",
        default_value = "https://api.stripe.com",
        value_name = "URL"
    )]
    pub stripe_api_url: Url,
}

/// An empty variable, as in a copied `.env`, counts as not set.
pub fn given(option: &Option<String>) -> Option<&str> {
    option.as_deref().filter(|text| !text.is_empty())
}

impl StorageOptions {
    pub fn database_url(&self) -> Option<String> {
        let sources = [
            self.database_url.clone(),
            std::env::var("DATABASE_URL").ok(),
        ];
        sources.into_iter().flatten().find(|url| !url.is_empty())
    }

    pub fn data_dir(&self) -> anyhow::Result<PathBuf> {
        if let Some(dir) = &self.data_dir {
            return std::path::absolute(dir).context("--data-dir is not a usable path");
        }
        // Postgres will not run as root, and no other user can reach root's home.
        if nix::unistd::geteuid().is_root() {
            return Ok("/var/lib/teacher-toolkit".into());
        }
        let home = std::env::home_dir().context("there is no home folder; pass --data-dir")?;
        Ok(home.join(".local/share/teacher-toolkit"))
    }
}
