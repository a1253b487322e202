//! Accounts, and every way of proving who one is. `docs/sign-in.md` gives the rules.

pub mod account;
mod admission;
pub mod api_tokens;
mod appearance;
pub mod attempts;
mod caller;
pub mod confirmation;
pub mod cookies;
mod devices;
mod finishing;
pub mod gate;
pub mod links;
mod methods;
pub mod notice;
pub mod password;
pub mod policy;
mod profile;
pub mod provider;
pub mod recovery;
pub mod role;
mod routes;
pub mod second_factor;
pub mod session;
mod sign_in;
pub mod tickets;
pub mod tokens;
mod typed_code;

use utoipa_actix_web::service_config::ServiceConfig;

pub use caller::{Administrator, Caller, RecordKeeper, Teacher, api_token_name, claimed_session};
pub use sign_in::{Browser, SignedIn};

pub fn configure(config: &mut ServiceConfig) {
    routes::configure(config);
    finishing::configure(config);
    confirmation::configure(config);
    profile::configure(config);
    methods::configure(config);
    second_factor::configure(config);
    api_tokens::configure(config);
    devices::configure(config);
    recovery::configure(config);
}
