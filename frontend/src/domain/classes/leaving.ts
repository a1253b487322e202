// What removing a student or a class involves, and who has left a class.
import { isGraded } from '../gradebook/standing';
import { enroll, removal, together, unenroll, type Undoable } from '../records/edits';
import { live } from '../records/live';
import type { Records } from '../records/records';
import { isInClass, selectEveryStudent, selectStudents, type RosterStudent } from './roster';

/** The private students who have left the class. The school enrolls its own students itself. */
export function leaversOf(records: Records, classId: string): RosterStudent[] {
  const ended = live(records, 'enrollment').filter((it) => it.classId === classId && it.endedOn);
  return selectEveryStudent(records).filter(
    ({ id, ofSchool }) => !ofSchool && ended.some(({ studentId }) => studentId === id),
  );
}

/** Whether the school, another class or another teacher has the student too. */
export function isHeldElsewhere(records: Records, student: RosterStudent): boolean {
  if (student.ofSchool) return true;
  const isInArchive = live(records, 'enrollment').some(
    ({ studentId, classId }) => studentId === student.id && records.class[classId]?.archived,
  );
  return student.classes.length > 1 || isInArchive || records.sharedSpaces.includes(student.id);
}

/** Deletes the student, or only ends this enrollment if `isHeldElsewhere` is true of her. */
export function studentRemoval(
  records: Records,
  student: RosterStudent,
  classId: string,
): Undoable {
  if (!isHeldElsewhere(records, student)) return removal('student', student.id);
  return { edits: [unenroll(classId, student.id)], undo: [enroll(classId, student.id)] };
}

/** How many scores and marks the class holds, or the student has in the open classes. */
export function countGrades(records: Records, of: { classId: string } | { studentId: string }) {
  const grades = live(records, 'assignment').flatMap(({ id, classId }) => {
    const given = records.grade[id]?.byStudent ?? {};
    if ('studentId' in of) return given[of.studentId] ?? [];
    return classId === of.classId ? Object.values(given) : [];
  });
  return grades.filter(isGraded).length;
}

/**
 * Deletes the class, and each of its students who is not `isHeldElsewhere`. `staying` counts the
 * rest.
 */
export function classRemoval(records: Records, classId: string): Undoable & { staying: number } {
  const members = selectStudents(records).filter((student) => isInClass(student, classId));
  const leaving = members.filter((student) => !isHeldElsewhere(records, student));
  const students = removal('student', ...leaving.map(({ id }) => id));
  return {
    ...together([removal('class', classId), students]),
    staying: members.length - leaving.length,
  };
}
