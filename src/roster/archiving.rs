//! Archiving takes a class from its families, the reports and the roster import. So a teacher
//! cannot archive a school's class that is under way. Mirrors `frontend/src/domain/archiving.ts`.

use chrono::{Days, NaiveDate};
use diesel::dsl::max;
use diesel::prelude::*;

use super::{Class, is_schools_class};
use crate::db::schema::assignments;
use crate::error::{ApiError, ApiResult};
use crate::ids::ClassId;
use crate::school::calendar::today;

/// A class without terms is over this long after its last work was due.
const QUIET_DAYS: Days = Days::new(14);

impl Class {
    pub(super) fn check_may_archive(&self, conn: &mut PgConnection, id: ClassId) -> ApiResult<()> {
        if is_schools_class(conn, id)? && self.last_day(conn, id)? >= Some(today(conn)?) {
            let reason = "This is the school's class, and it is under way. \
                Until it ends, only an administrator can archive it.";
            return Err(ApiError::Conflict(reason.into()));
        }
        Ok(())
    }

    fn last_day(&self, conn: &mut PgConnection, id: ClassId) -> QueryResult<Option<NaiveDate>> {
        if let Some(term) = self.calendar.as_ref().and_then(|it| it.terms.last()) {
            return Ok(Some(term.end));
        }
        let last_due: Option<NaiveDate> = assignments::table
            .filter(assignments::class_id.eq(id))
            .filter(assignments::deleted_at.is_null())
            .select(max(assignments::due_date))
            .first(conn)?;
        Ok(last_due.map(|day| day + QUIET_DAYS))
    }
}
