//! Sending an announcement: each account and each address gets it once, however often this runs.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::Duration;

use chrono::{TimeDelta, Utc};
use diesel::prelude::*;
use uuid::Uuid;

use super::announcement::Announcement;
use super::audience::{Audience, Recipient, Route};
use super::reach::{AnnouncementReach, count_families};
use crate::accounts::account::User;
use crate::base::db::Db;
use crate::base::db::schema::{announcement_recipients as recipients, announcements, messages};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::UserId;
use crate::base::installation::School;
use crate::base::language::{Language, Letter, with_phones_in_order};
use crate::base::mail::Mailer;
use crate::families::messages::ThreadKey;
use crate::families::notifications::{MailTopic, Notifier};
use crate::families::translation::{Original, TranslationServer, Translator};

/// After this long, the mail goes untranslated.
const PATIENCE: Duration = Duration::from_secs(3);
/// Mails to contacts for one teacher in a day: enough for all her families several times, and too
/// few for sending spam.
const DAILY_CONTACTS: usize = 2000;
/// A statement takes at most 65,535 values.
const ROWS_AT_ONCE: usize = 5_000;

/// The announcement's text in each language that its mail is to be in.
pub type Versions = HashMap<Language, String>;

pub async fn translate(
    db: &Db,
    mailer: Mailer,
    translator: &Translator,
    announcement: &Announcement,
) -> ApiResult<Versions> {
    let own = announcement.clone();
    let languages = db.run(move |conn| {
        let sender = own.sender(conn)?.id;
        if TranslationServer::load(conn)?.is_none() {
            return Ok(BTreeSet::new());
        }
        let mut all = Audience::of(conn, &mailer, &own, sender)?.recipients;
        // A teacher's text is not in the mail to an account.
        let is_in_mail = own.of_school && mailer.can_send(conn)?;
        all.retain(|it| it.route.is_mail() || (it.route == Route::App && is_in_mail));
        Ok(BTreeSet::from_iter(all.iter().map(|it| it.language)))
    });
    let original = |to| Original {
        text: announcement.body.clone(),
        from: Language::En,
        to,
    };
    let originals = languages.await?.into_iter().map(original).collect();
    let translated = translator.translate(db, originals, PATIENCE).await?;
    Ok(translated
        .texts
        .into_iter()
        .map(|(original, text)| (original.to, text))
        .collect())
}

pub struct Delivery<'a> {
    /// Its row is locked.
    pub announcement: &'a Announcement,
    pub sender: &'a User,
    pub mailer: &'a Mailer,
    pub versions: &'a Versions,
}

