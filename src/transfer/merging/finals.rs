//! The final grades and comments of students who are merged. One fills the other's blanks, and
//! where both have a value the administrator is asked.

use std::collections::BTreeMap;

use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::db::schema::enrollments;
use crate::base::error::{ApiError, ApiResult};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::roster::{CarriedTerm, Class, Final, FinalMark, Finals};

/// A term of a class in which the students' final grades, or their comments, differ.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FinalConflict {
    class_id: ClassId,
    class_name: String,
    /// The term's id and name. Null for the whole course.
    #[schema(required)]
    term: Option<String>,
    #[schema(required)]
    term_name: Option<String>,
    finals: Vec<StudentFinal>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StudentFinal {
    student_id: StudentId,
    #[schema(required)]
    percent: Option<Decimal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mark: Option<FinalMark>,
    #[serde(skip_serializing_if = "Option::is_none")]
    conduct: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    effort: Option<String>,
    #[schema(required)]
    comment: Option<String>,
    #[serde(skip)]
    carried: Option<CarriedTerm>,
}

impl StudentFinal {
    fn grade(&self) -> Option<(Option<Decimal>, Option<FinalMark>)> {
        (self.percent.is_some() || self.mark.is_some()).then_some((self.percent, self.mark))
    }
}

/// Chooses whose final grade and comment to keep. Any blanks are filled from the other students'.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FinalChoice {
    class_id: ClassId,
    term: Option<String>,
    student_id: StudentId,
}

type ByTerm = BTreeMap<(ClassId, Option<String>), Vec<StudentFinal>>;

fn by_term(conn: &mut PgConnection, students: &[StudentId]) -> QueryResult<ByTerm> {
    let rows: Vec<(ClassId, StudentId, Finals)> = enrollments::table
        .filter(enrollments::student_id.eq_any(students))
        .order(enrollments::created_at)
        .select((
            enrollments::class_id,
            enrollments::student_id,
            enrollments::finals,
        ))
        .load(conn)?;
    let mut grouped = ByTerm::new();
    for (class, student_id, finals) in rows {
        for it in finals.iter() {
            let group = grouped.entry((class, it.term.clone())).or_default();
            group.push(StudentFinal {
                student_id,
                percent: it.percent,
                mark: it.mark,
                conduct: it.conduct.clone(),
                effort: it.effort.clone(),
                comment: it.comment.clone().filter(|text| !text.is_empty()),
                carried: it.carried.clone(),
            });
        }
    }
    Ok(grouped)
}

fn differ<T: PartialEq>(mut values: impl Iterator<Item = T>) -> bool {
    let first = values.next();
    values.any(|other| Some(other) != first)
}

fn disagree(finals: &[StudentFinal]) -> bool {
    differ(finals.iter().filter_map(StudentFinal::grade))
        || differ(finals.iter().filter_map(|it| it.conduct.as_ref()))
        || differ(finals.iter().filter_map(|it| it.effort.as_ref()))
        || differ(finals.iter().filter_map(|it| it.comment.as_ref()))
}

pub fn conflicts(
    conn: &mut PgConnection,
    students: &[StudentId],
) -> QueryResult<Vec<FinalConflict>> {
    let mut conflicts = Vec::new();
    for ((class_id, term), finals) in by_term(conn, students)? {
        if disagree(&finals) {
            let class = Class::load(conn, class_id)?;
            conflicts.push(FinalConflict {
                class_id,
                term_name: term.as_deref().map(|id| class.term_name(id).into()),
                class_name: class.name,
                term,
                finals,
            });
        }
    }
    Ok(conflicts)
}

/// The finals that the kept student will have in each class.
pub fn combine(
    conn: &mut PgConnection,
    students: &[StudentId],
    choices: &[FinalChoice],
) -> ApiResult<BTreeMap<ClassId, Vec<Final>>> {
    let mut combined: BTreeMap<ClassId, Vec<Final>> = BTreeMap::new();
    for ((class, term), mut finals) in by_term(conn, students)? {
        let is_chosen = |it: &StudentFinal| {
            let named = (class, &term, it.student_id);
            choices
                .iter()
                .any(|choice| (choice.class_id, &choice.term, choice.student_id) == named)
        };
        if disagree(&finals) && !finals.iter().any(is_chosen) {
            let problem = "Choose one of each set of conflicting final grades and comments.";
            return Err(ApiError::field("finals", problem));
        }
        finals.sort_by_key(|it| !is_chosen(it));
        let grade = finals.iter().find_map(StudentFinal::grade);
        let (percent, mark) = grade.unwrap_or_default();
        combined.entry(class).or_default().push(Final {
            percent,
            mark,
            conduct: finals.iter().find_map(|it| it.conduct.clone()),
            effort: finals.iter().find_map(|it| it.effort.clone()),
            carried: finals.iter().find_map(|it| it.carried.clone()),
            comment: finals.into_iter().find_map(|it| it.comment),
            term,
        });
    }
    Ok(combined)
}
