// Changing what a teacher has decided and written about a student, for one term or the whole course.
import { update, type Edit } from '../records/edits';
import type { Enrollment } from '../records/records';
import { finalFor, type Final } from './course';

export type FinalValues = Omit<Final, 'term'>;

/** Whether the teacher has given an override or a mark. */
export function isDecided(final: FinalValues | undefined): boolean {
  return (final?.percent ?? final?.mark) != null;
}

export function isFilled({ percent, mark, conduct, effort, comment, carried }: Final): boolean {
  return (percent ?? mark ?? conduct ?? effort ?? comment ?? carried) != null;
}

/**
 * Pass the enrollment as the screen shows it now. The server joins the edit with anyone else's, term
 * by term and field by field.
 */
export function setFinal(
  { id, finals = [] }: Enrollment,
  term: string | null,
  changed: FinalValues,
): Edit {
  const stored = finalFor(finals, term);
  const next = { term, percent: null, comment: null, ...stored, ...changed };
  const all = stored ? finals.map((each) => (each === stored ? next : each)) : [...finals, next];
  return { ...update('enrollment', id, { finals: all.filter(isFilled) }), seen: { finals } };
}
