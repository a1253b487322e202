//! What a guardian reads about a child. These types have no field for anything else.

mod attendance;
mod classes;
mod details;
mod documents;
mod missed;
mod overview;
mod routes;
mod school_days;
mod sharing;
mod skills;
mod visible;
mod work;

use utoipa_actix_web::service_config::ServiceConfig;

pub use classes::ChildClass;
pub use overview::{ChildOverview, classes_of, missed_lessons_of, overview};

pub fn configure(config: &mut ServiceConfig) {
    routes::configure(config);
    sharing::configure(config);
}
