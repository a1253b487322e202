//! Works out report cards from the records as they are now.

use std::collections::HashMap;

use diesel::prelude::*;

use super::card::{CardAttendance, CardSchool, CardStudent};
use super::gpa::Gpa;
use super::reported::Reported;
use super::school_rows::SchoolRows;
use super::{
    GpaCourse, IssuedCard, Obstacle, ObstacleKind, ReportCard, ReportCardSettings, ReportTerm,
    TermClass,
};
use crate::base::clock;
use crate::base::db::real::is_real_student;
use crate::base::db::schema::{report_cards, students};
use crate::base::ids::{ClassId, StudentId};
use crate::base::installation::School;
use crate::records::attendance::{Ledger, Period, Tally, Whose};
use crate::records::classes::calendar::Term;
use crate::records::classes::roster::GradeLevel;

pub struct Draft {
    pub student_id: StudentId,
    pub card: ReportCard,
    /// The card can be issued when there is none.
    pub obstacles: Vec<Obstacle>,
}

struct Drafting<'a> {
    report: &'a ReportTerm,
    settings: ReportCardSettings,
    school: School,
    ledger: Ledger,
    rows: SchoolRows<'a>,
}

impl Draft {
    /// What a correction of `issued` would be about. A carried grade that is out of date counts.
    pub fn parts_changed_since(&self, issued: &ReportCard) -> Vec<String> {
        let mut parts = issued.parts_changed_in(&self.card);
        let outdated = self
            .obstacles
            .iter()
            .filter(|it| it.kind == ObstacleKind::EarlierSection);
        for class in outdated.filter_map(|it| self.card.class(it.class_id)) {
            if !parts.contains(&class.name) {
                parts.push(class.name.clone());
            }
        }
        parts
    }

    pub fn has(&self, kind: ObstacleKind) -> bool {
        self.obstacles.iter().any(|it| it.kind == kind)
    }

    /// The school's message is written for this year, so a card of an earlier year keeps that of the
    /// version which it corrects, and otherwise has none.
    pub fn follow(&mut self, earlier: Option<&IssuedCard>, report: &ReportTerm) {
        if !report.is_of_this_year {
            self.card.message = earlier
                .map(|it| it.card.message.clone())
                .unwrap_or_default();
        }
    }

    /// The cards of these students, or with `None` of all the school's, in no order. A student who
    /// is in no class in this term gets none.
    pub fn all(
        conn: &mut PgConnection,
        report: &ReportTerm,
        only: Option<&[StudentId]>,
    ) -> QueryResult<Vec<Self>> {
        let students = load_students(conn, report, only)?;
        let ids = Vec::from_iter(students.keys().copied());
        let classes = TermClass::all(conn, report)?;
        let so_far = Period {
            from: report.so_far()[0].start,
            to: report.term.end.min(clock::today(conn)?),
        };
        let settings = ReportCardSettings::load(conn)?;
        let ledger = Ledger::load(conn, Whose::Students(&ids), so_far)?;
        let mut rosters: HashMap<ClassId, Vec<StudentId>> = HashMap::new();
        for stay in ids.iter().flat_map(|id| ledger.stays_of(*id)) {
            rosters
                .entry(stay.class_id)
                .or_default()
                .push(stay.student_id);
        }
        let on_cards = classes.iter().filter(|it| !it.is_empty);
        let rosters = on_cards.filter_map(|class| Some((class, rosters.remove(&class.id)?)));
        let drafting = Drafting {
            report,
            rows: SchoolRows::load(conn, rosters, &settings, report.so_far().len())?,
            school: School::load(conn)?,
            settings,
            ledger,
        };
        let draft = |(id, student)| drafting.draft(id, student);
        Ok(students.into_iter().filter_map(draft).collect())
    }
}

