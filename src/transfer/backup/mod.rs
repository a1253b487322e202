//! Backups: one zip file with the tables and uploads. `docs/backups.md` gives the format.

mod encryption;
mod folder;
mod manifest;
mod nightly;
mod restore;
mod routes;
mod tables;
mod write;

pub use encryption::{PrivateKeys, PublicKeys};
pub use folder::BackupFolder;
pub use nightly::back_up_nightly;
pub use restore::{Backup, Restored};
pub use routes::configure;
pub use write::write;
