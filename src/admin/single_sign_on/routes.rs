//! `/api/auth/oidc`: the two addresses that a browser opens. Each answers with a redirect, also
//! when it refuses, since a person is looking at the answer.

use actix_web::cookie::time::Duration;
use actix_web::cookie::{Cookie, SameSite};
use actix_web::web::{Data, Query};
use actix_web::{HttpRequest, HttpResponse, get};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_actix_web::service_config::ServiceConfig;

use super::visit::{self, Errand, Visit, VisitKey};
use super::{arrival, callback_address, redirects, signed_in};
use crate::accounts::attempts::Attempt;
use crate::accounts::links::{Link, new_secret};
use crate::accounts::provider::{Identity, Prompt, Provider, Secrets};
use crate::accounts::tokens::RefreshToken;
use crate::accounts::{Browser, Caller, confirmation, session};
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::http::shared;
use crate::base::mail::Mailer;

/// Ties a visit to the browser that began it. All of its tabs share the value.
const BROWSER_COOKIE: &str = "toolkit_visit";
/// From one network address in 15 minutes: enough for a whole staff in the morning.
const MAX_VISITS: i32 = 2000;

pub fn configure(config: &mut ServiceConfig) {
    config.service(start_single_sign_on);
    config.service(finish_single_sign_on);
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Intent {
    /// Link the account that this browser is signed in to. It needs a confirmed sign-in.
    Link,
    /// Confirm this browser's sign-in.
    Confirm,
}

#[derive(Clone, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Departure {
    /// Left out to sign in.
    #[param(inline)]
    intent: Option<Intent>,
    /// The path of the page to open afterwards.
    next: Option<String>,
    /// Stay signed in after the browser closes.
    remember: Option<bool>,
    /// The token of a staff invitation, or of an invitation to link an account.
    invitation: Option<String>,
    /// Do not go straight on with the account that is signed in at the provider.
    choose: Option<bool>,
}

/// Sends a browser to the school's identity provider.
#[utoipa::path(tag = "single_sign_on", security(), params(Departure), responses((status = 303, description = "To the provider, or to a page that shows the `ErrorBody` in the `toolkit_refusal` cookie")))]
#[get("/api/auth/oidc/start")]
async fn start_single_sign_on(
    request: HttpRequest,
    browser: Browser,
    db: Data<Db>,
    Query(departure): Query<Departure>,
) -> ApiResult<HttpResponse> {
    let next = redirects::own_page(departure.next.as_deref());
    let back = match departure.intent {
        Some(_) => next.clone(),
        None => redirects::sign_in_page(&next),
    };
    let outcome = depart(&request, &browser, &db, departure, next).await;
    outcome.or_else(|error| redirects::refuse(&back, &error))
}

async fn depart(
    request: &HttpRequest,
    browser: &Browser,
    db: &Db,
    departure: Departure,
    next: String,
) -> ApiResult<HttpResponse> {
    let provider = provider_of(request)?;
    let callback = callback_address(request, db).await?;
    let callback = callback.ok_or(Cause::ProviderMisconfigured)?;
    let is_https = callback.scheme() == "https";

    let (prompt, token) = (departure.prompt(), browser.refresh_token);
    let attempt = Attempt::at("single sign-on", "", browser.address);
    let errand = db.run(move |conn| {
        attempt.count_up_to(conn, MAX_VISITS)?;
        departure.errand(conn, token)
    });
    let errand = errand.await?;
    let (address, state, secrets) = provider.begin(callback, prompt).await?;

    let mark = browser_mark(request).unwrap_or_else(new_secret);
    let key = VisitKey::new(&state, &mark);
    let visit = Visit {
        errand,
        next,
        secrets,
    };
    db.run(move |conn| visit.store(conn, key)).await?;
    let cookie = Cookie::build(BROWSER_COOKIE, mark)
        .path("/api/auth/oidc")
        .http_only(true)
        .secure(is_https)
        .same_site(SameSite::Lax)
        .max_age(Duration::seconds(visit::LIFETIME.num_seconds()));
    Ok(redirects::to(address.as_str())
        .cookie(cookie.finish())
        .finish())
}

impl Departure {
    fn prompt(&self) -> Prompt {
        match self.intent {
            Some(Intent::Confirm) => Prompt::Credentials,
            Some(Intent::Link) => Prompt::WhichAccount,
            // An invitation must not go to whoever last used this computer.
            None if self.choose == Some(true) || self.invitation.is_some() => Prompt::WhichAccount,
            None => Prompt::Nothing,
        }
    }

