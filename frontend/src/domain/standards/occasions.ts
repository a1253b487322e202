// Which occasion a key records under, and when it must say what it replaced.
import type { Records } from '../records/records';
import { marksFrom, occasionsOf, type Occasion } from './marking';
import { levelNumber } from './scale';

type Day = Omit<Occasion, 'title'>;

/** The day's latest, so that she can come back to a list and finish it. Else a new one with no title. */
export function latestOccasion(records: Records, { classId, standardId, date }: Day): Occasion {
  const begun = occasionsOf(records, classId, standardId).findLast((each) => each.date === date);
  return { classId, standardId, date, title: begun?.title ?? '' };
}

/**
 * For a level typed in the grid, which shows no marks and so must replace none. It has no title, or
 * is 'Check 2' if the student has a mark without one that day.
 */
export function freeOccasion(records: Records, day: Day, studentId: string): Occasion {
  for (let turn = 1; ; turn += 1) {
    const occasion = { ...day, title: turn === 1 ? '' : `Check ${turn}` };
    if (!marksFrom(records, occasion).has(studentId)) return occasion;
  }
}

/** A title that has marks stays with its standard. One that she has only just typed comes along. */
export function occasionAfterSwitch(records: Records, from: Occasion, standardId: string) {
  const isJustTyped = from.title.trim() !== '' && marksFrom(records, from).size === 0;
  const next = { ...from, standardId };
  return isJustTyped ? next : latestOccasion(records, next);
}

export function levelOn(records: Records, occasion: Occasion, studentId: string): number | null {
  const mark = marksFrom(records, occasion).get(studentId);
  return mark ? levelNumber(mark.level) : null;
}

/**
 * What to tell her when a key changes a mark, unless the mark is the one that she gave in this
 * sitting. A level of null is no mark.
 */
export function replacedWords(
  name: string,
  { was, now, given }: { was: number | null; now: number | null; given?: number | null },
): string | null {
  if (was === null || was === now || was === given) return null;
  return `${name}: ${now === null ? 'mark cleared' : `now ${now}`}, was ${was}`;
}
