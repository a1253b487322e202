// What one piece of work earns once the retake, missing, late and floor rules have been applied.

import type Fraction from 'fraction.js';
import { exact, larger } from './percent';
import type { Policy, Work } from './policy';
import { DEFAULT_RETAKES, retakenResult } from './retakes';

/** Null when the work does not count: it is blank or excused. */
export function pointsEarned(policy: Policy, work: Work): Fraction | null {
  const earned = beforeClassFloor(policy, work);
  if (earned === null || policy.floorPercent == null) return earned;
  return larger(earned, shareOf(work, policy.floorPercent));
}

export function beforeClassFloor(policy: Policy, work: Work): Fraction | null {
  if (work.mark === 'excused') return null;
  const score = scoreOf(policy, work);
  if (score) return afterLatePenalty(policy, work, score);
  return work.mark === 'missing' ? shareOf(work, policy.missingPercent ?? 0) : null;
}

/** The score before any penalty. After a retake it is exact, where `work.score` is rounded. */
export function scoreOf({ retakes = DEFAULT_RETAKES }: Policy, work: Work): Fraction | null {
  if (work.attemptScores) return retakenResult(retakes, work.attemptScores, work.points);
  return work.score === null ? null : exact(work.score);
}

function afterLatePenalty({ late }: Policy, work: Work, score: Fraction): Fraction {
  if (!late || !work.daysLate) return score;
  const floor = shareOf(work, late.floorPercent ?? 0);
  if (score.lte(floor)) return score;
  const penalty = shareOf(work, late.percentPerDay).mul(work.daysLate);
  return larger(score.sub(penalty), floor);
}

function shareOf(work: Work, percent: number): Fraction {
  return exact(work.points).mul(exact(percent)).div(100);
}
