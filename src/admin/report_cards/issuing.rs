//! Issues a term's cards, and corrects them.

use std::collections::HashMap;

use actix_web::post;
use actix_web::web::{Data, Json, Path};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::base::audit::{AuditAction, Event, Note, record_notes};
use crate::base::checks::{Checks, LINE};
use crate::base::db::Db;
use crate::base::db::schema::report_cards;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::base::ids::{StudentId, UserId};
use crate::base::mail::Mailer;
use crate::families::report_cards::{FamiliesTold, tell_families};
use crate::records::classes::roster::GradeLevel;
use crate::records::report_cards::{
    Draft, IssuedCard, PLAN_PROBLEM, ReportCard, ReportTerm, keep_logo, names_a_plan,
};
use crate::sync;

const CARDS_AT_ONCE: usize = 200;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(issue_report_cards)
        .service(correct_report_cards);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct CardIssue {
    /// Null for all of the school's students.
    student_ids: Option<Vec<StudentId>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct CardCorrection {
    student_ids: Vec<StudentId>,
    /// It is printed on each corrected card.
    reason: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CardsIssued {
    issued: usize,
    /// How many have an obstacle, and were not issued.
    held_back: usize,
    /// How many were passed over: they have their card already, or a correction would change nothing.
    unchanged: usize,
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

struct Issue<'a> {
    by: UserId,
    term: Uuid,
    students: Option<&'a [StudentId]>,
    /// Set for a correction.
    reason: Option<&'a str>,
}

impl<'a> Issue<'a> {
    /// Two of these take turns, so a double tap issues each card once.
    fn carry_out(&self, conn: &mut PgConnection, mailer: &Mailer) -> ApiResult<CardsIssued> {
        sync::take_schools_turn(conn)?;
        let report = ReportTerm::find(conn, self.term)?;
        ReportTerm::keep_this_year(conn)?;
        keep_logo(conn)?;
        let drafts = Draft::all(conn, &report, self.students)?;
        let ids = Vec::from_iter(drafts.iter().map(|it| it.student_id));
        let mut standing: HashMap<StudentId, Vec<IssuedCard>> = HashMap::new();
        for card in IssuedCard::standing(conn, self.term, &ids)? {
            standing
                .entry(card.summary.student_id)
                .or_default()
                .push(card);
        }

        let (mut cards, mut held_back) = (Vec::new(), 0);
        for mut draft in drafts {
            let earlier = standing.remove(&draft.student_id).unwrap_or_default();
            draft.follow(earlier.first(), &report);
            if !self.is_due(&draft, &earlier) {
                continue;
            }
            match draft.obstacles.is_empty() {
                true => cards.push(self.new_card(draft, &earlier)),
                false => held_back += 1,
            }
        }
        let students = Vec::from_iter(cards.iter().map(|it| it.student_id));
        self.store(conn, &cards, &students)?;
        self.audit(conn, &report, &cards)?;
        Ok(CardsIssued {
            issued: cards.len(),
            held_back,
            unchanged: ids.len() - cards.len() - held_back,
            told: tell_families(conn, mailer, &report, &students, self.reason.is_some())?,
        })
    }

    fn is_due(&self, draft: &Draft, earlier: &[IssuedCard]) -> bool {
        match (self.reason, earlier) {
            (None, _) => earlier.is_empty(),
            (Some(_), []) => false,
            (Some(_), [only]) => only.card != draft.card,
            (Some(_), _) => true,
        }
    }

    fn new_card(&self, draft: Draft, earlier: &[IssuedCard]) -> NewCard<'a> {
        let last = earlier.iter().map(|it| it.summary.version).max();
        NewCard {
            id: Uuid::new_v4(),
            report_term_id: self.term,
            student_id: draft.student_id,
            version: last.unwrap_or_default() + 1,
            reason: self.reason,
            grade_level: draft.card.student.grade_level,
            content: draft.card,
        }
    }

    fn store(
        &self,
        conn: &mut PgConnection,
        cards: &[NewCard],
        students: &[StudentId],
    ) -> QueryResult<()> {
        diesel::update(report_cards::table)
            .filter(report_cards::report_term_id.eq(self.term))
            .filter(report_cards::student_id.eq_any(students))
            .set(report_cards::is_replaced.eq(true))
            .execute(conn)?;
        for some in cards.chunks(CARDS_AT_ONCE) {
            diesel::insert_into(report_cards::table)
                .values(some)
                .execute(conn)?;
        }
        Ok(())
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

/// Stores the card of each student who has none for this term and no obstacle, and tells the families.
#[utoipa::path(tag = "report_cards", request_body = CardIssue, responses((status = 200, body = CardsIssued)))]
#[post("/api/admin/report-cards/terms/{id}/issue")]
async fn issue_report_cards(
    keeper: RecordKeeper,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
    Body(request): Body<CardIssue>,
) -> ApiResult<Json<CardsIssued>> {
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| {
        let issue = Issue {
            by: keeper.id,
            term: *id,
            students: request.student_ids.as_deref(),
            reason: None,
        };
        conn.transaction(|conn| issue.carry_out(conn, &mailer).map(Json))
    })
    .await
}

/// Stores a new version of these students' cards, where it differs. The earlier one is kept.
#[utoipa::path(tag = "report_cards", request_body = CardCorrection, responses((status = 200, body = CardsIssued)))]
#[post("/api/admin/report-cards/terms/{id}/correct")]
async fn correct_report_cards(
    keeper: RecordKeeper,
    db: Data<Db>,
    mailer: Data<Mailer>,
    id: Path<Uuid>,
    Body(request): Body<CardCorrection>,
) -> ApiResult<Json<CardsIssued>> {
    Checks::default()
        .text("reason", &request.reason, LINE)
        .that(!names_a_plan(&request.reason), "reason", PLAN_PROBLEM)
        .finish()?;
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| {
        let issue = Issue {
            by: keeper.id,
            term: *id,
            students: Some(&request.student_ids),
            reason: Some(request.reason.trim()),
        };
        conn.transaction(|conn| issue.carry_out(conn, &mailer).map(Json))
    })
    .await
}
