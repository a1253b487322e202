//! One announcement, and who may send it.

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::account::{self, User};
use crate::accounts::recovery;
use crate::accounts::role::Ability;
use crate::base::db::schema::{announcements, classes, messages, space_members};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::{ClassId, UserId};
use crate::billing::{Entitlement, Feature};
use crate::records::classes::roster::GradeLevel;

#[derive(Clone, Queryable, Selectable, Insertable, Serialize, ToSchema)]
#[diesel(table_name = announcements)]
#[serde(rename_all = "camelCase")]
pub struct Announcement {
    pub id: Uuid,
    #[serde(skip)]
    pub sender_id: Option<UserId>,
    /// The office's or an administrator's, and not a teacher's.
    pub of_school: bool,
    /// With neither classes nor grade levels, it is for the whole school.
    pub class_ids: Vec<ClassId>,
    pub grade_levels: Vec<GradeLevel>,
    pub body: String,
    pub send_at: DateTime<Utc>,
    /// Null until it has gone.
    #[schema(required)]
    pub sent_at: Option<DateTime<Utc>>,
    /// Why it was not sent at its time.
    #[schema(required)]
    pub failure: Option<String>,
}

impl Announcement {
    /// The sender, if she may send it now.
    pub fn sender(&self, conn: &mut PgConnection) -> ApiResult<User> {
        let sender = account::load(conn, self.sender_id.ok_or(ApiError::NotFound)?)?;
        let ability = if self.of_school {
            Ability::KeepRecords
        } else {
            Ability::Teach
        };
        if !sender.role.may(ability) || !recovery::is_active(conn, sender.id)? {
            return Err(ApiError::NotFound);
        }
        if !self.of_school {
            Entitlement::of(conn, sender.id)?.require(Feature::ClassroomTools)?;
        }
        Ok(sender)
    }

    /// Those of its classes that still exist and, if it is a teacher's, that she teaches.
    pub fn open_classes(&self, conn: &mut PgConnection) -> QueryResult<Vec<ClassId>> {
        let mut open = classes::table
            .filter(classes::id.eq_any(&self.class_ids))
            .filter(classes::deleted_at.is_null())
            .select(classes::id)
            .into_boxed();
        if !self.of_school {
            let hers =
                space_members::table.filter(space_members::user_id.nullable().eq(self.sender_id));
            open = open.filter(classes::id.eq_any(hers.select(space_members::space_id)));
        }
        open.load(conn)
    }

    /// Stores it, and gives what is stored. The same id with the same words is a repeat, which may
    /// widen the audience, or change the time of one that has not gone yet.
    pub fn store(&self, conn: &mut PgConnection) -> ApiResult<Self> {
        let row = announcements::table.find(self.id);
        let stored = row
            .select(Self::as_select())
            .for_update()
            .first(conn)
            .optional()?;
        let Some(stored) = stored else {
            let copies = messages::table.filter(messages::announcement_id.eq(self.id));
            let others = copies.filter(messages::body.ne(&self.body));
            if others.count().get_result::<i64>(conn)? > 0 {
                return Err(Cause::IdInUse.into());
            }
            diesel::insert_into(announcements::table)
                .values(self)
                .execute(conn)?;
            return Ok(self.clone());
        };
        if !self.repeats(&stored) {
            return Err(Cause::IdInUse.into());
        }
        if stored.sent_at.is_some() && self.send_at > Utc::now() {
            return Err(Cause::AnnouncementSent.into());
        }
        let send_at = stored.sent_at.map_or(self.send_at, |_| stored.send_at);
        let changes = (
            announcements::class_ids.eq(&self.class_ids),
            announcements::grade_levels.eq(&self.grade_levels),
            announcements::send_at.eq(send_at),
            announcements::failure.eq(None::<String>),
        );
        Ok(diesel::update(row)
            .set(changes)
            .returning(Self::as_returning())
            .get_result(conn)?)
    }

    fn repeats(&self, stored: &Self) -> bool {
        let keeps_audience = stored
            .class_ids
            .iter()
            .all(|it| self.class_ids.contains(it))
            && stored
                .grade_levels
                .iter()
                .all(|it| self.grade_levels.contains(it))
            && !stored.is_for_everyone();
        (self.sender_id, self.of_school, &self.body)
            == (stored.sender_id, stored.of_school, &stored.body)
            && (self.is_for_everyone() || keeps_audience)
    }

    fn is_for_everyone(&self) -> bool {
        self.class_ids.is_empty() && self.grade_levels.is_empty()
    }
}

/// For an account that is being deleted. What the school has sent stays the school's, and families
/// keep their copies of a teacher's.
pub fn forget_those_of(conn: &mut PgConnection, sender: UserId) -> QueryResult<usize> {
    let own = announcements::table
        .filter(announcements::sender_id.eq(sender))
        .filter(announcements::of_school.eq(false));
    diesel::delete(own).execute(conn)
}
