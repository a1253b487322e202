// What a teacher can do about an edit of finals that a lock refused.
import type { Edit } from '../records/edits';
import { changedParts, finalsIn } from '../records/joinFinals';
import type { Records } from '../records/records';
import { calendarOf } from '../schedule/calendar';
import { termState } from './closing';

/** The ids of the terms whose finals the edit changes. Null is the whole course. */
export function termsChangedBy({ seen, set }: Edit): (string | null)[] {
  if (!set?.finals) return [];
  return changedParts(finalsIn(seen), finalsIn(set)).map(({ term }) => term as string | null);
}

/** Null if no lock stands in the edit's way now. */
export function unlockAdvice(records: Records, edit: Edit): string | null {
  const inClass = records.class[records.enrollment[edit.id]?.classId ?? ''];
  if (!inClass) return null;
  const termId = termsChangedBy(edit).find((id) => termState(inClass, id) !== 'open');
  if (termId === undefined) return null;
  const name = calendarOf(inClass).terms.find(({ id }) => id === termId)?.name ?? 'the last term';
  return termState(inClass, termId) === 'closed'
    ? `Ask the office to reopen ${name} for ${inClass.name}, then try again.`
    : `${name} is marked complete. Choose Take back on the finals sheet, then try again.`;
}