impl Drafting<'_> {
    fn draft(&self, id: StudentId, student: CardStudent) -> Option<Draft> {
        let (rows, settings) = (self.rows.by_student.get(&id)?, &self.settings);
        let mut reported = Vec::from_iter(rows.iter().filter_map(|it| it.reported(rows, settings)));
        if !reported.iter().any(|it| it.is_current) {
            return None;
        }
        let sections = settings.sections;
        for it in reported
            .iter_mut()
            .filter(|it| it.is_current && sections.attendance)
        {
            let days = self.ledger.days_in(id, &[it.class.id]);
            let tally = days.tally_in(days_of(&self.report.term));
            it.card.attendance = (tally.recorded > 0).then(|| tally.into());
        }
        let gpa = |course: fn(&Reported) -> Option<GpaCourse>| {
            let courses = Vec::from_iter(reported.iter().filter_map(course));
            (sections.gpa && !courses.is_empty()).then(|| Gpa::of(courses))
        };
        let obstacles =
            |it: &Reported| Obstacle::all_in(it, self.rows.held.contains(&(id, it.class.id)));
        Some(Draft {
            student_id: id,
            obstacles: reported.iter().flat_map(obstacles).collect(),
            card: ReportCard {
                school: CardSchool {
                    name: self.school.school_name.clone(),
                    letterhead: settings.letterhead.clone(),
                    logo_id: self.school.logo_id,
                },
                year: self.report.year(),
                terms: self.report.so_far().into(),
                student,
                sections,
                attendance: sections.attendance.then(|| self.attendance(id)).flatten(),
                term_gpa: gpa(|it| it.term_course.clone()),
                year_gpa: gpa(|it| it.card.result.clone()),
                classes: reported.into_iter().map(|it| it.card).collect(),
                ratings: settings.ratings.clone(),
                message: settings.message.clone(),
            },
        })
    }

    fn attendance(&self, student: StudentId) -> Option<CardAttendance> {
        let days = self.ledger.whole_days(student);
        let (mut terms, mut total) = (Vec::new(), Tally::default());
        for term in self.report.so_far() {
            let tally = days.tally_in(days_of(term));
            total.add(tally);
            terms.push(tally.into());
        }
        (total.recorded > 0).then(|| CardAttendance {
            terms,
            total: total.into(),
        })
    }
}

fn days_of(term: &Term) -> Period {
    Period {
        from: term.start,
        to: term.end,
    }
}

fn load_students(
    conn: &mut PgConnection,
    report: &ReportTerm,
    only: Option<&[StudentId]>,
) -> QueryResult<HashMap<StudentId, CardStudent>> {
    let mut query = students::table
        .filter(is_real_student().and(students::of_school))
        .select((
            students::id,
            students::name,
            students::sis_id,
            students::grade_level,
        ))
        .into_boxed();
    if let Some(ids) = only {
        query = query.filter(students::id.eq_any(ids));
    }
    let rows: Vec<(StudentId, String, Option<String>, Option<GradeLevel>)> = query.load(conn)?;
    let earlier = levels_of_earlier_year(conn, report)?;
    let student = |(id, name, sis_id, present)| {
        let grade_level = match &earlier {
            Some(levels) => levels.get(&id).copied().flatten(),
            None => present,
        };
        (
            id,
            CardStudent {
                name,
                sis_id,
                grade_level,
            },
        )
    };
    Ok(rows.into_iter().map(student).collect())
}

/// The rollover has promoted the students since, so their grade levels are read from that year's
/// cards. `None` for a term of this year.
fn levels_of_earlier_year(
    conn: &mut PgConnection,
    report: &ReportTerm,
) -> QueryResult<Option<HashMap<StudentId, Option<GradeLevel>>>> {
    if report.is_of_this_year {
        return Ok(None);
    }
    let of_year = report.of_its_year(conn)?.into_iter();
    let levels: Vec<(StudentId, Option<GradeLevel>)> = report_cards::table
        .filter(report_cards::report_term_id.eq_any(Vec::from_iter(of_year.map(|it| it.id))))
        .order(report_cards::issued_at)
        .select((report_cards::student_id, report_cards::grade_level))
        .load(conn)?;
    Ok(Some(HashMap::from_iter(levels)))
}
