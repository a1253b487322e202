//! Queues mail for those who want it, each with its unsubscribe link.

use askama::Template;
use diesel::prelude::*;

use super::preferences::{MailChoices, MailTopic, UnsubscribeToken};
use crate::accounts::account::AccountStatus;
use crate::accounts::tokens::Signer;
use crate::base::db::schema::users;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::UserId;
use crate::base::installation::{self, public_url};
use crate::base::mail::{Mail, MailRank, Mailer, one_line};
use crate::families::messages::ThreadKey;

#[derive(Template)]
#[template(path = "mail/new_message.txt")]
struct MessageMail {
    sender: String,
    url: String,
}

#[derive(Template)]
#[template(path = "mail/with_unsubscribe_link.txt")]
struct WithUnsubscribeLink<'a> {
    body: String,
    link: &'a str,
}

pub struct Notifier<'a> {
    mailer: &'a Mailer,
    signer: Signer,
    pub public_url: String,
}

impl<'a> Notifier<'a> {
    /// `None` without an SMTP server, or without a public address for the links.
    pub fn if_available(conn: &mut PgConnection, mailer: &'a Mailer) -> ApiResult<Option<Self>> {
        let Some(public_url) = public_url(conn)?.filter(|_| mailer.is_configured) else {
            return Ok(None);
        };
        let signer = Signer::new(&installation::signing_key(conn)?).map_err(ApiError::internal)?;
        Ok(Some(Self {
            mailer,
            signer,
            public_url,
        }))
    }

    /// Says who wrote and where to read it. The text and the child stay out of the mail.
    pub fn tell_of_message(
        &self,
        conn: &mut PgConnection,
        reader: UserId,
        sender_name: &str,
        thread: ThreadKey,
    ) -> ApiResult<()> {
        let body = MessageMail {
            sender: one_line(sender_name),
            url: format!("{}{}", self.public_url, thread.page()),
        };
        self.queue(conn, reader, MailTopic::Messages, &body)
    }

    pub fn queue(
        &self,
        conn: &mut PgConnection,
        user: UserId,
        topic: MailTopic,
        body: &impl Template,
    ) -> ApiResult<()> {
        self.queue_for_all(conn, &[user], topic, body).map(drop)
    }

    /// Gives the number of those who want the mail, and so get it.
    pub fn queue_for_all(
        &self,
        conn: &mut PgConnection,
        readers: &[UserId],
        topic: MailTopic,
        body: &impl Template,
    ) -> ApiResult<usize> {
        let found: Vec<(UserId, String, MailChoices)> = users::table
            .filter(users::id.eq_any(readers))
            .filter(users::status.eq(AccountStatus::Active))
            .select((users::id, users::email, MailChoices::as_select()))
            .load(conn)?;
        let (subject, name, rank) = match topic {
            MailTopic::Messages => ("You have a new message", "messages", MailRank::Notice),
            MailTopic::Digest => (
                "Your weekly summary from school",
                "digest",
                MailRank::Digest,
            ),
            MailTopic::Absences => ("Your child was marked absent", "absences", MailRank::Notice),
            // A whole school's go at once, and must not hold up the other notices.
            MailTopic::ReportCards => ("A report card is ready", "report-cards", MailRank::Digest),
        };
        let mut mails = Vec::new();
        for (user, recipient, _) in found.into_iter().filter(|it| it.2.has(topic)) {
            let token = self.signer.sign(UnsubscribeToken { user, topic })?;
            let link = format!("{}/unsubscribe?topic={name}&token={token}", self.public_url);
            let body = WithUnsubscribeLink {
                body: body.to_string(),
                link: &link,
            };
            let mut mail = Mail::from_template(&recipient, subject, &body).ranked(rank);
            mail.unsubscribe_url = Some(link);
            mails.push(mail);
        }
        self.mailer.queue_all(conn, &mails)?;
        Ok(mails.len())
    }
}
