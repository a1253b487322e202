//! Password rules and argon2id hashing.

use actix_web::web::block;
use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use tokio::sync::Semaphore;

use super::account::{self, User};
use super::attempts::Attempt;
use super::sign_in::Browser;
use crate::base::checks::Checks;
use crate::base::db::Db;
use crate::base::error::{ApiError, ApiResult, Cause};

/// Each hash takes 19 MiB, so a rush of sign-ins waits in line.
const CONCURRENT_HASHES: usize = 3;

pub fn check_rules<'a>(checks: &'a mut Checks, field: &str, password: &str) -> &'a mut Checks {
    let length = password.chars().count();
    let too_short = "Use at least 8 characters. Short passwords are quickly guessed.";
    checks.that(length >= 8, field, too_short).that(
        length <= 128,
        field,
        "Use at most 128 characters.",
    )
}

pub fn hash(password: &str) -> ApiResult<String> {
    match Argon2::default().hash_password(password.as_bytes()) {
        Ok(hash) => Ok(hash.to_string()),
        Err(error) => Err(anyhow::anyhow!("cannot hash a password: {error}").into()),
    }
}

fn matches(password: &str, stored: &str) -> bool {
    PasswordHash::new(stored).is_ok_and(|hash| {
        let verdict = Argon2::default().verify_password(password.as_bytes(), &hash);
        verdict.is_ok()
    })
}

/// Hashing for request handlers: off the request's thread, only a few at once, and without
/// holding a database connection.
pub struct Passwords(Semaphore);

impl Default for Passwords {
    fn default() -> Self {
        Self(Semaphore::new(CONCURRENT_HASHES))
    }
}

impl Passwords {
    pub async fn hash(&self, password: String) -> ApiResult<String> {
        let _turn = self.0.acquire().await.map_err(ApiError::internal)?;
        let hashing = block(move || hash(&password));
        hashing.await.map_err(ApiError::internal)?
    }

    /// The account that these credentials open. A failure counts towards the limit.
    pub async fn verify(
        &self,
        db: &Db,
        browser: &Browser,
        email: String,
        password: String,
    ) -> ApiResult<User> {
        // Wait for a turn before counting the attempt. Otherwise many right passwords waiting in
        // line would count as failures, and lock the user out.
        let _turn = self.0.acquire().await.map_err(ApiError::internal)?;
        let attempt = Attempt::new(&email, browser.address);
        let counted = attempt.clone();
        let finding = db.run(move |conn| {
            counted.count(conn)?;
            Ok(account::find(conn, &email)?)
        });
        let found = finding.await?;
        let checking = block(move || match found {
            Some((user, Some(stored))) if matches(&password, &stored) => Ok(user),
            Some((_, Some(_))) => Err(ApiError::WrongCredentials),
            // Takes as long as a wrong password, so timing does not show who has an account.
            _ => hash(&password).and(Err(ApiError::WrongCredentials)),
        });
        let user = checking.await.map_err(ApiError::internal)??;
        db.run(move |conn| Ok(attempt.forgive(conn)?)).await?;
        Ok(user)
    }

    /// For someone who came by a link to this account. A wrong password is a mistake in the
    /// `password` field.
    pub async fn verify_own(
        &self,
        db: &Db,
        browser: &Browser,
        user: &User,
        typed: String,
    ) -> ApiResult<()> {
        match self.verify(db, browser, user.email.clone(), typed).await {
            Err(ApiError::WrongCredentials) => Err(Cause::NotTheAccountsPassword.into()),
            other => other.map(drop),
        }
    }
}
