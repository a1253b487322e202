//! The spread of grades and the pass rate: in all, by class and by teacher.

use std::collections::{BTreeMap, HashMap, HashSet};

use actix_web::get;
use actix_web::web::{Data, Json, Query};
use diesel::prelude::*;
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::coverage::{Coverage, ReportQuery, ReportTeacher, school_classes};
use super::results::{renew_for_report, renew_for_term};
use super::standings::{Standing, standings};
use super::term::TermQuery;
use super::term_standings::term_standings;
use crate::accounts::Administrator;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::grading::Percent;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ReportFigures {
    students: usize,
    /// How many have a grade, or the mark No Pass. No other mark counts as passing or as failing.
    graded_students: usize,
    /// How many students pass all of the covered classes in which they have a grade.
    passing_students: usize,
    /// Passing students over graded students, as a whole percent.
    pass_rate: Option<Decimal>,
    /// The mean of the unrounded current grades, as a whole percent.
    average: Option<Decimal>,
    /// How many current grades are an A, B, C, D and F.
    letters: Vec<usize>,
}

/// A class or a teacher.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ReportGroup {
    id: Uuid,
    name: String,
    /// A class's teachers, or a teacher's classes.
    related: Vec<String>,
    figures: ReportFigures,
    /// In a report on a term, the figures that the report on the whole year gives, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    year: Option<ReportFigures>,
    /// Whether the class, or each of the teacher's, is graded by standards alone.
    by_standards: bool,
}

#[derive(Serialize, ToSchema)]
pub struct SchoolGradeReport {
    overall: ReportFigures,
    /// In a report on a term, the overall figures for the whole year.
    #[serde(skip_serializing_if = "Option::is_none")]
    year: Option<ReportFigures>,
    classes: Vec<ReportGroup>,
    teachers: Vec<ReportGroup>,
}

/// Grade distribution and pass rate. A class with no students is left out.
#[utoipa::path(tag = "reports", params(ReportQuery, TermQuery), responses((status = 200, body = SchoolGradeReport)))]
#[get("/api/admin/reports/grades")]
pub async fn report_grades(
    reader: Administrator,
    db: Data<Db>,
    query: Query<ReportQuery>,
    term: Query<TermQuery>,
) -> ApiResult<Json<SchoolGradeReport>> {
    let coverage = query.coverage(&reader)?;
    let _turn = db.long_turn().await?;
    renew_for_report(&db, coverage).await?;
    let term = renew_for_term(&db, coverage, term.into_inner()).await?;
    db.run(move |conn| {
        let all = standings(conn, coverage)?;
        let year = grade_report(conn, coverage, &all)?;
        let Some(term) = term else {
            return Ok(Json(year));
        };
        let in_term = term_standings(conn, coverage, &term)?;
        Ok(Json(grade_report(conn, coverage, &in_term)?.beside(year)))
    })
    .await
}

impl SchoolGradeReport {
    fn beside(mut self, year: Self) -> Self {
        let of_year = year.classes.into_iter().chain(year.teachers);
        let mut of_year = HashMap::<_, _>::from_iter(of_year.map(|it| (it.id, it.figures)));
        for group in self.classes.iter_mut().chain(&mut self.teachers) {
            group.year = of_year.remove(&group.id);
        }
        self.year = Some(year.overall);
        self
    }
}

fn grade_report(
    conn: &mut PgConnection,
    coverage: Coverage,
    all: &[Standing],
) -> ApiResult<SchoolGradeReport> {
    let mut by_class: HashMap<Uuid, Vec<&Standing>> = HashMap::new();
    for standing in all {
        by_class
            .entry(standing.class_id)
            .or_default()
            .push(standing);
    }

    let mut classes = Vec::new();
    let mut with_percentages = HashSet::new();
    let mut by_teacher: BTreeMap<ReportTeacher, (Vec<String>, Vec<&Standing>)> = BTreeMap::new();
    for class in school_classes(conn)? {
        let Some(in_class) = by_class.get(&class.id) else {
            continue;
        };
        for teacher in &class.teachers {
            let (names, taught) = by_teacher.entry(teacher.clone()).or_default();
            names.push(class.name.clone());
            taught.extend(in_class);
            with_percentages.extend((!class.by_standards).then_some(teacher.id));
        }
        classes.push(ReportGroup {
            id: class.id,
            name: class.name,
            related: class.teachers.into_iter().map(|it| it.name).collect(),
            figures: figures_of(in_class),
            year: None,
            by_standards: class.by_standards,
        });
    }

    let teachers = by_teacher
        .into_iter()
        .filter(|(teacher, _)| coverage.teacher.is_none_or(|id| id == teacher.id))
        .map(|(teacher, (related, taught))| ReportGroup {
            id: teacher.id,
            name: teacher.name,
            related,
            figures: figures_of(&taught),
            year: None,
            by_standards: !with_percentages.contains(&teacher.id),
        });
    Ok(SchoolGradeReport {
        overall: figures_of(&all.iter().collect::<Vec<_>>()),
        year: None,
        classes,
        teachers: teachers.collect(),
    })
}

fn figures_of(standings: &[&Standing]) -> ReportFigures {
    let students_who = |test: fn(&Standing) -> bool| {
        let chosen = standings.iter().filter(|standing| test(standing));
        chosen.map(|it| it.student.id).collect::<HashSet<_>>().len()
    };
    let graded = students_who(|standing| standing.current_grade.is_some() || standing.failing);
    let passing = graded - students_who(|standing| standing.failing);
    let grades = standings.iter().filter_map(|it| it.current_grade.as_ref());
    let letters: String = standings
        .iter()
        .filter_map(|it| it.plain_letter())
        .collect();
    ReportFigures {
        students: students_who(|_| true),
        graded_students: graded,
        passing_students: passing,
        pass_rate: Percent::of(passing.into(), graded.into()).map(|it| it.round(0)),
        average: Percent::mean(grades).map(|it| it.round(0)),
        letters: "ABCDF"
            .chars()
            .map(|it| letters.matches(it).count())
            .collect(),
    }
}
