//! Which mail a user wants: chosen in Settings, or by the link in a mail.

use actix_web::web::{Data, Json, Query};
use actix_web::{HttpResponse, get, post, put};
use chrono::TimeDelta;
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use url::Url;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::{Notifier, QuietHours, contacts};
use crate::accounts::Caller;
use crate::accounts::tokens::{Signer, Token};
use crate::base::db::Db;
use crate::base::db::schema::users;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::UserId;
use crate::base::mail::Mailer;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(show_notification_settings)
        .service(save_notification_settings)
        .service(unsubscribe_from_mail)
        .service(unsubscribe_in_one_click);
}

#[derive(
    Clone,
    Copy,
    PartialEq,
    Serialize,
    Deserialize,
    ToSchema,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MailTopic {
    /// Also a teacher's announcements, and conferences.
    Messages,
    Digest,
    Absences,
    ReportCards,
    /// The school's.
    Announcements,
    /// Anyone's, to a contact who has no account.
    ContactAnnouncements,
}

impl MailTopic {
    /// The topic that an unsubscribe link names.
    pub fn of_link(link: &str) -> Option<Self> {
        let link = Url::parse(link).ok()?;
        let (_, name) = link.query_pairs().find(|(key, _)| key == "topic")?;
        name.parse().ok()
    }
}

/// The token in an unsubscribe link. It can only turn one kind of mail off, so a long life is safe.
#[derive(Serialize, Deserialize)]
pub struct UnsubscribeToken {
    #[serde(flatten)]
    pub reader: Reader,
    pub topic: MailTopic,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reader {
    User(UserId),
    /// The hash of a contact's address.
    Address(String),
}

impl Token for UnsubscribeToken {
    const PURPOSE: &str = "unsubscribe";
    const LIFETIME: TimeDelta = TimeDelta::days(730);
}

#[derive(Serialize, ToSchema, Queryable, Selectable)]
#[diesel(table_name = users)]
#[serde(rename_all = "camelCase")]
pub(super) struct MailChoices {
    pub mail_on_message: bool,
    pub mail_digest: bool,
    pub mail_on_absence: bool,
    pub mail_on_report_card: bool,
    pub mail_on_announcement: bool,
}

impl MailChoices {
    pub fn has(&self, topic: MailTopic) -> bool {
        match topic {
            MailTopic::Messages => self.mail_on_message,
            MailTopic::Digest => self.mail_digest,
            MailTopic::Absences => self.mail_on_absence,
            MailTopic::ReportCards => self.mail_on_report_card,
            MailTopic::Announcements | MailTopic::ContactAnnouncements => self.mail_on_announcement,
        }
    }
}

/// A choice that is left out stays as it is, so two devices do not undo each other.
#[derive(Default, PartialEq, Deserialize, ToSchema, AsChangeset)]
#[diesel(table_name = users)]
#[serde(rename_all = "camelCase")]
struct MailChanges {
    mail_on_message: Option<bool>,
    mail_digest: Option<bool>,
    mail_on_absence: Option<bool>,
    mail_on_report_card: Option<bool>,
    mail_on_announcement: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct NotificationSettings {
    choices: MailChoices,
    /// False while the school has no SMTP server or no public address.
    school_sends_mail: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    quiet_hours: Option<QuietHours>,
}

#[derive(Deserialize, ToSchema, IntoParams)]
#[into_params(parameter_in = Query)]
struct UnsubscribeRequest {
    /// From the link in the mail.
    token: String,
}

#[derive(Serialize, ToSchema)]
struct Unsubscribed {
    topic: MailTopic,
}

/// Says which mail the caller wants, and whether the school can send it.
#[utoipa::path(tag = "notifications", responses((status = 200, body = NotificationSettings)))]
#[get("/api/notifications")]
async fn show_notification_settings(
    caller: Caller,
    db: Data<Db>,
    mailer: Data<Mailer>,
) -> ApiResult<Json<NotificationSettings>> {
    db.run(move |conn| {
        let own = users::table.find(caller.user.id);
        Ok(Json(NotificationSettings {
            choices: own.select(MailChoices::as_select()).first(conn)?,
            quiet_hours: own.select(users::quiet_hours).first(conn)?,
            school_sends_mail: Notifier::if_available(conn, &mailer)?.is_some(),
        }))
    })
    .await
}

/// Chooses which mail the caller gets.
#[utoipa::path(tag = "notifications", request_body = MailChanges, responses((status = 204, description = "Saved")))]
#[put("/api/notifications")]
async fn save_notification_settings(
    caller: Caller,
    db: Data<Db>,
    Body(choices): Body<MailChanges>,
) -> ApiResult<HttpResponse> {
    let own = users::table.find(caller.user.id);
    if choices != MailChanges::default() {
        db.run(move |conn| Ok(diesel::update(own).set(choices).execute(conn)?))
            .await?;
    }
    Ok(HttpResponse::NoContent().finish())
}

/// Turns off the kind of mail that the token came in. It takes a POST, so that a mail scanner which
/// opens the link changes nothing.
#[utoipa::path(tag = "notifications", security(), request_body = UnsubscribeRequest, responses((status = 200, body = Unsubscribed)))]
#[post("/api/unsubscribe")]
async fn unsubscribe_from_mail(
    db: Data<Db>,
    signer: Data<Signer>,
    Body(request): Body<UnsubscribeRequest>,
) -> ApiResult<Json<Unsubscribed>> {
    unsubscribe(&db, &signer, &request).await
}

/// Unsubscribes in one click (RFC 8058): a mail program posts to the link in the mail's header. The
/// body is ignored.
#[utoipa::path(tag = "notifications", security(), params(UnsubscribeRequest), responses((status = 200, body = Unsubscribed)))]
#[post("/unsubscribe")]
async fn unsubscribe_in_one_click(
    db: Data<Db>,
    signer: Data<Signer>,
    Query(request): Query<UnsubscribeRequest>,
) -> ApiResult<Json<Unsubscribed>> {
    unsubscribe(&db, &signer, &request).await
}

async fn unsubscribe(
    db: &Db,
    signer: &Signer,
    request: &UnsubscribeRequest,
) -> ApiResult<Json<Unsubscribed>> {
    let UnsubscribeToken { reader, topic } = signer
        .read(&request.token)
        .ok_or(Cause::UnsubscribeLinkExpired)?;
    db.run(move |conn| match reader {
        Reader::User(user) => Ok(turn_off(conn, user, topic)?),
        Reader::Address(digest) => Ok(contacts::unsubscribe(conn, &digest)?),
    })
    .await?;
    Ok(Json(Unsubscribed { topic }))
}

fn turn_off(conn: &mut PgConnection, user: UserId, topic: MailTopic) -> QueryResult<usize> {
    let update = diesel::update(users::table.find(user));
    match topic {
        MailTopic::Messages => update.set(users::mail_on_message.eq(false)).execute(conn),
        MailTopic::Digest => update.set(users::mail_digest.eq(false)).execute(conn),
        MailTopic::Absences => update.set(users::mail_on_absence.eq(false)).execute(conn),
        MailTopic::ReportCards => update
            .set(users::mail_on_report_card.eq(false))
            .execute(conn),
        MailTopic::Announcements | MailTopic::ContactAnnouncements => update
            .set(users::mail_on_announcement.eq(false))
            .execute(conn),
    }
}
