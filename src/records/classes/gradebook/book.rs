//! Reads a class's records, and turns each student's into a `Course`.
//! Mirrors `courseOf` in `frontend/src/domain/gradebook/course.ts`.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;

use super::course::CourseTerm;
use super::rules::GradeRules;
use super::{Assignment, Course, CourseWork, Grade};
use crate::base::clock::today;
use crate::base::db::schema::{assignments, classes, enrollments, grades};
use crate::base::ids::{AssignmentId, ClassId, StudentId};
use crate::records::classes::calendar::{Calendar, Term};
use crate::records::classes::roster::{Enrollment, Extensions};

type Grades = HashMap<(StudentId, AssignmentId), Grade>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Staff,
    /// Held grades are hidden, so their assignments look ungraded. Only the student's own due date
    /// is read from them.
    Family,
}

/// One class's rules, calendar and assignments, from which each student's `Course` is built.
pub struct Gradebook {
    id: ClassId,
    reader: Reader,
    rules: GradeRules,
    calendar: Calendar,
    today: NaiveDate,
    assignments: Vec<(AssignmentId, Assignment)>,
}

impl Gradebook {
    pub fn open(conn: &mut PgConnection, id: ClassId, reader: Reader) -> QueryResult<Self> {
        let settings = classes::table
            .find(id)
            .select((classes::rules, classes::calendar));
        let (rules, calendar): (Option<GradeRules>, Option<Calendar>) = settings.first(conn)?;
        let assignments = assignments::table
            .filter(assignments::class_id.eq(id))
            .filter(assignments::deleted_at.is_null())
            .order((assignments::due_date, assignments::created_at))
            .select((assignments::id, Assignment::as_select()))
            .load(conn)?;
        Ok(Self {
            id,
            reader,
            rules: rules.unwrap_or_default(),
            calendar: calendar.unwrap_or_default(),
            today: today(conn)?,
            assignments,
        })
    }

    /// The same work and grades, with another calendar.
    pub fn under(self, calendar: Calendar) -> Self {
        Self { calendar, ..self }
    }

    /// The same work and grades, with other rules.
    pub fn by(self, rules: GradeRules) -> Self {
        Self { rules, ..self }
    }

    pub fn terms(&self) -> &[Term] {
        &self.calendar.terms
    }

    pub fn assignments(&self) -> &[(AssignmentId, Assignment)] {
        &self.assignments
    }

    pub fn course_of(&self, conn: &mut PgConnection, student: StudentId) -> QueryResult<Course> {
        let found = self.courses(conn, &[student])?.pop();
        found.map(|(_, course)| course).ok_or(diesel::NotFound)
    }

    /// The course of every student who is or was in the class.
    pub fn all_courses(&self, conn: &mut PgConnection) -> QueryResult<Vec<(StudentId, Course)>> {
        let of_class = grades::table.filter(grades::space_id.eq(self.id));
        let grades = by_cell(of_class.select(Grade::as_select()).load(conn)?);
        let enrolled = enrollments::table.filter(enrollments::class_id.eq(self.id));
        Ok(self.courses_of(
            enrolled.select(Enrollment::as_select()).load(conn)?,
            &grades,
        ))
    }

    /// The courses of these students. One who was never in the class is left out.
    pub fn courses(
        &self,
        conn: &mut PgConnection,
        students: &[StudentId],
    ) -> QueryResult<Vec<(StudentId, Course)>> {
        let ids = Vec::from_iter(self.assignments.iter().map(|(id, _)| *id));
        let found: Vec<Grade> = grades::table
            .filter(grades::assignment_id.eq_any(ids))
            .filter(grades::student_id.eq_any(students))
            .select(Grade::as_select())
            .load(conn)?;
        let grades = by_cell(found);
        let enrolled: Vec<Enrollment> = enrollments::table
            .filter(enrollments::class_id.eq(self.id))
            .filter(enrollments::student_id.eq_any(students))
            .select(Enrollment::as_select())
            .load(conn)?;
        Ok(self.courses_of(enrolled, &grades))
    }

