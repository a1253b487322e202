//! One act of issuing or correcting cards.

use std::collections::{HashMap, HashSet};

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::base::audit::{AuditAction, Event, Note, record_notes};
use crate::base::db::schema::report_cards;
use crate::base::error::ApiResult;
use crate::base::ids::{StudentId, UserId};
use crate::base::mail::Mailer;
use crate::families::report_cards::{FamiliesTold, tell_families};
use crate::records::classes::roster::GradeLevel;
use crate::records::report_cards::{Draft, IssuedCard, ReportCard, ReportTerm, keep_logo};
use crate::sync;

const CARDS_AT_ONCE: usize = 200;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardsIssued {
    issued: usize,
    /// How many have an obstacle, and were not issued.
    held_back: usize,
    /// How many were passed over: they have their card already, or a correction would change nothing.
    unchanged: usize,
    /// A correction reaches the student's later cards of the year, where they have changed too.
    later_corrected: usize,
    /// How many of those have an obstacle, and still show the old figures.
    later_held_back: usize,
    told: FamiliesTold,
}

#[derive(Insertable)]
#[diesel(table_name = report_cards)]
struct NewCard<'a> {
    id: Uuid,
    report_term_id: Uuid,
    student_id: StudentId,
    version: i32,
    reason: Option<&'a str>,
    grade_level: Option<GradeLevel>,
    content: ReportCard,
}

/// What was done in one term.
struct Outcome {
    issued: Vec<StudentId>,
    held_back: usize,
    unchanged: usize,
}

pub struct Issue<'a> {
    pub by: UserId,
    pub term: Uuid,
    pub students: Option<&'a [StudentId]>,
    /// Set for a correction.
    pub reason: Option<&'a str>,
}

impl<'a> Issue<'a> {
    /// Two of these take turns, so a double tap issues each card once.
    pub fn carry_out(&self, conn: &mut PgConnection, mailer: &Mailer) -> ApiResult<CardsIssued> {
        sync::take_schools_turn(conn)?;
        let report = ReportTerm::find(conn, self.term)?;
        ReportTerm::keep_this_year(conn)?;
        keep_logo(conn)?;
        let outcome = self.in_term(conn, &report, self.students)?;
        let students = &outcome.issued;

        let mut later = Vec::new();
        if self.reason.is_some() && !students.is_empty() {
            for term in report
                .of_its_year(conn)?
                .iter()
                .filter(|it| it.place > report.place)
            {
                let issued = IssuedCard::standing(conn, term.id, students)?;
                let have_one =
                    HashSet::<_>::from_iter(issued.iter().map(|it| it.summary.student_id));
                if !have_one.is_empty() {
                    later.push(self.in_term(conn, term, Some(&Vec::from_iter(have_one)))?);
                }
            }
        }
        Ok(CardsIssued {
            issued: students.len(),
            held_back: outcome.held_back,
            unchanged: outcome.unchanged,
            later_corrected: later.iter().map(|it| it.issued.len()).sum(),
            later_held_back: later.iter().map(|it| it.held_back).sum(),
            told: tell_families(conn, mailer, &report, students, self.reason.is_some())?,
        })
    }

    fn in_term(
        &self,
        conn: &mut PgConnection,
        report: &ReportTerm,
        students: Option<&[StudentId]>,
    ) -> QueryResult<Outcome> {
        let drafts = Draft::all(conn, report, students)?;
        let ids = Vec::from_iter(drafts.iter().map(|it| it.student_id));
        let mut standing: HashMap<StudentId, Vec<IssuedCard>> = HashMap::new();
        for card in IssuedCard::standing(conn, report.id, &ids)? {
            standing
                .entry(card.summary.student_id)
                .or_default()
                .push(card);
        }
        let (mut cards, mut held_back) = (Vec::new(), 0);
        for mut draft in drafts {
            let earlier = standing.remove(&draft.student_id).unwrap_or_default();
            draft.follow(earlier.first(), report);
            if !self.is_due(report, &draft, &earlier) {
                continue;
            }
            match draft.obstacles.is_empty() {
                true => cards.push(self.new_card(report, draft, &earlier)),
                false => held_back += 1,
            }
        }
        let issued = Vec::from_iter(cards.iter().map(|it| it.student_id));
        diesel::update(report_cards::table)
            .filter(report_cards::report_term_id.eq(report.id))
            .filter(report_cards::student_id.eq_any(&issued))
            .set(report_cards::is_replaced.eq(true))
            .execute(conn)?;
        for some in cards.chunks(CARDS_AT_ONCE) {
            diesel::insert_into(report_cards::table)
                .values(some)
                .execute(conn)?;
        }
        self.audit(conn, report, &cards)?;
        Ok(Outcome {
            unchanged: ids.len() - issued.len() - held_back,
            issued,
            held_back,
        })
    }

    /// The card that was asked for is corrected for any difference, even another logo. A later one is
    /// corrected only if its results have changed.
    fn is_due(&self, report: &ReportTerm, draft: &Draft, earlier: &[IssuedCard]) -> bool {
        match (self.reason, earlier) {
            (None, _) => earlier.is_empty(),
            (Some(_), []) => false,
            (Some(_), [only]) if report.id == self.term && only.card != draft.card => true,
            (Some(_), [only]) => !draft.parts_changed_since(&only.card).is_empty(),
            (Some(_), _) => true,
        }
    }

    fn new_card(&self, report: &ReportTerm, draft: Draft, earlier: &[IssuedCard]) -> NewCard<'a> {
        let last = earlier.iter().map(|it| it.summary.version).max();
        NewCard {
            id: Uuid::new_v4(),
            report_term_id: report.id,
            student_id: draft.student_id,
            version: last.unwrap_or_default() + 1,
            reason: self.reason,
            grade_level: draft.card.student.grade_level,
            content: draft.card,
        }
    }

    fn audit(
        &self,
        conn: &mut PgConnection,
        report: &ReportTerm,
        cards: &[NewCard],
    ) -> QueryResult<()> {
        let term = format!("{} {}", report.term.name, report.year());
        match self.reason {
            _ if cards.is_empty() => Ok(()),
            None => {
                let mut event = Event::new(AuditAction::ReportCardsIssued, self.by);
                event.detail = format!("{term}: {} issued", cards.len());
                event.record(conn)
            }
            Some(reason) => {
                let note = |card: &NewCard| {
                    let text = format!("{term}, version {}: {reason}", card.version);
                    Note {
                        student: Some(card.student_id),
                        ..Note::new(AuditAction::ReportCardCorrected, text)
                    }
                };
                record_notes(conn, Some(self.by), &Vec::from_iter(cards.iter().map(note)))
            }
        }
    }
}
