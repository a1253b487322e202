// Work that spans a teacher's classes: subject classes and copies.
import { create, enroll, update, type Edit } from '../records/edits';
import type { Assignment, Class, Fields, Records } from '../records/records';
import { isInClass, selectStudents } from './roster';

export function subjectClasses(records: Records, source: Class, names: string[]): Edit[] {
  const rosterId = source.rosterId ?? source.id;
  const members = selectStudents(records).filter((student) => isInClass(student, source.id));
  const { rules, rulesOfSchool, calendar } = source;
  const made = names.map((name) =>
    create('class', { name, rosterId, rules, rulesOfSchool, calendar }),
  );
  const enrollments = made.flatMap(({ id }) => members.map((student) => enroll(id, student.id)));
  return [update('class', source.id, { rosterId }), ...made, ...enrollments];
}

export function assignmentFields(assignment: Assignment, classId: string): Fields<'assignment'> {
  const { title, type, totalPoints, dueDate, held, category, neverDrop } = assignment;
  const { instructions, attachments, standards, rubric } = assignment;
  const directions = { instructions, attachments, standards, rubric };
  return { classId, title, type, totalPoints, dueDate, held, category, neverDrop, ...directions };
}
