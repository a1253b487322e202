//! For the sender: her announcements, who was reached, who read one, and who cannot be reached.

use std::collections::{HashMap, HashSet};

use actix_web::get;
use actix_web::web::{Data, Json, Path, Query};
use diesel::pg::Pg;
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::announcement::Announcement;
use super::audience::{Recipient, Route};
use super::reach::{AnnouncementReach, count_families};
use crate::accounts::Caller;
use crate::accounts::account::User;
use crate::accounts::role::Ability;
use crate::base::db::Db;
use crate::base::db::names::sort_key;
use crate::base::db::schema::{
    announcement_recipients as recipients, announcements, classes, mail_queue, messages, students,
    users,
};
use crate::base::error::ApiResult;
use crate::base::http::paging::{ListQuery, PAGE_SIZE, Paged};
use crate::base::ids::{StudentId, UserId};
use crate::base::language::Language;
use crate::families::guardians::taught::TaughtStudents;
use crate::records::classes::roster::GradeLevel;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_sent_announcements)
        .service(read_announcement_report);
}

/// Her own, as far as her role could still send them. An administrator has all of the school's too.
pub fn readable(user: &User) -> announcements::BoxedQuery<'static, Pg> {
    let kinds = [(true, Ability::KeepRecords), (false, Ability::Teach)];
    let kinds = kinds
        .into_iter()
        .filter(|(_, ability)| user.role.may(*ability));
    let own = announcements::table
        .filter(announcements::sender_id.eq(user.id))
        .filter(announcements::of_school.eq_any(Vec::from_iter(kinds.map(|it| it.0))))
        .into_boxed();
    match user.role.may(Ability::Administer) {
        true => own.or_filter(announcements::of_school),
        false => own,
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SentAnnouncement {
    #[serde(flatten)]
    announcement: Announcement,
    /// Null if the sender's account was deleted.
    #[schema(required)]
    sender_name: Option<String>,
    class_names: Vec<String>,
}

fn named(conn: &mut PgConnection, all: Vec<Announcement>) -> QueryResult<Vec<SentAnnouncement>> {
    let senders = account_names(conn, all.iter().filter_map(|it| it.sender_id).collect())?;
    let classes: Vec<(_, String)> = classes::table
        .filter(classes::id.eq_any(all.iter().flat_map(|it| &it.class_ids)))
        .order(sort_key(classes::name))
        .select((classes::id, classes::name))
        .load(conn)?;
    let with_names = |announcement: Announcement| {
        let own = classes
            .iter()
            .filter(|(id, _)| announcement.class_ids.contains(id));
        SentAnnouncement {
            sender_name: announcement
                .sender_id
                .and_then(|id| senders.get(&id).cloned()),
            class_names: own.map(|(_, name)| name.clone()).collect(),
            announcement,
        }
    };
    Ok(all.into_iter().map(with_names).collect())
}

fn account_names(
    conn: &mut PgConnection,
    ids: Vec<UserId>,
) -> QueryResult<HashMap<UserId, String>> {
    let named = users::table.filter(users::id.eq_any(ids));
    let rows: Vec<(UserId, String)> = named.select((users::id, users::name)).load(conn)?;
    Ok(HashMap::from_iter(rows))
}

/// Lists the caller's announcements, the latest first, with those that wait for their time.
#[utoipa::path(tag = "announcements", params(ListQuery), responses((status = 200, body = Paged<SentAnnouncement>)))]
#[get("/api/announcements")]
async fn list_sent_announcements(
    caller: Caller,
    db: Data<Db>,
    list: Query<ListQuery>,
) -> ApiResult<Json<Paged<SentAnnouncement>>> {
    db.run(move |conn| {
        let page = readable(&caller.user)
            .order((announcements::send_at.desc(), announcements::id))
            .offset(list.offset())
            .limit(PAGE_SIZE)
            .select(Announcement::as_select())
            .load(conn)?;
        let total = readable(&caller.user).count().get_result(conn)?;
        Ok(Json(list.answer(named(conn, page)?, total)))
    })
    .await
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AnnouncementReport {
    announcement: SentAnnouncement,
    reach: AnnouncementReach,
    /// How many families have opened it in the app. Nobody knows whether a mail was read.
    families_read: usize,
    /// By name. A teacher gets only those whom she still teaches.
    students: Vec<AnnouncedStudent>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AnnouncedStudent {
    id: StudentId,
    name: String,
    /// Only in the school's announcements.
    #[schema(required)]
    grade_level: Option<GradeLevel>,
    is_reached: bool,
    /// The language to print it in for this family.
    language: Language,
    adults: Vec<AnnouncedAdult>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct AnnouncedAdult {
    /// Null if her account was deleted.
    #[schema(required)]
    name: Option<String>,
    route: Route,
    has_read: bool,
    /// Her mail has not been sent yet.
    is_waiting: bool,
    /// The mail server would not take her mail.
    is_refused: bool,
}

/// Says who was reached by an announcement, and who has read it.
#[utoipa::path(tag = "announcements", responses((status = 200, body = AnnouncementReport)))]
#[get("/api/announcements/{id}")]
async fn read_announcement_report(
    caller: Caller,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<AnnouncementReport>> {
    db.run(move |conn| {
        let own = readable(&caller.user).filter(announcements::id.eq(*id));
        let announcement = own.select(Announcement::as_select()).first(conn)?;
        Ok(Json(report(conn, caller.user.id, announcement)?))
    })
    .await
}

fn report(
    conn: &mut PgConnection,
    reader: UserId,
    announcement: Announcement,
) -> QueryResult<AnnouncementReport> {
    let stored = recipients::table.filter(recipients::announcement_id.eq(announcement.id));
    let mut all: Vec<Recipient> = stored
        .order(recipients::id)
        .select(Recipient::as_select())
        .load(conn)?;
    if !announcement.of_school {
        let taught = TaughtStudents::of(conn, reader)?.students();
        all.retain(|it| taught.contains(&it.student_id));
    }
    let readers = readers(conn, &announcement)?;
    let has_read = |it: &Recipient| it.guardian_id.is_some_and(|id| readers.contains(&id));
    let names = account_names(conn, all.iter().filter_map(|it| it.guardian_id).collect())?;
    let queued =
        mail_queue::table.filter(mail_queue::id.eq_any(all.iter().filter_map(|it| it.mail_id)));
    let queued = HashSet::<Uuid>::from_iter(queued.select(mail_queue::id).load::<Uuid>(conn)?);
    let adult = |it: &&Recipient| AnnouncedAdult {
        name: it
            .name
            .clone()
            .or(it.guardian_id.and_then(|id| names.get(&id).cloned())),
        route: it.route,
        has_read: has_read(it),
        is_waiting: !it.is_refused && it.mail_id.is_some_and(|id| queued.contains(&id)),
        is_refused: it.is_refused,
    };

    let mut by_student = HashMap::<_, Vec<_>>::new();
    for recipient in &all {
        by_student
            .entry(recipient.student_id)
            .or_default()
            .push(recipient);
    }
    let listed: Vec<(StudentId, String, Option<GradeLevel>)> = students::table
        .filter(students::id.eq_any(by_student.keys()))
        .filter(students::deleted_at.is_null())
        .order((sort_key(students::name), students::id))
        .select((students::id, students::name, students::grade_level))
        .load(conn)?;
    let student = |(id, name, grade_level): (_, _, Option<_>)| {
        let own: &Vec<&Recipient> = &by_student[&id];
        // Paper goes to the whole home, so anyone's other language comes before English.
        let language = own.iter().map(|it| it.language).max().unwrap_or_default();
        AnnouncedStudent {
            id,
            name,
            grade_level: grade_level.filter(|_| announcement.of_school),
            is_reached: own.iter().any(|it| it.is_reached()),
            language,
            adults: own
                .iter()
                .filter(|it| it.route != Route::Nobody)
                .map(adult)
                .collect(),
        }
    };
    Ok(AnnouncementReport {
        students: listed.into_iter().map(student).collect(),
        reach: AnnouncementReach::of(&all),
        families_read: count_families(&all, has_read),
        announcement: named(conn, vec![announcement])?.remove(0),
    })
}

fn readers(conn: &mut PgConnection, announcement: &Announcement) -> QueryResult<HashSet<UserId>> {
    let readers: Vec<UserId> = match announcement.of_school {
        true => recipients::table
            .filter(recipients::announcement_id.eq(announcement.id))
            .filter(
                recipients::read_at
                    .is_not_null()
                    .and(recipients::guardian_id.is_not_null()),
            )
            .select(recipients::guardian_id.assume_not_null())
            .load(conn)?,
        false => messages::table
            .filter(messages::announcement_id.eq(announcement.id))
            .filter(messages::read_at.is_not_null())
            .select(messages::guardian_id)
            .load(conn)?,
    };
    Ok(HashSet::from_iter(readers))
}
