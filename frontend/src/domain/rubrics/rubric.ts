// A rubric's figures, and the words for them and for a student's marks.
import { plural } from '@/lib/text';
import { t } from '@/lib/words';
import { exact, roundPercent, sumOf } from '../grading/percent';
import type { Schemas } from '../records/records';
import { givenFor, totalOf, type Criterion, type Rubric, type RubricMark } from './marks';

export type Rating = Schemas['Rating'];

/** An assignment's copy has none of a library record's other fields. */
export function copyOf({ title, scoring, criteria }: Rubric): Rubric {
  return { title, scoring, criteria };
}

export function bestPoints({ ratings }: Criterion): number {
  return ratings[0]?.points ?? 0;
}

export function possiblePoints({ criteria }: Rubric): number {
  return roundPercent(sumOf(criteria.map((each) => exact(bestPoints(each)))), 2);
}

/** Such as '4 criteria, 16 points'. */
export function rubricInWords(rubric: Rubric): string {
  const criteria = plural(rubric.criteria.length, 'criterion', 'criteria');
  return `${criteria}, ${plural(possiblePoints(rubric), 'point')}`;
}

export function markFor({ id }: Criterion, marks: readonly RubricMark[]): RubricMark | undefined {
  return marks.find(({ criterionId }) => criterionId === id);
}

/**
 * Undefined for points between two ratings. Also undefined when the criterion's best rating has
 * changed since the mark was given, because its 3 of 4 is not today's 3 of 10.
 */
export function ratingGiven(criterion: Criterion, mark?: RubricMark): Rating | undefined {
  if (mark?.outOf !== bestPoints(criterion)) return undefined;
  return criterion.ratings.find(({ points }) => points === mark.points);
}

/** Null unless the mark was given out of other points than the criterion has now. */
export function outdatedInWords(criterion: Criterion, mark?: RubricMark): string | null {
  if (mark?.points == null || mark.outOf === bestPoints(criterion)) return null;
  const { points, outOf } = mark;
  return t('Given {points} of {outOf} before the rubric was edited.', { points, outOf });
}

export function hasRemovedCriterion({ criteria }: Rubric, marks: readonly RubricMark[]): boolean {
  return marks.some(
    ({ criterionId, points }) => points !== null && criteria.every(({ id }) => id !== criterionId),
  );
}

/** The points so far, out of those of every criterion, and how many criteria are unmarked. */
export function runningTotal({ criteria }: Rubric, marks: readonly RubricMark[]) {
  const given = givenFor(criteria, marks);
  const unmarked = criteria.filter((each) => given.every(({ criterion }) => criterion !== each));
  const { points, outOf } = totalOf(given);
  const rest = sumOf(unmarked.map((each) => exact(bestPoints(each))));
  return {
    points: roundPercent(points, 2),
    outOf: roundPercent(outOf.add(rest), 2),
    unmarked: unmarked.length,
  };
}
