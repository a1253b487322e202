//! Handing mail to the SMTP server, over a connection that stays open for the next.

use std::time::Duration;

use lettre::Address;
use lettre::transport::smtp::Error as SmtpError;
use lettre::transport::smtp::client::SmtpConnection;
use lettre::transport::smtp::commands::{Data, Mail as MailFrom, Rcpt, Rset};
use lettre::transport::smtp::extension::{Extension, MailBodyParameter, MailParameter};

use super::message::compose;
use super::refusal::{Refusal, Stage};
use super::{Mail, Smtp};

/// From RFC 5321, section 4.5.3.2.6. By now the server has the mail, and may be scanning it:
/// giving up early and trying again would deliver it twice.
const WAIT_AFTER_DATA: Duration = Duration::from_secs(10 * 60);

/// A connection to the SMTP server. Dropping it sends `QUIT`, which blocks, so use it and drop it
/// inside `outgoing::apart`.
pub struct Session {
    smtp: Smtp,
    connection: Option<SmtpConnection>,
}

impl Session {
    pub fn new(smtp: Smtp) -> Self {
        let connection = None;
        Self { smtp, connection }
    }

    /// Blocks until the server has taken the mail or refused it.
    pub fn send(&mut self, mail: &Mail, public_url: Option<&str>) -> Result<(), Refusal> {
        let message = compose(mail, &self.smtp.from)
            .map_err(|error| Refusal::of_mail(&format!("{error:#}")))?;
        let (recipients, content) = (message.envelope().to(), message.formatted());
        let is_international = !mail.recipient.is_ascii() || !content.is_ascii();
        let mut connection = self.begin(public_url, is_international)?;

        let outcome = name_recipients(&mut connection, recipients)
            .and_then(|()| self.transfer(&mut connection, &content));
        let is_reusable = match &outcome {
            Ok(()) => true,
            Err((_, error)) => error.status().is_some() && connection.command(Rset).is_ok(),
        };
        self.connection = is_reusable.then_some(connection);
        outcome.map_err(|(stage, error)| Refusal::at(stage, &error))
    }

    /// Gives a connection on which `MAIL FROM` was accepted.
    fn begin(
        &mut self,
        public_url: Option<&str>,
        is_international: bool,
    ) -> Result<SmtpConnection, Refusal> {
        // Try the open connection first. If the server closed it or limits its mails, open another.
        if let Some(mut open) = self.connection.take()
            && self.name_sender(&mut open, is_international).is_ok()
        {
            return Ok(open);
        }
        let mut fresh = self.smtp.connect(public_url)?;
        self.name_sender(&mut fresh, is_international)?;
        Ok(fresh)
    }

    fn name_sender(
        &self,
        connection: &mut SmtpConnection,
        is_international: bool,
    ) -> Result<(), Refusal> {
        let mut parameters = Vec::new();
        if is_international {
            let server = connection.server_info();
            if !server.supports_feature(Extension::SmtpUtfEight) {
                let reason = "the mail server takes no addresses with letters outside ASCII";
                return Err(Refusal::of_mail(reason));
            }
            parameters.push(MailParameter::SmtpUtfEight);
            parameters.push(MailParameter::Body(MailBodyParameter::EightBitMime));
        }
        let command = MailFrom::new(Some(self.smtp.from.email.clone()), parameters);
        let answer = connection.command(command).map(drop);
        answer.map_err(|error| Refusal::at(Stage::Opening, &error))
    }

    fn transfer(&self, connection: &mut SmtpConnection, content: &[u8]) -> Result<(), Failure> {
        let failure = |error| (Stage::Content, error);
        connection.command(Data).map_err(failure)?;
        // These fail only on a broken socket, which the next command reports.
        let _ = connection.set_timeout(Some(WAIT_AFTER_DATA));
        let answer = connection.message(content);
        let _ = connection.set_timeout(Some(self.smtp.timeout));
        answer.map(drop).map_err(failure)
    }
}

type Failure = (Stage, SmtpError);

fn name_recipients(connection: &mut SmtpConnection, addresses: &[Address]) -> Result<(), Failure> {
    for address in addresses {
        let answer = connection.command(Rcpt::new(address.clone(), Vec::new()));
        answer.map_err(|error| (Stage::Recipient, error))?;
    }
    Ok(())
}

impl Drop for Session {
    fn drop(&mut self) {
        if let Some(connection) = &mut self.connection {
            connection.abort();
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{BufRead, BufReader, Write};
    use std::net::TcpListener;

    use super::*;
    use crate::base::config::MailOptions;

    const TIMEOUT: Duration = Duration::from_millis(500);

    fn take_one_mail_slowly(listener: &TcpListener) {
        let mut stream = &listener.accept().unwrap().0;
        let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
        stream.write_all(b"220 localhost\r\n").unwrap();
        while let Some(line) = lines.next() {
            if line == "DATA" {
                stream.write_all(b"354 Go on\r\n").unwrap();
                lines.find(|line| line == ".");
                std::thread::sleep(TIMEOUT * 2);
            }
            stream.write_all(b"250 OK\r\n").unwrap();
        }
    }

    #[test]
    fn the_answer_to_a_whole_mail_may_take_longer_than_any_other() {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let options = MailOptions {
            smtp_url: Some(format!("smtp://{}", listener.local_addr().unwrap())),
            mail_from: Some("toolkit@school.test".into()),
            ..MailOptions::default()
        };
        std::thread::spawn(move || take_one_mail_slowly(&listener));
        let mut smtp = Smtp::from_options(&options).unwrap().unwrap();
        smtp.timeout = TIMEOUT;
        let mail = Mail::new("pat@home.test", "Hello", "Hello".into());
        Session::new(smtp).send(&mail, None).unwrap();
    }
}
