//! What a score says about a standard. Mirrors `frontend/src/domain/standards/evidence.ts`.

use chrono::NaiveDate;
use rust_decimal::Decimal;
use serde::Serialize;
use utoipa::ToSchema;

use super::{ClassStandard, RubricMarks, RubricScoring};
use crate::base::grading::Percent;
use crate::base::ids::AssignmentId;
use crate::records::classes::gradebook::{Assignment, CourseWork, GradeMark};

/// A level on a date: a progress record, or one attempt at tagged work.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Evidence {
    pub date: NaiveDate,
    pub level: u8,
    #[schema(required)]
    pub title: Option<String>,
    /// Null for a progress record.
    #[schema(required)]
    pub work: Option<EvidenceWork>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EvidenceWork {
    assignment_id: AssignmentId,
    /// 1 for the first attempt.
    attempt: usize,
    points: Decimal,
    out_of: Decimal,
    /// The titles of the rubric's criteria that gave the points. Empty when the whole score did.
    criteria: Vec<String>,
}

/// One piece for each attempt. Late penalties, floors and the cap on retakes are not applied,
/// because they say nothing of what the student knows.
pub(super) fn from_work(
    standard: &ClassStandard,
    assignment: &Assignment,
    work: &CourseWork,
) -> Vec<Evidence> {
    if work.mark == Some(GradeMark::Excused) {
        return Vec::new();
    }
    let pieces = (1..).zip(work.every_attempt()).filter_map(|(number, it)| {
        let rated = by_criteria(standard, assignment, &it.rubric_marks);
        let whole = assignment.standards.names(standard.standard_id);
        let basis = rated.or(whole.then(|| Basis {
            points: it.score,
            out_of: work.total_points,
            criteria: Vec::new(),
            is_in_levels: false,
        }))?;
        Some(Evidence {
            date: it.date,
            level: basis.level(standard)?,
            title: Some(work.title.clone()),
            work: Some(EvidenceWork {
                assignment_id: work.id,
                attempt: number,
                points: basis.points,
                out_of: basis.out_of,
                criteria: basis.criteria,
            }),
        })
    });
    pieces.collect()
}

/// The points from which a level follows.
struct Basis {
    points: Decimal,
    out_of: Decimal,
    criteria: Vec<String>,
    /// Whether each criterion was marked in as many levels as the standard's scale has.
    is_in_levels: bool,
}

impl Basis {
    fn level(&self, ClassStandard { scale, .. }: &ClassStandard) -> Option<u8> {
        let percent = Percent::of(self.points, self.out_of)?;
        if !self.is_in_levels {
            return Some(scale.level_at(percent.round(2)));
        }
        let mean = percent.share_of(scale.size().into());
        let level = u8::try_from((mean + Decimal::new(5, 1)).floor()).ok()?;
        Some(level.max(1))
    }
}

/// The marked criteria that name the standard, taken together.
fn by_criteria(
    standard: &ClassStandard,
    assignment: &Assignment,
    marks: &RubricMarks,
) -> Option<Basis> {
    let rubric = &assignment.rubric.as_ref()?.0;
    let mut basis = Basis {
        points: Decimal::ZERO,
        out_of: Decimal::ZERO,
        criteria: Vec::new(),
        is_in_levels: rubric.scoring == RubricScoring::Levels,
    };
    for criterion in rubric.criteria.all() {
        let given = marks.given_for(criterion);
        if let Some((points, out_of)) = given
            && criterion.standards.names(standard.standard_id)
        {
            basis.points += points;
            basis.out_of += out_of;
            basis.criteria.push(criterion.title.clone());
            basis.is_in_levels &= out_of == standard.scale.size().into();
        }
    }
    (!basis.criteria.is_empty()).then_some(basis)
}
