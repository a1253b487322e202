//! Grade point averages. Mirrors `frontend/src/domain/reportCards/gpa.ts`.

use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Jsonb;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::base::db::json_column::stored_as_json;
use crate::base::grading::grade_point_average;
use crate::records::classes::roster::FinalMark;

/// A course with its grade, which is a letter or a mark.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
pub struct GpaCourse {
    pub title: String,
    pub credits: Decimal,
    /// What the weighted GPA adds to the points of a passing grade, such as 0.5 for honors.
    pub weight: Decimal,
    #[schema(required)]
    pub letter: Option<String>,
    #[schema(required)]
    pub mark: Option<FinalMark>,
    /// Null leaves the course out of the GPA.
    #[schema(required)]
    pub points: Option<Decimal>,
    /// Whether the credits are earned.
    pub passes: bool,
}

stored_as_json!(GpaCourse);

/// The averages, with all that explains them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Gpa {
    pub courses: Vec<GpaCourse>,
    /// The credits of the courses that have points.
    credits_attempted: Decimal,
    credits_earned: Decimal,
    /// Each course's points times its credits, added up.
    points: Decimal,
    weighted_points: Decimal,
    /// Null without `creditsAttempted`.
    #[schema(required)]
    pub unweighted: Option<Decimal>,
    #[schema(required)]
    pub weighted: Option<Decimal>,
}

impl Gpa {
    pub fn of(courses: Vec<GpaCourse>) -> Self {
        let [mut attempted, mut earned, mut points, mut extra] = [Decimal::ZERO; 4];
        for course in &courses {
            if course.passes {
                earned += course.credits;
            }
            let Some(each) = course.points else { continue };
            attempted += course.credits;
            points += each * course.credits;
            if course.passes {
                extra += course.weight * course.credits;
            }
        }
        Self {
            courses,
            credits_attempted: attempted,
            credits_earned: earned,
            points,
            weighted_points: points + extra,
            unweighted: grade_point_average(points, attempted),
            weighted: grade_point_average(points + extra, attempted),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn gpa_cases() {
        let text = include_str!("../../../tests/fixtures/gpa-cases.json");
        let cases: Vec<Value> = serde_json::from_str(text).unwrap();
        assert!(!cases.is_empty());
        for case in cases {
            let courses = serde_json::from_value(case["courses"].clone()).unwrap();
            let found = json!(Gpa::of(courses));
            for (figure, expected) in case["expected"].as_object().unwrap() {
                let name = &case["name"];
                assert_eq!(
                    found[figure].as_f64(),
                    expected.as_f64(),
                    "{name}: {figure}"
                );
            }
        }
    }
}
