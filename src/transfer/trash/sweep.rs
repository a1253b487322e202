//! The job that purges old trash and unused files, and shrinks old receipts.

use chrono::{TimeDelta, Utc};
use diesel::prelude::*;

use super::purge::Trash;
use crate::base::db::{Db, alone};
use crate::base::error::ApiResult;
use crate::files::{Uploads, catalog, remove_strays};

const KEPT_FOR: TimeDelta = TimeDelta::days(30);

pub async fn sweep_old(db: &Db, uploads: &Uploads) -> ApiResult<()> {
    let uploads = uploads.clone();
    db.run_in_turn(move |conn| alone(conn, "sweep", |conn| sweep(conn, &uploads)))
        .await?;
    Ok(())
}

fn sweep(conn: &mut PgConnection, uploads: &Uploads) -> ApiResult<()> {
    let cutoff = Utc::now() - KEPT_FOR;
    Trash::DeletedBefore(cutoff).purge(conn, uploads)?;
    crate::transfer::import::forget_before(conn, cutoff)?;
    crate::admin::help_desk::forget_deleted_before(conn, cutoff)?;
    crate::families::translation::forget_before(conn, cutoff)?;
    crate::sync::shrink_receipts_before(conn, cutoff)?;
    uploads.remove(&catalog::delete_unused_since(conn, cutoff)?);
    remove_strays(conn, uploads)?;
    Ok(uploads.remove_abandoned()?)
}
