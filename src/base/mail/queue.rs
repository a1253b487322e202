//! Putting mail in the queue.

use askama::Template;
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use uuid::Uuid;

use crate::base::db::schema::mail_queue;
use crate::base::installation::public_url;
use crate::base::language::Letter;

const MAILS_AT_ONCE: usize = 1_000;

/// The order in which waiting mail is sent.
#[derive(Clone, Copy)]
pub enum MailRank {
    /// Someone is waiting for it now, as for a password reset.
    Awaited = 0,
    Invitation = 1,
    Notice = 2,
    Digest = 3,
}

/// One plain-text mail in the queue.
#[derive(Insertable, Queryable, Selectable)]
#[diesel(table_name = mail_queue)]
pub struct Mail {
    pub id: Uuid,
    pub recipient: String,
    pub subject: String,
    pub body: String,
    pub unsubscribe_url: Option<String>,
    pub reply_to: Option<String>,
    pub rank: i16,
    pub link_id: Option<Uuid>,
    /// The help desk reply that this mail carries. A refusal is shown on that reply.
    pub reply_id: Option<Uuid>,
    /// When to send it. `None` in a new mail means now.
    pub next_attempt_at: Option<DateTime<Utc>>,
}

impl Mail {
    /// It is `Awaited` unless `ranked` says otherwise.
    pub fn new(recipient: &str, subject: &str, body: String) -> Self {
        Self {
            id: Uuid::new_v4(),
            recipient: recipient.into(),
            subject: one_line(subject),
            body,
            unsubscribe_url: None,
            reply_to: None,
            rank: MailRank::Awaited as i16,
            link_id: None,
            reply_id: None,
            next_attempt_at: None,
        }
    }

    /// Makes a mail to staff from a template in `templates/mail`, and adds the last line break, which Askama
    /// strips.
    pub fn from_template(recipient: &str, subject: &str, body: &impl Template) -> Self {
        Self::new(recipient, subject, format!("{body}\n"))
    }

    /// Makes a mail that a family can get, from words in its language.
    pub fn from_letter(recipient: &str, letter: &Letter) -> Self {
        Self::new(recipient, &letter.subject, format!("{}\n", letter.body))
    }

    pub fn replying_to(mut self, address: &str) -> Self {
        self.reply_to = Some(address.into());
        self
    }

    pub fn ranked(mut self, rank: MailRank) -> Self {
        self.rank = rank as i16;
        self
    }

    /// The mail is withdrawn if its link stops working before it is sent.
    pub fn carrying(mut self, link: Uuid) -> Self {
        self.link_id = Some(link);
        self
    }

    /// Marks this as an invitation's mail. The invitation then shows if the mail is refused, and
    /// cancelling the invitation withdraws the mail if it is still unsent.
    pub fn inviting(self, link: Uuid) -> Self {
        self.carrying(link).ranked(MailRank::Invitation)
    }
}

/// Keeps a name or a title from adding lines of its own to a mail.
pub fn one_line(typed: &str) -> String {
    let words = typed.split(|it: char| it.is_whitespace() || it.is_control());
    Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ")
}

/// Shared with handlers as `Data<Mailer>`.
#[derive(Clone, Copy)]
pub struct Mailer {
    pub is_configured: bool,
}

impl Mailer {
    /// Mail leads back to the app by a link, so it needs the public address as well as a server.
    pub fn can_send(&self, conn: &mut PgConnection) -> QueryResult<bool> {
        Ok(self.is_configured && public_url(conn)?.is_some())
    }

    /// Queues a mail. Call it in the transaction that makes the change which the mail reports. It
    /// returns false, and queues nothing, when mail cannot be sent: the caller must then not say
    /// that mail was sent.
    pub fn queue(&self, conn: &mut PgConnection, mail: &Mail) -> QueryResult<bool> {
        self.queue_all(conn, std::slice::from_ref(mail))
    }

    pub fn queue_all(&self, conn: &mut PgConnection, mails: &[Mail]) -> QueryResult<bool> {
        let can_send = self.can_send(conn)?;
        for some in mails.chunks(MAILS_AT_ONCE).filter(|_| can_send) {
            diesel::insert_into(mail_queue::table)
                .values(some)
                .execute(conn)?;
        }
        Ok(can_send)
    }
}
