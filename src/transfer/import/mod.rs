//! Brings rosters and gradebooks in. `docs/imports.md` gives the rules.
//!
//! `read` turns files into `Contents` and touches no database. `proposal` compares those with what
//! is stored, `apply` carries a proposal out, and `undo` takes it back.

pub mod apply;
mod choices;
mod coming;
mod contents;
mod effects;
pub mod erased;
mod error;
pub(super) mod files;
pub mod limits;
mod listing;
mod log;
mod particulars;
mod proposal;
mod read;
mod request;
pub mod routes;
mod sources;
mod stored_roster;
mod summary;
#[cfg(test)]
mod tests;
mod undo;
pub(super) mod upload;
pub(super) mod values;

pub use choices::Choices;
pub use coming::follow_roster_dates;
pub use contents::{Contents, Questions};
pub use error::ImportError;
pub use files::{File, is_table_file, refuse_cut_off};
pub use log::{Importer, forget_before};
pub use proposal::{Outcome, Preview, Traits, USUAL_LEAVES};
pub use read::{read, read_against};
pub use stored_roster::StoredRoster;
pub use values::dates::DateOrder;
pub use values::scores::DecimalMark;
