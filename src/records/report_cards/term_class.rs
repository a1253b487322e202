//! The classes that have a part in a term's report cards.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::{Array, Bool, Date, Nullable, Uuid as SqlUuid};

use super::{ClassListing, ReportTerm};
use crate::base::db::names::sort_key;
use crate::base::db::real::is_real_class;
use crate::base::db::schema::classes;
use crate::base::ids::ClassId;
use crate::records::classes::calendar::{Calendar, Term};
use crate::records::classes::roster::{Class, TermState, teachers_of};

/// One row for each of the classes `$1` that has had a student of the school's.
const ACTIVITY: &str = "
    SELECT class_id,
        min(coalesce(started_on, '1900-01-01')) AS first_day,
        max(coalesce(ended_on, '2200-12-31')) AS last_day,
        bool_or(finals <> '[]') AS has_finals,
        least(
            (SELECT min(due_date) FROM assignments AS work
                WHERE work.class_id = enrollments.class_id AND work.deleted_at IS NULL),
            (SELECT min(date) FROM progress_records AS level
                WHERE level.class_id = enrollments.class_id AND level.deleted_at IS NULL)
        ) AS first_work
    FROM enrollments
    JOIN students ON students.id = student_id AND of_school AND is_real(students)
    WHERE class_id = ANY($1)
    GROUP BY class_id";

#[derive(QueryableByName)]
struct Activity {
    #[diesel(sql_type = SqlUuid)]
    class_id: ClassId,
    #[diesel(sql_type = Date)]
    first_day: NaiveDate,
    #[diesel(sql_type = Date)]
    last_day: NaiveDate,
    #[diesel(sql_type = Bool)]
    has_finals: bool,
    #[diesel(sql_type = Nullable<Date>)]
    first_work: Option<NaiveDate>,
}

pub struct TermClass {
    pub id: ClassId,
    pub class: Class,
    pub listing: ClassListing,
    pub teachers: Vec<String>,
    /// The class's own calendar. A locked term or the archive can keep it from being the school's.
    pub calendar: Calendar,
    /// For each term of the school's year until the course ends, its index in that calendar.
    pub(super) places: Vec<Option<usize>>,
    /// The class's own term, if the class is under way in the card's.
    pub running: Option<Term>,
    /// Whether it has no work, level or final so far. It is then on no card.
    pub is_empty: bool,
}

impl TermClass {
    /// The year's classes that have had a student of the school's, by name. It includes archived
    /// classes, and not those that are left off the cards.
    pub fn all(conn: &mut PgConnection, report: &ReportTerm) -> QueryResult<Vec<Self>> {
        let mut found: Vec<(ClassId, Class)> = classes::table
            .filter(is_real_class())
            .order((sort_key(classes::name), classes::id))
            .select((classes::id, Class::as_select()))
            .load(conn)?;
        found.retain(|(_, class)| {
            let mut terms = report.so_far().iter();
            terms.any(|term| place_in(class, term).is_some())
        });
        let ids = Vec::from_iter(found.iter().map(|(id, _)| *id));
        let activity: Vec<Activity> = diesel::sql_query(ACTIVITY)
            .bind::<Array<SqlUuid>, _>(&ids)
            .load(conn)?;
        let activity = HashMap::<_, _>::from_iter(activity.iter().map(|it| (it.class_id, it)));
        let (mut listings, mut teachers) = (ClassListing::of_all(conn)?, teachers_of(conn, &ids)?);

        let mut all = Vec::new();
        for (id, class) in found {
            let listing = listings.remove(&id).unwrap_or_default();
            if let Some(activity) = activity.get(&id).filter(|_| !listing.is_left_off) {
                let teachers = teachers.remove(&id).unwrap_or_default();
                all.push(Self::new(report, class, listing, teachers, activity));
            }
        }
        Ok(all)
    }

    fn new(
        report: &ReportTerm,
        class: Class,
        listing: ClassListing,
        teachers: Vec<String>,
        activity: &Activity,
    ) -> Self {
        let calendar = class.calendar.clone().unwrap_or_default();
        let year = &report.calendar.terms;
        let mut places = Vec::from_iter(year.iter().map(|term| place_in(&class, term)));
        let is_last = |place: &Option<usize>| {
            place.is_some_and(|it| Some(&calendar.terms[it].id) == listing.ends_with.as_ref())
        };
        let named = places.iter().position(is_last);
        let last = named.or(places.iter().rposition(Option::is_some));
        places.truncate(last.map_or(0, |it| it + 1));

        let latest = places.iter().take(report.place + 1).flatten().max();
        let has_work = (activity.first_work).map(|day| Some(&calendar.term_at(day)) <= latest);
        let is_empty = has_work != Some(true) && !activity.has_finals;
        let starts_later = is_empty && (has_work.is_some() || report.term.end < activity.first_day);
        let is_under_way = !starts_later && report.term.start <= activity.last_day;
        let own = places.get(report.place).copied().flatten();
        Self {
            id: activity.class_id,
            running: (own.filter(|_| is_under_way)).map(|it| calendar.terms[it].clone()),
            class,
            listing,
            teachers,
            calendar,
            places,
            is_empty,
        }
    }

    /// `None` unless it is `running`.
    pub fn state(&self) -> Option<TermState> {
        Some(self.class.state_of(&self.running.as_ref()?.id))
    }

    /// The name on a card.
    pub(super) fn title(&self) -> &str {
        self.listing.title.as_ref().unwrap_or(&self.class.name)
    }

    /// The class's own index and term, for the school's term with this index.
    pub(super) fn own_term(&self, place: usize) -> Option<(usize, &Term)> {
        let own = (*self.places.get(place)?)?;
        Some((own, &self.calendar.terms[own]))
    }
}

fn place_in(class: &Class, term: &Term) -> Option<usize> {
    let terms = &class.calendar.as_ref()?.terms;
    terms.iter().position(|it| it.is_like(term))
}
