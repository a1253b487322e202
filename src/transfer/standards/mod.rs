//! Brings sets of standards and rubrics in from files. `docs/standard-sets.md` gives the rules.
//!
//! `read` and `rubrics` turn a file into values and touch no database. `matching` finds the
//! standards that a set has already, and `proposal` says what an import would make of the set.

mod matching;
mod proposal;
mod read;
mod refusal;
pub mod routes;
mod rubrics;
#[cfg(test)]
mod tests;
mod text;
