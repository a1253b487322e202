//! Runs `provider.mjs`, and takes a browser through single sign-on with it.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use url::Url;
use url::form_urlencoded::Serializer;

use super::smtp::Mailbox;
use super::{Answer, App, Client};

pub struct FakeProvider {
    pub issuer: String,
    child: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

/// A browser that has been sent to the provider.
#[derive(Clone)]
pub struct Visit {
    pub browser: Client,
    pub asked: HashMap<String, String>,
    issuer: String,
}

impl FakeProvider {
    pub fn start_with_app() -> (Self, App, Mailbox) {
        let mut node = Command::new("node");
        node.arg("tests/http/support/provider.mjs");
        node.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = node.spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let issuer = answers.next().unwrap().unwrap();
        let (app, mailbox) = App::start_with_mail_and(&options(&issuer, "the-secret"));
        app.database
            .execute("UPDATE installation SET public_url = 'http://school.test'");
        (
            Self {
                issuer,
                child,
                answers,
            },
            app,
            mailbox,
        )
    }

    /// `up`, `fail`, `hang` or `new keys`. Gives the number of requests that were left hanging.
    pub fn tell(&mut self, command: &str) -> usize {
        writeln!(self.child.stdin.as_mut().unwrap(), "{command}").unwrap();
        self.answers.next().unwrap().unwrap().parse().unwrap()
    }

    pub fn stop(&mut self) {
        // Waiting closes its standard input, which ends it.
        let _ = self.child.wait();
    }

    /// The refresh cookie is `SameSite=Strict`, so it is not sent on the way back.
    #[track_caller]
    pub fn visit(&self, browser: &Client, query: &str) -> Visit {
        let sent = browser.get(&format!("/api/auth/oidc/start?{query}"));
        assert!(sent.location().starts_with(&self.issuer), "{}", sent.text);
        let address = Url::parse(sent.location()).unwrap();
        Visit {
            browser: Client::new(&browser.address)
                .with("cookie", sent.cookie_pair("toolkit_visit")),
            asked: address.query_pairs().into_owned().collect(),
            issuer: self.issuer.clone(),
        }
    }

    /// The callback's answer when `name@school.test` signs in.
    #[track_caller]
    pub fn arrive(&self, app: &App, name: &str) -> Answer {
        self.visit(&app.visitor(), "").come_back(name, json!({}))
    }

    #[track_caller]
    pub fn sign_in(&self, app: &App, name: &str) -> Client {
        app.visitor().redirected_in(&self.arrive(app, name))
    }
}

impl Drop for FakeProvider {
    fn drop(&mut self) {
        self.stop();
    }
}

pub fn options<'a>(issuer: &'a str, secret: &'a str) -> [&'a str; 8] {
    [
        "--oidc-issuer",
        issuer,
        "--oidc-client-id",
        "toolkit",
        "--oidc-client-secret",
        secret,
        "--oidc-domains",
        "school.test",
    ]
}

impl Visit {
    /// Comes back as `name@school.test`. `changes` replaces claims, and its `signer` and `userinfo`
    /// are orders to the provider.
    pub fn come_back(&self, name: &str, changes: Value) -> Answer {
        let now = chrono::Utc::now().timestamp();
        let mut claims = json!({
            "iss": self.issuer, "aud": "toolkit", "nonce": self.asked["nonce"], "iat": now, "exp": now + 600,
            "sub": name, "name": name, "email": format!("{name}@school.test"), "email_verified": true,
        });
        for (claim, value) in changes.as_object().unwrap() {
            claims[claim] = value.clone();
        }
        let code = json!({
            "claims": claims, "challenge": self.asked["code_challenge"],
            "signer": changes["signer"], "userinfo": changes["userinfo"],
        });
        self.answer("code", &code.to_string())
    }

    pub fn answer(&self, name: &str, value: &str) -> Answer {
        let pairs = [("state", self.asked["state"].as_str()), (name, value)];
        let query = Serializer::new(String::new()).extend_pairs(pairs).finish();
        self.browser
            .get(&format!("/api/auth/oidc/callback?{query}"))
    }
}

impl Client {
    /// This browser after a redirect that signs it in.
    #[track_caller]
    pub fn redirected_in(&self, answer: &Answer) -> Self {
        assert_eq!((answer.status, answer.text.as_str()), (303, ""));
        let browser = self.with("cookie", answer.cookie_pair("toolkit_refresh"));
        browser.signed_in(&browser.refresh())
    }
}

impl Answer {
    pub fn location(&self) -> &str {
        self.headers["location"].to_str().unwrap()
    }

    pub fn cookie_pair(&self, name: &str) -> &str {
        self.cookie(name).split(';').next().unwrap()
    }

    /// The cause that a redirect gives the next page to show. It signs nobody in.
    #[track_caller]
    pub fn refusal(&self) -> Value {
        assert_eq!(self.headers.get_all("set-cookie").iter().count(), 1);
        let (_, text) = self.cookie_pair("toolkit_refusal").split_once('=').unwrap();
        let text = percent_decode_str(text).decode_utf8().unwrap();
        serde_json::from_str::<Value>(&text).unwrap()["cause"].take()
    }
}
