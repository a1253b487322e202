//! What one piece of work earns once the retake, missing, late and floor rules have been applied.

use dashu_ratio::RBig;
use rust_decimal::Decimal;

use super::percent::exact;
use super::policy::{Mark, Policy, Work};

/// `None` when the work does not count: it is blank or excused.
pub fn points_earned(policy: &Policy, work: &Work) -> Option<RBig> {
    let retaken = policy.retakes.result(&work.attempt_scores, work.points);
    let earned = match (work.mark, retaken.or_else(|| work.score.map(exact))) {
        (Some(Mark::Excused), _) | (None, None) => return None,
        (_, Some(score)) => after_late_penalty(policy, work, score),
        (Some(Mark::Missing), None) => share_of(work, policy.missing_percent),
    };
    Some(match policy.floor_percent {
        Some(floor) => earned.max(share_of(work, floor)),
        None => earned,
    })
}

fn after_late_penalty(policy: &Policy, work: &Work, score: RBig) -> RBig {
    let Some(late) = policy.late else {
        return score;
    };
    let floor = share_of(work, late.floor_percent);
    if score <= floor {
        return score;
    }
    let penalty = share_of(work, late.percent_per_day) * RBig::from(work.days_late);
    (score - penalty).max(floor)
}

fn share_of(work: &Work, percent: Decimal) -> RBig {
    exact(work.points) * exact(percent) / RBig::from(100)
}
