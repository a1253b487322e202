//! A child's latest level in each skill, without the teacher's notes.

use chrono::NaiveDate;
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::visible::Visible;
use crate::base::db::names::sort_key;
use crate::base::db::schema::{progress_records as records, skills};
use crate::base::ids::SkillId;
use crate::records::standards::{ProgressRecord, SkillLevel};

#[derive(Queryable, Serialize, ToSchema)]
pub struct ChildSkill {
    pub id: SkillId,
    pub name: String,
    pub level: SkillLevel,
    pub date: NaiveDate,
}

pub fn within(conn: &mut PgConnection, visible: &Visible) -> QueryResult<Vec<ChildSkill>> {
    let last_day = ProgressRecord::last_possible_day(conn)?;
    let mut levels: Vec<ChildSkill> = records::table
        .inner_join(skills::table.on(skills::id.eq(records::skill_id)))
        .filter(records::student_id.eq(visible.child))
        .filter(records::space_id.eq_any(&visible.skills_by))
        .filter(records::deleted_at.is_null())
        .filter(skills::deleted_at.is_null())
        .order((
            sort_key(skills::name),
            skills::id,
            // A record dated in the future is a typing mistake, so it sorts after all the others.
            records::date.gt(last_day),
            records::date.desc(),
            records::created_at.desc(),
        ))
        .select((skills::id, skills::name, records::level, records::date))
        .load(conn)?;
    levels.dedup_by_key(|skill| skill.id);
    Ok(levels)
}
