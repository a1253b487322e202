//! One student's grade in one class, in exact fractions. Mirrors `frontend/src/domain/grading`.

mod drops;
mod earned;
mod mastery;
mod percent;
mod policy;
mod retakes;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use dashu_ratio::RBig;
use rust_decimal::Decimal;

use drops::{Entry, Group, best_ratio};
pub use mastery::{Mastery, MasteryMethod, MasteryRule};
pub use percent::Percent;
use percent::exact;
pub use policy::{Category, LateRule, Mark, Method, Policy, TermRule, Work};
pub use retakes::{CountedAttempt, RetakeRule};

/// `None` when nothing counts.
pub fn current_grade(policy: &Policy, work: &[Work]) -> Option<Percent> {
    if policy.terms.is_empty() {
        return pooled_ratio(policy, work.iter()).map(Percent::from_ratio);
    }
    let terms = policy.terms.iter().enumerate().map(|(place, term)| {
        let ratio = match term.overridden {
            Some(percent) => Some(exact(percent) / exact(100.into())),
            None => pooled_ratio(policy, work.iter().filter(|item| item.term == place)),
        };
        (ratio, exact(term.weight))
    });
    weighted_mean(terms).map(Percent::from_ratio)
}

/// Grade points for each credit, rounded once to two decimals. `None` without credits.
pub fn grade_point_average(points: Decimal, credits: Decimal) -> Option<Decimal> {
    (!credits.is_zero()).then(|| percent::round(&(exact(points) / exact(credits)), 2))
}

/// What one piece of work earns, to two decimals. `None` when it does not count.
pub fn points_shown(policy: &Policy, work: &Work) -> Option<Decimal> {
    earned::points_earned(policy, work).map(|points| percent::round(&points, 2))
}

/// The grade as a ratio, with the work of all terms taken together. Each term still has its own
/// allowance of drops in each category.
fn pooled_ratio<'a>(policy: &Policy, work: impl Iterator<Item = &'a Work>) -> Option<RBig> {
    let mut categories: BTreeMap<&str, BTreeMap<usize, Group>> = BTreeMap::new();
    for item in work {
        let terms = categories.entry(&item.category).or_default();
        let group = terms
            .entry(item.term)
            .or_insert_with(|| empty_group(policy, &item.category));
        group.entries.extend(entry_for(policy, item));
    }
    let categories = categories
        .into_values()
        .map(|terms| Vec::from_iter(terms.into_values()));
    match policy.method {
        Method::Average | Method::Points => best_ratio(&Vec::from_iter(categories.flatten())),
        // Drops never empty a category, so they cannot change the weights, and each category can
        // choose its drops alone.
        Method::Weighted => {
            weighted_mean(categories.map(|it| (best_ratio(&it), it[0].weight.clone())))
        }
    }
}

fn empty_group(policy: &Policy, name: &str) -> Group {
    let category = policy.categories.iter().find(|listed| listed.name == name);
    Group {
        entries: Vec::new(),
        drop_lowest: category.map_or(0, |category| category.drop_lowest),
        weight: category.map_or_else(RBig::default, |category| exact(category.weight)),
    }
}

fn entry_for(policy: &Policy, work: &Work) -> Option<Entry> {
    let earned = earned::points_earned(policy, work)?;
    let possible = exact(work.points);
    let is_worth_points = possible > RBig::ZERO;
    let droppable = is_worth_points && !work.never_drop;
    match policy.method {
        // A mean of percentages is total points with every assignment rescaled to one point.
        Method::Average => is_worth_points.then(|| Entry {
            earned: earned / possible,
            possible: RBig::ONE,
            droppable,
        }),
        Method::Points | Method::Weighted => Some(Entry {
            earned,
            possible,
            droppable,
        }),
    }
}

/// A part with no ratio is left out, and the other weights are rescaled.
fn weighted_mean(parts: impl Iterator<Item = (Option<RBig>, RBig)>) -> Option<RBig> {
    let mut total = RBig::ZERO;
    let mut total_weight = RBig::ZERO;
    for (ratio, weight) in parts {
        if let Some(ratio) = ratio {
            total += ratio * &weight;
            total_weight += weight;
        }
    }
    (total_weight > RBig::ZERO).then(|| total / total_weight)
}
