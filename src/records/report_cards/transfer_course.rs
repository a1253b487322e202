//! A course that a student took at another school. The office enters it.

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::GpaCourse;
use crate::base::db::schema::transfer_courses;
use crate::base::ids::StudentId;
use crate::records::classes::roster::GradeLevel;

#[derive(Serialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = transfer_courses, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct TransferCourse {
    pub id: Uuid,
    pub school: String,
    /// The year in which that school year began.
    pub year: i16,
    #[schema(required)]
    pub grade_level: Option<GradeLevel>,
    /// Its points are those that the letter had when the course was saved.
    pub course: GpaCourse,
}

impl TransferCourse {
    pub fn all_of(conn: &mut PgConnection, student: StudentId) -> QueryResult<Vec<Self>> {
        transfer_courses::table
            .filter(transfer_courses::student_id.eq(student))
            .order((transfer_courses::year, transfer_courses::created_at))
            .select(Self::as_select())
            .load(conn)
    }
}
