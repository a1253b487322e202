//! `/api/auth/register`: making an account, as far as the school's rule admits it.

use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use diesel::prelude::*;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::account::{self, Applicant, User};
use crate::accounts::attempts::Attempt;
use crate::accounts::password::Passwords;
use crate::accounts::policy::Policy;
use crate::accounts::recovery::{self, AwaitingAccess};
use crate::accounts::role::{Ability, Role};
use crate::accounts::{Browser, SignedIn};
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::error::ApiResult;
use crate::base::http::body::Body;
use crate::base::installation::{Registration, School};
use crate::base::language::Language;
use crate::base::mail::Mailer;
use crate::billing::{self, Tier};

/// The most registrations from one network address in 15 minutes: enough for a whole staff on a
/// training day. Registering by invitation is not counted.
const MAX_REGISTRATIONS: i32 = 300;

pub fn configure(config: &mut ServiceConfig) {
    config.service(register);
}

#[derive(Deserialize, ToSchema)]
struct RegisterRequest {
    name: String,
    email: String,
    password: String,
    /// Asking for `administrator` makes a teacher's account with a request to be promoted.
    role: Option<Role>,
    /// Starts the free trial of this plan. It is ignored for a parent, who needs none.
    trial: Option<Tier>,
    language: Option<Language>,
}

/// Makes an account and signs it in. If registration is limited to listed domains, the account must
/// first be verified by email or approved by an administrator.
#[utoipa::path(tag = "users", security(), request_body = RegisterRequest, responses((status = 200, body = SignedIn), (status = 202, body = AwaitingAccess)))]
#[post("/api/auth/register")]
async fn register(
    browser: Browser,
    db: Data<Db>,
    mailer: Data<Mailer>,
    passwords: Data<Passwords>,
    Body(request): Body<RegisterRequest>,
) -> ApiResult<HttpResponse> {
    let RegisterRequest {
        name,
        email,
        password,
        role,
        trial,
        language,
    } = request;
    let applicant = Applicant {
        name,
        email,
        password,
    };
    applicant.check(&mut Checks::default()).finish()?;
    let attempt = Attempt::at("register", "", browser.address);
    db.run(move |conn| attempt.count_up_to(conn, MAX_REGISTRATIONS))
        .await?;
    let hash = passwords.hash(applicant.password.clone()).await?;

    let asked = role.unwrap_or(Role::Teacher);
    let mut user = applicant.into_user(asked.on_registering());
    user.language = language;
    user.administrator_requested = asked.may(Ability::Administer);
    let admitting = move |conn: &mut PgConnection| admit(conn, &mailer, user, &hash, trial);
    match db.run(move |conn| conn.transaction(admitting)).await? {
        Admission::Active(user) => browser.sign_in_by_password(&db, user.id, false).await,
        Admission::Pending(next) => Ok(HttpResponse::Accepted().json(next)),
    }
}

enum Admission {
    Active(User),
    Pending(AwaitingAccess),
}

fn admit(
    conn: &mut PgConnection,
    mailer: &Mailer,
    mut user: User,
    hash: &str,
    trial: Option<Tier>,
) -> ApiResult<Admission> {
    let school = School::load(conn)?;
    Policy::load(conn)?.allow_password(user.role)?;
    school.admit(&user)?;
    user.school = school.school_name;
    account::create(conn, &user, Some(hash))?;
    if let Some(tier) = trial.filter(|_| user.role.may(Ability::Subscribe)) {
        billing::trial::start(conn, user.id, tier)?;
    }
    if school.registration != Registration::Domains {
        return Ok(Admission::Active(user));
    }
    let next = recovery::hold_until_verified(conn, mailer, &user)?;
    Ok(Admission::Pending(next))
}
