//! Each covered student's standing in each class, read from the stored results.

use diesel::deserialize::{self, FromSql};
use diesel::pg::{Pg, PgValue};
use diesel::prelude::*;
use diesel::sql_types::{self, BigInt, Bool, Nullable, Numeric, Text};
use rust_decimal::Decimal;
use uuid::Uuid;

use super::coverage::{Coverage, ReportStudent};
use crate::base::error::ApiResult;
use crate::base::grading::Percent;
use crate::records::classes::gradebook::{GradeRules, ShownGrade};
use crate::records::classes::roster::FinalMark;

const STANDINGS: &str = "
    SELECT enrolled.*, current_grade, missing, shown, letter, failing, mark
    FROM enrolled
    JOIN enrollment_results USING (enrollment_id)";

const CONCERNS: &str = "
    , class_keys AS MATERIALIZED (SELECT id AS class_id, sort_key(name) AS class_key FROM classes)
    SELECT enrolled.*, current_grade, missing, shown, letter, failing, mark
    FROM enrolled
    JOIN enrollment_results USING (enrollment_id)
    JOIN student_keys USING (student_id)
    JOIN class_keys USING (class_id)
    WHERE failing OR missing > 0
    ORDER BY student_key, student_id, class_key, class_id";

#[derive(QueryableByName)]
pub struct Standing {
    #[diesel(embed)]
    pub student: ReportStudent,
    #[diesel(sql_type = sql_types::Uuid)]
    pub class_id: Uuid,
    #[diesel(sql_type = Text)]
    pub class_name: String,
    #[diesel(sql_type = Nullable<Text>)]
    pub current_grade: Option<Percent>,
    #[diesel(sql_type = BigInt)]
    pub missing: i64,
    #[diesel(sql_type = Nullable<Numeric>)]
    pub shown: Option<Decimal>,
    #[diesel(sql_type = Nullable<Text>)]
    pub letter: Option<String>,
    #[diesel(sql_type = Nullable<Text>)]
    pub mark: Option<FinalMark>,
    /// Whether she has the class's failing letter, or No Pass.
    #[diesel(sql_type = Bool)]
    pub failing: bool,
}

impl FromSql<Text, Pg> for Percent {
    fn from_sql(value: PgValue) -> deserialize::Result<Self> {
        let text = std::str::from_utf8(value.as_bytes())?;
        Ok(Self::from_fraction(text).ok_or("not a fraction")?)
    }
}

impl Standing {
    pub fn shown_grade(&self) -> ShownGrade {
        ShownGrade {
            percent: self.shown,
            letter: self.letter.clone(),
            mark: self.mark,
            failing: self.failing,
        }
    }

    /// The grade as A, B, C, D or F, so A+ and A- count as A. If the class's scale has other
    /// letters, the percentage is read on the default scale.
    pub fn plain_letter(&self) -> Option<char> {
        let own = self.letter.as_deref()?.trim_end_matches(['+', '-']);
        match own {
            _ if self.failing => Some('F'),
            "A" | "B" | "C" | "D" => own.chars().next(),
            _ => GradeRules::default()
                .show(self.current_grade.as_ref()?)
                .letter
                .replace('F', "D")
                .chars()
                .next(),
        }
    }
}

/// The covered standings, in no order. They are as old as the stored results, so call
/// `renew_for_report` first.
pub fn standings(conn: &mut PgConnection, coverage: Coverage) -> ApiResult<Vec<Standing>> {
    Ok(coverage.load(conn, STANDINGS)?)
}

/// Those with a failing grade or missing work, sorted by the student's name and then the class's.
pub fn concerns(conn: &mut PgConnection, coverage: Coverage) -> ApiResult<Vec<Standing>> {
    Ok(coverage.load(conn, CONCERNS)?)
}
