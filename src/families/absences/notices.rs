//! The job that mails a guardian, once a day, when her child is absent without an explanation.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;
use diesel::prelude::*;
use diesel::sql_types::{Date, Integer, Nullable, SmallInt, Uuid as SqlUuid};

use super::reported_on;
use crate::base::clock;
use crate::base::db::schema::{absence_notices, students};
use crate::base::db::{self, Db};
use crate::base::error::ApiResult;
use crate::base::ids::{ClassId, StudentId, UserId};
use crate::base::language::Language;
use crate::base::mail::{Mailer, one_line};
use crate::families::notifications::{MailTopic, Notifier};
use crate::records::attendance::AttendanceState::Absent;
use crate::records::attendance::{AttendanceSettings, Ledger, Period, Whose, tell_the_office};

/// The unexcused absences of day `$1` that have stood for `$2` minutes, each with the guardians who
/// may know of it and have not been mailed. The minutes count from a mark's arrival, so one that
/// was typed offline waits too.
const DUE: &str = "
    WITH absences AS (
        SELECT student_id, class_id, meeting FROM attendance_marks AS mark
        WHERE date = $1 AND state = 'absent' AND NOT excused AND NOT EXISTS (
            SELECT FROM history
            WHERE record_id = mark.id AND after ?| '{state, excused}'
                AND at > now() - make_interval(mins => $2)
        )
        UNION ALL
        SELECT student_id, NULL, NULL FROM office_days
        WHERE date = $1 AND state = 'absent' AND NOT excused
            AND marked_at <= now() - make_interval(mins => $2)
    )
    SELECT DISTINCT absences.*, guardian_id
    FROM absences
    JOIN guardian_classes AS follows ON follows.student_id = absences.student_id
        AND follows.class_id = coalesce(absences.class_id, follows.class_id)
    JOIN users ON users.id = guardian_id AND mail_on_absence
    WHERE NOT EXISTS (
        SELECT FROM absence_notices AS sent
        WHERE (sent.student_id, sent.guardian_id, sent.date) = (absences.student_id, users.id, $1)
    )";

#[derive(QueryableByName)]
struct Absence {
    #[diesel(sql_type = SqlUuid)]
    student_id: StudentId,
    #[diesel(sql_type = SqlUuid)]
    guardian_id: UserId,
    /// Null for the office's mark.
    #[diesel(sql_type = Nullable<SqlUuid>)]
    class_id: Option<ClassId>,
    #[diesel(sql_type = Nullable<SmallInt>)]
    meeting: Option<i16>,
}

/// Run it only on a server that has SMTP.
pub async fn send_absence_notices(db: &Db) -> ApiResult<()> {
    db.run(|conn| db::alone(conn, "absence notices", send_due).map(drop))
        .await
}

fn send_due(conn: &mut PgConnection) -> ApiResult<()> {
    let mailer = Mailer {
        is_configured: true,
    };
    let Some(notifier) = Notifier::if_available(conn, &mailer)? else {
        return Ok(());
    };
    let today = clock::today(conn)?;
    let delay = AttendanceSettings::load(conn)?.notice_delay_minutes;
    let mut due: Vec<Absence> = diesel::sql_query(DUE)
        .bind::<Date, _>(today)
        .bind::<Integer, _>(i32::from(delay))
        .load(conn)?;
    if due.is_empty() {
        return Ok(());
    }
    let reported: HashSet<StudentId> = reported_on(conn, today)?;
    let students = Vec::from_iter(due.iter().map(|it| it.student_id));
    let ledger = Ledger::load(conn, Whose::Students(&students), Period::day(today))?;
    due.retain(|it| !reported.contains(&it.student_id) && it.still_stands(&ledger));

    let mut by_reader: BTreeMap<(StudentId, UserId), Vec<Absence>> = BTreeMap::new();
    for absence in due {
        let reader = (absence.student_id, absence.guardian_id);
        by_reader.entry(reader).or_default().push(absence);
    }
    for (reader, absences) in &by_reader {
        let classes = class_names(absences, &ledger);
        conn.transaction(|conn| send(conn, &notifier, *reader, today, classes))?;
    }
    if !by_reader.is_empty() {
        tell_the_office(conn)?;
    }
    Ok(())
}

impl Absence {
    /// False if the office has excused or overruled it, or the day does not count.
    fn still_stands(&self, ledger: &Ledger) -> bool {
        let timeline = ledger.whole_days(self.student_id);
        let Some(day) = timeline.marked_days().pop() else {
            return false;
        };
        let Some(marked_at) = self.class_id.zip(self.meeting) else {
            return day.office.is_some();
        };
        day.meetings.iter().any(|it| {
            let is_that_meeting = (it.taken.slot.class_id, it.taken.slot.meeting) == marked_at;
            is_that_meeting && it.state == Absent && !it.excused
        })
    }
}

fn class_names(absences: &[Absence], ledger: &Ledger) -> Vec<String> {
    let classes: Option<Vec<ClassId>> = absences.iter().map(|it| it.class_id).collect();
    let classes = classes
        .filter(|_| !ledger.settings.daily)
        .unwrap_or_default();
    let name = |id| one_line(&ledger.classes[id].class.name);
    let mut names = Vec::from_iter(classes.iter().map(name));
    names.sort();
    names.dedup();
    names
}

fn send(
    conn: &mut PgConnection,
    notifier: &Notifier,
    (student, guardian): (StudentId, UserId),
    date: NaiveDate,
    classes: Vec<String>,
) -> ApiResult<()> {
    let (name, can_report): (String, bool) = students::table
        .find(student)
        .select((students::name, students::of_school))
        .first(conn)?;
    let url = [("url", format!("{}/children", notifier.public_url).into())];
    let write = |language: Language| {
        let values = [
            ("child", name.as_str().into()),
            ("day", language.day("day-of-week", date).into()),
            ("classes", language.list(&classes).into()),
        ];
        // There are no classes when the absence is for the whole day.
        let letter = match classes.is_empty() {
            true => language.letter("absent", &values),
            false => language.letter("absent-from-classes", &values),
        };
        let request = match can_report {
            true => language.say("absence-report-it", &url),
            false => language.say("absence-write-to-teacher", &url),
        };
        letter
            .and(&request)
            .and(&language.say("absence-call-now", &[]))
    };
    notifier.queue(conn, &[guardian], MailTopic::Absences, write)?;
    diesel::insert_into(absence_notices::table)
        .values((
            absence_notices::student_id.eq(student),
            absence_notices::guardian_id.eq(guardian),
            absence_notices::date.eq(date),
        ))
        .execute(conn)?;
    Ok(())
}
