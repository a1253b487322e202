//! Sending a browser to the school's identity provider, and acting on its return. It is above
//! `accounts` because a newcomer may use up an invitation. `docs/sign-in.md` gives the rules.

mod arrival;
mod redirects;
mod routes;
mod signed_in;
mod visit;

pub use redirects::callback_address;
pub use routes::configure;
