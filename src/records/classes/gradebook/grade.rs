//! One student's result on one assignment. Blank, excused, missing and zero all differ.

use chrono::NaiveDate;
use diesel::dsl::sql;
use diesel::expression::SqlLiteral;
use diesel::prelude::*;
use diesel::sql_types::Bool;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::grade_runs::{self, Lookups};
use super::{Assignment, GradeSheet, Retakes};
use crate::base::audit::{AuditAction, Differences, Note};
use crate::base::checks::{Checks, PROSE};
use crate::base::db::schema::grades;
use crate::base::db::text_enum::text_enum;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::{AssignmentId, StudentId};
use crate::billing::Feature;
use crate::records::classes::roster::{Class, Finals};
use crate::records::standards::RubricMarks;
use crate::sync::{
    AboutStudent, Act, ActingAs, EditContext, Given, Home, InBulk, Key, KeyedList, Kind,
    OnePerStudent, Pack, Stored, stored_in,
};

text_enum! {
    #[derive(strum::Display)]
    #[serde(rename_all = "lowercase")]
    pub enum GradeMark { Missing, Excused }
}

#[derive(
    Clone, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = grades, treat_none_as_null = true)]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    pub assignment_id: AssignmentId,
    pub student_id: StudentId,
    /// The points earned at the first attempt. Anything above the assignment's total is extra credit.
    pub score: Option<Decimal>,
    pub mark: Option<GradeMark>,
    pub feedback: Option<String>,
    pub submitted_date: Option<NaiveDate>,
    /// Whether the late penalty applies. It counts the school days from the due date to
    /// `submittedDate`.
    #[serde(default)]
    pub late: bool,
    /// A due date for this student alone, in place of the assignment's.
    pub due_date: Option<NaiveDate>,
    /// The first attempt's filled rubric. An edit that sets this and not `score` also sets the
    /// score, once every criterion is marked.
    #[serde(default)]
    pub rubric_marks: RubricMarks,
    /// The later attempts. The class's rules say which attempt counts.
    #[serde(default)]
    pub retakes: Retakes,
}

stored_in!(Grade, grades);

impl Kind for Grade {
    const NAME: &str = "grade";
    const HOME: Home = Home::Beside {
        field: "assignmentId",
        kind: "assignment",
    };
    const FEATURE: Feature = Feature::GradeTracking;
    const ABOUT_STUDENT: AboutStudent = AboutStudent::InOwnSection;
    const ONE_PER_STUDENT: Option<OnePerStudent<Self>> = Some(OnePerStudent {
        key: Key::Parent("assignmentId"),
        cleared: Self::blanked,
        merged: Self::filled_from,
    });
    const TOGETHER: &[&str] = &["score", "mark", "late", "submittedDate", "rubricMarks"];
    const LISTS_BY_KEY: &[KeyedList] = &[
        KeyedList::of_whole_items("rubricMarks", "criterionId"),
        KeyedList::of_whole_items("retakes", "id"),
    ];
    const PACK: Option<Pack> = Some(GradeSheet::pack);
    const IN_BULK: Option<InBulk<Self>> = Some(InBulk {
        read: grade_runs::read,
        write: grade_runs::write,
        pack: GradeSheet::pack_rows,
    });

    fn validate(&self, checks: &mut Checks) {
        checks
            .points("score", self.score)
            .optional_text("feedback", self.feedback.as_deref(), PROSE)
            .day("dueDate", self.due_date)
            .day("submittedDate", self.submitted_date);
        self.rubric_marks.validate("rubricMarks", checks);
        self.retakes.validate(checks);
    }

    fn completed(self, given: Given, context: &mut EditContext) -> QueryResult<Self> {
        self.scored_by_rubric(given, context.conn)
    }

    fn revised(self, before: &Self, given: Given, context: &mut EditContext) -> QueryResult<Self> {
        if self.rubric_marks == before.rubric_marks {
            return Ok(self);
        }
        self.scored_by_rubric(given, context.conn)
    }

    /// The student must be in the class, or have been: a teacher may have typed the grade offline
    /// before the enrollment ended.
    fn check_links(&self, before: Option<&Self>, context: &mut EditContext) -> ApiResult<()> {
        let is_regraded = self.result().is_some() && self.result() != before.and_then(Self::result);
        if before.is_some() && !is_regraded {
            return Ok(());
        }
        let checks_carried_terms = is_regraded && context.acting_as == ActingAs::Teacher;
        context.looked_up(|lookups: &mut Lookups, conn| {
            let (class, due) = lookups.assignment(conn, self.assignment_id)?;
            let Some(finals) = lookups.finals(conn, class, self.student_id)?.cloned() else {
                let problem = "This student is not in the assignment's class.";
                return Err(ApiError::field("studentId", problem));
            };
            if checks_carried_terms && finals.iter().any(|it| it.carried.is_some()) {
                refuse_carried_term(lookups.class(conn, class)?, due, &finals)?;
            }
            Ok(())
        })
    }

