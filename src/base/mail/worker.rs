//! The job that sends queued mail. Every copy of the server runs it.

use std::time::Duration;

use tokio::sync::Mutex;

use super::attempt::{Attempt, IsPointless};
use super::session::Session;
use super::{Smtp, health};
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::http::outgoing::apart;

/// How long a stopping server waits for the answer to the mail that it is sending.
const GRACE: Duration = Duration::from_secs(15);

/// Held from claiming a mail until its outcome is stored.
static SENDING: Mutex<()> = Mutex::const_new(());

/// Makes a paused queue try again now. Call it at startup, since the operator may have restarted
/// the server to fix its mail options.
pub async fn end_pause(db: &Db) {
    if let Err(error) = db.run(|conn| Ok(health::try_now(conn)?)).await {
        tracing::warn!("cannot read the mail queue: {}", error.for_log());
    }
}

/// Sends all that is due over one connection, and then hangs up.
pub async fn send_queued(db: &Db, smtp: &Smtp, is_pointless: IsPointless) -> ApiResult<()> {
    let mut session = None;
    let mut sent = Ok(true);
    while matches!(sent, Ok(true)) {
        sent = send_next(db, smtp, &mut session, is_pointless).await;
    }
    if let Some(idle) = session {
        let _ = apart(move || drop(idle)).await;
    }
    sent.map(drop)
}

/// Waits for the mail that is being sent. Call it last before the server exits, so that a restart
/// does not send that mail twice.
pub async fn finish_sending() {
    if let Ok(turn) = tokio::time::timeout(GRACE, SENDING.lock()).await {
        // Keep the lock for good, so that no other mail is started.
        std::mem::forget(turn);
    }
}

/// Gives false when nothing is due. No database connection is held while the SMTP server answers.
async fn send_next(
    db: &Db,
    smtp: &Smtp,
    kept: &mut Option<Session>,
    is_pointless: IsPointless,
) -> ApiResult<bool> {
    let _turn = SENDING.lock().await;
    let Some(attempt) = db
        .run(move |conn| Ok(Attempt::claim(conn, is_pointless)?))
        .await?
    else {
        return Ok(false);
    };
    let mut session = kept.take().unwrap_or_else(|| Session::new(smtp.clone()));
    let sending = apart(move || {
        let outcome = session.send(&attempt.mail, attempt.public_url.as_deref());
        (session, attempt, outcome)
    });
    let (session, attempt, outcome) = sending.await?;
    *kept = Some(session);
    db.run(move |conn| Ok(attempt.record(conn, &outcome)?))
        .await?;
    Ok(true)
}
