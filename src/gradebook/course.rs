//! One student's work in one class, read for the arithmetic. Every figure that the server gives
//! comes from here. Mirrors `frontend/src/domain/course.ts`.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::rules::GradeRules;
use super::{Assignment, AssignmentType, Grade, GradeMark};
use crate::calendar::Calendar;
use crate::db::schema::{assignments, classes, enrollments, grades};
use crate::grading::{self, Category, Mark, Percent, Policy, TermRule, Work};
use crate::ids::{AssignmentId, ClassId, StudentId};
use crate::roster::{Extensions, Finals};

/// All that a student's grade in a class is worked out from.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Course {
    pub rules: GradeRules,
    terms: Vec<CourseTerm>,
    /// The teacher's own figure for the whole course.
    #[serde(rename = "override")]
    #[schema(required)]
    overridden: Option<Decimal>,
    /// By due date, then in order of creation.
    pub work: Vec<CourseWork>,
}

#[derive(Serialize, ToSchema)]
struct CourseTerm {
    name: String,
    #[serde(rename = "override")]
    #[schema(required)]
    overridden: Option<Decimal>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CourseWork {
    pub id: AssignmentId,
    pub title: String,
    #[serde(rename = "type")]
    assignment_type: AssignmentType,
    /// The id of one in the rules.
    category: String,
    /// Its place among the terms.
    term: usize,
    pub total_points: Decimal,
    never_drop: bool,
    /// The student's own if she has one, or else the class's with her extended time.
    pub due_date: NaiveDate,
    #[schema(required)]
    pub score: Option<Decimal>,
    #[schema(required)]
    pub mark: Option<GradeMark>,
    #[schema(required)]
    pub feedback: Option<String>,
    #[schema(required)]
    submitted_date: Option<NaiveDate>,
    pub days_late: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Staff,
    /// Of a held grade only the student's own due date is read, so its assignment looks like one
    /// that has not been graded.
    Family,
}

/// The class's side of its students' courses.
pub struct Gradebook {
    id: ClassId,
    reader: Reader,
    rules: GradeRules,
    calendar: Calendar,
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
            assignments,
        })
    }

    /// The same work and grades, with another calendar.
    pub fn under(self, calendar: Calendar) -> Self {
        Self { calendar, ..self }
    }

    /// The class's own, in the order of each course's work.
    pub fn due_dates(&self) -> impl Iterator<Item = NaiveDate> {
        self.assignments.iter().map(|(_, it)| it.due_date)
    }

    pub fn course_of(&self, conn: &mut PgConnection, student: StudentId) -> QueryResult<Course> {
        let found = self.courses(conn, &[student])?.pop();
        found.map(|(_, course)| course).ok_or(diesel::NotFound)
    }

    /// For every student who is or was in the class.
    pub fn all_courses(&self, conn: &mut PgConnection) -> QueryResult<Vec<(StudentId, Course)>> {
        let students: Vec<StudentId> = enrollments::table
            .filter(enrollments::class_id.eq(self.id))
            .select(enrollments::student_id)
            .load(conn)?;
        self.courses(conn, &students)
    }

    /// For those of the students who are or were in the class.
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
        let grades = HashMap::from_iter(
            found
                .into_iter()
                .map(|it| ((it.student_id, it.assignment_id), it)),
        );
        let seats: Vec<(StudentId, Finals, Extensions)> = enrollments::table
            .filter(enrollments::class_id.eq(self.id))
            .filter(enrollments::student_id.eq_any(students))
            .select((
                enrollments::student_id,
                enrollments::finals,
                enrollments::extensions,
            ))
            .load(conn)?;
        let course = |(student, finals, extensions)| {
            (student, self.course(student, &finals, &extensions, &grades))
        };
        Ok(seats.into_iter().map(course).collect())
    }

    fn course(
        &self,
        student: StudentId,
        finals: &Finals,
        extensions: &Extensions,
        grades: &HashMap<(StudentId, AssignmentId), Grade>,
    ) -> Course {
        let terms = self.calendar.terms.iter().map(|term| CourseTerm {
            name: term.name.clone(),
            overridden: finals.override_for(Some(&term.id)),
        });
        let work = self
            .assignments
            .iter()
            .map(|(id, it)| self.work(*id, it, grades.get(&(student, *id)), extensions));
        Course {
            rules: self.rules.clone(),
            terms: terms.collect(),
            overridden: finals.override_for(None),
            work: work.collect(),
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
        CourseWork {
            id,
            title: assignment.title.clone(),
            assignment_type: assignment.assignment_type,
            category: assignment.category_id(),
            term: self.calendar.term_at(assignment.due_date),
            total_points: assignment.total_points,
            never_drop: assignment.never_drop,
            due_date,
            score: grade.and_then(|it| it.score),
            mark: grade.and_then(|it| it.mark),
            feedback: grade.and_then(|it| it.feedback.clone()),
            submitted_date: grade.and_then(|it| it.submitted_date),
            days_late: handed_in_late.map_or(0, |day| self.calendar.days_late(due_date, day)),
        }
    }
}

impl Course {
    /// `None` when nothing counts.
    pub fn grade(&self) -> Option<Percent> {
        if let Some(percent) = self.overridden {
            return Percent::of(percent, Decimal::ONE_HUNDRED);
        }
        let work = Vec::from_iter(self.work.iter().map(CourseWork::counted));
        grading::current_grade(&self.policy(), &work)
    }

    fn policy(&self) -> Policy {
        let rules = &self.rules;
        let categories = rules.categories.iter().map(|it| Category {
            name: it.id.clone(),
            weight: it.weight,
            drop_lowest: it.drop_lowest.into(),
        });
        Policy {
            method: rules.method,
            categories: categories.collect(),
            missing_percent: rules.missing_percent,
            floor_percent: rules.floor_percent,
            late: rules.late,
            terms: rules
                .term_weights
                .as_deref()
                .map(|it| self.weigh_terms(it))
                .unwrap_or_default(),
        }
    }

    fn weigh_terms(&self, weights: &[Decimal]) -> Vec<TermRule> {
        let fits = weights.len() == self.terms.len();
        let rule = |(place, term): (usize, &CourseTerm)| TermRule {
            weight: if fits { weights[place] } else { Decimal::ONE },
            overridden: term.overridden,
        };
        self.terms.iter().enumerate().map(rule).collect()
    }
}

impl CourseWork {
    pub fn is_missing(&self) -> bool {
        self.mark == Some(GradeMark::Missing) && self.score.is_none()
    }

    fn counted(&self) -> Work {
        Work {
            category: self.category.clone(),
            term: self.term,
            points: self.total_points,
            score: self.score,
            mark: self.mark.map(|mark| match mark {
                GradeMark::Missing => Mark::Missing,
                GradeMark::Excused => Mark::Excused,
            }),
            days_late: self.days_late,
            never_drop: self.never_drop,
        }
    }
}
