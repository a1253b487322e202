//! Reads the rows of a `Ledger`.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use diesel::dsl::exists;
use diesel::prelude::*;

use super::sheet::{self, Sheets};
use super::{AttendanceSettings, ClassRolls, KeptSheets, Ledger, OfficeDay, Period};
use crate::base::db::real::is_real_student;
use crate::base::db::schema::{classes, enrollments, office_days, roll_calls, students};
use crate::base::ids::{ClassId, StudentId};
use crate::records::classes::roster::{Class, Stay};

#[derive(Clone, Copy)]
pub enum Whose<'a> {
    /// Every student who is not a sample or in the trash.
    Everyone,
    Students(&'a [StudentId]),
}

impl Ledger {
    pub fn load(conn: &mut PgConnection, whose: Whose, period: Period) -> QueryResult<Self> {
        let stays = load_stays(conn, whose)?;
        let sheets = sheet::read(conn, &classes_of(&stays), whose, period)?.into_iter();
        let sheets = sheets.map(|(id, sheet)| (id, Arc::new(sheet))).collect();
        Self::new(conn, whose, period, stays, &sheets)
    }

    /// The whole school's, for counting. Its marks have no code, time or note.
    pub fn load_for_totals(
        conn: &mut PgConnection,
        kept: &KeptSheets,
        period: Period,
    ) -> QueryResult<Self> {
        let stays = load_stays(conn, Whose::Everyone)?;
        let sheets = kept.of_period(conn, period)?;
        Self::new(conn, Whose::Everyone, period, stays, &sheets)
    }

    fn new(
        conn: &mut PgConnection,
        whose: Whose,
        period: Period,
        mut stays: Vec<Stay>,
        sheets: &Sheets,
    ) -> QueryResult<Self> {
        let found: Vec<(ClassId, Class)> = classes::table
            .filter(classes::id.eq_any(classes_of(&stays)))
            .select((classes::id, Class::as_select()))
            .load(conn)?;
        let taken = sheets.values().flat_map(|sheet| &sheet.taken);
        let mut dates = BTreeSet::new();
        dates.extend(taken.map(|it| it.date).filter(|date| period.has(*date)));
        let dates = Vec::from_iter(dates);
        let mut classes = HashMap::new();
        for (id, class) in found {
            let sheet = sheets.get(&id).cloned().unwrap_or_default();
            classes.insert(id, ClassRolls::new(class, sheet, &dates));
        }
        stays.retain(|stay| classes.contains_key(&stay.class_id));
        let office = load_office_days(conn, whose, period)?;
        Ok(Self {
            settings: AttendanceSettings::load(conn)?,
            period,
            classes,
            dates,
            stays: by_student(stays, |it| (it.student_id, it.class_id)),
            office: by_student(office, |it| (it.student_id, it.date)),
        })
    }
}

impl KeptSheets {
    /// The job that reads this year's sheets before anyone waits for them.
    pub fn warm(&self, conn: &mut PgConnection) -> QueryResult<()> {
        let year = Period::year_so_far(conn)?;
        self.of_period(conn, year).map(drop)
    }

    /// Those of the classes that took attendance in the period or since.
    fn of_period(&self, conn: &mut PgConnection, period: Period) -> QueryResult<Sheets> {
        let from = period.from.min(Period::year_so_far(conn)?.from);
        let taken = roll_calls::table
            .filter(roll_calls::class_id.eq(classes::id))
            .filter(roll_calls::date.ge(from));
        // With a limit, the planner looks into the index once for each class.
        let taking = classes::table.filter(exists(taken.limit(1).offset(0)));
        let ids: Vec<ClassId> = taking.select(classes::id).load(conn)?;
        self.of(conn, &ids)
    }
}

fn classes_of(stays: &[Stay]) -> Vec<ClassId> {
    Vec::from_iter(BTreeSet::from_iter(stays.iter().map(|stay| stay.class_id)))
}

/// A sample class counts only for its sample students, and one in the trash for nobody.
fn load_stays(conn: &mut PgConnection, whose: Whose) -> QueryResult<Vec<Stay>> {
    let stays = enrollments::table
        .inner_join(students::table.on(students::id.eq(enrollments::student_id)))
        .inner_join(classes::table.on(classes::id.eq(enrollments::class_id)))
        .filter(students::sample.or(classes::sample.eq(false)))
        .filter(classes::deleted_at.is_null())
        .select(Stay::COLUMNS)
        .into_boxed();
    match whose {
        Whose::Everyone => stays.filter(is_real_student()),
        Whose::Students(ids) => stays.filter(enrollments::student_id.eq_any(ids)),
    }
    .load(conn)
}

fn load_office_days(
    conn: &mut PgConnection,
    whose: Whose,
    period: Period,
) -> QueryResult<Vec<OfficeDay>> {
    let days = office_days::table
        .filter(office_days::date.between(period.from, period.to))
        .select(OfficeDay::as_select())
        .into_boxed();
    match whose {
        Whose::Everyone => days,
        Whose::Students(ids) => days.filter(office_days::student_id.eq_any(ids)),
    }
    .load(conn)
}

/// Groups rows by their student, and sorts each group by the rest of the key.
fn by_student<Row, Order: Ord>(
    rows: Vec<Row>,
    key: impl Fn(&Row) -> (StudentId, Order),
) -> HashMap<StudentId, Vec<Row>> {
    let mut groups: HashMap<StudentId, Vec<Row>> = HashMap::new();
    for row in rows {
        groups.entry(key(&row).0).or_default().push(row);
    }
    for group in groups.values_mut() {
        group.sort_by_key(|row| key(row).1);
    }
    groups
}
