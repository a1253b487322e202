//! `/api/admin/mail`: whether mail works.

use actix_web::web::{Data, Json};
use actix_web::{get, post};
use askama::Template;
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::failures;
use crate::accounts::Administrator;
use crate::base::db::Db;
use crate::base::db::schema::users;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::outgoing::apart;
use crate::base::installation::public_url;
use crate::base::mail::health::{self, MailPause};
use crate::base::mail::session::Session;
use crate::base::mail::{Mail, Smtp};

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_mail_status).service(send_test_mail);
    failures::configure(config);
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct MailStatus {
    /// The address that mail is sent from. Null when no SMTP server is set.
    sender: Option<String>,
    /// Whether the school has a public address. Without one, no mail is queued.
    has_public_url: bool,
    /// Present while a fault of the mail server or its account holds up the queue.
    #[serde(skip_serializing_if = "Option::is_none")]
    pause: Option<MailPause>,
}

/// Says whether mail can be sent.
#[utoipa::path(tag = "mail", responses((status = 200, body = MailStatus)))]
#[get("/api/admin/mail")]
async fn read_mail_status(
    _: Administrator,
    db: Data<Db>,
    smtp: Data<Option<Smtp>>,
) -> ApiResult<Json<MailStatus>> {
    let smtp = smtp.get_ref().as_ref();
    let sender = smtp.map(|smtp| smtp.from.email.to_string());
    db.run(move |conn| {
        Ok(Json(MailStatus {
            has_public_url: public_url(conn)?.is_some(),
            pause: health::current_pause(conn)?.filter(|_| sender.is_some()),
            sender,
        }))
    })
    .await
}

#[derive(Serialize, ToSchema)]
struct MailTest {
    recipient: String,
    /// Why the test failed. Null when the SMTP server accepted the mail.
    error: Option<String>,
}

/// Sends the caller a test mail at once, bypassing the queue. If the SMTP server accepts it, a
/// paused queue tries again.
#[utoipa::path(tag = "mail", responses((status = 200, body = MailTest)))]
#[post("/api/admin/mail/test")]
async fn send_test_mail(
    administrator: Administrator,
    db: Data<Db>,
    smtp: Data<Option<Smtp>>,
) -> ApiResult<Json<MailTest>> {
    let smtp = smtp.get_ref().clone().ok_or(Cause::NoMailServer)?;
    let address = users::table.find(administrator.id).select(users::email);
    let reading = db.run(move |conn| Ok((address.first::<String>(conn)?, public_url(conn)?)));
    let (recipient, public_url) = reading.await?;
    let mail = Mail::from_template(&recipient, "A test from Teacher Toolkit", &TestMail);
    let sending = apart(move || Session::new(smtp).send(&mail, public_url.as_deref()));
    let error = sending.await?.err().map(|refusal| refusal.reason);
    if error.is_none() {
        db.run(|conn| Ok(health::try_now(conn)?)).await?;
    }
    Ok(Json(MailTest { recipient, error }))
}

#[derive(Template)]
#[template(path = "mail/test.txt")]
struct TestMail;
