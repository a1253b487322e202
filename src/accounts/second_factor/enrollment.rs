//! Setting up an authenticator app. Nothing is stored until the app has shown a right code, so a
//! setup that is left halfway locks nobody out.

use chrono::{TimeDelta, Utc};
use diesel::prelude::*;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::checking::{self, SecondFactor};
use super::codes::{self, TypedCode};
use crate::accounts::account::User;
use crate::accounts::notice::{self, Notice};
use crate::accounts::tokens::{Signer, Token};
use crate::accounts::{session, tickets};
use crate::base::audit::AuditAction;
use crate::base::db::schema::second_factors;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::{SessionId, UserId};
use crate::base::installation::School;
use crate::base::mail::Mailer;

#[derive(Serialize, ToSchema)]
pub struct SecondFactorOffer {
    /// The `otpauth:` address for the QR code.
    url: String,
    /// The secret in Base32, for typing into the app.
    secret: String,
    /// Send it back with the app's first code, within 30 minutes.
    offer: String,
}

#[derive(Serialize, Deserialize)]
struct OfferToken {
    user: UserId,
    secret: [u8; 20],
}

impl Token for OfferToken {
    const PURPOSE: &str = "second factor";
    const LIFETIME: TimeDelta = tickets::LIFETIME;
}

impl SecondFactorOffer {
    pub fn new(conn: &mut PgConnection, signer: &Signer, user: &User) -> ApiResult<Self> {
        let secret: [u8; 20] = rand::random();
        let school = School::load(conn)?.school_name;
        // In an `otpauth:` address, a colon parts the issuer from the account.
        let issuer = format!("Teacher Toolkit {}", school.replace(':', ""));
        let app = codes::app_with(&secret)
            .with_issuer(Some(issuer.trim()))
            .with_account_name(user.email.replace(':', ""))
            .build()
            .map_err(ApiError::internal)?;
        let user = user.id;
        Ok(Self {
            url: app.to_url().map_err(ApiError::internal)?,
            secret: app.secret().to_base32(),
            offer: signer.sign(OfferToken { user, secret })?,
        })
    }
}

/// An offered secret, for which an app has shown a right code.
pub struct Enrollment {
    secret: Vec<u8>,
    step: i64,
}

impl Enrollment {
    pub fn check(signer: &Signer, user: &User, offer: &str, code: &str) -> ApiResult<Self> {
        let offer = signer.read::<OfferToken>(offer);
        let offer = offer.filter(|it| it.user == user.id);
        let secret = offer.ok_or(Cause::OfferExpired)?.secret.to_vec();
        let step = TypedCode::new(code).step(&secret, Utc::now().timestamp());
        let step = step.ok_or(Cause::WrongCode)?;
        Ok(Self { secret, step })
    }

    /// Turns the second factor on, in place of any earlier one, and gives the recovery codes. All of
    /// the account's sign-ins but `kept` end, since they have not shown a code.
    pub fn save(
        self,
        conn: &mut PgConnection,
        mailer: &Mailer,
        user: &User,
        kept: Option<SessionId>,
    ) -> ApiResult<Vec<String>> {
        let (codes, recovery_hashes) = codes::new_recovery_codes();
        let factor = SecondFactor {
            secret: self.secret,
            last_step: self.step,
            recovery_hashes,
            guesses: 0,
            enabled_at: Utc::now(),
        };
        let upsert = diesel::insert_into(second_factors::table)
            .values((second_factors::user_id.eq(user.id), &factor))
            .on_conflict(second_factors::user_id)
            .do_update()
            .set(&factor);
        // The same request again must not replace the recovery codes that she is copying down.
        let is_new = second_factors::secret.ne(&factor.secret);
        if diesel::query_dsl::methods::FilterDsl::filter(upsert, is_new).execute(conn)? == 0 {
            return Err(Cause::SecondFactorAlreadyOn.into());
        }
        checking::forgive(conn, user.id)?;
        match kept {
            Some(kept) => session::end_others(conn, user.id, kept)?,
            None => session::end_all(conn, user.id)?,
        };
        ENABLED.send(conn, mailer, user)?;
        let action = AuditAction::SecondFactorChanged;
        notice::audit_own(conn, user.id, action, "Set up an authenticator app")?;
        Ok(codes)
    }
}

const ENABLED: Notice = Notice {
    subject: "An authenticator app was set up for your account",
    what_happened: "An authenticator app was set up for your Teacher Toolkit account. Signing in \
                    now takes a code from it. Any earlier app and recovery codes no longer work.",
};
