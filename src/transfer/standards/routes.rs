//! `/api/standards/imports` and `/api/rubrics/read`.

use actix_web::web::{Data, Json, Payload};
use actix_web::{HttpRequest, post};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::proposal::{PreviewedStandard, Proposal, StandardCounts};
use super::read::{self, Listing, StandardsFormat};
use super::rubrics::{self, ReadRubrics};
use crate::accounts::Teacher;
use crate::base::db::Db;
use crate::base::error::{ApiResult, Cause};
use crate::base::grading::MasteryRule;
use crate::base::text::caseless;
use crate::records::standards::Scale;
use crate::records::standards::sets::{
    Editor, Revision, ScalePreview, Set, StandardSet, StandardSetDetails, rejoining,
};
use crate::transfer::import::upload::{self, ImportFile};

pub fn configure(config: &mut ServiceConfig) {
    config.service(preview_standards_import);
    config.service(import_standards);
    config.service(read_rubrics);
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StandardsImportRequest {
    /// Pasted text is sent as a file too. Its format is told from its content.
    file: ImportFile,
    #[serde(default)]
    choices: StandardsImportChoices,
    /// The `fingerprint` of the preview that the user confirmed. If the set has changed since, the
    /// answer is 409.
    fingerprint: Option<String>,
}

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", default, deny_unknown_fields)]
struct StandardsImportChoices {
    /// The set to update. Without it, a new set is made.
    set_id: Option<Uuid>,
    /// Whether a new set is the school's. Only for an administrator.
    of_school: Option<bool>,
    /// Without these three, a new set takes the file's, and an existing one keeps its own.
    title: Option<String>,
    subject: Option<String>,
    grade_level: Option<String>,
    /// Adds what the set lacks, and neither changes nor retires anything.
    only_add: Option<bool>,
    /// Gives an existing set the file's scale. A new set always gets it.
    take_scale: Option<bool>,
}

struct Import {
    listing: Listing,
    choices: StandardsImportChoices,
    fingerprint: Option<String>,
}

impl Import {
    async fn receive(request: &HttpRequest, payload: Payload) -> ApiResult<Self> {
        let json = upload::receive(request, payload).await?;
        upload::read(json, |sent: StandardsImportRequest| {
            Ok(Self {
                listing: read::read(&sent.file.decode()?)?,
                choices: sent.choices,
                fingerprint: sent.fingerprint,
            })
        })
        .await
    }

    fn new_set(&self, editor: Editor) -> ApiResult<Set> {
        let listing = &self.listing;
        let details = self.details_over(&StandardSetDetails {
            title: listing.title.clone(),
            subject: listing.subject.clone(),
            grade_level: listing.grade_level(),
            scale: listing.scale.clone().unwrap_or_default(),
        })?;
        editor.draft(self.choices.of_school == Some(true), details)
    }

    fn details_over(&self, old: &StandardSetDetails) -> ApiResult<StandardSetDetails> {
        let (choices, old) = (&self.choices, old.clone());
        let scale = self.listing.scale.clone();
        let scale = scale.filter(|_| choices.take_scale == Some(true));
        let details = StandardSetDetails {
            title: choices.title.clone().unwrap_or(old.title),
            subject: choices.subject.clone().or(old.subject),
            grade_level: choices.grade_level.clone().or(old.grade_level),
            scale: scale.unwrap_or(old.scale),
        };
        details.checked()
    }

    /// The proposal, and how many of its standards rejoin classes that kept them from a deleted set.
    fn proposal<'a>(
        &self,
        conn: &mut PgConnection,
        revision: &'a Revision,
    ) -> ApiResult<(Proposal<'a>, usize)> {
        let (set, stored) = (&revision.before, &revision.standards_before);
        let only_add = self.choices.only_add == Some(true);
        let mut proposal = Proposal::of(stored, &self.listing.standards, only_add)?;
        // The preview of another scale does not cover classes that would only now rejoin the set.
        if self.details_over(&set.details)?.scale != set.details.scale {
            return Ok((proposal, 0));
        }
        let rejoined = rejoining::rejoin(conn, set, stored, &mut proposal.standards)?;
        Ok((proposal, rejoined))
    }

    /// A set that she may edit, and that this file seems to be another version of.
    fn suggestion(
        &self,
        conn: &mut PgConnection,
        editor: Editor,
    ) -> ApiResult<Option<StandardSet>> {
        let mut sets = editor.sets(conn)?;
        sets.retain(|it| editor.may_edit(it));
        // Of two that fit, the one whose owner the new set would have had comes first.
        sets.sort_by_key(|it| it.owner_id.is_none() != (self.choices.of_school == Some(true)));
        let key = &self.listing.source_key;
        let title = caseless(self.choices.title.as_ref().unwrap_or(&self.listing.title));
        let by_key = sets
            .iter()
            .find(|it| key.is_some() && it.source_key == *key);
        let found = by_key.or_else(|| sets.iter().find(|it| caseless(&it.details.title) == title));
        found.map(|it| editor.describe_one(conn, it.id)).transpose()
    }

    fn preview(self, conn: &mut PgConnection, editor: Editor) -> ApiResult<StandardsImportPreview> {
        let (set, suggested_set) = match self.choices.set_id {
            Some(id) => (editor.read_as_editor(conn, id)?, None),
            None => (self.new_set(editor)?, self.suggestion(conn, editor)?),
        };
        let details = self.details_over(&set.details)?;
        let revision = Revision::of(conn, set)?;
        let (proposal, rejoined) = self.proposal(conn, &revision)?;
        let mut warnings = self.listing.warnings;
        if rejoined > 0 {
            warnings.push(format!(
                "Open classes still have {rejoined} of these standards from a set that was deleted. \
                 Those become part of this set, with their evidence. The classes take this set’s \
                 wording, and keep their scales."
            ));
        }
        warnings.extend(proposal.renumbering_warning());
        Ok(StandardsImportPreview {
            format: self.listing.format,
            scale_change: ScalePreview::of(conn, &revision.before, &details.scale, false)?,
            details,
            suggested_set,
            counts: proposal.counts(),
            outline: proposal.outline(),
            warnings,
            file_scale: self.listing.scale,
            method: self.listing.method,
            fingerprint: fingerprint(&revision)?,
        })
    }

    fn carry_out(&self, conn: &mut PgConnection, editor: Editor) -> ApiResult<StandardsImported> {
        rejoining::wait_for_others(conn)?;
        let id = match self.choices.set_id {
            Some(id) => id,
            None => {
                let set = self.new_set(editor)?;
                set.insert(conn, editor)?;
                set.id
            }
        };
        let set = editor.lock(conn, id)?;
        let mut revision = Revision::of(conn, set)?;
        if let (Some(_), Some(seen)) = (self.choices.set_id, &self.fingerprint)
            && *seen != fingerprint(&revision)?
        {
            return Err(Cause::StandardsChangedElsewhere.into());
        }
        let (proposal, _) = self.proposal(conn, &revision)?;
        let counts = proposal.counts();
        revision.standards = proposal.standards;
        revision.details = self.details_over(&revision.details)?;
        if self.choices.only_add != Some(true) || revision.source_key.is_none() {
            revision.source_key = self.listing.source_key.clone().or(revision.source_key);
        }
        let what = format!(
            "imported, with {} added, {} changed and {} retired",
            counts.added, counts.changed, counts.retired
        );
        revision.save(conn, editor, &what)?;
        let set = editor.describe_one(conn, id)?;
        Ok(StandardsImported { set, counts })
    }
}

