//! The children whom the school's invitation for a whole family covers.

use diesel::prelude::*;
use uuid::Uuid;

use crate::accounts::links::Link;
use crate::base::db::schema::{contacts, family_adults, students};
use crate::base::error::ApiResult;
use crate::base::ids::{StudentId, UserId};
use crate::families::guardians::bars;
use crate::families::guardians::link::{Origin, Pair};

/// Each child with the adult's contact on her record. It is checked afresh, since the contact may
/// have been removed or barred after the slip was printed, and the child may have left.
fn contacts_on(conn: &mut PgConnection, link: &Link) -> QueryResult<Vec<(StudentId, Uuid)>> {
    let named = contacts::table.filter(contacts::id.eq_any(&link.contact_ids));
    let children: Vec<StudentId> = students::table
        .filter(students::id.eq_any(named.select(contacts::student_id)))
        .filter(
            students::deleted_at
                .is_null()
                .and(students::has_left.eq(false)),
        )
        .select(students::id)
        .load(conn)?;
    family_adults::table
        .filter(family_adults::student_id.eq_any(children))
        .filter(
            family_adults::contact_id
                .assume_not_null()
                .eq_any(&link.contact_ids),
        )
        .select((
            family_adults::student_id,
            family_adults::contact_id.assume_not_null(),
        ))
        .load(conn)
}

pub fn children_on(conn: &mut PgConnection, link: &Link) -> QueryResult<Vec<StudentId>> {
    Ok(contacts_on(conn, link)?
        .into_iter()
        .map(|(child, _)| child)
        .collect())
}

/// Links the account to each of those children, and gives whether it got any that it did not have.
/// With `is_hers`, it is known to be this adult's, and is tied to her contacts in any case.
pub fn link_all(
    conn: &mut PgConnection,
    link: &Link,
    guardian: UserId,
    maker: UserId,
    is_hers: bool,
) -> ApiResult<bool> {
    let origin = Origin {
        made_by: maker,
        confirmed: true,
        noticed: true,
    };
    let (mut open, mut has_new) = (Vec::new(), false);
    for (student, contact) in contacts_on(conn, link)? {
        let pair = Pair { student, guardian };
        if pair.is_barred(conn)? {
            continue;
        }
        if !pair.links(conn)?.iter().any(|it| it.confirmed) {
            pair.link(conn, &origin)?;
            has_new = true;
        }
        open.push((pair, contact));
    }
    if has_new || is_hers {
        for (pair, contact) in open {
            pair.tie_to(conn, contact)?;
        }
        bars::extend_from_contacts(conn, &link.contact_ids, guardian, maker)?;
    }
    Ok(has_new)
}
