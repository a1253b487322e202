//! Barring a person from a child. A bar covers their account, their address, the roster's entry
//! for them, and their open invitations. The views named `barred_…` say what it matches.

use actix_web::web::{Data, Path};
use actix_web::{HttpResponse, delete, post};
use chrono::{DateTime, Utc};
use diesel::dsl::{exists, select};
use diesel::prelude::*;
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use super::admin_routes::decide;
use super::link::{Child, Pair, contact_of};
use crate::accounts::Administrator;
use crate::accounts::account::{self, normal_email};
use crate::base::audit::{AuditAction, Event};
use crate::base::db::Db;
use crate::base::db::schema::{
    barred_addresses, barred_contacts, barred_invitations, barred_people, contact_accounts,
    contacts, guardian_bars, links, listed_people, listed_ties, users,
};
use crate::base::error::ApiResult;
use crate::base::ids::{StudentId, UserId};
use crate::families::roster_adults::Person;

pub fn configure(config: &mut ServiceConfig) {
    config.service(bar_guardian).service(bar_listed_guardian);
    config.service(bar_contact).service(lift_guardian_bar);
}

#[derive(Insertable, Queryable, Selectable)]
#[diesel(table_name = guardian_bars)]
struct Bar {
    student_id: StudentId,
    user_id: Option<UserId>,
    name: String,
    email: Option<String>,
    source_key: Option<String>,
}

impl Bar {
    fn of_account(conn: &mut PgConnection, pair: Pair) -> QueryResult<Self> {
        let account = users::table.find(pair.guardian);
        let (name, email) = account.select((users::name, users::email)).first(conn)?;
        Ok(Self {
            student_id: pair.student,
            user_id: Some(pair.guardian),
            name,
            email: Some(email),
            source_key: None,
        })
    }

    /// Stores the bar, and ends the person's links and invitations. Lifting it does not restore
    /// them.
    fn impose(&self, conn: &mut PgConnection, actor: UserId) -> ApiResult<()> {
        if let Some(guardian) = self.user_id {
            let student = self.student_id;
            let pair = Pair { student, guardian };
            let links = pair.links(conn)?;
            if !links.is_empty() {
                pair.revoke(conn, &links, actor)?;
            }
        }
        let added = diesel::insert_into(guardian_bars::table)
            .values(self)
            .on_conflict_do_nothing()
            .execute(conn)?;
        cancel_invitations(conn, self.student_id)?;
        if added > 0 {
            self.event(AuditAction::GuardianBarred, actor)
                .record(conn)?;
        }
        Ok(())
    }

    fn event(&self, action: AuditAction, actor: UserId) -> Event {
        Event {
            user_id: self.user_id,
            student_id: Some(self.student_id),
            detail: match self.user_id {
                Some(_) => String::new(),
                None => format!("{}, who has no account", self.name),
            },
            ..Event::new(action, actor)
        }
    }
}

/// Cancels the barred invitations for this student. A roster guardian is marked as uninvited again,
/// so that she can be invited for her other children.
fn cancel_invitations(conn: &mut PgConnection, student: StudentId) -> QueryResult<()> {
    let covered = links::table
        .filter(links::student_id.eq(student))
        .filter(links::id.eq_any(barred_invitations::table.select(barred_invitations::id)));
    let people: Vec<Option<Uuid>> = diesel::update(covered)
        .set(links::used_at.eq(Utc::now()))
        .returning(links::person_id)
        .get_results(conn)?;
    diesel::update(listed_people::table.filter(listed_people::id.nullable().eq_any(people)))
        .set(listed_people::invited_at.eq(None::<DateTime<Utc>>))
        .execute(conn)
        .map(drop)
}

pub fn covers_address(
    conn: &mut PgConnection,
    student: StudentId,
    email: &str,
) -> QueryResult<bool> {
    let barred = barred_addresses::table.find((student, normal_email(email)));
    select(exists(barred)).get_result(conn)
}

pub fn covers_contact(conn: &mut PgConnection, contact: Uuid) -> QueryResult<bool> {
    select(exists(barred_contacts::table.find(contact))).get_result(conn)
}

pub fn covers_invitation(conn: &mut PgConnection, link: Uuid) -> QueryResult<bool> {
    select(exists(barred_invitations::table.find(link))).get_result(conn)
}

/// The children from whom this roster guardian is barred.
pub fn barred_children(conn: &mut PgConnection, person: Uuid) -> QueryResult<Vec<StudentId>> {
    barred_people::table
        .filter(barred_people::person_id.eq(person))
        .select(barred_people::student_id)
        .load(conn)
}

/// Carries a roster guardian's bars over to her new account. She may be barred from one child and
/// invited for a sibling; the account that she then makes, under any address, is barred too.
pub fn extend_to_account(
    conn: &mut PgConnection,
    person: Uuid,
    guardian: UserId,
    actor: UserId,
) -> ApiResult<()> {
    let hers = listed_ties::table.filter(listed_ties::person_id.eq(person));
    let children: Vec<Option<StudentId>> = hers.select(listed_ties::student_id).load(conn)?;
    let barred = barred_children(conn, person)?;
    for student in children.into_iter().flatten() {
        let pair = Pair { student, guardian };
        if barred.contains(&student) || pair.is_barred(conn)? {
            Bar::of_account(conn, pair)?.impose(conn, actor)?;
        }
    }
    Ok(())
}

