//! Deletes an account in one transaction, sparing whatever the school or another teacher has.

use diesel::prelude::*;

use super::handover;
use crate::accounts::account::AccountStatus;
use crate::accounts::notice;
use crate::accounts::role::{Ability, Role};
use crate::base::audit::{self, AuditAction};
use crate::base::db::schema::{plans, space_members, spaces, users};
use crate::base::error::{ApiResult, Cause};
use crate::base::ids::{ClassId, SpaceId, UserId};
use crate::base::spaces::SpaceKind;
use crate::families::{announcements, translation};
use crate::files::{Uploads, catalog};
use crate::records::classes::roster::is_schools_class;
use crate::sync::removal::{self, Removal};
use crate::sync::{self, holders};

pub fn erase(conn: &mut PgConnection, uploads: &Uploads, user: UserId) -> ApiResult<()> {
    let files = conn.transaction(|conn| -> ApiResult<_> {
        refuse_last_administrator(conn, user)?;
        let wanted = spaces_touched(conn, user)?;
        let removal = Removal::begin(conn, &wanted)?;
        removal.check_locked(spaces_touched(conn, user)?)?;

        leave_classes_and_students(conn, &removal, user)?;
        handover::pass_on_plans(conn, user)?;
        diesel::delete(spaces::table.find(user.space())).execute(conn)?;
        announcements::forget_those_of(conn, user)?;
        translation::forget_all(conn)?;
        let files = catalog::delete_unused_of(conn, user)?;
        diesel::delete(users::table.find(user)).execute(conn)?;
        removal.finish(conn)?;
        Ok(files)
    })?;
    uploads.remove(&files);
    Ok(())
}

/// Refuses to delete the only administrator. It locks the administrators' rows, so if the last two
/// leave at once, the second is refused.
fn refuse_last_administrator(conn: &mut PgConnection, user: UserId) -> ApiResult<()> {
    let administrators: Vec<UserId> = users::table
        .filter(users::role.eq_any(Ability::Administer.roles()))
        .filter(users::status.eq(AccountStatus::Active))
        .order(users::id)
        .select(users::id)
        .for_no_key_update()
        .load(conn)?;
    if administrators == [user] {
        return Err(Cause::OnlyAdministrator.into());
    }
    Ok(())
}

/// The spaces that the user reaches, and those of former students whose plans she still manages.
fn spaces_touched(conn: &mut PgConnection, user: UserId) -> QueryResult<Vec<SpaceId>> {
    let managed = plans::table.filter(plans::case_manager_id.eq(user));
    let mut ids: Vec<SpaceId> = managed.select(plans::space_id).load(conn)?;
    ids.extend(sync::all_spaces(conn, user)?.iter().map(|space| space.id));
    Ok(ids)
}

fn leave_classes_and_students(
    conn: &mut PgConnection,
    removal: &Removal,
    user: UserId,
) -> QueryResult<()> {
    let memberships = space_members::table.filter(space_members::user_id.eq(user));
    let ids: Vec<SpaceId> = memberships.select(space_members::space_id).load(conn)?;
    let own: Vec<(SpaceId, SpaceKind)> = spaces::table
        .filter(spaces::id.eq_any(ids))
        .filter(spaces::kind.ne(SpaceKind::Teacher))
        .select((spaces::id, spaces::kind))
        .load(conn)?;

    let mut unshared = Vec::new();
    for (space, kind) in own {
        let mut others = holders::of(conn, space, &removal.mentions)?;
        others.retain(|holder| *holder != user);
        if others.is_empty() && !is_schools_class(conn, ClassId(space.0))? {
            unshared.push(space);
        } else if kind == SpaceKind::Student {
            handover::pass_on_student(conn, space, user, &others)?;
        }
    }
    audit::removals::deleting_account(conn, user, &unshared)?;
    let role: Role = users::table.find(user).select(users::role).first(conn)?;
    if role.may(Ability::WorkAtSchool) {
        notice::audit_own(conn, user, AuditAction::AccountDeleted, "")?;
        audit::removals::keep_name(conn, user)?;
    }
    removal::close_spaces(conn, &unshared)?;
    // Delete her memberships before her account, so that the families whom she invited keep access
    // to the classes that stay.
    diesel::delete(memberships).execute(conn).map(drop)
}
