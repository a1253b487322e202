//! Queues mail for those who want it, each with its unsubscribe link.

use chrono::Utc;
use diesel::prelude::*;

use super::preferences::{MailChoices, MailTopic, Reader, UnsubscribeToken};
use super::{QuietHours, contacts};
use crate::accounts::account::{AccountStatus, User};
use crate::accounts::role::Ability;
use crate::accounts::tokens::Signer;
use crate::base::db::schema::users;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::UserId;
use crate::base::installation::{self, public_url};
use crate::base::language::{Language, Letter};
use crate::base::mail::{Mail, MailRank, Mailer};
use crate::families::messages::ThreadKey;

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
        let url = format!("{}{}", self.public_url, thread.page());
        let values = [("sender", sender_name.into()), ("url", url.into())];
        let write = |language: Language| language.letter("new-message", &values);
        self.queue(conn, &[reader], MailTopic::Messages, write)
            .map(drop)
    }

    /// Mails each reader who wants it, in her language, and gives their number. A teacher's mail
    /// about messages waits until her quiet hours end.
    pub fn queue(
        &self,
        conn: &mut PgConnection,
        readers: &[UserId],
        topic: MailTopic,
        write: impl Fn(Language) -> Letter,
    ) -> ApiResult<usize> {
        let found: Vec<(User, MailChoices, Option<QuietHours>)> = users::table
            .filter(users::id.eq_any(readers))
            .filter(users::status.eq(AccountStatus::Active))
            .select((
                User::as_select(),
                MailChoices::as_select(),
                users::quiet_hours,
            ))
            .load(conn)?;
        let mut mails = Vec::new();
        for (user, _, quiet) in found.into_iter().filter(|it| it.1.has(topic)) {
            let (reader, language) = (Reader::User(user.id), user.reads());
            let token = UnsubscribeToken { reader, topic };
            let mut mail = self.mail(&user.email, language, write(language), token)?;
            if topic == MailTopic::Messages && user.role.may(Ability::Teach) {
                mail.next_attempt_at = quiet.and_then(|it| it.end_after(Utc::now()));
            }
            mails.push(mail);
        }
        self.mailer.queue_all(conn, &mails)?;
        Ok(mails.len())
    }

    /// An announcement's mail to someone who has no account. The caller queues it.
    pub fn mail_to_contact(
        &self,
        email: &str,
        language: Language,
        letter: Letter,
    ) -> ApiResult<Mail> {
        let token = UnsubscribeToken {
            reader: Reader::Address(contacts::digest_of(email)),
            topic: MailTopic::ContactAnnouncements,
        };
        self.mail(email, language, letter, token)
    }

    fn mail(
        &self,
        recipient: &str,
        language: Language,
        letter: Letter,
        token: UnsubscribeToken,
    ) -> ApiResult<Mail> {
        let rank = match token.topic {
            MailTopic::Messages | MailTopic::Absences => MailRank::Notice,
            // A whole school's go at once, and must not hold up the other notices.
            _ => MailRank::Digest,
        };
        let topic: &str = token.topic.into();
        let link = format!(
            "{}/unsubscribe?{}topic={topic}&token={}",
            self.public_url,
            language.in_address(),
            self.signer.sign(token)?
        );
        let letter = letter.and(&language.say("to-unsubscribe", &[("url", link.as_str().into())]));
        let mut mail = Mail::from_letter(recipient, &letter).ranked(rank);
        mail.unsubscribe_url = Some(link);
        Ok(mail)
    }
}
