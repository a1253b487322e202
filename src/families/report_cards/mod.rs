//! Issued report cards, as families get them.

mod notices;
mod routes;

pub use notices::{FamiliesTold, tell_families};
pub use routes::configure;
