//! Turns bytes into text, and names the formats that are not text at all.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::import::ImportError;

const SIGNATURES: &[(&[u8], &str)] = &[
    (b"%PDF", "a PDF"),
    (b"PK\x05\x06", "an empty zip file"),
    (
        b"\xD0\xCF\x11\xE0",
        "an old Excel (.xls) or Word file, or one with a password",
    ),
    (b"\x1F\x8B", "a compressed file"),
    (b"7z\xBC\xAF", "a compressed file"),
    (b"Rar!", "a compressed file"),
    (b"GIF8", "a picture"),
    (b"\x89PNG", "a picture"),
    (b"\xFF\xD8\xFF", "a picture"),
    (b"{\\rtf", "a rich text document"),
];

const TEXT_SIGNATURES: &[(&str, &str)] = &[
    ("<", "a web page or an XML file"),
    ("{", "a JSON file"),
    ("[{", "a JSON file"),
    ("[\n", "a JSON file"),
];

pub struct Decoded {
    /// Every line ends in `\n` alone.
    pub text: String,
    pub assumed_windows_1252: bool,
}

/// The most bytes that the text can take. Outside UTF-8, one byte can become three.
pub fn longest_text(bytes: &[u8]) -> usize {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.len(),
        Err(_) => bytes.len() + 2 * bytes.iter().filter(|byte| !byte.is_ascii()).count(),
    }
}

pub fn decode(bytes: &[u8]) -> Result<Decoded, ImportError> {
    if let Some((_, format)) = SIGNATURES.iter().find(|(mark, _)| bytes.starts_with(mark)) {
        return Err(ImportError::OtherFormat(format));
    }
    let (encoding, bom_length) = Encoding::for_bom(bytes).unwrap_or((guess_encoding(bytes), 0));
    let body = &bytes[bom_length..];

    let strict = encoding.decode_without_bom_handling_and_without_replacement(body);
    let assumed_windows_1252 = strict.is_none();
    let text = match strict {
        Some(text) => text.into_owned(),
        None if encoding == UTF_8 => decode_each_line(body),
        None => return Err(ImportError::NotText),
    };
    if text.contains('\0') {
        return Err(ImportError::NotText);
    }

    let text = match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text,
    };
    let start = text.trim_start();
    match TEXT_SIGNATURES
        .iter()
        .find(|(mark, _)| start.starts_with(mark))
    {
        Some((_, format)) => Err(ImportError::OtherFormat(format)),
        None => Ok(Decoded {
            text,
            assumed_windows_1252,
        }),
    }
}

/// Without a byte order mark, UTF-16 shows as a zero in every other byte.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let zeros_from = |start| {
        let alternate = bytes.iter().skip(start).step_by(2);
        alternate.filter(|&&byte| byte == 0).count()
    };
    if zeros_from(1) > bytes.len() / 4 {
        UTF_16LE
    } else if zeros_from(0) > bytes.len() / 4 {
        UTF_16BE
    } else {
        UTF_8
    }
}

/// A file that two programs have added to can hold lines of both UTF-8 and Windows-1252.
fn decode_each_line(bytes: &[u8]) -> String {
    bytes
        .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
        .map(|line| match std::str::from_utf8(line) {
            Ok(text) => text.into(),
            Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
        })
        .collect()
}
