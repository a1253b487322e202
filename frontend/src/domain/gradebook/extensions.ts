// Extended time from a student's plan. Mirrors src/records/classes/roster/extensions.rs in the server.
import { tn } from '@/lib/words';
import { update, type Edit } from '../records/edits';
import { live } from '../records/live';
import type { Class, Enrollment, Records, Row, Schemas } from '../records/records';
import { addSchoolDays, calendarOf } from '../schedule/calendar';

export const MAX_EXTRA_DAYS = 20;

type Extension = Schemas['Extension'];
type Grant = Pick<Row<'plan'>, 'startDate' | 'extraDays'>;

function daysFor(extensions: Extension[], dueDate: string): number {
  return extensions.findLast(({ from }) => from <= dueDate)?.days ?? 0;
}

/**
 * Recomputes an enrollment's extended time. Past entries stay. From today on, the student gets the
 * largest number of extra days among the plans that have started.
 */
export function extensionsFollowing(stored: Extension[], plans: Grant[], today: string) {
  const next = stored.filter(({ from }) => from < today);
  const laterStarts = plans.map(({ startDate }) => startDate).filter((start) => start > today);
  for (const from of [today, ...laterStarts.sort()]) {
    const started = plans.filter(({ startDate }) => startDate <= from);
    const days = Math.max(0, ...started.map(({ extraDays = 0 }) => extraDays));
    if (days !== daysFor(next, from)) next.push({ from, days });
  }
  return next;
}

/** The edits that carry each student's plans into the classes that the student is still in. */
export function extensionChanges(records: Records, today: string): Edit[] {
  const plans = live(records, 'plan');
  const current = live(records, 'enrollment').filter(
    ({ classId, endedOn }) => !endedOn && !records.class[classId]?.archived,
  );
  return current.flatMap(({ id, studentId, extensions: stored = [] }) => {
    const own = plans.filter((plan) => plan.studentId === studentId);
    const extensions = extensionsFollowing(stored, own, today);
    const isSame = JSON.stringify(extensions) === JSON.stringify(stored);
    return isSame ? [] : [update('enrollment', id, { extensions })];
  });
}

/**
 * The student's own due date for work that the class has due on `dueDate`. Null if she has no extra
 * days.
 */
export function extendedDue(
  inClass: Class,
  { extensions = [] }: Pick<Enrollment, 'extensions'>,
  dueDate: string,
): string | null {
  const days = daysFor(extensions, dueDate);
  return days > 0 ? addSchoolDays(calendarOf(inClass), dueDate, days) : null;
}

export function describeExtraDays(days: number): string {
  return tn(
    days,
    'Extended time: work is due {count} school day later',
    'Extended time: work is due {count} school days later',
  );
}
