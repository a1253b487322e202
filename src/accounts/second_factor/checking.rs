//! Checking a code: guesses are limited, and each code works once.

use chrono::{DateTime, Utc};
use diesel::prelude::*;

use super::codes::TypedCode;
use crate::accounts::account::User;
use crate::accounts::attempts::Attempt;
use crate::accounts::notice;
use crate::base::audit::AuditAction;
use crate::base::db::schema::second_factors;
use crate::base::error::{ApiError, ApiResult, Cause};
use crate::base::ids::UserId;
use crate::base::mail::Mailer;

/// In 15 minutes, from all networks together: whoever guesses has the password already.
const MAX_GUESSES: i32 = 5;
/// After this many in a row only a recovery code works. A patient guesser's chance is then 3 in
/// 10,000.
const MAX_GUESSES_IN_A_ROW: i32 = 100;

#[derive(Queryable, Selectable, Insertable, AsChangeset)]
#[diesel(table_name = second_factors)]
pub struct SecondFactor {
    pub secret: Vec<u8>,
    pub last_step: i64,
    pub recovery_hashes: Vec<Vec<u8>>,
    pub guesses: i32,
    pub enabled_at: DateTime<Utc>,
}

fn attempt_of(user: UserId) -> Attempt {
    Attempt::at("code", &user.0.to_string(), None)
}

pub fn forgive(conn: &mut PgConnection, user: UserId) -> QueryResult<()> {
    attempt_of(user).forgive(conn).map(drop)
}

/// Accepts the app's code or a recovery code, and uses it up. Do not call this in a transaction,
/// whose rollback would forget a wrong guess.
pub fn check(conn: &mut PgConnection, mailer: &Mailer, user: &User, typed: &str) -> ApiResult<()> {
    let code = TypedCode::new(typed);
    // A recovery code is too long to guess, and must work for someone who is waiting out the limit.
    if !code.is_recovery_code() {
        if !code.is_apps_code() {
            return Err(ApiError::field(
                "code",
                "Enter the six digits from your app, or a whole recovery code.",
            ));
        }
        attempt_of(user.id).count_up_to(conn, MAX_GUESSES)?;
    }
    let verdict = conn.transaction(|conn| -> ApiResult<Result<(), Cause>> {
        let row = second_factors::table.find(user.id);
        let stored = row
            .select(SecondFactor::as_select())
            .for_update()
            .first(conn);
        let mut factor = stored.optional()?.ok_or(Cause::NoSecondFactor)?;
        let verdict = factor.use_up(&code);
        factor.guesses = if verdict.is_ok() {
            0
        } else {
            factor.guesses + 1
        };
        diesel::update(row).set(&factor).execute(conn)?;
        if factor.guesses == MAX_GUESSES {
            notice::send(conn, mailer, user, "codes-guessed", &[])?;
        }
        if verdict.is_ok() && code.is_recovery_code() {
            report_recovery(conn, mailer, user, factor.recovery_hashes.len())?;
        }
        Ok(verdict)
    })?;
    verdict?;
    Ok(forgive(conn, user.id)?)
}

impl SecondFactor {
    fn use_up(&mut self, code: &TypedCode) -> Result<(), Cause> {
        if code.is_recovery_code() {
            let hash = code.hash();
            let place = self.recovery_hashes.iter().position(|it| *it == hash);
            self.recovery_hashes
                .remove(place.ok_or(Cause::WrongRecoveryCode)?);
            return Ok(());
        }
        if self.guesses >= MAX_GUESSES_IN_A_ROW {
            return Err(Cause::CodesBlocked);
        }
        let step = code.step(&self.secret, Utc::now().timestamp());
        let step = step.ok_or(Cause::WrongCode)?;
        if step <= self.last_step {
            return Err(Cause::CodeUsed);
        }
        self.last_step = step;
        Ok(())
    }
}

fn report_recovery(
    conn: &mut PgConnection,
    mailer: &Mailer,
    user: &User,
    left: usize,
) -> QueryResult<()> {
    notice::send(
        conn,
        mailer,
        user,
        "recovery-code-used",
        &[("left", left.into())],
    )?;
    let action = AuditAction::SecondFactorChanged;
    notice::audit_own(conn, user.id, action, "Used a recovery code")
}
