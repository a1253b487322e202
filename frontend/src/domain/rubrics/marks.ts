// A filled rubric, and the score that it gives. Mirrors src/records/standards/rubric_marks.rs.
import type Fraction from 'fraction.js';
import { exact, roundPercent, sumOf } from '../grading/percent';
import type { Schemas } from '../records/records';

export type Rubric = Schemas['Rubric'];
export type Criterion = Schemas['Criterion'];
export type RubricMark = Schemas['RubricMark'];

export interface Given {
  criterion: Criterion;
  points: number;
  outOf: number;
}

/** The criteria that have points in `marks`. */
export function givenFor(criteria: readonly Criterion[], marks: readonly RubricMark[]): Given[] {
  return criteria.flatMap((criterion) => {
    const mark = marks.find(({ criterionId }) => criterionId === criterion.id);
    return mark?.points == null ? [] : { criterion, points: mark.points, outOf: mark.outOf };
  });
}

export function totalOf(given: readonly Given[]): { points: Fraction; outOf: Fraction } {
  return {
    points: sumOf(given.map(({ points }) => exact(points))),
    outOf: sumOf(given.map(({ outOf }) => exact(outOf))),
  };
}

/**
 * The rubric's share of the assignment's points, to two decimals. Work that is worth no points gets
 * the rubric's own. Null until every criterion is marked.
 */
export function rubricScore(
  { criteria }: Rubric,
  marks: readonly RubricMark[],
  totalPoints: number,
): number | null {
  const given = givenFor(criteria, marks);
  if (given.length < criteria.length) return null;
  const { points, outOf } = totalOf(given);
  return roundPercent(totalPoints === 0 ? points : points.mul(exact(totalPoints)).div(outOf), 2);
}
