//! Each student's standing in each class in one term, read from the stored results. She counts in
//! a class if she was in it at the term's end, and her report card would have the term under it.

use std::collections::HashMap;

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::{Date, Jsonb, Nullable};
use uuid::Uuid;

use super::coverage::Coverage;
use super::results::TermResult;
use super::standings::Standing;
use super::term::CoveredTerm;
use crate::base::db::schema::enrollments;
use crate::base::grading::Percent;
use crate::base::ids::ClassId;
use crate::records::classes::gradebook::ShownGrade;
use crate::records::classes::roster::Finals;
use crate::records::report_cards::{ClassStay, TermStay};

const STANDINGS: &str = "
    SELECT enrolled_in_term.*, current_grade, missing, shown, letter, failing, mark,
        terms -> own_term AS term
    FROM enrolled_in_term
    JOIN enrollment_results USING (enrollment_id)
    WHERE terms -> own_term IS NOT NULL";

const CONCERNS: &str = "
    , class_keys AS MATERIALIZED (SELECT id AS class_id, sort_key(name) AS class_key FROM classes)
    SELECT enrolled_in_term.*, current_grade, missing, shown, letter, failing, mark,
        terms -> own_term AS term
    FROM enrolled_in_term
    JOIN enrollment_results USING (enrollment_id)
    JOIN student_keys USING (student_id)
    JOIN class_keys USING (class_id)
    WHERE (terms -> own_term -> 'shown' -> 'failing')::boolean
        OR (terms -> own_term -> 'missing')::bigint > 0
    ORDER BY student_key, student_id, class_key, class_id";

#[derive(QueryableByName)]
struct Row {
    #[diesel(embed)]
    year: Standing,
    #[diesel(sql_type = Nullable<Date>)]
    ended_on: Option<NaiveDate>,
    #[diesel(sql_type = Jsonb)]
    term: TermResult,
}

/// The covered standings, in no order. Call `renew_for_term` first.
pub fn term_standings(
    conn: &mut PgConnection,
    coverage: Coverage,
    term: &CoveredTerm,
) -> QueryResult<Vec<Standing>> {
    let rows = rows_that_count(conn, coverage, term, STANDINGS)?;
    Ok(rows.into_iter().map(Row::in_term).collect())
}

/// Those with a failing grade or missing work in the term, each with her grade for the year.
/// They are sorted by the student's name and then the class's.
pub fn term_concerns(
    conn: &mut PgConnection,
    coverage: Coverage,
    term: &CoveredTerm,
) -> QueryResult<Vec<(Standing, ShownGrade)>> {
    let with_year = |row: Row| {
        let year = row.year.shown_grade();
        (row.in_term(), year)
    };
    let rows = rows_that_count(conn, coverage, term, CONCERNS)?;
    Ok(rows.into_iter().map(with_year).collect())
}

fn rows_that_count(
    conn: &mut PgConnection,
    coverage: Coverage,
    term: &CoveredTerm,
    select: &str,
) -> QueryResult<Vec<Row>> {
    let mut rows: Vec<Row> = term.load(conn, coverage, select)?;
    let have_left = rows.iter().filter(|it| it.ended_on.is_some());
    let have_left = Vec::from_iter(have_left.map(|it| it.year.student.id));
    let stays = stays_of(conn, term, &have_left)?;
    rows.retain(|row| {
        let hers = Vec::from_iter(stays.get(&row.year.student.id).into_iter().flatten());
        let own = ClassStay::in_one_term(ClassId(row.year.class_id), row.ended_on, row.term.stay);
        row.term.stay.is_finished && own.reports(0, &hers)
    });
    Ok(rows)
}

/// These students' time in every class that has the term, whatever the report is narrowed to.
fn stays_of(
    conn: &mut PgConnection,
    term: &CoveredTerm,
    students: &[Uuid],
) -> QueryResult<HashMap<Uuid, Vec<ClassStay>>> {
    let enrolled: Vec<(Uuid, Uuid, Option<NaiveDate>, Finals)> = enrollments::table
        .filter(enrollments::student_id.eq_any(students))
        .select((
            enrollments::student_id,
            enrollments::class_id,
            enrollments::ended_on,
            enrollments::finals,
        ))
        .load(conn)?;
    let mut stays: HashMap<Uuid, Vec<ClassStay>> = HashMap::new();
    for (student, class, ended_on, finals) in enrolled {
        if let Some(own) = term.own_terms.get(&class) {
            let in_term = TermStay::with_final(finals.of(Some(&own.id)));
            let stay = ClassStay::in_one_term(ClassId(class), ended_on, in_term);
            stays.entry(student).or_default().push(stay);
        }
    }
    Ok(stays)
}

impl Row {
    fn in_term(self) -> Standing {
        let Self { year, term, .. } = self;
        Standing {
            current_grade: term.grade.and_then(|it| Percent::from_fraction(&it)),
            missing: term.missing,
            shown: term.shown.percent,
            letter: term.shown.letter,
            mark: term.shown.mark,
            failing: term.shown.failing,
            ..year
        }
    }
}
