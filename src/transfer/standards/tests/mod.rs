//! The readers and the matching, on the samples in `tests/fixtures/standards` and on short texts.

mod matching;
mod rubrics;
mod standards;

use super::read::{self, Listing};
use crate::transfer::import::File;

fn file(text: &str) -> File {
    File {
        name: "Pasted.txt".into(),
        bytes: text.into(),
    }
}

fn sample(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/standards");
    std::fs::read_to_string(format!("{folder}/sample-{name}")).unwrap()
}

#[track_caller]
fn listing(text: &str) -> Listing {
    read::read(&file(text)).unwrap()
}
