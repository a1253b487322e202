//! The office gives classes their credits, weights and titles.

use std::collections::HashMap;

use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, get, put};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::accounts::RecordKeeper;
use crate::base::audit::{AuditAction, Differences, Note, record_notes};
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::db::names::sort_key;
use crate::base::db::real::{is_real_class, is_real_student};
use crate::base::db::schema::{classes, enrollments, students};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{ClassId, UserId};
use crate::records::classes::calendar::{Calendar, Term};
use crate::records::classes::roster::{Class, teachers_of};
use crate::records::report_cards::{ClassListing, ReportTerm};
use crate::sync;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_class_listings)
        .service(save_class_listings);
}

/// The classes that are the school's or have had one of its students, by name.
fn kept_classes(conn: &mut PgConnection) -> QueryResult<Vec<(ClassId, String, Vec<Term>)>> {
    let with_students = enrollments::table
        .inner_join(students::table.on(students::id.eq(enrollments::student_id)))
        .filter(is_real_student().and(students::of_school))
        .select(enrollments::class_id);
    let rows: Vec<(ClassId, String, Option<Calendar>)> = classes::table
        .filter(is_real_class())
        .filter(classes::of_school.or(classes::id.eq_any(with_students)))
        .order((sort_key(classes::name), classes::created_at))
        .select((classes::id, classes::name, classes::calendar))
        .load(conn)?;
    let rows = rows.into_iter();
    Ok(Vec::from_iter(rows.map(|(id, name, calendar)| {
        (id, name, calendar.unwrap_or_default().terms)
    })))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct CreditedClass {
    id: ClassId,
    name: String,
    teachers: Vec<String>,
    /// The class's own, for `endsWith`.
    terms: Vec<Term>,
    listing: ClassListing,
    /// That of the latest class with this name in another year, without its `endsWith`.
    #[schema(required)]
    earlier_listing: Option<ClassListing>,
}

fn credited(conn: &mut PgConnection, report: &ReportTerm) -> QueryResult<Vec<CreditedClass>> {
    let is_of_year = |term: &Term| report.calendar.terms.iter().any(|it| it.is_like(term));
    let all = kept_classes(conn)?.into_iter();
    let (of_year, others): (Vec<_>, Vec<_>) =
        all.partition(|(_, _, terms)| terms.iter().any(is_of_year));
    let mut listings = ClassListing::of_all(conn)?;
    let by_name = others
        .into_iter()
        .filter_map(|(id, name, _)| Some((name, listings.remove(&id)?)));
    let earlier = HashMap::<_, _>::from_iter(by_name);
    let mut teachers = teachers_of(conn, &Vec::from_iter(of_year.iter().map(|it| it.0)))?;
    let class = |(id, name, terms): (ClassId, String, Vec<Term>)| CreditedClass {
        id,
        teachers: teachers.remove(&id).unwrap_or_default(),
        terms,
        listing: listings.remove(&id).unwrap_or_default(),
        earlier_listing: earlier.get(&name).map(|it| ClassListing {
            ends_with: None,
            ..it.clone()
        }),
        name,
    };
    Ok(of_year.into_iter().map(class).collect())
}

/// Lists the classes of this term's year, with how each appears on cards and transcripts.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = Vec<CreditedClass>)))]
#[get("/api/admin/report-cards/terms/{id}/listings")]
async fn list_class_listings(
    _: RecordKeeper,
    db: Data<Db>,
    id: Path<Uuid>,
) -> ApiResult<Json<Vec<CreditedClass>>> {
    db.run(move |conn| {
        let report = ReportTerm::find(conn, *id)?;
        Ok(Json(credited(conn, &report)?))
    })
    .await
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct ListingChanges {
    changes: Vec<ListingChange>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct ListingChange {
    class_id: ClassId,
    listing: ClassListing,
    /// The listing as the sender read it. If it has changed since, the answer is 409.
    seen: Option<ClassListing>,
}

fn describe(old: &ClassListing, new: &ClassListing) -> Option<String> {
    let credits = |it: &ClassListing| it.credits.map(|credits| credits.normalize());
    Differences::default()
        .flag(
            old.is_left_off,
            new.is_left_off,
            ("left off report cards", "put on report cards"),
        )
        .optional("transcript title", old.title.as_ref(), new.title.as_ref())
        .optional("credits", credits(old), credits(new))
        .value(
            "honors weight",
            old.weight.normalize(),
            new.weight.normalize(),
        )
        .that(old.ends_with != new.ends_with, "last term changed")
        .words()
}

fn save(conn: &mut PgConnection, by: UserId, changes: &[ListingChange]) -> ApiResult<()> {
    sync::take_schools_turn(conn)?;
    let (kept, mut stored) = (kept_classes(conn)?, ClassListing::of_all(conn)?);
    let mut notes = Vec::new();
    for ListingChange {
        class_id,
        listing,
        seen,
    } in changes
    {
        let (_, _, terms) = kept
            .iter()
            .find(|it| it.0 == *class_id)
            .ok_or(ApiError::NotFound)?;
        let is_its_term = |id: &String| terms.iter().any(|it| it.id == *id);
        let mut checks = Checks::default();
        listing.validate(&mut checks);
        let ends_well = listing.ends_with.as_ref().is_none_or(is_its_term);
        checks
            .that(ends_well, "endsWith", "Choose one of the class's terms.")
            .finish()?;

        let old = stored
            .insert(*class_id, listing.clone())
            .unwrap_or_default();
        if old != *listing && seen.as_ref().is_some_and(|seen| *seen != old) {
            return Err(Cause::SettingsChangedElsewhere.into());
        }
        listing.store(conn, *class_id)?;
        if old.ends_with != listing.ends_with {
            sync::lock_spaces(conn, &[class_id.space()])?;
            let edit = Class::load(conn, *class_id)?.edit_to_end_with(listing.ends_with.as_deref());
            sync::apply_for_school(conn, by, vec![("class", class_id.0, edit)])?;
        }
        notes.extend(describe(&old, listing).map(|text| Note {
            class: Some(*class_id),
            ..Note::new(AuditAction::ClassChanged, text)
        }));
    }
    Ok(record_notes(conn, Some(by), &notes)?)
}

/// Replaces the listings of some classes, all or none. No issued card or transcript changes.
#[utoipa::path(tag = "report_cards", request_body = ListingChanges, responses((status = 204, description = "Saved")))]
#[put("/api/admin/report-cards/listings")]
async fn save_class_listings(
    keeper: RecordKeeper,
    db: Data<Db>,
    Body(request): Body<ListingChanges>,
) -> ApiResult<HttpResponse> {
    db.run_in_turn(move |conn| conn.transaction(|conn| save(conn, keeper.id, &request.changes)))
        .await?;
    Ok(HttpResponse::NoContent().finish())
}
