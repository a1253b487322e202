//! The record of who changed a grade or someone's access, and who exported or erased what.

mod event;
mod note;
pub mod removals;

pub use event::{AuditAction, Event, name_without_account};
pub use note::{Differences, Note, record_notes};
