// Takes the samples out of an account, and leaves what the teacher has added among them.
import { isInClass, selectStudents } from '../classes/roster';
import { gradeOf } from '../gradebook/gradebook';
import { isStarted } from '../move/copiedGrade';
import { removal, together, update, type Undoable } from '../records/edits';
import { KINDS, ROW_KINDS } from '../records/kinds';
import { live } from '../records/live';
import type { Class, Records, RowKind } from '../records/records';
import { whyPlanStays } from '../specialEducation/caseManagers';
import { MARKED_KINDS } from './hasSamples';
import { inventedOnRealStudents } from './starterFamilies';
import { isSampleWork } from './starterWork';

/** Kinds about a student that are left out of the count of her entries. */
const BOOKKEEPING: RowKind[] = [
  'enrollment',
  'acknowledgement',
  'disclosure',
  'snooze',
  'officeMark',
  'seatPlace',
];
const ENTRY_KINDS = ROW_KINDS.filter(
  (kind) => KINDS[kind].parents?.studentId && !BOOKKEEPING.includes(kind),
);

const idsOf = (rows: { id: string }[]) => rows.map(({ id }) => id);

export interface SampleRemoval extends Undoable {
  /**
   * Sample classes that the teacher has put her own students or work in. They become real classes.
   */
  keptClasses: Class[];
  /** How many entries she wrote about sample students. They are deleted with those students. */
  lostEntries: number;
}

export function sampleRemoval(records: Records): SampleRemoval {
  const marked = <Kind extends (typeof MARKED_KINDS)[number]>(kind: Kind) =>
    live(records, kind).filter((row) => row.sample);
  const parts = [
    removal('student', ...idsOf(marked('student'))),
    removal('resource', ...idsOf(marked('resource'))),
    removal('plan', ...idsOf(plansOfRenamedSamples(records))),
    ...inventedOnRealStudents(records),
  ];

  const keptClasses: Class[] = [];
  for (const each of marked('class')) {
    const emptying = emptyingOf(records, each.id);
    if (emptying) keptClasses.push(each);
    parts.push(emptying ?? removal('class', each.id));
  }
  return { ...together(parts), keptClasses, lostEntries: countOwnEntries(records) };
}

/** Takes the sample work out of a class that she has used. Null when nothing in it is hers. */
function emptyingOf(records: Records, classId: string): Undoable | null {
  const ownStudents = selectStudents(records).filter((student) => !student.sample);
  const hasRealGrade = (id: string) =>
    ownStudents.some((student) => isStarted(gradeOf(records.grade, id, student.id)));
  const lessons = live(records, 'lesson').filter((row) => row.classId === classId);
  const assignments = live(records, 'assignment').filter((row) => row.classId === classId);
  const sampleLessons = idsOf(lessons).filter((id) => isSampleWork(id, classId));
  const sampleAssignments = idsOf(assignments).filter(
    (id) => isSampleWork(id, classId) && !hasRealGrade(id),
  );

  // Keep a class that is shared. It cannot be deleted, or be made a sample again by Undo.
  const isShared = records.sharedSpaces.includes(classId);
  const isUsed =
    isShared ||
    ownStudents.some((student) => isInClass(student, classId)) ||
    live(records, 'classStandard').some((row) => row.classId === classId) ||
    lessons.length > sampleLessons.length ||
    assignments.length > sampleAssignments.length;
  if (!isUsed) return null;

  const mark = (sample: boolean) => [update('class', classId, { sample })];
  return together([
    removal('lesson', ...sampleLessons),
    removal('assignment', ...sampleAssignments),
    { edits: mark(false), undo: isShared ? [] : mark(true) },
  ]);
}

/**
 * The sample plans of students who are no longer samples, so that an invented plan does not stay on
 * a real student. Leaves out plans that the teacher may not delete.
 */
function plansOfRenamedSamples(records: Records) {
  return live(records, 'plan').filter(
    (plan) =>
      isSampleWork(plan.id, plan.studentId) &&
      !records.student[plan.studentId]?.sample &&
      !whyPlanStays(records, plan),
  );
}

function countOwnEntries(records: Records): number {
  const entries = ENTRY_KINDS.flatMap((kind) => live(records, kind));
  return entries.filter(
    (entry) =>
      'studentId' in entry &&
      records.student[entry.studentId]?.sample &&
      !isSampleWork(entry.id, entry.studentId),
  ).length;
}
