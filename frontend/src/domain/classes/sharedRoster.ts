// Classes that share a roster, and what follows when a student joins or leaves a class.
import { addDaysTo, today } from '@/lib/dates';
import { selectAssignments } from '../gradebook/gradebook';
import { enroll, unenroll, type Edit } from '../records/edits';
import type { Class, Fields, Records } from '../records/records';
import { mayJoin, selectClasses } from './roster';

/** The class, with those that share its roster. */
export function rosterClasses(records: Records, { id, rosterId }: Class): Class[] {
  return selectClasses(records).filter(
    (each) => each.id === id || (rosterId && each.rosterId === rosterId),
  );
}

/**
 * Adds the side effects of joining or leaving a class. The student also joins or leaves each class
 * that shares its roster, and gets a `startedOn` where grading or attendance has begun. One who
 * comes back gets a gap for the days between. The server does the same, but doing it here lets screens show it at once.
 */
export function withRosterEffects(records: Records, edits: Edit[]): Edit[] {
  const asked = new Set(edits.map(({ id }) => id));
  const mirrored = edits.flatMap((edit) => {
    const others = mirrorsOf(records, edit).filter(({ id }) => !asked.has(id));
    others.forEach(({ id }) => asked.add(id));
    return [edit, ...others];
  });
  return mirrored.map((edit) => withGap(records, withStart(records, edit)));
}

function mirrorsOf(records: Records, { kind, id, set }: Edit): Edit[] {
  if (kind !== 'enrollment' || set?.endedOn === undefined) return [];
  const enrollment = { ...records.enrollment[id], ...set } as Fields<'enrollment'>;
  const own = records.class[enrollment.classId];
  if (!own?.rosterId) return [];
  return rosterClasses(records, own)
    .filter(
      (each) => Boolean(enrollment.endedOn) || mayJoin(records.student[enrollment.studentId], each),
    )
    .map((each) => (enrollment.endedOn ? unenroll : enroll)(each.id, enrollment.studentId))
    .filter((edit) => edit.creates ?? records.enrollment[edit.id]?.endedOn === null);
}

function withGap(records: Records, edit: Edit): Edit {
  const isJoining = edit.kind === 'enrollment' && edit.set?.endedOn === null;
  const left = isJoining ? records.enrollment[edit.id] : undefined;
  if (!left?.endedOn) return edit;
  const gap = { from: addDaysTo(left.endedOn, 1), to: addDaysTo(today(), -1) };
  if (gap.to < gap.from) return edit;
  return { ...edit, set: { gaps: [...(left.gaps ?? []), gap], ...edit.set } };
}

function withStart(records: Records, edit: Edit): Edit {
  if (edit.kind !== 'enrollment' || !edit.creates || records.enrollment[edit.id]) return edit;
  const hasGrades = selectAssignments(records).some(
    ({ id, classId }) => classId === edit.set?.classId && id in records.grade,
  );
  const hasBegun =
    hasGrades || Object.values(records.rollCall).some((it) => it.classId === edit.set?.classId);
  // Send `startedOn` even when it is null. Otherwise the server would work it out on the day the
  // edit arrives, which can be later.
  return { ...edit, set: { startedOn: hasBegun ? today() : null, ...edit.set } };
}
