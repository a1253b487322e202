// What several attempts at one piece of work come to. Mirrors src/base/grading/retakes.rs.
import type Fraction from 'fraction.js';
import { exact, larger, smaller, sumOf } from './percent';
import type { RetakeRule } from './policy';

export const DEFAULT_RETAKES: RetakeRule = { counts: 'highest', capPercent: null };

/** The place of the highest or the latest score, before any cap. Of equal ones, the first is highest. */
export function chosenPlace(counts: RetakeRule['counts'], scores: readonly number[]): number {
  return counts === 'highest' ? scores.indexOf(Math.max(...scores)) : scores.length - 1;
}

/** `attempts` are the scores in order. Null without one. Work worth no points has no cap. */
export function retakenResult(
  { counts, capPercent }: RetakeRule,
  attempts: readonly number[],
  points: number,
): Fraction | null {
  const [first, ...retakes] = attempts.map(exact);
  if (!first) return null;
  function combine(scores: Fraction[]): Fraction {
    if (counts === 'mean') return sumOf(scores).div(scores.length);
    return scores.reduce(counts === 'highest' ? larger : (_, later) => later);
  }

  const uncapped = combine([first, ...retakes]);
  if (capPercent === null || points === 0) return uncapped;
  const cap = exact(points).mul(exact(capPercent)).div(100);
  const capped = combine([first, ...retakes.map((score) => smaller(score, cap))]);
  // A worse retake can take the result below the first attempt. The cap never does.
  return larger(capped, smaller(uncapped, first));
}
