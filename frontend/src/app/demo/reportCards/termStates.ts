// The office's edits to a class's term. Mirrors src/records/classes/roster/closing.rs.
import { update, type Edit } from '@/domain/records/edits';
import type { Class, Schemas } from '@/domain/records/records';

const without = (ids: string[] | undefined, term: string) =>
  (ids ?? []).filter((id) => id !== term);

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

export function closing(inClass: Class, term: string): Edit {
  return update('class', inClass.id, {
    lockedTerms: [...without(inClass.lockedTerms, term), term],
    closedTerms: [...without(inClass.closedTerms, term), term],
    termNotices: noticesExcept(inClass, term),
  });
}

export function reopening(inClass: Class, term: string, reason: string): Edit {
  return update('class', inClass.id, {
    lockedTerms: without(inClass.lockedTerms, term),
    closedTerms: without(inClass.closedTerms, term),
    termNotices: noticesWith(inClass, term, reason),
  });
}

export function reminding(inClass: Class, term: string): Edit {
  const reason = noticeOf(inClass, term)?.reason ?? null;
  return update('class', inClass.id, { termNotices: noticesWith(inClass, term, reason) });
}
