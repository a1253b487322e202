// A student who returns to a class finds her earlier scores there. They count again wherever the
// score from the class that she left does not replace them.
import { isSameValue } from '@/lib/values';
import { isGraded, type Result, type Standing } from '../gradebook/standing';
import { lockReason } from '../schedule/calendar';
import { valuesFor } from './copiedGrade';
import type { Crossing } from './terms';

type Classes = Pick<Crossing, 'own' | 'theirs'>;

/** Whether the class's `movedScores` say that one result went onto the other. */
export function wentTo({ enrollment }: Standing, source: Result, target: Result): boolean {
  const { movedScores = [] } = enrollment;
  return movedScores.some(
    ({ from, to }) => from === source.assignment.id && to === target.assignment.id,
  );
}

/** A held score never goes onto released work, where the family would see it. */
export function isHeldBack(source: Result, target: Result): boolean {
  return Boolean(source.assignment.held) && !target.assignment.held;
}

export function wouldChange(source: Result, target: Result): boolean {
  const values = valuesFor(source, target);
  return (['score', 'mark', 'late', 'rubricMarks', 'retakes', 'feedback'] as const).some(
    (name) => !isSameValue(values[name], target.grade[name]),
  );
}

/**
 * Whether `source` began as a copy of `earlier`, never came back, and differs from it now. Either
 * may have been corrected last, so only the teacher can choose between them.
 */
export function mayBeNewer({ theirs }: Classes, source: Result, earlier: Result): boolean {
  return isGraded(earlier.grade) && wentTo(theirs, earlier, source) && wouldChange(source, earlier);
}

/**
 * Whether a changed score was held when she moved back, and can be brought now. Such a move leaves
 * the pair in the `movedScores` of both classes.
 */
export function isReleasedScoreWaiting(classes: Classes): boolean {
  const { own, theirs } = classes;
  return (own.enrollment.movedScores ?? []).some(({ from, to }) => {
    const source = own.results.find(({ assignment }) => assignment.id === from);
    const earlier = theirs.results.find(({ assignment }) => assignment.id === to);
    if (!source || source.carriedFrom || !earlier?.isOwed || isHeldBack(source, earlier))
      return false;
    const isLocked = lockReason(theirs.class, earlier.assignment.dueDate);
    return !isLocked && mayBeNewer(classes, source, earlier);
  });
}
