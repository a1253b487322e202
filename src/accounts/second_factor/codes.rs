//! The two kinds of code: an app's six digits (RFC 6238), and recovery codes.

use totp_rs::{Builder, Secret};

use crate::accounts::links::hash;
use crate::accounts::typed_code;

const RECOVERY_CODES: usize = 10;
/// Sixteen characters are 80 bits, too many to find from a fast hash.
const GROUPS: usize = 4;
const GROUP: usize = 4;

/// What every authenticator app assumes: SHA-1, six digits and 30 seconds. A code from one step
/// before or after is accepted, for a slow typist or clock.
pub fn app_with(secret: &[u8]) -> Builder {
    Builder::new()
        .with_secret(Secret::new(secret.into()))
        .with_skew(1)
}

/// A code as it was typed, without its spaces, dashes and capitals.
pub struct TypedCode(String);

impl TypedCode {
    pub fn new(typed: &str) -> Self {
        Self(typed_code::plain(typed))
    }

    pub fn is_recovery_code(&self) -> bool {
        self.0.len() == GROUPS * GROUP
    }

    pub fn is_apps_code(&self) -> bool {
        self.0.len() == 6 && self.0.bytes().all(|it| it.is_ascii_digit())
    }

    pub fn hash(&self) -> Vec<u8> {
        hash(&self.0)
    }

    /// The time step for which an app with this secret shows the code, if that is about `now`.
    pub fn step(&self, secret: &[u8], now: i64) -> Option<i64> {
        let app = app_with(secret).build().ok()?;
        let step = app.check(&self.0, now.unsigned_abs())?;
        Some(step.cast_signed())
    }
}

/// New recovery codes, such as `7kq2-x9md-40ta-hw3e`, and their hashes.
pub fn new_recovery_codes() -> (Vec<String>, Vec<Vec<u8>>) {
    let code = |_| typed_code::new(GROUPS, GROUP);
    let codes = Vec::from_iter((0..RECOVERY_CODES).map(code));
    let hashes = Vec::from_iter(codes.iter().map(|code| TypedCode::new(code).hash()));
    (codes, hashes)
}

#[cfg(test)]
mod tests {
    use super::*;

    const RFC_SECRET: &[u8] = b"12345678901234567890";

    /// The last six digits of the SHA-1 cases in RFC 6238, appendix B.
    #[test]
    fn a_code_is_right_in_its_step_and_one_either_side() {
        for (time, code) in [
            (1_111_111_109, "081804"),
            (1_234_567_890, "005 924"),
            (1_234_567_890, "٠٠٥٩٢٤"),
            (2_000_000_000, " 279037\n"),
            (20_000_000_000, "353130"),
        ] {
            let step_at = |seconds: i64| TypedCode::new(code).step(RFC_SECRET, time + seconds);
            assert_eq!([-30, 0, 30].map(step_at), [Some(time / 30); 3], "{code}");
            assert_eq!([-60, 60].map(step_at), [None; 2], "{code}");
        }
        for wrong in ["", "5924", "0059240"] {
            assert_eq!(TypedCode::new(wrong).step(RFC_SECRET, 1_234_567_890), None);
        }
    }

    #[test]
    fn a_recovery_code_is_read_as_people_copy_it() {
        let printed = TypedCode::new("7kq2-x9md-40ta-hw1e");
        assert!(printed.is_recovery_code());
        for typed in [
            "7KQ2 X9MD 4OTA HWIE",
            " 7kq2x9md40tahwle",
            "7kq2–x9md–40ta–hw1e",
        ] {
            assert_eq!(TypedCode::new(typed).hash(), printed.hash(), "{typed}");
        }
    }
}
