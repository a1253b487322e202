// The whole course's comments and overrides, as a term's sheet sees them. A teacher who adds terms to
// a class has everything that she wrote before there.
import { finalFor } from '@/domain/gradebook/course';
import { setFinal, type FinalValues } from '@/domain/gradebook/finals';
import type { Undoable } from '@/domain/records/edits';
import type { SheetRow } from './rows';

export type CourseField = 'comment' | 'percent';

const enrollmentOf = (row: SheetRow) => row.figures.standing.enrollment;

export function withCourseValue(rows: SheetRow[], field: CourseField): SheetRow[] {
  return rows.filter(({ figures: { standing } }) =>
    field === 'percent'
      ? standing.course.override !== null
      : Boolean(finalFor(standing.enrollment.finals ?? [], null)?.comment),
  );
}

/** Those of them for whom the term has none of its own. */
export function movable(rows: SheetRow[], field: CourseField): SheetRow[] {
  const isTaken = (own: FinalValues) =>
    field === 'comment' ? Boolean(own.comment) : (own.percent ?? own.mark ?? own.carried) != null;
  return withCourseValue(rows, field).filter((row) => row.isOnCard && !isTaken(row.figures.final));
}

export function moveIntoTerm(rows: SheetRow[], field: CourseField, termId: string): Undoable {
  const enrollments = movable(rows, field).map(enrollmentOf);
  const edits = enrollments.map((enrollment) => {
    const value = finalFor(enrollment.finals ?? [], null)?.[field];
    const copied = setFinal(enrollment, termId, { [field]: value });
    const cleared = setFinal({ ...enrollment, ...copied.set }, null, {
      [field]: null,
    });
    return { ...cleared, seen: copied.seen };
  });
  return { edits, undo: enrollments.map((enrollment) => setFinal(enrollment, null, {})) };
}
