// When the teacher must confirm a score above the total: the first time for each assignment, and
// again for a score that is far higher.
import type { Assignment, Records } from '../records/records';

const TIMES_THE_TOTAL = 1.5;
const POINTS_MORE = 10;

/**
 * Whether having confirmed `confirmed` also covers `score`. A typo such as 55 for 5 is not covered.
 */
export function isCoveredBy(confirmed: number, score: number, totalPoints: number): boolean {
  return score <= Math.max(totalPoints * TIMES_THE_TOTAL, confirmed + POINTS_MORE);
}

/**
 * Treats the highest saved score as already confirmed, so that she is not asked again on another
 * device.
 */
export function needsConfirming(
  grades: Records['grade'],
  { id, totalPoints }: Assignment,
  score: number,
): boolean {
  if (score <= totalPoints) return false;
  const saved = Object.values(grades[id]?.byStudent ?? {}).flatMap((grade) =>
    [grade, ...grade.retakes].map(({ score }) => score ?? 0),
  );
  const highest = Math.max(0, ...saved);
  return highest <= totalPoints || !isCoveredBy(highest, score, totalPoints);
}
