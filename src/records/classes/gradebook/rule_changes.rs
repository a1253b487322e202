//! A change to a class's rules in words, for the audit log.

use rust_decimal::Decimal;

use super::GradeRules;
use crate::base::audit::Differences;
use crate::base::grading::{CountedAttempt, MasteryMethod, MasteryRule, Method};

fn percent(value: Decimal) -> String {
    format!("{}%", value.normalize())
}

fn listed(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join("; "))
}

fn mastery_in_words(rule: MasteryRule) -> String {
    match rule.method {
        MasteryMethod::Latest => "latest".into(),
        MasteryMethod::Highest => "highest".into(),
        MasteryMethod::Mean => "mean".into(),
        MasteryMethod::Mode => "most frequent".into(),
        MasteryMethod::Decaying => format!("decaying average at {}%", rule.weight),
        MasteryMethod::Weighted => format!("weighted average at {}%", rule.weight),
        MasteryMethod::Times => format!("shown {} times", rule.times),
    }
}

impl GradeRules {
    pub fn note_changes(&self, old: &Self, differences: &mut Differences) {
        for ((name, was), (_, is)) in old.in_words().into_iter().zip(self.in_words()) {
            differences.optional(name, was, is);
        }
    }

    /// Each rule's name and value. A rule that is off has none.
    fn in_words(&self) -> [(&'static str, Option<String>); 12] {
        // No `..` here, so that a new rule does not compile until it is described.
        let Self {
            method,
            categories,
            missing_percent,
            floor_percent,
            late,
            letters,
            decimals,
            term_weights,
            retakes,
            mastery,
            by_standards,
        } = self;
        let method = match method {
            Method::Average => "average",
            Method::Points => "total points",
            Method::Weighted => "weighted categories",
        };
        let categories = categories.iter().map(|it| match it.drop_lowest {
            0 => format!("{} {}", it.name, percent(it.weight)),
            drops => format!("{} {}, drop {drops}", it.name, percent(it.weight)),
        });
        let letters = letters
            .iter()
            .map(|it| format!("{} {}", it.letter, percent(it.from)));
        let late = late.map(|it| {
            let (daily, least) = (percent(it.percent_per_day), percent(it.floor_percent));
            format!("{daily} a day down to {least}")
        });
        let weights = term_weights
            .as_ref()
            .map(|weights| listed(weights.iter().copied().map(percent)));
        let attempt = match retakes.counts {
            CountedAttempt::Highest => "highest",
            CountedAttempt::Latest => "latest",
            CountedAttempt::Mean => "mean",
        };
        let basis = if *by_standards {
            "standards"
        } else {
            "percentages"
        };
        [
            ("grading", Some(basis.into())),
            ("method", Some(method.into())),
            ("categories", Some(listed(categories))),
            ("credit for missing work", Some(percent(*missing_percent))),
            ("lowest score", floor_percent.map(percent)),
            ("late penalty", late),
            ("letter scale", Some(listed(letters))),
            ("decimals", Some(decimals.to_string())),
            ("term weights", weights),
            ("attempt that counts", Some(attempt.into())),
            ("cap on retakes", retakes.cap_percent.map(percent)),
            ("mastery", Some(mastery_in_words(*mastery))),
        ]
    }
}