/// The same for an adult who is known by her contacts: these, and those of the same person.
pub fn extend_from_contacts(
    conn: &mut PgConnection,
    own: &[Uuid],
    guardian: UserId,
    actor: UserId,
) -> ApiResult<()> {
    let people: Vec<Option<Uuid>> = contacts::table
        .filter(contacts::id.eq_any(own))
        .select(contacts::person_id)
        .load(conn)?;
    let hers = contacts::table.filter(
        contacts::id
            .eq_any(own)
            .or(contacts::person_id.eq_any(people)),
    );
    let hers: Vec<(Uuid, StudentId)> = hers
        .select((contacts::id, contacts::student_id))
        .load(conn)?;
    for (contact, student) in hers {
        if covers_contact(conn, contact)? {
            Bar::of_account(conn, Pair { student, guardian })?.impose(conn, actor)?;
        }
    }
    Ok(())
}

/// Bars the owner of an account from the student.
#[utoipa::path(tag = "guardians", responses((status = 204, description = "Barred")))]
#[post("/api/admin/students/{id}/bars/{user}")]
async fn bar_guardian(
    administrator: Administrator,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
) -> ApiResult<HttpResponse> {
    decide(&db, *path, move |conn, pair, _| {
        Bar::of_account(conn, pair)?.impose(conn, administrator.id)
    })
    .await
}

/// Bars someone whom the roster lists as the student's guardian, with or without an account.
#[utoipa::path(tag = "guardians", responses((status = 204, description = "Barred")))]
#[post("/api/admin/students/{id}/listed-guardians/{person}/bar")]
async fn bar_listed_guardian(
    administrator: Administrator,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
) -> ApiResult<HttpResponse> {
    let (student, person) = (StudentId(path.0), path.1);
    let bar = move |conn: &mut PgConnection| bar_listed(conn, student, person, administrator.id);
    db.run_in_turn(move |conn| conn.transaction(bar)).await?;
    Ok(HttpResponse::NoContent().finish())
}

fn bar_listed(
    conn: &mut PgConnection,
    student: StudentId,
    person: Uuid,
    actor: UserId,
) -> ApiResult<()> {
    // Accepting the person's invitation takes the school's turn too, so the two cannot overlap.
    crate::sync::take_schools_turn(conn)?;
    Child::find(conn, student)?;
    let tied = listed_ties::table.filter(listed_ties::student_id.eq(student));
    let person: Person = listed_people::table
        .find(person)
        .filter(listed_people::id.eq_any(tied.select(listed_ties::person_id)))
        .select(Person::as_select())
        .first(conn)?;
    if barred_children(conn, person.id)?.contains(&student) {
        return Ok(());
    }
    let bar = Bar {
        student_id: student,
        user_id: person
            .user_id
            .or(account_at(conn, person.email.as_deref())?),
        name: person.name,
        email: person.email,
        source_key: Some(person.source_key),
    };
    bar.impose(conn, actor)
}

fn account_at(conn: &mut PgConnection, email: Option<&str>) -> ApiResult<Option<UserId>> {
    Ok(match email {
        Some(email) => account::find(conn, email)?.map(|(user, _)| user.id),
        None => None,
    })
}

/// Bars one of the student's contacts, with or without an account. She stays a contact.
#[utoipa::path(tag = "guardians", responses((status = 204, description = "Barred")))]
#[post("/api/admin/students/{id}/contacts/{contact}/bar")]
async fn bar_contact(
    administrator: Administrator,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
) -> ApiResult<HttpResponse> {
    let (student, id) = (StudentId(path.0), path.1);
    let bar = move |conn: &mut PgConnection| {
        let contact = contact_of(conn, student, id)?;
        let tied = contact_accounts::table.filter(contact_accounts::contact_id.eq(id));
        let tied: Option<UserId> = tied
            .select(contact_accounts::guardian_id)
            .first(conn)
            .optional()?;
        if tied.is_none() && covers_contact(conn, id)? {
            return Ok(());
        }
        let email = contact
            .email
            .as_deref()
            .map(normal_email)
            .filter(|it| !it.is_empty());
        let bar = Bar {
            student_id: student,
            user_id: tied.or(account_at(conn, email.as_deref())?),
            name: contact.name,
            email,
            source_key: Some(format!("contact:{id}")),
        };
        bar.impose(conn, administrator.id)
    };
    db.run(move |conn| conn.transaction(bar)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Lifts a bar. `user` is the barred account's id, or the bar's own id. The person then needs a new
/// invitation or link.
#[utoipa::path(tag = "guardians", responses((status = 204, description = "Lifted")))]
#[delete("/api/admin/students/{id}/bars/{user}")]
async fn lift_guardian_bar(
    administrator: Administrator,
    db: Data<Db>,
    path: Path<(Uuid, Uuid)>,
) -> ApiResult<HttpResponse> {
    let (student, named) = (StudentId(path.0), path.1);
    let lift = move |conn: &mut PgConnection| {
        let by_own_id = guardian_bars::id.nullable().eq(named);
        let lifted: Bar = diesel::delete(guardian_bars::table)
            .filter(guardian_bars::student_id.eq(student))
            .filter(by_own_id.or(guardian_bars::user_id.eq(named)))
            .returning(Bar::as_returning())
            .get_result(conn)?;
        let event = lifted.event(AuditAction::GuardianUnbarred, administrator.id);
        ApiResult::Ok(event.record(conn)?)
    };
    db.run(move |conn| conn.transaction(lift)).await?;
    Ok(HttpResponse::NoContent().finish())
}
