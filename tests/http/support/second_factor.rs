//! Confirming a sign-in, and an authenticator app whose codes come from `oathtool`.

use std::process::Command;

use serde_json::{Value, json};

use super::program::run;
use super::{Answer, App, Client, PASSWORD};

pub struct Authenticator {
    pub secret: String,
    pub recovery_codes: Vec<String>,
}

/// The code that an app shows this many seconds from now.
pub fn code_of(secret: &str, seconds: i64) -> String {
    let at = format!("@{}", chrono::Utc::now().timestamp() + seconds);
    let mut oathtool = Command::new("oathtool");
    let printed = run(
        oathtool.args(["--totp", "--base32", secret, "--now", &at]),
        "",
    );
    printed.unwrap().trim().into()
}

impl Authenticator {
    /// A code that has not been used, without waiting for the next step.
    pub fn fresh_code(&self, app: &App) -> String {
        app.database
            .execute("UPDATE second_factors SET last_step = 0");
        code_of(&self.secret, 0)
    }
}

impl Client {
    #[track_caller]
    pub fn confirm(&self) -> &Self {
        self.done(
            "POST",
            "/api/auth/confirm",
            json!({"currentPassword": PASSWORD}),
        );
        self
    }

    /// Her sign-in must be confirmed.
    #[track_caller]
    pub fn set_up_authenticator(&self) -> Authenticator {
        let offer = self.post("/api/auth/second-factor/offer", Value::Null).json;
        let secret = offer["secret"].as_str().unwrap().to_owned();
        let body = json!({"offer": offer["offer"], "code": code_of(&secret, 0)});
        let mut answer = self.send("PUT", "/api/auth/second-factor", &body.to_string());
        let recovery_codes = serde_json::from_value(answer.json["recoveryCodes"].take()).unwrap();
        Authenticator {
            secret,
            recovery_codes,
        }
    }

    pub fn give_code(&self, ticket: &Value, code: &str) -> Answer {
        self.post(
            "/api/auth/sign-in/finish",
            json!({"ticket": ticket, "code": code}),
        )
    }

    /// A script with a new token of hers, and the token's id. Her sign-in must be confirmed.
    #[track_caller]
    pub fn script(&self, scopes: &[&str]) -> (Self, String) {
        let made = self.post(
            "/api/auth/tokens",
            json!({"name": "Nightly", "scopes": scopes, "days": 30}),
        );
        assert_eq!(made.status, 200, "{}", made.text);
        let bearer = format!("Bearer {}", made.json["secret"].as_str().unwrap());
        let script = Self::new(&self.address).with("authorization", &bearer);
        (script, made.json["token"]["id"].as_str().unwrap().into())
    }
}

impl Answer {
    /// The code of the cause of a refusal that signs nobody in.
    #[track_caller]
    pub fn cause(&self) -> &str {
        assert!(!self.headers.contains_key("set-cookie"));
        self.json["cause"]["code"].as_str().expect(&self.text)
    }

    /// The ticket of a sign-in that stopped for this cause.
    #[track_caller]
    pub fn ticket(&self, cause: &str) -> Value {
        assert_eq!((self.status, self.cause()), (403, cause));
        self.json["cause"]["ticket"].clone()
    }
}
