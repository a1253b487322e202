//! A usable invitation, and what accepting it does to an account.

use std::collections::BTreeSet;

use askama::Template;
use diesel::prelude::*;
use uuid::Uuid;

use super::siblings;
use crate::accounts::account::{AccountStatus, User, normal_email};
use crate::accounts::links::{Link, LinkPurpose};
use crate::accounts::role::{Ability, Role};
use crate::base::audit::{AuditAction, Event};
use crate::base::db::schema::{listed_people, users};
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::{StudentId, UserId};
use crate::base::language::Language;
use crate::base::mail::{Mail, MailRank, Mailer};
use crate::families::guardians::bars;
use crate::families::guardians::link::{Child, Origin, Pair, contact_of};
use crate::families::guardians::taught::TaughtStudents;
use crate::families::roster_adults;

pub struct Invitation {
    link: Link,
    pub maker: User,
    /// None in an invitation to the staff.
    pub child: Option<Child>,
}

impl Invitation {
    pub fn open(conn: &mut PgConnection, id: Uuid) -> ApiResult<Self> {
        let link = Link::open(conn, id, &[LinkPurpose::Staff, LinkPurpose::Guardian])?;
        Self::of(conn, link)
    }

    /// An invitation stops working if its maker could no longer make it, as when she is deactivated
    /// or no longer teaches the student.
    pub fn of(conn: &mut PgConnection, link: Link) -> ApiResult<Self> {
        let maker: User = users::table
            .filter(users::id.nullable().eq(link.created_by))
            .filter(users::status.eq(AccountStatus::Active))
            .select(User::as_select())
            .first(conn)
            .optional()?
            .ok_or_else(lapsed)?;
        let may_grant = match link.student_id {
            _ if maker.role.may(Ability::Administer) => true,
            Some(student) if maker.role.may(Ability::Teach) => {
                TaughtStudents::of(conn, maker.id)?.may_invite_for(student)
            }
            _ => false,
        };
        let is_waiting = match link.person_id {
            Some(person) => roster_adults::is_waiting(conn, person, link.student_id)?,
            None => true,
        };
        if !may_grant || !is_waiting || bars::covers_invitation(conn, link.id)? {
            return Err(lapsed());
        }
        if let Some((student, contact)) = link.student_id.zip(link.contact_id) {
            contact_of(conn, student, contact)
                .optional()?
                .ok_or_else(lapsed)?;
        }
        let child = match link.student_id {
            Some(id) => Some(Child::find(conn, id).optional()?.ok_or_else(lapsed)?),
            None => None,
        };
        Ok(Self { link, maker, child })
    }

    pub fn language(&self) -> Option<Language> {
        self.link.language
    }

    /// The first names of the children whom it covers.
    pub fn first_names(&self, conn: &mut PgConnection) -> QueryResult<Vec<String>> {
        let mut children = BTreeSet::from_iter(siblings::children_on(conn, &self.link)?);
        children.extend(self.link.student_id);
        let names = children
            .into_iter()
            .map(|id| Ok(Child::find(conn, id)?.first_name()));
        let mut names = names.collect::<QueryResult<Vec<_>>>()?;
        names.sort();
        Ok(names)
    }

    /// The role of an account that is made with it.
    pub fn role(&self) -> Role {
        self.link.role.unwrap_or(Role::Parent)
    }

    /// Accepts the invitation. If it adds nothing to this account, it stays unused for the person
    /// it was meant for. A roster adult's invitation is always used up.
    pub fn accept(&self, conn: &mut PgConnection, mailer: &Mailer, id: UserId) -> ApiResult<()> {
        let account = users::table.find(id).select(User::as_select());
        let user: User = account.for_no_key_update().first(conn)?;
        if let Some(student) = self
            .link
            .student_id
            .filter(|_| !self.link.contact_ids.is_empty())
        {
            return self.accept_for_family(conn, &user, student);
        }
        let is_used = match self.link.student_id {
            Some(student) => self.link_guardian(conn, mailer, &user, student)?,
            None => self.raise_role(conn, &user)?,
        };
        if is_used || self.link.person_id.is_some() {
            self.spend(conn, id)?;
        }
        Ok(())
    }

    /// The roster makes its links first, so that it can also end them.
    fn accept_for_family(
        &self,
        conn: &mut PgConnection,
        user: &User,
        student: StudentId,
    ) -> ApiResult<()> {
        let pair = Pair {
            student,
            guardian: user.id,
        };
        if pair.is_barred(conn)? {
            return Err(Cause::InvitationNotForAccount.into());
        }
        let is_on_roster = self.link.person_id.is_some();
        if is_on_roster {
            self.spend(conn, user.id)?;
        }
        let is_hers = is_on_roster || self.tie_by_address(conn, pair, user)?;
        let has_new = siblings::link_all(conn, &self.link, user.id, self.maker.id, is_hers)?;
        if !is_on_roster && (has_new || is_hers) {
            self.spend(conn, user.id)?;
        }
        Ok(())
    }

