//! The dates that the server fills in when a student joins a class, leaves it or comes back.

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};
use diesel::dsl::{exists, select};
use diesel::prelude::*;

use super::Enrollment;
use crate::base::clock::{time_zone, today};
use crate::base::db::schema::{enrollments, grades, progress_records, roll_calls, students};
use crate::records::classes::roster::Stay;
use crate::records::classes::roster::moments::Moment;
use crate::sync::{ActingAs, EditContext, Given};

fn moment(conn: &mut PgConnection, at: DateTime<Utc>, joined: bool) -> QueryResult<Moment> {
    let date = at.with_timezone(&time_zone(conn)?).date_naive();
    Ok(Moment { date, at, joined })
}

impl Enrollment {
    pub(super) fn with_first_day(
        mut self,
        given: Given,
        conn: &mut PgConnection,
    ) -> QueryResult<Self> {
        if !given.fields.contains_key("startedOn") {
            self.started_on = self.usual_first_day(conn)?;
        }
        if self.started_on.is_some() && !given.fields.contains_key("moments") {
            let joining = moment(conn, given.typed_at, true)?;
            if self.started_on == Some(joining.date) {
                self.moments.add(joining);
            }
        }
        Ok(self)
    }

    fn usual_first_day(&self, conn: &mut PgConnection) -> QueryResult<Option<NaiveDate>> {
        let today = today(conn)?;
        let student = students::table.find(self.student_id);
        let entry = student.select(students::entered_on);
        let entry = entry.first::<Option<NaiveDate>>(conn).optional()?;
        let to_come = entry.flatten().filter(|day| *day > today);
        Ok(to_come.or(self.is_class_under_way(conn)?.then_some(today)))
    }

    pub(super) fn with_return_or_end(
        mut self,
        before: &Self,
        given: Given,
        context: &mut EditContext,
    ) -> QueryResult<Self> {
        // A first day that is corrected is meant whole.
        if self.started_on != before.started_on && !given.fields.contains_key("moments") {
            self.moments = Default::default();
        }
        if before.ended_on.is_some() == self.ended_on.is_some() {
            return Ok(self);
        }
        let change = moment(context.conn, given.typed_at, self.ended_on.is_none())?;
        let was_off_the_rolls = match before.ended_on {
            Some(last_day) => last_day == change.date || !self.is_taken_back(context)?,
            None => self.ended_on == Some(change.date),
        };
        if was_off_the_rolls && change.joined && !given.fields.contains_key("gaps") {
            self.gaps = before.stay().gaps_until(change.date);
        }
        if was_off_the_rolls && !given.fields.contains_key("moments") {
            self.moments.add(change);
        }
        Ok(self)
    }

    pub(super) fn ended(&self, context: &mut EditContext) -> QueryResult<Self> {
        let mut ended = self.clone();
        if self.ended_on.is_none() {
            let leaving = moment(context.conn, Utc::now(), false)?;
            ended.ended_on = Some(leaving.date);
            ended.moments.add(leaving);
        }
        Ok(ended)
    }

    /// Whether the school is undoing an end that it entered within the last day. If it gave a past
    /// date by mistake, she was on the class's rolls until then, and her return leaves no gap.
    fn is_taken_back(&self, context: &mut EditContext) -> QueryResult<bool> {
        let just_ended = enrollments::table
            .find(self.student_id.under(self.class_id.0))
            .filter(enrollments::ended_at.gt(Utc::now() - TimeDelta::days(1)));
        let is_school = context.acting_as == ActingAs::School;
        Ok(is_school && select(exists(just_ended)).get_result(context.conn)?)
    }

    pub(super) fn stay(&self) -> Stay {
        Stay {
            class_id: self.class_id,
            student_id: self.student_id,
            started_on: self.started_on,
            ended_on: self.ended_on,
            gaps: self.gaps.clone(),
            moments: self.moments.clone(),
        }
    }

    pub(super) fn is_class_under_way(&self, conn: &mut PgConnection) -> QueryResult<bool> {
        let given = grades::table.filter(grades::space_id.eq(self.class_id));
        let taken = roll_calls::table.filter(roll_calls::class_id.eq(self.class_id));
        let levels = progress_records::table.filter(progress_records::space_id.eq(self.class_id));
        select(exists(given).or(exists(taken)).or(exists(levels))).get_result(conn)
    }
}
