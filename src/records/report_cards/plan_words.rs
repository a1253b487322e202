//! Finds text that would tell a reader of a card or a transcript that the student has a plan.
//! Mirrors `frontend/src/domain/reportCards/planWords.ts`.

use super::ReportCard;
use super::defaults::DEFAULTS;

pub const PLAN_PROBLEM: &str = "This is printed, so it cannot mention an IEP, a 504 plan, an accommodation, a disability or special education.";

pub fn names_a_plan(text: &str) -> bool {
    DEFAULTS.plan_words.is_match(text)
}

impl ReportCard {
    /// Drops each comment that mentions a plan, for a reader who may not know of plans.
    pub fn leave_out_plans(&mut self) {
        for class in &mut self.classes {
            class.comment.take_if(|text| names_a_plan(text));
            class.final_comment.take_if(|text| names_a_plan(text));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::names_a_plan;

    #[test]
    fn plan_word_cases() {
        let text = include_str!("../../../tests/fixtures/plan-word-cases.json");
        let cases: Vec<(String, bool)> = serde_json::from_str(text).unwrap();
        for (text, expected) in cases {
            assert_eq!(names_a_plan(&text), expected, "{text}");
        }
    }
}
