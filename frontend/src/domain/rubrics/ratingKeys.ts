// Which number key gives which of a criterion's ratings.
import type { Criterion } from './marks';
import { bestPoints } from './rubric';

const DIGITS = [9, 8, 7, 6, 5, 4, 3, 2, 1, 0];

const pointsOf = ({ ratings }: Criterion) => ratings.map(({ points }) => points);

/** The first digit of each rating's points, or null if two ratings share one. */
function firstDigits(criterion: Criterion): number[] | null {
  const keys = pointsOf(criterion).map((points) => Number(String(points).charAt(0)));
  return new Set(keys).size === keys.length ? keys : null;
}

/**
 * A key for each rating: the first digit of its points, or else a count up from the lowest rating.
 * A digit that is one rating's points is never the key of another.
 */
export function ratingKeys(criterion: Criterion): number[] {
  const digits = firstDigits(criterion);
  if (digits) return digits;
  const points = pointsOf(criterion);
  const lowest = points.length === 10 || points.at(-1) === 0 ? 0 : 1;
  const counted = points.map((_, place) => lowest + points.length - 1 - place);
  const misleads = counted.some((key, place) => key !== points[place] && points.includes(key));
  if (!misleads) return counted;
  const free = DIGITS.filter((digit) => !points.includes(digit));
  return points.map((each) => (DIGITS.includes(each) ? each : (free.shift() ?? 0)));
}

/** Where the keys are first digits, a key between two ratings gives its own number. */
export function pointsForKey(criterion: Criterion, key: number): number | null {
  const rating = criterion.ratings[ratingKeys(criterion).indexOf(key)];
  if (rating) return rating.points;
  const points = pointsOf(criterion);
  if (points.includes(key)) return key;
  const isBetween = (points.at(-1) ?? 0) < key && key < bestPoints(criterion);
  return isBetween && firstDigits(criterion) ? key : null;
}
