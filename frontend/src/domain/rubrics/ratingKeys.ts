// Which number key gives which of a criterion's ratings.
import type { Criterion } from './marks';
import { bestPoints } from './rubric';

const isDigit = (value: number) => Number.isInteger(value) && value <= 9;

/** The points as keys, or null if they do not fit on keys. Ten is 0, or 1 where 0 is taken. */
function pointsAsKeys({ ratings }: Criterion): number[] | null {
  const points = ratings.map((rating) => rating.points);
  const keyOfTen = points.includes(0) ? 1 : 0;
  const keys = points.map((each) => (each === 10 ? keyOfTen : each));
  return keys.every(isDigit) && new Set(keys).size === keys.length ? keys : null;
}

/** A key for each rating: its points if they fit, or else a count up from the lowest rating. */
export function ratingKeys(criterion: Criterion): number[] {
  const { ratings } = criterion;
  const lowest = ratings.length === 10 || ratings.at(-1)?.points === 0 ? 0 : 1;
  return pointsAsKeys(criterion) ?? ratings.map((_, place) => lowest + ratings.length - 1 - place);
}

/** Where the keys are the points, a key between two ratings gives its own number. */
export function pointsForKey(criterion: Criterion, key: number): number | null {
  const rating = criterion.ratings[ratingKeys(criterion).indexOf(key)];
  if (rating) return rating.points;
  const lowest = criterion.ratings.at(-1)?.points ?? 0;
  const isBetween = lowest < key && key < bestPoints(criterion);
  return isBetween && pointsAsKeys(criterion) ? key : null;
}
