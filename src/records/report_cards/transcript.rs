//! A student's final grades and credits over the years, from her issued cards and transfer courses.
//! It has no field for anything else.

use std::collections::HashSet;

use chrono::{Datelike, NaiveDate};
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use super::card::{CardSchool, CardStudent};
use super::gpa::Gpa;
use super::report_term::year_name;
use super::settings::GradePoints;
use super::{GpaCourse, IssuedCard, ReportCardSettings, TransferCourse};
use crate::base::db::schema::report_cards;
use crate::base::ids::StudentId;
use crate::base::installation::School;
use crate::records::classes::roster::{GradeLevel, Student};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Transcript {
    school: CardSchool,
    student: CardStudent,
    #[schema(required)]
    birth_date: Option<NaiveDate>,
    #[schema(required)]
    entered_on: Option<NaiveDate>,
    /// The first day on which she was no longer at the school. Null until it has come.
    #[schema(required)]
    withdrawn_on: Option<NaiveDate>,
    graduated: bool,
    /// The earliest first. A year in two schools has two entries.
    years: Vec<TranscriptYear>,
    /// Over all the years.
    gpa: Gpa,
    grade_points: Vec<GradePoints>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TranscriptYear {
    year: String,
    /// Null for this school.
    #[schema(required)]
    other_school: Option<String>,
    #[schema(required)]
    grade_level: Option<GradeLevel>,
    /// It lists the courses.
    gpa: Gpa,
}

/// A course, with when and where it was taken.
struct Line {
    began: i32,
    year: String,
    other_school: Option<String>,
    grade_level: Option<GradeLevel>,
    course: GpaCourse,
}

impl Line {
    /// Within a year, another school comes before this one.
    fn heading(&self) -> (i32, bool, Option<String>, String) {
        let school = self.other_school.clone();
        (self.began, school.is_none(), school, self.year.clone())
    }
}

impl Transcript {
    pub fn of(conn: &mut PgConnection, id: StudentId, student: Student) -> QueryResult<Self> {
        let mut lines = issued_lines(conn, id)?;
        lines.extend(
            TransferCourse::all_of(conn, id)?
                .into_iter()
                .map(|it| Line {
                    began: it.year.into(),
                    year: year_name(it.year.into(), i32::from(it.year) + 1),
                    other_school: Some(it.school),
                    grade_level: it.grade_level,
                    course: it.course,
                }),
        );
        lines.sort_by_key(Line::heading);
        let gpa = |lines: &[Line]| Gpa::of(lines.iter().map(|it| it.course.clone()).collect());
        let years = lines.chunk_by(|line, next| line.heading() == next.heading());
        let years = years.map(|lines| TranscriptYear {
            year: lines[0].year.clone(),
            other_school: lines[0].other_school.clone(),
            grade_level: lines.iter().find_map(|it| it.grade_level),
            gpa: gpa(lines),
        });
        let (school, settings) = (School::load(conn)?, ReportCardSettings::load(conn)?);
        Ok(Self {
            school: CardSchool {
                name: school.school_name,
                letterhead: settings.letterhead,
                logo_id: school.logo_id,
            },
            student: CardStudent {
                name: student.name,
                sis_id: student.sis_id,
                grade_level: student.grade_level,
            },
            birth_date: student.birth_date,
            entered_on: student.entered_on,
            withdrawn_on: student.withdrawn_on.filter(|_| student.has_left),
            graduated: student.graduated && student.has_left,
            years: years.collect(),
            gpa: gpa(&lines),
            grade_points: settings.grade_points,
        })
    }
}

/// A semester course's result is on each later card of its year too. The card that was issued last
/// decides, so a correction to any of them counts.
fn issued_lines(conn: &mut PgConnection, student: StudentId) -> QueryResult<Vec<Line>> {
    let cards: Vec<IssuedCard> = report_cards::table
        .filter(report_cards::student_id.eq(student))
        .filter(report_cards::is_replaced.eq(false))
        .order(report_cards::issued_at.desc())
        .select(IssuedCard::as_select())
        .load(conn)?;
    let (mut lines, mut decided) = (Vec::new(), HashSet::new());
    for IssuedCard { card, .. } in cards {
        let began = card.terms.first().map_or(0, |it| it.start.year());
        let results = card
            .classes
            .into_iter()
            .filter_map(|it| Some((it.id, it.result?)));
        for (_, course) in results.filter(|(class, _)| decided.insert(*class)) {
            lines.push(Line {
                began,
                year: card.year.clone(),
                other_school: None,
                grade_level: card.student.grade_level,
                course,
            });
        }
    }
    Ok(lines)
}
