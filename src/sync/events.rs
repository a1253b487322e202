//! `/api/sync/events`: the stream that tells a tab when to fetch.

use std::convert::Infallible;
use std::time::Duration;

use actix_web::http::header::ContentEncoding;
use actix_web::web::{Bytes, Data, Query};
use actix_web::{HttpResponse, get};
use chrono::Utc;
use futures_util::{Stream, StreamExt, stream};
use serde::Deserialize;
use tokio::sync::mpsc::Receiver;
use tokio::time::{sleep, timeout};
use utoipa::IntoParams;
use uuid::Uuid;

use crate::accounts::{Caller, session};
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult};
use crate::base::live::{Hub, Tab, Topic};

/// Proxies close a connection that is silent for a minute. Writing also shows the server that a
/// client has gone.
const HEARTBEAT: Duration = Duration::from_secs(25);

#[derive(Deserialize, IntoParams)]
struct Listening {
    /// Any UUID. The stream is not told of the pushes that carry the same `tab`.
    tab: Option<Uuid>,
}

/// Streams server-sent events, each of which says only what to fetch again.
///
/// The first is `ready`: fetch now, since earlier changes are not reported. Then come `records`,
/// `messages`, `access`, `attendance`, and `alive` after 25 seconds of silence. `signIn` says that the sign-in has
/// ended or the role has changed, and is the last. If the stream ends, open another.
#[utoipa::path(
    tag = "sync",
    params(Listening),
    responses((status = 200, content_type = "text/event-stream", body = String))
)]
#[get("/api/sync/events")]
pub async fn stream_events(
    caller: Caller,
    db: Data<Db>,
    hub: Data<Hub>,
    query: Query<Listening>,
) -> ApiResult<HttpResponse> {
    let tab = Tab {
        session: caller.session,
        id: query.tab,
    };
    let topics = hub.subscribe(caller.user.id, tab).await?;
    // Read after subscribing, so that a sign-in which has only just ended is not missed.
    let expires_at = db
        .run_briefly(move |conn| session::ends_at(conn, tab.session)?.ok_or(ApiError::SignedOut))
        .await?;
    let lifetime = (expires_at - Utc::now()).to_std().unwrap_or_default();
    let events = names(topics)
        .take_until(sleep(lifetime))
        .map(|name| Ok::<_, Infallible>(Bytes::from(format!("data: {name}\n\n"))));
    Ok(HttpResponse::Ok()
        .content_type("text/event-stream")
        // A compressor would hold the events back, and so would nginx.
        .insert_header(ContentEncoding::Identity)
        .insert_header(("X-Accel-Buffering", "no"))
        .streaming(events))
}

fn names(topics: Receiver<Topic>) -> impl Stream<Item = &'static str> {
    let later = stream::unfold(topics, async |mut topics| {
        let name = match timeout(HEARTBEAT, topics.recv()).await {
            Ok(topic) => topic?.into(),
            Err(_) => "alive",
        };
        Some((name, topics))
    });
    stream::iter(["ready"]).chain(later)
}
