//! What changes in one class when it takes the school's calendar.

use chrono::NaiveDate;
use diesel::dsl::{exists, not, select};
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Calendar, Closures, DaysOff, Term, school_calendar};
use crate::base::db::schema::{assignments, grades};
use crate::base::ids::ClassId;
use crate::records::classes::gradebook::{Grade, GradeRules};
use crate::records::classes::roster::Class;

type Edit = (&'static str, Uuid, Value);

/// The edits that bring a restored class up to date. An archived class misses changes to the
/// school's calendar, and takes them if it is restored in the same school year.
pub fn edits_to_catch_up(
    conn: &mut PgConnection,
    class @ (id, stored): (ClassId, &Class),
) -> QueryResult<Vec<Edit>> {
    let schools = school_calendar(conn)?;
    let next = schools.or(stored.calendar.clone().map(Calendar::released));
    let is_due = next != stored.calendar
        && !is_of_another_year(conn, class, next.as_ref())?
        && stored.keeps_locked_terms_under(conn, id, next.as_ref())?;
    match is_due {
        true => edits_to_follow(conn, class, next.as_ref()),
        false => Ok(Vec::new()),
    }
}

pub enum Effect {
    Takes(Option<Calendar>),
    /// The class keeps its old calendar, because the new one would change a locked term.
    Locked,
    None,
}

/// What becomes of a class when the school's calendar changes from `before` to `after`.
pub fn effect_on(
    conn: &mut PgConnection,
    (id, class): (ClassId, &Class),
    before: &Calendar,
    after: Option<&Calendar>,
) -> QueryResult<Effect> {
    let released = class.calendar.clone().map(Calendar::released);
    let mut next = after.cloned().or(released);
    if is_of_another_year(conn, (id, class), next.as_ref())? {
        next = after.and_then(|after| with_changed_days(class, before, after));
        if next.is_none() {
            return Ok(Effect::None);
        }
    }
    Ok(
        match class.keeps_locked_terms_under(conn, id, next.as_ref())? {
            true => Effect::Takes(next),
            false => Effect::Locked,
        },
    )
}

pub fn edits_to_follow(
    conn: &mut PgConnection,
    (id, class): (ClassId, &Class),
    next: Option<&Calendar>,
) -> QueryResult<Vec<Edit>> {
    let Some(next) = next.filter(|it| it.of_school) else {
        return Ok(vec![("class", id.0, json!({"calendar": next}))]);
    };
    let own = class.calendar.clone().unwrap_or_default();

    // Drop the class's own closure on any day that the school's calendar lists or used to list.
    // Otherwise a teacher's snow day would keep the class closed after the school has reopened the
    // day.
    let is_schools = |day| next.lists(day) || (own.of_school && own.lists(day));
    let mut closures: Closures = class.closures.clone();
    closures.0.retain(|closure| !is_schools(closure.date));
    let mut set = json!({"calendar": next, "closures": closures});
    if let Some(rules) = class
        .rules
        .as_ref()
        .and_then(|it| reweighted(it, &own, next))
    {
        set["rules"] = json!(rules);
        set["rulesOfSchool"] = json!(class.rules_of_school);
    }
    let mut edits = vec![("class", id.0, set)];

    if own.terms != next.terms || own.days_off != next.days_off {
        let planned_for = json!({"calendar": class.calendar, "closures": class.closures});
        let waiting = json!({
            "classId": id, "plannedFor": planned_for, "closed": [], "opened": [], "moves": [],
        });
        edits.push(("reschedule", Uuid::new_v4(), waiting));
    }
    if own.provisional && own.terms.len() == next.terms.len() {
        edits.extend(kept_in_their_terms(conn, id, &own, next)?);
    }
    Ok(edits)
}

/// New rules for a class that weighs its terms, when the number of terms changes. A term that stays
/// keeps its weight, and a new term gets the mean weight. `None` if the rules can stay.
pub fn reweighted(rules: &GradeRules, own: &Calendar, next: &Calendar) -> Option<GradeRules> {
    let weights = rules.term_weights.as_ref()?;
    let place_of = |term: &Term| own.terms.iter().position(|it| it.id == term.id);
    let keeps_some = next.terms.iter().any(|term| place_of(term).is_some());
    if !keeps_some || weights.len() != own.terms.len() || weights.len() == next.terms.len() {
        return None;
    }
    let mean = (weights.iter().sum::<Decimal>() / Decimal::from(weights.len())).round_dp(2);
    let weight_of = |term| place_of(term).map_or(mean, |place| weights[place]);
    Some(GradeRules {
        term_weights: Some(next.terms.iter().map(weight_of).collect()),
        ..rules.clone()
    })
}

/// Keeps ungraded work in its term when the school's real dates replace a teacher's provisional
/// ones. Work that would fall in another term moves to the nearest school day of its own term.
fn kept_in_their_terms(
    conn: &mut PgConnection,
    class: ClassId,
    own: &Calendar,
    next: &Calendar,
) -> QueryResult<Vec<Edit>> {
    let graded = grades::table
        .filter(grades::assignment_id.eq(assignments::id))
        .filter(Grade::has_result());
    let work: Vec<(Uuid, NaiveDate)> = assignments::table
        .filter(assignments::class_id.eq(class))
        .filter(assignments::deleted_at.is_null())
        .filter(not(exists(graded)))
        .select((assignments::id, assignments::due_date))
        .load(conn)?;
    let moved = work.into_iter().filter_map(|(id, due)| {
        let place = own.term_at(due);
        let term = next.terms.get(place)?;
        let days = term.start.iter_days().take_while(|day| *day <= term.end);
        let is_misplaced = next.term_at(due) != place;
        let nearest = days
            .filter(|day| is_misplaced && next.is_school_day(*day))
            .min_by_key(|day| (*day - due).abs())?;
        Some(("assignment", id, json!({"dueDate": nearest})))
    });
    Ok(moved.collect())
}

/// Updates the calendar of a class that is still on another year's terms. It gains the days off
/// that the school just added in that year, and loses the closures that the school just withdrew.
fn with_changed_days(class: &Class, before: &Calendar, after: &Calendar) -> Option<Calendar> {
    let own = class.calendar.as_ref().filter(|it| it.of_school)?;
    let (first, last) = own.span()?;
    // If the terms changed too, the school is clearing out the old year, not reopening its days.
    let is_reopened = |off: &DaysOff| {
        off.closure.is_some()
            && before.terms == after.terms
            && before.days_off.contains(off)
            && !after.days_off.contains(off)
    };
    let is_added = |off: &&DaysOff| {
        let is_in_year = off.start <= last && first <= off.end;
        is_in_year && !before.days_off.contains(off) && !own.days_off.contains(off)
    };
    let mut next = own.clone();
    next.days_off.retain(|off| !is_reopened(off));
    next.days_off
        .extend(after.days_off.iter().filter(is_added).cloned());
    next.days_off.sort_by_key(|off| off.start);
    (next != *own).then_some(next)
}

/// Whether the class belongs to an earlier or later school year than `next`. If so, it keeps its
/// own terms.
fn is_of_another_year(
    conn: &mut PgConnection,
    (id, class): (ClassId, &Class),
    next: Option<&Calendar>,
) -> QueryResult<bool> {
    let Some((own, next)) = class.calendar.as_ref().zip(next.filter(|it| it.of_school)) else {
        return Ok(false);
    };
    if own.is_ahead_of(next) {
        return Ok(true);
    }
    let Some(((first, last), (next_first, next_last))) = own.span().zip(next.span()) else {
        return Ok(false);
    };
    // The years must not overlap, and the class must have work in its own year. Without any, it
    // probably just has a calendar that was entered with the wrong year.
    let work = assignments::table
        .filter(assignments::class_id.eq(id))
        .filter(assignments::deleted_at.is_null());
    if last < next_first {
        select(exists(work.filter(assignments::due_date.le(last)))).get_result(conn)
    } else if next_last < first {
        select(exists(work.filter(assignments::due_date.ge(first)))).get_result(conn)
    } else {
        Ok(false)
    }
}
