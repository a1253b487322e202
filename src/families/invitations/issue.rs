//! Making, listing and cancelling guardians' invitations. The caller must check permission first.

use std::collections::HashSet;

use chrono::{DateTime, Utc};
use diesel::prelude::*;
use fluent_bundle::FluentValue;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::account::normal_email;
use crate::accounts::links::{IssuedLink, Link, LinkPurpose};
use crate::base::clock;
use crate::base::db::schema::{barred_invitations, links, mail_deliveries, users};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::{StudentId, UserId};
use crate::base::installation::School;
use crate::base::language::Language;
use crate::base::mail::{Delivery, Mail, Mailer};
use crate::families::adults;
use crate::families::guardians::bars;
use crate::families::guardians::link::{Child, contact_of};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct IssuedGuardianInvitation {
    student_id: StudentId,
    link: IssuedLink,
    /// The language on the student's record, which its mail is in and its slip should be.
    language: Language,
    /// The address that the invitation was emailed to. Null if no email was queued.
    mailed_to: Option<String>,
}

#[derive(Queryable, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OpenGuardianInvitation {
    id: Uuid,
    pub student_id: StudentId,
    /// The address invited. Null for a printed slip or a copied link.
    email: Option<String>,
    /// The contact for whom it was made, if any.
    contact_id: Option<Uuid>,
    expires_at: DateTime<Utc>,
    #[serde(skip)]
    pub created_by: Option<UserId>,
    /// Present while the invitation's email is waiting to be sent, or after it was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    delivery: Option<Delivery>,
}

pub fn invite(
    conn: &mut PgConnection,
    mailer: &Mailer,
    maker: UserId,
    student_id: StudentId,
    contact_id: Option<Uuid>,
    email: Option<&str>,
) -> ApiResult<IssuedGuardianInvitation> {
    let child = Child::find(conn, student_id)?;
    child.refuse_sample()?;
    let mut is_barred = false;
    let mut spoken = None;
    if let Some(contact) = contact_id {
        spoken = contact_of(conn, student_id, contact)?.language;
        is_barred = bars::covers_contact(conn, contact)?;
    }
    if let Some(email) = email {
        is_barred |= bars::covers_address(conn, student_id, email)?;
    }
    if is_barred {
        let child = child.first_name();
        return Err(Cause::InvitationNotAllowed { child }.into());
    }
    let home = adults::home_languages(conn, &[student_id])?
        .remove(&student_id)
        .flatten();
    let language = Language::on_record(spoken.as_deref(), home.as_deref());
    let mut invitation = Link::new(LinkPurpose::Guardian, Some(maker));
    invitation.student_id = Some(student_id);
    invitation.contact_id = contact_id;
    invitation.language = Some(language);
    if mailer.can_send(conn)? {
        invitation.email = email.map(normal_email);
    }
    let link = invitation.issue(conn)?;
    if let Some(recipient) = &invitation.email {
        let inviter: String = users::table.find(maker).select(users::name).first(conn)?;
        let names = [
            ("inviter", inviter.into()),
            ("child", child.first_name().into()),
        ];
        let letter = language.letter(
            "guardian-invitation",
            &[&names[..], &link_values(conn, &link, language)?].concat(),
        );
        mailer.queue(
            conn,
            &Mail::from_letter(recipient, &letter).inviting(link.id),
        )?;
    }
    Ok(IssuedGuardianInvitation {
        student_id,
        link,
        language,
        mailed_to: invitation.email,
    })
}

/// A letter's `url`, and the `day` until which it works.
fn link_values(
    conn: &mut PgConnection,
    link: &IssuedLink,
    language: Language,
) -> QueryResult<Vec<(&'static str, FluentValue<'static>)>> {
    let last_day = link
        .expires_at
        .with_timezone(&clock::time_zone(conn)?)
        .date_naive();
    Ok(vec![
        ("url", link.url.clone().into()),
        ("day", language.day("day-of-year", last_day).into()),
    ])
}

/// The school's invitation to one adult, for all of her children.
pub fn family_mail(
    conn: &mut PgConnection,
    recipient: &str,
    link: &IssuedLink,
    language: Language,
) -> QueryResult<Mail> {
    let mut values = link_values(conn, link, language)?;
    values.push((
        "school",
        language.school(&School::load(conn)?.school_name).into(),
    ));
    Ok(
        Mail::from_letter(recipient, &language.letter("family-invitation", &values))
            .inviting(link.id),
    )
}

pub fn open_for(
    conn: &mut PgConnection,
    students: HashSet<StudentId>,
) -> QueryResult<Vec<OpenGuardianInvitation>> {
    links::table
        .left_join(mail_deliveries::table.on(mail_deliveries::id.eq(links::id)))
        .filter(links::student_id.eq_any(students))
        .filter(links::used_at.is_null())
        .filter(links::expires_at.gt(Utc::now()))
        .filter(links::id.ne_all(barred_invitations::table.select(barred_invitations::id)))
        .order((links::expires_at, links::id))
        .select((
            links::id,
            links::student_id.assume_not_null(),
            links::email,
            links::contact_id,
            links::expires_at,
            links::created_by,
            (mail_deliveries::state, mail_deliveries::reason).nullable(),
        ))
        .load(conn)
}

/// Cancels an invitation and returns its maker. The row stays, so that it still counts towards her
/// daily limit.
pub fn cancel(conn: &mut PgConnection, student: StudentId, id: Uuid) -> ApiResult<Option<UserId>> {
    let open = links::table
        .find(id)
        .filter(links::student_id.eq(student))
        .filter(links::used_at.is_null());
    diesel::update(open)
        .set(links::used_at.eq(Utc::now()))
        .returning(links::created_by)
        .get_result(conn)
        .map_err(ApiError::from)
}
