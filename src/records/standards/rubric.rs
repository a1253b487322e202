//! The `rubric` kind: a rubric in a teacher's library.
//!
//! An assignment holds a copy of its rubric, so an edit in the library changes no assignment.

use std::collections::HashSet;

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Jsonb;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::StandardTags;
use crate::base::checks::{Checks, ITEM, LINE};
use crate::base::db::json_column::{json_list, stored_as_json};
use crate::base::db::schema::rubrics;
use crate::base::db::text_enum::text_enum;
use crate::billing::Feature;
use crate::sync::{Home, Kind, stored_in};

pub(super) const MAX_CRITERIA: usize = 30;
/// Each rating has a number key.
const MAX_RATINGS: usize = 10;
pub(super) const MAX_ID: usize = 64;

text_enum! {
    #[serde(rename_all = "lowercase")]
    pub enum RubricScoring { Points, Levels }
}

#[derive(
    Clone, Debug, Serialize, Deserialize, ToSchema, Queryable, Selectable, Insertable, AsChangeset,
)]
#[diesel(table_name = rubrics)]
#[serde(rename_all = "camelCase")]
pub struct Rubric {
    pub title: String,
    /// With `levels`, each criterion's ratings are worth 1, 2, 3 and so on.
    pub scoring: RubricScoring,
    pub criteria: Criteria,
}

stored_in!(Rubric, rubrics);

/// An assignment's own copy of a rubric.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
pub struct AssignmentRubric(pub Rubric);

stored_as_json!(AssignmentRubric);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Criterion {
    /// Marks name the criterion by this. Copies of a rubric keep it.
    pub id: String,
    pub title: String,
    pub description: Option<String>,
    #[serde(default)]
    pub standards: StandardTags,
    /// From the most points down.
    pub ratings: Vec<Rating>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Rating {
    pub name: String,
    pub description: Option<String>,
    pub points: Decimal,
}

json_list! {
    pub struct Criteria(Vec<Criterion>);
}

impl Criteria {
    pub fn new(criteria: Vec<Criterion>) -> Self {
        Self(criteria)
    }

    pub fn all(&self) -> &[Criterion] {
        &self.0
    }
}

impl Kind for Rubric {
    const NAME: &str = "rubric";
    const HOME: Home = Home::Teacher;
    const FEATURE: Feature = Feature::GradeTracking;
    const TOGETHER: &[&str] = &["scoring", "criteria"];

    fn validate(&self, checks: &mut Checks) {
        checks.text("title", &self.title, LINE);
        self.validate_criteria("criteria", checks);
    }
}

impl Rubric {
    pub fn validate_criteria(&self, field: &str, checks: &mut Checks) {
        let criteria = self.criteria.all();
        let ids = HashSet::<_>::from_iter(criteria.iter().map(|it| &it.id));
        checks
            .that(
                (1..=MAX_CRITERIA).contains(&criteria.len()),
                field,
                format!("List 1 to {MAX_CRITERIA} criteria."),
            )
            .that(
                ids.len() == criteria.len(),
                field,
                "Give each criterion its own id.",
            );
        for criterion in criteria {
            criterion.validate(field, self.scoring, checks);
        }
    }
}

impl Criterion {
    fn validate(&self, field: &str, scoring: RubricScoring, checks: &mut Checks) {
        for rating in &self.ratings {
            checks
                .text(field, &rating.name, LINE)
                .optional_text(field, rating.description.as_deref(), ITEM)
                .points(field, rating.points);
        }
        let points = Vec::from_iter(self.ratings.iter().map(|it| it.points));
        let falls = points.is_sorted_by(|upper, lower| upper > lower)
            && points.first().is_some_and(|most| !most.is_zero());
        let levels = Vec::from_iter((1..=points.len()).rev().map(Decimal::from));
        checks
            .text(field, &self.id, MAX_ID)
            .text(field, &self.title, LINE)
            .optional_text(field, self.description.as_deref(), ITEM)
            .that(
                (1..=MAX_RATINGS).contains(&points.len()),
                field,
                format!("Give each criterion 1 to {MAX_RATINGS} ratings."),
            )
            .that(
                falls,
                field,
                "List the ratings from the most points down, each with its own points.",
            )
            .that(
                scoring == RubricScoring::Points || points == levels,
                field,
                "Number the levels from the highest down to 1.",
            );
        self.standards.validate(field, checks);
    }
}
