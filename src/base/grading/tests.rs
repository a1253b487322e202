//! Runs the cases shared with the frontend, and checks the laws that every grade obeys.
#![allow(clippy::unwrap_used)]

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use proptest::{collection, option};
use rust_decimal::Decimal;
use serde::Deserialize;

use super::*;

#[derive(Deserialize)]
struct Case {
    name: String,
    policy: Policy,
    work: Vec<Work>,
    expected: Option<Shown>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Shown {
    whole: Decimal,
    two_decimals: String,
}

#[test]
fn grading_cases() {
    let json = match std::env::var("GRADING_CASES") {
        Ok(path) if !path.is_empty() => std::fs::read_to_string(path).unwrap(),
        _ => include_str!("../../../tests/fixtures/grading-cases.json").to_owned(),
    };
    run_cases(&json);
}

#[test]
fn term_cases() {
    run_cases(include_str!("../../../tests/fixtures/term-cases.json"));
}

#[test]
fn retake_cases() {
    run_cases(include_str!("../../../tests/fixtures/retake-cases.json"));
}

fn run_cases(json: &str) {
    let cases: Vec<Case> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let shown = current_grade(&case.policy, &case.work).map(|grade| Shown {
            whole: grade.round(0),
            two_decimals: grade.round(2).to_string(),
        });
        assert_eq!(shown, case.expected, "{}", case.name);
    }
}

fn tenths(values: &'static [i64]) -> impl Strategy<Value = Decimal> {
    select(values).prop_map(|value| Decimal::new(value, 1))
}

prop_compose! {
    fn any_category(name: &'static str)(
        weight in tenths(&[0, 125, 600]),
        drop_lowest in 0..4_usize,
    ) -> Category {
        Category { name: name.to_owned(), weight, drop_lowest }
    }
}

prop_compose! {
    fn any_policy()(
        method in select(vec![Method::Average, Method::Points, Method::Weighted]),
        categories in vec![any_category("quiz"), any_category("test")],
        missing_percent in tenths(&[0, 500]),
        floor_percent in option::of(tenths(&[400])),
        late_floor in option::of(tenths(&[0, 500])),
        term_weights in option::of(vec![tenths(&[400]), tenths(&[0, 600])]),
    ) -> Policy {
        let percent_per_day = Decimal::TEN;
        let late = late_floor.map(|floor_percent| LateRule { percent_per_day, floor_percent });
        let weighed = term_weights.into_iter().flatten();
        let terms = weighed.map(|weight| TermRule { weight, overridden: None }).collect();
        let retakes = RetakeRule::default();
        Policy { method, categories, missing_percent, floor_percent, late, retakes, terms }
    }
}

prop_compose! {
    fn any_item()(
        category in select(vec!["quiz", "quiz", "test", "test", "unlisted"]),
        term in select(vec![0, 0, 0, 1]),
        points in tenths(&[0, 30, 75, 200, 1000]),
        hundredths in option::weighted(0.85, 0..4000_i64),
        mark in option::weighted(0.3, select(vec![Mark::Missing, Mark::Excused])),
        days_late in select(vec![0, 0, 2, 9]),
        never_drop in proptest::bool::weighted(0.2),
    ) -> Work {
        let score = hundredths.map(|value| Decimal::new(value, 2));
        let category = category.to_owned();
        Work { category, term, points, score, mark, days_late, never_drop, ..Work::default() }
    }
}

fn any_work() -> impl Strategy<Value = Vec<Work>> {
    collection::vec(any_item(), 3..9)
}

fn is_droppable(item: &Work) -> bool {
    let graded = item.score.is_some() || item.mark == Some(Mark::Missing);
    graded && item.mark != Some(Mark::Excused) && !item.points.is_zero() && !item.never_drop
}

fn may_keep_only(policy: &Policy, work: &[Work], kept: &[Work]) -> bool {
    let mut dropped = 0;
    for (category, term) in policy.categories.iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let is_peer = |item: &&Work| {
            item.category == category.name && item.term == term && is_droppable(item)
        };
        let before = work.iter().filter(is_peer).count();
        let after = kept.iter().filter(is_peer).count();
        if before - after > category.drop_lowest || (before > 0 && after == 0) {
            return false;
        }
        dropped += before - after;
    }
    kept.len() + dropped == work.len()
}

fn best_of_every_choice(policy: &Policy, work: &[Work]) -> Option<Percent> {
    let mut without_drops = policy.clone();
    for category in &mut without_drops.categories {
        category.drop_lowest = 0;
    }
    let subset = |choice: u32| -> Vec<Work> {
        let chosen = (0..work.len()).filter(|index| choice & (1 << index) != 0);
        chosen.map(|index| work[index].clone()).collect()
    };
    (0..1 << work.len())
        .map(subset)
        .filter(|kept| may_keep_only(policy, work, kept))
        .filter_map(|kept| current_grade(&without_drops, &kept))
        .max()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn drops_are_as_good_as_trying_every_choice(policy in any_policy(), work in any_work()) {
        prop_assert_eq!(current_grade(&policy, &work), best_of_every_choice(&policy, &work));
    }

    #[test]
    fn raising_a_score_never_lowers_the_grade(
        policy in any_policy(),
        mut work in any_work(),
        gain in 1..4000_i64,
    ) {
        let score = *work[0].score.get_or_insert_default();
        let before = current_grade(&policy, &work);
        work[0].score = Some(score + Decimal::new(gain, 2));
        prop_assert!(current_grade(&policy, &work) >= before);
    }

    #[test]
    fn order_does_not_matter(
        policy in any_policy(),
        (work, shuffled) in any_work()
            .prop_flat_map(|work| (Just(work.clone()), Just(work).prop_shuffle())),
    ) {
        prop_assert_eq!(current_grade(&policy, &work), current_grade(&policy, &shuffled));
    }
}
