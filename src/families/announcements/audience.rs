//! Who an announcement is for at this moment, and by which route each adult can be reached.

use std::collections::{HashMap, HashSet};

use diesel::prelude::*;
use uuid::Uuid;

use super::announcement::Announcement;
use crate::accounts::account::User;
use crate::base::db::schema::{
    announcement_recipients, classes, enrollments, guardianships, students, thread_access, users,
};
use crate::base::db::text_enum::text_enum;
use crate::base::ids::{ClassId, StudentId, UserId};
use crate::base::language::Language;
use crate::base::mail::Mailer;
use crate::families::adults;
use crate::families::guardians::taught::TaughtStudents;
use crate::families::messages::ThreadKey;
use crate::families::notifications::contacts;

text_enum! {
    #[serde(rename_all = "camelCase")]
    #[schema(as = AnnouncementRoute)]
    pub enum Route {
        /// She has an account.
        App,
        Mail,
        /// She is mailed, but is no parent or guardian, and the child has one. So it is not enough.
        MailToOther,
        /// She has a custody note, or may not pick the child up.
        Withheld,
        Unsubscribed,
        NoAddress,
        /// She has an address, but the school sends no mail.
        NoMail,
        /// The student has no adult that the sender may write to.
        Nobody,
    }
}

impl Route {
    pub fn is_mail(self) -> bool {
        matches!(self, Self::Mail | Self::MailToOther)
    }
}

/// One adult of one student.
#[derive(Queryable, Selectable, Insertable)]
#[diesel(table_name = announcement_recipients, treat_none_as_default_value = false)]
pub struct Recipient {
    pub student_id: StudentId,
    pub adult_id: Option<Uuid>,
    pub guardian_id: Option<UserId>,
    pub name: Option<String>,
    pub email: Option<String>,
    pub language: Language,
    pub route: Route,
    pub mail_id: Option<Uuid>,
    pub is_refused: bool,
}

impl Recipient {
    fn nobody(student_id: StudentId, language: Language) -> Self {
        Self {
            student_id,
            adult_id: None,
            guardian_id: None,
            name: None,
            email: None,
            language,
            route: Route::Nobody,
            mail_id: None,
            is_refused: false,
        }
    }

    fn account(student: StudentId, guardian: &User) -> Self {
        Self {
            adult_id: Some(guardian.id.0),
            guardian_id: Some(guardian.id),
            route: Route::App,
            ..Self::nobody(student, guardian.reads())
        }
    }

    pub fn is_reached(&self) -> bool {
        matches!(self.route, Route::App | Route::Mail) && !self.is_refused
    }
}

pub struct Audience {
    pub recipients: Vec<Recipient>,
    /// For a teacher's announcement: the open threads, by class.
    pub threads: Vec<ThreadKey>,
}

impl Audience {
    pub fn of(
        conn: &mut PgConnection,
        mailer: &Mailer,
        announcement: &Announcement,
        sender: UserId,
    ) -> QueryResult<Self> {
        let classes = announcement.open_classes(conn)?;
        let children = children(conn, announcement, &classes)?;
        let (threads, follows, with_contacts);
        if announcement.of_school {
            threads = Vec::new();
            follows = guardians_of(conn, &children)?;
            with_contacts = children.clone();
        } else {
            threads = open_threads(conn, sender, &classes)?;
            follows = threads
                .iter()
                .map(|it| (it.student_id, it.guardian_id))
                .collect();
            // She has no contacts of a student whom she knows only by name.
            let taught = TaughtStudents::of(conn, sender)?;
            with_contacts = children
                .iter()
                .copied()
                .filter(|it| taught.may_invite_for(*it))
                .collect();
        }
        let guardians = Vec::from_iter(follows.iter().map(|(_, guardian)| *guardian));
        let accounts = users::table.filter(users::id.eq_any(guardians));
        let accounts: Vec<User> = accounts.select(User::as_select()).load(conn)?;
        let by_id = HashMap::<_, _>::from_iter(accounts.iter().map(|it| (it.id, it)));
        let with_account =
            |(child, guardian): &(_, _)| Some(Recipient::account(*child, by_id.get(guardian)?));
        let mut recipients = Vec::from_iter(follows.iter().filter_map(with_account));
        recipients.extend(contacts_of(
            conn,
            mailer,
            &with_contacts,
            &follows,
            &accounts,
        )?);

        let with_adult = HashSet::<_>::from_iter(recipients.iter().map(|it| it.student_id));
        for (child, home) in adults::home_languages(conn, &children)? {
            if !with_adult.contains(&child) {
                recipients.push(Recipient::nobody(
                    child,
                    Language::on_record(None, home.as_deref()),
                ));
            }
        }
        Ok(Self {
            recipients,
            threads,
        })
    }
}