    fn check_unlocked(&self, context: &mut EditContext) -> ApiResult<()> {
        context.looked_up(|lookups: &mut Lookups, conn| {
            let (class, due) = lookups.assignment(conn, self.assignment_id)?;
            lookups.class(conn, class)?.check_unlocked(due)
        })
    }

    fn audit(&self, _: Uuid, act: Act<Self>, _: &mut EditContext) -> QueryResult<Vec<Note>> {
        let Act::Edited(old) = act else {
            return Ok(Vec::new());
        };
        let score = |it: &Self| {
            it.score
                .map_or("blank".into(), |it| it.normalize().to_string())
        };
        let mark = |it: &Self| {
            it.mark.map(|mark| match mark {
                GradeMark::Missing => "missing",
                GradeMark::Excused => "excused",
            })
        };
        let late_on = |it: &Self| it.submitted_date.filter(|_| it.late);
        let words = Differences::default()
            .value("score", score(old), score(self))
            .optional("mark", mark(old), mark(self))
            .optional("day handed in late", late_on(old), late_on(self))
            .optional("retakes", old.retakes.in_words(), self.retakes.in_words())
            .that(
                old.score.is_some() && old.rubric_marks != self.rubric_marks,
                "rubric changed",
            )
            .optional("own due date", old.due_date, self.due_date)
            .words();
        Ok(Vec::from_iter(words.map(|text| Note {
            assignment: Some(self.assignment_id),
            student: Some(self.student_id),
            ..Note::new(AuditAction::GradeChanged, text)
        })))
    }
}

impl Grade {
    /// A filter for the grades that have a score, a mark or a retake.
    pub fn has_result() -> SqlLiteral<Bool> {
        sql("(grades.score IS NOT NULL OR grades.mark IS NOT NULL OR grades.retakes <> '[]')")
    }

    fn blanked(&self, _: &mut EditContext) -> QueryResult<Self> {
        Ok(Self {
            score: None,
            mark: None,
            feedback: None,
            submitted_date: None,
            late: false,
            rubric_marks: RubricMarks::default(),
            retakes: Retakes::default(),
            ..*self
        })
    }

    /// The sender's score stands, unless her marks were joined with someone else's.
    fn scored_by_rubric(self, given: Given, conn: &mut PgConnection) -> QueryResult<Self> {
        let is_as_sent = || {
            let sent = given
                .fields
                .get("rubricMarks")
                .map(RubricMarks::deserialize);
            sent.is_some_and(|sent| sent.is_ok_and(|sent| sent == self.rubric_marks))
        };
        if self.rubric_marks.is_empty() || (given.fields.contains_key("score") && is_as_sent()) {
            return Ok(self);
        }
        let scored = Assignment::find(conn, self.assignment_id.0)?
            .and_then(|(_, work)| self.rubric_marks.score(&work.rubric?.0, work.total_points));
        Ok(Self {
            score: scored.or(self.score),
            ..self
        })
    }

    /// Combines two grades in a merge. This one stays, and takes the feedback, due date or retakes
    /// that it lacks from `other`.
    fn filled_from(self, other: Self) -> Self {
        Self {
            feedback: self.feedback.or(other.feedback),
            due_date: self.due_date.or(other.due_date),
            retakes: self.retakes.joined_with(other.retakes),
            ..self
        }
    }

    fn result(&self) -> Option<(Option<Decimal>, Option<GradeMark>, &Retakes)> {
        let is_blank = self.score.is_none() && self.mark.is_none() && self.retakes.is_empty();
        (!is_blank).then_some((self.score, self.mark, &self.retakes))
    }
}

/// Refuses a result in a term that the student carried from another class. It would never count.
fn refuse_carried_term(class: &Class, due: NaiveDate, finals: &Finals) -> ApiResult<()> {
    let calendar = class.calendar.clone().unwrap_or_default();
    let term = calendar.terms.get(calendar.term_at(due));
    match term.and_then(|it| finals.carried_for(Some(&it.id))) {
        Some(carried) => {
            let class = carried.class_name.clone();
            Err(Cause::GradeCarriedOver { class }.into())
        }
        None => Ok(()),
    }
}
