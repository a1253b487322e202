//! `/api/admin/family-invitations`: one invitation for each adult, for all her children and their
//! teachers.

use std::collections::{BTreeMap, HashMap};

use actix_web::web::{Data, Json};
use actix_web::{get, post};
use chrono::{DateTime, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::issue::family_mail;
use crate::accounts::Administrator;
use crate::accounts::links::{IssuedLink, Link, LinkPurpose};
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::names::sort_key;
use crate::base::db::schema::{links, listed_people, students};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::ids::{StudentId, UserId};
use crate::base::language::Language;
use crate::base::mail::Mailer;
use crate::families::adults::{self, Adult};
use crate::records::classes::roster::GradeLevel;

pub fn configure(config: &mut ServiceConfig) {
    config
        .service(list_uninvited_adults)
        .service(invite_families);
}

/// An adult who has no account that is tied to these children.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct InvitableAdult {
    id: Uuid,
    name: String,
    #[schema(required)]
    email: Option<String>,
    language: Language,
    /// Never a child from whom she is barred.
    children: Vec<InvitedChild>,
    /// When her open invitation ends, if she has one.
    #[schema(required)]
    invited_until: Option<DateTime<Utc>>,
    #[serde(skip)]
    entries: Vec<Adult>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct InvitedChild {
    id: StudentId,
    name: String,
    #[schema(required)]
    grade_level: Option<GradeLevel>,
    /// The adult's to this child, such as `Mother` or `Neighbor`.
    #[schema(required)]
    relationship: Option<String>,
    /// Whether the roster lists her as this child's guardian.
    is_on_roster: bool,
    has_custody_note: bool,
    /// Null while nobody has said.
    may_pick_up: Option<bool>,
}

/// Lists the adults on the records of the school's students who can be invited, by their first child.
#[utoipa::path(tag = "invitations", responses((status = 200, body = Vec<InvitableAdult>)))]
#[get("/api/admin/family-invitations")]
async fn list_uninvited_adults(
    _: Administrator,
    db: Data<Db>,
) -> ApiResult<Json<Vec<InvitableAdult>>> {
    let _turn = db.long_turn().await?;
    db.run(|conn| Ok(Json(invitable(conn)?))).await
}

fn invitable(conn: &mut PgConnection) -> QueryResult<Vec<InvitableAdult>> {
    let children: Vec<(StudentId, String, Option<GradeLevel>)> = students::table
        .filter(students::of_school.and(students::has_left.eq(false)))
        .filter(students::deleted_at.is_null())
        .order((sort_key(students::name), students::id))
        .select((students::id, students::name, students::grade_level))
        .load(conn)?;
    let ids = Vec::from_iter(children.iter().map(|it| it.0));
    let places = HashMap::<_, _>::from_iter(ids.iter().enumerate().map(|(place, id)| (*id, place)));
    let mut entries = adults::of(conn, &ids)?;
    entries.retain(|(adult, _)| adult.guardian_id.is_none());
    entries.sort_by_key(|(adult, _)| places[&adult.student_id]);
    let open = open_invitations(conn)?;

    let mut by_adult = BTreeMap::new();
    for (entry, language) in entries {
        let adult = by_adult
            .entry(entry.adult_id)
            .or_insert_with(|| InvitableAdult {
                id: entry.adult_id,
                name: entry.name.clone(),
                email: None,
                language,
                children: Vec::new(),
                invited_until: None,
                entries: Vec::new(),
            });
        let (id, name, grade_level) = children[places[&entry.student_id]].clone();
        if !adult.children.iter().any(|it| it.id == id) {
            adult.children.push(InvitedChild {
                id,
                name,
                grade_level,
                relationship: entry.relationship.clone(),
                is_on_roster: entry.person_id.is_some(),
                has_custody_note: entry.has_custody_note,
                may_pick_up: entry.may_pick_up,
            });
        }
        let until = entry
            .contact_id
            .iter()
            .chain(&entry.person_id)
            .filter_map(|id| open.get(id));
        adult.invited_until = adult.invited_until.max(until.copied().max());
        adult.email = adult.email.take().or(entry.email.clone());
        adult.entries.push(entry);
    }
    let mut all = Vec::from_iter(by_adult.into_values());
    all.sort_by_cached_key(|it| (places[&it.entries[0].student_id], it.name.clone()));
    Ok(all)
}

/// When the school's open invitation for each contact, and for each guardian of the roster, ends.
fn open_invitations(conn: &mut PgConnection) -> QueryResult<HashMap<Uuid, DateTime<Utc>>> {
    let open: Vec<(Vec<Uuid>, Option<Uuid>, DateTime<Utc>)> = links::table
        .filter(links::purpose.eq(LinkPurpose::Guardian))
        .filter(
            links::used_at
                .is_null()
                .and(links::expires_at.gt(Utc::now())),
        )
        .select((links::contact_ids, links::person_id, links::expires_at))
        .load(conn)?;
    let each = |(contacts, person, until): (Vec<_>, Option<_>, _)| {
        contacts
            .into_iter()
            .chain(person)
            .map(move |id| (id, until))
    };
    Ok(open.into_iter().flat_map(each).collect())
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FamilyInvitees {
    adults: Vec<FamilyInvitee>,
    /// True to email those who have an address. The answer has every link in any case.
    #[serde(default)]
    by_mail: bool,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FamilyInvitee {
    id: Uuid,
    /// Those of her children to cover: an aunt may be one child's guardian, and only a number to
    /// call for another. If one of them `isOnRoster`, all of those are covered.
    student_ids: Vec<StudentId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct FamilyInvitation {
    /// With only the children whom it covers.
    adult: InvitableAdult,
    link: IssuedLink,
    is_mailed: bool,
}

/// Invites adults, each in place of her earlier invitation from the school. If one cannot be
/// invited, none is.
#[utoipa::path(tag = "invitations", request_body = FamilyInvitees, responses((status = 200, body = Vec<FamilyInvitation>)))]
#[post("/api/admin/family-invitations")]
async fn invite_families(
    administrator: Administrator,
    db: Data<Db>,
    mailer: Data<Mailer>,
    Body(request): Body<FamilyInvitees>,
) -> ApiResult<Json<Vec<FamilyInvitation>>> {
    let _turn = db.long_turn().await?;
    db.run_in_turn(move |conn| {
        conn.transaction(|conn| request.invite(conn, &mailer, administrator.id))
    })
    .await
    .map(Json)
}

impl FamilyInvitees {
    fn invite(
        &self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        maker: UserId,
    ) -> ApiResult<Vec<FamilyInvitation>> {
        if self.adults.is_empty() {
            return Err(ApiError::field("adults", "List at least one."));
        }
        if self.by_mail && !mailer.can_send(conn)? {
            return Err(ApiError::field(
                "byMail",
                "Mail is not set up. Print the slips instead.",
            ));
        }
        crate::sync::take_schools_turn(conn)?;
        let mut all =
            HashMap::<_, _>::from_iter(invitable(conn)?.into_iter().map(|it| (it.id, it)));
        let narrowed = |it: &FamilyInvitee| all.remove(&it.id)?.narrowed_to(&it.student_ids);
        let chosen: Option<Vec<_>> = self.adults.iter().map(narrowed).collect();
        let chosen = chosen.ok_or(Cause::InviteesChanged)?;
        cancel_earlier(conn, &chosen)?;

        let mut made = Vec::new();
        for adult in chosen {
            let recipient = adult.email.clone().filter(|_| self.by_mail);
            let link = Link {
                email: recipient.clone(),
                ..adult.link(maker)
            }
            .issue(conn)?;
            if let Some(recipient) = &recipient {
                let mail = family_mail(conn, recipient, &link, adult.language)?;
                mailer.queue(conn, &mail)?;
            }
            made.push(FamilyInvitation {
                adult,
                link,
                is_mailed: recipient.is_some(),
            });
        }
        let event = Event {
            detail: format!("{} for whole families", made.len()),
            ..Event::new(AuditAction::GuardianInvited, maker)
        };
        event.record(conn)?;
        Ok(made)
    }
}

impl InvitableAdult {
    /// `None` unless they are all hers.
    fn narrowed_to(mut self, wanted: &[StudentId]) -> Option<Self> {
        let child = |id: &StudentId| self.children.iter().find(|it| it.id == *id);
        let named: Vec<&InvitedChild> = wanted.iter().map(child).collect::<Option<_>>()?;
        let has_roster = named.iter().any(|it| it.is_on_roster);
        self.children
            .retain(|it| wanted.contains(&it.id) || (has_roster && it.is_on_roster));
        self.entries
            .retain(|entry| self.children.iter().any(|it| it.id == entry.student_id));
        // The link stands or falls with its first child, which must be the roster's if any is.
        self.entries.sort_by_key(|it| it.person_id.is_none());
        (!self.entries.is_empty()).then_some(self)
    }

    fn link(&self, maker: UserId) -> Link {
        let first = &self.entries[0];
        Link {
            student_id: Some(first.student_id),
            person_id: first.person_id,
            contact_id: first.contact_id,
            contact_ids: self.entries.iter().filter_map(|it| it.contact_id).collect(),
            language: Some(self.language),
            ..Link::new(LinkPurpose::Guardian, Some(maker))
        }
    }
}

fn cancel_earlier(conn: &mut PgConnection, adults: &[InvitableAdult]) -> QueryResult<()> {
    let entries = || adults.iter().flat_map(|it| &it.entries);
    let contacts = Vec::from_iter(entries().filter_map(|it| it.contact_id));
    let people = Vec::from_iter(entries().filter_map(|it| it.person_id));
    let theirs = links::contact_ids
        .overlaps_with(contacts)
        .or(links::person_id.assume_not_null().eq_any(&people));
    diesel::update(links::table.filter(theirs).filter(links::used_at.is_null()))
        .set(links::used_at.eq(Utc::now()))
        .execute(conn)?;
    diesel::update(listed_people::table.filter(listed_people::id.eq_any(&people)))
        .set(listed_people::invited_at.eq(Utc::now()))
        .execute(conn)
        .map(drop)
}
