//! A real SMTP listener on this machine, and an app that sends its mail there.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tempfile::TempDir;

use super::program::{data_dir, toolkit_in};
use super::{App, Database, Server, wait_until};

pub const PUBLIC_URL: &str = "https://toolkit.school.test";

#[derive(Clone, Debug)]
pub struct Received {
    pub recipient: String,
    /// One unfolded header a line.
    pub headers: String,
    /// Decoded, with plain line ends.
    pub body: String,
}

/// A command, and the reply to it.
type Refusal = (&'static str, &'static str);

#[derive(Clone, Default)]
pub struct Mailbox {
    pub url: String,
    received: Arc<Mutex<Vec<Received>>>,
    refusal: Arc<Mutex<Option<Refusal>>>,
    connections: Arc<AtomicUsize>,
    hangs_up: Arc<AtomicBool>,
}

impl App {
    /// An app with an SMTP server, whose public address is [`PUBLIC_URL`].
    pub fn start_with_mail() -> (Self, Mailbox) {
        Self::start_with_mail_and(&[])
    }

    pub fn start_with_mail_and(options: &[&str]) -> (Self, Mailbox) {
        let (database, mailbox, folder) = (Database::create(), Mailbox::open(), data_dir());
        let mut server = mailbox.start_server_with(&database, &folder, options);
        server.folder = Some(folder);
        database.execute(&format!(
            "UPDATE installation SET public_url = '{PUBLIC_URL}'"
        ));
        (Self { server, database }, mailbox)
    }

    /// After this, the mailbox holds all the mail that has been queued.
    pub fn wait_for_empty_queue(&self) {
        wait_until("all mail is sent", || {
            self.database.count("mail_queue") == 0
        });
    }
}

impl Mailbox {
    fn open() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let mailbox = Self {
            url: format!("smtp://{}", listener.local_addr().unwrap()),
            ..Self::default()
        };
        let shared = mailbox.clone();
        std::thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let shared = shared.clone();
                std::thread::spawn(move || shared.converse(&stream));
            }
        });
        mailbox
    }

    /// A server that sends its mail here.
    pub fn start_server(&self, database: &Database, folder: &TempDir) -> Server {
        self.start_server_with(database, folder, &[])
    }

    fn start_server_with(&self, database: &Database, folder: &TempDir, options: &[&str]) -> Server {
        Server::start(
            toolkit_in(folder, &["serve", "--smtp-url", &self.url])
                .args(options)
                .env("TOOLKIT_MAIL_FROM", "Hill School <toolkit@school.test>")
                .env("DATABASE_URL", &database.url),
        )
    }

    /// Waits for the oldest mail to this address, and takes it out.
    pub fn take(&self, recipient: &str) -> Received {
        let mut found = None;
        wait_until(&format!("{recipient} has mail"), || {
            let mut received = self.received.lock().unwrap();
            let place = received.iter().position(|it| it.recipient == recipient);
            found = place.map(|place| received.remove(place));
            found.is_some()
        });
        found.unwrap()
    }

    /// What has arrived and has not been taken.
    pub fn all(&self) -> Vec<Received> {
        self.received.lock().unwrap().clone()
    }

    /// Answers every recipient with this reply, such as `451 Try later`, until given `None`.
    pub fn refuse_with(&self, reply: Option<&'static str>) {
        self.refuse_at("RCPT", reply);
    }

    /// The same for another command, such as `DATA`.
    pub fn refuse_at(&self, command: &'static str, reply: Option<&'static str>) {
        *self.refusal.lock().unwrap() = reply.map(|reply| (command, reply));
    }

    pub fn hang_up_after_each_mail(&self) {
        self.hangs_up.store(true, SeqCst);
    }

    pub fn connections(&self) -> usize {
        self.connections.load(SeqCst)
    }

    fn converse(&self, mut stream: &TcpStream) -> io::Result<()> {
        let mut lines = BufReader::new(stream).lines().map_while(Result::ok);
        let mut recipient = String::new();
        self.connections.fetch_add(1, SeqCst);
        stream.write_all(b"220 localhost\r\n")?;
        while let Some(line) = lines.next() {
            let mut reply = "250 OK";
            let refusal = *self.refusal.lock().unwrap();
            if let Some((_, refusal)) = refusal.filter(|(command, _)| line.starts_with(command)) {
                reply = refusal;
            } else if let Some(address) = line.strip_prefix("RCPT TO:") {
                recipient = address.trim_matches(['<', '>']).into();
            } else if line == "DATA" {
                stream.write_all(b"354 Go on\r\n")?;
                let data = lines.by_ref().take_while(|line| line != ".");
                let mail = Received::parse(&recipient, data);
                self.received.lock().unwrap().push(mail);
            } else if line == "QUIT" {
                reply = "221 Bye";
            }
            stream.write_all(format!("{reply}\r\n").as_bytes())?;
            if line == "DATA" && self.hangs_up.load(SeqCst) {
                break;
            }
        }
        Ok(())
    }
}

impl Received {
    fn parse(recipient: &str, lines: impl Iterator<Item = String>) -> Self {
        let unstuffed = |line: String| format!("{}\n", line.strip_prefix('.').unwrap_or(&line));
        let text: String = lines.map(unstuffed).collect();
        let (headers, body) = text.split_once("\n\n").unwrap();
        let bytes = if headers.contains("Encoding: base64") {
            STANDARD.decode(body.replace('\n', "")).unwrap()
        } else if headers.contains("Encoding: quoted-printable") {
            unquote(body)
        } else {
            body.into()
        };
        Self {
            recipient: recipient.into(),
            headers: headers.replace("\n ", " "),
            body: String::from_utf8(bytes).unwrap().replace("\r\n", "\n"),
        }
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        let mut lines = self.headers.lines();
        lines.find_map(|line| Some(line.strip_prefix(name)?.strip_prefix(':')?.trim()))
    }

    /// The secret of the first link in the body.
    pub fn token(&self) -> &str {
        let (_, rest) = self.body.split_once("token=").unwrap();
        rest.split_whitespace().next().unwrap()
    }
}

fn unquote(body: &str) -> Vec<u8> {
    let joined = body.replace("=\n", "");
    let mut parts = joined.split('=');
    let mut bytes = Vec::from(parts.next().unwrap());
    for part in parts {
        bytes.push(u8::from_str_radix(&part[..2], 16).unwrap());
        bytes.extend(part[2..].bytes());
    }
    bytes
}
