//! The teachers and guardians whom the school's roster lists.

pub mod person;
pub mod remaining;
mod ties;

pub use person::{
    Person, forget_guardians_of, forget_teacher, forget_unlisted_before, latest_keys, renumber,
};
pub use remaining::with_other_links;
pub use ties::{Tie, claim, is_waiting, tie, untie};
