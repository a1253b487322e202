//! Files on the disk that the database does not list. A crash between writing or removing a file
//! and committing its row leaves one.

use std::collections::HashSet;

use diesel::prelude::*;

use super::Uploads;
use crate::base::db::schema::{files, users};
use crate::base::error::ApiResult;
use crate::base::ids::FileId;

/// A crash leaves a few files, and more than this only in a school that has many.
const FEW: usize = 3;

pub fn remove_strays(conn: &mut PgConnection, uploads: &Uploads) -> ApiResult<()> {
    let mut strays = uploads.settled()?;
    let listed: Vec<FileId> = files::table.select(files::id).load(conn)?;
    let listed = HashSet::<FileId>::from_iter(listed);
    strays.retain(|id| !listed.contains(id));

    // A server that was started on the wrong database, or an empty one, must not empty the folder.
    let has_accounts = users::table.count().get_result::<i64>(conn)? > 0;
    let plausible = if has_accounts {
        listed.len().max(FEW)
    } else {
        0
    };
    if strays.len() > plausible {
        let count = strays.len();
        tracing::warn!(
            count,
            "most uploads are not in this database, so all are kept"
        );
    } else {
        uploads.remove(&strays);
    }
    Ok(())
}
