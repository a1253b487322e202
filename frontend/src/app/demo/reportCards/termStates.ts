// The office's edits to a class's term. Mirrors src/records/classes/roster/closing.rs.
import { update, type Edit } from '@/domain/records/edits';
import type { Class, Schemas } from '@/domain/records/records';
import { calendarOf } from '@/domain/schedule/calendar';

function noticesExcept({ termNotices = [] }: Class, term: string) {
  return termNotices.filter((notice) => notice.term !== term);
}

function noticesWith(inClass: Class, term: string, reason: string | null) {
  return [...noticesExcept(inClass, term), { term, at: new Date().toISOString(), reason }];
}

export function stateOf({ closedTerms, lockedTerms }: Class, term: string): Schemas['TermState'] {
  if (closedTerms?.includes(term)) return 'closed';
  return lockedTerms?.includes(term) ? 'complete' : 'open';
}

export function noticeOf({ termNotices }: Class, term: string): Schemas['TermNotice'] | null {
  return termNotices?.find((notice) => notice.term === term) ?? null;
}

function termsAfter(inClass: Class, term: string): string[] {
  const ids = calendarOf(inClass).terms.map(({ id }) => id);
  return ids.includes(term) ? ids.slice(ids.indexOf(term) + 1) : [];
}

/** The term, and if the course ends with it, all later ones. */
function lockedTogether(inClass: Class, term: string): string[] {
  return inClass.endsWith === term ? [term, ...termsAfter(inClass, term)] : [term];
}

function locks({ lockedTerms = [], closedTerms = [] }: Class, opened: string[], closed: string[]) {
  const changed = (ids: string[]) => [
    ...ids.filter((id) => !opened.includes(id) && !closed.includes(id)),
    ...closed,
  ];
  return { lockedTerms: changed(lockedTerms), closedTerms: changed(closedTerms) };
}

/** Whether the office has reopened this term, and waits for no other. */
export function waitsOnlyFor(inClass: Class, term: string): boolean {
  return inClass.termNotices?.length === 1 && Boolean(noticeOf(inClass, term)?.reason);
}

export function closing(inClass: Class, term: string): Edit {
  return update('class', inClass.id, {
    ...locks(inClass, [], lockedTogether(inClass, term)),
    termNotices: noticesExcept(inClass, term),
  });
}

export function reopening(inClass: Class, term: string, reason: string): Edit {
  return update('class', inClass.id, {
    ...locks(inClass, lockedTogether(inClass, term), []),
    termNotices: noticesWith(inClass, term, reason),
  });
}

/** The terms after the course's end are locked while its last term is. */
export function endingWith(inClass: Class, endsWith: string | null): Edit {
  const after = (last?: string | null) =>
    last && stateOf(inClass, last) === 'closed' ? termsAfter(inClass, last) : [];
  const changed = locks(inClass, after(inClass.endsWith), after(endsWith));
  return update('class', inClass.id, { ...changed, endsWith });
}

export function reminding(inClass: Class, term: string): Edit {
  const reason = noticeOf(inClass, term)?.reason ?? null;
  return update('class', inClass.id, { termNotices: noticesWith(inClass, term, reason) });
}
