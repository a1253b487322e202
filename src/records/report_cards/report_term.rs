//! A term for which the school issues cards: one of this year's, or one kept from an earlier year.

use std::cmp::Reverse;

use chrono::Datelike;
use diesel::prelude::*;
use diesel::upsert::excluded;
use uuid::Uuid;

use crate::base::db::schema::report_terms;
use crate::records::classes::calendar::{Calendar, Term, school_calendar};

pub struct ReportTerm {
    /// Unlike the calendar's id for the term, it differs from year to year.
    pub id: Uuid,
    pub term: Term,
    /// All the terms of its year, and its index among them.
    pub calendar: Calendar,
    pub place: usize,
    /// Whether the school's calendar still has it.
    pub is_of_this_year: bool,
}

impl ReportTerm {
    /// This year's in order, and then each earlier year's.
    pub fn all(conn: &mut PgConnection) -> QueryResult<Vec<Self>> {
        let stored: Vec<(Uuid, String, Calendar)> = report_terms::table.load(conn)?;
        let mut all = Vec::from_iter(stored.into_iter().filter_map(|(id, term_id, calendar)| {
            let place = calendar.terms.iter().position(|it| it.id == term_id)?;
            Some(Self {
                id,
                term: calendar.terms[place].clone(),
                calendar,
                place,
                is_of_this_year: false,
            })
        }));
        let calendar = school_calendar(conn)?.unwrap_or_default();
        for (place, term) in calendar.terms.iter().enumerate() {
            let is_same = |it: &Self| !it.is_of_this_year && it.term.is_like(term);
            let kept = all.iter().position(is_same).map(|found| all.remove(found));
            let name = format!("term/{}/{}", term.id, term.start);
            let derived = Uuid::new_v5(&Uuid::NAMESPACE_URL, name.as_bytes());
            all.push(Self {
                id: kept.map_or(derived, |it| it.id),
                term: term.clone(),
                calendar: calendar.clone(),
                place,
                is_of_this_year: true,
            });
        }
        all.sort_by_key(|it| (!it.is_of_this_year, Reverse(it.year()), it.term.start));
        Ok(all)
    }

    pub fn find(conn: &mut PgConnection, id: Uuid) -> QueryResult<Self> {
        let found = Self::all(conn)?.into_iter().find(|it| it.id == id);
        found.ok_or(diesel::NotFound)
    }

    /// Stores this year's terms as they are now. Call it before a card names one, and before the
    /// next year's calendar replaces them.
    pub fn keep_this_year(conn: &mut PgConnection) -> QueryResult<()> {
        for it in Self::all(conn)?.iter().filter(|it| it.is_of_this_year) {
            diesel::insert_into(report_terms::table)
                .values((
                    report_terms::id.eq(it.id),
                    report_terms::term_id.eq(&it.term.id),
                    report_terms::calendar.eq(&it.calendar),
                ))
                .on_conflict(report_terms::id)
                .do_update()
                .set((
                    report_terms::term_id.eq(excluded(report_terms::term_id)),
                    report_terms::calendar.eq(excluded(report_terms::calendar)),
                ))
                .execute(conn)?;
        }
        Ok(())
    }

    /// The terms of its year, with this one, in order.
    pub fn of_its_year(&self, conn: &mut PgConnection) -> QueryResult<Vec<Self>> {
        let mut all = Self::all(conn)?;
        all.retain(|it| it.calendar.terms == self.calendar.terms);
        Ok(all)
    }

    /// The year's terms up to and including this one.
    pub fn so_far(&self) -> &[Term] {
        &self.calendar.terms[..=self.place]
    }

    pub fn year(&self) -> String {
        let own = (self.term.start, self.term.end);
        let (first, last) = self.calendar.span().unwrap_or(own);
        year_name(first.year(), last.year())
    }
}

/// Such as 2026–27, or 2026 for a school year inside one calendar year.
pub(super) fn year_name(first: i32, last: i32) -> String {
    match first == last {
        true => first.to_string(),
        false => format!("{first}–{:02}", last % 100),
    }
}