impl Delivery<'_> {
    pub fn carry_out(&self, conn: &mut PgConnection) -> ApiResult<AnnouncementReach> {
        let id = self.announcement.id;
        let audience = Audience::of(conn, self.mailer, self.announcement, self.sender.id)?;
        let stored = recipients::table.filter(recipients::announcement_id.eq(id));
        // Whoever could not be reached before is tried afresh.
        diesel::delete(stored.filter(recipients::route.ne_all([
            Route::App,
            Route::Mail,
            Route::MailToOther,
        ])))
        .execute(conn)?;
        let earlier: Vec<Recipient> = stored.select(Recipient::as_select()).load(conn)?;
        let known = HashSet::<_>::from_iter(earlier.iter().map(|it| (it.student_id, it.adult_id)));
        let mut added = audience.recipients;
        added.retain(|it| !known.contains(&(it.student_id, it.adult_id)));

        let notifier = Notifier::if_available(conn, self.mailer)?;
        let guardians = match self.announcement.of_school {
            true => self.tell_guardians(conn, notifier.as_ref(), &earlier, &added)?,
            false => self.copy_into_threads(conn, notifier.as_ref(), &audience.threads)?,
        };
        let mut mails = HashSet::new();
        if let Some(notifier) = &notifier {
            mails = self.mail_contacts(conn, notifier, &earlier, &mut added)?;
        }
        for some in added.chunks(ROWS_AT_ONCE) {
            let rows = Vec::from_iter(
                some.iter()
                    .map(|it| (recipients::announcement_id.eq(id), it)),
            );
            diesel::insert_into(recipients::table)
                .values(rows)
                .execute(conn)?;
        }
        diesel::update(
            announcements::table
                .find(id)
                .filter(announcements::sent_at.is_null()),
        )
        .set(announcements::sent_at.eq(Utc::now()))
        .execute(conn)?;

        added.extend(earlier);
        let got_it_now = |it: &Recipient| {
            it.guardian_id.is_some_and(|id| guardians.contains(&id))
                || it.mail_id.is_some_and(|id| mails.contains(&id))
        };
        let mut reach = AnnouncementReach::of(&added);
        reach.already_had_it = reach.families() - count_families(&added, got_it_now);
        Ok(reach)
    }

    /// One copy for each guardian, in the first of her threads, so that a reply reaches the teachers
    /// alone. Gives those who got one now.
    fn copy_into_threads(
        &self,
        conn: &mut PgConnection,
        notifier: Option<&Notifier>,
        threads: &[ThreadKey],
    ) -> ApiResult<HashSet<UserId>> {
        let Announcement { id, body, .. } = self.announcement;
        let copies = messages::table.filter(messages::announcement_id.eq(id));
        let had: Vec<UserId> = copies.select(messages::guardian_id).load(conn)?;
        let mut delivered = HashSet::new();
        for key in threads {
            if had.contains(&key.guardian_id) || !delivered.insert(key.guardian_id) {
                continue;
            }
            diesel::insert_into(messages::table)
                .values((
                    *key,
                    messages::id.eq(Uuid::new_v4()),
                    messages::sender_id.eq(self.sender.id),
                    messages::from_guardian.eq(false),
                    messages::announcement_id.eq(id),
                    messages::body.eq(body),
                ))
                .execute(conn)?;
            if let Some(notifier) = notifier {
                notifier.tell_of_message(conn, key.guardian_id, &self.sender.name, *key)?;
            }
        }
        Ok(delivered)
    }

    /// Mails the school's announcement to the accounts that did not have it, and gives those.
    fn tell_guardians(
        &self,
        conn: &mut PgConnection,
        notifier: Option<&Notifier>,
        earlier: &[Recipient],
        added: &[Recipient],
    ) -> ApiResult<HashSet<UserId>> {
        let guardians =
            |all: &[Recipient]| HashSet::<_>::from_iter(all.iter().filter_map(|it| it.guardian_id));
        let new = &guardians(added) - &guardians(earlier);
        if let Some(notifier) = notifier {
            let school = School::load(conn)?.school_name;
            let url = [(
                "url",
                format!("{}/announcements", notifier.public_url).into(),
            )];
            let write = |language: Language| {
                self.letter(&school, language)
                    .and(&language.say("announcement-in-app", &url))
            };
            notifier.queue(
                conn,
                &Vec::from_iter(new.iter().copied()),
                MailTopic::Announcements,
                write,
            )?;
        }
        Ok(new)
    }

    /// Mails each address that has not had it, and notes that mail on its recipients. Gives the new
    /// mails' ids.
    fn mail_contacts(
        &self,
        conn: &mut PgConnection,
        notifier: &Notifier,
        earlier: &[Recipient],
        added: &mut [Recipient],
    ) -> ApiResult<HashSet<Uuid>> {
        let school = School::load(conn)?.school_name;
        let mailed = earlier
            .iter()
            .filter_map(|it| Some((it.email.clone()?, it.mail_id?)));
        let (mut by_address, mut mails) = (HashMap::<_, _>::from_iter(mailed), Vec::new());
        for recipient in added.iter_mut().filter(|it| it.route.is_mail()) {
            let (email, language) = (
                recipient.email.clone().unwrap_or_default(),
                recipient.language,
            );
            if !by_address.contains_key(&email) {
                let letter = self
                    .letter(&school, language)
                    .and(&language.say("announcement-to-contact", &[]));
                let mail = notifier.mail_to_contact(&email, language, letter)?;
                by_address.insert(email.clone(), mail.id);
                mails.push(mail);
            }
            recipient.mail_id = by_address.get(&email).copied();
        }
        if !self.announcement.of_school
            && !mails.is_empty()
            && self.mailed_today(conn)? + mails.len() > DAILY_CONTACTS
        {
            let limit = DAILY_CONTACTS;
            return Err(Cause::TooManyContacts { limit }.into());
        }
        self.mailer.queue_all(conn, &mails)?;
        Ok(mails.iter().map(|it| it.id).collect())
    }

    fn mailed_today(&self, conn: &mut PgConnection) -> QueryResult<usize> {
        let todays = announcements::table
            .filter(announcements::sender_id.eq(self.sender.id))
            .filter(announcements::of_school.eq(false))
            .filter(announcements::sent_at.gt(Utc::now() - TimeDelta::days(1)));
        recipients::table
            .filter(recipients::announcement_id.eq_any(todays.select(announcements::id)))
            .filter(recipients::mail_id.is_not_null())
            .select(recipients::mail_id)
            .distinct()
            .execute(conn)
    }

    /// It names the school and the sender, and no child, class or grade level.
    fn letter(&self, school: &str, language: Language) -> Letter {
        let values = [
            ("school", language.school(school).into()),
            ("sender", self.sender.name.as_str().into()),
        ];
        let mut letter = language.letter("announcement", &values);
        if let Some(translated) = self.versions.get(&language) {
            letter = letter
                .and(&with_phones_in_order(translated))
                .and(&language.say("machine-translated", &[]));
        }
        letter.and(&with_phones_in_order(&self.announcement.body))
    }
}
