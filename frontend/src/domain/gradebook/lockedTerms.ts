// What a calendar may not change in a locked term. Mirrors src/records/classes/roster/locked_terms.rs.
import { rulesOf } from '../grading/rules';
import type { Class, Records } from '../records/records';
import { calendarOf, lockedTerms, lockReason, type Calendar } from '../schedule/calendar';
import { isScored, lateness } from './course';
import { extendedDue } from './extensions';
import { standingsIn } from './gradebook';

/**
 * Why a locked term forbids changing the calendar to `next`. Null if every locked term would keep
 * the same work and the same late penalties.
 */
export function lockAgainst(records: Records, inClass: Class, next: Calendar): string | null {
  const own = calendarOf(inClass);
  const remedy = inClass.closedTerms?.length ? 'Ask the office to reopen it.' : 'Unlock it first.';
  if (lockedTerms(inClass).some(({ id }) => boundsOf(own, id) !== boundsOf(next, id))) {
    return `This would change a locked term of ${inClass.name}. ${remedy}`;
  }
  if (rulesOf(inClass).late && changesLateness(records, inClass, next)) {
    return `This would change a late penalty in a locked term of ${inClass.name}. ${remedy}`;
  }
  return null;
}

/** The days that decide which work is in a term: its start, and the next one's. */
function boundsOf({ terms }: Calendar, id: string): string | null {
  const place = terms.findIndex((term) => term.id === id);
  return place < 0 ? null : [place > 0 && terms[place]?.start, terms[place + 1]?.start].join();
}

function changesLateness(records: Records, inClass: Class, calendar: Calendar): boolean {
  const changed = { ...inClass, calendar };
  return standingsIn(records, inClass.id).some(({ enrollment, results }) =>
    results.some((work) => {
      const { assignment, grade } = work;
      const counts = isScored(grade) && grade.mark !== 'excused';
      if (!counts || !grade.late || !lockReason(inClass, assignment.dueDate)) return false;
      const extendedTo = extendedDue(changed, enrollment, assignment.dueDate);
      return lateness(inClass, work) !== lateness(changed, { ...work, extendedTo });
    }),
  );
}
