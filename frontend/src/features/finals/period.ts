// What one finals sheet covers: a term of a class, or its whole course.
import type { Class } from '@/domain/records/records';
import { LOCKED_BY_SCHOOL, termState, WHOLE_COURSE } from '@/domain/reportCards/closing';
import { calendarOf, termAt, type Term } from '@/domain/schedule/calendar';
import { addDaysTo } from '@/lib/dates';

/** After this long, a teacher who never marks terms complete has gone on to the next. */
const JUST_ENDED_DAYS = 21;

export interface Period {
  /** These three are null for the whole course. */
  term: Term | null;
  id: string | null;
  index: number | null;
  name: string;
}

/** The class's terms until its course ends. */
export function courseTerms(inClass: Class): Term[] {
  const { terms } = calendarOf(inClass);
  const last = terms.findIndex(({ id }) => id === inClass.endsWith);
  return last < 0 ? terms : terms.slice(0, last + 1);
}

function periodAt(inClass: Class, index: number): Period {
  const term = calendarOf(inClass).terms[index];
  if (!term) return { term: null, id: null, index: null, name: 'Whole course' };
  return { term, id: term.id, index, name: term.name };
}

/** The period that the address names. Otherwise an open term that has just ended, or the present one. */
export function periodFor(inClass: Class, wanted: string, today: string): Period {
  const calendar = { ...calendarOf(inClass), terms: courseTerms(inClass) };
  const named = calendar.terms.findIndex(({ id }) => id === wanted);
  if (named >= 0 || wanted === WHOLE_COURSE) return periodAt(inClass, named);

  const ended = calendar.terms.findLast(({ end }) => end < today);
  const isDue =
    ended &&
    today <= addDaysTo(ended.end, JUST_ENDED_DAYS) &&
    termState(inClass, ended.id) === 'open';
  return periodAt(inClass, isDue ? calendar.terms.indexOf(ended) : termAt(calendar, today));
}

/** Why its finals cannot be changed, if they cannot. */
export function whyReadOnly(inClass: Class, { id, name }: Period): string | null {
  const state = termState(inClass, id);
  if (state === 'closed') {
    const last = id === null && courseTerms(inClass).at(-1);
    if (!last) return LOCKED_BY_SCHOOL;
    return `Locked by the school. Ask the office to reopen ${last.name}, the course’s last term.`;
  }
  if (inClass.archived) return `${inClass.name} is archived. Bring it back to change it.`;
  return state === 'complete' ? `${name} is marked complete, so its grades are locked.` : null;
}
