//! A server with LibreTranslate's API, which "translates" by putting the language before the text.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};

use serde_json::{Value, json};

use super::{Client, wait_until};

pub const TRANSLATION: &str = "/api/admin/translation";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Health {
    #[default]
    Well,
    Failing,
    /// It answers only when it is well again.
    Stuck,
}

#[derive(Clone, Default)]
pub struct Translator {
    pub url: String,
    health: Arc<Mutex<Health>>,
    texts: Arc<Mutex<Vec<String>>>,
}

impl Translator {
    /// Starts one, and makes it the school's.
    pub fn named_by(admin: &Client) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let translator = Self {
            url: format!("http://{}", listener.local_addr().unwrap()),
            ..Self::default()
        };
        let shared = translator.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let shared = shared.clone();
                std::thread::spawn(move || shared.answer(&stream));
            }
        });
        let saved = admin
            .confirm()
            .put(TRANSLATION, json!({"url": translator.url}));
        assert_eq!(saved.status, 200, "{}", saved.text);
        translator.take_texts();
        translator
    }

    pub fn set(&self, health: Health) {
        *self.health.lock().unwrap() = health;
    }

    /// What it was sent since the last call, in order of the alphabet.
    pub fn take_texts(&self) -> Vec<String> {
        let mut texts = std::mem::take(&mut *self.texts.lock().unwrap());
        texts.sort();
        texts
    }

    fn answer(&self, mut stream: &TcpStream) -> std::io::Result<()> {
        let asked = read_body(stream)?;
        let health = || *self.health.lock().unwrap();
        wait_until("the translator is free", || health() != Health::Stuck);
        let (status, body) = match (health(), asked["q"].as_str()) {
            (Health::Failing, _) => (500, json!({"error": "Out of memory"})),
            (_, None) => (
                200,
                json!([{"code": "en"}, {"code": "es"}, {"code": "zh-Hans"}]),
            ),
            (_, Some(text)) => {
                self.texts.lock().unwrap().push(text.into());
                let target = asked["target"].as_str().unwrap();
                (200, json!({"translatedText": format!("[{target}] {text}")}))
            }
        };
        write!(
            stream,
            "HTTP/1.1 {status} X\r\nconnection: close\r\n\r\n{body}"
        )
    }
}

/// Null for a request without one.
fn read_body(stream: &TcpStream) -> std::io::Result<Value> {
    let mut reader = BufReader::new(stream);
    let mut length = 0;
    for line in reader.by_ref().lines() {
        let line = line?.to_lowercase();
        if line.is_empty() {
            break;
        }
        if let Some(number) = line.strip_prefix("content-length: ") {
            length = number.parse().unwrap();
        }
    }
    Ok(serde_json::from_reader(reader.take(length)).unwrap_or_default())
}
