//! Importing into a set that has standards.

use super::listing;
use crate::transfer::standards::matching::pair;
use crate::transfer::standards::proposal::Proposal;

/// For each standard of the new list, the index of the old one that it is, or `-`.
fn paired(old: &str, new: &str, only_add: bool) -> String {
    let matches = pair(&listing(old).standards, &listing(new).standards, only_add);
    let shown = |found: Option<usize>| found.map_or("-".into(), |it| it.to_string());
    matches.into_iter().map(shown).collect()
}

#[test]
fn the_key_wins_over_the_code_and_the_code_over_the_wording() {
    let (old, new) = (
        "GUID,Code,Name\nx,A.1,Add\ny,A.2,Halve",
        "GUID,Code,Name\ny,A.1,Add",
    );
    assert_eq!(paired(old, new, false), "1");
    assert_eq!(paired("A.1 Add\nA.2 Halve", "a.2 Add", false), "1");
    assert_eq!(
        paired("A.1 Add\nA.2 Halve", "B.7 halve\nB.8 Sort", false),
        "1-"
    );
}

#[test]
fn the_same_words_under_two_strands_stay_apart() {
    let (old, new) = ("Art\n  Try\nMusic\n  Try", "Music\n  Try\nArt\n  Try");
    assert_eq!(paired(old, new, false), "2301");
    assert_eq!(paired("Art\n  Try", "Music\n  Try", true), "--");
    assert_eq!(paired("W.3.1 Write", "W.4.1 Write", true), "-");
}

#[test]
fn a_renumbered_list_is_warned_of_and_a_bare_one_erases_no_description() {
    let stored = listing("Code,Name,Description\nA.1,Add,Two digits\nA.2,Halve,").standards;
    let proposal = |text| Proposal::of(&stored, &listing(text).standards, false).unwrap();
    assert!(
        proposal("A.1 Count\nA.2 Add\nA.3 Halve")
            .renumbering_warning()
            .is_some()
    );
    let bare = proposal("A.1 Add\nA.2 Halve");
    assert_eq!(
        (bare.counts().unchanged, bare.renumbering_warning()),
        (2, None)
    );
}
