//! For a guardian: the school's announcements to her. A teacher's are in her threads.

use actix_web::web::{Data, Json, Query};
use actix_web::{HttpResponse, get, post};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Nullable, Text, Timestamptz, Uuid as SqlUuid};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::Caller;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::schema::announcement_recipients as recipients;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::base::http::paging::{ListQuery, PAGE_SIZE, Paged};

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_family_announcements)
        .service(mark_announcements_read);
}

/// She keeps an announcement while she follows a child whom it was for.
const HERS: &str = "
    SELECT announcements.id, sender.name AS sender_name, body, sent_at, is_read, count(*) OVER () AS total
    FROM (
        SELECT announcement_id, bool_and(read_at IS NOT NULL) AS is_read
        FROM announcement_recipients JOIN guardianships USING (guardian_id, student_id)
        WHERE guardian_id = $1 GROUP BY announcement_id
    ) AS got
    JOIN announcements ON announcements.id = announcement_id AND of_school
    LEFT JOIN users AS sender ON sender.id = sender_id
    ORDER BY sent_at DESC, announcements.id OFFSET $2 LIMIT $3";

/// It does not say who else got it.
#[derive(QueryableByName, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FamilyAnnouncement {
    #[diesel(sql_type = SqlUuid)]
    id: Uuid,
    /// Null if the sender's account was deleted.
    #[diesel(sql_type = Nullable<Text>)]
    #[schema(required)]
    sender_name: Option<String>,
    #[diesel(sql_type = Text)]
    body: String,
    #[diesel(sql_type = Timestamptz)]
    sent_at: DateTime<Utc>,
    #[diesel(sql_type = Bool)]
    is_read: bool,
    #[diesel(sql_type = BigInt)]
    #[serde(skip)]
    total: i64,
}

/// Lists the school's announcements to the caller, the latest first.
#[utoipa::path(tag = "announcements", params(ListQuery), responses((status = 200, body = Paged<FamilyAnnouncement>)))]
#[get("/api/family/announcements")]
async fn list_family_announcements(
    caller: Caller,
    db: Data<Db>,
    list: Query<ListQuery>,
) -> ApiResult<Json<Paged<FamilyAnnouncement>>> {
    let hers = diesel::sql_query(HERS)
        .bind::<SqlUuid, _>(caller.user.id)
        .bind::<BigInt, _>(list.offset())
        .bind::<BigInt, _>(PAGE_SIZE);
    let items: Vec<FamilyAnnouncement> = db.run(move |conn| Ok(hers.load(conn)?)).await?;
    let total = items.as_slice().first().map_or(0, |it| it.total);
    Ok(Json(list.answer(items, total)))
}

#[derive(Deserialize, ToSchema)]
struct ShownAnnouncements {
    ids: Vec<Uuid>,
}

/// Notes that the caller has seen these announcements.
#[utoipa::path(tag = "announcements", request_body = ShownAnnouncements, responses((status = 204, description = "Marked")))]
#[post("/api/family/announcements/read")]
async fn mark_announcements_read(
    caller: Caller,
    db: Data<Db>,
    Body(shown): Body<ShownAnnouncements>,
) -> ApiResult<HttpResponse> {
    Checks::default().list("ids", &shown.ids).finish()?;
    let unread = recipients::table
        .filter(recipients::guardian_id.eq(caller.user.id))
        .filter(recipients::announcement_id.eq_any(shown.ids))
        .filter(recipients::read_at.is_null());
    let mark = diesel::update(unread).set(recipients::read_at.eq(Utc::now()));
    db.run(move |conn| Ok(mark.execute(conn)?)).await?;
    Ok(HttpResponse::NoContent().finish())
}
