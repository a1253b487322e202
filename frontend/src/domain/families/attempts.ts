// Tells a family which attempts at retaken work counted. It speaks in points, never in percentages.
import type { CourseWork } from '../gradebook/course';
import { exact, roundPercent } from '../grading/percent';
import type { RetakeRule } from '../grading/policy';
import { chosenPlace } from '../grading/retakes';

type Retaken = Pick<CourseWork, 'attempts' | 'score' | 'totalPoints' | 'mark'>;

const RULES: Record<RetakeRule['counts'], string> = {
  highest: 'The highest attempt counts.',
  latest: 'The latest attempt counts.',
  mean: 'The score is the average of the attempts.',
};

/** The place of the attempt that gave the score. Null when they are averaged, or the work is excused. */
export function countedAttempt({ counts }: RetakeRule, work: Retaken): number | null {
  if (counts === 'mean' || work.mark === 'excused') return null;
  const scores = work.attempts?.map(({ score }) => score) ?? [];
  const [first = 0] = scores;
  const chosen = chosenPlace(counts, scores);
  const isHeldToFirst = (scores[chosen] ?? 0) > first && work.score === first;
  return isHeldToFirst ? 0 : chosen;
}

/** The cap is named only where a retake went over it. */
export function retakeSentence({ counts, capPercent }: RetakeRule, work: Retaken): string {
  if (work.mark === 'excused') return 'This work is excused, so no attempt counts.';
  if (capPercent === null || work.totalPoints === 0) return RULES[counts];
  const cap = exact(work.totalPoints).mul(exact(capPercent)).div(100);
  if (!work.attempts?.slice(1).some(({ score }) => exact(score).gt(cap))) return RULES[counts];
  const limit = `A retake can earn at most ${roundPercent(cap, 2)} points`;
  return `${RULES[counts]} ${limit}, but that limit never takes the score below the first attempt.`;
}