    /// Accepts the invitation for an account that was just made with `Self::role`.
    pub fn welcome(&self, conn: &mut PgConnection, mailer: &Mailer, user: &User) -> ApiResult<()> {
        if self.child.is_some() {
            return self.accept(conn, mailer, user.id);
        }
        self.audit_role(conn, user)?;
        self.spend(conn, user.id)
    }

    fn spend(&self, conn: &mut PgConnection, user: UserId) -> ApiResult<()> {
        for person in self.people(conn)? {
            roster_adults::claim(conn, person, user, self.maker.id)?;
        }
        Ok(self.link.spend(conn)?)
    }

    /// The roster adults whom the invitation is for. A teacher who was invited by her address before
    /// the roster listed her needs no second invitation.
    fn people(&self, conn: &mut PgConnection) -> QueryResult<Vec<Uuid>> {
        if self.link.person_id.is_some() || !self.role().may(Ability::Teach) {
            return Ok(Vec::from_iter(self.link.person_id));
        }
        roster_adults::person::waiting()
            .filter(listed_people::is_teacher)
            .filter(listed_people::email.eq(&self.link.email))
            .select(listed_people::id)
            .load(conn)
    }

    fn link_guardian(
        &self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        user: &User,
        student: StudentId,
    ) -> ApiResult<bool> {
        let guardian = user.id;
        let pair = Pair { student, guardian };
        if pair.is_barred(conn)? {
            return Err(Cause::InvitationNotForAccount.into());
        }
        if guardian == self.maker.id && !self.maker.role.may(Ability::Administer) {
            return Err(Cause::OwnInvitation.into());
        }
        let origin = Origin {
            made_by: self.maker.id,
            confirmed: self.maker.role.may(Ability::Administer),
            noticed: false,
        };
        let is_covered = pair.links(conn)?.iter().any(|link| {
            link.confirmed || (!origin.confirmed && link.made_by == Some(origin.made_by))
        });
        // A roster guardian needs no link here: `roster_adults` links her to all of her children.
        if self.link.person_id.is_some() {
            return Ok(false);
        }
        if is_covered {
            return Ok(self.tie_by_address(conn, pair, user)?);
        }
        pair.link(conn, &origin)?;
        if let Some(contact) = self.link.contact_id {
            pair.tie_to(conn, contact)?;
        }
        mailer.queue(conn, &self.word_to_maker(user).ranked(MailRank::Notice))?;
        Ok(true)
    }

    /// Ties a guardian who follows the child already to the invited contact, if it has her address.
    /// Otherwise she may be holding the other parent's invitation.
    fn tie_by_address(
        &self,
        conn: &mut PgConnection,
        pair: Pair,
        user: &User,
    ) -> QueryResult<bool> {
        let Some(contact) = self.link.contact_id else {
            return Ok(false);
        };
        let email = contact_of(conn, pair.student, contact)?.email;
        let is_hers = email.is_some_and(|it| normal_email(&it) == user.email);
        if is_hers {
            pair.tie_to(conn, contact)?;
        }
        Ok(is_hers)
    }

    fn word_to_maker(&self, User { name, email, .. }: &User) -> Mail {
        let child = self.child.as_ref().map(Child::first_name);
        Mail::from_template(
            &self.maker.email,
            "Your invitation to a guardian was used",
            &UsedMail {
                name,
                email,
                child: &child.unwrap_or_default(),
            },
        )
    }

    fn raise_role(&self, conn: &mut PgConnection, user: &User) -> ApiResult<bool> {
        if user.role.includes(self.role()) {
            return Ok(false);
        }
        // A teacher who became the office would lose her classes, and the other way round.
        if !self.role().includes(user.role) {
            return Err(Cause::InvitationNotForAccount.into());
        }
        diesel::update(users::table.find(user.id))
            .set((
                users::role.eq(self.role()),
                users::administrator_requested.eq(false),
            ))
            .execute(conn)?;
        self.audit_role(conn, user)?;
        Ok(true)
    }

    fn audit_role(&self, conn: &mut PgConnection, user: &User) -> QueryResult<()> {
        let mut event = Event::new(AuditAction::RoleChanged, self.maker.id);
        event.user_id = Some(user.id);
        event.detail = format!("{}, by invitation", self.role().title());
        event.record(conn)
    }
}

#[derive(Template)]
#[template(path = "mail/invitation_used.txt")]
struct UsedMail<'a> {
    name: &'a str,
    email: &'a str,
    child: &'a str,
}

/// The error for an unusable invitation. It gives no reason, since the holder may be a stranger.
fn lapsed() -> ApiError {
    Cause::InvitationLapsed.into()
}
