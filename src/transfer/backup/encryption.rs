//! Encrypting a backup to the school's age keys, and opening one.

#![expect(
    deprecated,
    reason = "`age-keygen` makes X25519 keys by default, and Debian's makes no others"
)]

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;
use std::str::FromStr;

use age::stream::StreamWriter;
use age::{DecryptError, Decryptor, Encryptor, IdentityFile, pq, x25519};
use anyhow::{Context, bail, ensure};

use crate::base::config::EncryptionOptions;

/// How every age file begins.
const SIGNATURE: &[u8] = b"age-encryption.org/";

/// The public keys that backups are encrypted to. With none, they are not encrypted. age refuses
/// to mix the two kinds.
#[derive(Clone)]
pub enum PublicKeys {
    Classic(Vec<x25519::Recipient>),
    PostQuantum(Vec<pq::Recipient>),
}

#[derive(Default)]
pub struct PrivateKeys(Vec<Box<dyn age::Identity + Send + Sync>>);

pub trait Content: Read + Seek {}

impl<T: Read + Seek> Content for T {}

impl PublicKeys {
    pub fn from_options(options: &EncryptionOptions) -> anyhow::Result<Self> {
        let typed = options.backup_recipient.iter().map(|key| key.trim());
        let keys = Vec::from_iter(typed.filter(|key| !key.is_empty()));
        ensure!(
            !keys.iter().any(|key| key.starts_with("AGE-SECRET-KEY")),
            "--backup-recipient is a private key, which must stay off the server; give its public key"
        );
        let parsed = match keys.iter().any(|key| key.starts_with("age1pq1")) {
            true => parse_all(&keys).map(Self::PostQuantum),
            false => parse_all(&keys).map(Self::Classic),
        };
        // The message does not repeat the value, which may be a private key pasted by mistake.
        parsed.context(
            "--backup-recipient takes public keys from age-keygen, which start with age1; \
             either all are post-quantum, or none is",
        )
    }

    pub fn is_empty(&self) -> bool {
        self.texts().is_empty()
    }

    pub fn texts(&self) -> Vec<String> {
        match self {
            Self::Classic(keys) => keys.iter().map(ToString::to_string).collect(),
            Self::PostQuantum(keys) => keys.iter().map(ToString::to_string).collect(),
        }
    }

    /// Encrypts to these keys and to one more, which is made here and never stored. With it the
    /// caller can read the file back. Once that is dropped, only the school's keys open the file.
    pub fn encrypt<W: Write>(&self, out: W) -> anyhow::Result<(StreamWriter<W>, PrivateKeys)> {
        let (encryptor, passing): (_, Box<dyn age::Identity + Send + Sync>) = match self {
            Self::Classic(keys) => {
                let passing = x25519::Identity::generate();
                (encryptor(keys, &passing.to_public())?, Box::new(passing))
            }
            Self::PostQuantum(keys) => {
                let passing = pq::Identity::generate();
                (encryptor(keys, &passing.to_public())?, Box::new(passing))
            }
        };
        Ok((encryptor.wrap_output(out)?, PrivateKeys(vec![passing])))
    }
}

fn parse_all<Key: FromStr>(texts: &[&str]) -> Option<Vec<Key>> {
    texts.iter().map(|text| text.parse().ok()).collect()
}

fn encryptor<Key: age::Recipient>(keys: &[Key], passing: &Key) -> anyhow::Result<Encryptor> {
    let all = keys.iter().chain([passing]);
    Ok(Encryptor::with_recipients(all.map(|key| key as _))?)
}

impl PrivateKeys {
    /// Reads a file that `age-keygen` wrote.
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let name = path.display();
        let bytes = fs::read(path).with_context(|| format!("cannot read --identity {name}"))?;
        // PowerShell saves what `age-keygen` prints as UTF-16.
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let lines = Vec::from_iter(text.lines().map(str::trim)).join("\n");
        let wrong =
            || format!("--identity {name} must hold a private key, starting with AGE-SECRET-KEY");
        let file = IdentityFile::from_buffer(lines.as_bytes()).with_context(wrong)?;
        let keys = file.into_identities()?;
        if keys.is_empty() {
            bail!(wrong());
        }
        Ok(Self(keys))
    }

    /// The zip file that is in `file`, which may or may not be encrypted.
    pub fn open(&self, file: File) -> Result<Box<dyn Content>, Unopened> {
        let mut file = BufReader::new(file);
        if file.fill_buf()?.starts_with(b"-----BEGIN AGE") {
            return Err(Unopened::Armored);
        }
        if !file.fill_buf()?.starts_with(SIGNATURE) {
            return Ok(Box::new(file));
        }
        if self.0.is_empty() {
            return Err(Unopened::KeyNeeded);
        }
        let keys = self.0.iter().map(|key| key.as_ref() as _);
        match Decryptor::new_buffered(file).and_then(|it| it.decrypt(keys)) {
            Ok(content) => Ok(Box::new(content)),
            Err(DecryptError::NoMatchingKeys) => Err(Unopened::OtherKey),
            Err(error) => Err(io::Error::other(error).into()),
        }
    }
}

/// Its text follows the file's name.
#[derive(Debug, thiserror::Error)]
pub enum Unopened {
    #[error("is encrypted; give the file with its private key as --identity")]
    KeyNeeded,
    #[error("was encrypted to another key than that of --identity")]
    OtherKey,
    #[error("is in age's text form; decrypt it with `age --decrypt` first")]
    Armored,
    #[error("is damaged, or is not a Teacher Toolkit backup: {0}")]
    Damaged(#[from] io::Error),
}
