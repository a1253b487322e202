//! Mails the guardians who can read a card. The mail names no child and no grade.

use std::collections::HashSet;

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;

use crate::base::db::schema::guardianships;
use crate::base::error::ApiResult;
use crate::base::ids::{StudentId, UserId};
use crate::base::installation::School;
use crate::base::language::Language;
use crate::base::mail::Mailer;
use crate::families::notifications::{MailTopic, Notifier};
use crate::records::report_cards::ReportTerm;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FamiliesTold {
    /// How many of the students have a guardian who can read the card. The others need it on paper.
    students_reached: usize,
    /// How many guardians get a mail. It is 0 if the school sends none.
    guardians_mailed: usize,
}

pub fn tell_families(
    conn: &mut PgConnection,
    mailer: &Mailer,
    report: &ReportTerm,
    students: &[StudentId],
    is_correction: bool,
) -> ApiResult<FamiliesTold> {
    let links: Vec<(StudentId, UserId)> = guardianships::table
        .filter(guardianships::student_id.eq_any(students))
        .filter(guardianships::confirmed)
        .select((guardianships::student_id, guardianships::guardian_id))
        .load(conn)?;
    let (reached, guardians): (HashSet<StudentId>, Vec<UserId>) = links.into_iter().unzip();
    let mut told = FamiliesTold {
        students_reached: reached.len(),
        guardians_mailed: 0,
    };
    if let Some(notifier) = Notifier::if_available(conn, mailer)? {
        let school = School::load(conn)?.school_name;
        let write = |language: Language| {
            let values = [
                ("school", language.school(&school).into()),
                ("term", report.term.name.as_str().into()),
                (
                    "url",
                    format!("{}/report-cards", notifier.public_url).into(),
                ),
            ];
            match is_correction {
                true => language.letter("card-corrected", &values),
                false => language.letter("cards-issued", &values),
            }
        };
        told.guardians_mailed = notifier.queue(conn, &guardians, MailTopic::ReportCards, write)?;
    }
    Ok(told)
}