    /// The refresh cookie is `SameSite=Strict`, so another site cannot start a link or a
    /// confirmation.
    fn errand(&self, conn: &mut PgConnection, token: Option<RefreshToken>) -> ApiResult<Errand> {
        let Some(intent) = self.intent else {
            let invitation = self.invitation.as_ref();
            let link = invitation.map(|secret| Link::find(conn, secret, &arrival::INVITATIONS));
            return Ok(Errand::SignIn {
                remember: self.remember.unwrap_or(false),
                invitation: link.transpose()?.map(|link| link.id),
                held: token.map(|token| token.session),
            });
        };
        let token = token.ok_or(ApiError::SignedOut)?;
        let user = session::holder_of(conn, token)?.ok_or(ApiError::SignedOut)?;
        let session = token.session;
        match intent {
            Intent::Confirm => Ok(Errand::Confirm(session)),
            Intent::Link => {
                confirmation::require(conn, &Caller { user, session })?;
                Ok(Errand::Link(session))
            }
        }
    }
}

fn provider_of(request: &HttpRequest) -> ApiResult<Provider> {
    let provider = shared::<Option<Provider>>(request)?;
    Ok(provider.get_ref().clone().ok_or(Cause::NoProvider)?)
}

fn browser_mark(request: &HttpRequest) -> Option<String> {
    let mark = request.cookie(BROWSER_COOKIE)?.value().to_owned();
    let is_plain = |it: u8| it.is_ascii_alphanumeric() || b"-_".contains(&it);
    (!mark.is_empty() && mark.bytes().all(is_plain)).then_some(mark)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct ProviderAnswer {
    state: Option<String>,
    code: Option<String>,
    error: Option<String>,
}

/// Receives the identity provider's answer. Register this address there.
#[utoipa::path(tag = "single_sign_on", security(), params(ProviderAnswer), responses((status = 303, description = "To the page that was asked for, or to one that shows the `ErrorBody` in the `toolkit_refusal` cookie")))]
#[get("/api/auth/oidc/callback")]
async fn finish_single_sign_on(
    request: HttpRequest,
    browser: Browser,
    db: Data<Db>,
    Query(answer): Query<ProviderAnswer>,
) -> ApiResult<HttpResponse> {
    let state = answer.state.as_deref().unwrap_or_default();
    let key = VisitKey::new(state, &browser_mark(&request).unwrap_or_default());
    let visit = match db.run(move |conn| Visit::take(conn, key)).await {
        Ok(visit) => visit,
        Err(error) => return redirects::refuse("/login", &error),
    };
    let back = match visit.errand {
        Errand::SignIn { .. } => redirects::sign_in_page(&visit.next),
        Errand::Link(_) | Errand::Confirm(_) => visit.next.clone(),
    };
    let outcome = arrive(&request, browser, &db, answer, visit).await;
    outcome.or_else(|error| redirects::refuse(&back, &error))
}

async fn arrive(
    request: &HttpRequest,
    mut browser: Browser,
    db: &Db,
    answer: ProviderAnswer,
    Visit {
        errand,
        next,
        secrets,
    }: Visit,
) -> ApiResult<HttpResponse> {
    let provider = provider_of(request)?;
    let identity = answer.identity(&provider, secrets).await?;
    let mailer = *shared::<Mailer>(request)?.get_ref();
    match errand {
        Errand::SignIn {
            remember,
            invitation,
            held,
        } => {
            let placing = move |conn: &mut PgConnection| {
                arrival::place(conn, &mailer, &provider, &identity, invitation)
            };
            let arrival = db
                .run_in_turn(move |conn| conn.transaction(&placing))
                .await?;
            // The page of an invitation that has just been used up would only say so.
            let next = if arrival.used_invitation {
                redirects::HOME
            } else {
                &next
            };
            browser.held = browser.held.or(held);
            let entrant = arrival.into_entrant(remember);
            let (session, _) = match browser.pass_gate(db, entrant).await {
                Ok(admitted) => admitted,
                Err(error) => return redirects::refuse(&redirects::sign_in_page(next), &error),
            };
            let mut response = redirects::to(next);
            browser.set_cookies(db, &session, &mut response).await?;
            return Ok(response.finish());
        }
        Errand::Link(session) => {
            db.run(move |conn| signed_in::link(conn, &mailer, session, &identity))
                .await?
        }
        Errand::Confirm(session) => {
            db.run(move |conn| signed_in::confirm(conn, session, &identity))
                .await?
        }
    }
    Ok(redirects::to(&next).finish())
}

impl ProviderAnswer {
    async fn identity(self, provider: &Provider, secrets: Secrets) -> ApiResult<Identity> {
        let cause = match (self.code, self.error.as_deref()) {
            (Some(code), None) => return provider.finish(code, secrets).await,
            (_, Some("server_error" | "temporarily_unavailable")) => Cause::ProviderDown,
            (_, Some("invalid_request" | "invalid_scope" | "unauthorized_client")) => {
                Cause::ProviderMisconfigured
            }
            _ => Cause::ProviderDeclined,
        };
        Err(cause.into())
    }
}
