//! Invitations to roster adults. One link covers all of a person's classes or children.

use std::collections::HashSet;

use askama::Template;
use chrono::Utc;
use diesel::prelude::*;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::accounts::account::AccountStatus;
use crate::accounts::links::{IssuedLink, Link, LinkPurpose};
use crate::accounts::role::{Ability, Role};
use crate::base::audit::{AuditAction, Event};
use crate::base::db::schema::{
    barred_people, installation, links, listed_people, listed_ties, students, users,
};
use crate::base::error::ApiResult;
use crate::base::ids::{StudentId, UserId};
use crate::base::language::Language;
use crate::base::mail::{Mail, Mailer};
use crate::families::adults;
use crate::families::guardians::bars;
use crate::families::invitations::issue::family_mail;
use crate::families::roster_adults::person::{Person, waiting};

#[derive(Serialize, ToSchema)]
#[schema(as = RosterInvitation)]
pub struct Invited {
    name: String,
    #[schema(required)]
    email: Option<String>,
    link: IssuedLink,
    /// For a guardian, the language on her child's record.
    language: Language,
}

/// Who invites. Every invitation needs a maker, so the `import` command invites in an
/// administrator's name.
#[derive(Clone, Copy)]
pub struct Inviter {
    pub maker: UserId,
    /// Who the audit log names. `None` for the `import` command.
    pub actor: Option<UserId>,
}

impl From<UserId> for Inviter {
    fn from(maker: UserId) -> Self {
        let actor = Some(maker);
        Self { maker, actor }
    }
}

/// The roster's guardians who have at least one child from whom they are not barred.
fn with_a_child(conn: &mut PgConnection) -> QueryResult<HashSet<Uuid>> {
    let barred = barred_people::table
        .filter(barred_people::person_id.eq(listed_ties::person_id))
        .filter(barred_people::student_id.eq(students::id));
    let people = listed_ties::table
        .inner_join(students::table.on(students::id.nullable().eq(listed_ties::student_id)))
        .filter(students::deleted_at.is_null())
        .filter(diesel::dsl::not(diesel::dsl::exists(barred)))
        .select(listed_ties::person_id);
    Ok(HashSet::from_iter(people.load::<Uuid>(conn)?))
}

/// The roster's teachers, or its guardians, who have no account and can be invited.
pub fn people(
    conn: &mut PgConnection,
    are_teachers: bool,
    only_uninvited: bool,
) -> QueryResult<Vec<Person>> {
    let mut query = waiting()
        .filter(listed_people::is_teacher.eq(are_teachers))
        .into_boxed();
    if only_uninvited {
        query = query.filter(listed_people::invited_at.is_null());
    }
    let mut people: Vec<Person> = query
        .order(listed_people::name)
        .select(Person::as_select())
        .load(conn)?;
    if !are_teachers {
        let invitable = with_a_child(conn)?;
        people.retain(|person| invitable.contains(&person.id));
    }
    Ok(people)
}

/// Makes an invitation for each person, and cancels her earlier one. A guardian without a child
/// gets none.
pub fn invite(
    conn: &mut PgConnection,
    by: Inviter,
    people: Vec<Person>,
) -> QueryResult<Vec<Invited>> {
    let ids = Vec::from_iter(people.iter().map(|person| person.id));
    diesel::delete(links::table.filter(links::person_id.eq_any(&ids))).execute(conn)?;
    diesel::update(listed_people::table.filter(listed_people::id.eq_any(&ids)))
        .set(listed_people::invited_at.eq(Utc::now()))
        .execute(conn)?;
    if let Some(person) = people.first() {
        let action = if person.is_teacher {
            AuditAction::StaffInvited
        } else {
            AuditAction::GuardianInvited
        };
        let detail = format!("{} from the roster", people.len());
        Event {
            detail,
            actor_id: by.actor,
            ..Event::new(action, by.maker)
        }
        .record(conn)?;
    }
    let mut invited = Vec::new();
    for person in people {
        if let Some(link) = link_for(conn, by.maker, &person)? {
            invited.push(Invited {
                link: link.issue(conn)?,
                language: link.language.unwrap_or_default(),
                name: person.name,
                email: person.email,
            });
        }
    }
    Ok(invited)
}

fn link_for(conn: &mut PgConnection, by: UserId, person: &Person) -> QueryResult<Option<Link>> {
    let link = |purpose| Link {
        email: person.email.clone(),
        person_id: Some(person.id),
        ..Link::new(purpose, Some(by))
    };
    if person.is_teacher {
        return Ok(Some(Link {
            role: Some(Role::Teacher),
            ..link(LinkPurpose::Staff)
        }));
    }
    let hers = listed_ties::table.filter(listed_ties::person_id.eq(person.id));
    let barred = bars::barred_children(conn, person.id)?;
    let child: Option<StudentId> = students::table
        .filter(students::id.ne_all(barred))
        .filter(
            students::id
                .nullable()
                .eq_any(hers.select(listed_ties::student_id)),
        )
        .filter(students::deleted_at.is_null())
        .order(students::name)
        .select(students::id)
        .first(conn)
        .optional()?;
    let Some(child) = child else {
        return Ok(None);
    };
    Ok(Some(Link {
        student_id: Some(child),
        language: Some(adults::language_of(conn, child, &person.name)?),
        ..link(LinkPurpose::Guardian)
    }))
}

#[derive(Template)]
#[template(path = "mail/roster_invitation.txt")]
struct InvitationMail<'a> {
    school: &'a str,
    link: &'a IssuedLink,
}

/// Gives how many mails were queued. Callers have checked that mail can be sent.
pub fn mail(
    conn: &mut PgConnection,
    mailer: &Mailer,
    by: Inviter,
    mut people: Vec<Person>,
) -> ApiResult<usize> {
    people.retain(|person| person.email.is_some());
    let is_teacher = people.first().is_some_and(|person| person.is_teacher);
    let school: String = installation::table
        .select(installation::school_name)
        .first(conn)?;
    let invited = invite(conn, by, people)?;
    for Invited {
        email,
        link,
        language,
        ..
    } in &invited
    {
        let recipient = email.as_deref().unwrap_or_default();
        let mail = if is_teacher {
            let body = InvitationMail {
                school: &school,
                link,
            };
            Mail::from_template(recipient, "You are invited to Teacher Toolkit", &body)
                .inviting(link.id)
        } else {
            family_mail(conn, recipient, link, *language)?
        };
        mailer.queue(conn, &mail)?;
    }
    Ok(invited.len())
}

/// Mails an invitation to everyone who has had none, if mail can be sent. When `by` is `None`, as
/// for the `import` command, the longest-serving administrator is the maker.
pub fn mail_the_uninvited(
    conn: &mut PgConnection,
    mailer: &Mailer,
    by: Option<UserId>,
    are_teachers: bool,
) -> ApiResult<usize> {
    let senior = users::table
        .filter(
            users::role
                .eq_any(Ability::Administer.roles())
                .and(users::status.eq(AccountStatus::Active)),
        )
        .order(users::created_at)
        .select(users::id);
    match by.or(senior.first(conn).optional()?) {
        Some(maker) if mailer.can_send(conn)? => {
            let uninvited = people(conn, are_teachers, true)?;
            mail(conn, mailer, Inviter { maker, actor: by }, uninvited)
        }
        _ => Ok(0),
    }
}
