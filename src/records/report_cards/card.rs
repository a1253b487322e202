//! A report card as it is stored and read. Issued cards keep this form for good, so a field may be
//! added only with a default, and none may change its meaning.

use chrono::NaiveDate;
use diesel::deserialize::FromSqlRow;
use diesel::expression::AsExpression;
use diesel::sql_types::Jsonb;
use rust_decimal::Decimal;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use super::gpa::{Gpa, GpaCourse};
use super::settings::{CardSections, ConductRating};
use crate::base::db::json_column::stored_as_json;
use crate::base::ids::ClassId;
use crate::records::attendance::Tally;
use crate::records::classes::calendar::Term;
use crate::records::classes::gradebook::LetterBand;
use crate::records::classes::roster::{FinalMark, GradeLevel};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema, AsExpression, FromSqlRow)]
#[diesel(sql_type = Jsonb)]
#[serde(rename_all = "camelCase")]
pub struct ReportCard {
    pub school: CardSchool,
    /// Such as 2026–27.
    pub year: String,
    /// The year's terms so far. The card is for the last of them.
    pub terms: Vec<Term>,
    pub student: CardStudent,
    pub sections: CardSections,
    /// By name.
    pub classes: Vec<CardClass>,
    /// Her days at school. Null when none is recorded.
    #[schema(required)]
    pub attendance: Option<CardAttendance>,
    /// From the term's grades, in classes with credits.
    #[schema(required)]
    pub term_gpa: Option<Gpa>,
    /// From this year's final grades.
    #[schema(required)]
    pub year_gpa: Option<Gpa>,
    pub ratings: Vec<ConductRating>,
    pub message: String,
}

stored_as_json!(ReportCard);

impl ReportCard {
    pub fn is_blank(&self) -> bool {
        self.classes.iter().all(|class| {
            let mut levels = class.standards.iter().flat_map(|it| &it.levels);
            class.terms.iter().all(|it| it.grade.is_none())
                && class.final_grade.is_none()
                && class.comment.is_none()
                && levels.all(Option::is_none)
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardSchool {
    pub name: String,
    pub letterhead: String,
    /// `GET /api/report-cards/logos/{id}` gives it.
    #[schema(required)]
    pub logo_id: Option<Uuid>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardStudent {
    pub name: String,
    #[schema(required)]
    pub sis_id: Option<String>,
    #[schema(required)]
    pub grade_level: Option<GradeLevel>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardClass {
    pub id: ClassId,
    /// Its title if it has one.
    pub name: String,
    pub teachers: Vec<String>,
    /// Her last day, if she left before the course's end.
    #[schema(required)]
    pub left_on: Option<NaiveDate>,
    #[schema(required)]
    pub credits: Option<Decimal>,
    /// One for each of the card's terms.
    pub terms: Vec<CardTerm>,
    /// The whole course's grade, once the course has ended.
    #[schema(required)]
    pub final_grade: Option<CardGrade>,
    /// Whether the final grade comes from all the scores together, though a term has an override.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub final_ignores_overrides: bool,
    /// For the card's own term.
    #[schema(required)]
    pub comment: Option<String>,
    #[schema(required)]
    pub final_comment: Option<String>,
    /// Her days in this class, in the card's own term.
    #[schema(required)]
    pub attendance: Option<CardDays>,
    pub standards: Vec<CardStandard>,
    /// For the key: the names of each scale's levels, from level 1 up.
    pub scales: Vec<Vec<String>>,
    /// For the key. Empty in a class that is graded by standards.
    pub letters: Vec<LetterBand>,
    /// What the final grade puts on the transcript.
    #[schema(required)]
    pub result: Option<GpaCourse>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardTerm {
    #[schema(required)]
    pub grade: Option<CardGrade>,
    #[schema(required)]
    pub conduct: Option<String>,
    #[schema(required)]
    pub effort: Option<String>,
    /// Whether the grade came with her from another section.
    pub is_carried: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(untagged)]
pub enum CardGrade {
    Marked {
        mark: FinalMark,
    },
    Lettered {
        /// With the decimals that the class shows, such as `88.0`.
        #[schema(required)]
        percent: Option<String>,
        letter: String,
        passes: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardStandard {
    #[schema(required)]
    pub code: Option<String>,
    pub name: String,
    #[schema(required)]
    pub strand: Option<String>,
    /// An index into the class's `scales`.
    pub scale: usize,
    /// Her level at the end of each of the card's terms. Null until she has one.
    pub levels: Vec<Option<u8>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardAttendance {
    /// One for each of the card's terms.
    pub terms: Vec<CardDays>,
    pub total: CardDays,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CardDays {
    recorded: u32,
    absent: u32,
    /// How many of the absent days are excused.
    excused: u32,
    tardy: u32,
    #[schema(required)]
    rate: Option<Decimal>,
}

impl From<Tally> for CardDays {
    fn from(tally: Tally) -> Self {
        Self {
            recorded: tally.recorded,
            absent: tally.absent,
            excused: tally.excused,
            tardy: tally.tardy,
            rate: tally.rate(),
        }
    }
}
