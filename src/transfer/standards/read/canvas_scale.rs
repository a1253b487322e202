//! The scale and the calculation method of a Canvas outcomes CSV. Canvas has them on each outcome,
//! and a set has one of each, so the most common is taken.

use std::collections::HashMap;
use std::hash::Hash;

use rust_decimal::Decimal;

use super::Listing;
use super::canvas::Column;
use crate::base::checks::{Checks, clip};
use crate::base::grading::{MasteryMethod, MasteryRule};
use crate::records::standards::{Scale, ScaleLevel};
use crate::transfer::import::files::Row;
use crate::transfer::standards::refusal::Refusal;
use crate::transfer::standards::text::{column, number};

#[derive(PartialEq, Eq, Hash)]
struct Ratings<'a> {
    /// Points and names, from the lowest up.
    levels: Vec<(Decimal, &'a str)>,
    mastery_points: Option<Decimal>,
}

pub fn read(header: &Row, outcomes: &[&Row], listing: &mut Listing) -> Result<(), Refusal> {
    let [ratings, mastery, method, amount] = [
        "ratings",
        "masterypoints",
        "calculationmethod",
        "calculationint",
    ]
    .map(|heading| Column(column(header, heading)));
    let (mut scales, mut methods) = (Vec::new(), Vec::new());
    for row in outcomes {
        scales.extend(Ratings::of(row, ratings, mastery)?.map(|it| (it, row.line)));
        if !method.of(row).is_empty() {
            methods.push(((method.of(row).to_lowercase(), amount.of(row)), row.line));
        }
    }

    if let Some((ratings, others)) = most_common(&scales) {
        listing.scale = ratings.scale();
        match listing.scale {
            Some(_) => listing.warn_of(
                &others,
                "A set has one scale, so the most common is taken. These outcomes have another",
            ),
            None => listing.warnings.push(
                "The file's ratings are not used. A scale needs 2 to 6 levels, each with its own \
                 points and a short name."
                    .into(),
            ),
        }
    }
    if let Some(((name, amount), others)) = most_common(&methods) {
        listing.method = rule(name, amount);
        listing.warn_of(
            &others,
            "These outcomes name another calculation method than most",
        );
        if listing.method.is_none() {
            let warning = format!(
                "The calculation method “{}” is not understood.",
                clip(format!("{name} {amount}").trim())
            );
            listing.warnings.push(warning);
        }
    }
    Ok(())
}

/// Takes values with their lines. Gives the most common value, and the rows that have another.
fn most_common<T: Eq + Hash>(values: &[(T, usize)]) -> Option<(&T, Vec<String>)> {
    let mut counts = HashMap::<&T, usize>::new();
    for (value, _) in values {
        *counts.entry(value).or_default() += 1;
    }
    // Of several that are equally common, `max_by_key` gives the last, which is the file's first.
    let (common, _) = values.iter().rev().max_by_key(|it| counts[&it.0])?;
    let others = values.iter().filter(|it| it.0 != *common);
    Some((common, others.map(|it| format!("row {}", it.1)).collect()))
}

fn rule(name: &str, amount: &str) -> Option<MasteryRule> {
    let usual = MasteryRule::default();
    let amount = match amount {
        "" => None,
        typed => Some(u8::try_from(number(typed)?).ok()?),
    };
    let weight = amount.filter(|it| (1..100).contains(it));
    let weight = weight.unwrap_or(usual.weight);
    let times = amount.filter(|it| (1..=10).contains(it));
    let (method, weight, times) = match name {
        "decaying_average" | "weighted_average" => (MasteryMethod::Weighted, weight, None),
        "standard_decaying_average" => (MasteryMethod::Decaying, weight, None),
        "n_mastery" => (MasteryMethod::Times, usual.weight, times),
        "latest" => (MasteryMethod::Latest, usual.weight, None),
        "highest" => (MasteryMethod::Highest, usual.weight, None),
        "average" => (MasteryMethod::Mean, usual.weight, None),
        _ => return None,
    };
    Some(MasteryRule {
        method,
        weight,
        times: times.unwrap_or(usual.times),
    })
}

impl<'a> Ratings<'a> {
    /// Points and names alternate from the `ratings` column to the end of the row.
    fn of(row: &'a Row, ratings: Column, mastery: Column) -> Result<Option<Self>, Refusal> {
        let points = |text: &str| {
            number(text).ok_or_else(|| Refusal::BadValue {
                line: row.line,
                value: clip(text),
                expected: "a number of points. Ratings come last, each as its points and its name",
            })
        };
        let texts = ratings.0.and_then(|start| row.cells.get(start..));
        let mut levels = Vec::new();
        for pair in texts.unwrap_or_default().chunks(2) {
            if pair.iter().any(|it| !it.is_empty()) {
                levels.push((points(&pair[0])?, pair.get(1).map_or("", String::as_str)));
            }
        }
        levels.sort();
        let mastery_points = Some(mastery.of(row)).filter(|it| !it.is_empty());
        let ratings = Self {
            mastery_points: mastery_points.map(points).transpose()?,
            levels,
        };
        Ok(Some(ratings).filter(|it| !it.levels.is_empty()))
    }

    /// A level starts at its share of the most points. The top one starts below 100%, so that it
    /// does not take a perfect score.
    fn scale(&self) -> Option<Scale> {
        let most = self.levels.last()?.0;
        let mut levels: Vec<ScaleLevel> = Vec::new();
        for (points, name) in &self.levels {
            let share = points.checked_div(most)? * Decimal::ONE_HUNDRED;
            let from = match levels.last() {
                None => Decimal::ZERO,
                Some(below) if *points == most => {
                    ((below.from + share) / Decimal::TWO).max(90.into())
                }
                Some(_) => share,
            };
            levels.push(ScaleLevel {
                name: (*name).into(),
                from: from.floor(),
            });
        }
        let needed = self.mastery_points.unwrap_or(most).min(most);
        let below_mastery = self.levels.iter().filter(|it| it.0 < needed).count();
        let mastery = u8::try_from(below_mastery + 1).ok()?;
        let (scale, mut checks) = (Scale { levels, mastery }, Checks::default());
        scale.validate(&mut checks);
        checks.finish().ok().map(|()| scale)
    }
}
