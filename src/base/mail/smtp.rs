//! The SMTP server as the options describe it, and logging in to it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use lettre::message::Mailbox;
use lettre::transport::smtp::Error as SmtpError;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS, Mechanism};
use lettre::transport::smtp::client::SmtpConnection;
use lettre::transport::smtp::commands::Auth;
use lettre::transport::smtp::extension::ClientId;
use percent_encoding::percent_decode_str;
use url::{Host, Url};

use super::endpoint::{Endpoint, read_authority};
use super::oauth::OAuthClient;
use super::refusal::{Refusal, Stage};
use crate::base::config::{MailOptions, given};

const TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone)]
pub struct Smtp {
    pub from: Mailbox,
    /// How long to wait for a connection or a reply. The reply to a mail's content gets longer.
    pub(super) timeout: Duration,
    endpoint: Arc<Endpoint>,
    login: Arc<Login>,
    /// The name to give in `EHLO`, if the path of `--smtp-url` sets one.
    chosen_name: Option<String>,
}

enum Login {
    None,
    Password(Credentials),
    OAuth {
        user: String,
        client: Box<OAuthClient>,
    },
}

impl Smtp {
    /// Gives `None` when no server is set. It connects to nothing.
    pub fn from_options(options: &MailOptions) -> anyhow::Result<Option<Self>> {
        let oauth = OAuthClient::from_options(options)?;
        let (url, from) = match (given(&options.smtp_url), given(&options.mail_from)) {
            (None, None) if oauth.is_some() => bail!("--smtp-url is needed with OAuth"),
            (None, None) => return Ok(None),
            (Some(url), Some(from)) => (url, from),
            (Some(_), None) => bail!("--mail-from is needed with --smtp-url"),
            (None, Some(_)) => bail!("--smtp-url is needed with --mail-from"),
        };
        let bad_sender = "--mail-from must be like \"Hill School <toolkit@school.org>\"";
        let from: Mailbox = from.parse().context(bad_sender)?;
        let authority = given(&options.smtp_ca_file).map(read_authority).transpose();
        let authority = authority.context("cannot use --smtp-ca-file")?;

        let bad_url = "cannot use --smtp-url";
        let url = Url::parse(url).with_context(|| {
            format!("{bad_url} (in a password, write # as %23, / as %2F and ? as %3F)")
        })?;
        let endpoint = Endpoint::new(&url, authority).context(bad_url)?;
        let login = Login::new(&url, oauth, &from).context(bad_url)?;
        ensure!(
            endpoint.keeps_secrets() || matches!(login, Login::None),
            "{bad_url}: the password or token would travel unencrypted; \
             use smtps:// or add ?tls=required"
        );
        let path = url.path().trim_matches('/');
        Ok(Some(Self {
            from,
            timeout: TIMEOUT,
            endpoint: Arc::new(endpoint),
            login: Arc::new(login),
            chosen_name: (!path.is_empty()).then(|| path.into()),
        }))
    }

    /// Blocks until the connection is ready for mail.
    pub(super) fn connect(&self, public_url: Option<&str>) -> Result<SmtpConnection, Refusal> {
        let name = self.greeting_name(public_url);
        let connecting = self.endpoint.connect(&name, self.timeout);
        let mut connection = connecting.map_err(|error| {
            let Endpoint { host, port, .. } = &*self.endpoint;
            let reason = Refusal::at(Stage::Opening, &error).reason;
            Refusal::of_server(&format!("cannot connect to {host}:{port}: {reason}"))
        })?;
        self.login.perform(&mut connection)?;
        Ok(connection)
    }

    /// The name to give in `EHLO`. It is never the host name, which in a container is a random word
    /// that relays refuse.
    fn greeting_name(&self, public_url: Option<&str>) -> ClientId {
        if let Some(name) = &self.chosen_name {
            return ClientId::Domain(name.clone());
        }
        let url = public_url.and_then(|url| Url::parse(url).ok());
        match url.as_ref().and_then(Url::host) {
            Some(Host::Domain(name)) if name.contains('.') => ClientId::Domain(name.into()),
            _ => ClientId::Domain(self.from.email.domain().into()),
        }
    }
}

impl Login {
    fn new(url: &Url, oauth: Option<OAuthClient>, from: &Mailbox) -> anyhow::Result<Self> {
        let decode = |text| percent_decode_str(text).decode_utf8().map(String::from);
        let user = decode(url.username())?;
        Ok(match (url.password(), oauth.map(Box::new)) {
            (None, None) => Self::None,
            (Some(password), None) => Self::Password(Credentials::new(user, decode(password)?)),
            (Some(_), Some(_)) => bail!("it must hold no password when OAuth is used"),
            (None, Some(client)) if user.is_empty() => Self::OAuth {
                user: from.email.to_string(),
                client,
            },
            (None, Some(client)) => Self::OAuth { user, client },
        })
    }

    fn perform(&self, connection: &mut SmtpConnection) -> Result<(), Refusal> {
        let outcome = match self {
            Self::None => Ok(()),
            Self::Password(password) => connection.auth(DEFAULT_MECHANISMS, password).map(drop),
            Self::OAuth { user, client } => {
                let token = client.token();
                let token = token.map_err(|error| Refusal::of_server(&format!("{error:#}")))?;
                let credentials = Credentials::new(user.clone(), token);
                present_token(connection, credentials).inspect_err(|_| client.forget_token())
            }
        };
        outcome.map_err(|error| Refusal::at(Stage::Opening, &error))
    }
}

fn present_token(connection: &mut SmtpConnection, token: Credentials) -> Result<(), SmtpError> {
    let answer = connection.command(Auth::new(Mechanism::Xoauth2, token, None)?)?;
    // Some servers refuse with a challenge, and give their reason after an empty line.
    if answer.has_code(334) {
        connection.command("\r\n")?;
    }
    Ok(())
}
