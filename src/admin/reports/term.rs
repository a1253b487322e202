//! The term of the school's calendar to which a report is narrowed, and each class's own term for it.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::pg::Pg;
use diesel::prelude::*;
use diesel::sql_types::{self, Array, Bool, Text};
use serde::Deserialize;
use utoipa::IntoParams;
use uuid::Uuid;

use super::coverage::Coverage;
use crate::base::clock;
use crate::base::db::real::is_real_class;
use crate::base::db::schema::classes;
use crate::base::error::{ApiError, ApiResult};
use crate::records::classes::calendar::{Calendar, school_calendar};

/// Like `enrolled`, for the classes `$5` whose own terms are `$6`. It has those who have left too.
/// `$7` is whether the term is over: a class that was archived since then still counts in it.
const ENROLLED_IN_TERM: &str = "
    , enrolled_in_term AS NOT MATERIALIZED (
        SELECT counted.*, enrollments.id AS enrollment_id, class_id, classes.name AS class_name,
            ended_on, own_term
        FROM unnest($5, $6) AS own (class_id, own_term)
        JOIN enrollments USING (class_id)
        JOIN counted USING (student_id)
        JOIN classes ON classes.id = class_id
        WHERE ($1 IS NULL OR class_id IN (SELECT space_id FROM space_members WHERE user_id = $1))
            AND ($2 IS NULL AND (NOT archived OR $7) OR class_id = $2)
    )";

#[derive(Deserialize, IntoParams)]
pub struct TermQuery {
    /// The id of a term in the school's calendar. Without it, the report is on the whole year.
    term: Option<String>,
}

/// The first day that counts for a term, and the first that counts for the next. The year's first
/// term has no lower bound, and its last has no upper one.
pub type Bounds = (Option<NaiveDate>, Option<NaiveDate>);

pub struct CoveredTerm {
    is_over: bool,
    /// By class. A class whose calendar has no term like the school's is not here.
    pub own_terms: HashMap<Uuid, OwnTerm>,
}

pub struct OwnTerm {
    pub id: String,
    /// The start of the class's next term.
    pub next_start: Option<NaiveDate>,
}

impl TermQuery {
    /// The school's calendar, and the index of the term in it.
    fn find(&self, conn: &mut PgConnection) -> ApiResult<Option<(Calendar, usize)>> {
        let Some(id) = self.term.as_deref().filter(|id| !id.is_empty()) else {
            return Ok(None);
        };
        let calendar = school_calendar(conn)?.unwrap_or_default();
        let place = calendar.terms.iter().position(|it| it.id == id);
        let unknown = || ApiError::field("term", "The school's calendar has no such term.");
        Ok(Some((calendar, place.ok_or_else(unknown)?)))
    }

    /// The whole year has no bounds.
    pub fn bounds(&self, conn: &mut PgConnection) -> ApiResult<Bounds> {
        let found = self.find(conn)?;
        let bounds = found.and_then(|(it, place)| it.bounds_of(&it.terms[place].id));
        Ok(bounds.unwrap_or_default())
    }

    /// `None` for the whole year.
    pub fn covered(&self, conn: &mut PgConnection) -> ApiResult<Option<CoveredTerm>> {
        let Some((school, place)) = self.find(conn)? else {
            return Ok(None);
        };
        let term = &school.terms[place];
        let calendars: Vec<(Uuid, Option<Calendar>)> = classes::table
            .filter(is_real_class())
            .select((classes::id, classes::calendar))
            .load(conn)?;
        let own_terms = calendars.into_iter().filter_map(|(class, calendar)| {
            let terms = calendar?.terms;
            let own = terms.iter().position(|it| it.is_like(term))?;
            let own_term = OwnTerm {
                id: terms[own].id.clone(),
                next_start: terms.get(own + 1).map(|it| it.start),
            };
            Some((class, own_term))
        });
        Ok(Some(CoveredTerm {
            own_terms: own_terms.collect(),
            is_over: term.end < clock::today(conn)?,
        }))
    }
}

impl CoveredTerm {
    /// Like `Coverage::load`, for a `SELECT` that may also read `enrolled_in_term`.
    pub fn load<Row: QueryableByName<Pg> + 'static>(
        &self,
        conn: &mut PgConnection,
        coverage: Coverage,
        select: &str,
    ) -> QueryResult<Vec<Row>> {
        let pairs = self.own_terms.iter().map(|(id, it)| (*id, it.id.clone()));
        let (classes, terms): (Vec<Uuid>, Vec<String>) = pairs.unzip();
        coverage.load_with(conn, &format!("{ENROLLED_IN_TERM} {select}"), |query| {
            query
                .bind::<Array<sql_types::Uuid>, _>(classes)
                .bind::<Array<Text>, _>(terms)
                .bind::<Bool, _>(self.is_over)
        })
    }
}
