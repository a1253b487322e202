// Terms and days off. Mirrors src/records/classes/calendar in the server.
import { addDaysTo, daysBetween, parseDay } from '@/lib/dates';
import type { Class, Schemas } from '../records/records';

export type Calendar = Schemas['Calendar'];
export type Term = Schemas['Term'];

export const NO_CALENDAR: Calendar = { terms: [], daysOff: [] };
export const MAX_DAYS_OFF = 100;
/** Counting stops here: any penalty has long since reached its floor. */
const MAX_DAYS_COUNTED = 366;

export function calendarOf(inClass: Pick<Class, 'calendar'>): Calendar {
  return inClass.calendar ?? NO_CALENDAR;
}

/** Whether the day is among the days off. */
export function isListed({ daysOff }: Calendar, day: string): boolean {
  return daysOff.some(({ start, end }) => start <= day && day <= end);
}

export function isBetweenTerms({ terms }: Calendar, day: string): boolean {
  return terms.some(({ end }, place) => end < day && day < (terms[place + 1]?.start ?? day));
}

/** Takes one day out of the days off. A break that it lies within is split in two. */
export function withoutDay(calendar: Calendar, day: string): Calendar {
  const daysOff = calendar.daysOff.flatMap((off) => {
    if (day < off.start || off.end < day) return off;
    const parts = [
      { ...off, end: addDaysTo(day, -1) },
      { ...off, start: addDaysTo(day, 1) },
    ];
    return parts.filter(({ start, end }) => start <= end);
  });
  return { ...calendar, daysOff };
}

/**
 * The index of the last term that starts on or before `day`, or 0. So all work falls in some term.
 */
export function termAt({ terms }: Calendar, day: string): number {
  return Math.max(
    0,
    terms.findLastIndex(({ start }) => start <= day),
  );
}

/**
 * The index of the term that a screen opens on: today's, or in a break the one that has just ended.
 * Null with fewer than two terms, when there is nothing to choose.
 */
export function presentTerm(calendar: Calendar, today: string): number | null {
  return calendar.terms.length < 2 ? null : termAt(calendar, today);
}

export function lockedTerms(inClass: Class): Term[] {
  return calendarOf(inClass).terms.filter(({ id }) => inClass.lockedTerms?.includes(id));
}

/** Why work that is due on this day cannot be changed, if it cannot. */
export function lockReason(inClass: Class | undefined, dueDate: string): string | null {
  if (inClass?.archived) return `${inClass.name} is archived. Bring it back to change it.`;
  const term = inClass?.calendar?.terms[termAt(inClass.calendar, dueDate)];
  if (!term || !inClass.lockedTerms?.includes(term.id)) return null;
  if (inClass.closedTerms?.includes(term.id)) {
    return `${term.name} is locked by the school. Ask the office to reopen it.`;
  }
  return `${term.name} is locked. Unlock it in the class’s settings first.`;
}

/** The school days after `due`, up to and including `handedIn`. */
export function daysLate(calendar: Calendar, due: string, handedIn: string): number {
  let count = 0;
  for (const day of schoolDaysAfter(calendar, due)) {
    if (day > handedIn) break;
    count += 1;
  }
  return count;
}

/** Null when that is more than a year away. */
export function addSchoolDays(calendar: Calendar, from: string, count: number): string | null {
  if (count === 0) return from;
  let passed = 0;
  for (const day of schoolDaysAfter(calendar, from)) {
    passed += 1;
    if (passed === count) return day;
  }
  return null;
}

function* schoolDaysAfter({ daysOff }: Calendar, from: string) {
  for (let passed = 1; passed <= MAX_DAYS_COUNTED; passed += 1) {
    const day = addDaysTo(from, passed);
    const isOff = daysOff.some(({ start, end }) => start <= day && day <= end);
    const isWeekend = [0, 6].includes(parseDay(day).getDay());
    if (!isOff && !isWeekend) yield day;
  }
}

/** False only when one class's terms end before the other's begin. */
export function isSameYear(a: Class, b: Class): boolean {
  const endsBefore = (earlier: Class, later: Class) => {
    const [last, first] = [calendarOf(earlier).terms.at(-1), calendarOf(later).terms[0]];
    return last !== undefined && first !== undefined && last.end < first.start;
  };
  return !endsBefore(a, b) && !endsBefore(b, a);
}

/** Whether it is provisional, and most of its year lies after the school's terms. */
export function isAheadOf({ provisional, terms }: Calendar, school: Calendar): boolean {
  const first = terms[0]?.start;
  const last = terms.at(-1)?.end;
  if (!provisional || !first || !last) return false;
  const middle = addDaysTo(first, Math.floor(daysBetween(first, last) / 2));
  return middle > (school.terms.at(-1)?.end ?? '');
}
