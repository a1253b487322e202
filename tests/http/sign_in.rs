//! The gate, and every way through it besides a password.

mod api_tokens;
mod linking;
mod provider;
mod required_provider;
mod second_factor;

use serde_json::Value;

use crate::support::smtp::Mailbox;
use crate::support::{Answer, App, Client};

impl Client {
    fn change_rules(&self, rules: Value) -> Answer {
        self.send("PATCH", "/api/admin/sign-in", &rules.to_string())
    }
}

/// The subjects of all the mail to this address so far.
fn subjects(app: &App, mailbox: &Mailbox, to: &str) -> Vec<String> {
    app.wait_for_empty_queue();
    let hers = mailbox.all().into_iter().filter(|it| it.recipient == to);
    hers.map(|it| it.header("Subject").unwrap().into())
        .collect()
}

/// The token of a reset link that the server mails to this address.
fn mailed_reset(app: &App, mailbox: &Mailbox, email: &str) -> String {
    let asking = serde_json::json!({"email": email});
    app.visitor()
        .done("POST", "/api/auth/forgot-password", asking);
    loop {
        let mail = mailbox.take(email);
        if mail.body.contains("/reset-password?") {
            return mail.token().into();
        }
    }
}

fn token_in(made: &Answer) -> String {
    let url = made.json["link"]["url"].as_str().expect(&made.text);
    url.split_once("token=").unwrap().1.into()
}
