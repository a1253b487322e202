//! Finals: what a teacher decides and writes about a student, for a term or the whole course.

use std::collections::HashSet;

use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::checks::{Checks, PROSE};
use crate::base::db::json_column::json_list;
use crate::base::db::text_enum::text_enum;
use crate::base::ids::ClassId;
use crate::records::classes::calendar::Term;
use crate::sync::KeyedList;

const MAX_PERCENT: u8 = 200;
const MAX_CARRIED_FIGURE: u32 = 100_000;
const MAX_CARRIED_WORK: usize = 500;
pub const MAX_RATING: usize = 3;

text_enum! {
    /// What stands in place of a grade. It has no percentage, and no grade points.
    #[derive(strum::Display)]
    #[serde(rename_all = "camelCase")]
    #[strum(serialize_all = "title_case")]
    pub enum FinalMark { Incomplete, Pass, NoPass, Withdrawn, NoGrade }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Final {
    /// A term's id, or null for the whole course.
    pub term: Option<String>,
    /// An override, which replaces the calculated grade.
    pub percent: Option<Decimal>,
    /// It is shown in place of the grade, even of an override. Of a term's marks, only Incomplete
    /// changes the course's grade.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<FinalMark>,
    /// The `code` of one of the school's ratings.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conduct: Option<String>,
    /// The same.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub effort: Option<String>,
    /// The report card comment.
    pub comment: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub carried: Option<CarriedTerm>,
}

/// A finished term's grade that came with the student from another class. It stands in place of
/// this class's work in that term.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CarriedTerm {
    pub class_id: ClassId,
    pub class_name: String,
    pub percent: Decimal,
    /// Some of its work is held, so the family sees only what is `released`.
    pub held: bool,
    /// The work that counted in the other class, after penalties and drops. A class that grades all
    /// terms' work together needs it.
    pub work: Vec<CarriedWork>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    released: Option<ReleasedTerm>,
}

/// A carried term's grade without its held work.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ReleasedTerm {
    percent: Decimal,
    work: Vec<CarriedWork>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct CarriedWork {
    pub category: String,
    pub total_points: Decimal,
    pub earned: Decimal,
}

impl Final {
    /// Whether the teacher has given an override or a mark.
    pub fn is_decided(&self) -> bool {
        self.percent.is_some() || self.mark.is_some()
    }

    /// A copy with the carried term's hold removed, for comparing finals whatever is held.
    pub(super) fn without_hold(&self) -> Self {
        let carried = self.carried.clone().map(|it| CarriedTerm {
            held: false,
            released: None,
            ..it
        });
        Self {
            carried,
            ..self.clone()
        }
    }
}

impl CarriedTerm {
    /// A term's grade with no held work. `work` gives each piece's category and points, and each
    /// earns the term's percentage, so that pooled terms give the term exactly its grade.
    pub fn evenly(
        (class_id, class_name): (ClassId, &str),
        percent: Decimal,
        work: impl Iterator<Item = (String, Decimal)>,
    ) -> Self {
        let piece = |(category, total_points)| CarriedWork {
            category,
            total_points,
            earned: (total_points * percent / Decimal::ONE_HUNDRED).normalize(),
        };
        Self {
            class_id,
            class_name: class_name.into(),
            percent: percent.normalize(),
            held: false,
            work: work.take(MAX_CARRIED_WORK).map(piece).collect(),
            released: None,
        }
    }

    pub fn as_family_sees(&self) -> Option<Self> {
        match self.held {
            true => self.released_part(),
            false => Some(self.clone()),
        }
    }

    fn released_part(&self) -> Option<Self> {
        let ReleasedTerm { percent, work } = self.released.clone()?;
        Some(Self {
            percent,
            work,
            held: false,
            released: None,
            ..self.clone()
        })
    }

    fn validate(&self, checks: &mut Checks) {
        let mut figures = self.work.iter().map(|it| it.earned).chain([self.percent]);
        let range = Decimal::ZERO..=MAX_CARRIED_FIGURE.into();
        let is_short = self.work.len() <= MAX_CARRIED_WORK;
        checks
            .text("finals", &self.class_name, 100)
            .that(
                figures.all(|it| range.contains(&it)),
                "finals",
                format!("Carry figures from 0 to {MAX_CARRIED_FIGURE}."),
            )
            .that(
                is_short,
                "finals",
                format!("Carry at most {MAX_CARRIED_WORK} scores in a term."),
            );
        for work in &self.work {
            checks
                .text("finals", &work.category, 100)
                .points("finals", work.total_points);
        }
        if let Some(released) = self.released_part() {
            released.validate(checks);
        }
    }
}

json_list! { pub struct Finals(Vec<Final>); }

impl Finals {
    pub(super) const MERGING: KeyedList = KeyedList {
        field: "finals",
        key: "term",
        parts: &[
            &["percent", "mark"],
            &["conduct"],
            &["effort"],
            &["comment"],
            &["carried"],
        ],
    };

    pub fn none() -> Self {
        Self(Vec::new())
    }

    pub fn of(&self, term: Option<&str>) -> Option<&Final> {
        self.0.iter().find(|it| it.term.as_deref() == term)
    }

    pub fn override_for(&self, term: Option<&str>) -> Option<Decimal> {
        self.of(term)?.percent
    }

    pub fn mark_for(&self, term: Option<&str>) -> Option<FinalMark> {
        self.of(term)?.mark
    }

    /// The course is Incomplete while one of its terms is, unless the teacher has decided its grade.
    pub fn course_mark(&self, terms: &[Term]) -> Option<FinalMark> {
        let is_incomplete =
            |term: &Term| self.mark_for(Some(&term.id)) == Some(FinalMark::Incomplete);
        let waits = self.override_for(None).is_none() && terms.iter().any(is_incomplete);
        self.mark_for(None)
            .or(waits.then_some(FinalMark::Incomplete))
    }

    /// Gives a term the grade of another class, and keeps what else it has.
    pub fn carry(&mut self, term: &str, carried: CarriedTerm) {
        match self
            .0
            .iter_mut()
            .find(|it| it.term.as_deref() == Some(term))
        {
            Some(stored) => stored.carried = Some(carried),
            None => self.0.push(Final {
                term: Some(term.into()),
                carried: Some(carried),
                ..Final::default()
            }),
        }
    }

    pub fn carried_for(&self, term: Option<&str>) -> Option<&CarriedTerm> {
        self.of(term)?.carried.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = &Final> {
        self.0.iter()
    }

    pub fn validate(&self, checks: &mut Checks) {
        for Final {
            term,
            percent,
            mark: _,
            conduct,
            effort,
            comment,
            carried,
        } in &self.0
        {
            if let Some(carried) = carried {
                checks.that(term.is_some(), "finals", "Only a term can be carried.");
                carried.validate(checks);
            }
            let fits = percent.is_none_or(|it| it <= MAX_PERCENT.into());
            checks
                .that(fits, "finals", format!("Use 0 to {MAX_PERCENT}."))
                .points("finals", *percent)
                .optional_text("finals", term.as_deref(), 100)
                .optional_text("finals", conduct.as_deref(), MAX_RATING)
                .optional_text("finals", effort.as_deref(), MAX_RATING)
                .optional_text("finals", comment.as_deref(), PROSE);
        }
        let terms = HashSet::<_>::from_iter(self.0.iter().map(|it| &it.term));
        checks.list("finals", &self.0).that(
            terms.len() == self.0.len(),
            "finals",
            "List each term once.",
        );
    }
}
