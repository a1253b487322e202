//! A student's final grades and credits over the years, from her issued cards and transfer courses.
//! It has no field for anything else.

use std::cmp::Reverse;
use std::collections::HashSet;

use chrono::{Datelike, NaiveDate};
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::card::{CardClass, CardGrade, CardSchool, CardStudent};
use super::gpa::Gpa;
use super::report_term::year_name;
use super::settings::GradePoints;
use super::{GpaCourse, ReportCard, ReportCardSettings, TransferCourse};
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
    /// The earliest first. They earn nothing, and are in no GPA.
    unfinished: Vec<UnfinishedCourse>,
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

/// A course with credits and no final grade: it is in progress, or she left it.
#[derive(Serialize, ToSchema)]
struct UnfinishedCourse {
    year: String,
    title: String,
    credits: Decimal,
    /// The name of the latest term in which she has a grade, and that grade.
    term: String,
    grade: CardGrade,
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
        let cards: Vec<ReportCard> = report_cards::table
            .filter(report_cards::student_id.eq(id))
            .filter(report_cards::is_replaced.eq(false))
            .order(report_cards::issued_at.desc())
            .select(report_cards::content)
            .load(conn)?;
        let mut lines = issued_lines(&cards);
        let unfinished = unfinished_courses(&cards, &lines);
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
            unfinished,
            gpa: gpa(&lines),
            grade_points: settings.grade_points,
        })
    }
}

/// A semester course's result is on each later card of its year too. The card that was issued last
/// decides, so a correction to any of them counts. `cards` are in that order.
fn issued_lines(cards: &[ReportCard]) -> Vec<Line> {
    let (mut lines, mut decided) = (Vec::new(), HashSet::new());
    for card in cards {
        let results = card
            .classes
            .iter()
            .filter_map(|it| Some((it.id, it.result.clone()?)));
        for (_, course) in results.filter(|(class, _)| decided.insert(*class)) {
            lines.push(Line {
                began: card.terms.first().map_or(0, |it| it.start.year()),
                year: card.year.clone(),
                other_school: None,
                grade_level: card.student.grade_level,
                course,
            });
        }
    }
    lines
}

/// Read from each year's latest card. Of two sections with one title, the later grade is listed.
fn unfinished_courses(cards: &[ReportCard], finished: &[Line]) -> Vec<UnfinishedCourse> {
    let mut by_term = Vec::from_iter(cards);
    by_term.sort_by_key(|card| Reverse(card.terms.last().map(|it| it.start)));
    by_term.dedup_by_key(|card| card.year.clone());
    let mut courses = Vec::new();
    for card in by_term.into_iter().rev() {
        let is_finished = |class: &CardClass| {
            let mut of_year = finished.iter().filter(|it| it.year == card.year);
            let elsewhere = of_year.any(|it| it.course.title.eq_ignore_ascii_case(&class.name));
            class.result.is_some() || (class.left_on.is_some() && elsewhere)
        };
        let mut listed = HashSet::new();
        let mut classes = Vec::from_iter(card.classes.iter().filter(|it| !is_finished(it)));
        classes.sort_by_key(|class| Reverse(class.left_on.unwrap_or(NaiveDate::MAX)));
        let latest_grade = |class: &CardClass| {
            let mut terms = card.terms.iter().zip(&class.terms).rev();
            let (term, grade) = terms.find_map(|(term, it)| Some((term, it.grade.clone()?)))?;
            Some(UnfinishedCourse {
                year: card.year.clone(),
                title: class.name.clone(),
                credits: class.credits?,
                term: term.name.clone(),
                grade,
            })
        };
        let graded = classes.into_iter().filter_map(latest_grade);
        courses.extend(graded.filter(|it| listed.insert(it.title.to_lowercase())));
    }
    courses
}
