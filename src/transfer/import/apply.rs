//! Previews an import, and carries it out in one transaction.

use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::proposal::{Count, Outcome, Preview, Proposal, ProposedEdit};
use super::{Choices, Contents, Importer};
use crate::admin::registrar::withdrawals;
use crate::admin::roster_invitations::mail_the_uninvited;
use crate::base::audit::AuditAction;
use crate::base::db::schema::imports;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::mail::Mailer;

pub struct Import {
    pub importer: Importer,
    pub contents: Contents,
    pub choices: Choices,
    /// The name of the API token that sent it.
    pub script: Option<String>,
}

/// What must hold for the import to go ahead.
pub struct Terms {
    /// The fingerprint of the preview that the user confirmed.
    pub fingerprint: Option<String>,
    /// The percentage of the school's enrollments that may end.
    pub max_leaves: usize,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Imported {
    /// The import's id, for undoing it. Null when there was nothing to change.
    #[schema(required)]
    pub id: Option<Uuid>,
    pub counts: Vec<Count>,
    /// How many teachers' invitations were queued for email.
    pub invited: usize,
    /// For a request with an API token: each row that was skipped, with the reason.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schema(required = false)]
    skipped: Vec<String>,
}

impl Import {
    pub fn preview(&self, conn: &mut PgConnection) -> ApiResult<Preview> {
        let mut snapshot = conn.build_transaction().repeatable_read().read_only();
        let proposal = snapshot.run(|conn| self.proposal(conn))?;
        Ok(proposal.report.finish())
    }

    fn proposal(&self, conn: &mut PgConnection) -> ApiResult<Proposal> {
        let mut proposal = Proposal::of(conn, self.importer, &self.contents, &self.choices)?;
        let preview = &mut proposal.report.preview;
        // A nightly job has nobody to ask, so it skips the rows that are in doubt.
        let can_ask = self.importer != Importer::Command && self.script.is_none();
        if can_ask && preview.doubts.iter().any(|it| it.answer.is_none()) {
            preview
                .unanswered
                .push("Say who each doubtful student is.".into());
        }
        Ok(proposal)
    }

    /// Tells `progress` how many changes are done, and of how many.
    pub fn carry_out(
        &self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        terms: &Terms,
        progress: &mut dyn FnMut(usize, usize),
    ) -> ApiResult<(Imported, Preview)> {
        conn.transaction(|conn| {
            self.importer.lock(conn)?;
            let mut proposal = self.proposal(conn)?;
            let leaving = proposal.leaving_percent();
            let preview = proposal.report.finish();
            terms.check(&preview, leaving)?;

            let is_change =
                |it: &Count| !matches!(it.outcome, Outcome::Skipped | Outcome::Unchanged);
            let id = preview.counts.iter().any(is_change).then(Uuid::new_v4);
            if let Some(id) = id {
                let (batch, total) = (self.importer.batch(id), proposal.edits.len());
                let progress = &mut |done| progress(done, total);
                batch.apply_each(conn, &proposal.edits, ProposedEdit::operation, progress)?;
            }
            // Store these even if no record changes: source keys and classes' end dates may have.
            proposal.arrivals.store(conn)?;
            if let Some(id) = id {
                let batch = self.importer.batch(id);
                proposal.effects.carry_out(conn, batch)?;
                let withdrawn = Vec::from_iter(proposal.withdrawn);
                let released = withdrawals::settle(conn, batch, &withdrawn)?;
                proposal.effects.released.extend(released);
                diesel::insert_into(imports::table)
                    .values((
                        imports::id.eq(id),
                        imports::user_id.eq(self.importer.user()),
                        imports::of_school.eq(self.importer.is_school()),
                        imports::source.eq(&preview.source),
                        imports::counts.eq(serde_json::to_value(&preview.counts)?),
                        imports::effects.eq(serde_json::to_value(&proposal.effects)?),
                    ))
                    .execute(conn)?;
                let detail = match &self.script {
                    Some(name) => format!("{}, with the API token “{name}”", preview.source),
                    None => preview.source.clone(),
                };
                self.importer
                    .audit(conn, AuditAction::RosterImported, detail)?;
            }
            let invited = match self.importer {
                Importer::Teacher(_) | Importer::Office(_) => 0,
                Importer::Administrator(_) | Importer::Command => {
                    mail_the_uninvited(conn, mailer, self.importer.user(), true)?
                }
            };
            let counts = preview.counts.clone();
            let lines = preview.lines.iter().filter(|_| self.script.is_some());
            let skipped = lines.filter(|it| it.outcome == Outcome::Skipped);
            let skipped = skipped
                .map(|it| format!("{}: {}", it.place, it.text))
                .collect();
            Ok((
                Imported {
                    id,
                    counts,
                    invited,
                    skipped,
                },
                preview,
            ))
        })
    }
}

impl Terms {
    fn check(&self, preview: &Preview, leaving: usize) -> ApiResult<()> {
        if !preview.unanswered.is_empty() {
            return Err(ApiError::field("choices", preview.unanswered.join(" ")));
        }
        if self
            .fingerprint
            .as_ref()
            .is_some_and(|it| *it != preview.fingerprint)
        {
            return Err(Cause::PreviewOutdated.into());
        }
        if leaving > self.max_leaves {
            return Err(Cause::TooManyLeave { percent: leaving }.into());
        }
        Ok(())
    }
}
