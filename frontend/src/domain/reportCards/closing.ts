// How far a class has come in closing a term, and what the office is waiting for.
import { live } from '../records/live';
import type { Class, Records, Schemas } from '../records/records';
import { calendarOf, type Term } from '../schedule/calendar';

export const LOCKED_BY_SCHOOL = 'Locked by the school. Ask the office to reopen it.';

/** With null it is the whole course, whose finals lock when the school locks the last term. */
export function termState(inClass: Class, termId: string | null): Schemas['TermState'] {
  const closing = termId ?? calendarOf(inClass).terms.at(-1)?.id ?? '';
  if (inClass.closedTerms?.includes(closing)) return 'closed';
  return termId !== null && inClass.lockedTerms?.includes(termId) ? 'complete' : 'open';
}

export interface AwaitedTerm {
  inClass: Class;
  term: Term;
  notice: Schemas['TermNotice'];
}

/** The terms that the office has asked for and that are still open, the earliest first. */
export function awaitedTerms(records: Records): AwaitedTerm[] {
  return live(records, 'class')
    .flatMap((inClass) =>
      (inClass.termNotices ?? []).flatMap((notice) => {
        const term = calendarOf(inClass).terms.find(({ id }) => id === notice.term);
        return term && termState(inClass, term.id) === 'open' ? { inClass, term, notice } : [];
      }),
    )
    .sort(
      (a, b) =>
        a.term.end.localeCompare(b.term.end) || a.inClass.name.localeCompare(b.inClass.name),
    );
}

export function noticeInWords({ inClass, term, notice }: AwaitedTerm): string {
  const asked = notice.reason
    ? `The office reopened ${term.name} in ${inClass.name}: “${notice.reason}”`
    : `The office is waiting for ${term.name} in ${inClass.name}.`;
  return inClass.archived ? `${asked} The class is archived, so bring it back first.` : asked;
}

/** The `term` in the finals sheet's address that stands for the whole course. */
export const WHOLE_COURSE = 'course';

export function finalsAddress(classId: string, termId: string | null): string {
  return `/finals?class=${classId}&term=${encodeURIComponent(termId ?? WHOLE_COURSE)}`;
}