    fn courses_of(&self, enrolled: Vec<Enrollment>, grades: &Grades) -> Vec<(StudentId, Course)> {
        let course = |it: &Enrollment| (it.student_id, self.course(it, grades));
        enrolled.iter().map(course).collect()
    }

    fn course(&self, enrollment: &Enrollment, grades: &Grades) -> Course {
        let terms = self.calendar.terms.iter();
        let terms = Vec::from_iter(terms.map(|term| self.term(term, enrollment)));
        let mut work = Vec::with_capacity(self.assignments.len());
        let mut holds_until = None;
        for (id, assignment) in &self.assignments {
            let grade = grades.get(&(enrollment.student_id, *id));
            let mut own = self.work(*id, assignment, grade, &enrollment.extensions);
            let is_carried = terms.get(own.term).is_some_and(|it| it.carried.is_some());
            let is_graded = own.score.is_some() || own.mark.is_some();
            if is_carried || !(is_graded || enrollment.spans(assignment.due_date)) {
                continue;
            }
            let has_more_time = own.due_date > assignment.due_date && own.due_date >= self.today;
            if own.is_missing() && has_more_time {
                own.mark = None;
                holds_until = holds_until.into_iter().chain([own.due_date]).min();
            }
            work.push(own);
        }
        Course {
            rules: self.rules.clone(),
            terms,
            overridden: (enrollment.finals.override_for(None)).filter(|_| self.shows_percentages()),
            mark: enrollment.finals.course_mark(&self.calendar.terms),
            work,
            holds_until,
        }
    }

    /// An override from before the class went over to standards is kept, and not shown.
    fn shows_percentages(&self) -> bool {
        !self.rules.by_standards
    }

    fn term(&self, term: &Term, Enrollment { finals, .. }: &Enrollment) -> CourseTerm {
        let carried = finals.carried_for(Some(&term.id));
        CourseTerm {
            name: term.name.clone(),
            overridden: (finals.override_for(Some(&term.id))).filter(|_| self.shows_percentages()),
            mark: finals.mark_for(Some(&term.id)),
            carried: carried.and_then(|it| match self.reader {
                Reader::Staff => Some(it.clone()),
                Reader::Family => it.as_family_sees(),
            }),
        }
    }

    fn work(
        &self,
        id: AssignmentId,
        assignment: &Assignment,
        grade: Option<&Grade>,
        extensions: &Extensions,
    ) -> CourseWork {
        let extra_days = extensions.days_for(assignment.due_date);
        let due_date = grade.and_then(|it| it.due_date).unwrap_or_else(|| {
            self.calendar
                .add_school_days(assignment.due_date, extra_days)
        });
        let grade = grade.filter(|_| self.reader == Reader::Staff || !assignment.held);
        let handed_in_late = grade.filter(|it| it.late).and_then(|it| it.submitted_date);
        let scored = grade.filter(|it| it.score.is_some());
        let work = CourseWork {
            id,
            title: assignment.title.clone(),
            assignment_type: assignment.assignment_type,
            category: assignment.category_id(),
            term: self.calendar.term_at(assignment.due_date),
            total_points: assignment.total_points,
            never_drop: assignment.never_drop,
            due_date,
            class_due_date: assignment.due_date,
            score: grade.and_then(|it| it.score),
            mark: grade.and_then(|it| it.mark),
            feedback: grade.and_then(|it| it.feedback.clone()),
            submitted_date: grade.and_then(|it| it.submitted_date),
            days_late: handed_in_late.map_or(0, |day| self.calendar.days_late(due_date, day)),
            attempts: Vec::new(),
            rubric_marks: scored.map(|it| it.rubric_marks.clone()).unwrap_or_default(),
        };
        match grade.filter(|it| !it.retakes.is_empty()) {
            Some(grade) => work.retaken(&grade.retakes, &self.rules),
            None => work,
        }
    }
}

fn by_cell(grades: Vec<Grade>) -> Grades {
    let keyed = |it: Grade| ((it.student_id, it.assignment_id), it);
    grades.into_iter().map(keyed).collect()
}

#[cfg(test)]
mod tests;