/// The school's announcements are for the school's students, and never for a teacher's own.
fn children(
    conn: &mut PgConnection,
    announcement: &Announcement,
    classes: &[ClassId],
) -> QueryResult<Vec<StudentId>> {
    let present = classes::table
        .filter(classes::id.eq_any(classes))
        .filter(classes::archived.eq(false));
    let enrolled = enrollments::table
        .filter(enrollments::class_id.eq_any(present.select(classes::id)))
        .filter(enrollments::ended_on.is_null())
        .select(enrollments::student_id);
    let mut children = students::table
        .filter(students::deleted_at.is_null())
        .into_boxed();
    if announcement.of_school {
        children = children
            .filter(students::of_school)
            .filter(students::has_left.eq(false));
    }
    if !announcement.class_ids.is_empty() || !announcement.grade_levels.is_empty() {
        let in_grade = students::grade_level
            .assume_not_null()
            .eq_any(&announcement.grade_levels);
        children = children.filter(students::id.eq_any(enrolled).or(in_grade));
    }
    children.select(students::id).load(conn)
}

fn guardians_of(
    conn: &mut PgConnection,
    children: &[StudentId],
) -> QueryResult<HashSet<(StudentId, UserId)>> {
    let links = guardianships::table.filter(guardianships::student_id.eq_any(children));
    let pairs: Vec<(StudentId, UserId)> = links
        .select((guardianships::student_id, guardianships::guardian_id))
        .load(conn)?;
    Ok(HashSet::from_iter(pairs))
}

fn open_threads(
    conn: &mut PgConnection,
    teacher: UserId,
    classes: &[ClassId],
) -> QueryResult<Vec<ThreadKey>> {
    use thread_access::{as_guardian, class_id, guardian_id, is_open, student_id, user_id};
    thread_access::table
        .filter(user_id.eq(teacher).and(class_id.eq_any(classes)))
        .filter(is_open.and(as_guardian.eq(false)))
        .order((class_id, student_id))
        .select((class_id, student_id, guardian_id))
        .load(conn)
}

/// The contacts who do not get it through an account of their own.
fn contacts_of(
    conn: &mut PgConnection,
    mailer: &Mailer,
    children: &[StudentId],
    follows: &HashSet<(StudentId, UserId)>,
    accounts: &[User],
) -> QueryResult<Vec<Recipient>> {
    let can_send = mailer.can_send(conn)?;
    let unsubscribed = HashSet::<_>::from_iter(contacts::all_unsubscribed(conn)?);
    let by_address = HashMap::<_, _>::from_iter(accounts.iter().map(|it| (&it.email, it)));
    let mut recipients = Vec::new();
    let adults = adults::of(conn, children)?;
    let parents = adults.iter().filter(|(adult, _)| adult.may_be_parent());
    let mut with_parent = HashSet::<_>::from_iter(parents.map(|(adult, _)| adult.student_id));
    with_parent.extend(follows.iter().map(|(child, _)| *child));
    for (adult, language) in adults {
        let child = adult.student_id;
        let account = adult.email.as_ref().and_then(|email| by_address.get(email));
        let mut her_accounts = adult.guardian_id.into_iter().chain(account.map(|it| it.id));
        if her_accounts.any(|id| follows.contains(&(child, id))) {
            continue;
        }
        let is_restricted = adult.has_custody_note || adult.may_pick_up == Some(false);
        let is_other = !adult.may_be_parent() && with_parent.contains(&child);
        // She gets it once, through her other child.
        if let Some(account) = account.filter(|_| !is_restricted) {
            recipients.extend((!is_other).then(|| Recipient::account(child, account)));
            continue;
        }
        let route = match &adult.email {
            None => Route::NoAddress,
            Some(_) if is_restricted => Route::Withheld,
            Some(_) if !can_send => Route::NoMail,
            Some(email) if unsubscribed.contains(&contacts::digest_of(email)) => {
                Route::Unsubscribed
            }
            Some(_) if is_other => Route::MailToOther,
            Some(_) => Route::Mail,
        };
        recipients.push(Recipient {
            adult_id: Some(adult.adult_id),
            name: Some(adult.name),
            email: adult.email,
            route,
            ..Recipient::nobody(child, language)
        });
    }
    Ok(recipients)
}
