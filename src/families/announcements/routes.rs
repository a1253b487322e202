//! Sending an announcement, now or at a set time, and canceling one that waits.

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, post};
use chrono::{DateTime, TimeDelta, Utc};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::announcement::Announcement;
use super::audience::Audience;
use super::delivery::{self, Delivery, Versions};
use super::reach::AnnouncementReach;
use super::report::readable;
use crate::accounts::{Caller, RecordKeeper, Teacher};
use crate::base::checks::{Checks, PROSE};
use crate::base::db::Db;
use crate::base::db::schema::announcements;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, UserId};
use crate::base::mail::Mailer;
use crate::families::messages::take_turn;
use crate::families::translation::Translator;
use crate::records::classes::roster::GradeLevel;

const FURTHEST: TimeDelta = TimeDelta::days(366);

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(announce_to_class)
        .service(announce_for_school);
    config.service(cancel_announcement);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NewAnnouncement {
    /// An id that the client makes. Sending the same id again gives nobody a second copy.
    id: Uuid,
    /// The class, when there is one.
    class_id: Option<ClassId>,
    /// Several classes. A guardian with children in two of them gets one copy.
    #[serde(default)]
    class_ids: Vec<ClassId>,
    /// For the school's: grade levels, in place of classes or beside them.
    #[serde(default)]
    grade_levels: Vec<GradeLevel>,
    /// For the school's: true to send it to every family.
    #[serde(default)]
    whole_school: bool,
    body: String,
    /// When to send it, within a year. Left out or in the past, it goes now.
    send_at: Option<DateTime<Utc>>,
    /// True to learn whom it would reach. Nothing is stored or sent, and the body may be blank.
    #[serde(default)]
    is_preview: bool,
}

/// Sends one message to the families of one or more of the caller's classes.
#[utoipa::path(tag = "announcements", request_body = NewAnnouncement, responses((status = 200, body = AnnouncementReach)))]
#[post("/api/messages/announcements")]
async fn announce_to_class(
    teacher: Teacher,
    db: Data<Db>,
    mailer: Data<Mailer>,
    translator: Data<Translator>,
    Body(request): Body<NewAnnouncement>,
) -> ApiResult<Json<AnnouncementReach>> {
    let has_class = !request.classes().is_empty();
    let is_wider = request.whole_school || !request.grade_levels.is_empty();
    request
        .checks()
        .that(has_class, "classId", "This is required.")
        .that(
            !is_wider,
            "classIds",
            "A teacher writes to her own classes.",
        )
        .finish()?;
    request
        .send(&db, **mailer, &translator, teacher.id, false)
        .await
}

/// Sends one message to the families of the school, of grade levels or of classes.
#[utoipa::path(tag = "announcements", request_body = NewAnnouncement, responses((status = 200, body = AnnouncementReach)))]
#[post("/api/admin/announcements")]
async fn announce_for_school(
    keeper: RecordKeeper,
    db: Data<Db>,
    mailer: Data<Mailer>,
    translator: Data<Translator>,
    Body(request): Body<NewAnnouncement>,
) -> ApiResult<Json<AnnouncementReach>> {
    let names_some = !request.classes().is_empty() || !request.grade_levels.is_empty();
    let problem = "Choose the whole school, or else grade levels or classes.";
    request
        .checks()
        .that(names_some != request.whole_school, "wholeSchool", problem)
        .finish()?;
    request
        .send(&db, **mailer, &translator, keeper.id, true)
        .await
}

impl NewAnnouncement {
    fn classes(&self) -> Vec<ClassId> {
        let mut classes = Vec::from_iter(self.class_ids.iter().copied().chain(self.class_id));
        classes.sort();
        classes.dedup();
        classes
    }

    fn checks(&self) -> Checks {
        let mut checks = Checks::default();
        if !self.is_preview {
            checks.text("body", &self.body, PROSE);
        }
        let is_near = self.send_at.is_none_or(|at| at < Utc::now() + FURTHEST);
        checks
            .list("classIds", &self.class_ids)
            .list("gradeLevels", &self.grade_levels)
            .that(is_near, "sendAt", "Choose a time within a year.");
        checks
    }

    async fn send(
        self,
        db: &Db,
        mailer: Mailer,
        translator: &Translator,
        sender: UserId,
        of_school: bool,
    ) -> ApiResult<Json<AnnouncementReach>> {
        let now = Utc::now();
        let typed = Announcement {
            id: self.id,
            sender_id: Some(sender),
            of_school,
            class_ids: self.classes(),
            grade_levels: self.grade_levels,
            body: self.body.trim().into(),
            send_at: self.send_at.map_or(now, |at| at.max(now)),
            sent_at: None,
            failure: None,
        };
        let goes_now = typed.send_at == now && !self.is_preview;
        let mut versions = Versions::new();
        if goes_now {
            versions = delivery::translate(db, mailer, translator, &typed).await?;
        }
        let work = move |conn: &mut PgConnection| {
            if typed.open_classes(conn)?.len() < typed.class_ids.len() {
                return Err(ApiError::NotFound);
            }
            let sender = &typed.sender(conn)?;
            take_turn(conn, sender.id)?;
            let announcement = &if self.is_preview {
                typed
            } else {
                typed.store(conn)?
            };
            let (mailer, versions) = (&mailer, &versions);
            if goes_now {
                return Delivery {
                    announcement,
                    sender,
                    mailer,
                    versions,
                }
                .carry_out(conn);
            }
            let audience = Audience::of(conn, mailer, announcement, sender.id)?;
            Ok(AnnouncementReach::of(&audience.recipients))
        };
        db.run(move |conn| conn.transaction(work)).await.map(Json)
    }
}

/// Cancels an announcement that has not gone: the caller's own or, for an administrator, any of the
/// school's.
#[utoipa::path(tag = "announcements", responses((status = 204, description = "Canceled")))]
#[delete("/api/announcements/{id}")]
async fn cancel_announcement(
    caller: Caller,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    db.run(move |conn| {
        let own = readable(&caller.user).filter(announcements::id.eq(*id));
        own.select(announcements::id).first::<Uuid>(conn)?;
        let waiting = announcements::table
            .find(*id)
            .filter(announcements::sent_at.is_null());
        match diesel::delete(waiting).execute(conn)? {
            0 => Err(Cause::AnnouncementSent.into()),
            _ => Ok(()),
        }
    })
    .await?;
    Ok(HttpResponse::NoContent().finish())
}
