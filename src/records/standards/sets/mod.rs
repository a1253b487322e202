//! The library of standards, in sets. It is not synced. `docs/standard-sets.md` has the rules.

mod copies;
pub mod outline;
pub mod rejoining;
mod revision;
mod routes;
mod search;
mod set;
mod standard_routes;

use utoipa_actix_web::service_config::ServiceConfig;

pub use copies::ScalePreview;
pub use outline::Standard;
pub use revision::Revision;
pub use routes::{StandardSetOutline, sets_owned_by};
pub use set::{Editor, Set, StandardSet, StandardSetDetails};

pub fn configure(config: &mut ServiceConfig) {
    routes::configure(config);
    standard_routes::configure(config);
    search::configure(config);
}