/// Stands for the set as it is stored.
fn fingerprint(revision: &Revision) -> ApiResult<String> {
    let stored = serde_json::to_vec(&(&revision.before.details, &revision.standards_before))?;
    Ok(hex::encode(Sha256::digest(stored)))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct StandardsImportPreview {
    format: StandardsFormat,
    /// The set's details after the import.
    details: StandardSetDetails,
    /// Without a `setId`: a set that came from the same source, or has the same title.
    #[schema(required)]
    suggested_set: Option<StandardSet>,
    counts: StandardCounts,
    /// The set after the import, with what would happen to each standard. Those that were retired
    /// earlier and stay so are left out.
    outline: Vec<PreviewedStandard>,
    warnings: Vec<String>,
    /// The scale that the file gives.
    #[schema(required)]
    file_scale: Option<Scale>,
    /// The calculation method that the file names. It is not imported: each class has its own.
    #[schema(required)]
    method: Option<MasteryRule>,
    /// Null if the set's scale stays as it is.
    #[schema(required)]
    scale_change: Option<ScalePreview>,
    fingerprint: String,
}

#[derive(Serialize, ToSchema)]
struct StandardsImported {
    set: StandardSet,
    counts: StandardCounts,
}

/// Says what importing a list of standards would do, and stores nothing.
#[utoipa::path(tag = "standards", request_body = StandardsImportRequest, responses((status = 200, body = StandardsImportPreview)))]
#[post("/api/standards/imports/preview")]
async fn preview_standards_import(
    teacher: Teacher,
    db: Data<Db>,
    request: HttpRequest,
    body: Payload,
) -> ApiResult<Json<StandardsImportPreview>> {
    let import = Import::receive(&request, body).await?;
    let _turn = db.long_turn().await?;
    db.run(move |conn| {
        let editor = Editor::load(conn, teacher.id)?;
        import.preview(conn, editor).map(Json)
    })
    .await
}

/// Imports a list of standards into a new set or an existing one, in one transaction.
#[utoipa::path(tag = "standards", request_body = StandardsImportRequest, responses((status = 200, body = StandardsImported)))]
#[post("/api/standards/imports")]
async fn import_standards(
    teacher: Teacher,
    db: Data<Db>,
    request: HttpRequest,
    body: Payload,
) -> ApiResult<Json<StandardsImported>> {
    let import = Import::receive(&request, body).await?;
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| {
        let editor = Editor::load(conn, teacher.id)?;
        conn.transaction(|conn| import.carry_out(conn, editor).map(Json))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RubricFileRequest {
    /// Pasted text is sent as a file too.
    file: ImportFile,
}

/// Reads the rubrics in a file, and stores nothing. The caller saves them as `rubric` records.
#[utoipa::path(tag = "standards", request_body = RubricFileRequest, responses((status = 200, body = ReadRubrics)))]
#[post("/api/rubrics/read")]
async fn read_rubrics(
    _: Teacher,
    request: HttpRequest,
    body: Payload,
) -> ApiResult<Json<ReadRubrics>> {
    let json = upload::receive(&request, body).await?;
    let read = |sent: RubricFileRequest| Ok(rubrics::read(&sent.file.decode()?)?);
    upload::read(json, read).await.map(Json)
}
