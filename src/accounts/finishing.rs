//! `/api/auth/sign-in`: bringing the proof for which the gate gave a ticket.

use actix_web::web::{Data, Json};
use actix_web::{HttpResponse, post};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::account::{self, User};
use super::gate::{Entrant, Proof};
use super::password::Passwords;
use super::policy::Policy;
use super::second_factor::{self, Enrollment, SecondFactorOffer};
use super::tokens::Signer;
use super::{Browser, SignedIn, recovery, tickets};
use crate::base::db::Db;
use crate::base::error::{ApiResult, Cause};
use crate::base::http::body::Body;
use crate::base::mail::Mailer;

pub fn configure(config: &mut ServiceConfig) {
    config.service(finish_sign_in);
    config.service(offer_required_second_factor);
}

#[derive(Deserialize, ToSchema)]
struct SignInStep {
    /// From a refusal's `cause`, or from the link of `admin sign-in-link`, which needs no more.
    ticket: String,
    /// After `password_to_link`.
    password: Option<String>,
    /// After `code_needed`: the app's code, or a recovery code. After `second_factor_needed`: the
    /// app's first code.
    code: Option<String>,
    /// After `second_factor_needed`: from `POST /api/auth/sign-in/offer`.
    offer: Option<String>,
}

/// Goes on with a sign-in that needed one more proof. After a wrong one the ticket still works. The
/// answer may be a refusal with the next ticket.
#[utoipa::path(tag = "accounts", security(), request_body = SignInStep, responses((status = 200, body = SignedIn)))]
#[post("/api/auth/sign-in/finish")]
async fn finish_sign_in(
    browser: Browser,
    db: Data<Db>,
    mailer: Data<Mailer>,
    signer: Data<Signer>,
    passwords: Data<Passwords>,
    Body(step): Body<SignInStep>,
) -> ApiResult<HttpResponse> {
    let ticket = step.ticket.clone();
    let (mut entrant, user) = db.run(move |conn| holder_of(conn, &ticket)).await?;
    if entrant.owes_password {
        let typed = step.password.clone().unwrap_or_default();
        passwords.verify_own(&db, &browser, &user, typed).await?;
    }
    let (entrant, recovery_codes) = db
        .run(move |conn| {
            let codes = step.take(conn, &mailer, &signer, &mut entrant, &user)?;
            Ok((entrant, codes))
        })
        .await?;
    let (session, user) = browser.pass_gate(&db, entrant).await?;
    browser.answer(&db, &session, user, recovery_codes).await
}

fn holder_of(conn: &mut PgConnection, ticket: &str) -> ApiResult<(Entrant, User)> {
    let entrant = tickets::find(conn, ticket)?;
    let user = account::load(conn, entrant.user)?;
    Ok((entrant, user))
}

impl SignInStep {
    /// Notes the proof on the entrant, and spends the ticket. A password has been checked already.
    /// It gives the recovery codes of a second factor that was just set up.
    fn take(
        &self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        signer: &Signer,
        entrant: &mut Entrant,
        user: &User,
    ) -> ApiResult<Option<Vec<String>>> {
        match (&self.code, &self.offer) {
            _ if entrant.owes_password => {
                if matches!(&entrant.proof, Proof::Provider(it) if it.email == user.email) {
                    recovery::confirm_address(conn, user.id, &user.email)?;
                }
                entrant.owes_password = false;
            }
            (Some(code), Some(offer)) => {
                require_setup(conn, entrant, user)?;
                let enrollment = Enrollment::check(signer, user, offer, code)?;
                entrant.gave_code = true;
                return conn.transaction(|conn| {
                    tickets::spend(conn, &self.ticket)?;
                    enrollment.save(conn, mailer, user, None).map(Some)
                });
            }
            (Some(code), None) => {
                second_factor::check(conn, mailer, user, code)?;
                entrant.gave_code = true;
            }
            (None, _) => {}
        }
        tickets::spend(conn, &self.ticket)?;
        Ok(None)
    }
}

/// A ticket sets up only a first second factor, and only one that the school requires. Otherwise a
/// password would be enough to replace it.
fn require_setup(conn: &mut PgConnection, entrant: &Entrant, user: &User) -> ApiResult<()> {
    let is_required = Policy::load(conn)?.needs_second_factor(user.role);
    if entrant.owes_password || !is_required || second_factor::is_enabled(conn, user.id)? {
        return Err(Cause::TicketSpent.into());
    }
    Ok(())
}

#[derive(Deserialize, ToSchema)]
struct SignInTicket {
    ticket: String,
}

/// Gives a secret for an authenticator app, after `second_factor_needed`.
#[utoipa::path(tag = "accounts", security(), request_body = SignInTicket, responses((status = 200, body = SecondFactorOffer)))]
#[post("/api/auth/sign-in/offer")]
async fn offer_required_second_factor(
    db: Data<Db>,
    signer: Data<Signer>,
    Body(SignInTicket { ticket }): Body<SignInTicket>,
) -> ApiResult<Json<SecondFactorOffer>> {
    db.run(move |conn| {
        let (entrant, user) = holder_of(conn, &ticket)?;
        require_setup(conn, &entrant, &user)?;
        SecondFactorOffer::new(conn, &signer, &user).map(Json)
    })
    .await
}
