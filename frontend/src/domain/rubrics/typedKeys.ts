// Reads the scoring panel's number keys, as one key for a rating or as points typed in full.
// In doubt, a digit continues the number before it. If that is a misreading, the rubric is left
// unfinished, which is safer than a wrong score.
import type { Criterion } from './marks';
import { pointsForKey, ratingKeys } from './ratingKeys';
import { bestPoints } from './rubric';

/** How soon a digit must follow to continue a number. A rating's own points get longer. */
const PAUSE_MS = { number: 1000, rating: 2000 };

/** What has been typed for one criterion. `at` is the time of its last key, in milliseconds. */
export interface TypedNumber {
  criterion: Criterion;
  text: string;
  at: number;
}

export interface KeyReading {
  /** What the next key may continue. */
  typed: TypedNumber | null;
  /** Null points clear the criterion. */
  gives?: { criterion: Criterion; points: number | null };
  hint: string;
}

function continues(last: TypedNumber, key: string, at: number): boolean {
  const text = last.text + key;
  const pause = at - last.at;
  if (key === '.') return !last.text.includes('.') && pause <= PAUSE_MS.rating;
  if (last.text.endsWith('.')) return true;
  const startsRating = last.criterion.ratings.some(({ points }) => String(points).startsWith(text));
  if (startsRating) return pause <= PAUSE_MS.rating;
  // After 3.5, a 4 is for the next criterion. Only quarters take a second decimal.
  const isNumber = /^([1-9]\d*|\d+\.[27]5)$/.test(text);
  return isNumber && Number(text) <= bestPoints(last.criterion) && pause <= PAUSE_MS.number;
}

function readInFull(typed: TypedNumber): KeyReading {
  const { criterion, text } = typed;
  if (text.endsWith('.')) return { typed, hint: '' };
  const points = Number(text);
  const best = bestPoints(criterion);
  if (points > best) {
    const hint = `${criterion.title} is out of ${best}, so ${text} was not given.`;
    return { typed: null, gives: { criterion, points: null }, hint };
  }
  return { typed, gives: { criterion, points }, hint: `Read as ${text} for ${criterion.title}.` };
}

/** `key` is a digit or '.'. `active` is undefined past the last criterion. */
export function readKey(
  last: TypedNumber | null,
  active: Criterion | undefined,
  key: string,
  at: number,
): KeyReading {
  if (last && continues(last, key, at)) return readInFull({ ...last, text: last.text + key, at });
  if (!active) {
    return { typed: null, hint: `The ${key} was not used: no criterion is left. Check the marks.` };
  }
  if (key === '.') return { typed: { criterion: active, text: '0.', at }, hint: '' };
  const typed = { criterion: active, text: key, at };
  const points = pointsForKey(active, Number(key));
  if (points !== null) return { typed, gives: { criterion: active, points }, hint: '' };
  return { typed, hint: `The keys for ${active.title} are ${ratingKeys(active).join(', ')}.` };
}
