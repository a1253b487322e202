//! What the school's report cards show, and what its letters are worth.

use std::collections::HashSet;

use actix_web::get;
use actix_web::web::{Data, Json};
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::prelude::*;
use diesel::sql_types::Jsonb;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use super::defaults::DEFAULTS;
use super::{PLAN_PROBLEM, names_a_plan};
use crate::accounts::Caller;
use crate::accounts::role::Ability;
use crate::base::checks::{Checks, ITEM, LINE};
use crate::base::db::Db;
use crate::base::db::json_column::stored_as_json;
use crate::base::db::schema::installation;
use crate::base::error::{ApiResult, Cause};
use crate::records::classes::roster::MAX_RATING;

const MAX_LETTER: usize = 20;
const MAX_RATING_NAME: usize = 40;
const MAX_GRADE_POINTS: u8 = 20;

pub fn configure(config: &mut ServiceConfig) {
    config.service(read_report_card_settings);
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ReportCardSettings {
    pub sections: CardSections,
    /// For conduct and effort, the best first.
    pub ratings: Vec<ConductRating>,
    pub grade_points: Vec<GradePoints>,
    /// The lines under the school's name, such as its address and its principal.
    pub letterhead: String,
    /// The school's words to every family.
    pub message: String,
}

stored_as_json!(ReportCardSettings);

/// A card holds nothing of a section that is off.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct CardSections {
    /// Off, a grade is only its letter.
    pub percentages: bool,
    pub comments: bool,
    pub conduct: bool,
    pub effort: bool,
    pub standards: bool,
    pub attendance: bool,
    /// For students in a class that has credits.
    pub gpa: bool,
    pub key: bool,
    pub signature: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct ConductRating {
    /// One to three characters. Teachers type it, and the card prints it.
    code: String,
    name: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct GradePoints {
    pub letter: String,
    pub points: Decimal,
}

/// Letters are the same in either case, and with either kind of minus.
fn folded(letter: &str) -> String {
    letter.trim().to_uppercase().replace(['−', '–'], "-")
}

fn are_distinct<'a>(mut words: impl Iterator<Item = &'a String>) -> bool {
    let mut seen = HashSet::new();
    words.all(|word| seen.insert(folded(word)))
}

impl ReportCardSettings {
    pub fn load(conn: &mut PgConnection) -> QueryResult<Self> {
        let stored = installation::table.select(installation::report_cards);
        let stored: Option<Self> = stored.first(conn)?;
        Ok(stored.unwrap_or_else(|| DEFAULTS.settings.clone()))
    }

    pub fn points_for(&self, letter: &str) -> Option<&GradePoints> {
        let wanted = folded(letter);
        let mut listed = self.grade_points.iter();
        listed.find(|it| folded(&it.letter) == wanted)
    }

    pub fn validate(&self) -> ApiResult<()> {
        let mut checks = Checks::default();
        for ConductRating { code, name } in &self.ratings {
            checks
                .text("ratings", code, MAX_RATING)
                .text("ratings", name, MAX_RATING_NAME);
        }
        for GradePoints { letter, points } in &self.grade_points {
            let is_in_range = (Decimal::ZERO..=MAX_GRADE_POINTS.into()).contains(points);
            checks
                .text("gradePoints", letter, MAX_LETTER)
                .that(
                    is_in_range,
                    "gradePoints",
                    format!("Use 0 to {MAX_GRADE_POINTS} points."),
                )
                .points("gradePoints", *points);
        }
        let codes = self.ratings.iter().map(|it| &it.code);
        let letters = self.grade_points.iter().map(|it| &it.letter);
        checks
            .list("ratings", &self.ratings)
            .that(!self.ratings.is_empty(), "ratings", "List a rating.")
            .that(are_distinct(codes), "ratings", "List each code once.")
            .list("gradePoints", &self.grade_points)
            .that(
                are_distinct(letters),
                "gradePoints",
                "List each letter once.",
            )
            .optional_text("letterhead", Some(&self.letterhead), 2 * LINE)
            .optional_text("message", Some(&self.message), ITEM)
            .that(!names_a_plan(&self.message), "message", PLAN_PROBLEM)
            .finish()
    }
}

/// Reads the settings of the school's report cards, for staff.
#[utoipa::path(tag = "report_cards", responses((status = 200, body = ReportCardSettings)))]
#[get("/api/report-cards/settings")]
async fn read_report_card_settings(
    caller: Caller,
    db: Data<Db>,
) -> ApiResult<Json<ReportCardSettings>> {
    if !caller.user.role.may(Ability::WorkAtSchool) {
        return Err(Cause::TeachersOnly.into());
    }
    db.run(|conn| Ok(Json(ReportCardSettings::load(conn)?)))
        .await
}
