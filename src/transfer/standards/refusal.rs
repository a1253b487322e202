//! Why a file of standards or rubrics was refused, in words for a teacher.

use crate::base::error::ApiError;
use crate::records::standards::sets::outline::{MAX_DEPTH, MAX_STANDARDS};
use crate::transfer::import::ImportError;

/// A field named `at` says where in the file, such as `row 4` or `item “a1”`.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(transparent)]
    File(#[from] ImportError),
    #[error("There are no standards in it. Put one on each line or row.")]
    NoStandards,
    #[error("It has more than {MAX_STANDARDS} standards. Split it, say by subject or by grade.")]
    TooManyStandards,
    #[error("This JSON file cannot be read as a CASE package: {0}. Download it again.")]
    BrokenPackage(String),
    #[error("This JSON file has no CFItems, so it is no CASE package. Download the whole package.")]
    NoPackage,
    #[error("This is a file of rubrics, not of standards. Import it among your rubrics.")]
    RubricsNotStandards,
    #[error("This is a file of standards, not of rubrics. Import it as a set of standards.")]
    StandardsNotRubrics,
    #[error("There is no {what} for {at}. Fill it in, or remove that entry.")]
    Missing { what: &'static str, at: String },
    #[error("The {what} of {at} is too long. Use at most {most} characters.")]
    TooLong {
        what: &'static str,
        at: String,
        most: usize,
    },
    #[error("“{value}” is the {what} of both {first} and {second}. Change or remove one of them.")]
    Repeated {
        what: &'static str,
        value: String,
        first: String,
        second: String,
    },
    #[error("The parent of {at} is “{parent}”, which is not in the file. Add it, or correct it.")]
    NoParent { at: String, parent: String },
    #[error("The parents go in a circle: {}.", circle_in_words(.0))]
    Circle(Vec<String>),
    #[error("An outline has at most {MAX_DEPTH} levels, and {0} is deeper.")]
    TooDeep(String),
    #[error("“{value}” on row {line} is not {expected}.")]
    BadValue {
        line: usize,
        value: String,
        expected: &'static str,
    },
    #[error(
        "There is no rubric in it. Put the levels across the top, such as “Excellent (4)”, \
         and a criterion on each row below."
    )]
    NoRubric,
    #[error("It has more than {0} rubrics. Split the file.")]
    TooManyRubrics(usize),
    #[error("The rubric has a problem on row {line}. {problem}")]
    BadRubric { line: usize, problem: String },
}

/// Each member is under the next, and the last is under the first.
fn circle_in_words(members: &[String]) -> String {
    const MOST_NAMED: usize = 4;
    let [first, others @ ..] = members else {
        return String::new();
    };
    if others.is_empty() {
        return format!("{first} is under itself. Correct its parent");
    }
    let named = &others[..others.len().min(MOST_NAMED - 1)];
    let ending = match others.len() - named.len() {
        0 => format!("which is under {first}"),
        more => format!("and so on through {more} more, back to {first}"),
    };
    let chain = named.join(", which is under ");
    format!("{first} is under {chain}, {ending}. Correct the parent of one of them")
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::BadRequest(refusal.to_string())
    }
}
